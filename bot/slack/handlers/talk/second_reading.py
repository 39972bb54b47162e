"""Acting on what a model made of a message. It can have the owner's own words saved, or a question asked."""

from dataclasses import replace

from bot.slack.handlers.saving import Saving
from bot.slack.handlers.several import one_of_several
from bot.slack.handlers.talk import holding
from bot.slack.handlers.talk.heard import Heard
from bot.slack.handlers.talk.restraint import Restraint
from bot.slack.handlers.turn import Turn
from memory.kinds import Verdict
from memory.rules.classifier import Reading
from memory.rules.reader.opinion import Opinion, Point
from memory.rules.text import same_words
from memory.services.search.matcher import Related
from memory.services.search.shown import without_secrets


def opinion_of(heard: Heard, thread: list[str] | None = None) -> Opinion:
    """Of its words, or of the `thread` that they ask to have saved. It is kept with the request, for a replay."""
    turn = heard.turn
    if heard.said.opinion:
        return heard.said.opinion
    if not turn.workspace.reader.is_set or _may_be_chat(heard) or not turn.has_a_model():
        return Opinion()
    reader, words = turn.workspace.reader, heard.reading.content if heard.reading.is_a_capture else heard.words
    opinion = reader.read(thread) if thread else reader.read([words], heard.answered.text, heard.answered.agent)
    turn.workspace.slow_inbox.amend(turn.job, opinion=opinion.model_dump(mode="json"))
    return opinion


def act_on(heard: Heard, points: tuple[Point, ...]) -> bool:
    """False if the person heard nothing."""
    if len(points) == 1:
        return _act_on(heard.turn, heard, _with_the_grammars(heard, points[0]))
    spoke = False
    for point in points:
        with one_of_several(heard.turn, f"{point.kind} {same_words(point.words)}", point.words) as its_turn:
            spoke |= _act_on(its_turn, heard, point)
    return spoke


def as_read(turn: Turn, point: Point, *, sure: bool) -> Reading:
    reading = turn.workspace.intake.read(point.words, point.kind)
    if sure:
        return reading
    return replace(reading, sure=False, candidates=(point.kind,), verdict=Verdict.AUTHORIZE if point.grants else None)


def _may_be_chat(heard: Heard) -> bool:
    return heard.is_overheard and (heard.may_be_for_a_colleague or heard.setting.follows_a_colleague(heard.wire))


def _with_the_grammars(heard: Heard, point: Point) -> Point:
    """Where the grammar is sure of a rule, the model only adds to it."""
    if not (heard.reading.is_clear and heard.reading.kind):
        return point
    return point.model_copy(update={"words": heard.reading.content, "kind": heard.reading.kind, "sure": True})


def _act_on(turn: Turn, heard: Heard, point: Point) -> bool:
    rule = turn.workspace.library.get(point.rule) if point.rule else None
    rules, sure = [without_secrets(rule)] if rule else [], point.sure
    if rule and same_words(rule.text) == same_words(point.words) and rule.kind is point.kind and not point.grants:
        rules, sure = [], True
    elif rule and not (sure and (point.relation == "replaces" or heard.reading.is_clear)):
        return holding.ask_about(turn, heard, point.words, Related(rules), point)
    if not (sure or point.grants or Restraint(turn).admits(point.words, overheard=heard.is_overheard)):
        return False
    wording = heard.wording if turn is heard.turn else ""
    outcome = Saving(turn).act_on(as_read(turn, point, sure=sure), heard.answered, wording, point=point)
    holding.after_saving(turn, outcome, rules, overheard=heard.is_overheard)
    return True
