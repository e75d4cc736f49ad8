"""The end of a game: `letterjam word` and `letterjam score`."""

from collections.abc import Iterator, Sequence

import click

from solver.errors import InputError
from solver.i18n import N_, _, decimal, percent
from solver.letterjam import api
from solver.letterjam.notation import options
from solver.letterjam.report.score import Score, green_share
from solver.letterjam.rules.box import JOKER
from solver.letterjam.search.final_word import FinalWord, FinalWords, TeamWords
from solver.names import called
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.letterjam.common import answer, with_deck

_FEWEST_IN_A_HAND = 3  # for an argument with no name to be taken for a whole hand


def _card_count(typed: str) -> int:
    """E/O is one card: a slash and the letter after it do not count."""
    return len("".join(typed.split())) - 2 * typed.count("/")


def _hands(arguments: Sequence[str]) -> list[str]:
    """The arguments, hand by hand. A name starts a new one, and so does a whole hand."""
    if all(_card_count(typed) >= _FEWEST_IN_A_HAND for typed in arguments):
        return list(arguments)
    hands: list[str] = []
    for typed in arguments:
        if "=" in typed or not hands:
            hands.append(typed)
        else:
            hands[-1] += f" {typed}"
    return hands


def _card_to_lay(card: str, letter: str) -> str:
    """A face-down card by its place, a bonus letter as +G, or the joker."""
    if card == JOKER:
        return JOKER
    return card[1:] if card.startswith("C") else f"+{letter}"


def _cells(word: FinalWord) -> list[str]:
    cards = " ".join(f"{card:>2}" for card in map(_card_to_lay, word.cards, word.word))
    marked = show.marked(word.word, word.rarity, word.standing)
    return [marked, str(word.points), percent(word.chance), cards]


def _titles(*first: str) -> list[str]:
    titles = (*first, _("Final word"), _("Points"), _("Chance"), _("Lay the cards"))
    return [show.paint(title, "dim") for title in titles]


def _legends(words: Sequence[FinalWord]) -> list[str]:
    legend = show.aside(_("1 is the first face-down card, +G a bonus letter, * the joker."))
    return [*legend, *show.legend(_cells(word)[0] for word in words)] if words else []


def word_lines(found: FinalWords) -> list[str]:
    words = found.by_average
    if not words:
        return [_("No word with these cards.")]
    return [*show.table([_titles(), *map(_cells, words)], "<>><"), *_legends(words)]


def _together(team: TeamWords) -> Iterator[str]:
    rows = [_titles("")]
    for place, share in enumerate(team.players, 1):
        cells = _cells(share.word) if share.word else [_("no word"), str(share.points), "", ""]
        rows.append([called(share.name, place), *cells])
    yield from show.table(rows, "<<>><")
    total = _("Points for the team, before green tokens: {points}").format(points=team.points)
    if team.expected < team.points:
        total += " " + _("({expected} on average)").format(expected=decimal(team.expected))
    yield show.paint(total, "strong")
    yield from _legends([share.word for share in team.players if share.word])


def score_lines(found: Score) -> list[str]:
    rows = []
    for place, player in enumerate(found.players, 1):
        if player.word:
            word = show.marked(player.word, player.rarity, player.standing)
        else:
            word = _("wrong word")
        rows.append([called(player.name, place), word, str(player.points)])
    rows.append([show.paint(cell, "strong") for cell in (_("The team"), "", str(found.points))])
    green = show.paragraphs(green_share(found), style="dim")
    return [*show.table(rows, "<<>"), *green, *show.legend(row[1] for row in rows)]


@command(
    "word",
    help=N_(
        "Find your final word, and how to lay its cards.\n\n"
        "Give each face-down CARD in order, as a letter, a choice such as E/O, or ? if you have "
        "no idea. If you give several players' hands, the bonus letters and the joker are shared "
        "out among them."
    ),
    example="lettrier letterjam word A I M E/O R --bonus G\n"
    'lettrier letterjam word Léa=AIMER "Paul=TABL?" --bonus G,S --joker',
    options=options.WORD,
    limit=True,
)
@click.argument("cards", nargs=-1, metavar="CARD...")
def word(call: Call, cards: tuple[str, ...]) -> int:
    hands = _hands(cards)
    if not hands:
        raise InputError(_("no card: give your letters, as in A I M E/O R"))
    if len(hands) > 1:
        team = api.team_words(call.lexicon, hands, **with_deck(call))
        answer(call, team, _together(team))
        return 0 if any(share.word for share in team.players) else 1
    hand = hands[0].rpartition("=")[2]
    found = api.final_words(call.lexicon, hand, **with_deck(call), limit=call.most())
    answer(call, found, word_lines(found), more=found.total - len(found.words))
    return 0 if found.words else 1


@command(
    "score",
    help=N_(
        "Count the team's points.\n\n"
        "Each RESULT is a player's word if it is right, or else the number of letters that he "
        "found. Write Léa=MIRAGE to name the player, and MIRAGE/6 if the secret word had 6 "
        "letters."
    ),
    example="lettrier letterjam score Léa=MIRAGE Paul=TABLE Zoé=3 --green 2",
    options=options.SCORE,
)
def score(call: Call) -> int:
    found = api.score(call.lexicon, **call.asked)
    answer(call, found, [*score_lines(found), found.verdict()])
    return 0
