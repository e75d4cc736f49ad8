"""Seeded commands and requests that, between them, reach every JSON key.

If better advice stops a scenario from reaching its key, add a position that does: the pin stays.
"""

from base64 import b64encode

SEVEN = "KIWI VAUT JAZZ COQ FILM GOLF HUM"
PASSED = "1 board CARIES SORBETS\n1 reserve SN\n2 turn jarnac\n"
SUITE = "MA:kiwi IS:kiwi ON:kiwi"
FOUR_JACKMOTS = (
    "MA:kiwi IS:kiwi ON:kiwi\n-\nRA IS ON S\n-\nSA IS ON S\n-\nTO IS ON S\n-\nPO IS ON S\n"
    "white jackmot: RAISONS, SAISONS, TOISONS, POISONS\n"
)
FIVE_JACKMOTS = FOUR_JACKMOTS.replace("ON:kiwi", "ON:kiwi S:kiwi") + "white jackmot: MAISONS\n"
TABLES = {
    "row": SUITE,
    "suite": "MA IS O N\nblack: MAISON\n",
    "safe": "CH EV AU X\nblack: CHEVAUX\n",
    "blocked": "- - - QU\n- - - -\nJO U ET -\n",
    "four": FOUR_JACKMOTS,
    "five": FIVE_JACKMOTS,
}
# Whole games, each as its typed lines. Every line's answer is recorded.
GAMES = [
    ["aartte rat r", "rate", "RATE1 s .", "?", "??", "???", "take", "review", "history"],
    ["board 1 caries sorbets", "reserve 1 sn", "turn 2 jarnac", "???", "take", "review"],
    ["reserve 1 zut", "turn 2 jarnac", "reserve 1 coq", "turn 2 jarnac", "???", "take", "review"],
    ["board 1 rat", "reserve 1 ekw", "turn 1 play", "advise"],
    ["board 1 coq", "reserve 1 kwzx", "turn 1 play", "advise"],
    [f"board 1 {SEVEN}", "board 2 certaines maison rat", "reserve 1 publ", "turn 1 play", "advise"],
    [
        f"board 1 {SEVEN}",
        "board 2 certaines maisons rat",
        "reserve 1 publ",
        "turn 1 play",
        "advise",
    ],
    ["aceert are s .", "!rate", "bouilk .", "draw e .", "review"],
    [f"board 1 {SEVEN}", "reserve 1 pub", "turn 1 play", "pub e .", "end", "review"],
    ["board 1 chat", "reserve 1 s", "turn 1 play", ". !chats", "bouilk", "review"],
]
LAST_TURN = (
    "players me Léa; faceup 1 1 1; hand 8; me draws 4; me servante; Léa servante; me draws 1; "
    "me garde; Léa comtesse; me draws 1; me garde Léa baron, miss; Léa pretre me; me draws 5; "
    "me prince Léa discards baron; Léa pretre me; me draws 5"
)
FIRST_TURN = "players me Léa Paul; hand 3; Léa servante; Paul comtesse; me draws "
HANDS = ("garde,baron", "prince,roi", "prince,pretre", "roi,servante", "garde")

EVERYDAY = "vocabulary everyday\n1 board RAT\n1 reserve KWX\n1 turn play\n"

# A skipped staircase, a Jarnac stolen in part, and one that needs a rare word.
LESSONS = (
    "1 draw ACEERT\n1 lay TRACE\n1 draw S\n1 pass\n2 steal TRACES from TRACE\n2 draw EKWUHH\n"
    "2 pass\n1 board SOMNOLA\n1 reserve NP\n2 turn jarnac\n2 draw B\n"
)
TRAINED = "seed 1\nask grade 1 CARIES SORBETS + NS\n"

FILES = {
    "lessons.txt": LESSONS,
    "trained.txt": TRAINED,
    "everyday.txt": EVERYDAY,
    "against.txt": "computer 1 beginner\n" + PASSED,
    "asked.txt": "computer 2 beginner\n1 board RAT\n1 reserve AERT\n1 turn play\n",
    "club.csv": "rang;mot;points\n1;cœur;7\n2;glorb;8\n3;abat-jour;0\n",
    "plain.txt": "maison\nglorb\n",
    "part.txt": "MA IS\n",
    **{f"{name}.txt": text for name, text in TABLES.items()},
}

