"""The moves in a line typed at the table, read in the light of what the game expects."""

import re
from collections.abc import Sequence

from solver.errors import IllegalMoveError, InputError, excerpt
from solver.i18n import _
from solver.jarnac.rules.box import EXCHANGED, LONGEST_LINE, SHORTEST_LINE, TILES, check_length
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Draw, End, Exchange, Lay, Move, Pass, Theft
from solver.jarnac.rules.turns import after, check_given, is_lawful, out_of_order
from solver.jarnac.text.refusals import refusal
from solver.jarnac.text.sentences import lay_words
from solver.letters import fold, read_letters, read_word, without
from solver.session.commands import ADVISE, COMMANDS
from solver.session.questions import Choice, QuestionError

_MOST_CHOICES = 9
_KEYWORDS = {
    "pass": ". PASS PASSE",
    "end": "END FIN",
    "steal": "! JARNAC STEAL VOL VOLE",
    "exchange": "EXCHANGE ECHANGE ECHANGER",
    "draw": "DRAW PIOCHE PIOCHER TIRE",
    "challenge": "* CHALLENGE CONTESTE CONTESTER DEFI",
    "take": "TAKE PRENDS PRENDRE",
    "hint": "? ?? ??? HINT INDICE",
    "advise": " ".join(ADVISE),
    "review": "REVIEW BILAN",
    "board": "BOARD TAPIS PLATEAU",
    "reserve": "RESERVE",
    "turn": "TURN TOUR",
    "names": "NAMES NOMS",
    "mode": "MODE",
}
KEYWORDS = {word: meaning for meaning, words in _KEYWORDS.items() for word in words.split()}
KEYWORDS |= {word: meaning for word, meaning in COMMANDS.items() if meaning != "redo"}
_TOKEN = re.compile(r"[A-Z]*=[A-Z]*|[/+]?[A-Z]+[0-9]?!?|\?{1,3}|[0-9]+|[^\s,;]")
# What Lettrier prints around a coup's words: their points and marks, the total, the old line.
_AS_PRINTED = re.compile(r"\([0-9]+\)|[†‡¤]|=\s*[0-9]+\sPOINTS.*|\b[A-Z]{3,}\s?→|(?<=JARNAC)\s?:")
_WORD = re.compile(r"\+?([A-Z]+)([0-9]?)(!?)")


def tokens_of(line: str) -> list[str]:
    folded = re.sub(r"\+\s+", "+", _AS_PRINTED.sub(" ", fold(line)).replace(">", "="))
    folded = re.sub(r"(?<=\bPASS)\.|(?<=\bPASSE)\.", " ", folded)  # a full stop, not a second pass
    folded = re.sub(r"\b(JE\s+PASSE|I\s+PASS)\b(?![0-9])\s*!?", "/PASS ", folded)
    folded = re.sub(r"\bJARNAC\s*!", "JARNAC ", folded)
    # One to three lone letters on each side of the sign are an exchange: "a b c = d e f".
    folded = re.sub(r"^(?:\s*[A-Z]\b)+\s*=(?:\s*[A-Z]\b)*", _closed_up, folded)
    return _TOKEN.findall(re.sub(r"\s*=\s*", "=", folded))


def check_digits(line: str) -> None:
    """A digit ends a word to name its line. Within a word, it is a slip."""
    for word in re.findall(r"[^\W_]+", line):
        if re.search(r"\d\D", word):
            read_word(word)


def _closed_up(found: re.Match[str]) -> str:
    return "".join(found[0].split())


def token_of(lay: Lay, board: Sequence[str]) -> str:
    """The token that names this play and no other."""
    line = board.index(lay.before) + 1 if lay.before else 0
    return f"{lay.word}{line}" + "!" * lay.overruled


def _readings(token: str, board: Sequence[str]) -> list[Lay]:
    """The plays that a word could be, whatever the reserve; the fewest added letters first."""
    if not (found := _WORD.fullmatch(token)):
        return []
    word, line, overruled = found[1], found[2], bool(found[3])
    if line and int(line) > len(board) + 1:
        raise InputError(_("{word}: that board has no line {line}").format(word=word, line=line))
    if line:
        return [Lay(word, [None, *board, None][int(line)], overruled)]
    lines = [old for old in board if len(old) < len(word) and not without(old, word)]
    befores = [*sorted(dict.fromkeys(lines), key=len, reverse=True), None]
    return [Lay(word, before, overruled) for before in befores]


