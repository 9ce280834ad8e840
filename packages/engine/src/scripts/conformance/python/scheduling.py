import asyncio
from collections.abc import Iterator

from harness import act, on, say, script_events, stamp
from yeow import ScriptEventCommandMessageAfterEvent


async def phase_order() -> None:
    def job() -> Iterator[None]:
        stamp("job step 1")
        yield
        stamp("job step 2")

    async def continuation(label: str) -> None:
        await system.wait_ticks(0)
        stamp(label)

    async def task() -> None:
        stamp("task 1")
        await continuation("continuation of task 1")

    async def set_up(_: object) -> None:
        system.run(task)
        system.run(lambda: stamp("task 2"))
        system.run_job(job())
        await continuation("continuation")

    on(world.after_events.chat_send, lambda _: stamp("event"))
    # A before handler is outside the phase, so all four kinds are ready when that opens.
    on(world.before_events.chat_send, set_up)
    await act()


async def delays() -> None:
    def task() -> None:
        stamp("run")
        system.run(lambda: stamp("run from a task"))
        system.run_timeout(lambda: stamp("timeout 0 from a task"), 0)

    system.run_timeout(lambda: stamp("timeout 2, first"), 2)
    system.run_timeout(lambda: stamp("timeout 1"), 1)
    system.run_timeout(lambda: stamp("timeout 2, second"), 2)
    system.run(task)
    await system.wait_ticks(2)
    stamp("waited 2")
    await system.wait_ticks(1)


async def intervals() -> None:
    calls = 0

    def point() -> None:
        nonlocal calls
        calls += 1
        if calls == 3:
            system.clear_run(quick)
        stamp("every tick")

    slow = system.run_interval(lambda: stamp("every 2"), 2)
    quick = system.run_interval(point)
    await system.wait_ticks(6)
    system.clear_run(slow)
    await system.wait_ticks(3)


async def clearing_tasks() -> None:
    def first() -> None:
        system.clear_run(queued)
        stamp("first")

    system.run(first)
    queued = system.run(lambda: stamp("queued"))
    system.run(lambda: stamp("third"))
    later = system.run_timeout(lambda: stamp("later"), 1)
    system.clear_run(later)
    system.clear_run(later)
    await system.wait_ticks(2)


async def clearing_jobs() -> None:
    ids: dict[str, int] = {}

    def job(name: str, victim: str | None = None) -> Iterator[None]:
        for step in range(5):
            if victim and step == 1:
                system.clear_job(ids[victim])
            say(name, step)
            yield

    ids["self"] = system.run_job(job("self", "self"))
    ids["killer"] = system.run_job(job("killer", "victim"))
    ids["victim"] = system.run_job(job("victim"))
    system.clear_job(system.run_job(job("unstarted")))
    await system.wait_ticks(1)


async def detached_work() -> None:
    async def point() -> None:
        stamp("began")
        await system.wait_ticks(3)
        stamp("went on")

    interval = system.run_interval(point, 1)
    await system.wait_ticks(3)
    system.clear_run(interval)
    stamp("cleared")
    await system.wait_ticks(4)


async def gathering() -> None:
    async def after(ticks: int) -> int:
        await system.wait_ticks(ticks)
        stamp(f"waited {ticks}")
        return ticks

    async def failing() -> None:
        await system.wait_ticks(1)
        raise TypeError("gathered")

    say("results", await asyncio.gather(after(3), after(1), after(2)))
    stamp("all")
    try:
        await asyncio.gather(after(2), failing())
    except TypeError as error:
        stamp(type(error).__name__)
    await system.wait_ticks(2)


async def async_handlers() -> None:
    async def slow(event: ScriptEventCommandMessageAfterEvent) -> None:
        stamp(f"began {event.message}")
        await system.wait_ticks(1)
        stamp(f"ended {event.message}")

    on(script_events, slow, namespaces=["async"])
    on(script_events, lambda event: stamp(f"plain {event.message}"), namespaces=["async"])
    for message in "ab":
        system.send_script_event("async:go", message)
    await system.wait_ticks(1)
    script_events.unsubscribe(slow)
    stamp("unsubscribed")
    await system.wait_ticks(2)
