"""What each verb is, and who may use it."""

from typing import Literal

from msgspec import Struct

EVERYDAY, LEARNING, APART = "Everyday commands", "Learning", "With a friend elsewhere"
DESIGN, GENERAL = "For tests and designers", "Commands"


class Verb(Struct, frozen=True):
    group: str  # its heading in help; a GENERAL verb follows no game's name
    # A save that it reads, changes or starts may be in a pipe. One that it follows or hosts is a file.
    save: Literal["", "reads", "changes", "starts", "follows", "hosts"] = ""
    seated: bool = False  # it takes a seat
    acts: bool = False  # with no seat, it is for whoever must act
    thinks: bool = False  # it may run long enough to need its garbage collected
    own: bool = False  # a game has it only if its folder has a module of that name
    operands: Literal["", "files", "move", "rule", "id", "game", "shell", "own"] = ""  # what its plain words are
    in_play: str = ""  # its line in the help of `play`, if it can be typed there
    guest: tuple[str, ...] | None = None  # the arguments that an ssh guest may give, if the verb is allowed at all


VERBS = {
    "new": Verb(EVERYDAY, "starts", thinks=True, in_play="start again (new --force)"),
    "move": Verb(EVERYDAY, "changes", seated=True, acts=True, operands="move", guest=("words", "at")),
    "play": Verb(EVERYDAY, "follows", seated=True, thinks=True, guest=("plain", "no_steps")),
    "show": Verb(EVERYDAY, "reads", seated=True, in_play="print the board", guest=("part", "whole", "to")),
    "moves": Verb(
        EVERYDAY, "reads", seated=True, acts=True,
        in_play="list the legal moves; moves --explain says what each does", guest=("explain", "to"),
    ),
    "undo": Verb(EVERYDAY, "changes", seated=True, in_play="take back the last move"),
    "score": Verb(EVERYDAY, own=True, operands="files"),
    "learn": Verb(LEARNING, thinks=True),
    "rules": Verb(LEARNING, operands="rule", in_play="teach the game, or quote a topic or a rule", guest=("words",)),
    "describe": Verb(
        LEARNING, "reads", seated=True, operands="id",
        in_play="put a card, a tile or a space into plain English", guest=("words", "no_save"),
    ),
    "route": Verb(
        LEARNING, "reads", seated=True, own=True, operands="own",
        in_play="give the way between two places, and its cost", guest=("start", "end", "no_save"),
    ),
    "hint": Verb(
        LEARNING, "reads", seated=True, acts=True, thinks=True, operands="move",
        in_play="suggest the best few moves", guest=("words", "bot", "every", "to"),
    ),
    "auto": Verb(
        LEARNING, "changes", seated=True, acts=True, thinks=True,
        in_play="let a bot make your move", guest=("bot", "moves", "to_end"),
    ),
    "log": Verb(LEARNING, "reads", seated=True, in_play="tell the story so far", guest=("since",)),
    "review": Verb(LEARNING, "reads", seated=True, thinks=True, in_play="find your costliest decisions"),
    "wait": Verb(APART, "follows", seated=True, in_play="wait until it is your turn", guest=("timeout",)),
    "invite": Verb(APART, "hosts", operands="files"),
    "serve": Verb(APART, "hosts"),
    "export": Verb(DESIGN, "reads", in_play="print the move log, secrets and all"),
    "simulate": Verb(DESIGN, thinks=True),
    "pack": Verb(DESIGN, operands="files"),
    "verify": Verb(DESIGN, thinks=True),
    "games": Verb(GENERAL),
    "demo": Verb(GENERAL, operands="game"),
    "replay": Verb(GENERAL, thinks=True, operands="files"),
    "status": Verb(GENERAL, operands="files"),
    "merge": Verb(GENERAL, operands="files"),
    "completion": Verb(GENERAL, operands="shell"),
}  # fmt: skip


def is_general(word: str) -> bool:
    return word in VERBS and VERBS[word].group == GENERAL


def is_changing(word: str) -> bool:
    return word in VERBS and VERBS[word].save in ("changes", "starts")


def uses_old_save(word: str) -> bool:
    """Whether the verb can learn its game from the save that it is given."""
    return word in VERBS and VERBS[word].save not in ("", "starts")
