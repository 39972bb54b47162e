"""Fill the form for a check with the commands or the paths that a rule quotes. A person then says what they are."""

import re
from contextlib import suppress

from memory.check import Check
from memory.checks.types import make_check
from memory.errors import Refused
from memory.language.phrases import folded, mentions

_QUOTED = r"`+([^`]+)`|[\"“«]([^\"”»]+)[\"”»]|(?<!\w)['‘]([^'’]+)['’](?!\w)"
_A_PATH = r"\S*[/*]\S*|\S*\.\w+"


def quoted_in(rule: str) -> list[str]:
    return [found[found.lastindex or 0].strip() for found in re.finditer(_QUOTED, rule)]


def likely_check(rule: str, *, is_a_limit: bool) -> Check | None:
    """Return the check to start the form on, if the rule quotes one thing and forbids or limits something."""
    if len(quoted := quoted_in(rule)) == 1 and (is_a_limit or mentions("not", folded(rule))):
        on_a_command = "ask_before" if is_a_limit else "never_run"
        with suppress(Refused):
            return make_check("never_edit" if re.fullmatch(_A_PATH, quoted[0]) else on_a_command, quoted)
    return None
