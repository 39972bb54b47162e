"""Read requests to change, close, reopen, replace or withdraw an entry.

Most are read word by word, in any order, and whatever is left over is returned as `unread`. Only those that hold free
text, or whose order matters, have a sentence of their own.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from string import Template

from memory.asks import EntryReference, ToChange
from memory.formats.columns import purpose_of
from memory.grammar.column_values import take_named_values, take_unnamed_values
from memory.grammar.entry_references import ids_in, kinds_named, split_replacement
from memory.grammar.remainder import STRUCK, Remainder
from memory.kinds import CANONICAL, RULES
from memory.language.file_words import expression, word
from memory.language.phrases import folded, mentions, pattern
from memory.models import Amendment

_LONGEST = 1000
_MOST_BREAKS = 3

_IDS = r"(?P<ids>{one_id}(?:(?:,| {and}) {one_id}){0,19})"
_END_OF_A_SUBJECT = (
    r"\s*(?:[\n,;:.?!(—–]|$)| (?:{to}|{is}|{as}|{becomes}|{not}|{supposing}|{hedge}|{will}|{courtesy})(?!\w)"
    r"| (?:{done}|{dropped}|{reopened})\W*$"
)
_DESCRIBED = rf"(?P<kind>{{a_register}})\b(?P<subject>[^\n]{{0,120}}?)(?={_END_OF_A_SUBJECT})"
_A_RULE = r"(?P<named>(?:\w+ ){0,4}?)(?P<kind>{a_rule})\b"
_SUBJECT = r"(?P<subject>(?:[^\n,;.!?—–]|[,.](?=\d))*)(?:[\s,;.!?—–]+(?P<rest>.*))?"
_TO = r"(?: {to}(?!\w):? |{separator})"

_ORDER = "(?:{close}|{reopen}|{change})"
_POLITE = rf"{{preamble}}(?:{{request}}|{_ORDER})\b|.*\b{{tag}}\?$|.*[,;.] {{request}} {_ORDER}\b"
_HEDGE = r"\b{not}\b ?(?:[,;.!?]|$)|[,;.?—–] ?(?:{hedge}|{supposing})\b|\b(?:{only_today}|{during} {this} {period})\b"
_OPENING = r"(?:^|(?<=[,;.!?:]))\s*(?:{opening}\b[\s,!.:]*){1,4}"
_SMALL = "{becomes}|{change}|{assign}|{postpone}|{takes_over}|{courtesy}|{the}|{of}|{to}|{and}|{as}|{is}|{new}|{it}"
_STEPS = {
    "reopen": "{reopen}|(?<!^){reopened}",
    "close": "(?P<word>{finished})|{close}|{done}",
    "cancel": "(?P<word>{dropped})|{cancel}",
}

_SENTENCES = (
    # `$entry` is an id or a description.
    "$ids{is_now}{replaces} (?P<old>{one_id}){polite_end}",
    "(?P<old>{one_id}){is_now}{replaced_by} $ids{polite_end}",
    "{replace} (?P<old>{one_id}) {to} $ids{polite_end}",
    rf"{{replace}} $entry{_TO}(?:{{the}}: )?(?P<successor>\S.*)",
    r"$entry{is_now}(?:{dropped}(?:,| {and}) )?{replaced_by} ?:? (?P<successor>\S.*)",
    r"$entry{is_now}{dropped}\W+{what_holds_instead}:? (?P<successor>\S.*)",
    r"$entry{is_now}{dropped}\W+(?P<perhaps>(?P<successor>{instead}\b.*))",
    rf"(?:{{change}}|{{reword}}) {{article}}(?P<field>[a-z][a-z'\s]{{0,30}}?) {{of}} ?$entry{_TO}(?P<value>\S.*)",
    r"{change} $ids {to} ?: ?(?P<value>\S.*)",
    r"(?:{change} )?$ids[\s,:]+(?P<field>[a-z]{3,20}) ?: ?(?P<value>\S.*)",
    rf"{{reword}} $ids(?:{_TO}| {{as}} )(?P<value>\S.*)",
)
_CANCEL_IT = r"[,;.?]{preamble}{cancel}(?: {the}| {it})?{polite_end}"
_WITHDRAWALS = (
    rf"{{cancel}} (?:{{courtesy}} )?{{article}}{_A_RULE}{_SUBJECT}",
    rf"{{cancel}} {{what_i_said}}\b(?=\W*\w){_SUBJECT}",
    rf"(?:{{article}}{_A_RULE}|{{what_i_said}}\b)(?P<subject>[^\n,;.]*?){{is_now}}\b{{dropped}}\b\W*(?P<rest>.*)",
    rf"(?P<grant>{{no_longer_may}})\b{_SUBJECT}",
    # The order comes last: "sabe a regra de sexta? pode esquecer"
    rf"(?:(?:\w+ )?{{article}}{_A_RULE}|{{what_i_said}}\b)(?P<subject>[^\n,;.?]*){_CANCEL_IT}",
    r"(?P<subject>[^\n]+)[,;.?]{preamble}(?:{cancel} {article}(?P<kind>{a_rule})|{let_it_go}){polite_end}",
)
_QUOTED = re.compile(r"""["“«'](.*)["”»']""", re.DOTALL)
Groups = dict[str, str]


def read_changes(text: str) -> list[ToChange]:
    """Return a request for each entry that `text` asks to change."""
    if len(text) > _LONGEST:
        return []
    # "Fecha o R-001 e reabre o R-003" is two requests.
    for gap in list(pattern(r"[,;.]? {and} |[,;.] |\n").finditer(folded(text)))[:_MOST_BREAKS]:
        head, tail = text[: gap.start()], text[gap.end() :]
        both = ids_in(head) and ids_in(tail) and (first := _read_one(head)) and (others := read_changes(tail))
        if both and not any(each.unread for each in first + others):
            return first + others
    return _read_one(text)


def holds_instead(rest: str) -> bool:
    """Tell whether what follows a withdrawal opens as a new rule does, and not as its reason: "…, agora use euro"."""
    return pattern(r"(?:{and} )?{instead}\b").match(folded(rest)) is not None


def _read_one(text: str) -> list[ToChange]:
    words = folded(text).rstrip()
    if words.endswith("?") and not pattern(_POLITE).match(words):  # "R-002 fechado?", unlike "pode fechar o R-002?"
        return []
    is_about_a_row = ids_in(text) or mentions("a_register", words) or pattern(r"{preamble}{change}\b").match(words)
    changes = _word_by_word(text) if is_about_a_row else []
    if changes and not changes[0].unread:
        return changes
    return next(_sentences(text, words), None) or _replacing(text) or changes


def _word_by_word(text: str) -> list[ToChange]:
    rest = Remainder(text)
    entries = _take_entries(rest)
    rest.take(r"(?<=,)\s*{tag}(?=\W*$)")
    is_an_order = bool(rest.find(r"^{preamble}(?:{change}|{assign}|{postpone}|{reword}|{replace}|{close}|{reopen})"))
    postpones = bool(rest.find("{put_off}"))
    named = [(each.name, each.value) for each in take_named_values(rest)]
    unnamed = take_unnamed_values(rest)
    ongoing = [(word("status", "en"), rest.typed(each)) for each in rest.take(expression("status.ongoing"))]
    fields = (*named, *unnamed.items(), *ongoing)
    amendment = _with_its_step(rest, Amendment(fields=fields))
    if not (entries or (is_an_order and named)) or not (amendment != Amendment() or is_an_order):
        return []
    rest.take(_SMALL)
    if rest.find(r"{not}|{supposing}|{who}|^\W*{asks}") and not is_an_order:
        return []
    is_described = bool(entries) and not entries[0].id
    if is_described and (amendment == Amendment() or (rest.left and not entries[0].subject)):
        return []  # "coloca o risco no slide 3"
    owner = next((value for name, value in unnamed.items() if purpose_of(name) == "owner" and value.islower()), "")
    guessed_owner = "" if owner.startswith("@") or pattern("{me}").fullmatch(owner) else owner
    if is_described and guessed_owner and len(fields) == 1 and not is_an_order and rest.surrounds(guessed_owner):
        return []  # any word after "pra" may be a name, so one amid unread words makes no request of a remark
    doubted = "" if _is_consistent(amendment) else text
    return [
        ToChange(
            by="grammar",
            meant=meant,
            amendment=amendment,
            unread=rest.left or doubted,
            postpones=postpones,
            guessed_owner=guessed_owner,
        )
        for meant in entries or [EntryReference(kinds=CANONICAL, subject=rest.left, hedged=True)]
    ]


def _take_entries(rest: Remainder) -> list[EntryReference]:
    """Strike out the first run of ids, or else a description such as "o risco da chuva"."""
    for found in rest.find(_IDS)[:1]:
        rest.strike(*found.span())
        return ids_in(rest.typed(found))
    lead = "{the}|{of}" if any(purpose_of(each[0]) for each in rest.find(r"\w+")) else "{the}"  # "o prazo do risco…"
    for found in rest.find(rf"(?:(?:the|that|this)(?P<named>(?: \w+){{1,3}}?) |(?:{lead})(?: |(?<='))){_DESCRIBED}")[
        :1
    ]:
        if found["kind"].endswith("s") and not rest.find(f"^{{preamble}}(?:{_ORDER}|{{cancel}})"):
            break  # "os gaps em aberto" is a list
        rest.strike(*found.span())
        subject = f"{rest.typed(found, 'named')}{rest.typed(found, 'subject')}".strip()
        return [EntryReference(kinds=kinds_named(found["kind"]), subject=subject)]
    return []


def _with_its_step(rest: Remainder, amendment: Amendment) -> Amendment:
    """Strike out the words that close, cancel or reopen. Beside a new value, "baixa" and "tira" do neither."""
    entry_at = rest.words.find(STRUCK)  # a word before the entry is a verb, and one after it the new state
    if amendment.fields:
        rest.take("{change}|{courtesy}")
    is_only_ok = not rest.find("{reopen}|{reopened}|{close}|{finished}|{cancel}|{dropped}")
    rest.take("^{preamble}(?:{request})" if is_only_ok and not amendment.fields else _OPENING)
    for step, template in _STEPS.items():
        if not (step == "cancel" and amendment.fields) and (found := rest.take(template)):
            said = [rest.typed(each) for each in found if each.groupdict().get("word") and each.start() > entry_at]
            rest.take(_OPENING)
            return amendment.model_copy(update={"step": step, "step_word": "".join(said[:1])})
    return amendment


def _is_consistent(amendment: Amendment) -> bool:
    """Tell whether there is something to do, and one value for each column. "Fecha até sexta" closes nothing yet."""
    purposes = [purpose_of(name) for name, _ in amendment.fields]
    is_for_later = amendment.step == "close" and bool(amendment.fields)
    return amendment != Amendment() and len(set(purposes)) == len(purposes) and not is_for_later


def _sentences(text: str, words: str) -> Iterator[list[ToChange]]:
    """Yield the reading of each sentence that matches. Each is compiled at first use, so few are tried."""
    by_id = bool(ids_in(text))
    about_a_row = _SENTENCES if by_id or mentions("a_register", words) else ()
    entry = _IDS if by_id else f"{{article}}{_DESCRIBED}"
    templates = [Template(each).substitute(ids=_IDS, entry=entry) for each in about_a_row if by_id or "$entry" in each]
    withdrawals = _WITHDRAWALS if any(mentions(t, words) for t in ("a_rule", "what_i_said", "no_longer_may")) else ()
    for template in (*templates, *withdrawals):
        if found := pattern("{preamble}" + template).fullmatch(words):
            groups = {name: text[slice(*found.span(name))].strip() for name, it in found.groupdict().items() if it}
            change = _withdrawal(groups, text) if template in withdrawals else _stated(groups)
            entries = ids_in(groups["ids"]) if "ids" in groups else [change.meant]
            if change.amendment != Amendment() or change.successor:
                yield [change.model_copy(update={"meant": meant}) for meant in entries]


def _stated(groups: Groups) -> ToChange:
    """Build a replacement, or new free text. Unless it is quoted, text of several clauses may hold a second request."""
    meant = EntryReference(kinds=kinds_named(groups.get("kind", "")), subject=groups.get("subject", ""))
    if "value" not in groups:
        amendment = Amendment(replaces=ids_in(groups["old"])[0].id) if "old" in groups else Amendment()
        successor, unread = groups.get("successor", ""), groups.get("perhaps", "")
        return ToChange(by="grammar", meant=meant, amendment=amendment, successor=successor, unread=unread)
    name, quoted = groups.get("field", ""), _QUOTED.fullmatch(groups["value"])
    value = quoted[1].strip() if quoted else groups["value"]
    if purpose_of(name) not in (None, "mitigation"):  # it has a short value, which was read word by word
        return ToChange(meant=meant)
    is_the_text = not name or pattern("{text}").fullmatch(folded(name))
    amendment = Amendment(text=value) if is_the_text else Amendment(fields=((name, value),))
    goes_on = not quoted and pattern(rf"[,;]|[.!?]\s|\b{{and}} {_ORDER}\b").search(folded(value))
    return ToChange(by="grammar", meant=meant, amendment=amendment, unread=value[goes_on.start() :] if goes_on else "")


def _withdrawal(groups: Groups, text: str) -> ToChange:
    kind, subject = groups.get("kind", ""), f"{groups.get('named', '')} {groups.get('subject', '')}".strip()
    grant = "grant" in groups or pattern("{grant}").fullmatch(folded(kind)) is not None
    tail, rest = text[text.find(groups.get("subject", text)) :], groups.get("rest", "")
    meant = EntryReference(kinds=kinds_named(kind) or RULES, subject=subject, grant=grant)
    if pattern(_HEDGE).search(folded(tail)) and not holds_instead(rest):
        meant = replace(meant, subject=tail, hedged=True)
    leftover = Remainder(rest)
    leftover.take("{dropped}|{cancel}|{request}|{courtesy}|{it}")
    return ToChange(by="grammar", meant=meant, amendment=Amendment(step="cancel"), unread=leftover.left and rest)


def _replacing(text: str) -> list[ToChange]:
    """Read new words that name the entry whose place they take: "uma fila só, substitui a D-003"."""
    words, replaced = split_replacement(text)
    if replaced:
        return [ToChange(by="grammar", meant=EntryReference(replaced), successor=words)]
    rest = Remainder(text)
    for found in rest.find(r"{replaces} {article}(?P<kind>{a_kind})\b(?P<subject>[^\n,;:.]*)")[:1]:
        meant = EntryReference(kinds=kinds_named(found["kind"]), subject=rest.typed(found, "subject").strip())
        words = f"{text[: found.start()].rstrip(' ,;.(')} {text[found.end() :].lstrip(' ,;:.)')}".strip()
        return [ToChange(by="grammar", meant=meant, successor=words, unread=rest.typed(found))] if meant.kinds else []
    return []
