"""The moves in a line typed at the table, read in the light of what the game expects."""

from collections.abc import Sequence

from solver.audience import for_page
from solver.errors import IllegalMoveError, InputError
from solver.i18n import _
from solver.jarnac.notation import words
from solver.jarnac.notation.refusals import refusal
from solver.jarnac.notation.table_parts import PART_WORDS
from solver.jarnac.notation.tokens import unreadable_token
from solver.jarnac.rules.box import EXCHANGED, LONGEST_LINE, SHORTEST_LINE, TILES, check_length
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Draw, End, Exchange, Move, Pass
from solver.jarnac.rules.turns import check_given, out_of_order
from solver.letters import read_letters, without
from solver.session.commands import ADVISE, COMMON
from solver.session.facts import Fact
from solver.session.keywords import Keywords
from solver.session.questions import Choice, QuestionError

KEYWORDS: Keywords[str] = Keywords(
    {
        "pass": ". PASS PASSE",
        "end": "END FIN",
        "steal": "! JARNAC STEAL VOL VOLE",
        "exchange": "EXCHANGE ÉCHANGE ÉCHANGER",
        "draw": "DRAW PIOCHE PIOCHER TIRE",
        "challenge": "* CHALLENGE CONTESTE CONTESTER DÉFI",
        "take": "TAKE PRENDS PRENDRE",
        "hint": "? ?? ??? HINT INDICE",
        "advise": " ".join(ADVISE),
        "review": "REVIEW BILAN",
        **PART_WORDS,
        "names": "NAMES NOMS PLAYERS JOUEURS",
        "mode": "MODE",
    }
)
RULINGS = Keywords({"good": "GOOD BON", "bad": "BAD FAUX MAUVAIS"})
"""What may follow a challenge, when the table rules on it in place of the lexicon."""
_FOR = Keywords({"for": "FOR POUR CONTRE"})


def _meaning(word: str) -> str | None:
    """Among Jarnac's keywords and every game's. Within a line, the words for redo are letters."""
    if COMMON.means(word, "redo"):
        return None
    return COMMON.meaning(word) or KEYWORDS.meaning(word)


def keyword(game: Game, token: str) -> str | None:
    """What a token commands, if anything. Many commands are French words too."""
    if token.startswith("/"):
        meaning = _meaning(token.removeprefix("/"))
        if meaning is None:
            raise unreadable_token(token)
        return meaning
    if token == "P" and game.expects == "play":
        return "pass"
    meaning = _meaning(token)
    if meaning:
        check_not_playable(game, token)
    return meaning


def check_not_playable(game: Game, command: str) -> None:
    """Asks which is meant, if a command could also be laid or stolen."""
    if words.is_playable(game, command):
        raise QuestionError(
            _("{word} is a command, and could be played too.").format(word=command),
            [
                Choice(_("the command"), f"/{command}", Fact("command")),
                Choice(
                    _("the word {word}").format(word=command),
                    f"+{command}",
                    Fact("word", word=command),
                ),
            ],
            about=Fact("command_or_word", game.turn + 1, word=command),
        )


def _letters(tokens: Sequence[str], count: int) -> tuple[str, int]:
    """So many letters, typed together or apart, and how many tokens they take."""
    letters, used = "", 0
    while used < len(tokens) and len(letters) < count and tokens[used].isalpha():
        letters += read_letters(tokens[used], most=TILES)
        used += 1
    return letters, used


def _exchange(game: Game, given: str, drawn: str) -> Exchange:
    if game.setup.whole_exchange and not given:
        given = game.mover.reserve
    check_given(game, given)
    return Exchange(given, drawn)


def _signed_exchange(game: Game, token: str) -> Exchange:
    """`abc=def`."""
    given, drawn = token.split("=")
    return _exchange(game, given, drawn)


def _count_given(game: Game, tokens: Sequence[str]) -> int:
    """How many letters the tokens of an exchange name as given back.

    A whole exchange need not name them.
    """
    if not game.setup.whole_exchange:
        return EXCHANGED
    reserve = game.mover.reserve
    starts_with_reserve = bool(tokens) and sorted(tokens[0]) == list(reserve)
    could_be_the_draw = len(tokens) == 1 and not game.setup.level
    return len(reserve) if starts_with_reserve and not could_be_the_draw else 0


