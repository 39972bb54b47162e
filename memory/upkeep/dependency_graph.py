"""Who waits on what, as far as a dependency's own words and columns say."""

import re
from collections.abc import Sequence

from memory.language.keywords import in_every_language
from memory.language.secrets import mask
from memory.language.text import excerpt, fingerprint, same_words
from memory.models import Entry


def ends_of(entry: Entry, project: str) -> tuple[str, str]:
    """Return what waits and what it waits on. If the entry does not say, the project waits on the entry itself."""
    columns = {fingerprint(name): value for name, value in entry.details if value.strip()}
    waiting, needed = (
        next((columns[name] for name in in_every_language(f"dependency.{end}") if name in columns), "")
        for end in ("waiting", "needed")
    )
    if waiting or needed:
        return waiting or entry.text, needed or entry.text
    verbs = "|".join(map(re.escape, in_every_language("dependency.verb")))
    sides = re.split(rf"\s(?:{verbs})\s", " ".join(entry.text.split()), maxsplit=1, flags=re.IGNORECASE)
    return (sides[0], sides[1]) if len(sides) == 2 else (project, entry.text)


def mermaid(entries: Sequence[Entry], project: str) -> str:
    """Draw the dependencies as a Mermaid flowchart, in a Markdown code block."""
    nodes: dict[str, str] = {}

    def node(text: str) -> str:
        name = nodes.setdefault(same_words(text), f"n{len(nodes)}")
        return f'{name}["{_label(excerpt(mask(text)[0], 80))}"]'

    edges = []
    for entry in entries:
        waiting, needed = ends_of(entry, project)
        label = f'|"{_label(entry.label)}"|' if entry.label else ""
        edges.append(f"  {node(waiting)} -->{label} {node(needed)}")
    return "\n".join(["```mermaid", "flowchart LR", *edges, "```"])


def _label(text: str) -> str:
    """Escape the characters that Mermaid takes for syntax. It reads `#34;` as the character with that code."""
    return re.sub(r'["#<>`|\[\]{}%\\&]', lambda found: f"#{ord(found[0])};", text)
