"""Read requests to change, close, reopen, replace or withdraw an entry: the sentences that make one."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import Template

from memory.grammar import amendments as asks
from memory.grammar.amendments import FIELD, TO, Build, Groups
from memory.grammar.entry_references import EntryReference, ids_in, kinds_named, split_replacement
from memory.kinds import RULES
from memory.language.phrases import folded, mentions, pattern
from memory.models import Amendment

_LONGEST = 1000
_MOST_BREAKS = 3

_IDS = r"(?P<ids>{one_id}(?:(?:,| {and}) {one_id}){0,19})"
_OLD = "(?P<old>{one_id})"
_DESCRIBED = r"{article}(?P<kind>{a_register})\b(?P<subject>(?: [^\n,;:.?]{1,120}?)?)"
_RULE = r"(?P<named>(?:\w+ ){0,4}?)(?P<kind>{a_rule})\b"
_SUBJECT = r"(?P<subject>(?:[^\n,;.!?—–]|[,.](?=\d))*)(?:[\s,;.!?—–]+(?P<rest>.*))?"
_VALUE = r"(?P<value>\S.*?){polite_end}"
_FROM = r"(?: {from} \S+(?: \S+){0,2}?(?= {to} ))??"
_SLOTS = {"ids": _IDS, "old": _OLD, "field": FIELD, "from": _FROM, "to": TO, "value": _VALUE}

_ORDER = "(?:{close}|{reopen}|{change})"
_POLITE = rf"{{preamble}}(?:{{request}}|{_ORDER})\b|.*\b{{tag}}\?$|.*[,;.] {{request}} {_ORDER}\b"
_HEDGE = r"\b{not}\b ?(?:[,;.!?]|$)|[,;.?—–] ?(?:{hedge}|{supposing})\b|\b(?:{only_today}|{during} {this} {period})\b"

_ABOUT_AN_ENTRY: tuple[tuple[str, Build], ...] = (
    # In these `$entry` is an id or a description, and `$ids` only an id.
    ("$ids{is_now}{replaces} $old{aside}", asks.replacing),
    ("$old{is_now}{replaced_by} $ids{aside}", asks.replacing),
    ("{replace} $old {to} $ids{aside}", asks.replacing),
    (r"{replace} $ids$to(?:{the}: )?(?P<successor>\S.*)", asks.nothing_more),
    (r"$ids{is_now}(?:{dropped}(?:,| {and}) )?{replaced_by} ?:? (?P<successor>\S.*)", asks.nothing_more),
    (r"$ids{is_now}{dropped}\W+{what_holds_instead}:? (?P<successor>\S.*)", asks.nothing_more),
    # A column, by its name
    ("{change} $entry {as} $value", asks.status),
    ("{put_off} (?:$field {of} ?)?$ids (?:{by_so_long} )?(?P<value>{counted_span}){aside}", asks.postponed),
    ("(?:{change}|{postpone}|{reword}) $field {of} ?$entry$from$to$value", asks.fields),
    ("(?:{change}|{postpone}) $ids(?:'s|[,:])? $field$from$to$value", asks.known_fields),
    ("{change} $ids(?:'s)? (?!{from} )$field$from {to} $value", asks.fields),
    (r"{change} (?P<value>\S.*?) (?:{as} |(?={the} ))$field {of} ?$ids{aside}", asks.known_fields),
    (r"{change} (?P<value>\S.*?) {of} $ids{aside}", asks.listed_fields),
    (r"(?:\w+ )??$field {of} ?$ids(?: ?{becomes}:? |$to)$value", asks.known_fields),
    ("(?:{of} )?$ids(?:'s|{separator})? ?(?:{change} )?$field(?: {becomes} |$to)$value", asks.known_fields),
    ("(?:{change} )?$ids(?:{separator}| )(?:{new} )?$value", asks.listed_fields),
    # A column, by the verb
    ("{postpone} $entry(?: {courtesy})?$from(?:$to| {until_or_by} )$value", asks.postponed),
    ("$ids {falls_due} $value", asks.date),
    ("{assign} $entry$from$to$value", asks.owner),
    ("$ids {belongs_to} $value", asks.owner),
    ("{who} {takes_over} $ids {becomes} $value", asks.owner),
    (r"(?P<value>\S+(?: \S+){0,2}?) {takes_over} $ids{aside}", asks.owner),
    ("{reword} $ids(?:$to| {as} )$value", asks.text),
    # Closing, cancelling and reopening
    (r"(?:{change} )?$ids{is_now}(?P<word>{done})\b{aside}", asks.close),
    (r"(?:{change} )?$ids{is_now}(?P<word>{dropped})\b{aside}", asks.cancel),
    (r"(?:{change} )?$ids{is_now}{reopened}\b{aside}", asks.reopen),
    ("{reopen} (?:{courtesy} )?$entry{aside}", asks.reopen),
    ("{close} (?:{courtesy} )?$entry(?: {as} (?P<word>{done}))?{aside}", asks.close),
    (r"(?P<word>{done})[\s:,—–-]+$ids{aside}", asks.close),
    ("{cancel} (?:{courtesy} )?$entry{aside}", asks.cancel),
    ("{change} $ids$to$value", asks.whatever_fits),
    ("(?:{change} )?$ids{is_now}$value", asks.ongoing),
)
_CANCEL_IT = r"[,;.?]{preamble}{cancel}(?: {the}| {it})?(?: {courtesy}\b)*(?:,.*|\W*)"
_WITHDRAWALS = (
    rf"{{cancel}} (?:{{courtesy}} )?(?:{{the}} ?){{0,2}}{_RULE}{_SUBJECT}",
    rf"{{cancel}} {{what_i_said}}\b(?=\W*\w){_SUBJECT}",
    rf"{{article}}{_RULE}(?P<subject>[^\n,;.]*?){{is_now}}\b{{dropped}}\b{{aside}}",
    r"{what_i_said}\b(?P<subject>[^\n,;.]+?){is_now}\b{dropped}\b{aside}",
    rf"(?P<grant>{{no_longer_may}})\b{_SUBJECT}",
    # The order comes last: "sabe a regra de sexta? pode esquecer"
    r"(?:\w+ )?{article}" + _RULE + r"(?P<subject>[^\n,;.?]*)" + _CANCEL_IT,
    r"{what_i_said}\b(?P<subject>[^\n,;.?]+)" + _CANCEL_IT,
    r"(?P<subject>[^\n]+)[,;.?]{preamble}(?:{cancel} {article}(?P<kind>{a_rule})|{let_it_go}){polite_end}",
)


@dataclass(frozen=True)
class ChangeRequest:
    meant: EntryReference
    amendment: Amendment
    successor: str = ""
    """The words of a new entry that is to replace the one meant."""


def read_changes(text: str) -> tuple[list[ChangeRequest], str]:
    """Return a request for each entry that `text` asks to change, and any words that follow a withdrawal."""
    if len(text) > _LONGEST:
        return [], ""
    # "Fecha o R-001 e reabre o R-003" is two requests.
    for gap in list(pattern(r"[,;.]? {and} |[,;.] |\n").finditer(folded(text)))[:_MOST_BREAKS]:
        head, tail = text[: gap.start()], text[gap.end() :]
        if ids_in(head) and ids_in(tail) and (first := _read_one(head)[0]) and (others := read_changes(tail)[0]):
            return first + others, ""
    return _read_one(text)


def guess_change(text: str) -> ChangeRequest | None:
    """Guess a request from words that fit no known sentence, if they have one usual id and one thing to do."""
    words, replaced = split_replacement(text)
    if EntryReference(replaced).has_a_usual_id:
        return ChangeRequest(EntryReference(replaced), Amendment(), words)
    ids = ids_in(text) if len(text) <= _LONGEST else []
    if len(ids) != 1 or not ids[0].has_a_usual_id or _only_asks(text):
        return None
    amendment = asks.anywhere_in(text.replace(ids[0].id, " "))
    return ChangeRequest(ids[0], amendment) if amendment else None


def holds_instead(rest: str) -> bool:
    """Tell whether what follows a withdrawal opens as a new rule does, and not as its reason: "…, agora use euro"."""
    return pattern(r"(?:{and} )?{instead}\b").match(folded(rest)) is not None


def _read_one(text: str) -> tuple[list[ChangeRequest], str]:
    for groups, build in _matches(text):
        if (amendment := build(groups)) is not None:
            successor, rest = groups.get("successor", ""), groups.get("rest", "")
            return [ChangeRequest(meant, amendment, successor) for meant in _meant(groups, text)], rest
    return [], ""


def _matches(text: str) -> Iterator[tuple[Groups, Build]]:
    words = folded(text)
    for template, build in () if _only_asks(text) else _sentences(text, words):
        if found := pattern("{preamble}" + template).fullmatch(words):
            yield {name: text[slice(*found.span(name))].strip() for name, it in found.groupdict().items() if it}, build


def _sentences(text: str, words: str) -> Iterator[tuple[str, Build]]:
    """Yield only the templates that could match `text`, since each is compiled at first use."""
    by_id = bool(ids_in(text))
    if by_id or mentions("a_register", words):
        for template, build in _ABOUT_AN_ENTRY:
            if by_id or "$entry" in template:
                yield Template(template).substitute(_SLOTS, entry=_IDS if by_id else _DESCRIBED), build
    if any(mentions(term, words) for term in ("a_rule", "what_i_said", "no_longer_may")):
        yield from ((template, asks.cancel) for template in _WITHDRAWALS)


def _only_asks(text: str) -> bool:
    """Tell a question ("R-002 fechado?") from a polite order ("pode fechar o R-002?")."""
    words = folded(text).rstrip()
    return words.endswith("?") and not pattern(_POLITE).match(words)


def _meant(groups: Groups, text: str) -> list[EntryReference]:
    if "ids" in groups:
        return ids_in(groups["ids"])
    kind, subject = groups.get("kind", ""), f"{groups.get('named', '')} {groups.get('subject', '')}".strip()
    grant = "grant" in groups or pattern("{grant}").fullmatch(folded(kind)) is not None
    tail = text[text.find(groups.get("subject", text)) :]
    hedged = pattern(_HEDGE).search(folded(tail)) is not None and not holds_instead(groups.get("rest", ""))
    return [
        EntryReference(
            kinds=kinds_named(kind) or RULES, subject=tail if hedged else subject, grant=grant, hedged=hedged
        )
    ]
