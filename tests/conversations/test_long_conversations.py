"""The bot sees only a window of a conversation. It must act as if it saw the whole."""

import random

from rasa.core.agent import Agent
from rasa.shared.core.events import ActionExecuted, DefinePrevUserUtteredFeaturization, deserialise_events
from rasa.shared.core.trackers import DialogueStateTracker

from balcao.channels.graph_runner import PlannedRunner

SCENES = (
    "quero uma suíte|a alexa|tem estacionamento?|sábado|obrigado|22h|pernoite|não|deixa pra lá",
    "quanto é a stilo?|sim|repete|quero me cadastrar|sim|tem wifi?|cancela|não",
    "quero a stilo sexta 20h pernoite|aceita pet?|sim|já paguei|manda o pix de novo|cancela",
    "cadê meu pedido?|caio@caixademo.com.br|1044|valeu",
    "quero reservar a experiência 174|amanhã 10h|recomeçar|oi|kkk",
)


def test_stock_rasa_on_the_whole_history_chooses_the_same_actions(customer, demo, model):
    for scene in random.Random(0).sample(SCENES, len(SCENES)):
        customer.say(*scene.split("|"))
    events = deserialise_events(demo.app().trackers.events(customer.phone, ()))
    processor = Agent.load(str(model)).processor
    runners = processor.graph_runner, PlannedRunner(processor.graph_runner)
    chosen = [
        at for at, event in enumerate(events) if isinstance(event, ActionExecuted) and event.policy == "RulePolicy"
    ]
    assert len(chosen) > 60
    for at in chosen:
        before = events[: at - isinstance(events[at - 1], DefinePrevUserUtteredFeaturization)]
        tracker = DialogueStateTracker.from_events("whole", before, processor.domain.slots)
        processor.graph_runner = runners[at % 2]
        assert processor.predict_next_with_tracker_if_should(tracker)[0].name() == events[at].action_name


def test_the_staff_read_how_a_long_conversation_opened(customer):
    customer.say("vocês aceitam cachorro pequeno?", *["tem estacionamento?", "obrigado"] * 6)
    customer.is_handed_off("chama um atendente", "requested", "vocês aceitam cachorro pequeno?", "chama um atendente")


def test_repeating_reaches_back_past_small_talk(customer):
    customer.say("tem estacionamento?", "kkk", "repete", "repete").has("estacionamento")
