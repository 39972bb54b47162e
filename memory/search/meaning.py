"""Search by meaning: a vector for each record, kept in the index."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from memory.errors import AnotadoError
from memory.search.closeness import closeness
from memory.search.encoder import Encoder, cosines, typicality
from memory.search.index import Index
from memory.search.index_file import Store
from memory.storage.vault import Vault

_BATCH = 128


class Neighbour(NamedTuple):
    id: int
    path: str
    quotable: bool


class _Space(NamedTuple):
    revision: int
    records: list[Neighbour]
    vectors: bytes
    typicality: list[float]


class Meaning:
    """The model works outside the index's lock, so other processes go on searching meanwhile."""

    def __init__(self, vault: Vault, store: Store) -> None:
        self.problem: AnotadoError | None = None
        """Why the model cannot be used. It is not tried again, since a failed download can take a long time."""
        self._wanted = vault.settings.semantic
        self._model = vault.settings.semantic_model
        self._encoder = Encoder(self._model, vault.layout.root)
        self._store = store
        self._space: _Space | None = None
        self._lock = threading.Lock()

    @property
    def available(self) -> bool:
        return self._wanted and self.problem is None

    def catch_up(self, on_progress: Callable[[int, int], None] | None = None) -> None:
        """Give a vector to each record that has none."""
        with self._lock:
            revision, missing = self._store.use(self._missing)
            if self._space and self._space.revision == revision:
                return
            for start in range(0, len(missing), _BATCH):
                if not self._embed(missing[start : start + _BATCH]):
                    return
                if on_progress:
                    on_progress(min(start + _BATCH, len(missing)), len(missing))
            rows = self._store.use(lambda index: index.vectors(self._model))
            if len({len(row[3]) for row in rows}) > 1:
                # The name has stood for two models, whose vectors cannot be compared.
                self._store.wipe()
                self._space = None
                return
            vectors = b"".join(row[3] for row in rows)
            records = [Neighbour(*row[:3]) for row in rows]
            self._space = _Space(revision, records, vectors, typicality(vectors, len(records)))

    def closeness(self, text: str, among: Callable[[Neighbour], bool], *, relative: bool) -> dict[int, float]:
        """The cosine between `text` and each record, by id. Empty when the model cannot be used.

        If `relative`, what all the records have in common does not count.
        """
        space = self._space
        if not (space and (vectors := self._encode([text]))):
            return {}
        if len(space.vectors) != len(space.records) * len(vectors[0]):
            # The name now stands for another model than the one that made the stored vectors.
            self._store.wipe()
            return {}
        plain = cosines(space.vectors, vectors[0])
        found = zip(space.records, closeness(plain, space.typicality) if relative else plain, strict=True)
        return {record.id: value for record, value in found if among(record)}

    def forget(self) -> None:
        self._space = None

    def _missing(self, index: Index) -> tuple[int, list[tuple[int, str]]]:
        revision, space = index.revision(), self._space
        return revision, [] if space and space.revision == revision else index.without_vector(self._model)

    def _embed(self, batch: list[tuple[int, str]]) -> bool:
        if vectors := self._encode([text for _, text in batch]):
            rows = [(*record, vector) for record, vector in zip(batch, vectors, strict=True)]
            self._store.use(lambda index: index.keep_vectors(self._model, rows))
        return bool(vectors)

    def _encode(self, texts: list[str]) -> list[bytes]:
        try:
            return self._encoder.encode(texts) if self.available else []
        except AnotadoError as error:
            self.problem = error
            return []
