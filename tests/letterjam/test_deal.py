import os
import re
from collections import Counter

import pytest

from solver import InputError, letterjam
from solver.letterjam.notation.cards import read_deck
from solver.lexicon import flags
from solver.lexicon.api import corpus_of


def words(dealt):
    return [secret.word for secret in dealt.words]


@pytest.mark.parametrize("deck", ["default", "english"])
@pytest.mark.parametrize(
    ("players", "length"), [(2, 3), (3, 4), (4, 5), (5, 6), (6, 5), (6, 8), (2, 10)]
)
def test_the_deck_supplies_all_the_words_together(compiled, deck, players, length):
    for seed in range(3):
        dealt = letterjam.deal(compiled, players, length=length, deck=deck, seed=seed)
        assert [(len(w), compiled.rarity(w)) for w in words(dealt)] == [
            (length, "everyday")
        ] * players
        assert Counter("".join(words(dealt))) <= Counter(read_deck(deck).cards)
        assert len({"".join(sorted(word)) for word in words(dealt)}) == players
        assert [s.prepared_by for s in dealt.words] == [*range(2, players + 1), 1]


def test_the_set_up(compiled):
    assert [tuple(letterjam.deal(compiled, n).setup.as_json().values()) for n in range(2, 7)] == [
        (6, 2, 3, [7, 8, 9, 10]),
        (6, 2, 3, [7, 8, 9]),
        (4, 6, 1, [7, 8]),
        (5, 5, 1, [7]),
        (6, 4, 1, []),
    ]


def test_a_deal_names_the_seed_that_repeats_it(compiled):
    dealt = letterjam.deal(compiled, "Léa, Paul, Zoé")
    assert letterjam.deal(compiled, "Léa Paul Zoé", seed=dealt.seed) == dealt
    assert len({tuple(words(letterjam.deal(compiled, 3, seed=seed))) for seed in range(4)}) == 4


def test_one_word_can_be_drawn_again(compiled):
    first = words(letterjam.deal(compiled, 6, deck="english", seed=1))
    again = words(
        letterjam.deal(compiled, 6, deck="english", seed=1, keep=first[:4], avoid=first[4:5])
    )
    assert again[:4] == first[:4]
    assert first[4] not in again
    assert Counter("".join(again)) <= Counter(read_deck("english").cards)
    with pytest.raises(InputError, match="words to keep"):
        letterjam.deal(compiled, 2, deck="english", keep=["JAZZY"])


def test_on_a_terminal_each_word_is_alone_on_a_screen_that_is_wiped(command_line, compiled):
    pexpect = pytest.importorskip("pexpect")
    arguments = [*command_line[1:], "letterjam", "deal", "-p", "Ann,Bob", "--seed", "5"]
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "1"}
    child = pexpect.spawn(
        command_line[0], arguments, env=environment, encoding="utf-8", timeout=120
    )
    transcript = ""
    for prompt, answer in (
        ("Bob: press", ""),
        ("another", "x"),
        ("another", ""),
        ("Ann: press", ""),
        ("another", ""),
    ):
        child.expect(prompt)
        transcript += child.before + child.after
        child.sendline(answer)
    transcript += child.read()
    child.close()
    private = r"\x1b\[\?1049h(.*?)\x1b\[2J\x1b\[\?1049l"
    spelled = r"\b(?:[A-Z] ?){5}\b"
    shown = [re.findall(spelled, screen) for screen in re.findall(private, transcript, re.DOTALL)]
    assert [len(screen) for screen in shown] == [1, 1, 1]
    assert shown[0] == [" ".join(words(letterjam.deal(compiled, 2, seed=5))[0])] != shown[1]
    public = re.sub(private, "", transcript, flags=re.DOTALL)
    assert not re.findall(spelled, public)
    assert "6 red, 2 green" in public
    assert child.exitstatus == 0


def test_words_name_something_and_suit_a_family(compiled):
    dealt = {w for seed in range(60) for w in words(letterjam.deal(compiled, 6, seed=seed))}
    assert len(dealt) > 200
    assert not dealt & {"CETTE", "CELUI", "TROIS", "GUERE", "AINSI", "AVANT", "AUTRE", "ELLES"}
    assert all(corpus_of(compiled).accepts(word, flags.FAMILY | flags.SURE) for word in dealt)
