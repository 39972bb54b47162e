"""A register names its entries again in indexes, summaries and notes. Those mentions are not entries."""

from memory.kinds import KINDS, Kind
from memory.rules.documents.markdown.blocks import Shape
from memory.rules.documents.markdown.reading import Found


def without_repeats(found: list[Found], kind: Kind) -> list[Found]:
    labels = [each.reading.label for each in found]
    if not any(labels) or kind is Kind.HANDOFF:
        return found
    headed = {label for each, label in zip(found, labels, strict=True) if each.form.shape is Shape.HEADING}
    # A table or list whose every id has a heading of its own is an index.
    registers = {_group(each) for each, label in zip(found, labels, strict=True) if label and label not in headed}
    formal = {each.form.shape for each, label in zip(found, labels, strict=True) if label}
    strict = KINDS[kind].canonical and not formal.isdisjoint((Shape.HEADING, Shape.TABLE))
    first: dict[str, Found] = {}
    kept = []
    for each, label in zip(found, labels, strict=True):
        if not label:
            keep = not strict or each.form.shape in formal - {Shape.ITEM} or _group(each) in registers
        elif each.form.shape is not Shape.HEADING and _group(each) not in registers:
            keep = False
        else:
            original = first.setdefault(label, each)
            # Plain numbers start again in each table.
            keep = label.isdecimal() or _group(original) == _group(each)
        if keep or each.note:
            kept.append(each)
    return kept


def _group(found: Found) -> object:
    """The same for the rows of one table, for the bullets of one section, and for all headings."""
    form = found.form
    if form.columns:
        return id(form.columns)
    return form.shape if form.shape is Shape.HEADING else form.section
