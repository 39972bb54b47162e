"""Turn a message into asks, and mark each with the words that the grammar could not account for."""

import re

from memory.asks import Ask, ToList, ToSave, ToUndo
from memory.formats.columns import named_in, without
from memory.formats.registers.named_fields import suits
from memory.grammar.asides import asks_to_save_the_thread, asks_to_undo, other_kind
from memory.grammar.change_requests import read_changes
from memory.grammar.classifier import Classification, Classifier, Intent
from memory.grammar.column_values import closing_values, hints_at_a_value, take_named_values, take_unnamed_values
from memory.grammar.entry_references import ids_in, is_a_usual_id, split_replacement
from memory.grammar.inquiries import names_a_register, opens_as_a_question, read_question
from memory.grammar.pointing import may_name_a_message, names_a_message, needs_context
from memory.grammar.remainder import Remainder
from memory.grammar.scope_words import read_scope_change
from memory.grammar.stance import Stance, stance_of
from memory.kinds import CANONICAL, OWNED, Kind
from memory.language.phrases import folded, mentions, pattern

_NEXT_SENTENCE = re.compile(r"(?<=\w\w\w)[.!;]\s+(?=\w)|\s/\s")
_NEXT_CLAUSE = re.compile(r"[,;:.!(]\s+\w|\s[/—–-]\s|\n")
_MARK = re.compile(r"""[:\n"“«—–>\])-][\s*_]*\Z""")
_ABOUT_AN_ENTRY = r"(?!de )(?:{the}|{of}) ?(?:{a_register}(?<!s)(?=\W+\w)|{rule})|{replaces}"
"""Matches "do risco da chuva", and not "de risco" or "os riscos", which speak of risks in general."""
_LONGEST_CHECKED = 1000


def asks_in(classifier: Classifier, text: str, *, overheard: bool = False) -> tuple[Ask, ...]:
    """List what `text` asks of the memory. Words that were `overheard` were said to an agent, and not to Anotado."""
    if asks_to_undo(text):
        return (ToUndo(by="grammar"),)
    if refiling := other_kind(text):
        return (refiling,)
    if rescoping := read_scope_change(text):
        return (rescoping,)
    reading = classifier.read(text)
    if (reading.is_a_capture or not overheard) and asks_to_save_the_thread(text):
        return (ToSave(by="grammar", kind=reading.kind, words=text, sure=reading.is_clear, points="at_a_message"),)
    if reading.parts:
        asks = tuple(_ask(classifier, part, part.content, overheard, is_a_line=True) for part in reading.parts)
        is_whole = not reading.passed_over and not any(isinstance(each, ToSave) and each.unread for each in asks)
        return asks if is_whole or not reading.explicit else (_minutes(text),)
    if (not overheard or reading.kind in CANONICAL) and _may_be_minutes(classifier, reading, text):
        return (_minutes(text),)
    if reading.intent is not Intent.NONE:
        return (_ask(classifier, reading, text, overheard),)
    return () if overheard else _perhaps_a_question(text)


def as_asked(reading: Classification) -> ToSave:
    """Return a capture as an ask, with no doubt but the classifier's own."""
    return ToSave(
        by="grammar",
        kind=reading.kind or next(iter(reading.candidates), None),
        words=reading.content,
        sure=reading.is_clear,
        explicit=reading.explicit or reading.intent is Intent.VAGUE or reading.refers_above,
        agent=reading.agent,
        strategic=reading.strategic,
        verdict=reading.verdict,
    )


def only_points(classifier: Classifier, words: str) -> bool:
    """Tell whether words that were given to be saved only stand for others. "Faça sempre o melhor" does not."""
    return needs_context(None, words) and may_name_a_message(words) and classifier.says_nothing(words)


def lines_of(classifier: Classifier, text: str) -> list[tuple[Kind | None, str]]:
    """Split `text` for the form of minutes: into its lines, or else its sentences, each with its likeliest kind."""
    if "\n" in text.strip():
        lines = [(line.kind, line.text) for line in classifier.read_lines(text).lines]
    else:
        lines = [(None, sentence) for sentence in _NEXT_SENTENCE.split(text)]
    readings = ((kind, words, classifier.read(words)) for kind, words in lines)
    return [
        (kind, words) if kind else (read.kind, (read.kind and read.content) or words) for kind, words, read in readings
    ]


