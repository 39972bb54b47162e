"""Compare texts by meaning, through a vector for each record that is kept in the index."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from memory.errors import AnotadoError
from memory.search.closeness import closeness, cosines, typicality
from memory.search.index import Includes, Index
from memory.search.index_file import IndexFile
from memory.search.pretrained import Encoder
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
        self._settings = settings
        self._file = file
        self._encoder = encoder
        self._space: _Space | None = None
        self._lock = threading.Lock()

    @property
    def problem(self) -> AnotadoError | None:
        return self._encoder.problem

    @property
    def available(self) -> bool:
        return self._settings.semantic and self._encoder.available

    def catch_up(self, on_progress: Callable[[int, int], None] | None = None) -> None:
        """Give a vector to each record that has none."""
        with self._lock:
            revision = self._file.use(Index.revision)
            if self._space and self._space.revision == revision:
                return
            missing = self._file.use(lambda index: index.without_vector(self._encoder.name))
            for start in range(0, len(missing), _BATCH):
                if not self._embed(missing[start : start + _BATCH]):
                    return
                if on_progress:
                    on_progress(min(start + _BATCH, len(missing)), len(missing))
            rows = self._file.use(lambda index: index.vectors(self._encoder.name))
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
        if not (space and (vectors := self._encoder.encode([text]))):
            return {}
        if len(space.vectors) != len(space.records) * len(vectors[0]):
            # The name now stands for another model than the one that made the stored vectors.
            self._file.wipe()
            return {}
        found = zip(space.records, closeness(cosines(space.vectors, vectors[0]), space.typicality), strict=True)
        return {record: value - self._settings.semantic_cutoff for record, value in found if includes(*record[1:])}

    def forget(self) -> None:
        self._space = None

    def _embed(self, batch: list[tuple[int, str]]) -> bool:
        if vectors := self._encoder.encode([text for _, text in batch]):
            rows = [(*record, vector) for record, vector in zip(batch, vectors, strict=True)]
            self._file.use(lambda index: index.keep_vectors(self._encoder.name, rows))
        return bool(vectors)
