"""Each trial starts its own bot, and prints a table."""

from __future__ import annotations

import asyncio
import statistics
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from pathlib import Path

import aiohttp

from balcao.cli.preflight import write_endpoints
from balcao.cli.training import current_model
from balcao.storage.trackers import Trackers
from benchmarks.servers import Postgres, Redis
from benchmarks.speed.bots import BASELINE_CONFIG, Bot, beside_a_sandbox, trained
from benchmarks.speed.crowd import multiply
from benchmarks.speed.load import Load, Timings
from benchmarks.speed.mix import KINDS, STORE_KINDS, conversation

AT_ONCE = 8
_ROUNDS, _ROUNDS_SIDE_BY_SIDE = 4, 8
_MORE_STARTS = 2  # one is short enough to be spoilt by a slow moment, as the baseline's is not
_PORTS, _MANY_TURNS = 5, 50_000
_SECONDS_TO_DRAIN = 20  # rounds slowly fill Nuvemshop's bucket, and a full one would set the p99
_ENDLESS = ("deixa pra lá", "oi", "tem estacionamento?", "quero a stilo", "amanhã")
_WITHOUT_TENSORFLOW = "import balcao.channels.rasa_patch as p; p.leave_tensorflow_out(p.Path('config.yml')); "
_NEEDED_BY = {"inter": "suite", "ifriend": "experience", "hubspot": "registration", "nuvemshop": "order"}


@asynccontextmanager
async def _serving(bot: Bot, baseline: Path | None = None) -> AsyncIterator[Load]:
    with bot.running(baseline):
        async with aiohttp.ClientSession(raise_for_status=True, connector=aiohttp.TCPConnector(limit=0)) as http:
            load = Load(bot, http)
            await load.warm_up()
            yield load


async def _side_by_side(first: Load, second: Load) -> tuple[dict[str, float], dict[str, float]]:
    """They take turns, so that a machine whose speed drifts favours neither."""
    timings = [(load, Timings(), Timings()) for load in (first, second)]
    for count in range(_ROUNDS_SIDE_BY_SIDE):
        for load, alone, together in timings:
            if count < _ROUNDS // 2:
                await load.rounds(1, 1, timings=alone)
            await load.rounds(1, AT_ONCE, timings=together)
    return _figures(*timings[0]), _figures(*timings[1])


def _figures(load: Load, alone: Timings, together: Timings) -> dict[str, float]:
    load.require_right(alone, together)
    return {
        f"turns a second, {AT_ONCE} customers at once": together.turns_a_second,
        f"p50 ms, {AT_ONCE} at once": together.p50,
        f"p99 ms, {AT_ONCE} at once": together.p99,
        "turns a second, one customer at a time": alone.turns_a_second,
        "p50 ms, one at a time": alone.p50,
        "p99 ms, one at a time": alone.p99,
        "conversations, all as they should go": alone.conversations + together.conversations,
        "resident MB": sum(load.bot.megabytes()),
        "start-up s": load.bot.seconds_to_start,
    }


def _compare(titles: tuple[str, str], first: dict[str, float], second: dict[str, float]) -> None:
    print(f"{'':42}{titles[0]:>12}{titles[1]:>12}{'ratio':>8}")
    for name, figure in first.items():
        print(f"{name:42}{figure:12.1f}{second[name]:12.1f}{figure / second[name]:8.2f}")


async def against_the_baseline(port: int) -> None:
    (_, our_training), (model, their_training) = trained(Path("config.yml")), trained(BASELINE_CONFIG)
    with beside_a_sandbox(port) as balcao, beside_a_sandbox(port + _PORTS) as stock:
        async with _serving(balcao) as first, _serving(stock, model) as second:
            ours, theirs = await _side_by_side(first, second)
    starts = [balcao.seconds_to_start, *(_seconds_to_start(port) for _ in range(_MORE_STARTS))]
    ours |= {"start-up s": statistics.median(starts), "training s": our_training}
    _compare(("Balcão", "baseline"), ours, theirs | {"training s": their_training})
    print("Balcão's starts, in seconds:", ", ".join(f"{each:.1f}" for each in starts))


def _seconds_to_start(port: int) -> float:
    with beside_a_sandbox(port) as bot, bot.running():
        return bot.seconds_to_start


async def each_patch(port: int) -> None:
    with beside_a_sandbox(port) as bot, bot.process("balcao.channels.action_server", "--port", port + 2) as actions:
        bot.wait_for(actions, port + 2)
        with bot.process("benchmarks.speed.patches", current_model(), write_endpoints(bot.data, port + 2)) as replay:
            print((bot.data / ("output.txt" if replay.wait() else "patches.txt")).read_text())
    _compare(("patched", "stock"), _importing_rasa(_WITHOUT_TENSORFLOW), _importing_rasa(""))


