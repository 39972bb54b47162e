"""Build an `Amendment` from the parts of a matched sentence. A builder returns None if they mean something else."""

import re
from collections.abc import Callable

from memory.formats.columns import named_in, purpose_of, without
from memory.formats.registers.named_fields import suits
from memory.grammar.entry_references import ids_in
from memory.language.calendar import A_DAY, is_a_day, means_no_day
from memory.language.file_words import means, word
from memory.language.phrases import folded, mentions, pattern
from memory.language.tokens import simple_words
from memory.models import Amendment

Groups = dict[str, str]
Build = Callable[[Groups], Amendment | None]

FIELD = r"{article}(?:{new} )?(?P<field>[a-z][a-z'\s]{0,30}?)"
TO = r"(?: {to}(?!\w):? |{separator})"
_REASON = r"[,;](?! \d{4})|[.?!] | [(—–-]| {because} (?!vem)"
_QUOTED = re.compile(r"""["“«'](.*)["”»']""", re.DOTALL)
_LONGEST_NAME = 4


def close(groups: Groups) -> Amendment:
    return Amendment(step="close", step_word=groups.get("word", ""))


def cancel(groups: Groups) -> Amendment:
    return Amendment(step="cancel", step_word=groups.get("word", ""))


def reopen(_: Groups) -> Amendment:
    return Amendment(step="reopen")


def replacing(groups: Groups) -> Amendment:
    return Amendment(replaces=ids_in(groups["old"])[0].id)


def nothing_more(_: Groups) -> Amendment:
    return Amendment()


def text(groups: Groups) -> Amendment:
    return Amendment(text=_unquoted(groups["value"]))


def postponed(groups: Groups) -> Amendment | None:
    """Build a new last day. For an id, keep even words that are no day, so that the person hears what was wrong."""
    return Amendment(until=_short(groups["value"])) if "ids" in groups else date(groups)


def date(groups: Groups) -> Amendment | None:
    return Amendment(until=day) if is_a_day(day := _short(groups["value"])) else None


def owner(groups: Groups) -> Amendment | None:
    name = _short(groups["value"])
    is_other = is_a_day(name) or suits("impact", name) or _state(name) or means(name, "status.ongoing")
    is_no_name = len(name.split()) > _LONGEST_NAME or pattern(r"{asks}\s").match(folded(name))
    return None if is_other or is_no_name else _setting("owner", name)


def status(groups: Groups) -> Amendment:
    value = _short(groups["value"])
    return _state(value) or _setting("impact" if suits("impact", value) else "status", value)


def ongoing(groups: Groups) -> Amendment | None:
    return _setting("status", value) if means(value := _short(groups["value"]), "status.ongoing") else None


def fields(groups: Groups) -> Amendment:
    """Build changes to one or more named columns, as in "dono para Bia e o prazo para 15/12"."""
    pairs, name, value = [], groups["field"], groups["value"]
    another = pattern(rf"(?:[,;.] | {{and}} ){FIELD}(?:{TO}| {{becomes}} )")
    while following := next((each for each in another.finditer(folded(value)) if _is_a_column(each["field"])), None):
        pairs.append((name, value[: following.start()]))
        name, value = value[slice(*following.span("field"))], value[following.end() :]
    pairs.append((name, value))
    if not _is_the_text(name):  # "Bia, impacto alto"
        pairs += [(each.name, each.value) for each in named_in(value, suits=suits) if each.start]
    worded = [_unquoted(value) for name, value in pairs if _is_the_text(name)]
    columns = tuple((name, _for_column(name, value)) for name, value in pairs if not _is_the_text(name))
    return Amendment(text="".join(worded[:1]), fields=columns)


def known_fields(groups: Groups) -> Amendment | None:
    return fields(groups) if _is_a_column(groups["field"]) else None


def listed_fields(groups: Groups) -> Amendment | None:
    """Build changes from a value that is only a list of columns, as "dono: Bia, prazo 15/12" is."""
    named = named_in(
        groups["value"], suits=lambda purpose, value: purpose in ("owner", "status") or suits(purpose, value)
    )
    is_all = named and not without(groups["value"], named)
    return (
        Amendment(fields=tuple((each.name, _for_column(each.name, each.value)) for each in named)) if is_all else None
    )


def whatever_fits(groups: Groups) -> Amendment:
    """Build a change from a value with no column's name, by whether it is a state, a day or a level."""
    short = _short(groups["value"])
    guessed = listed_fields(groups) or _state(short) or (is_a_day(short) and Amendment(until=short))
    return guessed or Amendment(fields=(("", short if suits("impact", short) else _unquoted(groups["value"])),))


def anywhere_in(text: str) -> Amendment | None:
    """Read a change from words in any order, if they name one column and its value, or else one new state."""
    words = folded(text)
    if mentions("supposing", words) or pattern(r"{preamble}{asks}\b").match(words):
        return None
    each_word = [each for each in simple_words(text) if each.isalpha()]
    columns = {purpose_of(name): name for name in each_word}
    weighed = [name for purpose, name in columns.items() if purpose in ("impact", "probability", "weight")]
    if weighed and (levels := [each for each in each_word if suits("impact", each)]):
        return Amendment(fields=((weighed[0], levels[-1]),))
    if ("due" in columns or mentions("postpone", words)) and (days := list(pattern(rf"\b{A_DAY}").finditer(words))):
        return Amendment(until=text[slice(*days[-1].span("day"))])
    if _is_affirmed("reopen", words):
        return Amendment(step="reopen")
    if columns.keys() - {None, "until"}:
        return None
    is_done = _is_affirmed("finished", words) and not mentions("not", words)
    return Amendment(step="close") if is_done or _is_affirmed("close", words) else None


def _is_affirmed(term: str, words: str) -> bool:
    clauses = re.split(r"[,;.!?:]", words)
    return any(
        mentions(term, clause) and not mentions("not", clause) and not mentions("will", clause) for clause in clauses
    )


def _setting(purpose: str, value: str) -> Amendment:
    """Build a change to one column. Its English name finds it in a file of any language."""
    return Amendment(fields=((word(purpose, "en"), value),))


def _state(value: str) -> Amendment | None:
    states = (("done", close), ("dropped", cancel), ("reopened", reopen))
    return next(
        (build({"word": value}) for term, build in states if pattern(f"{{{term}}}").fullmatch(folded(value))), None
    )


def _is_a_column(name: str) -> bool:
    return purpose_of(name) is not None or _is_the_text(name) or means(name, "field.date")


def _is_the_text(name: str) -> bool:
    return pattern("{text}").fullmatch(folded(name)) is not None


def _for_column(name: str, value: str) -> str:
    is_short = purpose_of(name) not in (None, "mitigation") or means(name, "field.date")
    return _short(value) if is_short else _unquoted(value)


def _short(value: str) -> str:
    """Cut a name, a day or a level free of its article and its reason: "a Bia, que voltou" gives "Bia"."""
    if reason := pattern(_REASON).search(folded(value)):
        value = value[: reason.start()]
    article = pattern(r"{the} (?=\S+(?: \S+)?$)").match(folded(value))
    if article and not (means_no_day(value) or is_a_day(value)):
        rest = value[article.end() :]
        value = rest if suits("owner", rest) or " " not in rest else value
    return _unquoted(value)


def _unquoted(value: str) -> str:
    quoted = _QUOTED.fullmatch(value.strip())
    return (quoted[1] if quoted else value).strip()
