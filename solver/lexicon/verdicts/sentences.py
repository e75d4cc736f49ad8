"""Verdicts as sentences."""

from solver.errors import printable
from solver.i18n import N_, _, listed, ngettext
from solver.letters import fold, without
from solver.lexicon.flags import JARNAC_LENGTHS
from solver.lexicon.verdicts.findings import Findings, Label, Lesson, Reading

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
_TENSES = {
    "Ip": N_("in the present"),
    "Iq": N_("in the imperfect"),
    "If": N_("in the future"),
    "K": N_("in the conditional"),
    "Sp": N_("in the subjunctive"),
    "Is": N_("in the simple past"),
    "P": N_("as a participle"),
    "Q": N_("as a participle"),
}
_LABELS: dict[Label, str] = {
    "belgium": N_("Belgium"),
    "quebec": N_("Quebec"),
    "switzerland": N_("Switzerland"),
    "africa": N_("Africa"),
    "regional": N_("regional"),
    "informal": N_("informal"),
    "slang": N_("slang"),
    "dated": N_("dated"),
    "spelling_1990": N_("spelling of 1990"),
}


def _described(reading: Reading, subject: str | None = None, is_adjective_too: bool = False) -> str:
    if subject:
        template = _("{subject} {spelling}, from {lemma}")
        return template.format(subject=subject, spelling=reading.spelling, lemma=reading.lemma)
    kind = _(_PARTS_OF_SPEECH[reading.form or reading.part_of_speech])
    if is_adjective_too:
        kind = _("a noun or an adjective")
    if reading.spelling == reading.lemma:
        return f"{reading.spelling}, {kind}"
    return _("{spelling}, {kind}, from {lemma}").format(
        spelling=reading.spelling, kind=kind, lemma=reading.lemma
    )


def _label(verdict: Findings, label: Label) -> str:
    if label == "spelling_1990" and verdict.distinct < len(verdict.readings):
        return _("without its accent, a spelling of 1990")
    return _(_LABELS[label])


def _as_read(verdict: Findings) -> str:
    """The likeliest reading of each lemma, and the word's labels."""
    first_by_lemma: dict[str, Reading] = {}
    for reading in verdict.main_readings:
        first_by_lemma.setdefault(reading.lemma, reading)
    first, *others = list(first_by_lemma.values())[:_READINGS_TOLD]
    told = [_described(first, verdict.subject, verdict.is_adjective_too), *map(_described, others)]
    labels = ", ".join(_label(verdict, label) for label in verdict.labels)
    said = _("; ").join(told)
    return f"{said} ({labels})" if labels else said


def _as_listed(verdict: Findings) -> str:
    if verdict.house_word:
        return _("allowed at this table")
    if not verdict.grammar_checked:
        return _("listed, but its grammar is unknown: only its length was checked")
    return _as_read(verdict)


def _under_stricter_rules(verdict: Findings, said: str) -> str:
    """Adds where a valid word could not be played."""
    if verdict.house_word or not verdict.refused_by:
        return said
    if len(verdict.word) < JARNAC_LENGTHS.start:
        return _("{said}; too short for Jarnac").format(said=said)
    if len(verdict.word) not in JARNAC_LENGTHS:
        return _("{said}; too long for Jarnac").format(said=said)
    if "jarnac" in verdict.refused_by:
        return _("{said}; not for Jarnac").format(said=said)
    return _("{said}; not for competition").format(said=said)


