"""A small log, and a quick way to replay one."""

from pathlib import Path

HEAD = "game: suzie-q\nplayers: ann, bob, cy\nseed: 7\n"
ROUND = HEAD + "ann: 882\nbob: 650\ncy: 431\n"


def replayed(sh, data, flags="", code=0):
    Path("a.log").write_bytes(data.encode() if isinstance(data, str) else data)
    return sh(f"replay a.log --json {flags}", code=code).json["files"][0]
