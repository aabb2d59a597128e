"""The tracer refuses what it can't follow. The conformance suite checks what it makes of each game."""

import numpy as np
import pytest

from training.kernels.expressions import INT, Untraceable
from training.kernels.symbolic import variables
from training.kernels.tracing import tracing
from upcard.bots.sim import arrays, bits, rankings


def loop(x):
    while arrays.some(x > 0):
        x = x - 1


@pytest.mark.parametrize(
    ("operation", "words"),
    [
        (np.sin, "np.sin"),
        (lambda x: np.argsort(x, axis=0), "np.argsort"),
        (lambda x: x.mean(), "ndarray.mean"),
        (lambda x: x[x > 0], "index by data"),
        (lambda x: np.arange(3)[x], "a module holds"),
        (lambda x: 1 if (x > 0).any() else 2, "branch on data"),
        (loop, "Give the loop a bound"),
    ],
)
def test_what_cannot_be_traced_is_named_and_numpy_is_put_back(operation, words):
    with pytest.raises(Untraceable, match=words), tracing():
        operation(variables(INT, ["a", "b"]))
    assert arrays.np is np and type(bits.ACE) is type(rankings.PLAIN.trump) is np.ndarray
