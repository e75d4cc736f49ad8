"""The attributes of the library's results, and their kinds, reached through public names alone."""

from collections.abc import Mapping
from operator import attrgetter

import pytest

import solver
from solver import jackmot, jarnac, letterjam, loveletter
from tests.photo.support import photograph
from tests.released.pinning import PINS, hold_types
from tests.released.scenarios import FOUR_JACKMOTS, LAST_TURN, PASSED, SEVEN, SUITE, TABLES, TRAINED

SESSION = """record history prompt messages question choices.line choices.label actions.id
    actions.label actions.line actions.needs undone request is_over as_json()"""

# What is read from each public class. `a.b` reads b from a, or from each of its items.
READ = {
    "Lexicon": "name",
    "Verdict": """word valid lexicon rules reason rarity refused_by house_word grammar_checked after
        same_family standing sources offensive authority() suggestions readings.spelling
        readings.lemma readings.part_of_speech readings.form explain() as_json()""",
    "jarnac.Play": """line before word added points gain rarity standing offensive withheld
        same_family as_json()""",
    "jarnac.Coup": "plays points lost swing exact as_json()",
    "jarnac.Steal": "coup coup_without_rare sure_coup plays warnings as_json()",
    "jarnac.Advice": """plan gain draws reserve exchange eighth_line instead left_open exact reasons
        warnings prospects.line prospects.word prospects.letters prospects.chance as_json()""",
    "jarnac.Review": "turns.outcome turns.side turns.coup turns.conceded turns.missed as_json()",
    "jarnac.Photo": """board reserve tiles.letter tiles.line tiles.in_reserve tiles.doubtful
        tiles.changed tiles.seen tiles.likely tiles.x tiles.y tiles.size as_json()""",
    "jarnac.Setup": """players rules different_root whole_exchange own_letters jarnacs vocabulary
        level computer seed lexicon family gentle""",
    "jarnac.Game": """turn expects owed may_steal bag bag_size winner sides.board sides.reserve
        sides.score mover.board other.board""",
    "jarnac.Draw": "letters",
    "jarnac.Exchange": "given drawn",
    "jarnac.Lay": "word before overruled added swing",
    "jarnac.Theft": "words",
    "jarnac.Pass": "",
    "jarnac.End": "",
    "jarnac.Table": f"{SESSION} game jarnac advice review",
    "letterjam.Referee": SESSION,
    "jarnac.Training": f"{SESSION} result.right result.better",
    "letterjam.Advice": "clues total safer rarer rank deck warnings as_json()",
    "letterjam.Clue": """word rarity tokens players neutral bonus joker helped chances views
        expected announcement() as_json()""",
    "letterjam.Guess": """clues safe deck warnings letters.letter letters.probability letters.words
        letters.readings.clue letters.readings.word letters.readings.rarity as_json()""",
    "letterjam.FinalWords": """hand total safer deck words.word words.points words.rarity
        words.chance words.bonus words.joker words.cards as_json()""",
    "letterjam.TeamWords": """points expected deck players.name players.hand players.points
        players.word.word as_json()""",
    "letterjam.Score": """points outcome green warnings players.name players.word players.rarity
        players.length players.points as_json()""",
    "letterjam.Deal": """seed deck setup.red setup.green setup.locked_green setup.piles words.player
        words.name words.prepared_by words.word words.rarity as_json()""",
    "jackmot.Table": "text height width score.white score.black as_json()",
    "jackmot.Survey": "table winner warnings threats.code threats.explain() as_json()",
    "jackmot.Advice": "table winner placements rarer_placements threats.explain() as_json()",
    "jackmot.Placement": """card face letters fruit row column outcome gain winner rows.word
        rows.direction rows.outcome rows.rarity rows.standing rows.part_of rows.safe
        warnings.code
        warnings.explain() blocks.code blocks.explain() as_json()""",
    "jackmot.Referee": f"{SESSION} table advice",
    "jackmot.Turn": "placement table winner warnings as_json()",
    "jackmot.Opening": "word rarity standing as_json()",
    "loveletter.Odds": "edition hand unseen opponent plays as_json()",
    "loveletter.Play": """card guess target kept knock_out risk wins_round other_targets effect()
        as_json()""",
    "loveletter.Seat": "name out protected discards chances as_json()",
    "loveletter.Situation": """edition round next waiting_for hand deck players plays tokens
        tokens_to_win score prompt() as_json()""",
    "loveletter.Score": """edition winners reason card espionne tokens tokens_to_win game_winners
        as_json()""",
}
# The same, for the functions whose results are of no public class.
READ_FROM_RESULT = {
    "Lexicon.define()": "lemma senses url",
    "add_lexicon()": "words encoding layout column",
    "list_lexicons()": "name words origin",
}
CLASSES = {name: attrgetter(name)(solver) for name in READ}
PLAIN = {kind.__name__: kind for kind in (bool, int, float, str, tuple, list, Mapping)}


