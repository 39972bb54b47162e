"""Take the person's own words out of a message, and the details that they state."""

import re
from collections.abc import Iterable
from itertools import takewhile

from memory.grammar.classifier.lexicon import NAME
from memory.grammar.classifier.scan import AGENT, Scan
from memory.grammar.classifier.words import (
    CLOSE,
    COLON,
    COMMA,
    DASH,
    HASH,
    MENTION,
    NEWLINE,
    OPEN,
    SENTENCE_ENDS,
    STOP,
)
from memory.grammar.pointing import is_a_pointing_word
from memory.language.common_words import is_common_word
from memory.language.tokens import EMOJI_NAME

Span = tuple[int, int]

_TAG = re.compile(r"#([^\W\d_][\w/-]*)")
_EMPHASIS = "*_~`"
_DANGLING = " \t\n\u00a0,;:-–—→>([|="
_ONLY_DECORATION = re.compile(rf"(?:{EMOJI_NAME}|[\W_])*+")
_LEADING_EMOJI = re.compile(f" *{EMOJI_NAME}")
_ENDS_IN_EMOJI = re.compile(f"{EMOJI_NAME}$")
_BROADCASTS = ("here", "channel", "everyone")
_LONGEST_MARKER = 8
_SAYS_NOTHING = ("hollow", "wrong", "pointer", "courtesy", "connective", AGENT)


def without(scan: Scan, cuts: Iterable[Span]) -> str:
    """Return the text without the spans in `cuts`, and without the emphasis and punctuation that belonged to them."""
    text, pieces, done, unclosed = scan.text, [], 0, ""
    for first, last in sorted(cuts):
        start, end = scan.tokens[first].start, scan.tokens[last - 1].end
        while start > done and text[start - 1] in _EMPHASIS and not text[max(0, start - 2) : start - 1].strip():
            start -= 1
        pieces.append(_trim(text[done:start].rstrip("(["), unclosed))
        unclosed = "".join(mark for mark in _EMPHASIS if _is_open(text[start:end], mark))
        while end < len(text) and text[end] in unclosed:
            unclosed = unclosed.replace(text[end], "")
            end += 1
        # An emoji straight after the command's last word stands for a colon.
        separator = None if scan.is_break(last - 1) else _LEADING_EMOJI.match(text, end)
        done = max(done, separator.end() if separator else end)
    rest = _trim(text[done:], unclosed)
    if not pieces:
        return rest
    words = ("\n" if "\n" in text.strip() else " ").join(filter(_has_words, [*pieces, rest]))
    # The mark that led to a command dangles, unless more words come after the command.
    return words if _has_words(rest) or _ENDS_IN_EMOJI.search(words[-42:]) else words.rstrip(_DANGLING)


def is_embedded(scan: Scan, start: int, end: int) -> bool:
    """Tell whether its sentence has words on both sides of this span, so that cutting it out would join them."""
    if scan.is_set_off(start) or any(scan.word(at) in (*SENTENCE_ENDS, COLON) for at in range(start - 1, end)):
        return False
    rest = takewhile(lambda at: scan.word(at) not in (*SENTENCE_ENDS, HASH), range(end, scan.size))
    before = range(scan.preamble(scan.sentence_start(start))[-1], start)
    return not all(map(scan.is_break, before)) and not all(map(scan.is_break, rest))


def _has_words(piece: str) -> bool:
    return not _ONLY_DECORATION.fullmatch(piece)


def _is_open(cut: str, mark: str) -> bool:
    return cut.count(mark) % 2 == 1 and cut.lstrip(_EMPHASIS.replace(mark, "")).startswith(mark)


def _trim(piece: str, unclosed: str) -> str:
    return piece.strip().rstrip(unclosed)


def address(scan: Scan) -> list[Span]:
    """Find an agent's name that opens the message in order to call it: "@Atlas …", "Atlas, …"."""
    end = scan.end_of(0, AGENT)
    if end and scan.word(end) in (COMMA, COLON, DASH):
        return [(0, end + 1)]
    return [(0, end)] if end and scan.word(0) == MENTION else []


