"""Any of the owner's forms: one field at a time, though any may be given at any moment, and then the summary."""

from __future__ import annotations

import uuid
from collections.abc import Mapping
from typing import Any

from actions import team
from actions.articles import Consulted, answer_from_articles, price_just_heard
from actions.conversation import show_menu
from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.form import Form
from balcao.brazil.nouns import article_of, in_a_sentence
from balcao.dialogue.question import JOB, SUMMARY, Choice, Opening, Question
from balcao.dialogue.slots import FAILURES, NEXT_JOB, NextJob
from balcao.fields.config import NO, YES
from balcao.language.statement import Statement
from balcao.skills.forms.draft import ACCEPTANCE, ASKS, CHANGE, DRAFT, FORM, Draft, Filled, forms_of
from balcao.skills.forms.price_rows import as_an_answer, form_for, what_is_ordered
from balcao.skills.forms.reading import LONGEST_TEXT, Reading, read
from balcao.skills.forms.skill import Forms
from balcao.understanding.acts import Accept, Ask, Withhold

_QUESTION_WORDS = ("o que", "qual", "quais", "quando", "onde", "como", "quant", "quem", "em que", "que ", "por que")


class RequestForm(Form):
    form = FORM
    skill = "forms"
    acceptance_slot = ACCEPTANCE

    def is_enabled(self, turn: Turn) -> bool:
        """A customer may finish a form that the owner has just removed."""
        return super().is_enabled(turn) or turn.form == self.form

    def title(self, turn: Turn, job: str | None = None) -> str:
        named = forms_of(turn.business).get(job or "") or DRAFT.of(turn.slots)
        return turn.text("request_name", title=named.title) if named else super().title(turn)

    def menu(self, turn: Turn) -> list[Choice]:
        listed = ((name, form) for name, form in forms_of(turn.business).items() if form.menu)
        return [Choice(label=form.title, values={JOB: name}, action=self.form) for name, form in listed]

    def begin(self, turn: Turn, opening: Opening) -> None:
        draft, form = DRAFT.of(turn.slots), forms_of(turn.business).get(opening.job or "")
        if draft and opening.job in (None, draft.form):
            return
        if opening.job and form:
            draft = Draft.of(opening.job, form)
            if turn.question and (offered := turn.question.opening).job == opening.job:  # answered with its data
                draft.values = read(offered.statement, draft, None, turn.written_at.date()).values
            DRAFT.put(turn.slots, draft)
            turn.say("request_begun", form=self.title(turn))
            return
        if opening.job:
            turn.say("request_gone")
        show_menu(turn)
        turn.stop()

    def apply(self, turn: Turn, statement: Statement, chosen: Mapping[str, Any]) -> Outcome:
        before, draft = _draft(turn), _draft(turn)
        reading = read(statement, draft, turn.question, turn.written_at.date())
        if key := draft.awaited(turn.question):
            _read_the_acts(turn, draft, key, reading)
        dropped = {
            *reading.cleared,
            *reading.invalid,
            *(key for key in reading.lacking if not draft.fields[key].required),
        }
        draft.values = {key: value for key, value in draft.values.items() if key not in dropped} | reading.values
        skipped = [*draft.skipped, *(reading.lacking & dropped)]
        draft.skipped = [key for key in draft.fields if key in skipped and key not in {*draft.values, *reading.cleared}]
        DRAFT.put(turn.slots, draft)
        needed = [key for key in draft.missing if key in reading.lacking]
        for key, problem in [*reading.invalid.items(), *((key, "needed") for key in needed)][:1]:
            turn.say(f"request_invalid_{problem}", field=draft.fields[key].label, limit=LONGEST_TEXT)
            turn.ask(_question(turn, draft, key))
            return Outcome(draft != before, mistaken=True)
        if len(draft.missing) < len(before.missing):
            FAILURES.put(turn.slots, 0)
        _acknowledge(turn, before, draft)
        return Outcome(draft != before)

    def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question]:
        draft = _draft(turn)
        DRAFT.put(turn.slots, draft)
        if wants_change and (settled := [key for key in draft.fields if key not in draft.missing]):
            choices = [Choice(label=draft.fields[key].label, values={"field": key}) for key in settled]
            return ACCEPTANCE, Question(kind=CHANGE, text=turn.text("request_ask_change"), choices=choices)
        if draft.missing:
            return DRAFT.name, _question(turn, draft, draft.missing[0])
        shown = turn.question.subject if turn.question and turn.question.kind == SUMMARY else {}
        filled = Filled(id=shown.get("id", ""), form=draft.form, title=draft.title, answers=draft.answers()).dict()
        filled = filled if filled == shown else filled | {"id": uuid.uuid4().hex}
        text = turn.text("request_summary", title=draft.title, fields="\n".join(self.recap(turn)))
        return ACCEPTANCE, Question(kind=SUMMARY, text=text, subject=filled)

    def answer(self, turn: Turn, ask: Ask) -> bool:
        """In a form, only a sure request for another one has a `job`."""
        if ask.about == self.skill and ask.detail == "cancellation":  # only the team has the diary
            turn.write(f"{turn.text('report')} {turn.app.handoffs.when_answered()}")
            team.pass_on(turn)
            return True
        if turn.form == self.form and ask.about == self.skill and ask.topic == "price":
            return _tell_the_price(turn)
        if turn.form == self.form and ask.about == self.skill and _tell_what_comes_next(turn):
            return True
        if turn.form == self.form and ask.job:
            NEXT_JOB.put(turn.slots, NextJob(form=self.form, opening=_opening(ask)))
            turn.say("one_job_first", first=self.title(turn), next=self.title(turn, ask.job))
        elif turn.form == self.form and ask.topic == "why":
            turn.say("request_why", form=self.title(turn))
        return turn.form == self.form and (ask.job is not None or ask.topic == "why")

    def offer_for(self, turn: Turn, ask: Ask) -> bool:
        if turn.form or turn.has_asked or ask.job not in forms_of(turn.business):
            return False
        text, asked = turn.text("request_offer", form=self.title(turn, ask.job)), ask.wordings[0]
        turn.offer("form", text, form=self.form, opening=_opening(ask).dict(), wording=asked, turn=turn.message_id())
        return True

    def after_answers(self, turn: Turn) -> None:
        """Who has just read a price may want the thing."""
        last, forms = price_just_heard(turn), forms_of(turn.business)
        if last and (job := form_for(last.rows, forms)):
            asked = [ask.setting or ask.words for ask in turn.message.all(Ask)]
            words = asked[0] if asked else Statement()
            words = words.and_then(as_an_answer(last.rows[0], forms[job])) if len(last.rows) == 1 else words
            opening = Opening(words=words.as_json(), values={JOB: job})
            turn.offer(
                "form", turn.text("request_offer", form=self.title(turn, job)), form=FORM, opening=opening.dict()
            )

    def abandon(self, turn: Turn) -> bool:
        draft = DRAFT.of(turn.slots)
        turn.slots.update({DRAFT.name: None, ACCEPTANCE: None})
        return draft is not None

    def recap(self, turn: Turn) -> list[str]:
        return turn.app.skill(Forms).sender.lines(_draft(turn).answers())


