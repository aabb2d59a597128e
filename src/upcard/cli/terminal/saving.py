"""The terminal game's save file."""

import os
from pathlib import Path

import platformdirs
import typer

from upcard.cli.errors import fail
from upcard.core.errors import RecordError
from upcard.record import MAX_BYTES
from upcard.table.table import Table
from upcard.words import msg


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.failing = False

    @classmethod
    def usual(cls, preset: str) -> "SaveFile":
        return cls(platformdirs.user_data_path("upcard", appauthor=False) / f"{preset}.json")

    def read(self) -> Table | None:
        """The saved game, if there is one. A file that can't be read ends the command, and is left alone."""
        try:
            with self.path.open("rb") as file:
                return Table.resume(file.read(MAX_BYTES + 1))
        except FileNotFoundError:
            return None
        except (OSError, RecordError) as error:
            why = f"{error.strerror}." if isinstance(error, OSError) else error.text
            fail(msg("terminal-cannot-resume", file=str(self.path), why=why))

    def write(self, record: str) -> None:
        # Written beside the save and then renamed, so that a crash leaves the last whole one.
        draft = self.path.with_name(f".{self.path.name}.{os.getpid()}")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(record)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
        except OSError as error:
            if not self.failing:
                typer.echo(msg("terminal-cannot-save", file=str(self.path), fault=error.strerror), err=True)
            self.failing = True
        else:
            self.failing = False
