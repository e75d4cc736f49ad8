"""Exit statuses: 0 for found or valid, 1 for nothing found or refused, 2 for bad input."""

import io
import shlex

import pytest

STATUSES = {
    0: [
        "check maison",
        "words chien",
        "match m_is_n",
        "jarnac moves -r S RAT",
        "jarnac steal -r S RAT",
        "jarnac follow game.txt --do aceert",
        "letterjam guess ?ABLE",
        "letterjam word A I M E R",
        "letterjam follow game.txt -p Léa,Paul --do artes",
        "jackmot place --hand S --row 'MA IS ON'",
        "jackmot follow --first MA --do show",
        "loveletter odds --hand garde,baron",
        "loveletter follow --log 'players me Léa Paul; hand 3'",
    ],
    1: [
        "check maison maisom",
        "check zut --rules jarnac",
        "words wwk",
        "match wwk_",
        "jarnac moves -r WK",
        "jarnac steal -r WK",
        "letterjam word W W W K K",
        "jackmot place --hand 'WZ QX' --row KWX",
    ],
    2: [
        "check maison --lexicon missing",
        "config lang klingon",
        "dict add club missing.txt",
        "jarnac steal -r 12",
        "jarnac follow game.txt --do aceert --do 'board 3 rat'",
        "jarnac review missing.txt",
        "letterjam follow game.txt -p Léa,Paul --do 9=A",
        "letterjam guess ?WWKK",
        "jackmot show missing.txt",
        "loveletter odds --hand princesse,princesse",
        "loveletter follow --log 'players me Léa Paul; hand 3; Zoé servante'",
    ],
}


@pytest.mark.parametrize("output", [[], ["--json"]], ids=["text", "json"])
@pytest.mark.parametrize(
    ("line", "status"), [(line, status) for status, lines in STATUSES.items() for line in lines]
)
def test_a_command_keeps_its_status(lettrier, tmp_path, monkeypatch, line, status, output):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    outcome = lettrier(*shlex.split(line), *output)
    assert outcome.status == status, outcome.err
