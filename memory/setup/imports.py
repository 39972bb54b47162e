"""Find the files that an instruction file such as `CLAUDE.md` imports with `@path`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from pathlib import PurePosixPath as Place

from memory.setup.samples import lines_of

_CODE = re.compile(r"^ *(```|~~~).*?(?:^ *\1|\Z)|`[^`\n]+`|<!--.*?(?:-->|\Z)", re.DOTALL | re.MULTILINE)
_IMPORT = re.compile(r"(?<![^\s(*_])@((?:\\ |\S)+)")


def imported_by(root: Path, note: Place) -> Iterator[Place]:
    """Yield the existing files that `note` imports, by path from the root or else absolute.

    Hidden files are skipped, since one such as `.env` may hold secrets.
    """
    for written in _IMPORT.findall(_CODE.sub("", "\n".join(lines_of(root, note)))):
        name = written.replace("\\ ", " ").partition("#")[0].rstrip(".,;:!?)*_")
        file = Path(os.path.normpath(root / note.parent / os.path.expanduser(name)))  # noqa: PTH111 (Path's raises)
        if os.path.isfile(file) and not file.name.startswith("."):  # noqa: PTH113 (Path's raises where access is denied)
            yield Place((file.relative_to(root) if file.is_relative_to(root) else file).as_posix())
