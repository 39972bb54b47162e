"""Turn a draft into the entry that it would become."""

from contextlib import suppress
from dataclasses import replace

from memory.changes.amendments import owner_meant
from memory.changes.fitting import register_of
from memory.changes.scoping import as_meant, rescoped, where_it_was_said
from memory.entries.grants import is_a_grant, marked_if_a_grant
from memory.errors import FileProblem, Refused
from memory.formats.columns import fact
from memory.formats.permanence import calls_itself_permanent
from memory.grammar.classifier import Classifier
from memory.grammar.column_values import closing_values
from memory.grammar.end_dates import end_of, start_of
from memory.kinds import CANONICAL, KINDS, NAMEABLE, RULES, Kind, Verdict
from memory.language.cleaning import clean, context_text, entry_text
from memory.language.text import entry_key, wording_id
from memory.models import GAP, Actor, Draft, Entry, Meta, Role, Source
from memory.storage.vault import Vault


def compose(vault: Vault, draft: Draft, source: Source, said: Source | None = None) -> Entry:
    """Return the entry that `draft` would become. "Até sexta" and "Prazo: amanhã" count from when it was `said`."""
    said = said or source
    entry = _with_its_values(vault, _as_drafted(vault, draft, source).with_meta(source=said), draft, source, said)
    return rescoped(vault, where_it_was_said(vault, entry, said), as_meant(vault, draft.scope, said))


def _with_its_values(vault: Vault, entry: Entry, draft: Draft, source: Source, said: Source) -> Entry:
    """Fill in a register's columns, or a rule's first and last day."""
    day = said.at.date()
    if entry.kind in CANONICAL:
        with suppress(FileProblem):  # a proposal can wait for its register to be mended
            register = register_of(vault, entry, day)
            entry = register.completed(register.filled(entry, closing_values(entry.text)), draft.fields)
            owner = owner_meant(fact(entry, "owner"), said.by)
            return register.completed(entry, [("owner", owner)]) if owner != fact(entry, "owner") else entry
    entry = marked_if_a_grant(entry, known=_is_known_to_grant(draft, source.by))
    until = end_of(entry.text, entry.kind, day, grant=is_a_grant(entry))
    if entry.kind in RULES:
        entry = entry.with_meta(starts=start_of(entry.text, day, grant=is_a_grant(entry)))
    if entry.kind not in RULES or is_a_grant(entry):
        return replace(entry, until=until)
    inferred_end = None if entry.kind is Kind.ESCALATION else draft.until  # to end a limit is to widen autonomy
    gloss = draft.gloss and draft.gloss.model_copy(update={"of": draft.gloss.of or wording_id(entry.text)})
    return replace(entry.with_meta(gloss=gloss), until=until or inferred_end)


def _as_drafted(vault: Vault, draft: Draft, source: Source) -> Entry:
    if draft.kind not in NAMEABLE:
        raise Refused("unknown_kind", kind=draft.kind, kinds=", ".join(NAMEABLE))
    known = vault.settings.agent(draft.agent)
    agent = known.name if known else clean(draft.agent)
    key = entry_key(draft.kind, source.ref)
    day = source.at.date()
    default_verdict = KINDS[draft.kind].verdict
    # Only an escalation has a choice of verdicts; on any other kind a grant would slip past the table of rights.
    verdict = draft.verdict or default_verdict if draft.kind is Kind.ESCALATION else default_verdict
    return Entry(
        key=key,
        kind=draft.kind,
        text=entry_text(draft.text),
        path=vault.layout.destination(draft.kind, day, agent),
        date=day,
        done=False if draft.kind is Kind.HANDOFF else None,
        strategic=(draft.strategic and draft.kind is Kind.LESSON) or calls_itself_permanent(draft.kind, draft.text),
        context=context_text(draft.context) or (GAP if verdict else ""),
        verdict=verdict,
        tags=tuple(map(clean, draft.tags)),
        inferred=source.by.role is Role.AGENT,
        meta=Meta(
            id=key,
            agent=agent,
            squad=known.squad if known else "",
            person=clean(draft.person),
            words_of=clean(draft.words_of),
            words_of_agent=draft.words_of_agent,
        ),
    )


def _is_known_to_grant(draft: Draft, author: Actor) -> bool:
    """Tell a grant by more than its words: it was one under another kind, or an agent has to have it approved."""
    return draft.verdict is Verdict.AUTHORIZE or (author.role is Role.AGENT and Classifier().may_grant(draft.text))
