"""Questions about an experience, answered from what iFriend gave."""

from __future__ import annotations

import re
import textwrap

from actions.articles import answer_from_articles
from actions.core.turn import Turn
from balcao.brazil.money import format_reais
from balcao.brazil.text import fold
from balcao.services.ifriend import Experience, Guide
from balcao.skills.experiences.config import ExperienceSettings
from balcao.skills.experiences.draft import Tour
from balcao.skills.experiences.reading import Reading
from balcao.skills.experiences.reading.topics import CARD, PAYMENT
from balcao.skills.experiences.skill import Experiences
from balcao.skills.experiences.words import OUTING

_OF_THE_OUTING = re.compile(rf"(?i) (?:[dn]?[oa] )?(?:{OUTING})\b")  # it would draw any article on outings
_LONGEST_TEXT = 400


async def answer_payment(turn: Turn, reading: Reading) -> bool:
    folded, own_words = fold(reading.message.text), turn.business.section(ExperienceSettings).payment
    if reading.topic == "price" and not CARD.search(folded):
        return False  # "quanto a criança paga?"
    if PAYMENT.search(fold(reading.question)) and not own_words:
        await answer_from_articles(turn, _OF_THE_OUTING.sub("", reading.question))
    if CARD.search(folded):
        turn.say("experience_no_card")
    elif PAYMENT.search(folded):
        turn.say("experience_payment_later")
    else:
        return False
    if own_words:
        turn.write(own_words)
    return True


async def answer(turn: Turn, reading: Reading, tour: Tour) -> None:
    if reading.is_aside and not reading.guides and await answer_from_articles(turn, reading.question):
        return
    is_off_topic = reading.is_aside and reading.topic not in ("about", "why") and not reading.guides
    lines = [] if is_off_topic else _details(turn, reading, tour)
    if lines:
        turn.links.update(lines)  # all of it is iFriend's
        turn.write("\n".join(lines))
    if not lines or (reading.is_aside and not reading.guides and reading.topic != "why"):
        turn.say("aside_unanswered")


def _details(turn: Turn, reading: Reading, tour: Tour) -> list[str]:
    experience = tour.experience
    match reading.topic:
        case "price":
            return _prices(turn, experience)
        case "why":
            return [turn.text("experience_why")]
        case "duration":
            return _duration(turn, experience)
        case "times" if experience.times:
            return [turn.text("experience_departures", times=turn.app.say.listing(experience.times))]
        case "guide" if tour.guides:
            chosen = tour.guide(reading.draft.guide)
            return [_profile(turn, guide) for guide in reading.guides or ([chosen] if chosen else tour.guides)]
        case "guide":
            return [turn.text("experience_problem_guide_fixed")]
        case "about":
            heading = " · ".join(filter(None, [f"*{experience.title}*", experience.city]))
            options = _prices(turn, experience)[1:] if reading.scene.asked != "variation" else []
            return [heading, *filter(None, [_short(experience.description)]), *_duration(turn, experience), *options]
    return []


def _prices(turn: Turn, experience: Experience) -> list[str]:
    describe = turn.app.skill(Experiences).describe
    if experience.variations:
        heading = turn.text("experience_prices", title=experience.title)
        return [heading, *(describe.variation(variation) for variation in experience.variations)]
    price = experience.price
    return [turn.text("experience_price", title=experience.title, price=format_reais(price))] if price else []


def _duration(turn: Turn, experience: Experience) -> list[str]:
    hours, minutes = divmod(experience.minutes or 0, 60)
    length = f"{hours}h{minutes:02}".removesuffix("00") if hours else f"{minutes} min"
    return [turn.text("experience_duration", length=length)] if experience.minutes else []


def _profile(turn: Turn, guide: Guide) -> str:
    lines = [turn.app.skill(Experiences).describe.guide(guide), _short(guide.bio)]
    if guide.photo:
        lines.append(turn.text("experience_photo", url=guide.photo))
    elif "foto" in fold(turn.message.text):
        lines.append(turn.text("experience_no_photo", name=guide.name))
    return "\n".join(filter(None, lines))


def _short(text: str) -> str:
    return textwrap.shorten(text, _LONGEST_TEXT, placeholder="…")
