"""Letter Jam's records of version 2, which quote names, and the quotes of version 1."""

from pathlib import Path

from solver import letterjam

SAMPLE = Path(__file__).parent / "stored" / "letterjam-names.txt"


def seats(game):
    return [(player["name"], player["length"]) for player in game.as_json()["players"]]


def test_a_record_with_quoted_names(compiled):
    text = SAMPLE.read_text("utf-8")
    game = letterjam.follow(compiled, text)
    assert seats(game) == [("Anne (maman)", 5), ("a#b;c,d=e", 4), ('"x"', 5), ("P2", 5)]
    assert game.as_json()["last_clue"]["giver"] == "P4"
    assert game.record.partition("\n")[2] == text.partition("\n")[2]


def test_a_quote_is_part_of_a_name_in_version_1(compiled):
    text = '# lettrier letterjam 1\nplayers Le "grand, chef"/4, Zoé "Z" # ours\nartes\nzoé "z" ?a'
    game = letterjam.follow(compiled, text)
    assert seats(game) == [('Le "grand', 5), ('chef"', 4), ('Zoé "Z"', 5)]
    assert game.as_json()["last_clue"]["giver"] == "P3"
    assert letterjam.follow(compiled, game.record).as_json() == game.as_json()
