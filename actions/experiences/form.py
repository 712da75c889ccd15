"""The experience form: experience, guide, variation, day and time, party, e-mail, travellers, then the summary."""

from __future__ import annotations

from actions.core.form import Form
from actions.core.guard import hand_off, offer_person
from actions.core.question import Choice, Question
from actions.core.skill import Outcome
from actions.core.turn import RESUME, Turn
from actions.experiences import state, steps
from actions.experiences.taking import peek, take
from balcao.brazil.text import fold
from balcao.language.assent import assent
from balcao.language.cues import has_cue
from balcao.language.message import Message
from balcao.skills.experiences.config import ExperienceSettings
from balcao.skills.experiences.draft import ACCEPTANCE, DRAFT, FORM, Draft, as_slot, draft_in, tour_in
from balcao.skills.experiences.pricing import NeedsPerson
from balcao.skills.experiences.reading import Reading
from balcao.skills.experiences.reading.topics import CARD, CHANGES_A_BOOKING, PAYMENT, RECALLS_A_BOOKING, without_topics
from balcao.skills.experiences.skill import Experiences
from balcao.skills.experiences.things import seeks_a_thing
from balcao.skills.experiences.words import LODGING, WISH, telling_words

_MEANS_WHAT_IT_SAYS = {
    "request_human", "furious", "upset", "emergency", "health_question", "complain", "leaving", "negotiate", "cancel",
    "restart", "hesitate", "goodbye", "bot_challenge",
}  # fmt: skip
_SUITE_REQUESTS = {"book_suite", "book_another"}


class ExperienceForm(Form):
    form = FORM
    skill = "experiences"
    requests = ("book_experience",)
    acceptance_slot = ACCEPTANCE

    def claims(self, turn: Turn, message: Message) -> bool:
        if turn.form != self.form or message is not turn.message:
            return False
        if seeks_a_thing(message.text, turn.app.skill(Experiences).catalogue().find(message.text)):
            return False
        reading = peek(turn, message)
        if message.intent in _MEANS_WHAT_IT_SAYS:
            is_a_card = CARD.search(fold(message.text)) and message.intent not in ("request_human", "furious", "cancel")
            says_more = telling_words(without_topics(reading.rest)) or has_cue(reading.rest, "someone", "cancel")
            is_a_change = message.intent == "cancel" and _drops_only_a_part(reading, draft_in(turn.slots))
            return bool(is_a_card or is_a_change or (reading.understood and not says_more))
        is_about_it = reading.understood or reading.topic or PAYMENT.search(fold(message.text))
        is_a_search = reading.scene.tour is None and not reading.question and turn.is_unsure
        is_a_search |= reading.scene.tour is None and bool(message.wanted("superlative"))
        return bool(is_about_it or is_a_search) and not _names_a_suite(reading)

    def keeps(self, turn: Turn, message: Message) -> bool:
        reading = peek(turn, message)
        if message.intent in _SUITE_REQUESTS:
            return not _names_a_suite(reading)
        is_ours = reading.understood or reading.topic or assent(message)
        return bool(is_ours) and not has_cue(reading.rest, "sign_up", "parcel", "goods")

    async def begin(self, turn: Turn, message: Message) -> None:
        if message.intent == RESUME.intent and turn.slots.get(DRAFT):
            return
        booking, text = state.stored_booking(turn), fold(message.text)
        is_booked = booking is not None and booking.status == "created"
        if is_booked and PAYMENT.search(text) and not (WISH.search(text) and peek(turn, message).seeks):
            if CARD.search(text):
                turn.say("experience_no_card")
            payment = turn.business.section(ExperienceSettings).payment or turn.text("experience_payment_with_staff")
            offer_person(turn, turn.text("experience_offer_payment", payment=payment), "needs_person", "payment")
            turn.stop()
        elif is_booked and CHANGES_A_BOOKING.search(text):
            hand_off(turn, "needs_person", "booking_change", notice="experience_handoff_created")
        elif booking and is_booked and RECALLS_A_BOOKING.search(text):
            state.recall(turn, booking)
        else:
            state.start_afresh(turn)
            turn.slots[DRAFT] = as_slot(Draft(phone=turn.phone and f"+{turn.phone}"))

    async def read(self, turn: Turn, message: Message, choice: Choice | None) -> Outcome:
        """`choice` is worked out again, once titles, ids and counts are out of the way."""
        if state.is_settled_instead(turn):
            return Outcome(understood=True, changed=True)
        return await take(turn, turn.message if choice else message)

    async def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        if turn.is_over or state.is_settled_instead(turn):
            return None
        try:
            return await steps.next_step(turn, wants_change)
        except NeedsPerson as needs:
            state.hand_off_obstacle(turn, needs)
            return None

    async def abandon(self, turn: Turn) -> bool:
        if state.is_settled_instead(turn):
            return False
        had_draft = bool(turn.slots.get(DRAFT))
        if turn.message.intent == "cancel" and not (turn.form or turn.is_over) and state.latest_booking(turn):
            hand_off(turn, "needs_person", "booking_change", notice="experience_handoff_created")
        else:
            state.start_afresh(turn)
        return had_draft

    def recap(self, turn: Turn) -> list[str]:
        draft = draft_in(turn.slots)
        return turn.app.skill(Experiences).describe.draft(draft, tour_in(turn.slots, draft))

    async def follow_up(self, turn: Turn) -> bool:
        booking = state.latest_booking(turn) if turn.message.intent == "affirm" else None
        if booking:
            turn.say("experience_stands", number=booking.number)
        return booking is not None


def _drops_only_a_part(reading: Reading, before: Draft) -> bool:
    """As in "cancela o almoço", "tira o Téo" and "cancela essa, quero o museu"."""
    after = reading.draft
    is_another_outing = reading.seeks and reading.scene.tour is not None
    return is_another_outing or after.variation != before.variation or len(after.travellers) < len(before.travellers)


def _names_a_suite(reading: Reading) -> bool:
    """A suite's name counts only if it was not read as part of a title or of someone's name."""
    suites = reading.message.wanted("suite")
    is_named = any(reading.rest[suite.start : suite.end].strip("; ") for suite in suites)
    is_asked_about = any(suite.start >= reading.question_at for suite in suites)
    return is_named or is_asked_about or bool(LODGING.search(fold(reading.message.text)) and not reading.seeks)
