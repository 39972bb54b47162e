"""Run `learn`: gather a stretch of talk, and then, once somebody has agreed to that, read it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from memory.errors import Refused
from memory.language.calendar import past_day
from memory.learning.history import by_words
from memory.learning.history.by_model import BATCH_CHARACTERS, ModelReading, size_of
from memory.learning.history.gathering import Gathering, Span, Stretch
from memory.learning.history.suggesting import Suggesting
from memory.learning.history.suggestions import Suggestions
from memory.learning.history.turns import HistorySource
from memory.learning.look_alikes import LookAlikes
from memory.models import Suggestion
from memory.reader.model_reader import LongReader
from memory.storage.vault import Vault

REMEMBERED_SECONDS = 30 * 86_400
"""For how long what was said once is shown to the model again in later runs."""
MOST_BY_WORDS = 200


@dataclass
class Learned:
    suggestions: list[Suggestion] = field(default_factory=list)
    """Those that are new, or have new quotations, most repeated first."""
    read: int = 0
    left: int = 0
    """How many messages are left for the next run."""
    problem: Refused | None = None
    has_more: bool = False
    """Whether more was found than one run suggests."""


@dataclass(frozen=True)
class Learner:
    vault: Vault
    look_alikes: LookAlikes
    suggestions: Suggestions

    def start_of(self, since: str) -> float:
        """Return when the past day that somebody typed began, or refuse."""
        clock = self.vault.clock
        if (day := past_day(since, clock.today())) is None:
            raise Refused("unknown_past_day", date=since[:60])
        return (clock.midnight() - (clock.today() - day)).timestamp()

    def gather(
        self,
        sources: Sequence[HistorySource],
        span: Span,
        reader: LongReader | None,
        on_progress: Callable[[int], None] = lambda _: None,
    ) -> Stretch:
        """Find what `reader` has not read yet. Nothing is sent or stored."""
        return Gathering(self.vault, span, for_a_model=reader is not None).of(sources, on_progress)

    def read(
        self,
        stretch: Stretch,
        reader: LongReader | None,
        on_progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> Learned:
        """Read the stretch, and store its suggestions. If the model fails, what was read until then stands."""
        with self._alone():
            self.suggestions.forget_old_quotes()
            suggesting = Suggesting(self.vault, self.look_alikes)
            if reader:
                learned = self._by_model(stretch, reader, suggesting, on_progress)
            else:
                learned = self._by_words(stretch, suggesting)
        learned.suggestions = [each for each in self.suggestions.waiting() if each.id in suggesting.touched]
        return learned

    def _by_words(self, stretch: Stretch, suggesting: Suggesting) -> Learned:
        for found in by_words.find(stretch.turns, self.vault.classifier, list(suggesting.known.texts.items())):
            if len(suggesting.touched) == MOST_BY_WORDS:
                return Learned(read=len(stretch.turns), has_more=True)
            suggesting.add(found)
        return Learned(read=len(stretch.turns))

    def _by_model(
        self, stretch: Stretch, reader: LongReader, suggesting: Suggesting, on_progress: Callable[[int, int], None]
    ) -> Learned:
        marks, read_meanwhile = self.vault.reading_marks, self.vault.reading_marks.turns()
        turns = stretch.turns = [turn for turn in stretch.turns if turn.id not in read_meanwhile]
        reading = ModelReading(self.vault, reader, suggesting, stretch)
        problem = None
        try:
            on_progress(0, len(turns))
            for done in reading.run():
                on_progress(done, len(turns))
        except Refused as refused:
            problem = refused
        problem = problem or (Refused("reader_nonsense") if reading.unread else None)
        if not problem:
            marks.mark_conversations(stretch.whole.items())
            marks.forget_said_once(before=turns[-1].at - REMEMBERED_SECONDS if turns else 0)
        return Learned(read=reading.done, left=len(turns) - reading.done, problem=problem)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        try:
            held = FileLock(self.vault.state_folder() / "learn.lock").acquire(blocking=False)
        except Timeout:
            raise Refused("already_learning") from None
        with held:
            yield


def requests_for(stretch: Stretch) -> int:
    """Return about how many requests a model with a large window needs for the stretch."""
    return -(-sum(map(size_of, stretch.turns)) // BATCH_CHARACTERS)
