"""Turn texts into vectors with a model, and compare the vectors."""

from collections.abc import Sequence
from pathlib import Path

from memory.search.pretrained import Pretrained


class Encoder:
    def __init__(self, name: str, root: Path) -> None:
        self._model = Pretrained("SentenceTransformer", name, root)

    def encode(self, texts: Sequence[str]) -> list[bytes]:
        """Return a vector of length 1 for each text, as 32-bit floats."""
        # The model cuts a capitalised word into scraps, and entries often open with the word that matters.
        lowered = [text.lower() for text in texts]
        with self._model.in_use("semantic_model") as model:
            vectors = model.encode(lowered, normalize_embeddings=True, show_progress_bar=False)
        return [vector.astype("float32").tobytes() for vector in vectors]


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
