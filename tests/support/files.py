"""What the database files hold, byte for byte."""

import json
import subprocess

FILES = ("balcao.db", "balcao.db-wal", "trackers.db", "trackers.db-wal")


def traces(data, *needles):
    """Each file that has a needle, as it is or as JSON writes it.

    Another process reads them, since closing a file drops the locks that this one's SQLite has on it.
    """
    files = [name for name in FILES if (data / name).exists()]
    found = []
    for needle in needles:
        search = ["grep", "-alF", "-e", needle, "-e", json.dumps(needle)[1:-1], *files]
        names = subprocess.run(search, cwd=data, capture_output=True, text=True, check=False).stdout.split()
        found += [(needle, name) for name in names]
    return found
