"""Keep the generated blocks in people's files up to date, without losing what somebody typed inside one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from memory.clock import Clock
from memory.findings import Finding
from memory.formats.marked_block import MarkedBlock, find_block, put_block
from memory.language.secrets import mask
from memory.language.text import digest
from memory.storage.files import Files
from memory.storage.state.topics import RescuedEdit, Topics


@dataclass(frozen=True)
class Blocks:
    files: Files
    archive: str
    """The path of the archive folder."""
    clock: Clock
    topics: Callable[[], Topics]
    """Opens the state. It is called late, so that blocks can be read while the state cannot."""

    def read(self, path: str, name: str) -> MarkedBlock:
        return find_block(self.files.text(path), name, path)

    def is_current(self, path: str, name: str, body: str) -> bool:
        found = self.read(path, name)
        return found.body == body.strip() and not found.edited

    def keep(self, path: str, name: str, body: str) -> bool:
        """Write `body` as the block called `name`, and return whether the file changed.

        If somebody had edited the block, their text is first copied to the archive.
        """

        def change(data: bytes) -> bytes:
            new, old = put_block(data, name, body, path)
            if old.edited and old.body:
                self.set_aside(path, f"{path}\n\n{mask(old.body)[0]}\n".encode())
            return new

        return self.files.update(path, change)

    def findings(self) -> Iterator[Finding]:
        for kept in self.topics().rescued_edits.all().values():
            yield Finding("warn", kept.code, {"path": kept.path, "copy": kept.copy})

    def set_aside(self, path: str, data: bytes, code: str = "edited_block") -> None:
        """Copy `data`, which is about to be overwritten, to the archive, and have `health` say where the copy is."""
        name = digest(path, data.hex())
        copy = f"{self.archive}/edited-blocks/{self.clock.today()}-{name}.txt"
        self.files.write(copy, data)
        self.topics().rescued_edits.put(name, RescuedEdit(path, copy, code))
