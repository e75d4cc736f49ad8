"""Rebuild the shipped word data, byte for byte, from its pinned sources.

    python dictionaries/rebuild.py SOURCES [--check]

README.md, beside this script, says how to fetch the sources and describes each output.
"""

import argparse
import gzip
import io
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))

from dictionaries.recipes import (  # noqa: E402
    aside,
    attested,
    families,
    frequencies,
    grammalecte,
    names,
    register,
    sources,
    usage,
    votes,
)
from solver.letters import ALPHABET, fold  # noqa: E402
from solver.lexicon.index.lemma_lines import Entries, playable_parts  # noqa: E402

FROM_GRAMMALECTE = """\
# French words, filtered and regrouped from Grammalecte's French.lex 7.5
# (Olivier R. and contributors, https://grammalecte.net/).
# This Source Code Form is subject to the terms of the Mozilla Public
# License, v. 2.0. If a copy of the MPL was not distributed with this
# file, You can obtain one at http://mozilla.org/MPL/2.0/.
"""
FROM_DELA_AND_LEFFF = """\
# Extracted in December 2026 from DELA (LADL, Université Gustave Eiffel) and
# Lefff 3.4 (Benoît Sagot). Licence: LGPL-LR, see LICENSE-LGPL-LR.txt.
"""
SHARE_ALIKE = "# Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/\n"
LEXIQUE = "# From Lexique 3.83 (Boris New and Christophe Pallier, http://www.lexique.org/).\n"
SUBTITLES = "# From FrequencyWords 2018 (Hermit Dave), which counts OpenSubtitles.\n"
WIKTIONNAIRE = "# From the Wiktionnaire (its contributors, https://fr.wiktionary.org/).\n"
MORPHYNET = "# From MorphyNet (Batsuren, Bella and Giunchiglia, 2021; CC BY-SA 3.0).\n"
LEMMA_COLUMNS = "# lemma, then for each kind of form: kind:form form ...\n"


def compressed(header: str, lines: Iterable[str]) -> bytes:
    """Gzip with no name, date or system in its header."""
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
        file.write((header + "".join(f"{line}\n" for line in lines)).encode())
    return buffer.getvalue()


def by_initial(header: str, lines: Iterable[str]) -> bytes:
    """A gzip member for each initial, after a header that gives their sizes.

    solver/lexicon/verdicts/tables.py reads it.
    """
    ordered = sorted(lines)
    members = [
        compressed("", (line for line in ordered if line[0] == initial)) for initial in ALPHABET
    ]
    sizes = " ".join(str(len(member)) for member in members)
    return compressed(header, [f"# sizes {sizes}"]) + b"".join(members)


def lemma_lines(entries: Entries) -> Iterator[str]:
    for lemma, kinds in sorted(entries.items()):
        fields = [
            f"{kind}:{' '.join(sorted(forms))}" for kind, forms in sorted(kinds.items()) if forms
        ]
        yield "\t".join([lemma, *fields])


