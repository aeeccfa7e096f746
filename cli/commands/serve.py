import os

from ...engines.game import AnyGame
from ...engines.words import plain
from ..app.context import Context
from ..reports.printer import Printer
from ..shell.lookup import summary, verbs_of
from ..shell.parser import asks_for_json, parse
from ..shell.routing import HELP
from ..ssh.guest import Guest, guest_words
from ..ssh.hosting import check_hosting


def serve(game_type: type[AnyGame], context: Context, out: Printer) -> int:
    """Give an ssh guest one seat, and nothing more.

    It is a forced command, which sshd runs: `invite` writes the line for authorized_keys.

    Examples:
      turnpipe GAME invite -f friday.json --as bob bob.pub
      SSH_ORIGINAL_COMMAND=show turnpipe GAME serve -f friday.json --as bob
    """
    check_hosting(context)
    line = os.environ.get("SSH_ORIGINAL_COMMAND", "")
    out.as_json = "--json" in line.split()
    out.permit = context.permit = guest = Guest(context)
    verb, *words = guest_words(line, game_type.name)
    guest.check_own_seat()
    if verb in HELP and (not words or words[0].startswith("-")):
        verbs = {verb: summary(game_type, verb) for verb in verbs_of(game_type) if guest.allows(verb)}
        lines = [f"You are {plain(str(context.who))}. Give ssh one of these; with none, ssh -t opens play."]
        out.answer({"help": verbs}, "\n".join([*lines, *(f"  {verb:<10}{text}" for verb, text in verbs.items())]))
        return 0
    if verb in HELP:
        verb, words = words[0].lower(), ["--help"]
    out.as_json = asks_for_json(game_type, verb, words)
    request = parse(game_type, verb, words, guest)
    return request.run(context, out) if request else 0
