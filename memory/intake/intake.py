"""The one way in for somebody's words, from Slack, the command line, MCP or a session note.

Words are read first, outside the vault's lock, so reading may be slow. Only then is the request applied.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile

from memory.changes.apply import Changes
from memory.changes.drafts import AnsweredMessage, draft_about, marked_draft, own_draft, refiled_draft, reworded
from memory.changes.lookup import Candidates, Lookup, MaySee
from memory.changes.requests import Amend, Refile, Save
from memory.errors import Refused
from memory.grammar.change_requests import ChangeRequest
from memory.grammar.classifier import Classification
from memory.grammar.entry_references import split_replacement
from memory.kinds import CANONICAL, Kind
from memory.language.cleaning import MOST_CHARACTERS, entry_text
from memory.models import Actor, Draft, Entry, Outcome, Proposal, Role, Source
from memory.reader.result import ModelItem
from memory.storage.vault import Vault

_MOST_READ = 5 * MOST_CHARACTERS
"""As much as a Slack message holds. Reading takes out the command and secrets, so what is saved may be shorter."""


@dataclass(frozen=True)
class Words:
    """What somebody said, with the details that they gave about it."""

    text: str
    about: AnsweredMessage = field(default_factory=AnsweredMessage)
    """The message that it answers. With no `text`, that message is what they want kept."""
    context: str = ""
    """Their own account of what it answers, where there is no message."""
    agent: str = ""
    """The one agent that is to load it."""
    strategic: bool = False
    replaces: str = ""
    """The id of the entry whose place they are to take."""
    point: ModelItem | None = None
    """The model's reading of the words."""


@dataclass(frozen=True)
class Unclear:
    """Nothing was saved yet: the person is to be asked which kind they mean."""

    text: str
    reading: Classification


@dataclass(frozen=True)
class WhichEntry:
    """Nothing was changed yet: the person is to be asked which entry they mean."""

    candidates: Candidates


@dataclass(frozen=True)
class NothingToSave:
    """The words are a question or ordinary talk."""

    reading: Classification


