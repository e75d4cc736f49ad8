"""What is lawful now in a followed game, and what can be typed."""

from collections.abc import Iterator, Sequence

from solver.i18n import N_, _
from solver.jackmot.notation.cards import spaced
from solver.jackmot.report.sentences import colour_name
from solver.jackmot.rules.box import BLACK, CARDS, OPPONENT, OTHER_SEAT, WHITE, Colour
from solver.jackmot.rules.game import Game
from solver.jackmot.search.findings import Discard
from solver.session.commands import CHECK_GUIDE
from solver.session.facts import Action, Fact

GUIDE = (
    (N_("maison kiwi"), N_("the word that was said, and the fruit of the card")),
    (N_("maison O. kiwi 2,3"), N_("with the face if it has a dot, or the cell if need be")),
    ("1", N_("on your turn, lay placement 1")),
    (N_("maison + E/ENT poire"), N_("your word, then the card that you draw")),
    (N_("pass, pass 2 4"), N_("pass; discard your cards 2 and 4, and pass")),
    (N_("+ E:kiwi/ENT:poire"), N_("draw this card, green face first; + - if none is left")),
    (N_("hand ON/ONS E S R"), N_("set your whole hand")),
    (N_("me black, turn white"), N_("set your colour; set whose turn it is")),
    (N_("turn partner, turn me"), N_("with four players, who plays for your colour")),
    (N_("fix 2,3 poire"), N_("correct a card's fruit or face; with no cell, the last card")),
    (N_("remove 2,3"), N_("take a card off the table")),
    (N_("owner black maison"), N_("correct the owner of a row")),
    (N_("end, continue"), N_("count the markers; play on after the end")),
    CHECK_GUIDE,
)


def _action(
    kind: str, label: str, line: str, needs: str | None = None, colour: Colour | None = None
) -> Action:
    return Action(kind, label, line, needs, Fact(kind, colour))


def _play(game: Game, discards: Sequence[Discard]) -> Iterator[Action]:
    if game.hand and game.owed:
        yield _action("draw", _("Draw a card"), "/draw", "cards", game.agreement.colour)
    yield _action("lay", _("Lay a card"), "/lay", "face_cell", game.turn)
    yield _action("say", _("Say the word"), "/say", "word", game.turn)
    if discards:
        line = f"/pass {spaced(discard.card for discard in discards)}"
        yield _action("discard_advised", _("Discard as advised"), line, colour=game.turn)
    if game.is_my_turn and game.hand:
        yield _action("discard", _("Discard and pass"), "/pass", "numbers", game.turn)
    yield _action("pass", _("Pass"), "/pass", colour=game.turn)
    if game.has_pile:
        yield _action("pile_out", _("No card is left to draw"), "/draw -")
    yield _action("end", _("End the game"), "/end")
    other = OPPONENT[game.turn]
    sentence = _("It is {colour}'s turn.").format(colour=colour_name(other))
    yield _action("turn", sentence.removesuffix("."), f"/turn {other}", colour=other)
    if game.seat:
        seat = OTHER_SEAT[game.seat]
        label = _("I play, not my partner") if seat == "me" else _("My partner plays, not I")
        yield Action("seat", label, f"/turn {seat}", about=Fact("seat", seat))


def actions(game: Game, discards: Sequence[Discard]) -> Iterator[Action]:
    if game.expects == "first":
        yield _action("first", _("The first card"), "/first", "face")
    elif game.expects != "over":
        yield from _play(game, discards)
    elif len(game.table.cells) < CARDS:
        yield _action("continue", _("Play on"), "/continue")
    yield _action("hand", _("Set my hand"), "/hand", "cards", game.agreement.colour)
    other = OPPONENT[game.agreement.colour]
    label = _("I play {colour}").format(colour=colour_name(other))
    yield _action("me", label, f"/me {other}", colour=other)
    if game.table.cells:
        yield _action("fix", _("Correct a card"), "/fix", "face_cell")
        yield _action("remove", _("Take a card off"), "/remove", "cell")
    if game.table.suites:
        for colour in (WHITE, BLACK):
            label = _("Give a row to {colour}").format(colour=colour_name(colour))
            yield Action(f"owner:{colour}", label, f"/owner {colour}", "row", Fact("owner", colour))
        yield Action("owner:nobody", _("Take a marker off"), "/owner nobody", "row", Fact("owner"))