def kind_of(value):
    """By isinstance, so that a str may become a StrEnum, and a named tuple a dataclass."""
    if value is None:
        return "null"
    public = [name for name, kind in CLASSES.items() if isinstance(value, kind)]
    plain = [name for name, kind in PLAIN.items() if isinstance(value, kind)]
    # READ lists a subclass after its parent.
    if public:
        return public[-1]
    return plain[0] if plain and not hasattr(value, "_fields") else "object"


def described(path, value, onward=()):
    """The kinds of a value and of its items; then of the attributes `onward`, or its class's."""
    kind = kind_of(value)
    yield path, kind
    if kind in ("tuple", "list"):
        for item in value:
            yield from described(f"{path}[]", item, onward)
    elif kind == "Mapping":
        if not path.endswith(("as_json()", ".jarnac")):  # the JSON's pins hold those
            for item in value.values():
                yield from described(f"{path}[*]", item)
    elif kind in READ:
        yield from attributes(kind, value, READ[kind].split())
    elif kind == "object":
        yield from attributes(path, value, onward)


def attributes(path, value, names):
    for name in {name.partition(".")[0] for name in names}:
        found = getattr(value, name.removesuffix("()"))
        onward = [other.partition(".")[2] for other in names if other.startswith(f"{name}.")]
        yield from described(f"{path}.{name}", found() if name.endswith("()") else found, onward)


