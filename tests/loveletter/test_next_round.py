"""Between two rounds, and after the last."""

import pytest

LEA_WINS = "hand garde; Léa garde Paul roi, hit; me draws baron; me baron Léa, I lose"


def test_the_last_winner_is_offered_the_start_and_anybody_may_take_it(lettrier):
    log = f"players me Léa Paul; {LEA_WINS}; round; hand baron"
    assert "Léa won the last round." in lettrier("loveletter", "follow", "--log", log).out
    begun = lettrier("loveletter", "follow", "--log", f"{log}; Paul servante")
    assert begun.status == 0
    assert "won the last round" not in begun.out


@pytest.mark.parametrize("option", ["--log", "--do"])
def test_the_result_is_printed_once(lettrier, option):
    log = f"players me Léa Paul; tokens Léa 4; {LEA_WINS}"
    printed = lettrier("loveletter", "follow", option, log).out
    assert (printed.count("Round won by Léa"), printed.count("Game won by Léa")) == (1, 1)
