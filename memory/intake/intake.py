"""The one way in for what somebody asks, from Slack, the command line, MCP, a hook or a session note.

Words are read first, outside the vault's lock, so reading may be slow. Only then is the request applied.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from memory.asks import AnsweredMessage, Ask, ToChange, ToRefile, ToSave, ToUndo
from memory.changes.amendments import cleaned
from memory.changes.apply import Changes
from memory.changes.drafts import draft_about, marked_draft, own_draft, refiled_draft, reworded, with_its_scope
from memory.changes.lookup import Lookup
from memory.changes.requests import Amend, Refile, Repeat, Request, Save, Undo
from memory.errors import Refused
from memory.grammar.classifier import Classification
from memory.grammar.entry_references import split_replacement
from memory.grammar.reading import asks_in
from memory.intake.decide import Decision, Situation, decide
from memory.kinds import CANONICAL, Kind
from memory.language.cleaning import MOST_CHARACTERS
from memory.models import Actor, Amendment, Draft, Entry, Outcome, Proposal, Role, Source
from memory.storage.vault import Vault

_MOST_READ = 5 * MOST_CHARACTERS
"""As much as a Slack message holds. Reading takes out the command and secrets, so what is saved may be shorter."""


@dataclass(frozen=True)
class Intake:
    vault: Vault
    lookup: Lookup
    changes: Changes

    def asks_in(self, text: str, *, overheard: bool = False) -> tuple[Ask, ...]:
        """List what the grammar finds in a message, quickly and with no effect."""
        return asks_in(self.vault.classifier, text, overheard=overheard)

    def read(self, text: str, kind: Kind | None = None, *, addressed: bool = True) -> Classification:
        """Classify `text`. With a `kind`, none of it is a command."""
        classifier = self.vault.classifier
        if kind is None:
            return classifier.read(text, addressed=addressed)
        if len(text) > _MOST_READ:
            raise Refused("too_long", length=len(text), most=MOST_CHARACTERS)
        return classifier.read_as(kind, text)

    def take(self, ask: ToSave | ToChange | ToRefile | ToUndo, source: Source) -> Outcome:
        """Make or propose what is asked. Refuse an ask that `decide` would first put a question to."""
        as_card = require_no_doubt(ask) is Decision.CARD
        if isinstance(ask, ToChange) and ask.successor and (done := self.changes.done_by(source)):
            return done  # the entry that it replaced may be gone
        return self.changes.apply(self._request(ask, source), source, as_card=as_card)

    def take_marked(self, kind: Kind, message: AnsweredMessage, source: Source, *, own: bool) -> Outcome:
        """Save or propose a message that somebody marked with an emoji. `own` says that they wrote it."""
        return self.record(marked_draft(self.read(message.text, kind), message, own=own), source)

    def draft(self, ask: ToSave, author: Actor) -> Draft:
        """Return the draft that `take` would record."""
        draft = with_its_scope(draft_about(self.read(ask.words, ask.kind or Kind.LESSON), ask.about))
        given = {
            "context": ask.context,
            "agent": ask.about.agent or ask.agent,
            "scope": ask.scope,
            "strategic": ask.strategic,
            "verdict": ask.verdict,
            "replaces": ask.rule if ask.relation == "replaces" else "",
            "gloss": ask.gloss,
            "until": ask.until,
            "fields": ask.fields and cleaned(Amendment(fields=ask.fields), author).fields,
        }
        draft = draft.model_copy(update={name: value for name, value in given.items() if value})
        return own_draft(draft, author) if author.role is Role.AGENT else draft

    def record(self, draft: Draft, source: Source) -> Outcome:
        """Save or propose words that have been drafted already."""
        return self.changes.apply(self._save(draft), source)

    def write_ahead(self, waiting: Iterable[tuple[ToSave, Source]]) -> int:
        """Save the leading run of plain saves in one write, and return how many. Each must still go to `take`."""
        plain = takewhile(lambda each: decide(each[0], Situation()) is Decision.DO, waiting)
        return self.changes.write_ahead([(self._save(self.draft(ask, said.by)), said) for ask, said in plain])

    def propose_again(self, withdrawn: Proposal, text: str, ref: str, refiled: ToRefile | None = None) -> Outcome:
        """Submit a withdrawn proposal again in its author's name, in other words or as another kind.

        This is how a member changes their own proposal.
        """
        if not isinstance(withdrawn.change, Entry):
            raise Refused("not_editable")
        replaces = withdrawn.replaced.key if withdrawn.replaced else ""
        draft = Draft.like(reworded(withdrawn.change, text)).model_copy(update={"replaces": replaces})
        if refiled:
            draft = refiled_draft(
                self.read(text, refiled.now),
                withdrawn.change,
                withdrawn.source.by,
                agents_words=withdrawn.change.meta.words_of_agent,
            )
        as_card = refiled is not None and require_no_doubt(refiled) is Decision.CARD
        return self.changes.apply(self._save(draft), withdrawn.source.model_copy(update={"ref": ref}), as_card=as_card)

    def _request(self, ask: ToSave | ToChange | ToRefile | ToUndo, source: Source) -> Request:
        match ask:
            case ToSave(relation="repeats"):
                return Repeat(ask.rule, self.draft(ask, source.by))
            case ToSave():
                return self._save(self.draft(ask, source.by))
            case ToChange(successor=""):
                return Amend(ask.meant.id, ask.amendment, ask.seen)
            case ToChange():
                old = self.lookup.by_id(ask.meant.id, ask.meant.kinds)
                new = ToSave(kind=old.kind, words=ask.successor, fields=ask.amendment.fields).replacing(old.key)
                return self._save(self.draft(new, source.by))
            case ToRefile():
                return Refile(ask.key, ask.now, lambda entry: self._refiled(entry, ask.now, source.by))
            case ToUndo():
                return Undo(ask.ref)

    def _refiled(self, entry: Entry, kind: Kind, author: Actor) -> Draft:
        agents_words = entry.meta.words_of_agent or self.vault.settings.agent(entry.meta.words_of) is not None
        return refiled_draft(self.read(entry.text, kind), entry, author, agents_words=agents_words)

    def _save(self, draft: Draft) -> Save:
        """Build the `Save` request. A closing phrase such as "substitui a D-003" moves from the text to `replaces`."""
        text, name = ("", "") if draft.replaces or draft.words_of else split_replacement(draft.text)
        # In "usar S3 no lugar do EC2" nothing is an id.
        if text and name and self.lookup.is_an_id(name, (draft.kind,) if draft.kind in CANONICAL else ()):
            draft = draft.model_copy(update={"text": text, "replaces": name})
        return Save(draft)


def require_no_doubt(ask: Ask) -> Decision:
    """Decide for a front end that cannot ask back, and refuse where Slack would."""
    decision = decide(ask, Situation())
    if decision not in (Decision.DO, Decision.CARD):
        raise Refused("empty_text")
    return decision
