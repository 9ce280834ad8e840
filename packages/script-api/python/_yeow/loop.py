"""asyncio on ticks. What is ready runs before the unit ends, as JavaScript's promise reactions do."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from contextvars import Context
from time import monotonic
from typing import Any, NoReturn, Self, override

import yeow

from .tracebacks import report
from .watchdog import watchdog

type Handler = Callable[[asyncio.AbstractEventLoop, dict[str, Any]], object]


def refuse_wait(what: str) -> NoReturn:
    raise yeow.NotSupportedError(
        f"{what} goes by the clock, and scripts count ticks, 20 to the second. Use await system.wait_ticks(ticks)."
    )


class Task[T](asyncio.Task[T]):
    # By an `await`, `gather` or the like, which may look at its exception only later.
    is_watched = False

    @override
    def add_done_callback(self, fn: Callable[[Self], object], /, *, context: Context | None = None) -> None:
        self.is_watched = True
        super().add_done_callback(fn, context=context)


class TickLoop(asyncio.AbstractEventLoop):
    """It is always running. What it leaves out, such as sockets and processes, raises `NotImplementedError`."""

    def __init__(self) -> None:
        self._ready: deque[asyncio.Handle] = deque()
        self._finished: deque[Task[Any]] = deque()
        self._handler: Handler | None = None

    def drain(self) -> bool:
        """Runs all that is ready, and all that this makes ready. Returns whether there was any."""
        had_work = bool(self._ready)
        while self._ready:
            handle = self._ready.popleft()
            watchdog.relent()
            # A handle reports its callback's exceptions itself. What passes is a task's `SystemExit`, which that task
            # is reported for, or an interruption of the reporting.
            with suppress(BaseException):
                if not handle.cancelled():
                    handle._run()
        return had_work

    def report_failures(self) -> bool:
        """
        asyncio tells of a failed task only as that is dropped, which a task that a script holds never is.
        Returns whether any task had finished.
        """
        had_any = bool(self._finished)
        while self._finished:
            task = self._finished.popleft()
            if task._log_traceback and not task.is_watched:
                self.call_exception_handler(
                    {"message": "A task that nothing awaits failed", "exception": task.exception()}
                )
        return had_any

    @override
    def call_soon(self, callback: Callable[..., object], *args: Any, context: Context | None = None) -> asyncio.Handle:
        handle = asyncio.Handle(callback, args, self, context)
        self._ready.append(handle)
        return handle

    @override
    def call_later(self, *_args: Any, **_keywords: Any) -> NoReturn:
        refuse_wait("asyncio.sleep, like call_later,")

    @override
    def call_at(self, *_args: Any, **_keywords: Any) -> NoReturn:
        refuse_wait("A timeout of asyncio's")

    @override
    def run_in_executor(self, *_args: Any, **_keywords: Any) -> NoReturn:
        raise yeow.NotSupportedError("Scripts have no threads. Spread long work over ticks with system.run_job.")

    @override
    def run_until_complete(self, *_args: Any, **_keywords: Any) -> NoReturn:
        raise yeow.NotSupportedError("The server runs the event loop. Start a coroutine with asyncio.create_task.")

    run_forever = run_until_complete
    call_soon_threadsafe = call_soon

    @override
    def create_future(self) -> asyncio.Future[Any]:
        return asyncio.Future(loop=self)

    @override
    def create_task[T](self, coro: Coroutine[Any, Any, T], **options: Any) -> asyncio.Task[T]:
        task = Task(coro, loop=self, **options)
        task.add_done_callback(self._finished.append)
        task.is_watched = False
        return task

    @override
    def call_exception_handler(self, context: dict[str, Any]) -> None:
        try:
            (self._handler or TickLoop.default_exception_handler)(self, context)
        except BaseException as error:
            report("Uncaught in the loop's exception handler", error)

    @override
    def default_exception_handler(self, context: dict[str, Any]) -> None:
        report(context["message"], context.get("exception"))

    @override
    def set_exception_handler(self, handler: Handler | None) -> None:
        self._handler = handler

    @override
    def get_exception_handler(self) -> Handler | None:
        return self._handler

    @override
    def time(self) -> float:
        return monotonic()

    @override
    def is_running(self) -> bool:
        return True

    @override
    def is_closed(self) -> bool:
        return False

    @override
    def get_debug(self) -> bool:
        return False


loop = TickLoop()
