"""Find the explicit commands in a message.

A command is an unbroken run of command words at the start of a clause, in one of these shapes:

    order        [request] verb [pointer] [as|in] name    "pode salvar isso como lição", "log a risk"
    wrapping     verb CONTENT (as|in) name                "add the late permit to the risk register"
    statement    statement [article] name                 "isso é uma decisão", "on a un gap"
    label        [qualifier] name [topic] separator       "RISCO:", "lição sobre prazos —"
    bare order   verb [pointer]                           "guarda isso", which names no kind

The verbs of `save` are about keeping things. Those of `put` ("add", "coloca") have many other uses, so they need
more evidence. Those of `remember` need none, but seldom name a kind.
"""

from collections.abc import Iterator
from dataclasses import replace

from memory.grammar.classifier.labels import find_label
from memory.grammar.classifier.lexicon import NAME
from memory.grammar.classifier.parts import (
    GLUE,
    INTRODUCERS,
    LIFESPANS,
    MOST_PARTS,
    CommandParts,
    Part,
    has_topic,
    is_introduced,
    is_place,
    kind_named,
    opens_an_order,
    read_parts,
    up_to_break,
    up_to_content,
)
from memory.grammar.classifier.scan import AGENT, Scan
from memory.grammar.classifier.words import BREAKS, COLON, COMMA, DASH, HASH, NEWLINE, OPEN, QUERY, STOP
from memory.kinds import CANONICAL

_VERBS = ("remember", "save", "put")
_ASIDES = (*LIFESPANS, "courtesy", "aside", "tag", AGENT)


def find_commands(scan: Scan) -> list[CommandParts]:
    """Return the commands of a message, in order. All that follows one that names its kind is content."""
    commands: list[CommandParts] = []
    done = 0
    for start in scan.clauses:
        command = _command_at(scan, start, follows_command=start == done) if start >= done else None
        if command and not _is_content(scan, command := _widen(scan, command, done), commands):
            commands.append(command)
            done = command.end
    if not any(command.kind for command in commands):
        commands += [_widen(scan, command, done) for command in _unpunctuated(scan, done)][:1]
    return commands


def is_hedged(scan: Scan, command: CommandParts) -> bool:
    """Tell whether a well-formed command may not be meant.

    It can be `withdrawn` ("pendências: nenhuma"), given as an `example`, or kept for some `eventuality` ("se repetir,
    salva como lição"). A label may also head a question: "tone: is this too harsh?".
    """
    if any(cue.end > command.end for cue in scan.cues(["withdrawn"])):
        return True
    if any(cue.start <= command.start <= cue.end for cue in scan.cues(["example"])):
        return True
    if command.end == scan.size:
        return any(cue.start < command.start <= cue.end + 1 for cue in scan.cues(["eventuality"]))
    # A gap or a risk is often put as a question, and is only ever proposed.
    return command.kind not in CANONICAL and bool(scan.end_of(command.start, NAME)) and scan.asks(command.end)


def _is_content(scan: Scan, command: CommandParts, earlier: list[CommandParts]) -> bool:
    named = next((each for each in earlier[:3] if each.kind and not each.negated), None)
    if named is None:
        return False
    # In "achei um gap, pode anotar: …" the order belongs to the command. After a colon it would be content.
    joins_it = command.end == scan.size or (scan.word(command.start - 1) == COMMA and scan.is_break(command.end - 1))
    if command.start == earlier[-1].end and not command.kind and joins_it:
        return command.negated
    repeats_it = command.kind == named.kind or (
        not command.kind and scan.sentence_start(command.start) == command.start
    )
    return command.negated or not repeats_it or command.end < scan.size


def _command_at(scan: Scan, start: int, *, follows_command: bool) -> CommandParts | None:
    if scan.word(start - 1) == COLON and start in scan.quotations:
        return None
    for at in reversed(scan.preamble(start)):
        command = _order(scan, at) or _statement(scan, at) or find_label(scan, at, opens=follows_command)
        if command:
            return replace(command, start=start)
    return None


