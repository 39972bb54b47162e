"""Find and mask the secrets in what people type, so that none reaches the disk.

The text may be plain or in Slack's wire format, so no value runs into a link or a mention. Every repetition
is bounded, or can start only once in a run of characters, which keeps the time linear.
"""

import re
from collections import deque

from memory.language.secrets.labels import labelled, named_after
from memory.language.secrets.names import LABEL
from memory.language.secrets.shapes import in_context, self_evident
from memory.language.secrets.values import MASK, Span, looks_random

__all__ = ["MASK", "mask", "mask_an_answer"]

_NO_BREAK_SPACE = re.compile("[\u00a0\u202f]")
_MOST_PASSES = 4
_WORDS_IN_AN_ANSWER = 4
_LONGEST_ANSWER = 200
_lately_masked: deque[str] = deque(maxlen=32)
"""The last results. Words are masked at each step of their way, and only the first need search them.

A cache by argument would keep the secrets themselves in memory.
"""


def mask(text: str) -> tuple[str, bool]:
    """Return `text` with each secret replaced by `MASK`, and whether there was any."""
    if not text or text in _lately_masked:
        return text, False
    masked = text
    # Masking one secret can change how the words beside it read, and stored text is masked again when shown.
    for _ in range(_MOST_PASSES):
        before = masked
        for find in (self_evident, in_context, labelled, named_after):
            # French puts a no-break space before a colon. The copy has the same length, so its spans fit the text.
            masked = _replace(masked, sorted(find(_NO_BREAK_SPACE.sub(" ", masked))))
        if masked == before:
            _lately_masked.append(masked)
            break
    return masked, masked != text


def mask_an_answer(text: str, question: str) -> str:
    """Mask a random-looking word that stands alone, or that is among the few which answer a question about a secret."""
    words = text.split() if len(text) <= _LONGEST_ANSWER else []
    if not 0 < len(words) <= _WORDS_IN_AN_ANSWER or (words[1:] and not LABEL.search(question[-2 * _LONGEST_ANSWER :])):
        return text
    return re.sub(r"\S+", lambda word: MASK if looks_random(word[0], shortest=8) else word[0], text)


def _replace(text: str, spans: list[Span]) -> str:
    pieces = []
    done = 0
    for start, end in spans:
        if start >= done:
            pieces += [text[done:start], MASK]
        done = max(done, end)
    return "".join([*pieces, text[done:]])
