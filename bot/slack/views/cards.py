"""A proposal's card. It never hides a character of what a click would approve."""

from bot.locales.changes import column_value
from bot.locales.story import name_of
from bot.slack.buttons import Button
from bot.slack.requests import LISTED, Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Mrkdwn,
    Renderer,
    actions,
    code,
    context,
    escape,
    join,
    link,
    message,
    quoted,
    section,
    size,
    verbatim,
)
from bot.slack.views.changes import before_and_after, replacing, update_title
from bot.slack.views.entries import asking_first, background, careful_undo, masking, quotation, traits
from bot.slack.views.forms import fits_a_field
from bot.slack.views.rows import Row, row
from memory.changes.approvals import Preview
from memory.checks.following import still_apply
from memory.entries.checks import checks_of
from memory.entries.grants import is_a_grant
from memory.formats.columns import headline
from memory.kinds import CANONICAL
from memory.language.file_words import means
from memory.language.text import excerpt
from memory.models import GAP, Entry, Promotion, Proposal, Removal, Tool, Update

_SHOWN_IN_A_LIST = 700
_PREVIEWED = 900


def card(render: Renderer, proposal: Proposal, preview: Preview, *, since: str, check_ended: bool) -> Message:
    """Draw a proposal's card. `since` says what has become of an approved change, if it no longer stands as made."""
    title, change = _title(render, proposal), proposal.change
    blocks = [section(title), *_substance(render, proposal, preview.replaced)]
    if isinstance(change, Entry):
        blocks += [*([] if change.text == GAP else background(render, change)), *masking(render, change)]
    if proposal.moves and not proposal.decided:
        blocks.append(context(render("card.moves", id=proposal.moves)))
    if preview.lines:
        blocks.append(_as_written(render, preview.lines, change.text))
    if GAP in preview.lines.replace(change.text, ""):
        blocks.append(context(render("card.gap")))
    # By id alone: the card may be in a channel where their words do not belong.
    if preview.twin:
        blocks.append(context(render("card.twin", id=preview.twin.id, path=preview.twin.path)))
    blocks += [context(render("card.alike", id=other.id, path=f"{other.path}:{other.line}")) for other in preview.alike]
    blocks.append(_origin(render, proposal))
    if not proposal.decided:
        blocks += [context(render("checks.would_end"))] if _ends_a_check(proposal, preview) else []
        return message(title, *blocks, _buttons(render, proposal, Target()))
    blocks += [*([context(render("checks.ended"))] if check_ended else []), *_outcome(render, proposal, since)]
    is_followed = proposal.state == "approved" and isinstance(change, Entry | Update)
    return message(title, *(row(Row("card", proposal.entries[0].key, proposal.id), *blocks) if is_followed else blocks))


def pending_item(render: Renderer, proposal: Proposal, base: Target = LISTED) -> list[Block]:
    """Draw a row of a list. A text too long to show whole gets no Approve, and a decided proposal its outcome."""
    title, text = _title(render, proposal), proposal.change.text
    facts = context(
        title, name_of(render, proposal.source.by), render.age(proposal.source.at), _traits(render, proposal)
    )
    substance = _substance(render, proposal)
    if size(substance) > _SHOWN_IN_A_LIST or text.startswith(GAP):
        target = base.model_copy(update={"key": proposal.id, "revision": proposal.revision})
        words = [
            section(
                quotation(render, proposal.change, 200) if isinstance(proposal.change, Entry) else quoted(text, 200)
            )
        ]
        last = actions(render.button(Button.SHOW_CARD, target), render.button(Button.REJECT, target, "danger"))
    else:
        words, last = substance, _buttons(render, proposal, base)
    if proposal.decided:
        last = section(render(f"card.{proposal.state}", name=name_of(render, proposal.decided.by)))
    return row(Row("proposal", proposal.id), facts, *words, last)


def own_item(render: Renderer, proposal: Proposal) -> list[Block]:
    """Draw a proposal for its author, who cannot decide on it."""
    if isinstance(proposal.change, Update):  # its words are the entry's, which they may have no right to read
        title = render("card.own_rule_change") if proposal.quotes_private_memory else _title(render, proposal)
        return [context(title, render.age(proposal.source.at))]
    return [
        context(_title(render, proposal), render.age(proposal.source.at)),
        section(quoted(proposal.change.text, 400)),
    ]


def verdict_for_its_author(render: Renderer, proposal: Proposal) -> Message:
    name = name_of(render, proposal.decided.by) if proposal.decided else ""
    title = render(f"card.yours_{proposal.state}", name=name)
    is_theirs = isinstance(proposal.change, Entry) and not _became_a_private_repeat(proposal)
    words = own_item(render, proposal) if is_theirs or isinstance(proposal.change, Update) else []
    return message(
        title,
        section(title),
        *words,
        *([context(url)] if (url := link(proposal.source.link, render.words("entry.source"))) else []),
    )


