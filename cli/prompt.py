"""`play` at a terminal: the prompt, and passing the keyboard between people."""

import asyncio
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.output import ColorDepth

from ..engines.errors import TurnpipeError
from ..engines.seats import is_bot
from . import completion, guest, output, screen
from .lines import VERBS, Interpreter, offered_verbs

_CLEAR = b"\x1b[H\x1b[2J\x1b[3J"  # the scrollback too
_POLL_SECONDS = 0.25
_SEATLESS = {*VERBS, "exit", "?"} - {"moves", "hint", "auto"}  # what a spectator can type


class _ChangedElsewhereError(Exception):
    pass


class Prompt(Completer, Processor):
    """The loop. It is its own completer, and the processor that masks a secret move."""

    def __init__(self, interpreter: Interpreter, seat: str | None) -> None:
        self._interpreter, self._source, self._named_seat = interpreter, interpreter.source, seat
        self._stamp = self._source.store.stamp()
        self._session = self._source.session(seat)
        self._match = self._session.match
        self._seat: int | None = None  # whose secrets may be on the screen
        self._ready = True  # False between clearing the screen and that player's Enter
        self._draft = ""
        self._first_untold = len(self._match.log) + 1 if self._has_begun() else 0
        self._told: dict[int | None, int] = defaultdict(lambda: self._first_untold)  # the next move to tell each of
        self._histories: dict[int | None, InMemoryHistory] = defaultdict(InMemoryHistory)

    def run(self) -> None:
        output.say("Type a move, or help. Tab completes, and the game is saved after every move.\n")
        self._draw(clear=False)
        while not self._interpreter.finished:
            try:
                self._answer(self._ask())
            except _ChangedElsewhereError:
                if self._reload():
                    self._draw()
            except KeyboardInterrupt:
                output.carry_on()
                output.remark("The game is saved. To leave, type quit or press Ctrl-D.")
            except EOFError:
                return

    def _answer(self, line: str) -> None:
        if not line.strip():
            self._ready = True
            self._reload()
            self._draw()
            return
        if not self._ready and line.lower().split()[0] not in _SEATLESS:  # the last player may still be typing
            self._ask_for_player()
            return
        if not (masked := self._hides(line)):
            self._histories[self._reader].append_string(line)
        elif line.lower().split()[0] == "move" and " --" in line:  # that verb would print the mover's own board
            output.remark("With rivals watching, type the move alone, or SEAT: and the move.")
            return
        seat = self._reader if self._shared() else self._named_seat
        at = None if self._is_secret() else len(self._match.log)  # a rival's secret changes nothing for us
        moved = self._interpreter.run(line, None if seat is None else str(seat), at, masked=masked)
        stamp = self._stamp
        if not self._reload() or (stamp == self._stamp and not moved):
            return
        if moved or self._next_seat() != self._seat or line.lower().split()[0] not in ("undo", "auto", "new", "move"):
            self._draw()
        else:
            self._told[self._reader] = len(self._match.log) + 1  # the verb has drawn the board

    def _reload(self) -> bool:
        self._stamp = self._source.store.stamp()
        try:
            match = self._session.refresh()
        except TurnpipeError as error:
            output.remark(guest.as_told(error).message)
            return False
        same = 0
        while same < min(len(match.log), len(self._match.log)) and match.log[same] == self._match.log[same]:
            same += 1
        if match.header != self._match.header:
            self._seat, same = None, -1
        self._first_untold = min(self._first_untold, same + 1)
        for seat, number in self._told.items():
            self._told[seat] = min(number, same + 1)
        self._match = match
        return True

    # Who is at the keyboard

    @property
    def _reader(self) -> int | None:
        return self._seat if self._ready else None

    def _has_begun(self) -> bool:
        return any(entry.seat in self._match.header.people for entry in self._match.log)

    def _shared(self) -> bool:
        header = self._match.header
        return self._named_seat is None and len(header.people) > 1 and not header.private

    def _next_seat(self) -> int | None:
        match = self._match
        if not self._shared():
            with suppress(TurnpipeError):  # a new game may have other names
                return self._session.viewer
            return None
        waiting = [seat for seat in match.game.to_act if not is_bot(match.header.players[seat - 1])]
        return self._seat if self._seat in waiting else next(iter(waiting), None)

    def _draw(self, *, clear: bool = True) -> None:
        seat = self._next_seat()
        if self._shared() and seat != self._seat:
            if clear:
                output.write(_CLEAR)
            game = self._match.game
            nothing_to_hide = seat is None or (self._is_secret() and game.board(seat) == game.board(None))
            self._ready, self._draft = nothing_to_hide, ""
        self._seat, self._ready = seat, self._ready or not self._shared()
        reader = self._reader
        view = self._match.view(reader)
        view.events = [told for _, told in self._match.story(reader, self._told[reader])]
        self._told[reader] = len(self._match.log) + 1
        screen.print_board(view, None, commands=False, spare=2 * (not clear) + 2 * (not self._ready))
        self._ask_for_player()

    def _ask_for_player(self) -> None:
        if self._seat and not self._ready:
            output.say(f"\nPass the keyboard to {self._match.game.names[self._seat - 1]}, then press Enter.")

    # The prompt

    def _ask(self) -> str:
        name = self._match.game.names[self._seat - 1] if self._seat else self._match.game.name
        session: PromptSession[str] = PromptSession(
            f"{name}> ",
            history=InMemoryHistory(self._histories[self._reader].get_strings()),
            completer=self,
            complete_while_typing=False,
            input_processors=[self],
            color_depth=None if screen.wants_colour() else ColorDepth.MONOCHROME,
        )

        async def watch() -> None:
            while self._source.store.stamp() == self._stamp:
                await asyncio.sleep(_POLL_SECONDS)
            if session.app.is_running and not session.app.is_done:
                self._draft = session.default_buffer.text
                session.app.exit(exception=_ChangedElsewhereError)

        def begin() -> None:
            session.app.create_background_task(watch())

        draft, self._draft = self._draft, ""
        # A dumb terminal bypasses input processors.
        dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
        if dumb and self._is_secret() and self._shared():
            from getpass import getpass

            return getpass(f"{name}> ")
        return session.prompt(default=draft, pre_run=begin)

    def _is_secret(self) -> bool:
        game = self._match.game
        return bool(game.to_act) and game.decision.secret

    def _hides(self, line: str) -> bool:
        word = "".join(line.lower().split()[:1])
        return (
            self._shared() and self._is_secret() and not any(verb.startswith(word) and word != "move" for verb in VERBS)
        )

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        fragments = transformation_input.fragments
        if self._hides(transformation_input.document.text):
            fragments = [(style, "*" * len(text)) for style, text, *_ in fragments]
        return Transformation(fragments)

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        *words, current = document.text_before_cursor.split(" ")
        words = [word for word in words if word]
        offers: completion.Offers = {}
        with suppress(TurnpipeError, KeyError):
            if self._ready and not (self._shared() and self._is_secret()):
                offers = completion.next_words(self._match, self._seat, words, current)
                if not offers and words[:1] == ["move"]:  # the verb, and not a game's own word
                    offers = completion.next_words(self._match, self._seat, words[1:], current)
        with suppress(TurnpipeError, KeyError):
            if not words:
                offers |= {verb: text for verb, text in offered_verbs().items() if verb.startswith(current.lower())}
            elif words[0] in VERBS:
                offers |= completion.complete([self._match.game.name, *words], current, self._match)
        for word, text in offers.items():
            if word not in completion.FILES:
                yield Completion(f"{word} ", -len(current), display=word, display_meta=text)
