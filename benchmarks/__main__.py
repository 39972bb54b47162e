"""`make bench`: Markdown tables of what Anotado costs. `make bench ARGS=growth` prints only that one."""

import os
import platform
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks import actions, adoption, checks, hooks, learning, measures, subjects, tasks
from benchmarks.subjects import Subject

SMALL, LARGE, HUGE = 1_000, 10_000, 100_000
_RUNS = 5

Row = tuple[str, ...]


def main() -> None:
    makers = (
        _speed,
        _busy,
        _growth,
        _start,
        _hook,
        _tool,
        _large_calls,
        _adopt,
        _learn,
        _tasks,
        _checks,
        _slips,
        _commands,
    )
    tables = {each.__name__.lstrip("_"): each for each in makers}
    if unknown := set(sys.argv[1:]) - tables.keys():
        sys.exit(f"No table is called {', '.join(unknown)}. Choose from: {', '.join(tables)}.")
    _write(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or tables:
        with tempfile.TemporaryDirectory() as folder:
            rows = tables[name](Path(folder))
            heading = next(rows)
            _write(f"\n| {' | '.join(heading)} |\n|---|{'--:|' * (len(heading) - 1)}")
            for row in rows:
                _write(f"| {' | '.join(row)} |")


def _speed(folder: Path) -> Iterator[Row]:
    yield f"Median of {_RUNS} runs", "Anotado", "Plain bot", "Times faster"
    for size in (SMALL, LARGE):
        runs = [[measures.steady(each) for each in _both(folder, size)] for _ in range(_RUNS)]
        yield _compared(f"Acknowledgement, {size:,} entries", [[each.ack_seconds for each in run] for run in runs])
        yield _compared(f"Receipt, {size:,} entries", [[each.receipt_seconds for each in run] for run in runs])
    bursts = [[measures.burst(each) for each in _both(folder, SMALL)] for _ in range(_RUNS)]
    yield _compared(f"Burst of {measures.BURST} on disk", [[each.saved_seconds for each in run] for run in bursts])
    most_late = (str(max(each.late_acks for each in side)) for side in zip(*bursts, strict=True))
    yield "Late acknowledgements in a burst, at worst", *most_late, ""


def _busy(folder: Path) -> Iterator[Row]:
    yield f"Burst on one core beside a busy process, worst of {_RUNS} runs", "Late", "Slowest acknowledgement"
    for name, size, edited in (("At rest", SMALL, False), ("While indexing a file edited by hand", LARGE, True)):
        runs = [
            measures.burst_on_a_busy_core(subjects.anotado(_new(folder), size), edited=edited) for _ in range(_RUNS)
        ]
        late, slowest = max(run.late_acks for run in runs), max(run.slowest_ack_seconds for run in runs)
        yield f"{name}, {size:,} entries", str(late), _time(slowest)


def _growth(folder: Path) -> Iterator[Row]:
    sizes = (SMALL, LARGE, 4 * LARGE, HUGE)
    yield "Entries", *(f"{size:,}" for size in sizes)
    vaults = [subjects.anotado(_new(folder), size) for size in sizes]
    query = " ".join(subjects.sentence(7).split()[2:5])
    yield "`search`, whole process", *map(_time, measures.in_turns([each.cli("search", query) for each in vaults]))
    yield "Search in a running process", *(_time(measures.search_seconds(each)) for each in vaults)
    yield "Holding a message against the rules", *(_time(measures.matching_seconds(each)) for each in vaults)
    costs = [measures.running_costs(each) for each in vaults]
    yield "A new entry, its follow-up and Home, CPU", *(_time(each.new_entry_seconds) for each in costs)
    yield "A repeat, its follow-up and Home, CPU", *(_time(each.repeat_seconds) for each in costs)
    yield "The bot's peak memory", *(_size(each.peak_megabytes) for each in costs)
    for command in ("list", "context"):
        yield f"`{command}`, whole process", *map(_time, measures.in_turns([each.cli(command) for each in vaults], 3))


def _start(folder: Path) -> Iterator[Row]:
    yield "Whole process", "Time", "Times bare Python"
    empty, markdown = subjects.anotado(_new(folder), 0), subjects.anotado_in_markdown(_new(folder), LARGE)
    runs: dict[str, Callable[[], object]] = {
        "Bare Python": lambda: empty.run(sys.executable, "-c", "pass"),
        "`list`, empty vault": empty.cli("list"),
        f"`list`, {LARGE:,} lessons in Markdown": markdown.cli("list"),
        f"`context`, {LARGE:,} lessons in Markdown": markdown.cli("context"),
    }
    yield from _beside_the_first(runs)


def _hook(folder: Path) -> Iterator[Row]:
    yield f"CPU of the whole process, {LARGE:,} entries", "CPU", "Times bare Python"
    vault, small = subjects.anotado(_new(folder), LARGE), subjects.anotado(_new(folder), 200)
    runs = {
        "Bare Python": lambda: vault.run(sys.executable, "-c", "pass"),
        "A prompt's hook": hooks.prompt(vault),
        "The same, at 200 entries": hooks.prompt(small),
        "The same, first after an edit by hand": hooks.after_an_edit(
            subjects.anotado(_new(folder), LARGE), hooks.prompt
        ),
        "A start's three hooks together": hooks.start(subjects.anotado(_new(folder), LARGE)),
        "The same three, first after an edit by hand": hooks.after_an_edit(
            subjects.anotado(_new(folder), LARGE), hooks.start
        ),
        "The hook that checks a reply: 200 checks, 8,000 characters": hooks.reply(
            checks.enforcing(subjects.anotado(_new(folder), LARGE), 200), checks.draft(8000)
        ),
        "MCP, until `initialize` is answered": hooks.initialize(vault),
    }
    yield from _beside_the_first(runs, measures.childrens_cpu)


def _tool(folder: Path) -> Iterator[Row]:
    yield "CPU of the whole process, 200 checks on actions", "CPU", "Times bare Python"
    vault = actions.enforcing(subjects.anotado(_new(folder), SMALL), 200)
    call = partial(hooks.tool, vault, stops=False)
    runs = {
        "Bare Python": lambda: vault.run(sys.executable, "-c", "pass"),
        "A command that no check concerns": call("Bash", {"command": "cd web && git status 2>&1 | head"}),
        "The hook after that command": call("Bash", {"command": "cd web && git status"}, event="ran"),
        "Reading a file": call("Read", {"file_path": "src/a.ts"}),
        "An edit, which a `run_first` check must note": call("Write", {"file_path": "src/a.ts", "content": "a"}),
        "A command that is stopped": call("Bash", {"command": "cd web && old5x build"}, stops=True),
    }
    yield from _beside_the_first(runs, measures.childrens_cpu)


def _large_calls(folder: Path) -> Iterator[Row]:
    sizes = (10_000, 100_000, 1_000_000)
    yield "Characters, whole process", *(f"{size:,}" for size in sizes)
    vault = actions.enforcing(subjects.anotado(_new(folder), SMALL), 200)
    for name, call in actions.LARGE_CALLS.items():
        yield name, *map(_time, measures.in_turns([hooks.tool(vault, *call(size), stops=True) for size in sizes], 3))


def _commands(_: Path) -> Iterator[Row]:
    yield "Sets", "Commands that break a check, stopped", "Others, let through"
    yield "Tuned on", *actions.score(*actions.TUNED_ON)
    yield "Held out", *actions.score(*actions.HELD_OUT)


def _adopt(folder: Path) -> Iterator[Row]:
    sizes = (2_000, 10_000, 20_000)
    yield "Notes", *(f"{size:,}" for size in sizes)
    vaults = [adoption.workspace(_new(folder), size) for size in sizes]
    init = ("init", "--owner", "U0OWNER001", "--channel", "C0DIGEST01")
    yield "`init --dry-run`", *map(_time, measures.in_turns([each.cli("init", "--dry-run") for each in vaults], 3))
    yield "`init`, one run", *(_time(measures.timed(each.cli(*init))) for each in vaults)
    yield "The first `search`, one run", *(_time(measures.timed(each.cli("search", "fatura"))) for each in vaults)
    for command in (("search", "fatura"), ("context",), ("health",)):
        yield f"`{command[0]}`", *map(_time, measures.in_turns([each.cli(*command) for each in vaults], 3))


def _learn(folder: Path) -> Iterator[Row]:
    yield "`learn`, whole process, one run", "Time", "Peak memory"
    for name, write in learning.HISTORIES.items():
        history = write(_new(folder))
        for how, with_a_model in (("no model", False), ("a model that answers at once", True)):
            seconds, megabytes, again = learning.cost(subjects.anotado(_new(folder), SMALL), history, with_a_model)
            yield f"{name}, {how}", _time(seconds), _size(megabytes)
        yield f"{name}, with that model again and nothing new", _time(again), ""


def _tasks(folder: Path) -> Iterator[Row]:
    yield (
        "Set",
        "Needed rule in front of a connected agent",
        "Found by `recall`",
        "Shares a word with it",
        "Nothing sent when none is needed",
        "General rules at start",
    )
    for file in (*tasks.TUNED_ON, *tasks.HELD_OUT):
        yield file.stem, *map(str, tasks.score(file, _new(folder)))


def _checks(folder: Path) -> Iterator[Row]:
    sizes = (8_000, 40_000, 200_000)
    yield "Characters, against 200 checks", *(f"{size:,}" for size in sizes)
    workspace = checks.enforce_some(subjects.anotado(_new(folder), SMALL), 200)
    for name, draft in (("Ordinary text", checks.draft), ("Nothing but marks, quotes and digits", checks.noise)):
        texts = map(draft, sizes)
        yield name, *map(_time, measures.in_turns([partial(workspace.checks.of_draft, text) for text in texts], 11))


def _slips(_: Path) -> Iterator[Row]:
    yield "Set", "Slips caught", "Good replies passed", "Rules rightly given no check"
    for file in (*checks.TUNED_ON, *checks.HELD_OUT):
        yield file.stem, str(checks.score(file))


def _beside_the_first(
    runs: dict[str, Callable[[], object]], clock: Callable[[], float] = time.perf_counter
) -> Iterator[Row]:
    times = measures.in_turns(list(runs.values()), 11, clock)
    for name, seconds in zip(runs, times, strict=True):
        yield name, _time(seconds), f"{seconds / times[0]:.{int(seconds < 10 * times[0])}f}"


def _both(folder: Path, size: int) -> tuple[Subject, Subject]:
    return subjects.anotado(_new(folder), size), subjects.plain(_new(folder), size)


def _new(folder: Path) -> Path:
    return Path(tempfile.mkdtemp(dir=folder)) / "vault"


def _compared(name: str, runs: list[list[float]]) -> Row:
    ours, theirs = (statistics.median(side) for side in zip(*runs, strict=True))
    return name, _time(ours), _time(theirs), f"{theirs / ours:.1f}"


def _time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def _size(megabytes: float | None) -> str:
    return f"{megabytes:.0f} MB" if megabytes else "not measured"


def _write(line: str) -> None:
    sys.stdout.write(line + "\n")
    sys.stdout.flush()


if __name__ == "__main__":
    main()
