"""Verdicts as sentences."""

from solver.errors import printable
from solver.i18n import N_, _, listed, ngettext
from solver.letters import fold, without
from solver.lexicon.flags import JARNAC_LENGTHS
from solver.lexicon.verdicts.findings import Findings, Reading

_READINGS_TOLD = 3
_PARTS_OF_SPEECH = {
    "noun": N_("a noun"),
    "adjective": N_("an adjective"),
    "adverb": N_("an adverb"),
    "grammatical": N_("a grammatical word"),
    "numeral": N_("a numeral"),
    "phrase": N_("part of a set phrase"),
    "interjection": N_("an interjection"),
    "infinitive": N_("an infinitive"),
    "participle": N_("a participle"),
    "conjugated": N_("a conjugated verb"),
    "proper_noun": N_("a proper noun"),
    "abbreviation": N_("an abbreviation"),
    "prefix": N_("a prefix"),
    "compound": N_("a compound"),
}
_REFUSALS = {
    "unknown": N_("not in this lexicon"),
    "banned": N_("banned at this table"),
    "interjection": N_("a word, but an interjection, refused at Jarnac"),
    "too_short": N_("a word, but too short for Jarnac, where lines have 3 to 9 letters"),
    "too_long": N_("a word, but too long for Jarnac, where lines have 3 to 9 letters"),
}
_LESSONS = {
    "plural": N_("the plural of {of} is {right}"),
    "Ip": N_("in the present, {of} gives {right}"),
    "Iq": N_("in the imperfect, {of} gives {right}"),
    "If": N_("in the future, {of} gives {right}"),
    "K": N_("in the conditional, {of} gives {right}"),
    "Sp": N_("in the subjunctive, {of} gives {right}"),
    "Is": N_("in the simple past, {of} gives {right}"),
    "P": N_("the present participle of {of} is {right}"),
    "Q": N_("the past participle of {of} is {right}"),
}


def _described(reading: Reading) -> str:
    kind = _(_PARTS_OF_SPEECH[reading.form or reading.part_of_speech])
    if reading.spelling == reading.lemma:
        return f"{reading.spelling}, {kind}"
    return _("{spelling}, {kind}, from {lemma}").format(
        spelling=reading.spelling, kind=kind, lemma=reading.lemma
    )


def _as_listed(verdict: Findings) -> str:
    """What the lexicon says of a word that it lists, with what a stricter rule set would."""
    if verdict.house_word:
        return _("allowed at this table")
    if not verdict.grammar_checked:
        why = _("listed, but its grammar is unknown: only its length was checked")
    elif len(verdict.word) in JARNAC_LENGTHS and "jarnac" in verdict.refused_by:
        return _(_REFUSALS["interjection"])
    elif len(verdict.word) in JARNAC_LENGTHS and "competition" in verdict.refused_by:
        lemmas = dict.fromkeys(reading.lemma for reading in verdict.readings if reading.form)
        return _("from {lemmas}; conjugated, so refused in competition").format(
            lemmas=listed(list(lemmas))
        )
    else:
        first_by_lemma: dict[str, Reading] = {}
        for reading in verdict.readings:
            first_by_lemma.setdefault(reading.lemma, reading)
        plainest = list(first_by_lemma.values())
        why = _("; ").join(_described(reading) for reading in plainest[:_READINGS_TOLD])
    if len(verdict.word) < JARNAC_LENGTHS.start:
        return _("{said}; too short for Jarnac").format(said=why)
    if len(verdict.word) not in JARNAC_LENGTHS:
        return _("{said}; too long for Jarnac").format(said=why)
    return why


def _as_extension(verdict: Findings, line: str) -> str:
    if verdict.reason == "same_root":
        return _("same root as {line}, so refused").format(line=line)
    if missing := without(line, verdict.word):
        return _("not an extension of {line}: it lacks {letters}").format(
            line=line, letters=listed(missing)
        )
    if verdict.reason:
        return _("not an extension of {line}: it adds no letter").format(line=line)
    why = _("extends {line} with {letters}; {said}").format(
        line=line, letters=listed(sorted(without(verdict.word, line))), said=_as_listed(verdict)
    )
    if verdict.same_family:
        return _("{said}; perhaps of the same family, which the table may refuse").format(said=why)
    return why


def explanation(verdict: Findings) -> str:
    reason = verdict.reason
    if verdict.after and reason in (None, "not_an_extension", "same_root"):
        return _as_extension(verdict, verdict.after)
    if reason is None or reason == "conjugated":
        return _as_listed(verdict)
    if len(verdict.word) == 1:
        return _("too short: a word has at least 2 letters")
    why = _(_REFUSALS.get(reason) or _PARTS_OF_SPEECH[reason])
    if lesson := verdict.lesson:
        return _("; ").join((why, _(_LESSONS[lesson.form]).format(**lesson._asdict())))
    if verdict.headword and reason != "unknown":
        return _("{said}, also used as a common word").format(said=why)
    if reason == "unknown" and verdict.suggestions:
        return _("{said}; nearest: {words}").format(said=why, words=", ".join(verdict.suggestions))
    if verdict.suggestions:
        template = _("{said}; the joined spelling {word} can be played")
        return template.format(said=why, word=verdict.word)
    if reason == "compound" and verdict.readings:
        return f"{why} ({verdict.readings[0].spelling})"
    return why


def stated(verdict: Findings) -> str:
    """A whole sentence, as it is given during a game."""
    if verdict.reason:
        template = _("{word} is refused: {reason}")
    else:
        template = _("{word} is valid: {reason}")
    sentence = template.format(word=verdict.compound or verdict.word, reason=explanation(verdict))
    return sentence if sentence.endswith(("?", ".")) else f"{sentence}."


def _attested(verdict: Findings, names: str) -> str:
    if verdict.headword is None:
        return _("Attested: this list lacks it, but it is in {names}.").format(names=names)
    if fold(verdict.headword) == verdict.word:
        return _("Only attested, and seldom accepted. The Wiktionnaire has it.")
    template = _("Only attested, and seldom accepted. The Wiktionnaire has “{lemma}”.")
    return template.format(lemma=verdict.headword)


def authority(verdict: Findings) -> str | None:
    if verdict.standing is None:
        return None
    if verdict.house_word:
        return _("Sure: this table allows it.")
    if not verdict.sources:
        return _("Sure: it is in your list “{name}”.").format(name=printable(verdict.lexicon))
    dictionaries = [source for source in verdict.sources if source != "subtitles"]
    names = listed(dictionaries)
    if verdict.standing == "attested":
        return _attested(verdict, names)
    if verdict.standing == "probable":
        template = _("Probable: it is in {names}, but your dictionary may not have it.")
    elif "subtitles" in verdict.sources:
        template = _("Sure: it is in {names}, and heard in films.")
    else:
        template = ngettext(
            "Sure: it is in {count} dictionary ({names}).",
            "Sure: it is in {count} dictionaries ({names}).",
            len(dictionaries),
        )
    return template.format(names=names, count=len(dictionaries))
