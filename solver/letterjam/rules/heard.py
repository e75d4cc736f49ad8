"""What the table remembers of earlier clues, for as long as their cards stay on the stands."""

from dataclasses import replace

from solver.letterjam.rules.box import JOKER, MINE
from solver.letterjam.rules.game import ME, Clue, Game, Heard


def with_clue_heard(game: Game, clue: Clue) -> Game:
    """Earlier clues are forgotten once none of their players holds the same card."""
    kept = (heard for heard in game.heard if any(who in heard.lying for who in game.others))
    lying = tuple("" if card.startswith("B") else card for card in clue.tokens)
    return replace(game, heard=(*kept, Heard(clue.word, lying)))


def with_card_gone(game: Game, card: str) -> Game:
    """What was said of a stand's card does not hold for the next one."""
    heard = tuple(
        clue._replace(lying=tuple("" if token == card else token for token in clue.lying))
        for clue in game.heard
    )
    return replace(game, heard=heard, informed=game.informed - {card})


def my_card_in(game: Game, word: str) -> int | None:
    """The place of my card that has had this clue; the latest, if several have."""
    places = [place for place, card in enumerate(game.mine) if word in card.clues]
    return max(places, default=None)


def _with_my_clue_respelled(game: Game, old: str, new: str) -> Game:
    place = my_card_in(game, old)
    if place is None:
        return game
    clues = list(game.mine[place].clues)
    clues[clues.index(old)] = new
    return game.with_my_card(place, clues=tuple(clues))


def with_letter(game: Game, card: str, letter: str) -> Game:
    """The card on a stand shows this letter, and so it did in every clue that used it."""
    respelled = []
    for clue in game.heard:
        pairs = zip(clue.word, clue.lying, strict=True)
        word = "".join(letter if token == card else shown for shown, token in pairs)
        game = _with_my_clue_respelled(game, clue.word, word)
        respelled.append(clue._replace(word=word))
    last = game.last._replace(word=respelled[-1].word) if game.last else None
    return replace(game, stands=game.stands | {card: letter}, heard=tuple(respelled), last=last)


def views_of(game: Game, who: str, my_letters: dict[int, str]) -> tuple[str, ...]:
    """The clues about another player's present card, as he saw them.

    He saw my card too. `my_letters` has those that I can tell, by place; a clue that used any
    other card of mine is left out.
    """
    assert who != ME
    views = []
    for clue in game.heard:
        place = my_card_in(game, clue.word)
        if who not in clue.lying or (MINE in clue.word and place not in my_letters):
            continue
        word = clue.word if place is None else clue.word.replace(MINE, my_letters[place])
        signs = {who: MINE, JOKER: JOKER}
        pairs = zip(word, clue.lying, strict=True)
        views.append("".join(signs.get(token, letter) for letter, token in pairs))
    return tuple(views)
