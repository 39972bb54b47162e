"""Classify a message: as a capture, a change, a question or none of these."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from memory.asks import ToChange
from memory.grammar.change_requests import holds_instead, read_changes
from memory.grammar.classifier import authority, content
from memory.grammar.classifier.classification import Classification, Intent
from memory.grammar.classifier.commands import find_commands, is_hedged
from memory.grammar.classifier.content import Span
from memory.grammar.classifier.labels import guess_command
from memory.grammar.classifier.lexicon import NAME, load_lexicon
from memory.grammar.classifier.minutes import MOST_LINES, Minutes, read_minutes
from memory.grammar.classifier.parts import CommandParts
from memory.grammar.classifier.patterns import Patterns
from memory.grammar.classifier.questions import asks_memory
from memory.grammar.classifier.scan import AGENT, Scan
from memory.grammar.classifier.signals import Signal, find_signals, find_verdict
from memory.grammar.classifier.words import MENTION
from memory.grammar.entry_references import ids_in, is_a_usual_id
from memory.grammar.inquiries import asks_for_a_list
from memory.kinds import RULES, Kind, Verdict
from memory.language.phrases import folded, mentions

_NOTHING = Classification(Intent.NONE)
_USUAL_KINDS = (Kind.LESSON, Kind.PREFERENCE, Kind.CORRECTION, Kind.DECISION, Kind.HANDOFF)
_STATED_RULES = (Kind.PREFERENCE, Kind.ESCALATION)
_OWN_NAME = "anotado"
_REMEMBERED = 64


class Classifier:
    """Classify messages. An instance never changes, so threads can share one."""

    def __init__(self, phrases: Mapping[str, Sequence[str]] | None = None, agents: Sequence[str] = ()) -> None:
        """Take a team's own `phrases`, keyed by kind or by "ignore", and the names of its `agents`."""
        self._lexicon = load_lexicon()
        self._team = Patterns(self._words)
        self._agents = {self._words(name): name for name in agents}
        for label, own in (phrases or {}).items():
            for phrase in own:
                self._team.add_words(label, self._words(phrase))
        for name in self._agents:
            self._team.add_words(AGENT, name)
        for name in filter(None, (*self._agents, (_OWN_NAME,))):
            self._team.add_words(AGENT, (MENTION, *name))
        # A message is screened, handled and drafted by three callers, and is read once for all of them.
        self._read = lru_cache(_REMEMBERED)(self._read_anew)
        self._scan = lru_cache(_REMEMBERED)(self._scan_anew)

    def read(self, text: str, *, addressed: bool = True) -> Classification:
        """Read plain `text`. Unless it is `addressed` to the bot or an agent, only an explicit command counts."""
        return self._read(text, addressed)

    def read_lines(self, text: str) -> Minutes:
        """Split `text` as minutes. An item whose kind is not known keeps its label, if it has one."""
        return read_minutes(text, partial(self._read_line, addressed=True))

    def _read_anew(self, text: str, addressed: bool) -> Classification:
        if 1 < len(text.strip().splitlines()) <= MOST_LINES and (several := self._read_lines(text, addressed)):
            return several
        return self._read_line(text, addressed=addressed)

    def _read_line(self, text: str, *, addressed: bool) -> Classification:
        reading = self._read_capture(text, addressed=addressed)
        return self._read_change(text, reading) or _as_inquiry(text, reading) or reading if addressed else reading

    def _read_lines(self, text: str, addressed: bool) -> Classification | None:
        minutes = read_minutes(text, partial(self._read_line, addressed=addressed))
        if len(minutes.items) < 2 or not (addressed or sum(item.kind is None for item in minutes.items) > 1):
            return None
        parts = [
            self.read_as(i.kind, i.text) if i.kind else self._read_line(i.text, addressed=True) for i in minutes.items
        ]
        # Pasted words may be anybody's, so a grant among them is asked about.
        flat = (_guard_grant(each, ()) for part in parts for each in part.parts or (part,))
        return Classification(Intent.SEVERAL, explicit=True, parts=tuple(flat), passed_over=minutes.passed_over)

    def _read_change(self, text: str, otherwise: Classification) -> Classification | None:
        requests = read_changes(text)
        if not requests or _outweighs(otherwise, requests[0]):
            return None
        first = requests[0]
        if first.successor and otherwise.explicit and otherwise.content:  # "decisão: …, substitui a decisão do deploy"
            requests = read_changes(otherwise.content) or requests
        elif (
            sequel := first.unread
            and first.meant.kinds
            and first.meant.kinds[0] in RULES
            and self._read_sequel(first.unread)
        ):
            withdrawal = Classification(Intent.CHANGE, content=text, change=first.model_copy(update={"unread": ""}))
            return Classification(Intent.SEVERAL, parts=(withdrawal, *sequel))
        parts = [Classification(Intent.CHANGE, content=text, change=request) for request in requests]
        return parts[0] if len(parts) == 1 else Classification(Intent.SEVERAL, parts=tuple(parts))

    def _read_sequel(self, rest: str) -> list[Classification]:
        """Read what follows a withdrawal. Keep it if it is the rule that holds instead, and not just the reason."""
        sequel, instead = self._read_capture(rest, addressed=True), holds_instead(rest)
        if sequel.intent is Intent.CAPTURE and (sequel.explicit or sequel.kind in _STATED_RULES or instead):
            return [sequel]
        vague = Classification(Intent.VAGUE, content=rest, sure=False, candidates=_candidates([Kind.PREFERENCE]))
        return [vague] if instead else []

    def _read_capture(self, text: str, *, addressed: bool) -> Classification:
        scan = self._scan(text)
        found = [command for command in find_commands(scan) if not _is_part_of_a_rule(scan, command)]
        commands = [command for command in found if not command.negated]
        named = next((command for command in commands if command.kind), None)
        is_unsure = not named.sure if named else bool(found) and found[-1].negated
        if is_unsure and (said := self._read_talk(scan)).is_clear and said.kind is Kind.ESCALATION:
            reading = said  # "always ask me before adding a dependency" is no command
        elif named and named.kind:
            reading = self._capture(scan, named.kind, _cuts(scan, found), explicit=True)
            reading = reading if named.sure and not is_hedged(scan, named) else _doubt(reading, ())
        elif found and found[-1].negated:
            return _NOTHING
        elif commands:
            reading = self._read_request(scan, _cuts(scan, commands))
        else:
            reading = self._read_talk(scan) if addressed else _NOTHING
        return reading if addressed or (reading.explicit and reading.sure) else _NOTHING

    def read_as(self, kind: Kind, text: str) -> Classification:
        """Read `text` whose kind is already known, so that none of it is a command."""
        return self._details(kind, self._scan(text))

    def knows(self, word: str) -> bool:
        """Tell whether `word` is in the vocabulary, or is an agent's name, and so is unlikely to be a person's."""
        scan = self._scan(word)
        return any(scan.terms) or bool(find_signals(scan))

    def says_nothing(self, text: str) -> bool:
        """Tell whether all the words of `text` could be said of any entry or message, as "essa resposta dele" could."""
        scan = self._scan(text)
        return content.says_nothing(scan) and not any(each.kind in _STATED_RULES for each in find_signals(scan))

    def speaks_of_saving(self, text: str) -> bool:
        """Tell whether `text` has a verb such as "grava" or "lembra", other than in a rule on when to file things."""
        scan = self._scan(text)
        verbs = (at for at in range(scan.size) if scan.end_of(at, "save", "remember"))
        return any(not (_follows_a_rule_word(scan, at) and at < max(scan.names, default=0)) for at in verbs)

    def may_grant(self, text: str) -> bool:
        """Tell whether `text`, written by an agent, reads as a permission."""
        return authority.grants(self._scan(authority.unquoted(text)))

    def plainly_grants(self, text: str) -> bool:
        """Tell whether `text`, written by a person, gives an agent a permission."""
        return authority.plainly_grants(self._scan(text))

    def seems_to_grant(self, text: str) -> bool:
        """Tell whether `text`, written by a person, may give one in other words."""
        return authority.seems_to_grant(self._scan(text))

    def limit_in(self, grant: str) -> str:
        """Return the end of a grant's words if it sets a limit and permits nothing."""
        words = authority.closing_limit(self._scan(grant))
        return "" if self.may_grant(words) else words

    def only_limits(self, text: str) -> bool:
        """Tell whether `text`, written by an agent, plainly does nothing but say when to ask."""
        return authority.only_limits(self._scan(authority.unquoted(text)))

    def _details(self, kind: Kind, scan: Scan) -> Classification:
        markers = content.markers(scan) if kind is Kind.LESSON else []
        return Classification(
            Intent.CAPTURE,
            kind,
            content.without(scan, markers),
            explicit=True,
            bare=kind is Kind.CORRECTION and content.is_bare(scan),
            reason=content.split_reason(scan)[1],
            strategic=kind is Kind.LESSON and content.is_strategic(scan, markers),
            verdict=find_verdict(scan) if kind is Kind.ESCALATION else None,
            tags=content.tags(scan),
            person=content.person(scan, by_name=kind is Kind.CALIBRATION),
            agent=self._agent(scan),
        )

    def _read_request(self, scan: Scan, cuts: list[Span]) -> Classification:
        """Read a request to keep something that names no kind, taking the kind from the rest of the message."""
        rest = self._scan(content.without(scan, cuts))
        signals = find_signals(rest)
        named = [kind for at, kind in rest.names.items() if rest.end_of(at, NAME)]
        if signals and (signals[0].clear or signals[0].kind in named):
            kind = signals[0].kind
            # "Tem autonomia para…" uses a name of the kind without choosing it.
            explicit = kind in named and kind is not Kind.ESCALATION
            return _guard_grant(self._capture(scan, kind, cuts, explicit=explicit), signals)
        if likely := [*named, *(signal.kind for signal in signals)]:
            reading = self._capture(scan, likely[0], cuts, explicit=False)
            # "Risco de granizo em outubro, anota aí" opens by saying what it is.
            return _guard_grant(reading, signals) if rest.end_of(0, NAME) else _doubt(reading, signals)
        return Classification(
            Intent.VAGUE,
            content=rest.text,
            sure=False,
            candidates=_USUAL_KINDS,
            refers_above=not rest.text,
            tags=content.tags(rest),
            agent=self._agent(scan),
        )

    def _read_talk(self, scan: Scan) -> Classification:
        cuts = content.address(scan)
        signals = find_signals(scan)
        clear = bool(signals) and signals[0].clear
        if (not clear or scan.has_cue("asking")) and asks_memory(scan):
            return Classification(Intent.QUESTION, content=content.without(scan, cuts), agent=self._agent(scan))
        guess = None if scan.ignored or scan.has_cue("joking", "narration") else guess_command(scan)
        if guess and guess.kind and not (_is_part_of_a_rule(scan, guess) or (clear and signals[0].kind is guess.kind)):
            return _doubt(self._capture(scan, guess.kind, [*cuts, *_cuts(scan, [guess])], explicit=False), signals)
        if not signals:
            return _NOTHING
        reading = self._capture(scan, signals[0].kind, cuts, explicit=False)
        return _guard_grant(reading, signals) if signals[0].clear else _doubt(reading, signals)

    def _capture(self, scan: Scan, kind: Kind, cuts: list[Span], *, explicit: bool) -> Classification:
        words = content.without(scan, cuts)
        # Scanning is most of the cost, and an implicit signal usually keeps all its words.
        rest = scan if words == scan.text else self._scan(words)
        reading = self._details(kind, rest)
        only_reason = reading.reason and not content.split_reason(rest)[0]
        return replace(
            reading,
            content=reading.reason if only_reason else reading.content,
            explicit=explicit,
            refers_above=not reading.content,
            strategic=reading.strategic or (kind is Kind.LESSON and content.is_strategic(scan, cuts)),
            verdict=Verdict.AUTHORIZE if reading.verdict and _names_grant(scan, cuts) else reading.verdict,
            agent=self._agent(scan),
        )

    def _agent(self, scan: Scan) -> str:
        for at in range(scan.size):
            if (end := scan.end_of(at, AGENT)) and (name := self._agents.get(tuple(scan.words[at:end]))):
                return name
        return ""

    def _scan_anew(self, text: str) -> Scan:
        return Scan(text, self._lexicon, self._team)

    def _words(self, text: str) -> tuple[str, ...]:
        return tuple(word.text for word in self._lexicon.read_words(text))


