"""Ask a model to read a message, and act on its result: save the owner's own words, or ask them a question."""

from dataclasses import replace

from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.several import one_of_several
from bot.slack.handlers.talk import repeat_questions
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.handlers.talk.question_limiter import QuestionLimiter
from memory.grammar.classifier import Classification
from memory.kinds import Verdict
from memory.language.text import same_words
from memory.reader.result import ModelItem, ModelResult
from memory.search.matcher import Related
from memory.search.shown import without_secrets


def result_for(incoming: IncomingMessage, thread: list[str] | None = None) -> ModelResult:
    """Return the model's reading of a message, or of the `thread` that it asks to have saved.

    The result is stored with the request, so that a replay does not ask again.
    """
    ctx = incoming.ctx
    if incoming.said.opinion:
        return incoming.said.opinion
    if not ctx.workspace.reader.is_set or _may_be_chat(incoming) or not ctx.has_a_model():
        return ModelResult()
    reader, words = ctx.workspace.reader, incoming.reading.content if incoming.reading.is_a_capture else incoming.words
    opinion = reader.read(thread) if thread else reader.read([words], incoming.answered.text, incoming.answered.agent)
    ctx.workspace.slow_inbox.amend(ctx.job, opinion=opinion.model_dump(mode="json"))
    return opinion


def act_on(incoming: IncomingMessage, points: tuple[ModelItem, ...]) -> bool:
    """Save or ask about each item that the model found. Return False if nothing was sent to the person."""
    if len(points) == 1:
        return _act_on(incoming.ctx, incoming, _prefer_the_grammar(incoming, points[0]))
    spoke = False
    for point in points:
        with one_of_several(incoming.ctx, f"{point.kind} {same_words(point.words)}", point.words) as item_ctx:
            spoke |= _act_on(item_ctx, incoming, point)
    return spoke


def as_read(ctx: RequestContext, point: ModelItem, *, sure: bool) -> Classification:
    reading = ctx.workspace.intake.read(point.words, point.kind)
    if sure:
        return reading
    return replace(reading, sure=False, candidates=(point.kind,), verdict=Verdict.AUTHORIZE if point.grants else None)


def _may_be_chat(incoming: IncomingMessage) -> bool:
    return incoming.is_overheard and (
        incoming.may_be_for_a_colleague or incoming.thread_context.follows_a_colleague(incoming.wire)
    )


def _prefer_the_grammar(incoming: IncomingMessage, point: ModelItem) -> ModelItem:
    """Give the model's item the grammar's words and kind if the grammar is sure. The model then only adds."""
    if not (incoming.reading.is_clear and incoming.reading.kind):
        return point
    return point.model_copy(update={"words": incoming.reading.content, "kind": incoming.reading.kind, "sure": True})


def _act_on(ctx: RequestContext, incoming: IncomingMessage, point: ModelItem) -> bool:
    rule = ctx.workspace.entries.get(point.rule) if point.rule else None
    rules, sure = [without_secrets(rule)] if rule else [], point.sure
    if rule and same_words(rule.text) == same_words(point.words) and rule.kind is point.kind and not point.grants:
        rules, sure = [], True
    elif rule and not (sure and (point.relation == "replaces" or incoming.reading.is_clear)):
        return repeat_questions.ask_about(ctx, incoming, point.words, Related(rules), point)
    if not (sure or point.grants or QuestionLimiter(ctx).admits(point.words, overheard=incoming.is_overheard)):
        return False
    wording = incoming.wording if ctx is incoming.ctx else ""
    outcome = Saving(ctx).act_on(as_read(ctx, point, sure=sure), incoming.answered, wording, point=point)
    repeat_questions.after_saving(ctx, outcome, rules, overheard=incoming.is_overheard)
    return True
