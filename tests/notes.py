"""Session notes of any age, and what maintenance makes of them."""

import datetime as dt

ACTIVE = "memory/ACTIVE_CONTEXT.md"
INDEX = "memory/MEMORY.md"


def ago(site, days):
    return site.workspace.clock.today() - dt.timedelta(days=days)


def note(site, day, text):
    """Write the session of a date, or of so many days ago, and return its path."""
    path = f"memory/sessions/{ago(site, day) if isinstance(day, int) else day}.md"
    site.write(path, text)
    return path


def summary_of(path):
    return path.replace("memory/sessions", "memory/archive/sessions")


def maintain(site, **options):
    result = site.workspace.maintenance.run(**options)
    assert not result.problems
    return [(step.code, dict(step.values)) for step in result.steps]


def snapshot(site):
    files = (file for file in site.root.rglob("*") if file.is_file() and ".anotado" not in file.parts)
    return {file.relative_to(site.root).as_posix(): file.read_bytes() for file in files}


def found(site, query):
    return [hit for hit in site.workspace.search.search(query) if query in hit.text]


def old_log(site):
    """A log of ours from long ago, and enough later ones for it to count as old."""
    today = site.workspace.clock.today()
    for day in (dt.date(2020, 1, 1), today - dt.timedelta(days=1), today):
        site.workspace.raw_logs.append(day, f"bruto {day}")