# They run in this order, in one folder that holds FILES, and `--json` is added to each.
COMMANDS = [
    "check brossent zut maisom marseille rat",
    "check joueur --after jouer --different-root",
    "check rat --anagrams --extensions",
    "check cheval --forms",
    "check maison glorb rat --lexicon fr --lexicon plain.txt",
    "check brossent zut maisom --lexicon plain.txt --lexicon fr --rules competition",
    "words chien",
    "words chien --exact --plus _",
    "match m_is_n",
    "dict add club club.csv --dry-run --skipped",
    "dict add club club.csv",
    "dict add plain plain.txt",
    "dict allow glorb",
    "dict ban zut",
    "dict list",
    "dict export --lexicon club",
    "dict forget glorb zut",
    "dict remove club",
    "config",
    *(f"config {pair}" for pair in ("lang en", "lexicon fr", "engine auto", "rules any")),
    "config vocabulary all",
    "config",
    *(f"config {key} --unset" for key in ("lang", "lexicon", "engine", "rules", "vocabulary")),
    "completion bash",
    "jarnac moves -r ENT CARIES",
    "jarnac steal -r SN CARIES SORBETS",
    "jarnac steal -r EN CARIES",
    "jarnac steal -r FYS FIT",
    "jarnac steal -r ZOB --family",
    "jarnac steal -r COQ",
    "jarnac steal -r ECH",
    "jarnac steal -r AEIRSC",
    "jarnac steal -r WK",
    "jarnac steal --photo table.jpg",
    "jarnac read table.jpg",
    "jarnac steal -r SN CARIES --hint whether",
    "jarnac steal -r SN CARIES --hint where",
    "jarnac advise -r ACEERT",
    "jarnac advise -r KWWZX COQ --before-draw",
    "jarnac advise -r KWX RAT --vocabulary everyday",
    "jarnac advise -r W RAT --their-reserve E --own-letters",
    f"jarnac advise -r PUB {SEVEN} --their-board CERTAINES,MAISON,RAT",
    f"jarnac advise -r PUBL {SEVEN} --their-board CERTAINES,MAISONS,RAT",
    *(
        command
        for number, lines in enumerate(GAMES)
        for command in (
            *(f"jarnac table game{number}.txt --do '{line}'" for line in lines),
            *[f"jarnac review game{number}.txt"] * ("review" in lines),
        )
    ),
    "jarnac table everyday.txt --do advise",
    "jarnac follow followed.txt --do 'aceert are s .' --do undo",
    "jarnac play against.txt --do ???",
    "jarnac play against.txt --do take --do review",
    "jarnac play asked.txt --do rate",
    "jarnac table variants.txt --different-root --own-letters --players Léa,Paul",
    "jarnac play second.txt --level beginner --seed 7 --second --do show",
    "jarnac table second.txt --do show",
    "jarnac play first.txt --level expert --seed 7 --whole-exchange --do advise",
    "jarnac play first.txt --do . --do review",
    "letterjam follow jam.txt -p Léa,Paul --do 'artes' --do 'p t?s*; ti > p>e' --do ?",
    "letterjam follow jam.txt --do 'p t?*'",
    "letterjam follow jam.txt --do 1=A --do end",
    "letterjam follow jam.txt --do 'me=table paul=3'",
    "jarnac review lessons.txt",
    "jarnac train trained.txt --game lessons.txt",
    "jarnac train trained.txt --do casiers",
    "letterjam clue -p Léa=A,Paul=M -n E -b S --max-length 5 --limit 20",
    "letterjam clue -p V,P,M,U,T --limit 1",
    "letterjam clue -p V,P,M,U,T --limit 1 --rank players",
    "letterjam clue -p M,H,Z --no-joker --limit 1",
    "letterjam clue -p F,M,T --no-joker --limit 1",
    "letterjam guess ?ABLE --seen S",
    "letterjam word A I M E/O R --bonus G --joker",
    "letterjam word T A B L ? --bonus E",
    "letterjam word C H A T --bonus S",
    "letterjam word R A T ? ? --bonus S",
    "letterjam word Léa=AIMER Paul=TABL? Zoé=WWWKK --bonus G,S --joker",
    "letterjam word AIMER TABLE",
    "letterjam score Léa=MIRAGE 3 --green 2",
    "letterjam deal --players Léa,Paul --seed 1",
    "letterjam deal --players 2 --seed 1",
    "jackmot follow --do 'ma kiwi' --do 'IS:kiwi/ONS:kiwi E /ENT' --do 'mais + S:kiwi'",
    "jackmot follow --table suite.txt --hand S:kiwi --do 1 --do end --save-table saved.txt",
    "jackmot follow --table suite.txt --hand 'S:kiwi E' --do show",
    "jackmot follow --first KWX --hand 'WZ QX' --do kwxa",
    "jackmot follow --first MA --players 4 --do pass",
    "jackmot place --hand FU:kiwi --row 'MA:kiwi IS:kiwi ON:kiwi'",
    "jackmot follow --table row.txt --hand FU:kiwi --do show",
    "jackmot opening --first IS --hand 'MA:kiwi/TRE ON'",
    "jackmot start IS:kiwi --table new.txt",
    "jackmot apply MA:kiwi --at 1,0 --colour white --table new.txt",
    "jackmot apply ON:kiwi --word maison --colour white --table new.txt",
    "jackmot apply S:poire --at 1,4 --colour white --table new.txt",
    "jackmot undo new.txt",
    "jackmot place --hand 'WZ QX' --row KWX",
    "jackmot place --hand 'ON:kiwi' --row 'MA:kiwi IS:kiwi'",
    "jackmot place --hand O --row 'MA IS' --spelling part",
    "jackmot apply O --at 1,3 --colour white --table part.txt --spelling part",
    *(f"jackmot show {name}.txt" for name in TABLES),
    "jackmot show safe.txt --final",
    "jackmot place --hand 'I A' --table blocked.txt",
    "jackmot place --hand E --table safe.txt",
    "jackmot apply I --at 2,4 --colour white --table blocked.txt",
    *(f"jackmot place --hand S:kiwi --table {name}.txt" for name in ("row", "suite", "four")),
    "jackmot place --hand S:kiwi --table suite.txt --apply 1",
    "jackmot undo suite.txt",
    "jackmot place --hand S:kiwi --table four.txt --apply 1",
    "jackmot undo four.txt",
    "jackmot apply S:kiwi --at 1,4 --colour white --table four.txt",
    *(f"loveletter odds --hand {hand}" for hand in HANDS),
    "loveletter odds --hand chancelier,espionne --edition zman",
    *(f"loveletter follow --log '{FIRST_TURN}{card}'" for card in "1256"),
    *(f"loveletter follow --log 'players me Léa Paul; hand 1; me draws {card}'" for card in "356"),
    f"loveletter follow --log '{LAST_TURN}'",
    "loveletter follow -e zman --log 'players me Léa Paul; hand 3; me draws 6; "
    "me chancelier draws roi garde, under roi garde'",
    "loveletter follow -e zman --log 'players me Léa; tokens me 5; faceup 1 1 1; hand 0; "
    "me draws 1; me espionne; Léa princesse, discards garde'",
    f"loveletter follow --log '{LAST_TURN}; me prince Léa discards roi; Léa shows baron'",
    "loveletter score Léa=prince/garde Paul=out",
    "loveletter score Léa=roi Paul=garde/espionne --edition zman --tokens Léa=5",
]