def _importing_rasa(first: str) -> dict[str, float]:
    program = f"{first}import balcao.channels.server, balcao.nlu.reader"
    program += "; import psutil; print(psutil.Process().memory_info().rss)"
    started = time.monotonic()
    size = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout
    return {"TensorFlow: s to import Rasa": time.monotonic() - started, "TensorFlow: resident MB": int(size) / 1e6}


async def on_postgresql(port: int) -> None:
    with (
        Postgres() as postgres,
        Redis() as redis,
        beside_a_sandbox(port, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url) as shared,
        beside_a_sandbox(port + _PORTS) as alone,
    ):
        async with _serving(shared) as first, _serving(alone) as second:
            _compare(("PostgreSQL", "SQLite"), *await _side_by_side(first, second))


async def one_long_conversation(port: int) -> None:
    """The same message, in turns: as a new customer's fifth, and as the old one's 500th, 505th and so on."""
    early, late, samples = Timings(), Timings(), 60
    with beside_a_sandbox(port) as bot:
        async with _serving(bot) as load:
            for message in _ENDLESS * 99:
                await load.say("old", message)
            for sample in range(samples):
                for sender, timings in (("old", late), (f"new-{sample}", early)):
                    for message in _ENDLESS:
                        reply = await load.say(sender, message, timings if message == _ENDLESS[-1] else None)
                    if "11/03" not in reply:
                        raise SystemExit(f"The conversation went wrong: {reply}")
        stored = len(Trackers(bot.data).events("old", ("user",)))
    _compare(("turn 500+", "turn 5"), {"p50 ms": late.p50}, {"p50 ms": early.p50})
    print(f"{stored} of its {len(_ENDLESS) * (99 + samples)} messages are stored")


async def many_stored_conversations(port: int) -> None:
    async def latency() -> dict[str, float]:
        async with _serving(bot) as load:
            timings = await load.rounds(_ROUNDS, 1)
            bot.clock.advance(timedelta(days=365))  # its stays are now past, and its charges expire
            await asyncio.sleep(30)
        return {"p50 ms": timings.p50, "p99 ms": timings.p99, "start-up s": bot.seconds_to_start}

    with beside_a_sandbox(port) as bot:
        with_none = await latency()
        count = multiply(bot.data, 100_000)
        _compare((f"{count:,}", "none"), await latency(), with_none)


async def many_turns(port: int) -> None:
    """Caches fill at first, so what tells is the slope of the second half."""
    turns, wrong, sizes = 0, 0, dict[int, float]()
    with beside_a_sandbox(port) as bot:
        async with _serving(bot) as load:
            while turns < _MANY_TURNS:
                timings = await load.rounds(10, AT_ONCE)
                turns, wrong = turns + len(timings.milliseconds), wrong + len(timings.went_wrong)
                each = bot.megabytes()
                sizes[turns] = sum(each)
                shown = f"{sum(each):.0f} MB ({' + '.join(f'{size:.1f}' for size in each)})"
                print(f"{turns:6} turns: {shown}, {timings.turns_a_second:.0f} a second, {wrong} wrong", flush=True)
    late = {at: size for at, size in sizes.items() if at >= _MANY_TURNS / 2}
    slope = statistics.linear_regression(list(late), list(late.values())).slope
    print(f"In the second half: {slope * 10_000:+.1f} MB for each 10,000 turns")


async def a_service_hanging(port: int) -> None:
    """Twenty customers wait for the service that hangs, while the others go on, four at once."""
    with beside_a_sandbox(port) as bot:
        async with _serving(bot) as load:
            hanging, healthy = {}, {}
            for service, kind in _NEEDED_BY.items():
                others = [each for each in KINDS if each != kind and not (each in STORE_KINDS and kind in STORE_KINDS)]
                await asyncio.sleep(_SECONDS_TO_DRAIN)
                healthy[f"p99 ms, {service}"] = (await load.rounds(_ROUNDS, 4, others)).p99
                hanging[f"p99 ms, {service}"] = (await _while_it_hangs(load, service, kind, others)).p99
    _compare(("hanging", "healthy"), hanging, healthy)


async def _while_it_hangs(load: Load, service: str, kind: str, others: list[str]) -> Timings:
    faults, stuck = f"{load.bot.sandbox}/_sandbox/faults", [conversation(kind) for _ in range(20)]

    async def get_stuck(sender: str, message: str, after_seconds: float) -> None:
        await asyncio.sleep(after_seconds)
        await load.say(sender, message)

    for each in stuck:
        for message in each.messages[:-1]:
            await load.say(each.sender, message)
    await load.http.post(faults, json={"service": service, "mode": "hang"})
    waiting = asyncio.gather(*(get_stuck(each.sender, each.messages[-1], at / 10) for at, each in enumerate(stuck)))
    timings = await load.rounds(_ROUNDS, 4, others)
    await load.http.delete(faults)
    await waiting
    return timings
