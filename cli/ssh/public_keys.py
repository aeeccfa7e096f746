"""Reading a guest's public key. Only the key itself goes into authorized_keys, never options or further lines."""

import os
import stat
from base64 import b64decode
from contextlib import suppress
from typing import TextIO

from ...engines.errors import FileError
from ...engines.words import is_plain
from ...saves.disk.files import naming_file, read_file
from ...saves.formats.text import decode

# Each type, and how many fields follow its name in the key's bytes.
_TYPES = {
    "ssh-ed25519": 1,
    "ssh-rsa": 2,
    "sk-ssh-ed25519@openssh.com": 2,
    "sk-ecdsa-sha2-nistp256@openssh.com": 3,
    **{f"ecdsa-sha2-nistp{bits}": 2 for bits in (256, 384, 521)},
}


def read_public_key(path: str, data: bytes | None = None) -> str:
    """The key as `TYPE KEY COMMENT`, from the file or else from `data`, which came on stdin."""
    if path.partition(" ")[0] in _TYPES:
        raise _refused("That is the key itself. Name the file that holds it, or give - and pipe it in")
    with naming_file("stdin" if path == "-" else path):
        text = decode(read_file(path) if data is None else data, "bad-key").text.strip()
        if "PRIVATE KEY" in text or text.startswith("PuTTY-User-Key"):
            raise _refused("it is a private key, which its owner must never share. Ask for the .pub file")
        if "BEGIN SSH2 PUBLIC KEY" in text:
            raise _refused("it is not in OpenSSH's form. Convert it with `ssh-keygen -i -f FILE`")
        key_type, key, *comment = [*text.split(), "", ""]
        if len(text.splitlines()) > 1:
            raise _refused("it holds more than one line. Give one key, on one line, as in a .pub file")
        if not _is_whole(key_type, key) or not is_plain("".join(comment)):
            raise _refused("it is not a whole public key, such as `ssh-ed25519 AAAA...`. Ask for the .pub file again")
    return " ".join([key_type, key, *comment]).strip()


def is_mid_line(stream: TextIO | None) -> bool:
    """Whether the stream adds to a file whose last line may be unended, so that two keys would be joined."""
    try:
        status = os.fstat(handle := stream.fileno() if stream else -1)
    except OSError:
        return False
    if not stat.S_ISREG(status.st_mode) or not status.st_size:
        return False
    with suppress(OSError), open(f"/dev/fd/{handle}", "rb") as file:  # only some systems let it be read
        file.seek(-1, os.SEEK_END)
        return file.read() != b"\n"
    return True


def _is_whole(key_type: str, key: str) -> bool:
    try:
        rest = b64decode(key, validate=True)
    except ValueError:
        return False
    fields = []
    while len(rest) >= 4 and len(rest) >= (end := 4 + int.from_bytes(rest[:4])):
        fields.append(rest[4:end])
        rest = rest[end:]
    return not rest and fields[:1] == [key_type.encode()] and len(fields) - 1 == _TYPES.get(key_type)


def _refused(fault: str) -> FileError:
    return FileError("bad-key", f"{fault}.")
