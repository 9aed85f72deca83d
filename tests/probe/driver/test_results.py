from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scalewatch.analysis.fitting.conditions import results_agree
from scalewatch.domain.measured.trial import ResultDigest
from scalewatch.probe.driver.results import summarise

TABLE = pd.DataFrame({"name": ["a", "b", "c"], "count": [1, 2, 3], "amount": [0.1, np.nan, 0.3]})
ARRAY = np.linspace(-1, 1, 1000)


def digest(result):
    summary = summarise(result)
    return ResultDigest(summary.exact, summary.sums)


def agree(first, second):
    return results_agree(digest(first), digest(second), 1e-5)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (0.1 + 0.2, 0.3),
        (ARRAY, ARRAY * (1 + 1e-9)),
        (TABLE, TABLE.iloc[::-1].reset_index(drop=True)),
        ({"a": 1, "b": [2.0]}, {"b": [2.0], "a": 1}),
        ([None], [None, None]),
        (float("nan"), float("nan")),
        (np.int32(3), 3),
        (object(), object()),
        (10**5000, 10**5000),
    ],
    ids=range(9),
)
def test_rounding_and_row_order_are_no_difference(first, second):
    assert agree(first, second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (1_000_000, 1_000_001),
        (1.0, 1.001),
        (1.0, float("inf")),
        (ARRAY, ARRAY[::-1]),
        (np.arange(9), np.arange(9).reshape(3, 3)),
        (TABLE, TABLE.iloc[:2]),
        (TABLE, TABLE.assign(name=["a", "b", "x"])),
        (TABLE["amount"], TABLE["amount"] * 2),
        (TABLE, TABLE.assign(count=[3, 2, 1])),
        (TABLE, TABLE.assign(amount=[0.3, np.nan, 0.1])),
        ("a", "b"),
    ],
)
def test_real_differences_show(first, second):
    assert not agree(first, second)


@given(st.one_of(st.text("a'\"\\\né𝄞"), st.binary()), st.integers(1, 5))
def test_long_text_has_the_same_digest_in_pieces(text, piece_length):
    whole = summarise(text)
    with patch("scalewatch.probe.driver.results._PIECE_LENGTH", piece_length):
        assert summarise(text) == whole
