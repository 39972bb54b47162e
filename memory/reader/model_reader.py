"""Ask a model, if the owner has set one. If it fails, callers carry on without it and `health` reports that."""

import re
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel

from memory.check import Check
from memory.entries.wordings import sayings
from memory.errors import AnotadoError, Refused
from memory.findings import Finding, Level
from memory.grammar.entry_references import ids_in
from memory.kinds import CANONICAL, Kind
from memory.models import Entry
from memory.reader import answers, requests
from memory.reader.checking import safe_checks
from memory.reader.interpreted import interpreted
from memory.reader.result import ModelResult, checked, safe_wording
from memory.scope import EVERYWHERE, Scope
from memory.search.matcher import Matcher
from memory.storage.state.topics import ReaderFailure
from memory.storage.vault import Vault

if TYPE_CHECKING:
    from memory.storage.model import Model
    from memory.storage.signed_in import SignedInClient

Answer = TypeVar("Answer", bound=BaseModel)
Result = TypeVar("Result")

_REST_SECONDS = 60
"""How long to stop asking a model that was slow or unreachable, so that messages do not queue up for it."""
_FAILURE_DAYS = 7
_LONG_READING = 20
"""How many times `reader.seconds` a model may take over a batch of a history."""
_CLIENT_SECONDS = 900
_SAMPLE = "From now on, every quote has to show the freight cost."


class Choice(NamedTuple):
    chosen: list[Entry]
    shown: list[Entry]


@dataclass(frozen=True)
class LongReader:
    """A model that is given the time to read many messages at once. Its failures are raised."""

    name: str
    """Says where the words go, for whoever has to agree to that."""
    model: "Callable[[], Model | SignedInClient]"
    seconds: float
    before_each: Callable[[], None] = lambda: None

    def ask(self, prompt: requests.Prompt, shape: type[Answer]) -> Answer:
        self.before_each()
        return self.model().ask(prompt.instructions, prompt.text, shape, self.seconds)


class ModelReader:
    def __init__(self, vault: Vault, matcher: Matcher, make_model: Callable[[], "Model"]) -> None:
        """Read with the model that `make_model` returns. It is called at first use, as its imports are slow."""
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

    def read(self, message: str, answered: str = "", scope: Scope = EVERYWHERE) -> ModelResult:
        """Have the model find the rules in what an owner said to an agent.

        `answered` is the agent's text that the message replies to, and `scope` is where. The result is empty if the
        model failed.
        """
        rules = self.nearest_rules(message, answered, scope)
        return self._unless_it_fails(lambda: self.read_now(message, answered, rules=rules)) or ModelResult()

    def interpret(self, talk: requests.Talk, may_see: Callable[[Entry], bool]) -> ModelResult:
        """Have the model say what a message to Anotado asks for. It is shown only entries that pass `may_see`."""
        return self._unless_it_fails(lambda: self.interpret_now(talk, may_see)) or ModelResult()

    def interpret_now(self, talk: requests.Talk, may_see: Callable[[Entry], bool]) -> ModelResult:
        """Have the model interpret `talk` now, ignoring the daily cap, and raise any error."""
        today = self._vault.clock.today()
        prompt = requests.to_interpret(talk, self._entries_for(talk, may_see), today)
        return interpreted(self._ask(prompt, answers.RequestsAnswer), prompt, talk, today)

    def for_long_reading(self, *, capped: bool = False) -> LongReader | None:
        """Return the model that is set, if any. A run that a person has agreed to does not count towards its cap."""
        settings = self._settings
        name = f"{settings.model} ({urlsplit(settings.url).hostname or 'Anthropic'})"
        reader = LongReader(name, lambda: self.model, settings.seconds * _LONG_READING)
        return (replace(reader, before_each=self._count_request) if capped else reader) if self.is_set else None

    def through_a_client(self, name: str, environment: Mapping[str, str]) -> LongReader:
        """Return the model behind the person's own signed-in client, or refuse if that is not installed."""
        from memory.storage.signed_in import SignedInClient

        client = SignedInClient(name, environment)
        return LongReader(name, lambda: client, _CLIENT_SECONDS)

    def nearest_rules(self, text: str, answered: str = "", scope: Scope = EVERYWHERE) -> list[Entry]:
        """Return the rules to show the model. They are many, since a repeat often shares no word with its rule."""
        return self._matcher.nearest(text, answered, self._settings.rules, scope=scope)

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

    def read_now(self, message: str, answered: str = "", *, rules: Sequence[Entry]) -> ModelResult:
        """Have the model read `message` now, ignoring the daily cap, and raise any error."""
        today = self._vault.clock.today()
        prompt = requests.to_read(message, answered, rules, today)
        return checked(self._ask(prompt, answers.VerdictAnswer), prompt, message, today)

    def trial(self) -> Finding:
        """Test the model for `doctor` on one sentence, sent with the vault's rules to make a prompt of real size."""
        if not self.is_set:
            return Finding("info", "reader_off")
        try:
            opinion = self.read_now(_SAMPLE, rules=self.nearest_rules(_SAMPLE))
        except AnotadoError as problem:
            return Finding("error", "reader_failed", cause=problem)
        self._vault.topics.reader_failure.clear()
        named = {"model": self._settings.model}
        return Finding("info", "reader_fine", named) if opinion.asks else Finding("warn", "reader_weak", named)

    def findings(self) -> Iterator[Finding]:
        if not self.is_set:
            return
        failure, clock = self._vault.topics.reader_failure.get(), self._vault.clock
        if failure and clock.days_since(failure.day) < (2 if failure.has_recovered else _FAILURE_DAYS):
            level: Level = "info" if failure.has_recovered else "warn"
            yield Finding(level, "reader_gave_way", {"count": failure.count, "day": failure.day}, cause=failure.problem)

    def _entries_for(self, talk: requests.Talk, may_see: Callable[[Entry], bool]) -> list[Entry]:
        """Pick the entries that a message may be about: the last, those it names, the nearest, and then the newest."""
        store, most = self._vault.store, self._settings.rules
        rows = store.entries(*CANONICAL)
        numbers = {int(each) for meant in ids_in(talk.words) for each in re.findall(r"\d{1,9}$", meant.id)}
        named = [row for row in rows if any(int(each) in numbers for each in re.findall(r"\d{1,9}$", row.label))]
        named += store.active().with_keys([meant.id for meant in ids_in(talk.words)])
        said = "\n".join([talk.words, *(each.text for each in talk.thread[:-3:-1])])
        nearest = [entry for entry in self._matcher.mentioning(said, most) if not entry.meta.origin]
        newest = self._matcher.nearest("", "", most, kinds=(*CANONICAL, Kind.HANDOFF)), self.nearest_rules("")
        others = [entry for pair in zip_longest(*newest) for entry in pair if entry] + list(rows[::-1][:most])
        entries = {entry.key: entry for entry in (*named, *nearest, *others) if may_see(entry)}
        return list((({talk.last.key: talk.last} if talk.last else {}) | entries).values())[:most]

    def _ask(self, prompt: requests.Prompt, shape: type[Answer]) -> Answer:
        return self.model.ask(prompt.instructions, prompt.text, shape, self._settings.seconds)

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
