from typing import Annotated

import typer

from ..app.context import Context
from ..reports.printer import Printer
from ..shell.streams import read_stdin
from ..ssh.hosting import invitation
from ..ssh.public_keys import is_mid_line, read_public_key


def invite(
    context: Context,
    out: Printer,
    key: Annotated[str, typer.Argument(metavar="KEY.pub", help="The guest's public key; - is stdin.")],
) -> None:
    """Print the line for authorized_keys that lets a guest play a seat.

    It edits nothing.

    Examples:
      turnpipe GAME invite -f friday.json --as bob bob.pub
      turnpipe GAME invite -f friday.json --as bob bob.pub >> ~/.ssh/authorized_keys
    """
    name, options = invitation(context)
    line = f"{options} {read_public_key(key, read_stdin() if key == '-' else None)}"
    if out.as_json:
        out.json({"line": line})
    else:
        out.write(f"\n{line}\n".encode() if is_mid_line(out.stream) else f"{line}\n".encode())
    out.remark(
        "Add that line to ~/.ssh/authorized_keys on this machine, which must run sshd. Only a key's first line "
        "there counts, so remove any other that has this key.\n"
        f"{name} then plays with: ssh -t USER@THIS-MACHINE"
    )
