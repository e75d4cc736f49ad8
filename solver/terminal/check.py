"""`lettrier check`: whether words are valid, and why."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

import click

from solver.errors import InputError, printable
from solver.i18n import N_, _
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of
from solver.lexicon.index.sources import SHIPPED
from solver.lexicon.options import CHECK
from solver.lexicon.verdicts import definitions
from solver.lexicon.verdicts import ruling as referee
from solver.lexicon.verdicts.definitions import Definition
from solver.lexicon.verdicts.ruling import Anagram, Extension, Ruling
from solver.lexicon.verdicts.verdict import Verdict, read_entry
from solver.shapes import json_of
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.piped_words import PipedWords

_SENSES = 3
_LONGEST_SENSE = 200
_INDENT = "    "
_STANDINGS = {"sure": N_("sure"), "probable": N_("probable"), "attested": N_("only attested")}


def _footnote(verdict: Verdict) -> str:
    """Its authority, and how to allow a word that a table may want."""
    said = [verdict.authority()]
    if verdict.standing == "attested" or (verdict.lesson and not verdict.lesson.is_certain):
        said.append(_("To allow it: lettrier dict allow {word}").format(word=verdict.word))
    return " ".join(filter(None, said))


def _signature(verdict: Verdict, is_alone: bool) -> str:
    """Who has judged. A reader of the screen need not be told that it is Lettrier's own list."""
    if verdict.house_word:
        return f" [{_('house words')}]"
    if is_alone and verdict.lexicon == SHIPPED and sys.stdout.isatty():
        return ""
    return f" [{printable(verdict.lexicon)}]"


def _verdict_lines(verdict: Verdict, brief: bool, is_alone: bool) -> list[str]:
    """A verdict and its authority; if `brief`, a single line, with its standing in a word."""
    width = max(len(_("valid")), len(_("refused")))
    label = (_("valid") if verdict.valid else _("refused")).ljust(width)
    why = [verdict.explain()]
    if verdict.valid and verdict.rarity == "rare":
        why.append(_("rare"))
    if verdict.offensive and verdict.standing:
        why.append(_("offensive"))
    if brief and verdict.standing:
        why.append(_(_STANDINGS[verdict.standing]))
    word = verdict.compound or verdict.word
    sentence = _("{word}: {why}").format(word=word, why=_("; ").join(why))
    first = show.paint(label, "good" if verdict.valid else "bad") + " "
    lines = show.wrapped(sentence + _signature(verdict, is_alone), first)
    if not brief and (footnote := _footnote(verdict)):
        lines += show.wrapped(footnote, " " * (len(label) + 1))
    return lines


def _definition_lines(call: Call, definition: Definition) -> Iterator[str]:
    if not definition.senses and not definition.withheld:
        yield _INDENT + show.paint(definition.url, "dim")
        return
    shown = call.limited(definition.senses, _SENSES)
    yield _INDENT + show.paint(printable(definition.lemma), "strong")
    for rank, sense in enumerate(shown, 1):
        if call.limit is None and len(sense) > _LONGEST_SENSE:
            sense = sense[:_LONGEST_SENSE].rpartition(" ")[0] + "…"
        yield from show.wrapped(printable(sense), f"{_INDENT}{rank:2}. ")
    if len(shown) < len(definition.senses):
        yield f"{_INDENT}    {call.more(len(definition.senses) - len(shown))}"
    if count := definition.withheld:
        if count == 1:
            withheld = _("Family mode hides one sense.")
        else:
            withheld = _("Family mode hides {count} senses.").format(count=count)
        yield f"{_INDENT}    {show.paint(withheld, 'dim')}"


def _marked(found: Anagram | Extension) -> str:
    added = found.added if isinstance(found, Extension) else ""
    word = show.highlighted(found.word, added)
    return show.marked(word, found.rarity, found.standing, found.offensive)


def _listing(title: str, words: Sequence[Anagram | Extension]) -> list[str]:
    return show.flowed([_marked(word) for word in words] or ["–"], f"{_INDENT}{title} ")


def _ruling_lines(call: Call, ruling: Ruling) -> Iterator[str]:
    """What follows the verdicts."""
    for definition in ruling.definitions or ():
        yield from _definition_lines(call, definition)
    if ruling.forms is not None:
        yield from show.flowed(ruling.forms or ["–"], f"{_INDENT}{_('Other forms:')} ")
    if ruling.anagrams is not None:
        yield from _listing(_("Anagrams:"), ruling.anagrams)
    if ruling.extensions is not None:
        hooks = [extension for extension in ruling.extensions if extension.hook]
        yield from _listing(_("One letter before or after:"), hooks)
        for added, group in groupby(ruling.extensions, key=lambda extension: extension.added):
            yield from _listing(f"+ {added}", list(group))


class _Extras(NamedTuple):
    """What is asked for, beside the verdict."""

    definitions: bool
    forms: bool
    anagrams: bool
    extensions: bool


