import pytest

from solver.i18n import _
from solver.jackmot import Referee as JackMot
from solver.jarnac import Draw, Exchange, Lay, Table, Theft, Training, lawful_moves
from solver.jarnac.rules.bag import dealt
from solver.letterjam.referee import Referee as LetterJam
from solver.loveletter.referee import Referee as LoveLetter
from solver.session.questions import DECLINE, Choice, QuestionError
from tests.jarnac.support import SEVEN, position
from tests.session.toy import Nim
from tests.session.walking import walk


def jarnac_rest(table, action, chance):
    game = table.game
    kind = {"lay": Lay, "steal": Theft, "draw": Draw, "exchange": Exchange}.get(action.id)
    if action.id == "fix":
        move = chance.choice(table.as_json()["correctable"])
        return f"{move['number']} {move['letters']}" if move["letters"] else None
    if kind is None:
        side = game.sides[0]
        corrections = {"board": f"1 {' '.join(side.board)}", "reserve": f"1 {side.reserve}"}
        rests = {"check": "zut", "names": "Léa, Paul", "mode": "tell", "turn": "2 start"}
        return (rests | corrections)[action.id] if chance.random() < 0.1 else None
    moves = [move for move in lawful_moves(table.lexicon, game) if isinstance(move, kind)]
    if not moves:
        return None
    match dealt(game, chance.choice(moves)):
        case Lay(word) | Theft([Lay(word)]) | Draw(word):
            return word
        case Exchange(given, drawn):
            return {"given": given, "drawn": drawn, "exchange": f"{given} {drawn}"}[action.needs]


JARNAC = {
    "": "draw lay pass steal exchange hint advise review fix undo",
    "rules competition\nvariants whole-exchange\njarnacs silent": "challenge overturn exchange",
    "variants own-letters different-root\njarnacs tell": "lay steal take",
    "computer 1 beginner\njarnacs tell": "draw lay pass take exchange",
    "computer 2 strong\nrules competition\nvariants whole-exchange": "lay exchange",
    position(SEVEN + " RAT", "", "MOT", "E"): "end",
}


@pytest.mark.parametrize("record", JARNAC, ids=range(len(JARNAC)))
def test_jarnac(compiled, record):
    game = Table(compiled, Table.notation.read(record))
    sent = set().union(*(walk(game, jarnac_rest, seed, steps=25) for seed in range(2)))
    assert sent >= set(JARNAC[record].split())


@pytest.mark.parametrize("players", ["me Léa", "Léa me Paul", "me Léa Paul Zoé"])
@pytest.mark.parametrize("edition", ["classic", "zman"])
def test_love_letter(edition, players):
    game = LoveLetter(None, LoveLetter.notation.new(edition=edition))
    rests = {"players": players, "tokens": "Léa 1"}
    sent = walk(game, lambda _game, action, _chance: rests[action.id], len(players), steps=14)
    assert {id.partition(":")[0] for id in sent} >= {"players", "hand", "draw", "play", "undo"}


def jackmot_rest(game, action, chance):
    """Only from the JSON, as a screen must."""
    now = game.as_json()
    face = chance.choice("AEIS.") + chance.choice(["", ":kiwi", ":kiwi", ":poire"])
    cell = "{row},{column}".format(**chance.choice(now["free"] or [{"row": 0, "column": 0}]))
    if action.id == "lay":
        return f"{face} {cell}"
    if action.id == "say":
        return chance.choice([*(found["word"] for found in now["placements"]), None])
    if action.needs == "row":
        return "{row},{column} {direction}".format(**chance.choice(now["suites"]))
    if action.id in ("fix", "remove"):
        cell = "{row},{column}".format(**chance.choice(now["table"]["cells"]))
        return f"{face} {cell}" if action.id == "fix" else cell
    return {"first": face, "draw": f"{face}/ENT", "hand": "E S/ONS R", "discard": "1"}[action.id]


