"""Slow and plain: every word, and every card for every token."""

import gzip
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import ceil

from solver.letterjam.notation.cards import read_deck
from solver.letterjam.rules.deck import CARD
from solver.letterjam.search.reader import HANDICAPS, KNOWLEDGE, RECALL, WEIGHTS, frequency
from solver.letters import ALPHABET
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
from solver.lexicon.index.sources import SHIPPED_FOLDER


@cache
def vocabulary(lexicon, level="all"):
    """Each word's familiarity."""
    corpus = corpus_of(lexicon)
    return {w: corpus.familiarity[corpus.id_of(w)] for w in lexicon.export(vocabulary=level)}


@cache
def _lines(lexicon, length):
    return "\n".join(word for word in vocabulary(lexicon) if len(word) == length)


@cache
def names():
    """Each place or first name, with its familiarity."""
    with gzip.open(f"{SHIPPED_FOLDER}/names.txt.gz", "rt", encoding="utf-8") as file:
        rows = [line.split() for line in file if not line.startswith("#")]
    return {name: int(familiarity) for name, familiarity in rows}


@cache
def weights_of_letters(lexicon, view):
    """As the search for clues has them: with no name, and one figure for all obscenities."""
    corpus = corpus_of(lexicon)
    pattern, opened = "", set()
    for sign in view:
        name = {"?": "mine", "*": "joker"}.get(sign)
        pattern += f"(?P={name})" if name in opened else f"(?P<{name}>.)" if name else sign
        opened |= {name} - {None}
    weights = Counter()
    for match in re.finditer(f"^{pattern}$", _lines(lexicon, len(view)), re.MULTILINE):
        place = vocabulary(lexicon)[match[0]] + 256 * corpus.labels(match[0]).offensive
        weights[match["mine"]] += WEIGHTS[place]
    return weights


@cache
def _words_and_names(lexicon, length):
    return {word for word in (*vocabulary(lexicon), *names()) if len(word) == length}


def guessed_weights(lexicon, view):
    """As a guess has them: it reads names too, and looks up how common an obscenity is."""
    corpus, words = corpus_of(lexicon), vocabulary(lexicon)
    weights = Counter()
    for word in _words_and_names(lexicon, len(view)):
        mine, joker = word[view.index("?")], word[view.find("*")]
        if word == view.replace("?", mine).replace("*", joker):
            as_a_word = frequency(corpus, corpus.id_of(word)) if word in words else 0
            weights[mine] += WEIGHTS[max(as_a_word, names().get(word, 0))]
    return weights


