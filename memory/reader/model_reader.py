"""Ask a model, if the owner has set one. If it fails, callers carry on without it and `health` reports that."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from pydantic import BaseModel

from memory.check import Check
from memory.entries.wordings import sayings
from memory.errors import AnotadoError, Refused
from memory.findings import Finding, Level
from memory.models import Entry
from memory.reader import answers, requests
from memory.reader.checking import safe_checks
from memory.reader.result import ModelResult, checked, safe_wording
from memory.search.matcher import Matcher
from memory.storage.state.topics import ReaderFailure
from memory.storage.vault import Vault

if TYPE_CHECKING:
    from memory.storage.model import Model

Answer = TypeVar("Answer", bound=BaseModel)
Result = TypeVar("Result")

_REST_SECONDS = 60
"""How long to stop asking a model that was slow or unreachable, so that messages do not queue up for it."""
_FAILURE_DAYS = 7
_SAMPLE = "From now on, every quote has to show the freight cost."


class Choice(NamedTuple):
    chosen: list[Entry]
    shown: list[Entry]


class ModelReader:
    def __init__(self, vault: Vault, matcher: Matcher, make_model: Callable[[], "Model"]) -> None:
        """Read with the model that `make_model` returns. It is called at first use, as it imports a large SDK."""
        self._vault = vault
        self._matcher = matcher
        self._make_model = make_model
        self._settings = vault.settings.reader
        self._counting = threading.Lock()
        self._resting_since = -float("inf")

    @property
    def is_set(self) -> bool:
        return bool(self._settings.model)

    @cached_property
    def model(self) -> "Model":
        return self._make_model()

    def read(self, messages: Sequence[str], answered: str = "", agent: str = "") -> ModelResult:
        """Have the model read one message, or a whole thread that an owner asked to have saved.

        `answered` is the text from `agent` that the message replies to. The result is empty if the model failed.
        """
        rules = self.nearest_rules(messages[0], answered, agent) if len(messages) == 1 else []
        return self._unless_it_fails(lambda: self.read_now(messages, answered, rules=rules)) or ModelResult()

    def nearest_rules(self, text: str, answered: str = "", agent: str = "") -> list[Entry]:
        """Return the rules to show the model. They are many, since a repeat often shares no word with its rule."""
        return self._matcher.nearest(text, answered, self._settings.rules, agent=agent)

    def choose(self, question: str, candidates: Sequence[Entry]) -> Choice | None:
        """Have the model pick the candidates that answer `question`. Return None if it could not be asked or failed."""
        prompt = requests.to_choose(question, candidates)

        def chosen() -> Choice:
            names = dict.fromkeys(self._ask(prompt, answers.ChoiceAnswer).ids)
            return Choice(list(map(prompt.entry, names)), list(prompt.shown.values()))

        return self._unless_it_fails(chosen) if prompt.shown else None

    def reword(self, entry: Entry) -> str:
        """Have the model propose one wording for a rule that was said in several ways. Return "" if there is none."""
        if len(said := sayings(entry)) < 2 or entry.about_a_person:
            return ""
        answer = self._unless_it_fails(lambda: self._ask(requests.to_reword(entry), answers.WordingAnswer))
        return safe_wording(answer.rule, " ".join(said), entry.kind) if answer else ""

    def checks(self, entry: Entry) -> tuple[Check, ...] | None:
        """Have the model propose checks for a rule whose words gave none. Return None if the model failed."""
        return self._unless_it_fails(
            lambda: safe_checks(self._ask(requests.to_check(entry), answers.ChecksAnswer), entry)
        )

    def read_now(self, messages: Sequence[str], answered: str = "", *, rules: Sequence[Entry]) -> ModelResult:
        """Have the model read `messages` now, ignoring the daily cap, and raise any error."""
        today = self._vault.clock.today()
        prompt = requests.to_read(messages, answered, rules, today)
        return checked(self._ask(prompt, answers.VerdictAnswer), prompt, messages, today)

    def trial(self) -> Finding:
        """Test the model for `doctor` on one sentence, sent with the vault's rules to make a prompt of real size."""
        if not self.is_set:
            return Finding("info", "reader_off")
        try:
            opinion = self.read_now([_SAMPLE], rules=self.nearest_rules(_SAMPLE))
        except AnotadoError as problem:
            return Finding("error", "reader_failed", cause=problem)
        self._vault.topics.reader_failure.clear()
        named = {"model": self._settings.model}
        return Finding("info", "reader_fine", named) if opinion.points else Finding("warn", "reader_weak", named)

    def findings(self) -> Iterator[Finding]:
        if not self.is_set:
            return
        failure, clock = self._vault.topics.reader_failure.get(), self._vault.clock
        if failure and clock.days_since(failure.day) < (2 if failure.has_recovered else _FAILURE_DAYS):
            level: Level = "info" if failure.has_recovered else "warn"
            yield Finding(level, "reader_gave_way", {"count": failure.count, "day": failure.day}, cause=failure.problem)

    def _ask(self, prompt: requests.Prompt, shape: type[Answer]) -> Answer:
        return self.model.ask(prompt.instructions, prompt.text, shape)

    def _unless_it_fails(self, work: Callable[[], Result]) -> Result | None:
        """Run `work`, which asks the model.

        Return None if the model is off, resting or over its cap, or if it fails.
        """
        if not self.is_set:
            return None
        if 0 <= self._vault.clock.seconds() - self._resting_since < _REST_SECONDS:
            self._note_failure(None)
            return None
        try:
            self._count_request()
            result = work()
        except Refused as problem:
            if problem.key in ("reader_slow", "reader_down"):
                self._resting_since = self._vault.clock.seconds()
            self._note_failure(problem)
            return None
        with self._counting:
            if (failure := self._vault.topics.reader_failure.get()) and not failure.has_recovered:
                self._vault.topics.reader_failure.set(replace(failure, has_recovered=True))
        return result

    def _count_request(self) -> None:
        requests, most = self._vault.topics.reader_requests, self._settings.daily_cap
        today = str(self._vault.clock.today())
        with self._counting:
            if (count := requests.get(today) or 0) >= most:
                raise Refused("reader_capped", most=most)
            requests.put(today, count + 1)

    def _note_failure(self, problem: Refused | None) -> None:
        """Count a failure for `health`. With no `problem`, the cause of the previous failure is kept."""
        slot, today = self._vault.topics.reader_failure, self._vault.clock.today()
        with self._counting:
            last = slot.get()
            count = last.count if last and last.day == today else 0
            if cause := problem or (last and last.problem):
                slot.set(ReaderFailure(today, count + 1, cause))
