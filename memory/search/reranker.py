"""Judge whether a text answers a question, with a model that reads the two together."""

from collections.abc import Sequence
from pathlib import Path

from memory.errors import AnotadoError
from memory.search.pretrained import Pretrained
from memory.settings.values import OFF

NO_OPINION = 0.5
_MOST_CHARACTERS = 800


class Reranker:
    def __init__(self, name: str, root: Path) -> None:
        self.problem: AnotadoError | None = None
        """Why the model cannot be used. It is not tried again, since a failed download can take a long time."""
        self._wanted = name != OFF
        self._model = Pretrained("CrossEncoder", name, root)

    @property
    def available(self) -> bool:
        return self._wanted and self.problem is None

    def chances(self, question: str, texts: Sequence[str]) -> list[float]:
        """Return the probability that each text is the answer, or `NO_OPINION` when there is no model."""
        if texts and self.available:
            pairs = [(question[:_MOST_CHARACTERS], text[:_MOST_CHARACTERS]) for text in texts]
            try:
                with self._model.in_use("semantic_reranker") as model:
                    # Some models are set to give their raw score.
                    found = model.predict(pairs, activation_fn=lambda raw: raw.sigmoid(), show_progress_bar=False)
                    return [float(each) for each in found]
            except AnotadoError as error:
                self.problem = error
        return [NO_OPINION] * len(texts)
