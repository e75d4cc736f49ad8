"""French inflection by rule, on folded words: for those of which only the headword is known."""

# ruff: noqa: SIM905 (endings read better as text)

NOUN, ADJECTIVE, VERB, INVARIABLE = "navi"  # as the data file has them

_FUTURE = "RAI RAS RA RONS REZ RONT RAIS RAIT RIONS RIEZ RAIENT".split()
_MUTE = ["E", "ES", "ENT", *(f"E{ending}" for ending in _FUTURE)]
_HARD = "ONS AIS AIT AIENT ANT AI AS A AMES ATES AT ASSE ASSES ASSIONS ASSIEZ ASSENT".split()
_SOFT = "ER EZ IONS IEZ ERENT EE EES E ES".split()
_LIKE_FINIR = [
    *("", "R", "E", "S", "ES", "T", "MES", "TES", "RENT", *_FUTURE),
    *(f"SS{ending}" for ending in "E ES ENT ONS EZ AIS AIT IONS IEZ AIENT ANT".split()),
]
_FEMININES = {
    "EUR": "EUSE",
    "EUX": "EUSE",
    "IF": "IVE",
    "EN": "ENNE",
    "ON": "ONNE",
    "EL": "ELLE",
    "ET": "ETTE",
    "EAU": "ELLE",
    "ATEUR": "ATRICE",
}
_HEADWORD_ENDINGS = ("", "ER", "IR", "YER", "AL", "EUR", "EUX", "IF", "EAU")
_LONGEST_ENDING = 9


def _with_plural(word: str) -> set[str]:
    if word.endswith(("S", "X", "Z")):
        return {word}
    return {word, word + ("X" if word.endswith(("EAU", "EU")) else "S")}


def _declined(word: str) -> set[str]:
    ending = max((ending for ending in _FEMININES if word.endswith(ending)), key=len, default="")
    if ending:
        feminine = word.removesuffix(ending) + _FEMININES[ending]
    else:
        feminine = word if word.endswith(("E", "A", "O")) else f"{word}E"
    masculine = {word, f"{word[:-1]}UX"} if word.endswith("AL") else _with_plural(word)
    return masculine | _with_plural(feminine)


def _conjugated(verb: str) -> set[str]:
    stem = verb[:-2]
    if verb.endswith("IR") and not verb.endswith("OIR"):
        return {f"{stem}I{ending}" for ending in _LIKE_FINIR}
    if not verb.endswith("ER"):
        return {verb}
    before_mute = {stem}
    if stem.endswith(("EL", "ET")):
        before_mute.add(stem + stem[-1])
    elif stem.endswith(("AY", "OY", "UY")):
        before_mute.add(f"{stem[:-1]}I")
    before_hard = f"{stem}E" if stem.endswith("G") else stem  # "mangeons"
    return {
        *(start + ending for start in before_mute for ending in _MUTE),
        *(before_hard + ending for ending in _HARD),
        *(stem + ending for ending in _SOFT),
    }


def regular_forms(headword: str, part: str) -> set[str]:
    if part == VERB:
        return _conjugated(headword)
    if part == ADJECTIVE:
        return _declined(headword)
    return _with_plural(headword) if part == NOUN else {headword}


def possible_headwords(word: str) -> list[str]:
    """Every string of which the word could be a regular form, starting with the word itself."""
    cuts = range(len(word), max(0, len(word) - _LONGEST_ENDING - 1), -1)
    return list(dict.fromkeys(word[:cut] + end for cut in cuts for end in _HEADWORD_ENDINGS))
