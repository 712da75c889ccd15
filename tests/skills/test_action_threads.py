import asyncio
import threading
from contextvars import ContextVar

import pytest

from actions.core.thread import ActionThread


async def test_a_context_variable_reaches_the_action_and_its_calls():
    turn, thread = ContextVar("turn"), ActionThread()
    turn.set("t1")

    async def call():
        return turn.get()

    assert await thread.run(lambda: (turn.get(), thread.wait_for(call()))) == ("t1", "t1")


async def test_actions_that_wait_for_a_service_hold_up_no_other():
    threads, arrived, everybody = [ActionThread() for _ in range(40)], [], asyncio.Event()

    async def call():
        arrived.append(True)
        if len(arrived) == len(threads):
            everybody.set()
        return await everybody.wait()

    runs = (thread.run(lambda thread=thread: thread.wait_for(call())) for thread in threads)
    assert all(await asyncio.wait_for(asyncio.gather(*runs), 30))


@pytest.mark.parametrize("during_the_call", [True, False])
async def test_a_cancelled_action_gets_nothing_more_from_a_service(during_the_call):
    thread, loop, steps = ActionThread(), asyncio.get_running_loop(), []
    is_there, may_call, has_ended = asyncio.Event(), threading.Event(), asyncio.Event()

    async def call():
        steps.append("called")
        is_there.set()
        await asyncio.sleep(60)

    def action():
        if not during_the_call:
            loop.call_soon_threadsafe(is_there.set)
            may_call.wait()
        try:
            thread.wait_for(call())
        except asyncio.CancelledError:
            steps.append("cancelled")
        loop.call_soon_threadsafe(has_ended.set)

    running = asyncio.create_task(thread.run(action))
    await is_there.wait()
    running.cancel()
    await asyncio.wait([running])
    may_call.set()
    await asyncio.wait_for(has_ended.wait(), 30)
    assert steps == ["called"] * during_the_call + ["cancelled"]
