"""A followed game as a screen needs it: the stands, my cards, the advice and the score."""

from collections.abc import Sequence
from dataclasses import replace

from solver.letterjam.rules import game as rules
from solver.letterjam.rules.game import ME, Game
from solver.letterjam.search import reader
from solver.letterjam.search.my_cards import CardOdds
from solver.letterjam.text import table_shapes as shapes
from solver.letterjam.text.clue import Advice, Clue
from solver.letterjam.text.guess import SAFE, verdict
from solver.letterjam.text.lines import write_step
from solver.letterjam.text.story import card_name
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

_LETTERS_SHOWN, _WORDS_SHOWN = 5, 3
_WORTH_SHOWING = 0.005


def table_json(game: Game) -> shapes.TableJson:
    last = game.last
    return {
        "awaits": game.awaits,
        "awaited": game.hidden,
        "deck": game.settings.deck.name,
        "players": [
            {
                "card": who,
                "name": card_name(game, who),
                "letter": game.stands.get(who) or None,
                "number": None if player.has_finished else player.place + 1,
                "length": player.length,
                "finished": player.has_finished,
                "red": player.red,
                "given": player.given,
                "may_give": game.may_give(who),
                "result": player.result,
            }
            for who, player in game.players.items()
        ],
        "neutral": [
            {
                "card": card,
                "name": card_name(game, card),
                "letter": game.stands[card] or None,
                "left": left,
            }
            for card, left in game.piles.items()
        ],
        "bonus": list(game.bonus),
        "free": list(game.free),
        "tokens": {
            "red": sum(player.red for player in game.players.values()),
            "green": game.green,
            "locked": game.locked,
        },
        "seen": game.seen,
        "last_clue": {
            "giver": last.giver,
            "word": last.word,
            "tokens": ["B" if card[0] == "B" else card for card in last.tokens],  # they are gone
        }
        if last
        else None,
    }


def cards_json(corpus: Corpus, game: Game, odds: Sequence[CardOdds]) -> list[shapes.MyCardJson]:
    """Those of my word; and the one that I hold for a bonus guess, once it is finished."""
    me, shown = game.players[ME], flags.volunteered("any", "all", game.settings.family)
    cards: list[shapes.MyCardJson] = []
    for place in range(me.length + me.has_finished):
        card, (shares, fits) = game.mine[place], odds[place]
        behind = {c: [found.get(c, []) for found in fits] for c in list(shares)[:_LETTERS_SHOWN]}
        best = next(iter(shares))
        is_usual = any(reader.is_usual(corpus, ids[0]) for ids in behind[best] if ids)
        letters: list[shapes.OddsJson] = []
        for letter, lists in behind.items():
            decent = [[i for i in ids if corpus.flags[i] & shown == shown] for ids in lists]
            room = max(1, _WORDS_SHOWN // max(1, len(lists)))
            words = [corpus.word(index) for ids in decent for index in ids[:room]]
            if shares[letter] >= _WORTH_SHOWING:
                letters.append(
                    {"letter": letter, "probability": round(shares[letter], 4), "words": words}
                )
        is_current = place == me.place and not game.has_ended
        may_wait = is_current and place < me.length and fits and not card.letter
        cards.append(
            {
                "number": place + 1 if place < me.length else None,
                "current": is_current,
                "clues": list(card.clues),
                "letter": card.letter or None,
                "odds": letters,
                "safe": bool(card.letter) or (shares[best] >= SAFE and is_usual),
                "verdict": verdict(best, shares[best], is_usual) if may_wait else None,
            }
        )
    return cards


def seated(clue: Clue) -> Clue:
    """A search counts the players whom I see; a game counts me first."""

    def seat(card: str) -> str:
        return f"P{int(card[1:]) + 1}" if card[0] == "P" else card

    chances = {seat(card): chance for card, chance in clue.chances.items()}
    return replace(clue, tokens=tuple(map(seat, clue.tokens)), chances=chances)


def line_of(clue: Clue) -> str:
    """The line that says that I give this clue."""
    return write_step(rules.Clue(ME, clue.word, seated(clue).tokens))


def advice_json(advice: Advice) -> shapes.AdvisedJson:
    return {
        "clues": [
            {**seated(clue).as_json(), "announcement": clue.announcement(), "line": line_of(clue)}
            for clue in advice.offered
        ],
        "notes": advice.notes(),
    }
