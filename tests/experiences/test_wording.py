"""The responses whose names the code puts together."""

from typing import get_args

from balcao.skills.experiences.draft import Field, ProblemKind, Traveller
from balcao.skills.experiences.pricing import Obstacle
from balcao.wording import Wording
from tests.support.demo import ROOT

SAY = Wording.load(ROOT / "domain.yml")


def test_every_field_problem_and_obstacle_has_its_words():
    names = [f"{use}_{field}" for use in ("experience_ask", "unusable_experience") for field in get_args(Field)]
    names += [f"experience_{use}_{obstacle}" for use in ("obstacle", "staff") for obstacle in get_args(Obstacle)]
    names += [f"experience_lacks_{key}" for key in Traveller.__fields__]
    names += [f"experience_problem_{kind}" for kind in get_args(ProblemKind) if not SAY.has(f"problem_{kind}")]
    assert [name for name in names if not SAY.has(name)] == []
