"""Tell a product from a question. The classifier cannot know a store's names, so the catalogue is the evidence."""

from __future__ import annotations

from contextlib import suppress

from actions.articles import answer_from_articles, consult
from actions.core.skill import enabled_forms
from actions.core.turn import Turn
from actions.store.follow_up import answer_follow_up
from actions.store.shelf import point_at, say_there_is_none
from actions.store.showing import Matches, browse, show_matches
from balcao.dialogue.slots import SUBJECT
from balcao.errors import ServiceError
from balcao.skills.store.clauses import Term
from balcao.skills.store.index import Index, Match
from balcao.skills.store.request import Request
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import CART_FORM
from balcao.skills.store.words import key, words
from balcao.understanding.acts import Ask, Unknown


def answer_from_store(turn: Turn, ask: Ask) -> bool:
    """False when it is not about products, or is a "tem X?" that the catalogue does not know."""
    if turn.form and isinstance(ask, Unknown):
        return False
    request = Request(ask.words.text)
    if ask.setting and not (request.terms and ask.about):
        request = request if any(clause.nouns for clause in request.clauses) else Request(ask.setting.text)
    only_sells = not any(form.books for form in enabled_forms(turn))
    is_shopping = ask.topic == "product" or request.buys or (only_sells and (request.asks_price or request.seeks))
    may_be_of_a_service = ask.intent in ("ask_question", "ask_price") and not only_sells  # "tem trilha?", at a hotel
    if answer_follow_up(turn, ask, request, may_be_of_a_service):
        return True
    index = turn.wait_for(turn.app.skill(Store).catalogue.index())
    matches = {clause: match for clause in request.clauses if (match := index.search(clause, request))}
    is_only_for_whom = request.wants_a_gift and not request.main_clause  # "um presente pro meu marido"
    if not matches and (is_only_for_whom or not any(clause.nouns for clause in request.clauses)):
        return _answer_without_a_name(turn, request, is_shopping, is_of_the_store=only_sells or ask.topic == "product")
    if is_shopping:
        is_answered = show_matches(turn, request, matches) or _missed(turn, request)
    elif not turn.app.skill(Store).catalogue.is_copied:
        is_answered = answer_from_articles(turn, request.text) or _ask_the_store(turn, request)
    else:
        is_answered = _weigh_against_articles(turn, request, matches, may_be_of_a_service)
    if not is_answered and (names := [term.word for term in request.terms if index.is_a_kind(term)]):
        point_at(turn, index.named(names)[0])
    return is_answered or _answer_as_of_any_product(turn, request, index)


def _answer_without_a_name(turn: Turn, request: Request, is_shopping: bool, is_of_the_store: bool) -> bool:
    wants_a_bargain = (request.wants_offers or request.wants_cheapest) and (is_of_the_store or request.takes_anything)
    has_a_budget = request.has_a_budget and (
        is_of_the_store or request.takes_anything or SUBJECT.of(turn.slots) == "store"
    )
    seeks_a_gift = request.wants_a_gift and request.sounds_like_shopping and not (turn.form and turn.form != CART_FORM)
    if request.buys or seeks_a_gift or has_a_budget or wants_a_bargain or request.names_the_whole_store:
        browse(turn, request)
    elif not (is_shopping and turn.has_the_last_word):
        return False
    elif request.terms or not answer_from_articles(turn, request.text):
        turn.invite("store_which_product")
    return True


def _weigh_against_articles(turn: Turn, request: Request, matches: Matches, may_be_of_a_service: bool) -> bool:
    """A product called by its own name is shown, after any article about that very thing. Other matches yield."""
    if plain := {clause: match for clause, match in matches.items() if match.is_plain}:
        clause, match = next(iter(plain.items()))
        if not _tell_article_on(turn, clause.text, match.terms):
            return show_matches(turn, request, plain)
        with suppress(ServiceError):
            show_matches(turn, request, plain, heading="store_also_sold")
        return True
    likely = {clause: match for clause, match in matches.items() if _is_likely(request, match, may_be_of_a_service)}
    if not likely:
        return False
    return answer_from_articles(turn, request.text) or show_matches(turn, request, likely)


def _is_likely(request: Request, match: Match, may_be_of_a_service: bool) -> bool:
    is_asked_for = match.is_the_subject and (match.is_exact or request.sounds_like_shopping)
    return is_asked_for and (match.is_by_name or match.is_a_category or not may_be_of_a_service)


def _ask_the_store(turn: Turn, request: Request) -> bool:
    """While there is no copy. A failure leaves the question to a person, as a miss would."""
    with suppress(ServiceError):
        if (clause := request.main_clause) and (
            match := turn.wait_for(turn.app.skill(Store).catalogue.search_live(clause, request))
        ):
            return _weigh_against_articles(turn, request, {clause: match}, may_be_of_a_service=True)
    return False


def _missed(turn: Turn, request: Request) -> bool:
    """A wish to buy is told that the store has no such thing. Any other miss is left to the articles and a person."""
    clause = request.main_clause
    if clause is None or clause.thing is None:
        return False
    if _tell_article_on(turn, clause.text, clause.nouns):
        return True
    match = turn.wait_for(turn.app.skill(Store).catalogue.search_live(clause, request))
    if match and show_matches(turn, request, {clause: match}):
        return True
    if is_a_wish := request.buys or request.seeks or request.asks_price:
        say_there_is_none(turn, "store_not_sold", words=clause.thing)
    return is_a_wish


def _answer_as_of_any_product(turn: Turn, request: Request, index: Index) -> bool:
    """No article knows the "mochila" of "qual o frete da mochila?", but one may know the freight."""
    names = [term for term in request.terms if index.is_a_kind(term)]
    if not names or not any(term.is_about_the_service for term in request.terms):
        return False
    general = request.of_any_purchase(names[0])
    return answer_from_articles(turn, request.text) or answer_from_articles(turn, general)


def _tell_article_on(turn: Turn, question: str, terms: list[Term]) -> bool:
    """Only an article that has every one of the words: the one on pets is not about "ração pra cachorro"."""
    consulted = consult(turn, question)
    mentioned = set(map(key, words(consulted.answer.text or ""))) if consulted else set()
    return consulted is not None and all(key(term.word) in mentioned for term in terms) and consulted.tell(turn)
