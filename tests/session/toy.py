"""A whole game on the session: players take 1 to 3 matches, and whoever takes the last wins."""

from typing import NamedTuple

from solver.errors import IllegalMoveError
from solver.options import NUMBER, Option
from solver.session.record import Notation, unreadable
from solver.session.session import Action, Fact, Session
from solver.stored import StoredFormat
from solver.terminal.follow import follow_command
from solver.terminal.seat import Screen
from solver.web.follow import follow_route


class Heap(NamedTuple):
    matches: int
    player: int = 1


class NimNotation(Notation):
    name = "Nim"
    format = StoredFormat("nim", 1)
    options = (Option("matches", "How many there are.", NUMBER, 10),)

    def start(self, matches=10):
        return Heap(matches)

    def agreed(self, state):
        return {"matches": state.matches}

    def read_move(self, state, line):
        if line not in ("1", "2", "3"):
            raise unreadable(line)
        return int(line)

    def after(self, state, move):
        if move > state.matches:
            raise IllegalMoveError("too few matches are left")
        return Heap(state.matches - move, 3 - state.player)


class Nim(Session):
    notation = NimNotation()
    uses_lexicon = False

    @property
    def prompt(self):
        return f"Player {self.state.player} " + ("takes" if self.state.matches else "has lost")

    def offers(self):
        counts = range(1, min(3, self.state.matches) + 1)
        return [Action("take", f"Take {n}", str(n), about=Fact("take")) for n in counts]

    def facts(self):
        return self.state


screen = Screen(Nim, "nim", board=lambda game, before: ["|" * game.state.matches])
command = follow_command("nim", screen, help="Follow a game of Nim.", example="lettrier nim")
route = follow_route(Nim)
