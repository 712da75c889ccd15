"""No text makes the reader raise, and every word of a message belongs to an act."""

import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from balcao.understanding.acts import Act
from benchmarks.acts import SCENES

PIECES = """
    sim não mas se e ou pode quero tem cancela quanto alexa stilo chalé sexta amanhã 21h 2 4 horas pernoite escuna museu
    Ana Souza rua 12 80010-000 945.807.302-24 ana@caixademo.com.br arroba ponto pedido 1042 cadastro atendente fogo kkk
    , . ? ! ; / @ * 👍 ß İ ﬁ
"""
TEXTS = st.lists(
    st.tuples(st.sampled_from(PIECES.split()) | st.text(max_size=5), st.sampled_from([" ", " ", " ", "", "\n"])),
    max_size=14,
).map(lambda pieces: "".join(word + gap for word, gap in pieces).strip())


@pytest.mark.parametrize("scene", ["fresh", "suite_summary", "product_shown", "tour_party", "registration_data"])
def test_every_word_belongs_to_an_act(demo, customer, scene):
    from rasa.core.channels.channel import UserMessage

    for message in SCENES[scene]:
        customer.say(message)
    tracker = demo.run(demo.agent.tracker_store.retrieve(customer.phone))

    @settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
    @given(TEXTS.filter(lambda text: not text.startswith("/")))
    def check(text):
        parsed = demo.run(demo.agent.processor.parse_message(UserMessage(text), tracker))
        acts = [Act.from_json(each) for each in json.loads(json.dumps(parsed["acts"]))]
        assert acts
        assert all(0 <= act.confidence <= 1 and act.by for act in acts)
        assert parsed["intent"]["name"] in demo.agent.domain.intents
        for word in re.finditer(r"\w+", text):
            assert any(act.start < word.end() and word.start() < act.end for act in acts), word

    check()