def _substance(render: Renderer, proposal: Proposal, marked: Entry | None = None) -> list[Block]:
    """Draw all that a click on Approve would write."""
    match proposal.change:
        case Update(before=before, after=after):
            blocks = before_and_after(render, before, after)
        case Entry() as entry if entry.text == GAP:
            blocks = [section(quotation(render, entry, 2500))]
        case Entry() as entry if entry.kind in CANONICAL:
            given = [(name, column_value(render, value)) for name, value in entry.details if value not in ("", GAP)]
            if proposal.decided:  # omit the file's own fields, so that a row of a list keeps its height
                given = [pair for pair in given if not means(pair[0], "field.author", "field.approver", "field.link")]
            elif entry.status:
                given.append((render.words("change.status"), entry.status))
            blocks = verbatim("\n".join([headline(entry), *(f"{name}: {value}" for name, value in given)]))
        case Promotion(reworded=True) as promotion:
            blocks = [*verbatim(promotion.text), context(render("card.reworded"))]
        case other:
            blocks = verbatim(other.text)
    return blocks + (replacing(render, proposal.replaced, marked) if proposal.replaced else [])


def _title(render: Renderer, proposal: Proposal) -> Mrkdwn:
    match proposal.change:
        case Entry() as entry:
            return render("card.entry", kind=render.kind(entry.kind), path=entry.path)
        case Update() as update:
            return update_title(render, update)
        case Removal(entry=entry, purge=purge):
            return render("card.purge" if purge else "card.removal", id=entry.id, path=entry.path)
        case Promotion(path=path):
            return render("card.promotion", path=path)
        case Tool() as tool:
            squad = tool.squad and render("card.for_squad", squad=tool.squad)
            return join(
                render("card.script" if tool.script else "card.command", name=tool.name, path=tool.path),
                squad,
                excerpt(tool.description, 300),
            )


def _traits(render: Renderer, proposal: Proposal) -> str:
    if isinstance(proposal.change, Update) and proposal.may_grant:
        return render("card.may_grant")
    if not isinstance(entry := proposal.change, Entry) or _became_a_private_repeat(proposal):
        return ""
    doubtful = proposal.may_grant and not is_a_grant(entry)
    return join(traits(render, entry), doubtful and render("card.may_grant"))


def _repeated(proposal: Proposal) -> str:
    """Return the proposal's `ref` if its approval counted as a repeat of an existing entry, or else ""."""
    refs = {said.ref for entry in proposal.entries for said in entry.meta.repeats}
    return proposal.source.ref if proposal.source.ref in refs else ""


def _became_a_private_repeat(proposal: Proposal) -> bool:
    """Tell whether the proposal became a repeat of a private entry, which a card in a channel must not reveal."""
    return bool(_repeated(proposal)) and all(entry.kind not in CANONICAL for entry in proposal.entries)


def _as_written(render: Renderer, preview: str, text: str) -> Block:
    # A long text is shown in full just above, so the preview can skip its middle.
    if len(escape(preview)) > _PREVIEWED:
        preview = f"{preview[:80]} … {preview[-80:]}" if len(text) > 160 else preview[:160] + "…"
    fenced = escape(preview.strip().replace("```", "`\u200b``"))
    return context(Mrkdwn(f"{render('card.as_written')}\n```{fenced}```"))


def _origin(render: Renderer, proposal: Proposal) -> Block:
    source = proposal.source
    return context(
        render("card.proposed_by", name=name_of(render, source.by)),
        render.day(source.at.date()),
        link(source.link, render.words("entry.source")),
        proposal.edited and render("card.edited_by", name=name_of(render, proposal.edited.by)),
        _traits(render, proposal),
    )


def _buttons(render: Renderer, proposal: Proposal, base: Target) -> Block:
    target = base.model_copy(update={"key": proposal.id, "revision": proposal.revision})
    change = proposal.change
    has_values = isinstance(change, Update) and not change.revokes and change.before.done == change.after.done
    editable = (isinstance(change, Entry) or has_values) and fits_a_field(change.text)
    edit = [render.button(Button.EDIT, target)] if editable else []
    return actions(
        render.button(Button.APPROVE, target, "primary"), *edit, render.button(Button.REJECT, target, "danger")
    )


def _outcome(render: Renderer, proposal: Proposal, since: str) -> list[Block]:
    name, change = name_of(render, proposal.decided.by) if proposal.decided else "", proposal.change
    is_written = proposal.state == "approved" and isinstance(change, Entry) and not _became_a_private_repeat(proposal)
    wording = "card.written" if is_written else f"card.{proposal.state}"
    outcome = section(render(wording, name=name, id=code(proposal.entries[0].id) if is_written else ""))
    if since:
        return [outcome, section(since)]
    if proposal.state == "approved" and proposal.decided and isinstance(change, Update):
        undo = render.button(Button.UNDO_CHANGE, Target(key=change.before.key, saying=proposal.decided.ref))
        act, effect = render.words("card.revert"), render.words("card.confirm_revert", id=change.before.id)
        return [outcome | {"accessory": asking_first(render, undo, act, effect)}]
    if proposal.state == "approved" and isinstance(change, Entry):
        undo = careful_undo(render, change, Target(key=change.key, saying=_repeated(proposal)))
        return [outcome | {"accessory": undo}]
    return [outcome]


def _ends_a_check(proposal: Proposal, preview: Preview) -> bool:
    change = proposal.change
    old, new = (change.before, change.after) if isinstance(change, Update) else (preview.replaced, change)
    return bool(old and checks_of(old) and not still_apply(checks_of(old), old.text, new.text))
