"""Drop the lines that only mention an entry again, in a register's indexes, summaries and notes."""

import re

from memory.formats.markdown.blocks import Shape
from memory.formats.markdown.fields import role_of
from memory.formats.markdown.headline import LABEL
from memory.formats.markdown.parsing import FoundEntry
from memory.kinds import KINDS, Kind
from memory.language.file_words import plain

_IDS = re.compile(rf"\b{LABEL}\b")


def without_repeats(found: list[FoundEntry], kind: Kind) -> list[FoundEntry]:
    found = _without_rankings(found) if KINDS[kind].canonical else found
    labels = [each.parsed.label for each in found]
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

    records = _NumberedHeadings([each for each, _ in labelled if each.form.shape is Shape.HEADING])

    def counts(each: FoundEntry, label: str) -> bool:
        if label:
            # Plain numbers start again in each table.
            return label.isdecimal() or homes.get(label) == _group(each)
        if not (formal and KINDS[kind].canonical):
            return True
        # In a file of numbered records, a bullet with no id is only a remark. So is a heading that has no date or
        # status and does not look like the records.
        if each.form.shape is Shape.HEADING:
            return bool(each.parsed.dated or each.parsed.status) or records.would_include(each)
        return each.form.shape in formal or _group(each) in registers

    return [each for each, label in zip(found, labels, strict=True) if each.comment or counts(each, label)]


def _without_rankings(found: list[FoundEntry]) -> list[FoundEntry]:
    """Drop each table, such as a ranking, that has no ids of its own and whose rows all point at other entries."""
    groups: dict[object, list[FoundEntry]] = {}
    for each in found:
        groups.setdefault(_group(each), []).append(each)
    bare = [group for group, rows in groups.items() if rows[0].form.columns and not any(map(_id_of, rows))]
    if len(groups) < 2 or not bare:
        return found
    ids = {each.parsed.label for each in found if _group(each) not in bare}
    titles = {plain(each.parsed.headline.text) for each in found if _group(each) not in bare}
    rankings = set()
    for group in bare:
        if all(_points_elsewhere(row, ids, titles) for row in groups[group]):
            rankings.add(group)
        titles.update(plain(row.parsed.headline.text) for row in groups[group])
    return [each for each in found if each.comment or _group(each) not in rankings]


def _id_of(found: FoundEntry) -> str:
    """Return an entry's id, or "" if that is only a row number or, as in a mention, starts the row's text cell."""
    label = found.parsed.label
    return "" if label.isdecimal() or (found.form.columns and not found.parsed.value("id")) else label


def _points_elsewhere(row: FoundEntry, ids: set[str], titles: set[str]) -> bool:
    """Return whether a row's text repeats another entry's title or id.

    Its other cells count only if the table has no column for text, since they may name a related entry.
    """
    main = row.parsed.main
    assert main is not None
    cells = [main] if role_of(main.name) in ("subject", "text") else [main, *row.parsed.body.fields]
    return plain(main.value) in titles or any(ids.intersection(_IDS.findall(cell.value)) for cell in cells)


class _NumberedHeadings:
    """The numbered headings of each section and level."""

    def __init__(self, numbered: list[FoundEntry]) -> None:
        self._runs: dict[object, list[FoundEntry]] = {}
        self._names: dict[object, set[str]] = {}
        for each in numbered:
            self._runs.setdefault(_section_and_level(each), []).append(each)

    def would_include(self, heading: FoundEntry) -> bool:
        """Return whether `heading` is one of these numbered records, whose author left out the number."""
        if not (run := self._runs.get(rank := _section_and_level(heading))):
            return False
        if rank not in self._names:
            self._names[rank] = {field.name for each in run for field in each.parsed.body.fields}
        if any(field.name in self._names[rank] for field in heading.parsed.body.fields):
            return True
        return run[0].start < heading.start and (heading.start < run[-1].start or not self._names[rank])


def _section_and_level(found: FoundEntry) -> object:
    return found.form.section, found.parsed.marker.strip()


def _group(found: FoundEntry) -> object:
    """Return a key that is the same for the rows of one table, the bullets of one section, and all headings."""
    form = found.form
    if form.columns:
        return id(form.columns)
    return form.shape if form.shape is Shape.HEADING else form.section
