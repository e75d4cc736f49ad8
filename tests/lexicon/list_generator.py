"""Known words, written out as people and programs write them.

A layout turns words into text. It says nothing of how the importer works.
"""

import gzip
import json
import random
import unicodedata
from functools import cache
from itertools import cycle, groupby

import solver

PHRASES = ["bien que", "ad hoc", "pomme de terre", "abat-jour", "jusqu'", "aujourd'hui", "à"]
SENSES = [
    "petit animal de la ferme",
    "action de courir, de marcher",
    "sorte de vase à deux anses",
    "qui est fait avec du bois ; rustique",
    "outil pour couper les branches",
    "se dit d'une personne très calme",
    "plante des pays chauds",
]
THEMES = ["Animaux", "Cuisine", "Divers", "Nouveautés", "Pièges", "Révisions"]
LAYOUTS = {}


@cache
def vocabulary():
    """French words, a tenth of them with accents."""
    accented = ["cœur", "été", "forêt", "garçon", "noël", "zèbre", "œuf", "naïf", "août", "île"]
    plain = sorted(solver.open_lexicon().export(rules="jarnac"))[::97]
    return [word.lower() for word in plain] + accented * 40


def layout(function):
    LAYOUTS[function.__name__] = function
    return function


def in_rows(words, width):
    return [words[at : at + width] for at in range(0, len(words), width)]


