"""Run the pretrained models of the `semantic` extra. Nothing of that extra is imported until a model is first used."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from memory.errors import AnotadoError
from memory.settings.values import OFF

NO_OPINION = 0.5
_MOST_RERANKED = 800


class _Model:
    _kind: str
    """Its class in `sentence_transformers`."""
    _failure: str
    """The key of the error for whatever goes wrong with it."""

    def __init__(self, name: str, root: Path) -> None:
        """Take `name` as a folder, from `root` if it is relative, or else as a model on the Hugging Face hub."""
        self.name = name
        self.problem: AnotadoError | None = None
        """Why the model cannot be used. It is not tried again, since a failed download can take a long time."""
        self._root = root
        self._loaded: Any = None
        self._lock = threading.Lock()

    @property
    def available(self) -> bool:
        return self.name != OFF and self.problem is None

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        """Let in one thread at a time, and keep any error as `problem` instead of raising it."""
        with self._lock:
            try:
                yield
            except AnotadoError as error:
                self.problem = error
            except Exception as error:  # The hub, the tokenizer and PyTorch each have errors of their own.
                detail = str(error).strip().partition("\n")[0] or type(error).__name__
                self.problem = AnotadoError(self._failure, model=self.name, detail=detail)

    def _model(self) -> Any:
        if self._loaded is None:
            self._loaded = self._load()
        return self._loaded

    def _load(self) -> Any:
        try:
            import sentence_transformers
            from transformers.utils import logging
        except ImportError as error:
            raise AnotadoError("semantic_not_installed") from error
        logging.disable_progress_bar()
        load = getattr(sentence_transformers, self._kind)
        folder = self._root / Path(self.name).expanduser()
        source = str(folder) if folder.is_dir() else self.name
        try:
            # A model that is already here must not wait for the network.
            return load(source, local_files_only=True)
        except (OSError, ValueError):
            return load(source)


class Encoder(_Model):
    _kind, _failure = "SentenceTransformer", "semantic_model"

    def encode(self, texts: Sequence[str]) -> list[bytes]:
        """Return a vector of length 1 for each text, as 32-bit floats, or none if the model cannot be used."""
        # The model cuts a capitalised word into scraps, and entries often open with the word that matters.
        lowered = [text.lower() for text in texts]
        with self._noting_failure():
            if self.available:
                vectors = self._model().encode(lowered, normalize_embeddings=True, show_progress_bar=False)
                return [vector.astype("float32").tobytes() for vector in vectors]
        return []


class Reranker(_Model):
    _kind, _failure = "CrossEncoder", "semantic_reranker"

    def chances(self, question: str, texts: Sequence[str]) -> list[float]:
        """Return the probability that each text answers `question`, or `NO_OPINION` if the model cannot be used."""
        pairs = [(question[:_MOST_RERANKED], text[:_MOST_RERANKED]) for text in texts]
        with self._noting_failure():
            if pairs and self.available:
                # Some models are set to give their raw score.
                found = self._model().predict(pairs, activation_fn=lambda raw: raw.sigmoid(), show_progress_bar=False)
                return [float(each) for each in found]
        return [NO_OPINION] * len(texts)