def _ask(classifier: Classifier, reading: Classification, text: str, overheard: bool, is_a_line: bool = False) -> Ask:
    if reading.change:
        return reading.change
    if reading.intent is Intent.QUESTION:
        return read_question(reading.content)
    save, words = as_asked(reading), reading.content
    if not words or reading.bare or len(words) > _LONGEST_CHECKED:
        return save
    # In "lição: …" the person has marked where the entry begins. Anywhere else we only infer it.
    at = text.find(words)
    is_marked = is_a_line or (reading.explicit and at > 0 and _MARK.search(text, 0, at) is not None)
    is_empty = only_points(classifier, words) if is_marked else classifier.says_nothing(words)
    is_empty = is_empty or (save.explicit and not is_marked and names_a_message(words))
    if is_empty and (save.explicit or not overheard):
        return save.model_copy(update={"points": "at_a_message" if mentions("save", folded(text)) else "at_something"})
    if save.explicit and not is_marked and (may_name_a_message(words) if at else save.kind in CANONICAL):
        save = save.model_copy(update={"points": "perhaps"})
    is_inferred = not is_marked and (save.explicit or not overheard)
    is_doubtful = is_inferred and (_may_be_more(classifier, save) or _may_describe_entries(text[: max(at, 0)]))
    if is_doubtful or _holds_another_request(classifier, words):
        return save.model_copy(update={"unread": words})
    return _with_its_columns(save) if save.kind in OWNED else save


def _holds_another_request(classifier: Classifier, words: str) -> bool:
    """Tell whether a later clause of the words to be saved is a command of its own."""
    _, *later = pattern(r"[.!;] |,? {and} ").split(folded(split_replacement(words)[0]))
    commands = (each for each in later if pattern(r"{preamble}(?:{courtesy} )?(?:{save}|{a_kind} ?:)").match(each))
    return any(ids_in(each) and read_changes(each) for each in later) or any(
        classifier.read(each).explicit for each in commands
    )


def _may_be_more(classifier: Classifier, save: ToSave) -> bool:
    """Tell whether unmarked words may be several entries, hold part of the request, or speak of another entry."""
    words, replaced = split_replacement(save.words)
    words = words if is_a_usual_id(replaced) else save.words
    if save.kind in CANONICAL and _NEXT_CLAUSE.search(_without_columns(words)):
        return True
    if classifier.speaks_of_saving(words) or (save.explicit and ": " in words):  # "lição de ontem: …"
        return True
    kinds = {classifier.read(sentence).kind for sentence in _NEXT_SENTENCE.split(words)} - {None}
    return len(kinds | {save.kind}) > 1 or bool(Remainder(words).find(_ABOUT_AN_ENTRY))


def _may_describe_entries(opening: str) -> bool:
    """Tell whether the words after `opening` may only say which entries are meant: "manda os riscos que venceram"."""
    opening = folded(opening)
    return not mentions("save", opening) and pattern(r"\b{the} {a_kind} {that}\W*$").search(opening) is not None


def _without_columns(text: str) -> str:
    text = without(text, closing_values(text))
    return without(text, named_in(text, suits=suits))


def _with_its_columns(save: ToSave) -> ToSave:
    """Doubt a register's new entry if a column's value may be left in its text, and guess the values for the form."""
    text = _without_columns(save.words)
    if not hints_at_a_value(text):
        return save
    rest = Remainder(save.words)
    fields = [*((each.name, each.value) for each in take_named_values(rest)), *take_unnamed_values(rest).items()]
    return save.model_copy(update={"unread": text, "fields": tuple(fields)})


def _may_be_minutes(classifier: Classifier, reading: Classification, text: str) -> bool:
    """Tell whether a message that gave at most one entry has headings, and lines that may each be an entry."""
    if text.strip().count("\n") < 2 or reading.intent is Intent.CHANGE:
        return False
    minutes = classifier.read_lines(text)
    opens_with_its_command = reading.explicit and not reading.content.startswith(text.strip().splitlines()[0])
    if reading.kind in CANONICAL:  # a bare "Decisão: …" may be the first line of minutes
        is_one_entry = not minutes.headings and not pattern(r"\W*{a_kind}").match(folded(text))
    else:
        is_one_entry = minutes.headings < 2
    return len(minutes.lines) > 1 and not (opens_with_its_command and is_one_entry)


def _minutes(text: str) -> ToSave:
    return ToSave(by="grammar", words=text, unread=text, sure=False)


def _perhaps_a_question(text: str) -> tuple[Ask, ...]:
    """Read words that ask nothing else as a question, unless they are a reproach such as "emoji de novo?"."""
    asked, is_put_as_one = read_question(text), text.endswith("?") or opens_as_a_question(text)
    if stance_of(text) is Stance.INSISTS:
        return ()
    if isinstance(asked, ToList):
        return (asked,) if is_put_as_one or names_a_register(text) or not asked.subject else ()
    return (asked.model_copy(update={"sure": False}),) if is_put_as_one else ()
