"""Which senses a family is spared: the sexual, the gruesome, and slurs."""

import re

from solver.letters import fold
from solver.lexicon import flags
from solver.lexicon.index.sources import load_shipped

# The glosses have lost their register tags, so that a slur's is often the bare name of its target.
SLUR = re.compile(
    r"\b(terme|nom|surnom|appellation|mot|désignation|sobriquet|qualificatif)\b[^.]{0,30}"
    r"(injurieu|insultant|raciste|de mépris|d.injure|offensant)|^(insulte|injure)\b"
    r"|^((homme|femme|personne|individu) )?(de race |de couleur |d.origine )?"
    r"(juif|juive|arabe|noire?|maghrébine?|nord-africaine?|homosexuel(le)?|lesbienne|allemande?"
    r"|italien(ne)?|chinoise?|asiatique|portugais|espagnol|tsigane|gitan|travesti|trisomique|nègre)"
    r"( passif| efféminé)?[.,;]",
    re.IGNORECASE,
)
# What is said in words that are each innocent.
_ROUNDABOUT = re.compile(
    r"(faire|fait|faisant) l.amour|\bcoucher avec|membre viril"
    r"|parties (génitales|intimes|honteuses)"
    r"|(?<!de )(?<!du )\bsexe (masculin|féminin|d[e’'u])|^sexe\b|organes? génita|charnel"
    r"|(exciter|provoquer|éveiller|susciter) le désir|mœurs (légères|faciles|dissolues)"
    r"|mauvaise vie|(femme|fille) (facile|légère|galante|publique|de joie)|maison (close|de passe)"
    r"|^(gros |petits? )?seins?\b|\bracol|\bdébauch|\befféminé|\bbander\b|^baiser[.,;]",
    re.IGNORECASE,
)
_WORD = re.compile(r"[A-Z]+(?:-[A-Z]+)*")  # a compound is one word: CUL-DE-SAC is innocent
_NEUTRAL = {"SEXE", "SEXES"}  # as in "a person of either sex"


def is_fit(word: str) -> bool:
    """Whether a family may be shown this folded word."""
    return not word.isalpha() or bool(load_shipped().flags_of(word) & flags.FAMILY)


def is_withheld(sense: str) -> bool:
    """Whether a sense says, or uses, what family mode keeps to itself."""
    words = set(_WORD.findall(fold(sense))) - _NEUTRAL
    is_slur = SLUR.search(sense.replace(" ou ", ", "))  # it may name two targets
    return bool(is_slur or _ROUNDABOUT.search(sense)) or not all(map(is_fit, words))
