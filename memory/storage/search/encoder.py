"""The model that turns texts into vectors. Nothing of the `semantic` extra is imported until one is loaded."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memory.errors import AnotadoError


class Encoder:
    def __init__(self, name: str, root: Path) -> None:
        """`name` is a folder, from `root` if it is relative, or else a model on the Hugging Face hub."""
        self._name = name
        self._root = root
        self._model: Any = None
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str]) -> list[bytes]:
        """A vector of length 1 for each text, as 32-bit floats."""
        with self._lock:
            try:
                if self._model is None:
                    self._model = self._load()
                # The model cuts a capitalised word into scraps, and entries often open with the word that matters.
                lowered = [text.lower() for text in texts]
                vectors = self._model.encode(lowered, normalize_embeddings=True, show_progress_bar=False)
            except AnotadoError:
                raise
            except Exception as error:  # The hub, the tokenizer and PyTorch each have errors of their own.
                detail = str(error).strip().partition("\n")[0] or type(error).__name__
                raise AnotadoError("semantic_model", model=self._name, detail=detail) from error
        return [vector.astype("float32").tobytes() for vector in vectors]

    def _load(self) -> Any:
        try:
            from sentence_transformers import SentenceTransformer
            from transformers.utils import logging
        except ImportError as error:
            raise AnotadoError("semantic_not_installed") from error
        logging.disable_progress_bar()
        folder = self._root / Path(self._name).expanduser()
        source = str(folder) if folder.is_dir() else self._name
        try:
            # A model that is already here must not wait for the network.
            return SentenceTransformer(source, local_files_only=True)
        except (OSError, ValueError):
            return SentenceTransformer(source)


def cosines(vectors: bytes, vector: bytes) -> list[float]:
    """Between `vector` and each of the `vectors`, which stand end to end."""
    import numpy

    one = numpy.frombuffer(vector, "float32")
    return list((numpy.frombuffer(vectors, "float32").reshape(-1, len(one)) @ one).tolist())


def typicality(vectors: bytes, count: int) -> list[float]:
    """The product of each of `count` vectors with their average."""
    if not count:
        return []
    import numpy

    rows = numpy.frombuffer(vectors, "float32").reshape(count, -1)
    return list((rows @ rows.mean(axis=0)).tolist())
