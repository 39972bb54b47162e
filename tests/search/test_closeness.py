import math

import pytest

from memory.search.closeness import closeness


def unit(*parts):
    return [part / math.hypot(*parts) for part in parts]


def compared(query, records):
    """The plain cosines, and the closeness made from them."""

    def product(one, other):
        return sum(a * b for a, b in zip(one, other, strict=True))

    average = [sum(column) / len(records) for column in zip(*records, strict=True)]
    cosines = [product(query, record) for record in records]
    return cosines, closeness(cosines, [product(average, record) for record in records])


def test_sharing_only_what_all_records_share_is_not_close():
    records = [unit(1, 1, 0, 0), unit(1, -1, 0, 0)] * 30 + [unit(1, 0, 1, 0)]
    cosines, close = compared(unit(1, 0, 0.6, 0.6), records)
    assert min(cosines) > 0.5
    assert max(close[:-1]) < 0.2
    assert close[-1] > 0.6


def test_two_texts_are_not_close_for_being_unlike_the_rest():
    _, close = compared(unit(0, 0, 1), [unit(1, 0, 0)] * 200 + [unit(0, 1, 0)])
    assert close[-1] < 0.05


def test_a_lone_record_keeps_its_cosine():
    cosines, close = compared(unit(1, 1), [unit(1, 0)])
    assert close == pytest.approx(cosines, abs=0.01)


@pytest.mark.parametrize("count", [0, 60])
def test_no_records_or_identical_ones_are_no_error(count):
    _, close = compared(unit(1, 0), [unit(1, 0)] * count)
    assert len(close) == count
    assert all(map(math.isfinite, close))
