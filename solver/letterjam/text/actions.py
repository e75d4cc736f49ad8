"""What is lawful now in a followed game, as buttons; and the lines that `help` shows."""

from collections.abc import Iterator

from solver.i18n import N_, _
from solver.letterjam.rules.box import JOKER
from solver.letterjam.rules.game import ME, Game
from solver.letterjam.text.story import card_name
from solver.session.commands import CHECK_GUIDE
from solver.session.session import Action

GUIDE = (
    (N_("artes"), N_("the letters that turn up, in the order asked")),
    (
        N_("Paul T?BL*"),
        N_("a clue as you see it: ? is your card, * the joker; p is enough for Paul"),
    ),
    (N_("? or ? Paul"), N_("your best clues; those that help Paul first")),
    (N_("me TABLE"), N_("you give a clue")),
    (N_("Paul>R"), N_("he moves on, and now shows R")),
    (N_("> or >E"), N_("you move on; you also take the card that you leave for E")),
    (N_("3=E or 3=?"), N_("you take your third card for E; you are unsure again")),
    (N_("Paul+R, Paul-R"), N_("his bonus guess is right, or wrong; he now shows R")),
    (N_("+E or -E"), N_("your own bonus guess: the card was E")),
    (N_("Paul=R, N1=R"), N_("corrects the letter on a stand")),
    (N_("word, end"), N_("your final words so far; no more clues")),
    (N_("taken G*"), N_("others take these bonus letters, or the joker, for their words")),
    (N_("Paul=MIRAGE"), N_("his final word; Paul=3 for a wrong one, with 3 letters found")),
    (N_("/card 2 MA?SON"), N_("joins a game under way, with “/bonus G” and “/seen ES”")),
    CHECK_GUIDE,
)


def _of_player(game: Game, who: str) -> Iterator[tuple[str, str, str, str | None]]:
    """An action's kind, its label, what follows the player in its line, and what it needs."""
    if game.awaits == "clue" and game.may_give(who):
        yield "clue", _("{name} gives a clue"), "", "word" if who == ME else "clue"
    if game.may_move_on(who):
        yield "next", _("{name} moves on"), ">", None
    if game.may_guess(who):
        needs = "letter" if who == ME else None
        yield "right", _("{name} guesses right"), "+", needs
        yield "wrong", _("{name} guesses wrong"), "-", needs
    if game.has_ended:
        yield "spell", _("{name} has a right word"), "=", "word"
        yield "miss", _("{name} has a wrong word"), "=", "number"


def lawful_actions(game: Game) -> Iterator[Action]:
    """An id is a kind, and after a colon the card that it is about."""
    if not game.players:
        yield Action("players", _("Name the players"), "players", "names")
        return
    if game.hidden:
        yield Action("letters", _("Note the new letters"), "letters", "letters")
    for who in game.players:
        for kind, label, sign, needs in _of_player(game, who):
            yield Action(
                f"{kind}:{who}", label.format(name=card_name(game, who)), who + sign, needs
            )
    if game.awaits == "clue" and game.may_give(ME):
        yield Action("advise", _("Find my best clue"), "/advise")
        for who in list(game.players)[1:]:
            label = _("Find a clue for {name}").format(name=card_name(game, who))
            yield Action(f"advise:{who}", label, f"/advise {who}")
    for number, card in enumerate(game.mine[:-1], 1):
        label = _("Set my card {number}").format(number=number)
        yield Action(f"set:{number}", label, f"{number}=", "letter")
        if card.letter:
            label = _("Leave my card {number} unsure").format(number=number)
            yield Action(f"unset:{number}", label, f"{number}=?")
    if game.has_ended:
        for free in dict.fromkeys(game.free):
            label = _("Another player takes {card}").format(
                card=_("the joker") if free == JOKER else free
            )
            yield Action(f"take:{free}", label, f"taken {free}")
        return
    for stand in game.stands:
        label = _("Set the letter of {name}").format(name=card_name(game, stand))
        yield Action(f"letter:{stand}", label, f"{stand}=", "letter")
    yield Action("word", _("See my final words"), "/word")
    yield Action("end", _("End the clues"), "/end")
