"""Fill the form for a check with the command or the path that a rule quotes. A person then says what it is."""

import re
from contextlib import suppress

from memory.check import Check
from memory.checks.types import make_check
from memory.errors import Refused

_QUOTED = r"`+([^`]+)`|[\"“«]([^\"”»]+)[\"”»]|(?<!\w)['‘]([^'’]+)['’](?!\w)"
_A_PATH = r"\S*[/*]\S*|\S*\.\w+"


def quoted_check(rule: str, *, is_a_limit: bool) -> Check | None:
    """Return a check on the first thing in quotes or backticks that can be a command or a path."""
    for found in re.finditer(_QUOTED, rule):
        words = found[found.lastindex or 0].strip()
        on_a_command = "ask_before" if is_a_limit else "never_run"
        with suppress(Refused):
            return make_check("never_edit" if re.fullmatch(_A_PATH, words) else on_a_command, [words])
    return None