JACKMOT = {
    "": "first hand lay fix remove pass end turn me pile_out undo",
    "table MA IS ON S / black: MAISONS\nhand E S\ncrossing one": "say draw discard owner:white",
    "first KWX\nhand WZ QX": "discard_advised",
    "first MA\nend": "continue",
}


@pytest.mark.parametrize("record", JACKMOT, ids=range(len(JACKMOT)))
def test_jackmot(compiled, record):
    game = JackMot(compiled, JackMot.notation.read(record))
    sent = set().union(*(walk(game, jackmot_rest, seed, steps=15) for seed in range(2)))
    assert sent >= set(JACKMOT[record].split())


def letter_jam_rest(game, action, chance):
    kind, _colon, who = action.id.partition(":")
    shown = "".join(letter for card, letter in game.state.cards.items() if card != who)
    if action.needs == "letters":
        return "".join(chance.choices("AERST", k=len(game.state.hidden)))
    if kind == "clue":
        return shown + "?*" * (who != "P1")
    rest = {"names": "Léa, Jean-Paul, Zoé", "letter": "E", "word": "MIRAGE", "number": "2"}
    return rest[action.needs] if kind not in ("set", "letter") or chance.random() < 0.1 else None


@pytest.mark.parametrize(
    ("record", "kinds"),
    [
        ("", "players"),
        ("players Léa, Jean-Paul, Zoé", "letters clue advise word end"),
        ("players 2\nlength 2\nARTES\nP2 R?T; RT; > P2>A\nP2 ?*; > P2>E\nP2 ?*", "right wrong"),
        ("players 2\nlength 2\nARTES\nP1 AR; R P2>A\nP1 A*; P2>A\nP1 A*", "next right wrong"),
        ("players 4\n1=E\nend", "unset take spell miss"),
    ],
    ids=range(5),
)
def test_letter_jam(compiled, record, kinds):
    game = LetterJam(compiled, LetterJam.notation.read(record))
    sent = set().union(*(walk(game, letter_jam_rest, seed, steps=6) for seed in range(2)))
    assert {id.partition(":")[0] for id in sent} >= set(kinds.split())


def test_jarnac_training(compiled):
    def rest(training, action, chance):
        if action.needs == "grade":
            return str(chance.randint(0, 5)) if chance.random() < 0.2 else None
        game = training.state.puzzle.game(training.state.terms)
        thefts = [move for move in lawful_moves(compiled, game) if isinstance(move, Theft)]
        return chance.choice(thefts).words[0].word if thefts else None

    sent = walk(Training(compiled, Training.notation.new(seed=1)), rest, 1, steps=30)
    assert sent == {"steal", "none", "reveal", "next", "grade", "undo"}


def test_the_toy():
    assert walk(Nim(None, Nim.notation.new()), None, 1) == {"take", "undo"}


class DeadEnd(Nim):
    def play(self, line):
        if line == "1":
            raise QuestionError("Which?", [Choice("Nine", "9"), Choice("None", DECLINE)])
        return super().play(line)


class Untranslated(Nim):
    def told(self, record, first):
        return [_(Nim.notation.name)]


class Bilingual(Nim):
    def offers(self):
        return [action._replace(line=_("Undo")) for action in super().offers()]


@pytest.mark.parametrize(
    ("faulty", "complaint"),
    [(DeadEnd, "no answer"), (Untranslated, "not in the French"), (Bilingual, "the language")],
)
def test_the_walk_notices(faulty, complaint):
    with pytest.raises(AssertionError, match=complaint):
        walk(faulty(None, Nim.notation.new()), None, 1)


def test_actions_do_not_tell_whether_there_is_a_jarnac(compiled):
    open_, safe = (
        Table(compiled, Table.notation.read(position("RAT", reserve, turn="2 turn jarnac"))).send()
        for reserve in "EW"
    )
    assert open_.actions == safe.actions
    assert "take" in [action.id for action in open_.send("?").actions]
    assert "take" not in [action.id for action in safe.send("?").actions]
