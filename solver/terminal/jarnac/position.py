"""The commands on one position: `jarnac moves` and `jarnac steal`."""

from collections.abc import Iterator, Sequence

import click

from solver.errors import InputError
from solver.i18n import N_, _
from solver.jarnac import api
from solver.jarnac.notation import options
from solver.jarnac.notation.position import BEFORE_RESERVE, read_board, read_position, read_reserve
from solver.jarnac.report.steal import Steal, warnings_of
from solver.jarnac.search.plays import Play
from solver.jarnac.search.steal import doubts, needs_rare_word
from solver.lexicon.api import corpus_of
from solver.shapes import Json
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jarnac.rows import ANAGRAMS_SHOWN, legends, play_rows

_OTHER_PLAYS_SHOWN = 5  # under the best coup, unless --limit says otherwise


def _by_anagrams(plays: Sequence[Play]) -> dict[tuple[int | None, str], list[Play]]:
    """The plays that add the same letters to the same line, under that line and those letters."""
    groups: dict[tuple[int | None, str], list[Play]] = {}
    for play in plays:
        groups.setdefault((play.line, play.added), []).append(play)
    return groups


def _visible(groups: Sequence[Sequence[Play]]) -> list[Play]:
    return [play for group in groups for play in group[:ANAGRAMS_SHOWN]]


@command(
    "moves",
    help=N_(
        "List every play that a board and its reserve allow.\n\n"
        "Each LINE is a word on the board, from top to bottom."
    ),
    example="lettrier jarnac moves --reserve SN CARIES SORBETS",
    options=options.MOVES,
    limit=True,
)
def moves(call: Call) -> int:
    from solver.jarnac.report.play_list import PlayList  # `steal` starts without it

    board, reserve = read_board(call.asked["board"]), read_reserve(call.asked["reserve"])
    plays = api.plays(call.lexicon, **call.asked)
    show.warn(*warnings_of(doubts(corpus_of(call.lexicon), board, reserve)))
    if call.json:
        call.print_json(PlayList(tuple(plays)).as_json(call.limit))
    elif plays:
        if call.limit == 0:  # everything is asked for, so no anagram is folded away
            groups = [[play] for play in plays]
        else:
            groups = list(_by_anagrams(plays).values())
        shown = call.limited(groups)
        rows = play_rows(shown, gains=True)
        call.print([*rows, *legends(_visible(shown))], more=len(groups) - len(shown))
    else:
        call.print([_("No play.")])
    return 0 if plays else 1


def _coup_lines(found: Steal, call: Call) -> Iterator[str]:
    groups = _by_anagrams(found.plays)

    def anagrams_of(play: Play) -> list[Play]:
        """The play itself comes first."""
        group = groups.get((play.line, play.added), [])
        return [play] + [other for other in group if other != play]

    shown: list[list[Play]] = []
    for sentence, coup in found.choices():
        yield from show.wrapped(sentence, indent="  ", style=None if shown else "strong")
        with_anagrams = [anagrams_of(play) for play in coup.plays] if coup else []
        yield from play_rows(with_anagrams)
        shown += with_anagrams
    used = {(group[0].line, group[0].added) for group in shown}
    others = [group for key, group in groups.items() if key not in used]
    listed = call.limited(others, screenful=_OTHER_PLAYS_SHOWN)
    if listed:
        yield _("Other plays:")
        yield from play_rows(listed)
        if len(others) > len(listed):
            yield call.more(len(others) - len(listed))
    yield from legends(_visible([*shown, *listed]))


def _print_hint(found: Steal, level: str, call: Call, read: Json) -> None:
    from solver.jarnac.report.hints import hint_of, hint_sentence  # only --hint pays for it

    if call.json:
        call.print_json(read | hint_of(found.coup, level).as_json())
        return
    sentences = [hint_sentence(found.coup, level)]
    if found.coup and needs_rare_word(found.coup) and not found.coup_without_rare:
        sentences.append(_("It needs a rare word."))
    call.print(show.paragraphs(sentences))


@command(
    "steal",
    help=N_(
        "Find the best coup de Jarnac after a pass.\n\n"
        "Each LINE is a word on the board of the side that passed, from top to bottom. Give its "
        "reserve with --reserve, or after a +."
    ),
    example="lettrier jarnac steal --reserve SN CARIES SORBETS\n"
    "lettrier jarnac steal chanteur boite fume + akou\n"
    "lettrier jarnac steal --reserve SN CARIES SORBETS --hint where\n"
    "lettrier jarnac steal --photo table.jpg",
    options=options.STEAL,
    limit=True,
)
@click.option(
    "--photo",
    type=click.Path(readable=False),
    metavar="PHOTO",
    help=N_(
        "Read the board and the reserve from a photograph. --reserve replaces the reserve that is "
        "read."
    ),
)
def steal(call: Call, photo: str | None) -> int:
    hint, reserve = call.asked.pop("hint"), call.asked.pop("reserve")
    if reserve is None and BEFORE_RESERVE in "".join(call.asked["board"]):
        call.asked["board"], reserve = read_position(call.asked["board"])
    read: Json = {}
    if photo is not None:
        from solver.terminal.jarnac.photo import read_for_steal  # only --photo pays for it

        position = read_for_steal(call, photo)
        call.asked["board"] = position.board
        reserve = position.reserve if reserve is None else reserve
        read["photo"] = position.as_json()
    if reserve is None and call.asked["own_letters"] is None:
        raise InputError(_("the reserve is missing: give its letters with --reserve, or after a +"))
    found = api.steal(call.lexicon, reserve=reserve or "", **call.asked)
    show.warn(*found.warnings)
    if hint:
        _print_hint(found, hint, call, read)
    elif call.json:
        call.print_json(read | found.as_json(call.limit))
    else:
        call.print(_coup_lines(found, call) if found.coup else found.sentences())
    return 0 if found.coup else 1
