"""Clues, and what the giver may say of them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from solver.i18n import _, decimal, ngettext, percent
from solver.letterjam.rules.deck import DeckName
from solver.letterjam.rules.stands import LaidClue, Stands
from solver.letterjam.search.clue import READABLE, ClueSearch
from solver.letterjam.shapes import AdviceJson, CardJson, ClueJson, Rank, Result
from solver.letterjam.text.cards import card_label, doubts
from solver.lexicon.index.corpus import Corpus
from solver.names import called


class Clue(LaidClue):
    """A word, and the card under each of its letters: P, N or B with its place, or `*`."""

    __slots__ = ()

    def as_json(self) -> ClueJson:
        return {
            "word": self.word,
            "players": self.players,
            "neutral": self.neutral,
            "bonus": self.bonus,
            "joker": self.joker,
            "rarity": self.rarity,
            "tokens": list(self.tokens),
            "chances": dict(self.chances),
            "standing": self.standing,
            "helped": self.helped,
            "expected": self.expected,
            "views": self.views,
        }

    def announcement(self) -> str:
        """All that the giver may say before he is chosen, in the current language."""
        counts = (
            (self.players, ngettext("{count} player", "{count} players", self.players)),
            (
                self.neutral,
                ngettext("{count} neutral stand", "{count} neutral stands", self.neutral),
            ),
            (self.bonus, ngettext("{count} bonus letter", "{count} bonus letters", self.bonus)),
        )
        cards = ", ".join(said.format(count=count) for count, said in counts if count)
        if self.joker:
            sentence = _("I have a word of {length} letters, with {cards} and the joker.")
        else:
            sentence = _("I have a word of {length} letters, with {cards} and no joker.")
        return sentence.format(length=len(self.word), cards=cards)


@dataclass(frozen=True)
class Advice(Result[AdviceJson]):
    """The best clues, best first, and what the ranking left aside."""

    clues: tuple[Clue, ...]
    total: int  # lawful words, of which `clues` are the best
    safer: Clue | None  # for fewer players, or not the needy, yet clearly more letters
    rarer: Clue | None  # outside the vocabulary, for more players
    rank: Rank
    deck: DeckName
    warnings: tuple[str, ...]
    _stands: Stands = field(repr=False)
    # Needy players who would hardly read the first clue, each with the clue that he reads best.
    _let_down: dict[str, Clue | None] = field(repr=False, hash=False)

    @property
    def cards(self) -> dict[str, CardJson]:
        """What each token stands for."""
        stands = self._stands
        names = stands.names + (None,) * len(stands.neutral + stands.bonus)
        return {
            token: {"letter": letter, "name": name}
            for token, letter, name in zip(stands.tokens, stands.cards, names, strict=True)
        }

    def card_name(self, token: str) -> str:
        """A token's card in the current language: a player's name, "Neutral 1", "The joker"."""
        place = int(token[1:] or 0)
        return (
            called(self._stands.names[place - 1], place) if token[0] == "P" else card_label(token)
        )

    def varied(self, corpus: Corpus) -> Iterator[tuple[int, Clue]]:
        """The clues with their numbers, less those that are another form of an earlier one."""
        met: set[str] = set()
        for number, clue in enumerate(self.clues, 1):
            lemmas = {lemma.spelling for lemma in corpus.grammar.lemmas(clue.word)}
            if not lemmas & met:
                met |= lemmas
                yield number, clue

    @property
    def offered(self) -> list[Clue]:
        """The clues, then those that the notes speak of."""
        by_word: dict[str, Clue] = {}
        for clue in filter(None, [*self.clues, self.safer, *self._let_down.values(), self.rarer]):
            by_word.setdefault(clue.word, clue)
        return list(by_word.values())

    def _why_let_down(self, player: str, best: LaidClue | None) -> str:
        chance = best.chances.get(player, 0) if best else 0
        if not best or not chance:
            return _("No clue helps {name}.").format(name=self.card_name(player))
        sentence = (
            _("No readable clue helps {name}: the best, {word}, gives {chance}.")
            if chance < READABLE
            else _("The first clue hardly helps {name}, who would read {word} better ({chance}).")
        )
        return sentence.format(name=self.card_name(player), word=best.word, chance=percent(chance))

    def notes(self) -> list[str]:
        """What to tell the giver of needy players, `safer` and `rarer`, in the current language."""
        said = [self._why_let_down(player, best) for player, best in self._let_down.items()]
        if self.safer:
            sentence = (
                _(
                    "Safer: {word} helps fewer players ({count}), but more letters should be read: "
                    "{more} against {fewer}."
                )
                if self.safer.helped < self.clues[0].helped
                else _("Safer: with {word}, more letters should be read: {more} against {fewer}.")
            )
            more, fewer = decimal(self.safer.expected), decimal(self.clues[0].expected)
            said.append(
                sentence.format(
                    word=self.safer.word, count=self.safer.helped, more=more, fewer=fewer
                )
            )
        if self.rarer:
            sentence = _("A rarer word would help more players ({count}), if they know it: {word}.")
            said.append(sentence.format(word=self.rarer.word, count=self.rarer.helped))
        return said


def advise(search: ClueSearch[Clue], rank: Rank, limit: int) -> Advice:
    total, best, safer, rarer = search.ranked(rank, limit)
    let_down = search.for_the_let_down(best[0]) if best else {}
    deck, stands = search.deck, search.stands
    warnings = doubts(deck, stands.cards)
    return Advice(tuple(best), total, safer, rarer, rank, deck.name, warnings, stands, let_down)