def _draft(turn: Turn) -> Draft:
    draft = DRAFT.of(turn.slots)
    assert draft is not None, "the form opens only with a draft"
    return draft.up_to_date(turn.business)


def _tell_what_comes_next(turn: Turn) -> bool:
    """The owner's confirmation, if it has a deadline. After a yes it is about to be said anyway."""
    form = forms_of(turn.business).get(_draft(turn).form)
    if not (form and form.confirmation and any(map(str.isdigit, form.confirmation))):
        return False
    if not turn.message.first(Accept):
        turn.say("request_after_sending", confirmation=form.confirmation)
    return True


def _tell_the_price(turn: Turn) -> bool:
    """Of what a yes-or-no question offers, or else of what the form has so far."""
    draft = _draft(turn)
    awaited = draft.fields.get(draft.awaited(turn.question) or "")
    if (
        awaited
        and awaited.kind == "yes_no"
        and answer_from_articles(turn, turn.text("price_question", name=awaited.label))
    ):
        return True
    labels = " ".join(field.label for field in draft.fields.values())
    return Consulted(draft.title, turn.app.knowledge.prices_of(what_is_ordered(draft), labels)).tell(turn)


def _opening(ask: Ask) -> Opening:
    return Opening(words=(ask.setting or ask.words).as_json(), values={JOB: ask.job})


def _read_the_acts(turn: Turn, draft: Draft, key: str, reading: Reading) -> None:
    """A yes, a no or "não sei" is about the field that was asked for."""
    field, message = draft.fields[key], turn.message
    says_yes, says_no = message.has("affirm"), message.has("deny")
    if field.kind == "phone" and (reading.means_this_phone or (says_yes and not reading.says_something)):
        if turn.phone:
            reading.values[key] = turn.phone
        else:
            reading.invalid[key] = "phone"
    elif field.kind == "yes_no" and says_yes != says_no and key not in reading.values and not reading.cleared:
        reading.values[key] = YES if says_yes else NO
    elif not reading.says_something:
        lacks_it = any(act.excuse == "lacks_it" for act in message.all(Withhold))
        reading.lacking |= {key} if lacks_it or (says_no and not field.required) else set()


def _acknowledge(turn: Turn, before: Draft, draft: Draft) -> None:
    """A plain answer needs no echo, unless it is a day, and the summary needs none."""
    news = [each for each in draft.answers() if each.shown and each not in before.answers() and draft.missing]
    if [each.key for each in news] != [before.awaited(turn.question)] and news:
        turn.say("request_noted", fields="\n".join(turn.app.skill(Forms).sender.lines(news)))
    elif news and news[0].kind == "day":
        turn.say("noted", values=news[0].shown)


def _question(turn: Turn, draft: Draft, key: str) -> Question:
    field = draft.fields[key]
    is_a_question = field.kind == "yes_no" or field.label.lower().startswith(_QUESTION_WORDS)
    response = "request_ask_as_written" if is_a_question else "request_ask_choice" if field.options else "request_ask"
    if response == "request_ask" and (article := article_of(field.label)):
        lines = [field.ask or turn.text("request_ask_what", article=article, field=in_a_sentence(field.label))]
    else:
        lines = [field.ask or turn.text(response, field=field.label)]
    lines += [turn.text("request_this_phone")] if field.kind == "phone" and turn.phone else []
    lines += [] if field.required else [turn.text("request_optional")]
    choices = [Choice(label=answer, values={"field": key}) for answer in field.answers]
    is_a_phone = field.kind == "phone"
    return Question(kind=ASKS, text=" ".join(lines), choices=choices, subject={"field": key}, asks_for_phone=is_a_phone)
