"""Find secrets by their own shape, or by that of the address or command around them."""

import re
from collections.abc import Iterator

from memory.language.secrets.values import Span

_KEY_BLOCK = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,6}-----"
    r"(?:(?:[^-]|-(?!----))*+-----END [A-Z0-9 ]{0,50}-----|(?:\s*+[A-Za-z0-9+/=]{16,}+)*+)"
)
_VENDOR_TOKEN = re.compile(
    r"""(?<![A-Za-z0-9-])(?<![A-Za-z0-9_]_)(?:
        (?:xox[a-z](?:\.xox[a-z])?|xapp|xwfp)-(?=[\w-]{0,40}\d)[\w-]{8,}   # Slack
      | gh[pousr]_\w{20,} | github_pat_\w{20,} | glpat-[\w-]{16,}
      | (?:AKIA|ASIA)[A-Z0-9]{16}                                          # AWS
      | sk-(?=[\w-]{0,60}[A-Za-z0-9]{16})[\w-]{20,} | sk-(?:ant|proj)-[\w-]{12,}
      | AIza[\w-]{30,} | ya29\.[\w.-]{20,} | GOCSPX-[\w-]{20,}             # Google
      | [sr]k_(?:live|test)_\w{10,} | whsec_\w{16,}                        # Stripe
      | (?:npm|hf|gsk|shpat|ntn|lin_api|dop_v1)_[A-Za-z0-9]{28,} | pypi-Ag[\w-]{30,} | dapi[0-9a-f]{32}
      | SG\.[\w-]{16,}\.[\w-]{16,}
      | eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*                                  # JWT
    )(?<![_.])""",
    re.VERBOSE | re.ASCII,
)
# In each of these, the first group is the secret and the rest is worth keeping.
_IN_CONTEXT = (
    re.compile(r"(?i)\bbearer[ \t]+[*`]?((?=[\w.~+/=-]{0,40}\d)[\w.~+/=-]{8,}|[\w.~+/=-]{24,})(?<!\.)"),
    re.compile(r"(?i)\bauthorization[\"']?:[ \t]*[\"']?(?:basic|token|bearer)[ \t]+([\w.~+/=-]{6,})"),
    re.compile(
        r"(?i)(?:hooks\.slack\.com/(?:services|workflows|triggers|commands|actions)|discord(?:app)?\.com/api/webhooks"
        r"|webhook\.office\.com/webhookb2|hooks\.zapier\.com/hooks/catch)/([\w/@-]{8,})"
    ),
    re.compile(r"\bcurl\b[^\n]{0,200}?[ ](?:-u|--user)[ =]?[\"']?[^\s:]{1,100}:(?!\$)([^\s\"'`<>]{1,200})"),
    re.compile(r"\bmysql\w{0,5}[ ][^\n]{0,200}?(?<=[ ])-p[\"']?(?!\$)([^\s\"'`<>]{4,200})"),
    re.compile(r"\b(?:sshpass[ ]-p[ ]?|redis-cli[ ][^\n]{0,200}?(?<=[ ])-a[ ])[\"']?(?!\$)([^\s\"'`<>]{1,200})"),
    re.compile(r"\b(?:docker|podman|az)[ ]login[ ][^\n]{0,200}?(?<=[ ])-p[ ][\"']?(?!\$)([^\s\"'`<>]{1,200})"),
    re.compile(r"(?i)[\"']cookie:[ \t]*([\w-]{1,60}=[^\"'\n]{1,4000})"),
    re.compile(r"(?i)api\.telegram\.org/bot(\d+:[\w-]+)"),
    re.compile(r"://[^\s:/@<>|]{0,100}:([^\s/<>|]{1,200})@"),
    re.compile(
        r"(?i)(?:[?&]|&amp;)(?:[\w-]{0,30}(?:token|secret|password|signature|api[_-]?key|access[_-]?key)"
        r"|key|sig|pwd|pass|senha|auth)=([^\s&#<>|\"'`*()]+)(?<![.,;])"
    ),
)


def self_evident(text: str) -> Iterator[Span]:
    for pattern in (_KEY_BLOCK, _VENDOR_TOKEN):
        yield from (found.span() for found in pattern.finditer(text))


def in_context(text: str) -> Iterator[Span]:
    for pattern in _IN_CONTEXT:
        yield from (found.span(1) for found in pattern.finditer(text))
