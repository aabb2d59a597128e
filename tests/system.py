"""Programs that the tests need from the system."""

import os
import shutil
import subprocess


def apt_install(*packages):
    if not shutil.which("apt-get"):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    subprocess.run([*as_root, "apt-get", "update"], check=False)
    subprocess.run([*as_root, "apt-get", "install", "-y", "--no-install-recommends", *packages], check=True)