def _worded_exchange(game: Game, tokens: Sequence[str]) -> tuple[Exchange, int]:
    """After the keyword: `abc def`, `abc for def`; for a whole exchange, `def` will do."""
    if tokens and "=" in tokens[0]:
        return _signed_exchange(game, tokens[0]), 1
    given, used = _letters(tokens, _count_given(game, tokens))
    if used + 1 < len(tokens) and tokens[used] in _FOR:
        used += 1
    count_drawn = 0 if game.setup.level else EXCHANGED + game.bonus
    drawn, used_by_draw = _letters(tokens[used:], count_drawn)
    return _exchange(game, given, drawn), used + used_by_draw


def _too_early(game: Game, token: str) -> IllegalMoveError:
    """The refusal of letters typed before the draw. They may be an exchange without its sign."""
    reserve = game.mover.reserve
    count_given = len(reserve) if game.setup.whole_exchange else EXCHANGED
    if for_page() or not game.may_exchange or len(token) not in (count_given, EXCHANGED):
        return out_of_order(game)
    could_be_given = len(token) == count_given and not without(token, reserve)
    letters = token.lower() if could_be_given else "abc"
    typed = f"{letters}=" if game.setup.level else f"{letters}=…"
    template = _("{refusal}; for an exchange, type “{typed}”")
    return IllegalMoveError(template.format(refusal=refusal(out_of_order(game)), typed=typed))


def _bare(game: Game, tokens: Sequence[str]) -> tuple[Move, int]:
    """Letters without a keyword are whatever the game is waiting for."""
    token = tokens[0]
    found = words.WORD.fullmatch(token)
    if not found:
        raise unreadable_token(token)
    could_start_draw = game.owed > 0 and not game.setup.level and token.isalpha()
    is_whole_draw = could_start_draw and len(token) == game.owed
    if words.is_stealable(game, token) and game.expects != "play":
        if not is_whole_draw:
            return words.read_stolen_words(game, tokens)
        raise QuestionError(
            _("{word} could be the draw, or a Jarnac.").format(word=token),
            [
                Choice(_("the draw"), f"/DRAW {token}", Fact("draw", game.turn + 1, word=token)),
                Choice(
                    _("a Jarnac"),
                    f"+{token}",
                    Fact("steal", game.turn + 1, 2 - game.turn, word=token),
                ),
            ],
            about=Fact("draw_or_steal", game.turn + 1, word=token),
        )
    if game.expects == "play":
        if len(token) == 1:
            raise out_of_order(game)
        check_length(found["word"])
        return words.read_lay(game, token), 1
    looks_laid = game.mover.opened and SHORTEST_LINE <= len(token) <= LONGEST_LINE
    if is_whole_draw or (could_start_draw and not looks_laid):
        letters, used = _letters(tokens, game.owed)
        return Draw(letters), used
    raise _too_early(game, token)


def read_move(game: Game, tokens: Sequence[str]) -> tuple[Move, int]:
    """The move that the tokens start with, and how many of them it takes. It may be unlawful.

    Against the computer the bag deals, so a draw or an exchange comes back without new letters.
    """
    meaning, rest = keyword(game, tokens[0]), tokens[1:]
    if meaning == "end" or (meaning == "pass" and game.expects == "last_call"):
        return End(), 1
    if meaning == "pass":
        return Pass(), 1
    if meaning == "draw":
        letters, used = _letters(rest, 0 if game.setup.level else game.owed)
        return Draw(letters), 1 + used
    if meaning == "exchange":
        exchange, used = _worded_exchange(game, rest)
        return exchange, 1 + used
    if meaning == "steal":
        if not rest:
            raise words.no_stolen_word()
        try:
            theft, used = words.read_stolen_words(game, rest)
        except QuestionError as question:
            raise question.between("!", "", count=1) from None
        return theft, 1 + used
    if meaning:
        raise InputError(_("“{text}” goes on a line of its own").format(text=tokens[0].lower()))
    if "=" in tokens[0]:
        return _signed_exchange(game, tokens[0]), 1
    return _bare(game, tokens)
