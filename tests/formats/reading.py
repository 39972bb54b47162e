"""What a vault holds, in terms that a later release can still give."""

import json
from pathlib import Path

FIXTURES = Path(__file__).with_name("vaults")


def stored(workspace):
    vault = workspace.vault

    def told(entry, state):
        source, story = entry.meta.source, workspace.entries.story(entry.key)
        words = [entry.id, entry.kind, state, entry.path, entry.text, entry.context, entry.count, entry.inferred]
        people = [source and source.by.id, source and source.link, str(entry.meta.approved_by or "")]
        past = [[event.action for event in story.events], sum(use.count for use in story.uses)]
        return json.dumps(words + people + past, ensure_ascii=False)

    return {
        "settings": [list(workspace.settings.owners), workspace.settings.timezone],
        "entries": sorted(told(*each) for each in workspace.entries.listing(everything=True)),
        "proposals": sorted(
            f"{p.state}: {p.change.text}" for p in vault.proposals.pending() + vault.proposals.closed()
        ),
        "tools": [tool.name for tool in workspace.tools.all()],
        "unfinished": [len(vault.inbox.waiting_keys()), len(vault.outbox.waiting_keys())],
    }