class _Judge:
    """Judges one entry after another, and keeps only what the last lines and the status need."""

    def __init__(self, call: Call, extras: _Extras) -> None:
        self._call = call
        self._extras = extras
        self._family = call.asked["family"]
        others = [Lexicon(name, call.settings["engine"]) for name in call.other_lexicons]
        self._lexicons = call.lexicon, *others
        self.validities: set[bool] = set()
        self._marks: set[str] = set()
        self._has_senses = False

    def _verdicts(self, entry: str) -> list[Verdict]:
        verdicts = [lexicon.check(entry, **self._call.asked) for lexicon in self._lexicons]
        self.validities.add(all(verdicts))
        return verdicts

    def _ruling(self, verdicts: list[Verdict]) -> Ruling:
        first, *others = verdicts
        ruling = Ruling(first, other_lexicons=others or None)
        corpus = corpus_of(self._call.lexicon)
        wanted = flags.wanted(first.rules, "all", self._family)
        if self._extras.definitions:
            ruling = ruling._replace(definitions=referee.define(corpus, first, self._family))
        if self._extras.forms:
            ruling = ruling._replace(forms=referee.forms(corpus, first, wanted))
        if self._extras.anagrams:
            ruling = ruling._replace(anagrams=referee.anagrams(corpus, first.word, wanted))
        if self._extras.extensions:
            ruling = ruling._replace(extensions=referee.extensions(corpus, first.word, wanted))
        return ruling

    def as_json(self, entry: str) -> object:
        return json_of(self._ruling(self._verdicts(entry)))

    def tell(self, entries: Iterable[str], brief: bool) -> None:
        says_more = any(self._extras)
        is_plain = len(self._lexicons) == 1 and self._call.asked["after"] is None
        if brief and is_plain and not says_more and not sys.stdout.isatty():
            self._tell_in_bulk(entries)
            return
        for entry in entries:
            verdicts = self._verdicts(entry)
            for verdict in verdicts:
                show.lines(_verdict_lines(verdict, brief, is_alone=len(verdicts) == 1))
            if says_more:
                sys.stdout.flush()  # the first time, definitions take seconds to prepare
                self._tell_more(self._ruling(verdicts))

    def _tell_more(self, ruling: Ruling) -> None:
        show.lines(_ruling_lines(self._call, ruling))
        for studied in (ruling.anagrams, ruling.extensions):
            for word in studied or ():
                self._marks.add(show.marked("", word.rarity, word.standing, word.offensive))
        self._has_senses |= ruling.has_senses

    def _tell_in_bulk(self, entries: Iterable[str]) -> None:
        from solver.terminal.line_patterns import LinePatterns

        patterns = LinePatterns(
            corpus_of(self._call.lexicon),
            lambda entry: self._verdicts(entry)[0],
            lambda verdict: _verdict_lines(verdict, brief=True, is_alone=True)[0] + "\n",
        )
        sys.stdout.writelines(map(patterns.line, entries))

    def last_lines(self) -> list[str]:
        credit = [show.paint(_(definitions.CREDIT), "dim")] if self._has_senses else []
        return show.legend(self._marks) + credit


def _entries(argument: str) -> list[str]:
    return [read_entry(word) for word in argument.replace(",", " ").split() or [argument]]


@command(
    "check",
    help=N_(
        "Say whether words are valid, and why.\n\n"
        "To read the words from standard input, give - in their place."
    ),
    example="lettrier check brossent zut\nlettrier check casiers --after caries --extensions",
    options=CHECK,
    lexicons=True,
    limit=True,
)
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option(
    "--forms", is_flag=True, help=N_("List its other forms, such as its plural or its conjugation.")
)
@click.option("--anagrams", is_flag=True, help=N_("List its anagrams."))
@click.option(
    "--extensions", "--rallonges", is_flag=True, help=N_("List the words with one more letter.")
)
@click.option(
    "--definitions/--no-definitions",
    "defined",
    default=None,
    help=N_(
        "Show what the word means. This is the default, unless words come from standard input."
    ),
)
def check(
    call: Call,
    words: tuple[str, ...],
    forms: bool,
    anagrams: bool,
    extensions: bool,
    defined: bool | None,
) -> int:
    piped = PipedWords()
    entries = chain.from_iterable([piped if word == "-" else _entries(word) for word in words])
    if call.asked["different_root"] and call.asked["after"] is None:
        raise InputError(_("--different-root needs --after, the line that is extended"))
    if defined is None:
        defined = "-" not in words
    judge = _Judge(call, _Extras(defined, forms, anagrams, extensions))
    if call.json:
        call.print_json_list("words", map(judge.as_json, entries))
    else:
        judge.tell(entries, brief="-" in words)
    if not judge.validities and not piped.unread:
        raise InputError(_("there is no word to check"))
    if judge.validities and not call.json:
        call.print(judge.last_lines())
    if piped.unread:
        return 2
    return 0 if all(judge.validities) else 1
