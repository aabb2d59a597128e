"""Finds Chromium for the browser tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def find(playwright):
    """The path of Chromium: $CHROMIUM, else the system's, else Playwright's own, else None."""
    names = [os.environ.get("CHROMIUM"), "chromium", "google-chrome", playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def launch(playwright, *flags):
    path = find(playwright)
    if path is None:
        raise RuntimeError("The browser tests need Chromium: run `make browser`, or set CHROMIUM.")
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", *flags])


def install():
    # Ubuntu's package of the same name is a snap, which Playwright cannot drive.
    release = Path("/etc/os-release")
    debian = release.exists() and "ID=debian" in release.read_text().split()
    if debian and os.geteuid() == 0:
        subprocess.run(["apt-get", "update"], check=False)
        apt = subprocess.run(["apt-get", "install", "-y", "--no-install-recommends", "chromium"], check=False)
        if apt.returncode == 0:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if find(playwright) is None:
            install()
        print("Chromium:", find(playwright))
