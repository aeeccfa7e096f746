"""The statements below a move log's headers: moves, `expect`, `refuse`, `draw` and `roll`."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property

from msgspec import UNSET, Struct

from ...engines.chance import Luck
from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...engines.seats import find_seat, fold
from ...engines.staging import check_possible, is_like_luck, read_luck
from ...engines.words import listed, nearest, quote, suggest
from ..header import Header
from ..view import View
from .comparisons import ORDERS, SIGNS, is_number
from .log_lines import Line, split_line, uncommented, visible
from .view_path import Path, read_path

_MARKS = re.compile(r"([!@])[ \t]*([^\s!@]*)")
_FIRST_WORD = re.compile(r"[\s:=#]")
_KEY_END = r"(?:\s*+[:=]| *+\t|\s*+(?=#|$))"
_PATH = r'(?:\[(?:[^]\["#]|"[^"]*"){1,300}+\]|[^\s:=#"]|"[^"]*"){1,300}+'
_SIGN = r" ++(?P<sign>[<>]=?+|!=|has\b|lacks\b)(?:\s*+:)?+"
_EXPECT = re.compile(
    rf"(?i)expect(?: ++as ++(?P<seat>[^:=#]{{1,60}}?))?(?: ++(?P<path>{_PATH}))?(?:{_KEY_END}|(?(path){_SIGN}|(?!)))"
)
_REFUSE = re.compile(r"(?i)refuse(?P<reasons>(?: ++[\w.-]++){0,2})(?:\s*+[:=]| *+\t)")
_SLIPPED_EXPECT = re.compile(
    r'(?i)expect(?: ++as ++\S++)? ++\.?(\w++)\S*+[\s:=]++(?:true|false|null|[-0-9]++|["\[{].*+)'
)
_DRESSING = re.compile(r"""["'`‘’“”();：]|\.$|(?<!\S)(?:--\w*|//)""")  # what prose or a command puts round a move
LUCK_KEYS = ("draw", "roll")
_WORDS = {"true": True, "false": False, "null": None}
_PADDING = ",; \t"  # as a spreadsheet leaves it
_LONGEST_MOVE_LINE = 2000


class MoveLine(Struct, gc=False):
    line: int
    seat: int | None  # None: whoever must act
    move: str
    check: str | None = None
    by: str | None = None
    chain: bool = False


class ExpectLine(Struct):
    line: int
    seat: int | None  # whose view; None is a spectator's
    name: str  # the path as it was written
    path: Path  # empty for the scores
    value: object  # UNSET until an update fills it in
    around: tuple[str, str, str]  # the line's text before the value, the value's own, and the rest
    sign: str | None = None  # of a comparison; None asks for the value itself


class RefuseLine(Struct):
    line: int
    seat: int | None
    move: str
    reasons: list[str]  # a rule's number, an error's code, or both


class LuckLine(Struct):
    line: int
    luck: Luck


Statement = MoveLine | ExpectLine | RefuseLine | LuckLine


