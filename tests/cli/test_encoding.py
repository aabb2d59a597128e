"""The commands, with their streams in the code page that Windows gives to redirected ones."""

import os
import subprocess
import sys

import upcard
from tests.support import after, five_hundred


def run(*arguments, typed="", before="pass"):
    return subprocess.run(
        [sys.executable, "-c", f"{before}; from upcard.cli import main; main()", *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )


def test_suits_are_written_and_read(tmp_path):
    save = tmp_path / "game.json"
    save.write_text(
        upcard.dumps(after(five_hundred("TH JK", kitty="4D 5D 6D"), "7H pass pass pass 4D 5D 6D"))
    )
    outcome = run("play", "--save", save, typed="10♥\nquit\n")
    assert (outcome.returncode, outcome.stderr) == (0, "")
    assert "You: 10♥" in outcome.stdout


def test_the_qr_code_is_written():
    announce = "upcard.cli.app = lambda: sys.modules['upcard.cli.addresses'].announce('192.168.1.20', 8500)"
    outcome = run(before=f"import sys, upcard.cli; {announce}")
    assert (outcome.returncode, outcome.stderr) == (0, "")
    assert outcome.stdout.count("█") > 50