def _unpunctuated(scan: Scan, done: int) -> Iterator[CommandParts]:
    """Yield closing commands with no punctuation before them: "o portal cai às sextas salva como lição", "… #risco"."""
    for at in range(max(done, scan.size - 2 * MOST_PARTS, 1), scan.size):
        if scan.word(at) == HASH and scan.end_of(at + 1, NAME) and set(scan.words[at::2]) == {HASH}:
            yield CommandParts(at, scan.end_of(at + 1, NAME), scan.names[at + 1])
        elif scan.end_of(at, "save", "put") and opens_an_order(scan, at) and at not in scan.quotations:
            command = _order(scan, at)
            introduced = command and any(scan.end_of(each, *INTRODUCERS) for each in range(at, command.end))
            if command and command.kind and introduced and not command.wraps and _ends_message(scan, command):
                yield replace(command, sure=command.sure and (scan.is_set_off(at) or bool(scan.end_of(at, "save"))))


def _ends_message(scan: Scan, command: CommandParts) -> bool:
    return _widen(scan, command, command.start).end == scan.size


def _order(scan: Scan, start: int) -> CommandParts | None:
    at, negated, requested = start, False, False
    for _ in range(MOST_PARTS):
        lead = scan.end_of(at, "request", "negation", "courtesy")
        verb = max(_VERBS, key=lambda term: scan.end_of(at, term))
        # "Não esquece de" is a verb by itself, and only a request when another verb follows.
        if not lead or (scan.end_of(at, verb) >= lead and not scan.end_of(lead, "save", "put")):
            break
        negated |= lead == scan.end_of(at, "negation")
        requested |= lead == scan.end_of(at, "request")
        at = lead
    if not (after := scan.end_of(at, verb)):
        return None
    negated |= bool(scan.end_of(after, "refusal"))
    parts = read_parts(scan, scan.end_of(after, "refusal") or after)
    if negated:
        return (
            CommandParts(start, scan.clause_end(at), negated=True)
            if _is_about_memory(scan, verb, after, parts)
            else None
        )
    command = _named_order(scan, start, verb, parts) or _wrapping(scan, start, verb, after)
    if command:
        return command
    return None if scan.asks(at) and not requested else _bare_order(scan, start, verb, after, parts)


def _is_about_memory(scan: Scan, verb: str, after: int, parts: list[Part]) -> bool:
    """Tell whether a negated verb refuses a capture. "Nunca manda nada sem meu ok" sets a limit instead."""
    roles = {part.role for part in parts}
    refusal = scan.end_of(after, "refusal")
    if roles & {NAME, "memory"} or scan.is_break(refusal or after) or up_to_break(scan, parts):
        return True
    return verb != "put" and bool(refusal or "pointer" in roles)


def _named_order(scan: Scan, start: int, verb: str, parts: list[Part]) -> CommandParts | None:
    whole = up_to_break(scan, parts)
    if kind := kind_named(scan, whole):
        command = CommandParts(start, whole[-1].end, kind)
        return command if verb != "put" or _files_it(scan, command, whole) else None
    parts = up_to_content(scan, parts)
    if not (kind := kind_named(scan, parts)):
        return None
    end = parts[-1].end
    roles = {part.role for part in parts}
    if linked := scan.end_of(end, "that"):
        return CommandParts(start, linked, kind)
    if (is_introduced(scan, parts) and "in" not in roles) or has_topic(scan, end):
        return CommandParts(start, scan.end_of(end, "of") or end, kind)
    if _goes_elsewhere(scan, end):
        return None
    if verb == "save" and not scan.end_of(end, "in"):
        # "Guarda as preferências do usuário" may be a task. An entry for a register is only proposed, in any case.
        sure = kind in CANONICAL or is_introduced(scan, parts) or "article" not in roles
        return CommandParts(start, scan.end_of(end, "of") or end, kind, sure)
    if "in" in roles and not scan.end_of(end, "of"):
        return CommandParts(start, end, kind)
    # "Abre um risco sobre o forno" makes a new entry. "Coloca o risco no slide" moves one that exists.
    exists = any(scan.end_of(part.start, "definite") for part in parts if part.role == "article")
    if (exists and not is_introduced(scan, parts) and (verb != "save" or kind not in CANONICAL)) or scan.is_break(end):
        return None
    return CommandParts(start, scan.end_of(end, "of", "about") or end, kind, sure=False)