class Grammar:
    """Reads the statements of one log. A seat's name outranks every key word."""

    def __init__(self, header: Header, header_keys: Iterable[str]) -> None:
        self._header, self._header_keys = header, header_keys
        self._seats: dict[str, int | None] = {str(seat): seat for seat in range(1, len(header.players) + 1)}

    @cached_property
    def _blank(self) -> AnyGame:
        return self._header.blank_game()

    def read(self, line: Line) -> Statement:
        seat = self._seat(line)
        if seat is None and line.key in LUCK_KEYS:  # without its colon, such a word is some game's move
            return self._luck(line)
        if seat is None and (read := _READERS.get(_FIRST_WORD.split(line.text, 1)[0].lower())):
            return read(self, line)
        return self._move(line, seat)

    def is_plainly_meant(self, line: Line) -> bool:
        """Whether a line that stands among prose can only be a statement. A role may head a title."""
        if line.key in ("expect", *map(fold, self._header.players)) or re.search(r" ![0-9a-f]{8}\b", line.text):
            return True
        if is_like_luck(self._blank, uncommented(line.text)):
            return True
        if (found := _SLIPPED_EXPECT.fullmatch(uncommented(line.text))) and nearest(found[1], View.__struct_fields__):
            return True
        if (found := _EXPECT.match(line.text)) and found["path"] and (line.key or found["sign"]):
            return re.split(r"[.\[]", found["path"].lstrip("."))[0] in View.__struct_fields__
        found = _REFUSE.match(line.text)
        return bool(found and self._seat(split_line(line.number, line.text[found.end() :].strip())))

    def _seat(self, line: Line) -> int | None:
        who = (line.unclean and line.unclean.key) or line.key
        if who == "expect":  # no player was ever allowed that name
            return None
        return self._find_seat(who) if who else None

    def _find_seat(self, who: str) -> int | None:
        if who not in self._seats:
            self._seats[who] = self._look_up(who)
        return self._seats[who]

    def _look_up(self, who: str) -> int | None:
        """Find a word as it is written, or else without its invisible characters."""
        with suppress(UsageError):
            return self._header.find_seat(who)
        with suppress(UsageError):
            return find_seat(visible(who), list(map(visible, self._header.players)), self._header.game_type.roles)
        return None

    def _stranger(self, line: Line, who: str, what: str = "", others: Iterable[str] = ()) -> Exception:
        known = [*map(fold, self._header.players), *others]
        like = who if nearest(who, known) else who.partition(" ")[0]  # a key word comes first
        return line.fault(f"{quote(who)} is no player{what}. {suggest(like, known)}")

    def _move(self, line: Line, seat: int | None) -> MoveLine:
        if len(line.value) > _LONGEST_MOVE_LINE and len(line.bare) > _LONGEST_MOVE_LINE:
            raise line.fault("this is too long to be a move.")
        if seat is None and line.key is not None:
            raise self._stranger(
                line, line.key, " and no header", [*_READERS, "test", *LUCK_KEYS, *sorted(self._header_keys)]
            )
        value = line.value if line.key or seat is None else visible(line.as_written.value)  # a name may be invisible
        text = value.partition("#")[0].strip(_PADDING)
        parts = _MARKS.split(text.lower())  # words, then a mark, its word and more words, and so on
        found = dict(zip(parts[1::3], parts[2::3], strict=True))
        if len(found) < len(parts) // 3 or not all(found.values()):
            raise line.fault("a move may be followed by one !check and one @bot.")
        move = " ".join(parts[::3]).strip()
        return MoveLine(line.number, seat, move, found.get("!"), found.get("@"), "," in move)

    def _luck(self, line: Line) -> LuckLine:
        try:
            luck = read_luck(line.bare, None) if line.key == "draw" else read_luck(None, line.bare)
            check_possible(self._blank, luck)
        except UsageError as error:
            raise line.fault(error.message.replace("\n", " ")) from None
        return LuckLine(line.number, luck)

    def _refuse(self, line: Line) -> RefuseLine:
        found = _REFUSE.match(line.text)
        if not found:
            raise line.fault("write it as `refuse: SEAT: MOVE`, with any rule or error code before the first colon.")
        # Whatever is garbled would be refused too, and so pass for the wrong reason.
        inner = split_line(line.number, line.text[found.end() :].strip())
        seat = self._seat(inner)
        if seat is None and inner.key is not None:
            raise self._stranger(line, inner.key)
        move = self._move(inner, seat).move
        if not move or ":" in move:
            raise line.fault("refuse needs one move, as in `refuse: SEAT: MOVE`.")
        reasons, (first, _, rest) = found["reasons"].split(), move.partition(" ")
        named = any(re.match(rf"{re.escape(fold(name))}(?![^ ,])", fold(move)) for name in self._header.players)
        if seat is None and (named or (rest and not reasons and self._find_seat(first))):
            raise line.fault("put a colon after the player's name, as in `refuse: SEAT: MOVE`.")
        if seat is None and len(reasons) == 1 and self._find_seat(reasons[0]):
            raise line.fault("put a colon after refuse, as in `refuse: SEAT: MOVE`.")
        if not reasons and (mark := _DRESSING.search(move)):
            raise line.fault(
                f"any move would be refused for its {mark[0]} alone. Write `refuse: SEAT: MOVE` with no other marks, "
                "and begin a note with #. If the mark is the test, write `refuse illegal-move: ...`."
            )
        return RefuseLine(line.number, seat, move, reasons)

    def _expect(self, line: Line) -> ExpectLine:
        found = _EXPECT.match(line.text)
        path = read_path(found["path"] or "") if found else None
        if not found or path is None:
            raise line.fault(
                "write it as `expect PATH: VALUE` or `expect as SEAT PATH: VALUE`, with a path like a.b[0] or "
                f"a[key=1].b. For the colon, a comparison has {listed(SIGNS, 'or')} between spaces."
            )
        seat = found["seat"] and self._find_seat(found["seat"])
        if found["seat"] and not seat:
            raise self._stranger(line, found["seat"])
        rest = line.text[found.end() :].lstrip().lstrip("" if path else _PADDING)
        value, written = _value(line, rest) if path else _scores(line, rest)
        start = len(line.text) - len(rest) if written else found.end()
        around = (line.text[:start], written, line.text[start + len(written) :])
        sign = found["sign"] and found["sign"].lower()
        if sign:
            _check_comparison(line, sign, value, written)
            if not seat and path[0] == "moves":
                raise line.fault("a spectator has no moves. Write `expect as SEAT moves ...`.")
        return ExpectLine(line.number, seat or None, found["path"] or "scores", path, value, around, sign)


_READERS: dict[str, Callable[[Grammar, Line], Statement]] = {"expect": Grammar._expect, "refuse": Grammar._refuse}


def _check_comparison(line: Line, sign: str, value: object, written: str) -> None:
    """A garbled value differs from everything, so `!=` and `lacks` would hold for the wrong reason."""
    if sign in ORDERS and not is_number(value):
        raise line.fault(f"{sign} needs a number after it.")
    if value is UNSET or value in ("", {}) or (isinstance(value, str) and not re.fullmatch(r'".*"|[\w.-]+', written)):
        raise line.fault(f'{sign} needs one value after it: a word, "text in double quotes", or other JSON.')


def _scores(line: Line, rest: str) -> tuple[object, str]:
    text = rest.partition("#")[0].rstrip(_PADDING)
    if not text:
        return UNSET, ""
    scores = re.split(r"[\s,;]+", text)
    if not all(re.fullmatch(r"-?[0-9]{1,15}", score) for score in scores):
        raise line.fault(f"expect takes one score a seat, such as 10 6 4, not {quote(text)}.")
    return [int(score) for score in scores], text


def _value(line: Line, rest: str) -> tuple[object, str]:
    """The value that opens the text, and how it was written. Uses `json`, which can say where a value ends."""
    with suppress(ValueError, RecursionError):
        value, end = json.JSONDecoder(parse_constant=str).raw_decode(rest)
        if rest[end:].lstrip(_PADDING)[:1] in ("", "#"):
            return value, rest[:end]
    text = uncommented(rest).rstrip(_PADDING)
    if text.startswith(("[", "{", '"')):
        raise line.fault(f'{quote(text)} is not JSON. Close every bracket, and put text in "double quotes".')
    return _WORDS.get(text.lower(), text) if text else UNSET, text
