"""What the actions, the questions and their choices are called."""

from solver.i18n import N_, _
from solver.loveletter.notation.names import card_name, edition_name, player_name
from solver.loveletter.rules import moves
from solver.loveletter.rules.cards import ME, Card

_STEPS = {
    "round": N_("Deal again"),
    "faceup": N_("Cards face up"),
    "players": N_("Name the players"),
    "tokens": N_("Tokens already won"),
}
_STARTS = {
    "hand": N_("I hold {card}"),
    "draw": N_("I draw {card}"),
    "show": N_("{name} shows {card}"),
    "play": N_("{name} plays {card}"),
}
_QUESTIONS = {
    "no_face_up": N_("Which card lies face up?"),
    "no_target": N_("At whom?"),
    "no_guess": N_("Which card is named?"),
    "no_result": N_("Is the guess right?"),
    "no_loser": N_("Who loses?"),
    "no_discard": N_("Which card is turned up?"),
    "no_sight": N_("Which card do you see?"),
    "no_draw": N_("Which card do you draw?"),
    "no_burial": N_("Which card goes under the deck next?"),
}
_ANSWERS = {
    "miss": N_("miss"),
    "hit": N_("hit"),
    "tie": N_("tie"),
    "out": N_("{name} out"),
    "lose": N_("I lose"),
    "shows": N_("discards {card}"),
    "sees": N_("I see {card}"),
    "draws": N_("draws {card}"),
    "under": N_("under {card}"),
}


def step_label(kind: str) -> str:
    return _(_STEPS[kind])


def edition_label(edition: str) -> str:
    return _("edition {edition}").format(edition=edition_name(edition)).capitalize()


def start_label(kind: str, player: str, card: Card) -> str:
    template = _("I play {card}") if (kind, player) == ("play", ME) else _(_STARTS[kind])
    template = template[0].upper() + template[1:]
    return template.format(name=player_name(player), card=card_name(card))


def play_label(play: moves.PlayCard) -> str:
    """Who plays which card, and at whom."""
    start = start_label("play", play.player, play.card)
    if not play.target:
        return start
    return _("{play}, at {name}").format(play=start, name=player_name(play.target))


def question_text(code: str) -> str:
    return _(_QUESTIONS[code])


def answer_label(kind: str, player: str | None, card: Card | None) -> str:
    """An answer that is only a card or a player is called by its name."""
    name = player_name(player) if player else ""
    face = card_name(card) if card else ""
    return _(_ANSWERS[kind]).format(name=name, card=face) if kind in _ANSWERS else name or face


def half_built(move: moves.LayFaceUp | moves.PlayCard) -> str:
    """What an unfinished step has said so far."""
    if isinstance(move, moves.LayFaceUp):
        cards = ", ".join(card_name(card) for card in move.cards)
        return (_("Face up: {cards}").format(cards=cards) if cards else step_label("faceup")) + "…"
    said = [play_label(move)]
    if loser := move.endings.get("out"):
        said.append(answer_label("lose" if loser == ME else "out", loser, None))
    for label, mentioned in move.cards.items():
        said += [answer_label("guess" if move.guess else label, None, card) for card in mentioned]
    return ", ".join(said) + "…"