def outputs(folder: Path) -> Iterator[tuple[str, bytes]]:
    """The name and the content of each data file, from the sources in a folder."""

    def read(name: str, member: str = "", encoding: str = "utf-8") -> list[str]:
        return sources.lines(folder, name, member, encoding)

    lexique = frequencies.lexique_rows(read(sources.LEXIQUE, "Lexique383.txt", "latin-1"))
    lex = read(sources.GRAMMALECTE, "/French.lex")
    dic = read(sources.GRAMMALECTE, "/FRANCAIS.dic")
    in_use = {row[column] for row in lexique for column in ("1_ortho", "3_lemme")}
    words = grammalecte.entries(lex, dic, in_use)
    yield "conjugations.txt.gz", by_initial(FROM_GRAMMALECTE, grammalecte.conjugations(lex))

    glosses = dict(line.split("\t", 1) for line in read(sources.WIKTIONNAIRE, "glosses.txt.gz"))
    voters = {
        "DELA": votes.dela(read(sources.DELA, "/dict-fr-DELA")),
        "Lefff": votes.lefff(read(sources.LEFFF, ".mlex")),
    }
    headwords = {fold(headword) for headword in glosses if headword.islower()}
    added = votes.added(words, [*voters.values(), votes.lexique(lexique)], headwords)

    tags = grammalecte.tags_by_lemma(dic)
    scrap_labels = register.read_labels((HERE / "scraps.txt").read_text("utf-8"))
    scraps = aside.scraps([words, added], tags, glosses, scrap_labels)
    set_aside = [
        *aside.scrap_lines(words, scraps, "Grammalecte"),
        *aside.scrap_lines(added, scraps, "DELA Lefff"),
    ]
    words, added = aside.without(words, scraps), aside.without(added, scraps)
    yield "words.txt.gz", compressed(FROM_GRAMMALECTE + LEMMA_COLUMNS, lemma_lines(words))
    used = usage.lines(words, tags, grammalecte.reformed_forms(lex))
    yield "usage.tsv.gz", compressed(FROM_GRAMMALECTE, used)
    yield "added.txt.gz", compressed(FROM_DELA_AND_LEFFF + LEMMA_COLUMNS, lemma_lines(added))
    voted = votes.lines((words, added), voters, headwords)
    yield "votes.tsv.gz", compressed(FROM_DELA_AND_LEFFF, voted)

    parts = [
        (lemma, is_verb, forms)
        for lemma, kinds in (*words.items(), *added.items())
        for is_verb, forms in playable_parts(kinds).items()
    ]
    playable = {fold(form) for _lemma, _is_verb, forms in parts for form in forms}
    spelled = {(lemma, is_verb) for lemma, is_verb, _forms in parts}
    set_aside = [line for line in set_aside if line.partition("\t")[0] not in playable]
    set_aside += aside.form_lines(spelled, playable, voters)
    yield "aside.txt.gz", by_initial(FROM_GRAMMALECTE + FROM_DELA_AND_LEFFF, set_aside)

    heard = frequencies.subtitle_counts(
        french=read(sources.SUBTITLES, "2018/fr/fr_full.txt"),
        english=read(sources.SUBTITLES, "2018/en/en_full.txt"),
    )
    for name in scrap_labels["name"]:
        del heard[name]
    counted = frequencies.lines(lexique, heard, playable)
    yield "frequencies.tsv.gz", compressed(LEXIQUE + SUBTITLES + SHARE_ALIKE, counted)

    lemmas = {lemma for lemma, _is_verb, _forms in parts}
    bases = families.bases(read(sources.MORPHYNET), lexique)
    related = families.lines(bases, lemmas)
    yield "families.tsv.gz", compressed(MORPHYNET + LEXIQUE + SHARE_ALIKE, related)

    verbs = {lemma for lemma, is_verb, _forms in parts if is_verb}
    keys = {(fold(lemma), is_verb) for lemma, is_verb, _forms in parts}
    others = dict(attested.headwords(glosses, verbs, keys, playable))
    labels = register.read_labels((HERE / "offensive.txt").read_text("utf-8"))
    levels = register.levels(sorted({*lemmas, *others}), labels, tags, glosses, bases)
    judged = register.lines(levels, others, playable, glosses, heard)
    yield "register.tsv.gz", compressed(WIKTIONNAIRE + MORPHYNET + SHARE_ALIKE, judged)
    yield "attested.txt.gz", by_initial(WIKTIONNAIRE + SHARE_ALIKE, attested.lines(others))
    expected = usage.sense_lines((HERE / "senses.txt").read_text("utf-8"), glosses)
    yield "senses.txt.gz", by_initial(WIKTIONNAIRE + SHARE_ALIKE, expected)

    named = names.lines(dic, read(sources.SUBTITLES, "2018/fr/fr_full.txt"), playable)
    yield "names.txt.gz", compressed(FROM_GRAMMALECTE + SUBTITLES + SHARE_ALIKE, named)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the shipped word data.")
    parser.add_argument("sources", type=Path, help="the folder that holds the sources")
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    options = parser.parse_args()
    for name, content in outputs(options.sources):
        if not options.check:
            (HERE / name).write_bytes(content)
        elif (HERE / name).read_bytes() != content:
            sys.exit(f"{name} differs from what the sources give")
        print(f"{name}: {len(content):,} bytes")


if __name__ == "__main__":
    main()
