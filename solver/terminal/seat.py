"""A game that is open in a terminal: how it looks, its file, and what it says after a line."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from solver.errors import printable
from solver.i18n import _
from solver.session import table_parts
from solver.session.commands import GUIDE
from solver.session.saved import GameFile
from solver.session.session import Session
from solver.terminal import show
from solver.terminal.call import Call

Game = TypeVar("Game", bound=Session[Any, Any])


@dataclass(frozen=True)
class Screen(Generic[Game]):
    """How a game looks in a terminal. `kind` starts the names of its files in the data folder."""

    session: type[Game]
    kind: str
    board: Callable[[Game, Game | None], Iterable[str]]  # from the game, and the game a line ago
    answers: Callable[[Game], Iterable[str]] = lambda _game: ()  # to the game's own commands
    opening: Callable[[Game], Iterable[str]] = lambda _game: ()
    tips: Callable[[Game], Iterable[str]] = lambda _game: ()  # what is worth typing just now
    # What the prompt calls the choices of a question, if they have numbers of their own.
    numbers: Callable[[Game], list[int] | None] = lambda _game: None
    keeps_questions: bool = False  # after a refusal, because several answers make up one move


@dataclass
class Seat(Generic[Game]):
    call: Call
    screen: Screen[Game]
    file: GameFile[Any, Any]
    game: Game

    def save(self) -> None:
        self.file.save(self.game.record, self.game.undone)

    def board(self, before: Game | None = None) -> list[str]:
        return list(self.screen.board(self.game, before))

    def replies(self) -> Iterator[str]:
        """What the game says after a line, apart from its board and its question."""
        game = self.game
        for message in game.messages:
            yield from show.wrapped(printable(message), indent="  ")
        yield from self.screen.answers(game)
        if game.request == "history":
            for sentence in game.history or [_("Nothing has happened yet.")]:
                yield from show.wrapped(printable(sentence), indent="    ")
        if game.request == "help":
            yield from self._guide()

    def _guide(self) -> Iterator[str]:
        common = [table_parts.GUIDE, *GUIDE] if self.game.notation.table_parts else GUIDE
        entries = [*self.game.guide(), *((_(typed), _(meaning)) for typed, meaning in common)]
        widest = max(len(typed) for typed, _meaning in entries)
        for typed, meaning in entries:
            yield from show.wrapped(meaning, f"  {typed:<{widest}}  ")
