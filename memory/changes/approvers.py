"""Who may decide a proposal besides the owners."""

from memory.grammar.classifier import Classifier
from memory.kinds import CANONICAL
from memory.models import Entry, Proposal, Removal, Update
from memory.storage.vault import Vault


def approvers_of(vault: Vault, proposal: Proposal) -> list[str]:
    """List the Slack ids of those who may decide it today: the approvers for every project, and its project's own."""
    entries = _register_entries(proposal) if vault.settings.every_approver else []
    projects = {vault.scopes.of(entry).project for entry in entries}
    own = (each for project in vault.settings.projects if projects == {project.name} for each in project.approvers)
    listed, today = (*vault.settings.approvers, *own) if entries else (), vault.clock.today()
    return list(dict.fromkeys(each.id for each in listed if each.until is None or today <= each.until))


def _register_entries(proposal: Proposal) -> list[Entry]:
    """List the entries that it touches, or none if it does anything but change a register, or may grant autonomy."""
    change = proposal.change
    entries = [*proposal.entries, *([change.after] if isinstance(change, Update) else [])]
    is_plain = isinstance(change, Entry | Update) or (isinstance(change, Removal) and not change.purge)
    is_private = proposal.moves or proposal.about_a_person or any(each.kind not in CANONICAL for each in entries)
    if is_private or not is_plain:
        return []
    return [] if any(Classifier().may_grant(each.text) for each in entries) else entries
