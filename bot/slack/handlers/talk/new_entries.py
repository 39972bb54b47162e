"""Act on words that may be a new entry: find out what they refer to, have `decide` say what to do, and do it."""

from bot.slack.api.markup import is_message_link
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.talk import last_change, repeat_questions, unsaved
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.handlers.talk.question_limiter import QuestionLimiter
from bot.slack.handlers.target_message import ask_which
from memory.asks import AnsweredMessage, ToSave
from memory.errors import Refused
from memory.grammar.asides import speaks_of_the_thread
from memory.intake.decide import Decision, Situation, decide
from memory.kinds import Kind, Verdict
from memory.language.text import same_words
from memory.models import Entry
from memory.search.matcher import Related
from memory.search.shown import without_secrets

_MOST_OF_A_THREAD = 12


def act_on(ctx: RequestContext, incoming: IncomingMessage, ask: ToSave, remark: str = "") -> bool:
    """Save the words or ask about them. Return False if the person was told nothing. `remark` is as in `Undecided`."""
    ask, rules = _beside_its_rule(ctx, incoming, _with_its_message(ctx, incoming, ask))
    saving, wording = Saving(ctx), incoming.wording if ctx is incoming.ctx else ""
    match decide(ask, _situation(incoming, ask)):
        case Decision.DO | Decision.CARD:
            repeat_questions.after_saving(ctx, saving.save(ask, wording), rules, overheard=incoming.is_overheard)
        case Decision.SHOW_THE_RULE:
            return repeat_questions.ask_about(ctx, incoming, ask, Related(rules))
        case Decision.SHOW_THE_LAST:
            unsaved.offer(incoming, "question.about_the_last", ask.kind if ask.explicit else None)
        case Decision.WHICH_MESSAGE:
            _ask_which_message(ctx, incoming, ask)
        case Decision.FORM if not (ask.words or ask.about.text) and (incoming.said.has_file or incoming.said.meant):
            raise Refused("only_text")
        case decision:
            if not ask.explicit and ask.verdict is not Verdict.AUTHORIZE:
                if ask.by == "grammar" and not (ask.unread or ask.points) and repeat_questions.ask(incoming):
                    return True
                if not QuestionLimiter(ctx).admits(ask.words, overheard=incoming.is_overheard):
                    return False
            saving.ask_about(ask, wording, remark, needs_a_form=decision is Decision.FORM)
    return True


def _with_its_message(ctx: RequestContext, incoming: IncomingMessage, ask: ToSave) -> ToSave:
    """Add the message that the words answer. If they stand for one and it is clear which, put it in their place."""
    said, thread = incoming.said, incoming.thread_context
    stands_for_it = said.picked or ask.points not in ("", "perhaps") or is_message_link(ask.words)
    if said.meant and stands_for_it and ask.explicit:
        ask = ask.model_copy(update={"words": "", "points": "", "unread": ""})
    if ask.message is not None or (ask.points not in ("", "perhaps")):
        return ask
    if not ask.words and not thread.pointed_at[1]:
        return ask
    is_one_of_several = ctx is not incoming.ctx
    about = (
        thread.about(ask, incoming.wire)
        if not is_one_of_several
        else incoming.answered
        if ask.by == "model" and not ask.explicit
        else AnsweredMessage()
    )
    return ctx.workspace.preparing.checked(ask.model_copy(update={"about": about}))


def _beside_its_rule(ctx: RequestContext, incoming: IncomingMessage, ask: ToSave) -> tuple[ToSave, list[Entry]]:
    """Find the rule that a model named. Words that are surely a rule are saved, and then shown beside it."""
    rule = ctx.workspace.entries.get(ask.rule) if ask.rule else None
    as_new = ask.model_copy(update={"relation": "new", "rule": ""})
    if rule is None or not ask.words:
        return as_new, []
    if same_words(rule.text) == same_words(ask.words) and rule.kind is ask.kind and not ask.verdict:
        return as_new.model_copy(update={"sure": True}), []
    is_saved_anyway = ask.sure and (ask.relation == "replaces" or incoming.reading.is_clear)
    return as_new if is_saved_anyway else ask, [without_secrets(rule)]


def _situation(incoming: IncomingMessage, ask: ToSave) -> Situation:
    """Find out what the decision may turn on. Slack and the history are asked only if it can matter."""
    points, said = bool(ask.points) or not (ask.words or ask.about.text), incoming.said
    may_mend = ask.points == "at_something" or (ask.kind is Kind.CORRECTION and not (ask.explicit or ask.about.text))
    return Situation(
        overheard=incoming.is_overheard,
        messages="several" if points and incoming.thread_context.pointed_at[0] else "none",
        in_a_thread=bool(said.place.thread or said.meant),
        follows_a_save=may_mend and last_change.just_saved(incoming) is not None,
    )


def _ask_which_message(ctx: RequestContext, incoming: IncomingMessage, ask: ToSave) -> None:
    Saving(ctx).remember_the_question(ask, name=f"{ctx.ref}:form")
    thread = incoming.thread_context
    if speaks_of_the_thread(incoming.words) and not incoming.said.meant and thread.thread():
        ask_which(ctx, incoming.said, thread.thread()[-_MOST_OF_A_THREAD:], _MOST_OF_A_THREAD, form=f"{ctx.ref}:form")
    else:
        ask_which(ctx, incoming.said, thread.pointed_at[0], form=f"{ctx.ref}:form")
