"""When `auto` turns to a compiled kernel, and what works without one."""

import pytest

import solver
from solver.kernels import engine, machine_code, racks
from solver.kernels.buffers import checkpoint


@pytest.fixture
def run(monkeypatch):
    """Runs a kernel of so many seconds on a false clock. Gives the twin's start, if it has one."""
    now = [0.0]

    def kernel(seconds):
        for _step in range(round(seconds * 100)):
            now[0] += 0.01
            checkpoint()

    monkeypatch.setattr(engine, "_ready", {})
    monkeypatch.setattr(engine, "_clock", lambda: now[0])
    monkeypatch.setattr(engine, "_slowness", lambda: 1)
    monkeypatch.setattr(engine, "_with_twin", lambda _kernel, _seconds: now[0])
    auto = engine.Engine("auto")

    def start(seconds, *, cached, estimate=0):
        monkeypatch.setattr(machine_code, "is_cached", lambda _kernel: cached)
        return auto.pick(kernel, estimate * 1e6)(seconds)

    return start


@pytest.mark.parametrize(
    ("cached", "cost"), [(True, engine.LOADING_COST), (False, engine.COMPILING_COST)]
)
def test_a_kernel_is_interpreted_until_it_has_cost_its_twin(run, cached, cost):
    assert run(0.8 * cost, cached=cached, estimate=cost) is None
    assert run(100, cached=cached) == pytest.approx(cost, abs=0.02)


def test_work_that_is_surely_heavy_is_compiled_at_once(run):
    assert run(100, cached=False, estimate=100) == 0


def test_a_search_that_changes_engine_gives_the_same_answer(compiled, monkeypatch):
    expected = compiled.words("AEIRSTNLOU??")
    assert machine_code.is_cached(racks.spell_within)
    looks = iter([False, False, True])
    monkeypatch.setattr(engine, "_ready", {})
    monkeypatch.setattr(engine.Engine, "_pays", lambda *_: next(looks))
    assert solver.open_lexicon().words("AEIRSTNLOU??") == expected
    assert list(engine._ready) == [racks.spell_within]


def test_with_numba_switched_off(process, compiled):
    done = process("words", "chien", "--engine", "compiled", env={"NUMBA_DISABLE_JIT": "1"})
    assert (done.status, "NICHE" in done.out, done.err) == (0, True, "")