@dataclass(frozen=True)
class Intake:
    vault: Vault
    lookup: Lookup
    changes: Changes

    def read(self, text: str, kind: Kind | None = None, *, addressed: bool = True) -> Classification:
        """Tell what `text` asks of the memory, quickly and with no effect. With a `kind`, none of it is a command."""
        classifier = self.vault.classifier
        if kind is None:
            return classifier.read(text, addressed=addressed)
        if len(text) > _MOST_READ:
            raise Refused("too_long", length=len(text), most=MOST_CHARACTERS)
        return classifier.read_as(kind, text)

    def take(
        self, words: Words, source: Source, reading: Classification | None = None
    ) -> Outcome | Unclear | NothingToSave:
        """Save or propose words whose kind is clear from the words themselves. Otherwise return why not.

        A caller that has classified them already, to learn whether to fetch the message that they answer, passes that
        `reading`.
        """
        reading = reading or self.read(words.text)
        if reading.is_clear:
            return self.record(_draft(reading, words, source.by), source)
        if reading.is_a_capture:
            return Unclear(entry_text(reading.content or words.about.text), reading)
        return NothingToSave(reading)

    def take_as(self, kind: Kind, words: Words, source: Source) -> Outcome:
        """Save or propose words whose kind was chosen: by a command, a button, a form or a heading."""
        return self.record(self.draft(kind, words, source.by), source)

    def take_marked(self, kind: Kind, message: AnsweredMessage, source: Source, *, own: bool) -> Outcome:
        """Save or propose a message that somebody marked with an emoji. `own` says that they wrote it."""
        return self.record(marked_draft(self.read(message.text, kind), message, own=own), source)

    def draft(self, kind: Kind, words: Words, author: Actor) -> Draft:
        """Return the draft that `take_as` would record."""
        return _draft(self.read(words.text, kind), words, author)

    def draft_read(self, reading: Classification, author: Actor) -> Draft:
        """Draft a capture as its likeliest kind."""
        return _draft(reading, Words(reading.content), author)

    def record(self, draft: Draft, source: Source) -> Outcome:
        """Save or propose words that have been read. Every way in ends here."""
        return self.changes.apply(self._save(draft), source)

    def change(self, request: ChangeRequest, source: Source, may_see: MaySee | None = None) -> Outcome | WhichEntry:
        """Make or propose a change that was asked for in words, if it is certain which entry they mean."""
        if done := self.changes.done_by(source):  # its words may no longer find the entry
            return done
        if (meant := request.meant).id:
            return self.change_entry(self.lookup.by_id(meant.id, meant.kinds).key, request, source)
        found = self.lookup.by_words(meant, closed=request.amendment.step == "reopen", may_see=may_see)
        return self.change_entry(found.entries[0].key, request, source) if found.certain else WhichEntry(found)

    def change_entry(self, key: str, request: ChangeRequest, source: Source) -> Outcome:
        if not request.successor:
            return self.changes.apply(Amend(key, request.amendment), source)
        words = Words(request.successor, replaces=key)
        return self.changes.done_by(source) or self.take_as(self.lookup.by_id(key).kind, words, source)

    def write_ahead(self, waiting: Iterable[tuple[Classification, Source]]) -> int:
        """Save the leading run of clear captures in one write, and return how many were saved.

        Each must still be passed to `take` afterwards.
        """
        clear = takewhile(lambda each: each[0].is_clear, waiting)
        saves = [(self._save(_draft(reading, Words(""), source.by)), source) for reading, source in clear]
        return self.changes.write_ahead(saves)

    def refile(self, key: str, kind: Kind, source: Source) -> Outcome:
        """Save an entry's words again as another kind."""

        def draft(entry: Entry) -> Draft:
            agents_words = entry.meta.words_of_agent or self.vault.settings.agent(entry.meta.words_of) is not None
            return refiled_draft(self.read(entry.text, kind), entry, source.by, agents_words=agents_words)

        return self.changes.apply(Refile(key, kind, draft), source)

    def propose_again(self, withdrawn: Proposal, text: str, ref: str, kind: Kind | None = None) -> Outcome:
        """Submit a withdrawn proposal again in its author's name, in other words or as another kind.

        This is how a member changes their own proposal.
        """
        if not isinstance(withdrawn.change, Entry):
            raise Refused("not_editable")
        replaces = withdrawn.replaced.key if withdrawn.replaced else ""
        draft = Draft.like(reworded(withdrawn.change, text)).model_copy(update={"replaces": replaces})
        if kind:
            draft = refiled_draft(
                self.read(text, kind),
                withdrawn.change,
                withdrawn.source.by,
                agents_words=withdrawn.change.meta.words_of_agent,
            )
        return self.record(draft, withdrawn.source.model_copy(update={"ref": ref}))

    def _save(self, draft: Draft) -> Save:
        """Build the `Save` request. A closing phrase such as "substitui a D-003" moves from the text to `replaces`."""
        text, name = ("", "") if draft.replaces or draft.words_of else split_replacement(draft.text)
        # In "usar S3 no lugar do EC2" nothing is an id.
        if text and name and self.lookup.is_an_id(name, (draft.kind,) if draft.kind in CANONICAL else ()):
            draft = draft.model_copy(update={"text": text, "replaces": name})
        return Save(draft)


def _draft(reading: Classification, words: Words, author: Actor) -> Draft:
    draft = draft_about(reading, words.about)
    given: dict[str, object] = {
        "context": words.context,
        "agent": words.agent,
        "strategic": words.strategic,
        "replaces": words.replaces,
    }
    if point := words.point:
        given |= {"gloss": point.gloss, "until": point.until, "fields": point.fields}
    draft = draft.model_copy(update={name: value for name, value in given.items() if value})
    return own_draft(draft, author) if author.role is Role.AGENT else draft
