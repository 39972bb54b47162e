"""What to say of an overview, besides its entries."""

from bot.locales import Say
from memory.intake.lists import Overview


def overview_remark(say: Say, overview: Overview, quoted: int) -> str:
    """Say what an overview holds beyond the `quoted` entries, so that a program does not take those for all."""
    left = len(overview.entries) - quoted
    if overview.unmatched and overview.entries:
        return say("overview.none_on_subject", count=left)
    parts = (
        overview.asked.unread and say("overview.unread", words=overview.asked.unread),
        left and say("overview.not_quoted", count=left),
        not overview.entries and overview.others and say("overview.none_so", count=overview.others),
        overview.proposals and say("cli.pending", count=len(overview.proposals)),
    )
    return " ".join(part for part in parts if isinstance(part, str))