def _nearest(token: str, board: Sequence[str], reserve: str) -> Lay:
    """What a refused word was meant to be: the play that lacks, or drops, the fewest letters."""
    readings = _readings(token, board)
    if not any(map(str.isdigit, token)):
        readings += [Lay(readings[0].word, line) for line in board]
    return min(
        readings,
        key=lambda lay: (
            len(without(lay.added, reserve) + without(lay.before or "", lay.word)),
            len(lay.added),
        ),
    )


def _label(lay: Lay, board: Sequence[str]) -> str:
    if lay.before is None:
        return _("{word}, a new word").format(word=lay.word)
    return _("{words}, line {line}").format(words=lay_words(lay), line=board.index(lay.before) + 1)


def lay_of(game: Game, token: str) -> Lay:
    board = game.mover.board
    if not (readings := _readings(token, board)):
        raise _unreadable(token)
    lawful = [lay for lay in readings if is_lawful(game, lay)]
    if len(lawful) > 1:
        raise QuestionError(
            _("{word} can be made in more than one way.").format(word=lawful[0].word),
            [Choice(_label(lay, board), token_of(lay, board)) for lay in lawful],
        )
    return lawful[0] if lawful else _nearest(token, board, game.mover.reserve)


def _thefts(game: Game, tokens: Sequence[str]) -> list[Theft]:
    """The ways to steal all these words together. Two that take the same lines are one."""
    ways = [Theft(())]
    for token in tokens:
        readings = _readings(token, game.other.board)
        longer = (Theft((*way.words, lay)) for way in ways for lay in readings)
        by_lines: dict[tuple[str, ...], Theft] = {}
        for way in longer:
            by_lines.setdefault(tuple(sorted(lay.before or "" for lay in way.words)), way)
        ways = [way for way in by_lines.values() if is_lawful(game, way)]
    return ways


def _stealable(game: Game, token: str) -> bool:
    return game.may_steal and bool(_thefts(game, [token]))


def _theft(game: Game, tokens: Sequence[str]) -> tuple[Theft, int]:
    """The coup that starts with the first token, and how many tokens it takes."""
    board = game.other.board
    if not _readings(tokens[0], board):
        raise _unreadable(tokens[0])
    if not _stealable(game, tokens[0]):
        return Theft((_nearest(tokens[0], board, game.loot),)), 1
    count = 1
    while count < len(tokens) and _stealable(game, tokens[count]):
        count += 1
        if not _thefts(game, tokens[:count]):
            raise _too_many(tokens[:count])
    ways = _thefts(game, tokens[:count])[:_MOST_CHOICES]
    if len(ways) > 1:
        choices = [
            Choice(
                " + ".join(_label(lay, board) for lay in way.words),
                " ".join(token_of(lay, board) for lay in way.words),
            )
            for way in ways
        ]
        raise QuestionError(_("This Jarnac can be made in more than one way."), choices, count)
    return ways[0], count


def best_theft(game: Game, tokens: Sequence[str]) -> Theft:
    """The greatest coup that is made of all these words. Raises RuleError if one is unlawful."""
    for token in tokens:
        if not _readings(token, game.other.board):
            raise _unreadable(token)
        if not _stealable(game, token):
            after(game, Theft((_nearest(token, game.other.board, game.loot),)))
    if not (ways := _thefts(game, tokens)):
        raise _too_many(tokens)
    return max(ways, key=lambda way: sum(lay.swing for lay in way.words))


def _too_many(tokens: Sequence[str]) -> IllegalMoveError:
    said = _("{words} cannot all be stolen: too few letters or lines")
    return IllegalMoveError(said.format(words=", ".join(tokens)))


def _unreadable(token: str) -> InputError:
    return InputError(
        _("“{text}” means nothing here; “help” lists what can be typed").format(text=excerpt(token))
    )


