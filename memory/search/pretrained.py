"""Load a pretrained model on first use. Nothing of the `semantic` extra is imported until then."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from memory.errors import AnotadoError


class Pretrained:
    def __init__(self, kind: Literal["SentenceTransformer", "CrossEncoder"], name: str, root: Path) -> None:
        """Take `name` as a folder, from `root` if it is relative, or else as a model on the Hugging Face hub."""
        self._kind = kind
        self._name = name
        self._root = root
        self._model: Any = None
        self._lock = threading.Lock()

    @contextmanager
    def in_use(self, failure: str) -> Iterator[Any]:
        """Lend the model to one thread at a time. Whatever goes wrong with it is raised as the error `failure`."""
        with self._lock:
            try:
                if self._model is None:
                    self._model = self._load()
                yield self._model
            except AnotadoError:
                raise
            except Exception as error:  # The hub, the tokenizer and PyTorch each have errors of their own.
                detail = str(error).strip().partition("\n")[0] or type(error).__name__
                raise AnotadoError(failure, model=self._name, detail=detail) from error

    def _load(self) -> Any:
        try:
            import sentence_transformers
            from transformers.utils import logging
        except ImportError as error:
            raise AnotadoError("semantic_not_installed") from error
        logging.disable_progress_bar()
        load = getattr(sentence_transformers, self._kind)
        folder = self._root / Path(self._name).expanduser()
        source = str(folder) if folder.is_dir() else self._name
        try:
            # A model that is already here must not wait for the network.
            return load(source, local_files_only=True)
        except (OSError, ValueError):
            return load(source)
