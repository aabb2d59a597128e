"""The processor or the GPU that does the work."""

from argparse import ArgumentParser, ArgumentTypeError

import torch


def _named(name: str) -> torch.device:
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    names = ["cpu", "cuda", *gpus] if gpus else ["cpu"]
    if name not in names:
        raise ArgumentTypeError(f"the devices here are {', '.join(names)}")
    return torch.device(name)


def add_device_option(parser: ArgumentParser) -> None:
    default = "cuda" if torch.cuda.is_available() else "cpu"
    parser.add_argument("--device", type=_named, default=default, help=f"cpu or cuda ({default})")


def prepare(device: torch.device, cores: int) -> None:
    """Sets up the process, before it makes any tensor."""
    torch.set_num_threads(cores)
    torch.set_flush_denormal(True)
    if device.type == "cuda":
        torch.cuda.set_device(device.index or 0)
        torch.cuda.set_stream(torch.cuda.Stream())  # A graph can't be captured on the default stream.
        torch.set_float32_matmul_precision("high")


def fast_dtype(device: torch.device) -> torch.dtype:
    """The type for large products. bfloat16 is very slow on a processor that lacks instructions for it."""
    return torch.bfloat16 if device.type == "cuda" or torch.cpu._is_avx512_bf16_supported() else torch.float32