def _asks_nothing(reading: Classification) -> bool:
    """Tell whether a reading is weak enough to give way to an id, as in "R-002 needs to be reopened"."""
    return reading.intent is Intent.NONE or (reading.kind is Kind.PREFERENCE and not (reading.sure or reading.explicit))


def _outweighs(capture: Classification, request: ToChange) -> bool:
    """Tell whether a capture wins over a change: "Lição: se chover, fecha o R-002" is a lesson."""
    meant, name = request.meant, request.meant.id
    if name and not is_a_usual_id(name):  # "PR-12" or "S3"
        return capture.is_a_capture or bool(request.unread or request.successor)
    if not capture.is_a_capture:
        return False
    if capture.explicit:
        return capture.content.find(name) > 0 if name else not (request.successor or capture.refers_above)
    # "A decisão foi fechar com a Pontual" names no entry, and "prefiro fechar o risco antes" is a rule.
    return (
        not name
        and bool(request.unread)
        and (not meant.subject or capture.kind in RULES)
        and meant.kinds[0] not in RULES
    )


def _as_inquiry(text: str, otherwise: Classification) -> Classification | None:
    """Return a question if `text` asks for a list, or names an entry and asks nothing else that we understand."""
    if otherwise.intent is Intent.QUESTION or (otherwise.explicit and not otherwise.refers_above):
        return None
    if not otherwise.explicit and any(is_a_usual_id(meant.id) for meant in ids_in(text)):
        asks = _asks_nothing(otherwise)
    else:
        asks = asks_for_a_list(text) and not (otherwise.explicit and mentions("save", folded(text)))
    return Classification(Intent.QUESTION, content=text.strip()) if asks else None