def with_phrases(words, rng):
    mixed = list(words)
    for phrase in rng.sample(PHRASES, min(len(words) // 5, 4)):
        mixed.insert(rng.randrange(len(mixed)), phrase.upper() if words[0].isupper() else phrase)
    return mixed


def titled(lines, rng):
    title = ["", "", "Liste du club\n\n", "Scrabble Club de Niort\nSaison 2024-2025\n\n", "# v2\n"]
    return rng.choice([*title, "Vocabulaire\n===========\n"]) + "\n".join(lines) + "\n"


@layout
def one_a_line(words, rng):
    return titled(with_phrases(words, rng), rng)


@layout
def decorated(words, rng):
    forms = ["- {w}", "• {w}", "{n}. {w}", "{n}) {w}", "{n} - {w}", '"{w}",', "'{w}'", "« {w} »"]
    forms += ["{w};", "  {w}\t", "* **{w}**", "{w} (n.m.)", "{w} [{n}]", "-{w}", "{w}.", "{w};;"]
    form = rng.choice(forms)
    return titled([form.format(w=w, n=n) for n, w in enumerate(with_phrases(words, rng), 1)], rng)


@layout
def a_few_notes(words, rng):
    note = rng.choice([" (rare)", " : vu en finale", " # à revoir", ";accepté en 2024", " n.f."])
    return titled([word + note * (at % 5 == 3) for at, word in enumerate(words)], rng)


@layout
def counted(words, rng):
    form = rng.choice(["{w} {n}", "{n:>7} {w}", "{w:<24}{n}", "{w}\t{n}", "{w}: {n}", "{w},{n}"])
    return titled([form.format(w=w, n=rng.randrange(999)) for w in with_phrases(words, rng)], rng)


@layout
def defined(words, rng):
    signs = [" : ", ": ", " = ", " - ", " – ", "\t", " n.m. ", " (n.f.) : ", " → "]
    sign = rng.choice(signs + [" "] * 4 * words[0].isupper())
    return titled([word + sign + rng.choice(SENSES) for word in words], rng)


@layout
def spreadsheet(words, rng):
    others = {
        "Points": lambda: str(rng.randrange(40)),
        "Fréquence": lambda: f"{rng.random():.2f}".replace(".", ","),
        "Nature": lambda: rng.choice(["nom", "verbe", "adj."]),
        "Définition": lambda: rng.choice(SENSES),
        "Remarque": lambda: rng.choice(["", "", "", "accepté en 2024", 'dit "vieux"\nou rare']),
        "Ajouté le": lambda: f"{rng.randrange(1, 28):02}/03/2024",
        "Valide": lambda: rng.choice(["VRAI", "FAUX"]),
    }
    names = rng.sample(sorted(others), rng.randint(1, 4))
    at, delimiter, always = rng.randint(0, len(names)), rng.choice(",;\t"), rng.random() < 0.2
    heading = rng.choice(["Mot", "mot", "MOTS", "Nouveau mot", "Graphie", "Libellé", None])
    rows = [[*names[:at], heading, *names[at:]]] if heading else []
    if heading and rng.random() < 0.3:
        rows[:0] = [["Export du 3 mars"] + [""] * len(names), [""] * (len(names) + 1)]
    for word in with_phrases(words, rng):
        rows.append([others[name]() for name in names])
        rows[-1].insert(at, word)

    def quoted(cell):
        needs = always or any(sign in cell for sign in (delimiter, '"', "\n"))
        return '"' + cell.replace('"', '""') + '"' if needs else cell

    return "".join(delimiter.join(map(quoted, row)) + "\n" for row in rows)


@layout
def markdown(words, rng):
    rows = (f"| {word} | {rng.choice(SENSES)} |" for word in with_phrases(words, rng))
    return titled(["| Mot | Sens |", "|---|---|", *rows], rng)


@layout
def several_a_line(words, rng):
    between = rng.choice([" ", " ", ", ", ",", ";", " ; ", "\t", " - ", " / ", "   "])
    return titled(map(between.join, in_rows(words, rng.choice([3, 4, 6, 10, 999]))), rng)


@layout
def sections(words, rng):
    form = rng.choice(["Mots de {n} lettres", "{n} LETTRES", "{t} :", "== {t} ==", "## {t}"])
    between, gap, lines = rng.choice([" ", ", ", "\n"]), rng.choice([[], [""]]), []
    for n, (group, theme) in enumerate(zip(in_rows(words, 7), cycle(THEMES)), 2):
        lines += [form.format(n=n, t=theme), *map(between.join, in_rows(group, 4)), *gap]
    return "\n".join(lines)


@layout
def labelled(words, rng):
    form = rng.choice(["{c} : ", "{c}: ", "Semaine {n} : ", "{n} lettres : ", "Mots en {c} : "])
    between = rng.choice([", ", " "])
    rows = zip(in_rows(words, 4), cycle("BCDFGHJKLMNPQ"))
    return titled(
        [form.format(c=c, n=n) + between.join(r) for n, (r, c) in enumerate(rows, 2)], rng
    )


@layout
def data(words, rng):
    values = [
        words,
        [words[0], None, True, 3, *words[1:]],
        {"langue": "fr", "mots": dict.fromkeys(words, 3)},
        {"meta": {"auteur": "club"}, "data": {"words": words}},
        {word: rng.choice(SENSES) for word in words},
        {word: {"points": 3, "nature": "nom"} for word in words},
        [{"id": at, "mot": word, "valide": True, "note": None} for at, word in enumerate(words)],
        [[word, at] for at, word in enumerate(words)],
        {str(size): [*group] for size, group in groupby(sorted(words, key=len), len)},
        {str(at): {"mot": word, "points": 1} for at, word in enumerate(words)},
    ]
    return json.dumps(
        rng.choice(values), indent=rng.choice([None, 2]), ensure_ascii=rng.random() < 0.5
    )


@layout
def code(words, rng):
    form = rng.choice(["const mots = {};", "export default {}", "MOTS = {}\n", "$mots = {};"])
    return form.format(rng.choice([repr(words), json.dumps(words, indent=2, ensure_ascii=False)]))


def saved(text, rng):
    text = text.replace("\n", rng.choice(["\n", "\r\n", "\r"]))
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252", "iso8859_15", "utf-32", ""])
    try:
        content = text.encode(encoding) if encoding else unicodedata.normalize("NFD", text).encode()
    except UnicodeEncodeError:
        content = text.encode()
    return gzip.compress(content) if rng.random() < 0.1 else content


def generated(name, seed, vocabulary):
    """A file's bytes, and the words in it."""
    rng = random.Random(f"{name} {seed}")
    words = [*dict.fromkeys(rng.sample(vocabulary, rng.choice([8, 12, 20, 60])))]
    words = sorted(words) if rng.random() < 0.5 else words
    words = [word.upper() for word in words] if rng.random() < 0.4 else words
    return saved(LAYOUTS[name](words, rng), rng), words
