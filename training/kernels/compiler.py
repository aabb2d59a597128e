"""Compiles kernels with g++ or nvcc, loads them, and launches them on PyTorch's tensors."""

import ctypes
import os
import platform
import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

import torch
from torch import Tensor

CXX = os.environ.get("CXX", "g++")
OPTIMISATION = "-O2"
_CPU_FLAGS = ["-x", "c++", "-std=c++17", "-fwrapv", "-shared", "-fPIC"]
if platform.machine() == "x86_64":
    _CPU_FLAGS.append("-mpopcnt")  # With all of -march=native, g++ 12 has made code that crashes.
_BLOCK = 128  # Threads, as `common.h` promises.


class NoCompiler(Exception):
    pass


class Kernels(Protocol):
    def launch(self, name: str, threads: int, *arguments: Tensor | int | None) -> None:
        """A tensor must be contiguous, and is passed as a pointer. None is a null pointer."""


def _numbers(threads: int, arguments: tuple[Tensor | int | None, ...]) -> list[int]:
    return [threads, *(each.data_ptr() if isinstance(each, Tensor) else each or 0 for each in arguments)]


class _CpuKernels:
    def __init__(self, library: Path) -> None:
        self._library = ctypes.CDLL(str(library))

    def launch(self, name: str, threads: int, *arguments: Tensor | int | None) -> None:
        getattr(self._library, name)(*map(ctypes.c_int64, _numbers(threads, arguments)))


class _CudaKernels:
    def __init__(self, cubin: Path, device: torch.device) -> None:
        torch.zeros(1, device=device)  # This has PyTorch make the context that the driver needs.
        self._driver, self._module = ctypes.CDLL("libcuda.so.1"), ctypes.c_void_p()
        self._functions: dict[str, ctypes.c_void_p] = {}
        self._image = cubin.read_bytes()  # The driver may load lazily, when the file is gone.
        self._call("cuModuleLoadData", ctypes.byref(self._module), self._image)

    def _call(self, name: str, *arguments: object) -> None:
        if error := getattr(self._driver, name)(*arguments):
            raise RuntimeError(f"{name} failed with CUDA error {error}.")

    def launch(self, name: str, threads: int, *arguments: Tensor | int | None) -> None:
        if name not in self._functions:
            self._functions[name] = ctypes.c_void_p()
            self._call(
                "cuModuleGetFunction", ctypes.byref(self._functions[name]), self._module, name.encode()
            )
        numbers = _numbers(threads, arguments)
        values = (ctypes.c_int64 * len(numbers))(*numbers)
        start = ctypes.addressof(values)
        pointers = (ctypes.c_void_p * len(numbers))(*range(start, start + 8 * len(numbers), 8))
        grid, block = (-(-threads // _BLOCK), 1, 1), (_BLOCK, 1, 1)
        stream = ctypes.c_void_p(torch.cuda.current_stream().cuda_stream)
        self._call("cuLaunchKernel", self._functions[name], *grid, *block, 0, stream, pointers, None)


def _build(command: list[str], source: str, output: Path) -> Path:
    if not shutil.which(command[0]):
        raise NoCompiler(f"Training on this device needs {command[0]}, which is not on the PATH.")
    output.with_suffix(".cu").write_text(source, encoding="utf-8")
    subprocess.run([*command, "-w", output.with_suffix(".cu"), "-o", output], check=True)
    return output


@cache
def compiled(source: str, device: torch.device) -> Kernels:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # Windows locks a loaded library.
        if device.type == "cuda":
            major, minor = torch.cuda.get_device_capability(device)
            command = ["nvcc", f"-arch=sm_{major}{minor}", "-cubin"]
            return _CudaKernels(_build(command, source, Path(folder, "kernels.cubin")), device)
        command = [CXX, OPTIMISATION, *_CPU_FLAGS]
        return _CpuKernels(_build(command, source, Path(folder, "kernels.so")))