def results(folder):
    def call(name, *arguments, **options):
        return f"{name}()", attrgetter(name)(solver)(*arguments, **options)

    yield (opened := call("open_lexicon"))
    fr = opened[1]
    for word in ("brossent", "zut", "maisom"):
        yield call("Lexicon.check", fr, word, rules="jarnac", after="rat")
        yield call("Lexicon.check", fr, word)
    for method in ("rarity", "define", "words", "match", "__contains__"):
        yield call(f"Lexicon.{method}", fr, "chien")
    (listed := folder / "club.csv").write_text("rang;mot\n1;cœur\n2;glorb\n", "utf-8")
    yield call("add_lexicon", "club", listed)
    yield call("Lexicon.export", solver.open_lexicon("club"))
    yield call("list_lexicons")
    yield call("allow_words", ["glorb"])
    yield call("ban_words", ["zut"])
    yield call("house_words")
    yield call("forget_words", ["glorb", "zut"])
    solver.store_setting("rules", "any")
    yield call("stored_settings")

    for function in ("plays", "best_coup", "steal", "advise"):
        yield call(f"jarnac.{function}", fr, ["CARIES"], "EN")
        yield call(f"jarnac.{function}", fr, [], "COQ")
        yield call(f"jarnac.{function}", fr, ["FIT"], "FYS")
        yield call(f"jarnac.{function}", fr, ["COQ"], "KWWZX")
    yield call("jarnac.read_photo", fr, photograph())
    yield call("jarnac.best_coups", fr, [(["RAT"], "E"), ([], "WK")])
    yield call(
        "jarnac.advise", fr, SEVEN.split(), "PUBL", their_board=["CERTAINES", "MAISONS", "RAT"]
    )
    yield call("jarnac.advise", fr, ["RAT"], "KWX", vocabulary="everyday")
    yield call("jarnac.Setup", ("Léa", "Paul"), jarnacs="tell")
    yield call("jarnac.Setup", level="expert", seed=7)
    yield call("jarnac.play", fr, jarnac.Setup(level="beginner", seed=7))
    yield call("jarnac.table", fr, jarnac.Setup(), "aartte rat r rate")
    for line in ("???", "review", "show"):
        yield call("jarnac.table", fr, PASSED, line)
    yield call("jarnac.table", fr, "1 reserve COQ\n1 turn play", "advise")
    for record in (PASSED, "1 reserve RATE\n1 turn play", "1 reserve RATE\n1 turn start"):
        yield call("jarnac.lawful_moves", fr, jarnac.follow(fr, record).game)
    last = jarnac.follow(fr, f"1 board {SEVEN} RAT\n1 turn play\n1 pass").game
    yield call("jarnac.lawful_moves", fr, last)
    yield call("jarnac.after", last, jarnac.End())
    yield call("jarnac.review", fr, jarnac.table(fr, "", "aceert are s .").record)
    yield call("jarnac.train", fr, "ask grade 1 CARIES SORBETS + NS", "casiers")

    yield call("letterjam.follow", fr, line="artes", players="Léa,Paul")
    yield call("letterjam.follow", fr, "players 2\nartet", "p2 t?")
    yield call("letterjam.clues", fr, "V,P,M,U,T", limit=1)
    yield call("letterjam.clues", fr, "M,H,Z", joker=False, limit=1)
    yield call("letterjam.clues", fr, "A,M", neutral="E", bonus="S", max_length=5)
    yield call("letterjam.guess", fr, ["?ABLE"])
    yield call("letterjam.final_words", fr, "A I M E/O R", bonus="G", joker=True)
    yield call("letterjam.final_words", fr, "R A T ? ?", bonus="S")
    yield call("letterjam.team_words", fr, {"Léa": "AIMER", "Paul": "WWWKK"}, joker=True)
    yield call("letterjam.score", fr, ["Léa=MIRAGE", "3"], green=1)
    yield call("letterjam.deal", fr, 4, seed=1)
    yield call("letterjam.deal", fr, "Léa,Paul", seed=1)

    for kind, session, move in [
        ("jarnac.Table", jarnac.follow(fr, jarnac.Setup()), "aceert"),
        ("jarnac.Training", jarnac.train(fr, TRAINED), "casiers"),
        ("letterjam.Referee", letterjam.follow(fr, players="Léa,Paul"), "artes"),
        ("jackmot.Referee", jackmot.follow(fr, table=SUITE), "maisons poire"),
    ]:
        for line in (move, "/undo", "/redo", "/help"):
            yield (sent := call(f"{kind}.send", session, line))
            session = sent[1]

    yield call("jackmot.start", "MA:kiwi", mode="facile")
    yield call("jackmot.follow", fr, table=SUITE, hand="S:kiwi")
    yield call("jackmot.follow", fr, "first KWX", "kwxa")
    yield call("jackmot.opening", fr, "IS", "MA ON W")
    yield call("jackmot.place", fr, "MA:kiwi IS:kiwi", "ON:kiwi")
    yield call("jackmot.show", fr, TABLES["suite"], final=True)
    yield call("jackmot.show", fr, SUITE)
    yield call("jackmot.place", fr, TABLES["blocked"], "I A")
    for table in (SUITE, "MA IS ON", FOUR_JACKMOTS):
        yield call("jackmot.place", fr, table, "S:kiwi")
        yield call("jackmot.apply", fr, table, "S:kiwi", colour="white", at=(1, 4))

    yield call("loveletter.odds", "garde,baron", "pretre")
    yield call("loveletter.follow", "players me Léa Paul; hand 1; me draws 3")
    yield call("loveletter.follow", LAST_TURN)
    yield call("loveletter.follow", "players me Léa; faceup 1 1 1; hand 3; Léa 8, discards 1")
    yield call("loveletter.score", "Léa=roi Paul=1/0", tokens={"Léa": 5}, edition="zman")


def test_results_keep_their_attributes(tmp_path):
    found = set()
    for name, result in results(tmp_path):
        found.update(described(name, result, READ_FROM_RESULT.get(name, "").split()))
    assert set(READ) <= {kind for _, kind in found}
    hold_types(PINS / "results.txt", found)


@pytest.mark.parametrize("package", [jarnac, letterjam, jackmot, loveletter])
def test_every_public_class_is_read(package):
    public = {getattr(package, name) for name in package.__all__}
    assert {found for found in public if isinstance(found, type)} <= set(CLASSES.values())


def test_errors_keep_their_parents():
    assert issubclass(solver.IllegalMoveError, solver.InputError)
    assert issubclass(solver.AmbiguousError, solver.InputError)
    assert issubclass(solver.InputError, solver.LettrierError)
    assert issubclass(solver.InputError, ValueError)
