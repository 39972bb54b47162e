"""A change to an entry, as before and after."""

from bot.locales.changes import change_lines
from bot.slack.views.blocks import Block, Mrkdwn, Renderer, context, quoted, section, verbatim
from bot.slack.views.entries import quotation
from memory.formats import state_of
from memory.formats.columns import headline
from memory.kinds import CANONICAL
from memory.models import Entry, Update


def update_title(render: Renderer, update: Update) -> Mrkdwn:
    before, after = state_of(update.before), state_of(update.after)
    step = "change" if before == after else "reopen" if after == "open" else "close"
    return render(f"card.{'revoke' if update.revokes else step}", id=update.before.id, path=update.path)


def before_and_after(render: Renderer, before: Entry, after: Entry) -> list[Block]:
    """Draw the entry, then each value that differs. No character of a new value is cut, or hidden by formatting."""
    lines = change_lines(render.words, before, after, most=100 if headline(before) != headline(after) else 300)
    return [section(quotation(render, before, 400)), *(verbatim("\n".join(lines)) if lines else ())]


def replacing(render: Renderer, old: Entry, marked: Entry | None = None) -> list[Block]:
    """Draw the entry that a proposal replaces. `marked` is that entry as its register will show it afterwards."""
    fate = "card.replaces_row" if old.kind in CANONICAL else "card.replaces_rule"
    lines = change_lines(render.words, old, marked) if marked else []
    return [section(render(fate, id=old.id, path=old.path), quoted(headline(old), 300)), *map(context, lines)]