_STEAL = {"board": "caries sorbets", "reserve": "sn"}
_LISTED = {
    "min_length": 6,
    "max_length": 4,
    "rules": "jarnac",
    "vocabulary": "known",
    "family": True,
    "limit": 1,
}
_TABLE = {"table": SUITE}
_LAY = {"table": SUITE, "face": "S:kiwi", "row": 1, "column": 4}
_PART = {"table": "MA IS", "face": "O", "row": 1, "column": 3}
_DEAL = {"players": "2", "seed": 1}
_CELL = {"table": "MA IS ON", "face": "S", "row": 1, "column": 4}


def _encoded(text):
    return b64encode(text.encode()).decode()


def _jackmot(text):
    agreed = {"colour": "black", "mode": "facile", "crossing": "one", "spelling": "part"}
    return {**agreed, "rules": "jarnac", "family": True, "table": text, "file": _encoded(text)}


# A route, a request, and fields that each change its answer when added alone.
FIELDS = [
    ("check", {"word": "rats"}, {"word": "zut", "rules": "jarnac", "after": "rat"}),
    ("check", {"word": "pornoo"}, {"family": True}),
    ("check", {"word": "rats", "after": "rat"}, {"different_root": True, "explain": True}),
    *(
        (route, request, fields)
        for route in ("jarnac/steal", "jarnac/take")
        for request, fields in [
            (_STEAL, {"board": "caries", "reserve": "s", "thief_board": SEVEN, "explain": True}),
            (_STEAL, {"rules": "competition", "vocabulary": "known"}),
            ({"board": "chien", "reserve": "s"}, {"different_root": True}),
        ]
    ),
    ("words", {"rack": "chien"}, {"rack": "rat", "plus": "s", "exact": True, **_LISTED}),
    ("words", {"rack": "chien", "exact": True}, {"plus": "?"}),
    ("match", {"pattern": "ch*n"}, {"pattern": "[KW]??", **_LISTED}),
    ("jarnac/steal", {"reserve": "zob"}, {"family": True}),
    ("jarnac/steal", _STEAL, {"free_lines": 1, "hint": "where", "limit": 1}),
    ("jarnac/take", _STEAL, {"thief_reserve": "k"}),
    ("jarnac/take", {"board": "rat chien", "reserve": "s"}, {"different_root": True}),
    (
        "jarnac/table",
        {},
        {
            "record": PASSED,
            "file": _encoded(PASSED),
            "line": "aceert",
            "explain": True,
            "first": "Léa",
            "second": "Paul",
            "level": "beginner",
            "rules": "competition",
            "vocabulary": "known",
            "different_root": True,
            "whole_exchange": True,
            "own_letters": True,
        },
    ),
    ("jarnac/table", {"level": "beginner"}, {"seed": 7}),
    ("jarnac/follow", {}, {"record": PASSED, "line": "aceert", "players": "Léa,Paul"}),
    ("jarnac/follow", {"line": "redo"}, {"undone": ["1 draw ACEERT"]}),
    ("jarnac/play", {"seed": 7}, {"record": FILES["asked.txt"], "level": "expert"}),
    ("jarnac/play", {"record": FILES["asked.txt"]}, {"line": "pass", "undone": ["1 pass"]}),
    ("letterjam/follow", {}, {"record": "players 6\nartes", "players": "Léa,Paul"}),
    ("letterjam/follow", {"record": "players 6\nartes"}, {"line": "?", "undone": ["end"]}),
    (
        "letterjam/follow",
        {"players": "2"},
        {"length": 4, "max_length": 5, "deck": "english", "vocabulary": "all", "family": True},
    ),
    ("letterjam/deal", _DEAL, {"players": "3", "length": 4, "deck": "english", "seed": 2}),
    ("letterjam/deal", _DEAL, {"keep": ["TABLE"], "avoid": ["HUILE"], "explain": True}),
    ("letterjam/deal", _DEAL, {"family": True}),
    ("jarnac/review", {"record": LESSONS}, {"record": PASSED, "vocabulary": "everyday"}),
    ("jarnac/review", {"record": LESSONS}, {"family": True}),
    ("jarnac/train", {"seed": 1}, {"record": TRAINED, "games": [LESSONS], "grade": 3, "seed": 2}),
    ("jarnac/train", {"record": TRAINED}, {"line": "casiers", "undone": ["missed none"]}),
    ("loveletter/follow", {}, {"record": "players me Léa", "line": "players me Léa"}),
    ("loveletter/follow", {}, {"edition": "zman", "players": "me,Léa", "undone": ["edition zman"]}),
    (
        "letterjam/clue",
        {"players": "A,R,T", "max_length": 4},
        {
            "players": "A,M",
            "neutral": "E",
            "bonus": "E",
            "joker": False,
            "max_length": 3,
            "rank": "deduced",
            "knows": "P1",
            "deck": "english",
            "vocabulary": "everyday",
            "limit": 1,
            "explain": True,
        },
    ),
    ("letterjam/clue", {"players": "A,R,T,K", "max_length": 3}, {"needs": "P4", "family": True}),
    ("letterjam/guess", {"clues": "?ABLE"}, {"family": True}),
    ("letterjam/word", {"cards": "A I M E R"}, {"family": True}),
    (
        "letterjam/guess",
        {"clues": "?ABLE"},
        {"clues": "?OUR", "seen": "T", "deck": "english", "vocabulary": "known", "explain": True},
    ),
    (
        "letterjam/word",
        {"cards": "A I M E R"},
        {
            "cards": "T A B L E",
            "bonus": "G",
            "joker": True,
            "deck": "english",
            "vocabulary": "all",
            "limit": 1,
            "explain": True,
        },
    ),
    ("jackmot/follow", {}, {"record": "first MA", "line": "MA", "undone": ["start MA"]}),
    ("jackmot/follow", {}, {"first": "MA", "table": SUITE, "hand": "E", "turn": "black"}),
    ("jackmot/follow", {}, {"colour": "black", "mode": "facile", "crossing": "one"}),
    ("jackmot/follow", {}, {"spelling": "part", "vocabulary": "sure", "family": True}),
    ("jackmot/follow", {}, {"players": "4"}),
    ("jackmot/show", _TABLE, {**_jackmot("MA IS"), "explain": True}),
    (
        "jackmot/place",
        {**_TABLE, "hand": "S E"},
        {**_jackmot("MA IS"), "hand": "ON", "vocabulary": "all", "explain": True},
    ),
    ("jackmot/place", {"table": "RA", "hand": "T S"}, {"limit": 1}),
    ("jackmot/apply", _LAY, {**_jackmot("RA IS ON"), "face": "S", "explain": True}),
    ("jackmot/apply", {**_LAY, "row": 9}, {"row": 1}),
    ("jackmot/apply", {**_LAY, "column": 9}, {"column": 4}),
    (
        "jackmot/apply",
        {"table": FIVE_JACKMOTS, "face": "I", "row": 0, "column": 3},
        {"play_on": True},
    ),
    (
        "jackmot/edit",
        _CELL,
        {
            "table": "RA IS ON",
            "file": _encoded("RA IS ON"),
            "face": "",
            "row": 2,
            "column": 3,
            "colour": "black",
            "explain": True,
        },
    ),
]