def _is_part_of_a_rule(scan: Scan, command: CommandParts) -> bool:
    """Tell whether a command only says when to file things: "sempre que atrasar, registra como risco"."""
    leads = _follows_a_rule_word(scan, command.start)
    if not command.sure and any(cue.start == command.start for cue in scan.cues(["liking"])):
        return True
    return bool(command.kind) and leads and content.is_embedded(scan, *_spans(command)[0])


def _follows_a_rule_word(scan: Scan, at: int) -> bool:
    """Tell whether a word such as "sempre" or "prefiro" comes earlier in the sentence."""
    return any(scan.sentence_start(at) <= cue.start < at for cue in scan.cues(["standing", "liking"]))


def _cuts(scan: Scan, commands: Iterable[CommandParts]) -> list[Span]:
    """Return the spans of the commands to cut from the text. A command in the middle of a sentence stays in it."""
    whole = (spans for spans in map(_spans, commands) if not any(content.is_embedded(scan, *each) for each in spans))
    return [span for spans in whole for span in spans]


def _spans(command: CommandParts) -> list[Span]:
    start, end = command.wraps or (command.end, command.end)
    return [(first, last) for first, last in ((command.start, start), (end, command.end)) if first < last]


def _names_grant(scan: Scan, cuts: Iterable[Span]) -> bool:
    """Tell whether the command itself calls it an authorization, and the content sets no limit."""
    named = any(scan.end_of(at, "permission") for start, end in cuts for at in range(start, end))
    return named and not scan.has_cue(Kind.ESCALATION)


def _guard_grant(reading: Classification, signals: Sequence[Signal]) -> Classification:
    """Mark a guessed grant of autonomy as unsure, so that the person is asked."""
    return _doubt(reading, signals) if reading.verdict is Verdict.AUTHORIZE else reading


def _doubt(reading: Classification, signals: Sequence[Signal]) -> Classification:
    likely = [*filter(None, [reading.kind]), *(signal.kind for signal in signals)]
    return replace(reading, sure=False, candidates=_candidates(likely))


def _candidates(likely: Sequence[Kind]) -> tuple[Kind, ...]:
    return tuple(dict.fromkeys([*likely, *_USUAL_KINDS]))[: len(_USUAL_KINDS)]
