"""Run as a program, it installs the C++ compiler that the trainer needs, if there is none."""

import os
import shutil

from tests.system import apt_install

if __name__ == "__main__" and not shutil.which(os.environ.get("CXX", "g++")):
    apt_install("g++")
