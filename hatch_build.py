"""Builds the page into wheels and source archives, so that installing either needs no Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildPage(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        web = Path(self.root, "web")
        # A source archive carries the built page in place of web/. In a checkout, `make page` builds it.
        if version == "editable" or not web.is_dir():
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Upcard from its repository needs Node 20.19 or later, with npm.")
        page = Path(self.root, "src", "upcard", "page")
        environment = {**os.environ, "PYTHON": sys.executable, "UPCARD_PAGE": str(page)}
        for command in (["ci", "--include=dev", "--no-audit", "--no-fund"], ["run", "build"]):
            subprocess.run([npm, *command], cwd=web, env=environment, check=True)
