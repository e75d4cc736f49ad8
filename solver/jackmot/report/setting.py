"""Setting the table: what may be said of it, and what looks wrong."""

from collections.abc import Iterator, Sequence
from typing import Literal

from solver.i18n import N_, _
from solver.jackmot.notation.owners import stated_kind
from solver.jackmot.notation.parts import part_text
from solver.jackmot.report.faces import face_name
from solver.jackmot.report.sentences import colour_name, no_word
from solver.jackmot.report.story import no_owner
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import BLACK, OTHER_SEAT, SUITE_MARKERS, WHITE
from solver.jackmot.rules.game import Game
from solver.jackmot.rules.grid import Row, stray_cells
from solver.jackmot.rules.past import Past
from solver.session.facts import Action, Event, Fact

Pile = Literal["left", "empty", "passed"]
_PILES: dict[Pile, tuple[moves.SetPile, str]] = {
    "left": (moves.SetPile(has_cards=True), N_("Cards are left to draw")),
    "empty": (moves.SetPile(has_cards=False), N_("No card is left to draw")),
    "passed": (
        moves.SetPile(has_cards=False, passes=1),
        N_("None is left, and one has just passed"),
    ),
}


def pile_of(game: Game) -> Pile:
    if game.has_pile:
        return "left"
    return "passed" if game.passes else "empty"


def _setter(part: moves.Part, label: str, about: Fact) -> Action:
    line = part_text(part)
    return Action(line, label, line, about=about)


def _marker_setters(row: Row, past: Past, before: Past) -> Iterator[Action]:
    cell = before.renumbered(row.start, past)
    about = Fact("owner", target=row.direction, cell=row.start)
    for owner in (WHITE, BLACK, None):
        label = colour_name(owner) if owner else _("Nobody")
        part = moves.SetOwner(owner, cell, row.way, stated_kind(row))
        yield _setter(part, label, about._replace(player=owner))
    other = row._replace(jackmot=not row.jackmot)
    label = _("It is a JackMot") if other.jackmot else _("It is only a suite")
    part = moves.SetOwner(row.owner, cell, row.way, stated_kind(other))
    yield _setter(part, label, about._replace(kind="marker"))


def setters(game: Game, before: Past) -> Iterator[Action]:
    """The ways to say what lies on the table, for the page's editor.

    A setter's line numbers the cells as they were `before` the table was set. Its fact numbers them
    as they are now.
    """
    for row in game.table.suites:
        yield from _marker_setters(row, game.past, before)
    for colour in (WHITE, BLACK):
        yield _setter(moves.SetTurn(colour), colour_name(colour), Fact("turn", colour))
        yield _setter(moves.SetColour(colour), colour_name(colour), Fact("me", colour))
    if game.seat:
        for seat in OTHER_SEAT:
            label = _("Me") if seat == "me" else _("My partner")
            yield _setter(moves.SetSeat(seat), label, Fact("seat", seat))
    for pile, (part, label) in _PILES.items():
        yield _setter(part, _(label), Fact("pile", word=pile))


def doubts(game: Game, misspelt: Sequence[Row]) -> Iterator[Event]:
    table = game.table
    for row in misspelt:
        yield Event(Fact("no_word", cell=row.start), no_word(row, game.agreement.spelling))
    for row in table.ownerless:
        yield Event(Fact("no_owner", cell=row.start), no_owner(row))
    for cell in stray_cells(table.cells)[:1]:
        template = _("{face} is cut off from the rest of the table.")
        yield Event(Fact("stray", cell=cell), template.format(face=face_name(table.cells[cell])))
    for cell, face in table.cells.items():
        if len(face.letters) not in game.agreement.sizes:
            template = _("{face} is not one of the faces in play.")
            yield Event(Fact("size", cell=cell), template.format(face=face_name(face)))
    if table.score.suites > SUITE_MARKERS:
        template = _("{count} suites have an owner, and the box has {most} suite markers")
        yield Event(Fact("markers"), template.format(count=table.score.suites, most=SUITE_MARKERS))
    if game.winner and not table.score.jackmots_left:
        template = _("With {count} JackMots on the table, the game is over.")
        yield Event(Fact("markers"), template.format(count=table.score.jackmots))
