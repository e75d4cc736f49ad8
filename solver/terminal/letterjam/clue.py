"""`letterjam clue`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

import click

from solver.errors import InputError
from solver.i18n import N_, _, decimal, percent
from solver.letterjam import api
from solver.letterjam.notation import options
from solver.letterjam.report.clue import Advice, Clue, needs_its_cards
from solver.letterjam.rules.box import JOKER
from solver.letterjam.search.clue import one_form_each
from solver.lexicon.api import corpus_of
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.letterjam.common import answer, with_deck

_SCREENFUL = 8
_FORMS = 2  # clues that are weighed for each one on the screen, which shows one form of a word


def _card_rows(advice: Advice, clue: Clue) -> list[str]:
    """For each card: its tokens, and what its player will see."""
    titles = [_("Card"), "", _("Tokens"), _("Sees"), _("Reads it right")]
    rows = [[show.paint(title, "dim") for title in titles]]
    views = clue.views
    for card in dict.fromkeys(clue.tokens):
        places = [place for place, token in enumerate(clue.tokens) if token == card]
        rows.append(
            [
                advice.card_name(card),
                clue.word[places[0]],
                " ".join(str(place + 1) for place in places),
                views.get(card, ""),
                percent(clue.chances[card]) if card in views else "",
            ]
        )
    return show.table(rows, "<<<<>")


def _counted(clue: Clue) -> int:
    """The players that its ranking counts."""
    return len(clue.readers) if clue.rank == "readable" else clue.helped


def _in_full(advice: Advice, clue: Clue) -> Iterator[str]:
    if clue.rank == "readable":
        template = _("Likely readers: {count}. Letters expected: {expected}.")
    else:
        template = _("Players helped: {count}. Letters expected: {expected}.")
    summary = template.format(count=_counted(clue), expected=decimal(clue.expected))
    word = show.paint(show.marked(clue.word, clue.rarity, clue.standing), "good")
    yield from show.wrapped(summary, f"{word}  ")
    yield from show.wrapped(_("Say only: “{sentence}”").format(sentence=clue.announcement()))
    yield ""
    yield from _card_rows(advice, clue)
    yield from show.paragraphs(advice.remarks(clue))


def _without_clue(advice: Advice) -> list[str]:
    return show.paragraphs([_("No clue with these letters."), *advice.notes()])


def _in_brief(clues: Sequence[tuple[int | str, Clue]]) -> Iterator[str]:
    """Line by line, since there may be hundreds of thousands."""
    words = [show.marked(clue.word, clue.rarity, clue.standing) for _place, clue in clues]
    last_place, last = clues[-1]
    counted = _("Readers") if last.rank == "readable" else _("Helps")
    titles = _("Clue"), counted, _("Expected"), _("Card under each token")
    place_width = len(str(last_place))
    word_width = max(map(len, [titles[0], *words]))

    def row(place: int | str, word: str, helps: int | str, expected: str, cards: str) -> str:
        return (
            f"  {place:>{place_width}}  {word:<{word_width}}"
            f"  {helps:>{len(titles[1])}}  {expected:>{len(titles[2])}}  {cards}"
        )

    yield show.paint(row("", *titles), "dim")
    for (place, clue), word in zip(clues, words, strict=True):
        cards = " ".join(clue.tokens).replace(JOKER, f"{JOKER} ").rstrip()
        yield row(place, word, _counted(clue), decimal(clue.expected), cards)


def followed_lines(advice: Advice, seated: Callable[[Clue], Clue]) -> list[str]:
    """The advice in a followed game, where cards are called as `seated` has them."""
    if not advice.clues:
        return _without_clue(advice)
    first, *others = advice.offered
    lines = [*_in_full(advice, first), ""]
    if others:
        lines += _in_brief([("", seated(clue)) for clue in others])
    lines += show.paragraphs(advice.notes())
    cards = seated(first).tokens if needs_its_cards(advice, first) else ()
    to_type = " ".join([first.word, *cards])
    hint = show.aside(_("If you are chosen, type “me {word}”.").format(word=to_type))
    return [*lines, *show.legend(lines), *hint]


def _lines(call: Call, advice: Advice, pick: int) -> Iterator[str]:
    if not advice.clues:
        yield from _without_clue(advice)
        return
    limit = call.most(_SCREENFUL)
    listed = (
        one_form_each(corpus_of(call.lexicon), advice.clues)
        if limit
        else enumerate(advice.clues, 1)
    )
    others = [(place, clue) for place, clue in islice(listed, limit or None) if place != pick]
    yield from _in_full(advice, advice.clues[pick - 1])
    if notes := advice.notes():
        yield ""
        yield from show.paragraphs(notes)
        if advice.safer:
            yield from show.aside(
                _("--rank deduced, without --needs, lists the safer clues first.")
                if "needs" in call.typed
                else _("--rank deduced lists the safer clues first.")
            )
        if advice.wider:
            yield from show.aside(_("--rank players lists the clues with most cards first."))
        if advice.rarer:
            yield from show.aside(_("--vocabulary all lets rarer words in."))
    if others:
        yield ""
        yield from _in_brief(others)
        yield from show.aside(
            _("P player, N neutral, B bonus, * joker. --pick N shows clue N in full.")
        )
    shown = [advice.clues[pick - 1], *(clue for _place, clue in others)]
    yield from show.legend(show.marked("", clue.rarity, clue.standing) for clue in shown)
    if more := advice.total - len(shown):
        yield call.more(more)


@command(
    "clue",
    help=N_("Find the clue that the most players will be able to read."),
    example="lettrier letterjam clue --players A,R,T --neutral E,S\n"
    "lettrier letterjam clue --players Léa=A,Paul=R --neutral E,S,M --needs Paul",
    options=options.CLUE_COMMAND,
    limit=True,
)
@click.option(
    "--pick",
    type=click.IntRange(min=1),
    default=1,
    metavar="N",
    help=N_("Show the Nth clue in full, instead of the first."),
)
def clue(call: Call, pick: int) -> int:
    if not call.asked["players"]:
        raise InputError(_("no player: give the others' letters, as in “--players A,M,O”"))
    limit = call.most(_SCREENFUL, under_json=options.LISTED)
    if not call.json:
        limit *= _FORMS
    if limit:
        limit = max(limit, pick)
    advice = api.clues(call.lexicon, **with_deck(call), limit=limit)
    if advice.total and pick > advice.total:
        raise InputError(_("--pick: the last clue is number {count}").format(count=advice.total))
    if call.json and advice.clues:  # all of them, held at once, could take a gigabyte
        show.warn(*advice.warnings)
        rest = replace(advice, clues=()).as_json()
        call.print_json_list("clues", map(Clue.as_json, advice.clues), **rest)
    else:
        answer(call, advice, _lines(call, advice, pick))
    return 0 if advice.clues else 1