def markers(scan: Scan) -> list[Span]:
    """Find a lifespan that is set apart at either end of a lesson: "estratégica: …", "… (permanente)"."""
    spans = []
    bracketed = scan.word(0) in (OPEN, HASH)
    end = _marker_end(scan, int(bracketed))
    if end and end < scan.size and scan.word(end) in (COLON, DASH, COMMA, CLOSE, NEWLINE):
        spans.append((0, end + 1 + (scan.word(end) == CLOSE and scan.word(end + 1) in (COLON, DASH))))
    for at in range(max(spans[0][1] if spans else 0, scan.size - _LONGEST_MARKER) + 1, scan.size):
        end = _marker_end(scan, at + 1) if scan.word(at) in (OPEN, DASH, COMMA, STOP, NEWLINE) else 0
        if end and all(word in (CLOSE, STOP, NEWLINE) for word in scan.words[end:]):
            return [*spans, (at + (scan.word(at) == STOP), scan.size)]
    return spans


def _marker_end(scan: Scan, at: int) -> int:
    at = scan.end_of(at, "lesson") or at
    end = scan.end_of(at, "strategic", "tactical")
    return end and (scan.end_of(end, "lesson") or end)


def is_strategic(scan: Scan, removed: Iterable[Span]) -> bool:
    """Tell whether a command or marker says so, or a `lasting` cue such as "esta lição é permanente"."""
    places = [at for start, end in removed for at in range(start, end) if scan.end_of(at, "strategic")]
    places += [cue.start for cue in scan.cues(["lasting"])]
    return any(not scan.follows(at, "negation") for at in places)


def split_reason(scan: Scan) -> tuple[bool, str]:
    """Return whether anything is said before "motivo:", and the reason that is stated after it."""
    for at in range(scan.size):
        end = scan.end_of(at, "reason")
        if end and (scan.word(end) == COLON or (scan.word(end) == DASH and scan.is_break(at - 1))):
            reason = without(scan, [(0, end + 1)])
            bracketed = scan.word(at - 1) == OPEN
            return not all(map(scan.is_break, range(at))), _up_to_bracket(reason) if bracketed else reason
    return True, ""


def _up_to_bracket(text: str) -> str:
    """Return `text` up to the bracket that closes one opened before it."""
    depth = 1
    for at, character in enumerate(text):
        depth += (character in "([") - (character in ")]")
        if not depth:
            return text[:at].rstrip()
    return text


def is_bare(scan: Scan) -> bool:
    """Tell whether there are words, and all of them could be said of any mistake."""
    return not _words_besides(scan, _SAYS_NOTHING) and any(scan.end_of(at, *_SAYS_NOTHING) for at in range(scan.size))


def says_nothing(scan: Scan) -> bool:
    """Tell whether the words name no subject, and only speak of messages, entries and saving."""
    others = _words_besides(scan, (*_SAYS_NOTHING, NAME, "save", "saved", "negation", "memory"))
    return all(is_common_word(word) or is_a_pointing_word(word) for word in others)


def _words_besides(scan: Scan, terms: tuple[str, ...]) -> list[str]:
    covered, others = 0, []
    for at in range(scan.size):
        covered = max(covered, scan.end_of(at, *terms))
        if at >= covered and not scan.is_break(at):
            others.append(scan.word(at))
    return others


def tags(scan: Scan) -> tuple[str, ...]:
    found = (_TAG.match(scan.text, token.start) for token in scan.tokens if token.text == HASH)
    return tuple(dict.fromkeys(tag[1].lower().rstrip("_/-") for tag in found if tag))


def person(scan: Scan, *, by_name: bool) -> str:
    """Return the first person mentioned; `by_name` also accepts a capitalised name near the start."""
    for at in range(scan.size - 1):
        if scan.word(at) == MENTION and not scan.end_of(at, AGENT) and scan.word(at + 1) not in _BROADCASTS:
            return scan.typed(at + 1, scan.mention_end(at))
    for at in range(min(scan.size, _LONGEST_MARKER) if by_name else 0):
        if not scan.terms[at] and scan.word(at).isalpha() and scan.typed(at, at + 1).istitle():
            return scan.typed(at, scan.name_end(at))
    return ""
