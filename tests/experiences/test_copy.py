"""The copy of the titles, as the router's process reads it."""

import threading

from balcao.skills.experiences.catalogue import Catalogue


async def test_the_old_titles_answer_while_new_ones_are_indexed(skill, data):
    listings, router = await skill.client().listings(), Catalogue(data)
    skill.catalogue.replace(listings[:2])
    assert len(router().listings) == 2
    skill.catalogue.replace(listings)
    assert (len(skill.catalogue().listings), len(router().listings)) == (5, 2)
    for indexer in (thread for thread in threading.enumerate() if thread.name == "experiences"):
        indexer.join()
    assert len(router().listings) == 5