def keyword(game: Game, token: str) -> str | None:
    """What a token commands, if anything. Many commands are French words too."""
    if token.startswith("/"):
        if token[1:] not in KEYWORDS:
            raise _unreadable(token)
        return KEYWORDS[token[1:]]
    if token == "P" and game.expects == "play":
        return "pass"
    if token in KEYWORDS:
        check_not_playable(game, token)
    return KEYWORDS.get(token)


def is_playable(game: Game, word: str) -> bool:
    lays = _readings(word, game.mover.board)
    return any(is_lawful(game, lay) for lay in lays) or _stealable(game, word)


def check_not_playable(game: Game, command: str) -> None:
    if is_playable(game, command):
        raise QuestionError(
            _("{word} is a command, and could be played too.").format(word=command),
            [
                Choice(_("the command"), f"/{command}"),
                Choice(_("the word {word}").format(word=command), f"+{command}"),
            ],
        )


def _letters(tokens: Sequence[str], count: int) -> tuple[str, int]:
    """Drawn letters, typed together or apart, and how many tokens they take."""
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


def _worded_exchange(game: Game, tokens: Sequence[str]) -> tuple[Exchange, int]:
    """After the keyword: `abc def`, `abc for def`; for a whole exchange, `def` will do."""
    if tokens and "=" in tokens[0]:
        return _exchange(game, *tokens[0].split("=")), 1
    whole, drawing = game.setup.whole_exchange, 0 if game.setup.level else 3 + game.bonus
    named = tokens and sorted(tokens[0]) == list(game.mover.reserve)
    skipped = whole and not (named and (len(tokens) > 1 or not drawing))
    given, used = _letters(tokens, 0 if skipped else len(game.mover.reserve) if whole else 3)
    used += tokens[used : used + 1] in (["FOR"], ["POUR"], ["CONTRE"]) and used + 1 < len(tokens)
    drawn, more = _letters(tokens[used:], drawing)
    return _exchange(game, given, drawn), used + more


def _too_early(game: Game, token: str) -> IllegalMoveError:
    """Letters before the draw may be those of an exchange, given or drawn, without the sign."""
    reserve = game.mover.reserve
    given = len(reserve) if game.setup.whole_exchange else EXCHANGED
    if not game.may_exchange or len(token) not in (given, EXCHANGED):
        return out_of_order(game)
    letters = token.lower() if len(token) == given and not without(token, reserve) else "abc"
    typed = f"{letters}=" if game.setup.level else f"{letters}=…"
    said = _("{refusal}; for an exchange, type “{typed}”")
    return IllegalMoveError(said.format(refusal=refusal(out_of_order(game)), typed=typed))


def _bare(game: Game, tokens: Sequence[str]) -> tuple[Move, int]:
    """Letters without a keyword are whatever the game is waiting for."""
    token = tokens[0]
    if not (found := _WORD.fullmatch(token)):
        raise _unreadable(token)
    typing_draws = game.owed > 0 and not game.setup.level
    is_draw = typing_draws and token.isalpha() and len(token) == game.owed
    if _stealable(game, token) and game.expects != "play":
        if not is_draw:
            return _theft(game, tokens)
        raise QuestionError(
            _("{word} could be the draw, or a Jarnac.").format(word=token),
            [Choice(_("the draw"), f"/DRAW {token}"), Choice(_("a Jarnac"), f"+{token}")],
        )
    if game.expects == "play":
        if len(token) == 1:
            raise out_of_order(game)
        check_length(found[1])
        return lay_of(game, token), 1
    looks_laid = game.mover.opened and SHORTEST_LINE <= len(token) <= LONGEST_LINE
    if typing_draws and token.isalpha() and (is_draw or not looks_laid):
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
            raise InputError(_("name the words that are stolen, as in “!casiers brossent”"))
        try:
            theft, used = _theft(game, rest)
        except QuestionError as question:
            raise question.between("!", "", 1) from None
        return theft, 1 + used
    if meaning:
        raise InputError(_("“{text}” goes on a line of its own").format(text=tokens[0].lower()))
    if "=" in tokens[0]:
        return _exchange(game, *tokens[0].split("=")), 1
    return _bare(game, tokens)
