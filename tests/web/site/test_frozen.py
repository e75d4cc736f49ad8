"""The time for which a phone was locked does not count against a search."""

from types import SimpleNamespace

import pytest

from solver.errors import LettrierError
from solver.kernels.engine import Engine, time_limit
from solver.web.site.phone import MOST_SECONDS, AwakeClock


def test_only_waking_time_counts(monkeypatch):
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr(
        "solver.web.site.phone.time", SimpleNamespace(monotonic=lambda: now.seconds)
    )

    def search_after(seconds):
        now.seconds += seconds
        return Engine("interpreted").pick(lambda: "answered")()

    with time_limit(MOST_SECONDS, AwakeClock()):
        assert search_after(3600) == "answered"
        with pytest.raises(LettrierError, match="too long"):
            [search_after(1) for _second in range(MOST_SECONDS)]