def _taught(lesson: Lesson, why: str) -> str:
    if lesson.code == "invariable_participle":
        template = _(
            "the participle {right}, from {lemma}, is invariable in our dictionaries; "
            "a table may accept it"
        )
        return template.format(right=lesson.right, lemma=lesson.lemma)
    if lesson.code == "defective_verb":
        template = _(
            "{lemma} is a defective verb, which lacks this form {tense} in our dictionaries; "
            "a table may accept it"
        )
        return template.format(lemma=lesson.lemma, tense=_(_TENSES[lesson.form]))
    taught = _(_LESSONS[lesson.form]).format(of=lesson.lemma, right=lesson.right)
    return _("; ").join((why, taught))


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
    """Why it is valid or refused under the rules that were asked, whatever others would say."""
    reason = verdict.reason
    if verdict.after and reason in (None, "not_an_extension", "same_root"):
        return _as_extension(verdict, verdict.after)
    if reason is None:
        return _as_listed(verdict)
    if reason == "conjugated":
        lemmas = dict.fromkeys(reading.lemma for reading in verdict.main_readings if reading.form)
        template = _("from {lemmas}; conjugated, so refused in competition")
        return template.format(lemmas=listed(list(lemmas)))
    if len(verdict.word) == 1:
        return _("too short: a word has at least 2 letters")
    why = _(_REFUSALS.get(reason) or _PARTS_OF_SPEECH[reason])
    if verdict.lesson:
        return _taught(verdict.lesson, why)
    if verdict.is_fragment:
        return _("only a piece of a word, a name or a phrase")
    if verdict.headword and reason == "unknown" and "Wiktionnaire" not in verdict.sources:
        return _("a rare form of {lemma}, which this lexicon lacks").format(lemma=verdict.headword)
    if "Wiktionnaire" in verdict.sources and verdict.headword and reason != "unknown":
        return _("{said}, also used as a common word").format(said=why)
    if reason == "unknown" and verdict.suggestions:
        return _("{said}; nearest: {words}").format(said=why, words=", ".join(verdict.suggestions))
    if verdict.suggestions:
        template = _("{said}; the joined spelling {word} can be played")
        return template.format(said=why, word=verdict.word)
    if reason == "compound" and verdict.readings:
        return f"{why} ({verdict.readings[0].spelling})"
    return why


def full_explanation(verdict: Findings) -> str:
    """Outside any game, a valid word's also says where it could not be played."""
    said = explanation(verdict)
    return said if verdict.reason else _under_stricter_rules(verdict, said)


def stated(verdict: Findings) -> str:
    """A whole sentence, as it is given during a game."""
    if verdict.reason:
        template = _("{word} is refused: {reason}")
    else:
        template = _("{word} is valid: {reason}")
    sentence = template.format(word=verdict.compound or verdict.word, reason=explanation(verdict))
    return sentence if sentence.endswith(("?", ".")) else f"{sentence}."


def _attested(verdict: Findings) -> str:
    if verdict.headword is None:
        return _("Attested: this list lacks it, but Lettrier’s own has it.")
    if "Wiktionnaire" not in verdict.sources:
        if verdict.is_fragment or verdict.reason == "abbreviation":
            return _("Only attested, and seldom accepted.")
        return _("Only attested: some dictionaries have it, and the table may accept it.")
    if fold(verdict.headword) == verdict.word:
        return _("Only attested, and seldom accepted. The Wiktionnaire has it.")
    template = _("Only attested, and seldom accepted. The Wiktionnaire has “{lemma}”.")
    return template.format(lemma=verdict.headword)


def authority(verdict: Findings) -> str | None:
    """It counts the dictionaries, whose names mean nothing at a table: `sources` has them."""
    if verdict.standing is None:
        return None
    if verdict.house_word:
        return _("Sure: this table allows it.")
    if not verdict.sources:
        template = _("Sure: it is in your list “{name}”.")
        if verdict.is_disputed:
            template = _("Sure: it is in your list “{name}”, though Lettrier’s own lacks it.")
        return template.format(name=printable(verdict.lexicon))
    if verdict.standing == "attested":
        return _attested(verdict)
    if verdict.standing == "probable":
        return _("Probable: our dictionaries disagree, so yours may not have it.")
    if "subtitles" in verdict.sources:
        return _("Sure: it is in a dictionary, and heard in films.")
    count = len(verdict.sources)
    template = ngettext(
        "Sure: it is in a dictionary.", "Sure: it is in {count} dictionaries.", count
    )
    return template.format(count=count)
