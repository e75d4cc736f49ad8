"""The step of the compiler that makes indexes unsigned."""

import numba
import numpy as np
import pytest

from solver.kernels.unsigned import UnsignedCompiler


def copy_within(values, source, target):
    values[target] = values[source] + values[source:][0]
    pair = source, target
    return pair[source & 1]


@pytest.fixture(scope="module")
def checked():
    return numba.njit(boundscheck=True, pipeline_class=UnsignedCompiler)(copy_within)


def test_indexes_slices_and_tuples_work_as_in_python(checked):
    ours, plain = np.arange(5), np.arange(5)
    assert checked(ours, 3, 0) == copy_within(plain, 3, 0) == 0
    assert ours.tolist() == plain.tolist() == [6, 1, 2, 3, 4]


@pytest.mark.parametrize(("source", "target"), [(-1, 0), (0, -1)])
def test_a_negative_index_is_out_of_bounds(checked, source, target):
    with pytest.raises(IndexError):
        checked(np.arange(5), source, target)
