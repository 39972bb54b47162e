"""Compare texts by meaning, through a vector for each record that is kept in the index."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from memory.errors import AnotadoError
from memory.search.closeness import closeness
from memory.search.encoder import Encoder, cosines, typicality
from memory.search.index import Includes, Index
from memory.search.index_file import IndexFile
from memory.settings import Settings

_BATCH = 128


class Embedded(NamedTuple):
    """A record that has a vector."""

    id: int
    path: str
    key: str
    quotable: bool


class _Space(NamedTuple):
    revision: int
    records: list[Embedded]
    vectors: bytes
    typicality: list[float]


class Meaning:
    """Runs the model outside the index's lock, so that other processes go on searching meanwhile."""

    def __init__(self, settings: Settings, file: IndexFile, encoder: Encoder) -> None:
        self.problem: AnotadoError | None = None
        """Why the model cannot be used. It is not tried again, since a failed download can take a long time."""
        self._wanted = settings.semantic
        self._model = settings.semantic_model
        self._cutoff = settings.semantic_cutoff
        self._encoder = encoder
        self._file = file
        self._space: _Space | None = None
        self._lock = threading.Lock()

    @property
    def available(self) -> bool:
        return self._wanted and self.problem is None

    def catch_up(self, on_progress: Callable[[int, int], None] | None = None) -> None:
        """Give a vector to each record that has none."""
        with self._lock:
            revision, missing = self._file.use(self._missing)
            if self._space and self._space.revision == revision:
                return
            for start in range(0, len(missing), _BATCH):
                if not self._embed(missing[start : start + _BATCH]):
                    return
                if on_progress:
                    on_progress(min(start + _BATCH, len(missing)), len(missing))
            rows = self._file.use(lambda index: index.vectors(self._model))
            if len({len(row[-1]) for row in rows}) > 1:
                # The name has stood for two models, whose vectors cannot be compared.
                self._file.wipe()
                self._space = None
                return
            vectors = b"".join(row[-1] for row in rows)
            records = [Embedded(*row[:-1]) for row in rows]
            self._space = _Space(revision, records, vectors, typicality(vectors, len(records)))

    def closeness(self, text: str, includes: Includes) -> dict[Embedded, float]:
        """Return how far each record's closeness to `text` is above the cut-off. Empty if the model cannot be used."""
        space = self._space
        if not (space and (vectors := self._encode([text]))):
            return {}
        if len(space.vectors) != len(space.records) * len(vectors[0]):
            # The name now stands for another model than the one that made the stored vectors.
            self._file.wipe()
            return {}
        found = zip(space.records, closeness(cosines(space.vectors, vectors[0]), space.typicality), strict=True)
        return {record: value - self._cutoff for record, value in found if includes(*record[1:])}

    def forget(self) -> None:
        self._space = None

    def _missing(self, index: Index) -> tuple[int, list[tuple[int, str]]]:
        revision, space = index.revision(), self._space
        return revision, [] if space and space.revision == revision else index.without_vector(self._model)

    def _embed(self, batch: list[tuple[int, str]]) -> bool:
        if vectors := self._encode([text for _, text in batch]):
            rows = [(*record, vector) for record, vector in zip(batch, vectors, strict=True)]
            self._file.use(lambda index: index.keep_vectors(self._model, rows))
        return bool(vectors)

    def _encode(self, texts: list[str]) -> list[bytes]:
        try:
            return self._encoder.encode(texts) if self.available else []
        except AnotadoError as error:
            self.problem = error
            return []