def _files_it(scan: Scan, command: CommandParts, parts: list[Part]) -> bool:
    """Tell whether a verb of `put` is about the memory:

    "abre um risco, …" is, and "manda as decisões" asks for them.
    """
    if is_introduced(scan, parts) or parts[0].role == "pointer" or scan.word(command.end) in (COLON, DASH):
        return True
    all_of_them = any(scan.end_of(part.start, "definite") for part in parts) and is_place(scan, parts[-1])
    return not all_of_them and (command.start > 0 or not _ends_message(scan, command))


def _goes_elsewhere(scan: Scan, at: int) -> bool:
    """Tell whether the clause goes on to name a place that is not ours: "salva a decisão do juiz no drive"."""
    rest = range(at + 1, min(scan.clause_end(at), at + MOST_PARTS))
    return any(scan.end_of(each, "elsewhere") and scan.is_break(scan.end_of(each, "elsewhere")) for each in rest)


def _wrapping(scan: Scan, start: int, verb: str, after: int) -> CommandParts | None:
    # Only the opening and closing clauses are tried, since each try reads to the end of the sentence.
    if MOST_PARTS < start < scan.size - MOST_PARTS or verb == "remember":
        return None
    for at in range(after + 1, scan.size):
        if scan.word(at) in (STOP, QUERY, NEWLINE, COLON) or _is_refused(scan, at):
            break
        whole = up_to_break(scan, read_parts(scan, at)) if scan.end_of(at, *INTRODUCERS) else []
        if (kind := kind_named(scan, whole)) and (verb == "save" or is_introduced(scan, whole)):
            # "Coloca o prazo em risco" is no command, but "… no registro de riscos" and "… em riscos.md" are.
            sure = verb == "save" or whole[0].role != "in" or any(is_place(scan, part) for part in whole)
            return CommandParts(start, whole[-1].end, kind, sure, wraps=(scan.end_of(after, "that") or after, at))
    return None


def _is_refused(scan: Scan, at: int) -> bool:
    """Tell whether a new clause takes the verb back: "deixa quieto, não coloca no handoff"."""
    after = scan.end_of(at, "negation") if scan.is_break(at - 1) else 0
    return bool(after and scan.end_of(after, "save", "put"))


def _bare_order(scan: Scan, start: int, verb: str, after: int, parts: list[Part]) -> CommandParts | None:
    if verb == "put" and not any(part.role == "memory" for part in parts):
        return None
    whole = up_to_break(scan, parts)
    if whole or scan.is_break(after):
        return CommandParts(start, whole[-1].end if whole else after)
    for end in (after, *(part.end for part in parts if part.role not in GLUE)):
        if linked := scan.end_of(end, "that"):
            return CommandParts(start, linked)
    places = [part.end for part in parts if part.role == "memory"]
    return CommandParts(start, max([after, *places])) if verb == "remember" or places else None


def _statement(scan: Scan, start: int) -> CommandParts | None:
    after = scan.end_of(start, "statement")
    parts = read_parts(scan, after) if after and not scan.asks(start) else []
    whole = up_to_break(scan, parts)
    kind = kind_named(scan, whole)
    return CommandParts(start, whole[-1].end, kind) if kind else None


def _widen(scan: Scan, command: CommandParts, floor: int) -> CommandParts:
    """Take in the punctuation after a command, and the clauses around it that are only courtesy or asides."""
    end = at = command.end
    asides: tuple[str, ...] = _ASIDES
    while at < scan.size:
        if scan.word(at) == COMMA and (tagged := scan.end_of(at, "tag")) and scan.word(tagged) == QUERY:
            at = tagged
        elif scan.word(at) in BREAKS:
            # After a colon, a polite word is the content's own.
            asides = ("aside",) if scan.word(at) == COLON else asides
            at += 1
            end = end if scan.word(at - 1) == OPEN else at
            if _opens_content(scan, at):
                break
        elif (after := scan.end_of(at, *asides)) and (scan.is_break(after) or scan.end_of(after, *asides)):
            at = after
            end = at if scan.is_break(at) else end
        else:
            break
    opening = [start for start in scan.clauses[:4] if start < command.start]
    greeted = floor == 0 and all(scan.preamble(start)[-1] == scan.clause_end(start) for start in opening)
    return replace(command, start=0 if greeted and len(opening) < 4 else command.start, end=end)


def _opens_content(scan: Scan, at: int) -> bool:
    """Tell whether `at` is a bullet on a new line, which belongs to the content and not to the command."""
    return scan.word(at - 1) == NEWLINE and scan.word(at) == DASH
