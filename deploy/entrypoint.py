"""The image's entry point. A mounted disk may belong to root, so this gives it to Upcard's user first."""

import os
import sys
from pathlib import Path

USER = 1000

if os.getuid() == 0:
    data = Path(os.environ["UPCARD_DATA"])
    data.mkdir(parents=True, exist_ok=True)
    # Only what is Upcard's, since the disk may hold other things.
    for path in (data, *data.glob("tables.sqlite3*")):
        if path.lstat().st_uid != USER:
            os.lchown(path, USER, USER)
    os.setgroups([])
    os.setgid(USER)
    os.setuid(USER)
    # PostgreSQL's driver looks for keys there, and fails on a folder that it may not read.
    os.environ["HOME"] = "/home/upcard"
os.execvp(sys.argv[1], sys.argv[1:])
