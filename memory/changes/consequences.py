"""Add to a plan what must go along with it: an entry's copies, and a rule's checks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from memory.changes.drafts import reworded
from memory.changes.fitting import writable
from memory.changes.steps import Planning, Step
from memory.checks.following import still_apply
from memory.entries.checks import checks_of, is_enforceable
from memory.entries.differences import differences
from memory.kinds import CANONICAL, Kind
from memory.language.text import same_words, wording_id
from memory.models import Action, Entry, Event
from memory.storage.vault import Vault


def with_copies(planning: Planning, steps: Sequence[Step]) -> list[Step]:
    """Add a step for each copy of a changed entry: a promoted or shared one, or a task carried to another note."""
    following: list[Step] = []
    for step in steps:
        if step.before and step.event and not step.after:
            following += _removed_copies(planning, step.before, step.event)
        elif step.before and step.event and step.event.action is Action.UPDATED:
            following += _changed_copies(planning, step.before, step.event)
    planned = {step.key for step in steps}
    return [*steps, *{each.key: each for each in following if each.key not in planned}.values()]


def with_checks(steps: Sequence[Step]) -> list[Step]:
    """Let a rule's checks follow it into its new words or its successor. If they no longer apply, the event says so."""
    ended = {step.event.related: step.before for step in steps if step.event and step.before and not step.after}
    found = []
    for step in steps:
        is_reworded = step.before and step.after and step.before.text != step.after.text
        old = ended.get(step.key) or (step.before if is_reworded else None)
        if old and old.meta.enforced and step.after and checks_of(old) and not checks_of(step.after):
            if is_enforceable(step.after) and still_apply(checks_of(old), old.text, step.after.text):
                enforced = old.meta.enforced.model_copy(update={"of": wording_id(step.after.text)})
                step = step.ending_as(step.after.with_meta(enforced=enforced))
            else:
                if step.after and is_enforceable(step.after) and any(check.is_on_actions for check in checks_of(old)):
                    step = step.ending_as(step.after.with_meta(enforced=old.meta.enforced))  # lapsed, to be offered
                step = step.noting(check_ended=True)
        found.append(step)
    return found


def _copies(vault: Vault, entry: Entry) -> list[Entry]:
    return [each for each in vault.store.copies() if each.meta.origin == entry.key and each.kind not in CANONICAL]


def _changed_copies(planning: Planning, before: Entry, event: Event) -> Iterator[Step]:
    vault, after = planning.vault, event.entry
    copies = _copies(vault, before) if before.kind not in CANONICAL else []
    if before.kind is Kind.HANDOFF:  # only a task's latest copy speaks for it
        copies = [task for task in _same_tasks(vault, before) if task.path > before.path][-1:]
    # An undo leaves a copy alone that somebody has since put in words of their own.
    for copy in (each for each in copies if not event.undoes or each.text == before.text):
        wanted = replace(copy, done=after.done) if copy.kind is Kind.HANDOFF else replace(copy, until=after.until)
        if after.meta.scope_fields() != before.meta.scope_fields():
            wanted = wanted.with_meta(**after.meta.scope_fields())
        if after.text != before.text:
            wanted = reworded(wanted, after.text)
            wanted = wanted.with_meta(origin_words=wording_id(after.text)) if copy.meta.origin else wanted
        if differences(copy, wanted):
            yield planning.change(copy, writable(vault, copy, wanted))


def _removed_copies(planning: Planning, entry: Entry, event: Event) -> Iterator[Step]:
    """Take the copies out too. The team's stays if the entry was only archived or merged, and so was not wrong."""
    vault = planning.vault
    stays_shared = event.action in (Action.ARCHIVED, Action.MERGED)
    for copy in _copies(vault, entry):
        if not (stays_shared and vault.layout.is_teams(copy.path)):
            yield planning.remove(copy, Action.UNDONE)
    if entry.kind is Kind.HANDOFF and not entry.done:
        # Any open copy in the notes before and after would speak for the task once it is gone.
        runs = (list(run) for _, run in groupby(_same_tasks(vault, entry), lambda task: bool(task.done)))
        for run in (run for run in runs if entry.key in {task.key for task in run}):
            yield from (planning.remove(task, Action.UNDONE) for task in run)


def _same_tasks(vault: Vault, task: Entry) -> list[Entry]:
    return [each for each in vault.store.entries(Kind.HANDOFF) if same_words(each.text) == same_words(task.text)]
