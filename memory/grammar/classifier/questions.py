"""Tell a question to the memory from any other question.

It takes both the form of a question and a subject that the memory holds. The cues are `asking` (an opening that
asks even with no question mark), `recall` (such a subject), `trivia` (a question about the world) and `telling` (a
statement that opens as a question does: "what we learned is that…").
"""

from memory.grammar.classifier.lexicon import NAME
from memory.grammar.classifier.scan import Scan
from memory.kinds import Kind


def asks_memory(scan: Scan) -> bool:
    if scan.ignored or scan.has_cue("trivia", "telling"):
        return False
    asking = {scan.sentence_start(cue.start) for cue in scan.cues(["asking"]) if _opens_sentence(scan, cue.start)}
    subjects = [cue.start for cue in scan.cues(["recall"])]
    # "Tom" and "ton" are everyday words, so tone has `recall` cues instead.
    subjects += [at for at, kind in scan.names.items() if scan.end_of(at, NAME) and kind is not Kind.TONE]
    return any(scan.sentence_start(at) in asking or _in_plain_question(scan, at) for at in subjects)


def _opens_sentence(scan: Scan, at: int) -> bool:
    """Tell whether only greetings stand before `at` in its sentence, unlike in "errei, o que decidimos foi…"."""
    start = scan.sentence_start(at)
    for _ in range(3):
        positions = scan.preamble(start)
        if at in positions:
            return True
        start = min(positions[-1] + 1, scan.size) if scan.is_break(positions[-1]) else start
    return False


def _in_plain_question(scan: Scan, at: int) -> bool:
    """Tell whether `at` is in a question, and not in a request such as "can you fix the risk slide?"."""
    opening = scan.preamble(scan.sentence_start(at))[-1]
    return scan.asks(at) and not scan.end_of(opening, "favour")
