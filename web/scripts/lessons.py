"""Prints every lesson, played through, by its name."""

from upcard.lessons.pages import lesson, names
from upcard.table.wire import to_json

if __name__ == "__main__":
    print(to_json({name: lesson(name) for name in names()}))
