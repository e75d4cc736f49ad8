"""The labels of a followed game's actions and choices, and the lines that `help` shows."""

from solver.audience import for_page
from solver.i18n import N_, _
from solver.letterjam.notation.card_names import card_name, is_me_unnamed
from solver.letterjam.rules.box import JOKER
from solver.letterjam.rules.game import ME, Game
from solver.session.commands import CHECK_GUIDE
from solver.session.facts import Fact
from solver.session.questions import Choice, QuestionError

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
    (N_("/knows Paul"), N_("he already knows his letter; “/unsure Paul” takes that back")),
    (N_("/shift"), N_("you had moved on: your last clue is about your next card")),
    CHECK_GUIDE,
)

_LABELS = {
    "players": N_("Name the players"),
    "letters": N_("Note the new letters"),
    "clue": N_("{name} gives a clue"),
    "next": N_("{name} moves on"),
    "right": N_("{name} guesses right"),
    "wrong": N_("{name} guesses wrong"),
    "spell": N_("{name} has a right word"),
    "miss": N_("{name} has a wrong word"),
    "knows": N_("{name} already knows the letter"),
    "unsure": N_("{name} is unsure after all"),
    "advise": N_("Find my best clue"),
    "set": N_("Set my card {number}"),
    "unset": N_("Leave my card {number} unsure"),
    "take": N_("Another player takes {card}"),
    "letter": N_("Set the letter of {name}"),
    "word": N_("See my final words"),
    "end": N_("End the clues"),
}
_MY_LABELS = {
    "clue": N_("I give a clue"),
    "next": N_("I move on"),
    "right": N_("I guess right"),
    "wrong": N_("I guess wrong"),
    "spell": N_("I have a right word"),
    "miss": N_("I have a wrong word"),
}


def label(game: Game, about: Fact) -> str:
    template = _(_LABELS[about.kind])
    if about.card is None:
        return template
    card = str(about.card)
    if card == ME and is_me_unnamed(game):
        return _(_MY_LABELS[about.kind])
    match about.kind:
        case "advise":
            return _("Find a clue for {name}").format(name=card_name(game, card))
        case "set" | "unset":
            return template.format(number=card)
        case "take":
            return template.format(card=_("the joker") if card == JOKER else card)
    return template.format(name=card_name(game, card))


def letters_or_command(word: str) -> QuestionError:
    """For a command's word that may also be the awaited letters."""
    spaced = " ".join(word)
    letters = Choice(_("The letters {letters}").format(letters=spaced), spaced, Fact("letters"))
    meant = _("Not letters: “{word}”") if for_page() else _("The command “{word}”")
    command = Choice(meant.format(word=word.lower()), f"/{word}", Fact("command"))
    return QuestionError(_("Which do you mean?"), [letters, command], about=Fact("meaning"))