# Beside those of FIELDS and GAMES.
REQUESTS = [
    *(("check", {"word": word}) for word in ("brossent", "maisom", "marseille")),
    ("letterjam/follow", {"players": "3", "line": "check chevals"}),
    ("jarnac/steal", {"board": "caries", "reserve": "en"}),
    ("jarnac/steal", {"board": "fit", "reserve": "fys"}),
    ("jarnac/steal", {"reserve": "coq"}),
    ("jarnac/steal", {"reserve": "wk"}),
    ("jarnac/steal", {**_STEAL, "hint": "whether"}),
    ("jarnac/table", {"record": EVERYDAY, "line": "advise"}),
    ("letterjam/clue", {"players": "Léa=A,Paul=M", "neutral": "E", "bonus": "S", "max_length": 5}),
    ("letterjam/clue", {"players": "V,P,M,U,T", "limit": 1}),
    ("letterjam/clue", {"players": "M,H,Z", "joker": False, "limit": 1}),
    ("letterjam/clue", {"players": "F,M,T", "joker": False, "limit": 1}),
    ("letterjam/word", {"cards": "R A T ? ?", "bonus": "S"}),
    ("letterjam/word", {"cards": "A I M E/O R", "bonus": "G", "joker": True}),
    *(("jackmot/show", {"table": text}) for text in TABLES.values()),
    *(
        ("jackmot/place", {"table": TABLES[name], "hand": "S:kiwi"})
        for name in ("row", "suite", "safe", "four")
    ),
    *(("jackmot/follow", {"table": text, "hand": "S:kiwi I/ONS"}) for text in TABLES.values()),
    ("jackmot/follow", {"first": "KWX", "hand": "WZ /QXZ:kiwi", "line": "kwxa"}),
    ("jackmot/follow", {"table": SUITE, "line": "maisons poire"}),
    *((f"jackmot/{name}", {"table": SUITE, "hand": "FU:kiwi"}) for name in ("place", "follow")),
    ("jackmot/place", {"table": "KWX", "hand": "WZ QX"}),
    ("jackmot/place", {"table": "MA:kiwi IS:kiwi", "hand": "ON:kiwi"}),
    ("jackmot/place", {"table": "MA IS", "hand": "O", "spelling": "part"}),
    ("jackmot/apply", {**_PART, "face": "ON:kiwi", "table": "MA:kiwi IS:kiwi"}),
    ("jackmot/apply", {**_PART, "spelling": "part"}),
    ("jackmot/apply", _CELL),
    ("jackmot/place", {"table": TABLES["blocked"], "hand": "I A"}),
    ("jackmot/apply", {"table": TABLES["blocked"], "face": "I", "row": 2, "column": 4}),
    ("jackmot/place", {"table": FIVE_JACKMOTS, "hand": "E"}),
    ("jackmot/apply", {**_LAY, "table": FOUR_JACKMOTS}),
]
