"""The pins can only grow."""

import pytest

from tests.released.pinning import PINS, hold, hold_types


@pytest.fixture
def pin(tmp_path, monkeypatch):
    monkeypatch.delenv("GROW_PINS", raising=False)
    (path := tmp_path / "pin.txt").write_text("b int\nb null\n")
    return path


def test_a_new_fact_fails_until_it_is_pinned(pin, monkeypatch):
    with pytest.raises(AssertionError, match=r"GROW_PINS=1 .*\na str"):
        hold(pin, ["b int", "b null", "a str"])
    monkeypatch.setenv("GROW_PINS", "1")
    hold(pin, ["b int", "b null", "a str"])
    assert pin.read_text() == "a str\nb int\nb null\n"


def test_a_removal_survives_regeneration_and_still_fails(pin, monkeypatch):
    for growing in ("", "1", ""):
        monkeypatch.setenv("GROW_PINS", growing)
        with pytest.raises(AssertionError, match=r"no longer true.*\nb int"):
            hold(pin, ["a str", "b null"])
    assert pin.read_text() == "a str\nb int\nb null\n"


def test_a_null_may_go_but_not_its_key(pin):
    hold_types(pin, [("b", "int")])
    with pytest.raises(AssertionError, match="b null"):
        hold_types(pin, [])


@pytest.mark.parametrize("path", sorted(PINS.iterdir()), ids=lambda path: path.name)
def test_pins_are_sorted(path):
    facts = path.read_text("utf-8").splitlines()
    assert facts == sorted(set(facts))
