"""A workspace that `init` has not seen: mostly ordinary notes, and a twentieth each of ADRs and one-file memories."""

from pathlib import Path

from benchmarks.subjects import ANOTADO, Subject, sentence

_PER_FOLDER = 100


def workspace(folder: Path, notes: int) -> Subject:
    files = {"memory/MEMORY.md": "# Memory\n"}
    for number in range(1, notes):
        words = sentence(number)
        if number % 20 == 0:
            files[f"doc/adr/{number:05}-choice.md"] = f"# {words}\n\n## Status\n\nAccepted\n\n## Decision\n\n{words}\n"
        elif number % 20 == 1:
            files[f"memory/feedback_{number}.md"] = f"---\nname: Note {number}\ntype: feedback\n---\n\n{words}\n"
        else:
            files[f"notes/topic {number // _PER_FOLDER}/{words[:30]} {number}.md"] = f"# Note\n\n{words}\n"
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return Subject(folder, ANOTADO, folder / "memory/MEMORY.md")