def thought_of(lexicon, word, view):
    """By how many readers in a hundred."""
    accepts = corpus_of(lexicon).accepts
    hardness = 100 * (view.count("?") + view.count("*")) // len(view)
    hardness += HANDICAPS.first_letter * (view[0] in "?*")
    if accepts(word, flags.JARNAC) and not accepts(word, flags.COMPETITION):
        hardness += HANDICAPS.conjugated
    else:
        hardness += HANDICAPS.plural * word.endswith("S")
        hardness += HANDICAPS.feminine * bool(re.search(".EES?$", word))
    return max(1, KNOWLEDGE[vocabulary(lexicon)[word]] * RECALL[hardness] // 100)


def cards_of(players, neutral="", bonus=""):
    kinds = (("P", players), ("N", neutral), ("B", bonus))
    return {f"{kind}{n}": c for kind, letters in kinds for n, c in enumerate(letters, 1)}


def sureness(heard, letter):
    return min(99, round(100 * heard.belief[letter])) if heard else 0


def chance(lexicon, word, tokens, player, cards, deck, heard=None):
    """In hundredths. `heard` is the player's Recollection, if he has one."""
    if heard and word in heard.words:
        return 1
    view = "".join(
        "?" if t == player else "*" if t == "*" else c for c, t in zip(word, tokens, strict=True)
    )
    seen = [letter for token, letter in cards.items() if token != player]
    odds = {
        letter: read_deck(deck).odds(letter, seen.count(letter))
        for letter in weights_of_letters(lexicon, view)
    }
    odds[cards[player]] = odds[cards[player]] or CARD
    if heard:
        odds = {letter: max(1, round(10_000 * heard.belief[letter])) for letter in odds}
    weights = {c: weight * odds[c] for c, weight in weights_of_letters(lexicon, view).items()}
    share = Fraction(weights[cards[player]], sum(weights.values()))
    sure = Fraction(sureness(heard, cards[player]), 100)
    share = (share - sure) / (1 - sure)
    return max(1, int(thought_of(lexicon, word, view) * share + Fraction(1, 2)))


def layouts(word, cards, joker):
    """The joker stands for every copy of one letter that no stand shows."""
    on_stands = {letter for token, letter in cards.items() if token[0] != "B"}
    for wild in [None, *(sorted(set(word) - on_stands) if joker else ())]:
        yield from product(
            *(["*"] if c == wild else [t for t in cards if cards[t] == c] for c in word)
        )


def merit(
    lexicon, word, tokens, cards, rank="players", needs=(), knows=(), deck="default", heard=()
):
    """The ranking's criteria, in their order."""
    helped = {token for token in tokens if token[0] == "P" and token not in knows}
    if not helped:
        return None
    heard = dict(heard)
    chances = {p: chance(lexicon, word, tokens, p, cards, deck, heard.get(p)) for p in helped}
    doubts = {p: ceil((100 - sureness(heard.get(p), cards[p])) / 25) for p in helped}
    covered = {player for player in helped if rank != "readable" or chances[player] >= 40}
    return (
        len(covered & set(needs)),
        0 if rank == "deduced" else len(covered),
        sum(chances[player] * (8 if player in needs else doubts[player]) for player in helped),
        len({token for token in tokens if token[0] == "N"}),
        -len({token for token in tokens if token[0] == "B"}),
        -tokens.count("*"),
        vocabulary(lexicon)[word],
    )


def ranking(lexicon, cards, joker, level, longest=8, **options):
    """Every lawful word with its best merit, best first."""
    ranked = []
    for word in vocabulary(lexicon, level):
        is_lawful = len(word) <= longest and len(set(word) - set(cards.values())) <= 1
        if is_lawful and not corpus_of(lexicon).labels(word).offensive:
            merits = (
                merit(lexicon, word, t, cards, **options) for t in layouts(word, cards, joker)
            )
            if best := max(filter(None, merits), default=None):
                ranked.append((best, word))
    return sorted(ranked, key=lambda pair: (pair[0], len(pair[1])), reverse=True)


def most_covered(words, players, others):
    """`words` gives each word's set of letters."""
    shown, held = set(players + others), Counter(players)
    return max(
        sum(min(word.count(letter), count) for letter, count in held.items())
        for word, letters in words.items()
        if len(letters - shown) <= 1
    )


def final_layouts(word, hand, bonus, joker, seen):
    """For each set of shared cards that can spell the word with this hand, the best chance."""
    prior = {c: read_deck("default").odds(c, seen.count(c)) for c in ALPHABET}
    odds = {f"B{n}": {letter: 1} for n, letter in enumerate(bonus, 1)}
    odds |= {"*": dict.fromkeys(ALPHABET, 1)} if joker else {}
    shared = set(odds)
    for place, card in enumerate(hand, 1):
        weights = prior if card == "?" else dict.fromkeys(card.split("/"), 1)
        odds[f"C{place}"] = {c: weight / sum(weights.values()) for c, weight in weights.items()}
    found = {}

    def lay(cards, likelihood):
        if len(cards) == len(word):
            taken = frozenset(shared.intersection(cards))
            found[taken] = max(found.get(taken, 0), likelihood)
            return
        for card, letters in odds.items():
            if card not in cards and word[len(cards)] in letters:
                lay([*cards, card], likelihood * letters[word[len(cards)]])

    if len(hand) <= len(word) <= len(odds):
        lay([], 1)
    return found
