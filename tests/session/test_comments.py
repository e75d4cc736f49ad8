"""Every game takes a comment on a typed line, and a record may be mostly comments."""

import pytest

from solver.jackmot import Referee as JackMot
from solver.jarnac import Table as Jarnac
from solver.letterjam.referee import Referee as LetterJam
from solver.loveletter.referee import Referee as LoveLetter
from solver.session import record
from tests.session.toy import Nim

GAMES = [
    (Jarnac, "", "aceert"),
    (LetterJam, "players 4", "artes"),
    (JackMot, "", "first MA"),
    (LoveLetter, "players me Léa Paul", "hand baron"),
    (Nim, "", "2"),
]


@pytest.mark.parametrize(("referee", "text", "line"), GAMES)
def test_a_comment_is_kept_and_changes_nothing_else(compiled, referee, text, line):
    game = referee(compiled, referee.notation.read(text))
    plain, commented = game.send(line), game.send(f"{line} # bravo")
    assert plain.record != game.record
    assert commented.record == plain.record + "# bravo\n"
    assert commented.messages == plain.messages
    assert plain.send("# bravo").record == commented.record


def test_a_record_is_not_copied_at_each_of_its_comments(monkeypatch):
    copied = []
    draft = record._Draft.__init__

    def counting(self, found):
        copied.append(len(found.notes))
        draft(self, found)

    monkeypatch.setattr(record._Draft, "__init__", counting)
    assert len(Nim.notation.read("1\n" + "#\n" * 95_000).notes) == 95_000
    assert sum(copied) == 0
