"""A register names its entries again in indexes, summaries and notes. Those mentions are not entries."""

from memory.kinds import KINDS, Kind
from memory.rules.documents.markdown.blocks import Shape
from memory.rules.documents.markdown.reading import Found


def without_repeats(found: list[Found], kind: Kind) -> list[Found]:
    labels = [each.reading.label for each in found]
    if not any(labels) or kind is Kind.HANDOFF:
        return found
    labelled = [(each, label) for each, label in zip(found, labels, strict=True) if label]
    headed = {label for each, label in labelled if each.form.shape is Shape.HEADING}
    # A table or list whose every id has a heading of its own is an index.
    lists = {_group(each) for each, label in labelled if label not in headed} | {Shape.HEADING}
    homes: dict[str, object] = {}
    for each, label in labelled:
        if _group(each) in lists:
            homes.setdefault(label, _group(each))
    registers = set(homes.values())
    formal = {each.form.shape for each, _ in labelled} & {Shape.HEADING, Shape.TABLE}

    def counts(each: Found, label: str) -> bool:
        if label:
            # Plain numbers start again in each table.
            return label.isdecimal() or homes.get(label) == _group(each)
        if not (formal and KINDS[kind].canonical):
            return True
        # Beside numbered records, a loose bullet is a remark, and so is a heading with no date or status.
        if each.form.shape is Shape.HEADING:
            return bool(each.reading.date or each.reading.status)
        return each.form.shape in formal or _group(each) in registers

    return [each for each, label in zip(found, labels, strict=True) if each.note or counts(each, label)]


def _group(found: Found) -> object:
    """The same for the rows of one table, for the bullets of one section, and for all headings."""
    form = found.form
    if form.columns:
        return id(form.columns)
    return form.shape if form.shape is Shape.HEADING else form.section
