"""Playing saves and move logs again from the start, to see that they still go as recorded."""

from contextlib import nullcontext
from math import inf

from ...engines.errors import FileError, UsageError
from ...engines.seats import fold
from ..disk.files import LARGEST_FILE, LockedFile, read_file, read_head
from ..formats.log_ending import check_not_cut, without_stump
from ..formats.log_grammar import LuckLine, MoveLine, Statement
from ..formats.log_lines import LineError
from ..formats.move_log import MoveLog, Scenario, read_scenario
from ..formats.pack_file import PacklessError
from ..formats.recognition import Kind, recognise
from ..formats.save_file import SaveFile, dump_save, same_position
from ..formats.scenarios import check_scenario, split_scenarios
from ..formats.text import Document, ascii_in, decode
from .playback import DifferenceError, Playback
from .report import Plan, Replayed, failed, passed
from .update import Edit, check_whole, closed, edit_of, rewrite

Done = tuple[list[Replayed], bytes | None]  # and the file's new bytes, if anything has changed


class BlankError(LineError):
    """An `expect` with no value, which `Plan.fill` would give it."""


def replay_file(path: str, plan: Plan | None = None, *, named: bool = True) -> list[Replayed]:
    """Replays each game in one file. A fault of the file's is reported, and never raised."""
    plan = plan or Plan()
    try:
        with LockedFile(path) if plan.update or plan.fill else nullcontext() as locked:
            games, updated = _replay(path, locked.read() if locked else read_file(path), plan)
            if locked and updated is not None:
                locked.replace(updated)
    except DifferenceError as difference:
        return [failed(path, difference)]
    except FileError as error:
        if not named and (error.code == "not-a-game" or (error.code == "too-large" and _opens_as_other(path))):
            return [Replayed(None)]
        games = [failed(path, error)]
    except OSError as error:
        code = "no-such-file" if isinstance(error, FileNotFoundError) else "unreadable"
        return [failed(path, FileError(code, f"it cannot be read ({error.strerror})."))]
    packless = [game for game in games if isinstance(game.cause, PacklessError) and not named]
    return [game for game in games if game not in packless] + [
        Replayed(None, cause=game.cause) for game in packless[:1]
    ]


def _kind(path: str, text: str) -> Kind:
    return recognise(text, called_json=path.lower().endswith(".json"))


def _opens_as_other(path: str) -> bool:
    return _kind(path, ascii_in(read_head(path, LARGEST_FILE // 16))) == "other"


def _replay(path: str, data: bytes, plan: Plan) -> Done:
    try:
        document = decode(data, "damaged-save" if path.lower().endswith(".json") else "damaged-log")
        kind = _kind(path, document.text)
    except FileError as error:
        if error.code == "lfs-pointer" or _kind(path, ascii_in(data)) != "other":
            raise
        kind = "other"
    if kind == "other":
        raise FileError("not-a-game", "it is neither a save nor a move log, which has a line such as `game: NAME`.")
    if kind == "log":
        return _replay_log(path, without_stump(document, path) if plan.salvage else document, plan)
    return _replay_save(path, SaveFile(data, path=path), plan) if plan.test is None else ([], None)


def _replay_log(path: str, document: Document, plan: Plan) -> Done:
    games: list[tuple[str | None, Playback | Exception]] = []
    for scenario in split_scenarios(document):
        try:
            if plan.test is None or fold(plan.test) == fold(scenario.name or ""):
                games.append((scenario.name, _play_scenario(path, document, scenario, plan)))
        except Exception as failure:  # it must not hide the next
            if scenario.name is None or isinstance(failure, OSError | MemoryError):
                raise
            games.append((scenario.name, failure))
    sound = [game for _, game in games if isinstance(game, Playback)]
    updated, edits = document, {}
    if sound and (plan.update or plan.fill):
        updated, changes = rewrite(document, sound, adding=plan.update)
        if games[0][0] is None and changes[0]:
            updated, closing = closed(updated, sound[0], path)
            changes[0] += closing
        edits = dict(zip(sound, changes, strict=True))
    results = [
        passed(path, game, plan, test, edits.get(game)) if isinstance(game, Playback) else failed(path, game, test)
        for test, game in games
    ]
    return results, document.encode(updated.text) if any(edits.values()) else None


def _play_scenario(path: str, document: Document, scenario: Scenario, plan: Plan) -> Playback:
    log = read_scenario(scenario, path, literal=_is_literal(scenario, path), pack=plan.pack)
    if scenario.opening:
        check_scenario(log, scenario)
    elif not plan.salvage:
        check_not_cut(log, document)
    played = _play(log, plan)
    if plan.salvage or played.unchecked or not played.changes:
        return played
    if not scenario.opening or log.lines[-1].line == len(document.lines()):
        check_whole(document, log.lines[-1], played.changes)
    if not plan.update and not plan.fill:
        raise BlankError(played.changes[0][0].line, "this expect has no value. Give it one.")
    return played


def _play(log: MoveLog, plan: Plan) -> Playback:
    for line in log.lines if plan.pack else ():
        if isinstance(line, MoveLine):
            line.check = None  # it was made with the log's own pack
    lenient = plan.update or plan.salvage
    return Playback(log, plan.to, lenient=lenient, to_last_move=plan.salvage, citing=plan.coverage).run()


def _is_literal(scenario: Scenario, path: str) -> bool:
    """An invisible character in a name or a seed may belong there, or be dirt. The reading that plays further wins."""

    def reach(literal: bool) -> float:
        try:
            Playback(read_scenario(scenario, path, literal=literal)).run()
        except DifferenceError as difference:
            return difference.line
        except FileError:
            return 0
        return inf

    is_clean = not any(line.unclean for line in scenario.lines)
    return is_clean or (literal := reach(True)) == inf or literal > reach(False)


def _replay_save(path: str, save: SaveFile, plan: Plan) -> Done:
    if plan.update or plan.pack:
        save.check_intact()
    lines: list[Statement] = []
    for entry in save.log:
        lines += [LuckLine(0, entry.luck)] if entry.luck else []
        lines.append(MoveLine(0, entry.seat, entry.move, entry.check, entry.by))
    header = save.header
    if plan.pack:
        header = header.replace(pack=(pack := plan.pack.for_game(header.game_type)))
        try:
            header.game_type.check_options(header.options, len(header.players), pack.content)
        except UsageError as error:
            raise FileError("bad-pack", error.message) from None
    played = _play(MoveLog(header, lines), plan)
    edits = list(map(edit_of, played.changes))
    if played.unchecked or plan.log_only or plan.pack:
        return [passed(path, played, plan)], None
    if (cached := save.cached_game()) is None:
        save.check_intact()
    elif not same_position(cached, played.match.game):
        if not plan.update:
            fault, moves = "expected the state in the save, but its log leads to another", len(save.log)
            raise DifferenceError(header.game_type, moves, 0, fault, max(moves - 1, 0))
        edits.append(Edit(None, "the stored state", "the state that the log leads to"))
    return [passed(path, played, plan, edits=edits)], dump_save(played.match) if edits else None
