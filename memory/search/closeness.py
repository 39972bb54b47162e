"""Work out from vectors how close a query is to each record, beyond what it has in common with all of them."""

import math
from collections.abc import Sequence
from statistics import fmean

_ENOUGH_FOR_AN_AVERAGE = 50
_ALLOWANCE = 0.04
_CROWDED = 100
_SHORTEST = 1e-6


def closeness(cosines: Sequence[float], typicality: Sequence[float]) -> list[float]:
    """Return each record's cosine with the query, once the average record is taken from both.

    In a hotel's vault, any question about guests is near every entry about guests. What is left without the average
    tells the answer from the rest. All vectors have length 1, and `typicality` is each one's product with the average.
    """
    if not (count := len(cosines)):
        return []
    # The average of a few records is mostly the answer itself.
    share = min(count / _ENOUGH_FOR_AN_AVERAGE, 1)
    # Right answers lose a little too. That is given back, but less where many records make a chance match likely.
    allowance = _ALLOWANCE * share * min(_CROWDED / count, 1)
    query, average = share * fmean(cosines), share**2 * fmean(typicality)

    def length(product: float) -> float:
        return math.sqrt(max(1 - 2 * product + average, _SHORTEST))

    asked = length(query)
    # Never above the plain cosine: two texts are not alike for both being unlike the rest.
    return [
        min(cosine, (cosine - query - share * typical + average) / (asked * length(share * typical))) + allowance
        for cosine, typical in zip(cosines, typicality, strict=True)
    ]


def cosines(vectors: bytes, vector: bytes) -> list[float]:
    """Return the cosine between `vector` and each of the `vectors`, which stand end to end."""
    import numpy

    one = numpy.frombuffer(vector, "float32")
    return list((numpy.frombuffer(vectors, "float32").reshape(-1, len(one)) @ one).tolist())


def typicality(vectors: bytes, count: int) -> list[float]:
    """Return the product of each of `count` vectors with their average."""
    if not count:
        return []
    import numpy

    rows = numpy.frombuffer(vectors, "float32").reshape(count, -1)
    return list((rows @ rows.mean(axis=0)).tolist())
