"""The page's server. It runs in a thread of its own, so that no page can hold up the game."""

import asyncio
import json
import logging
import socket
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from loudlib._lists.limits import MAX_BYTES
from loudlib._screen.files import page_files
from loudlib._screen.messages import Message, Pages, decode, dropped
from loudlib._system.trouble import Trouble

_ADDRESS = "127.0.0.1"
_LARGEST_MESSAGE = 4096
_LIST_SECONDS = 0.5  # the least between two dropped files
_HEARTBEAT_SECONDS = 20.0
_CLOSING_SECONDS = 0.5
_LEVEL_STEPS = 20  # finer than the meter shows, coarse enough that a steady room sends nothing

# aiohttp logs a malformed request with a traceback, which is nothing for players to see.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


class Server:
    """`post` is called from the server's thread. Every method may be called from any other."""

    def __init__(
        self, post: Callable[[Message], None], port: int, games: Mapping[str, Path]
    ) -> None:
        self.port = port
        self._post = post
        self._files = page_files(games)
        # Only the newest frame of each kind is kept, so a slow page skips and nothing queues.
        self._latest = {"view": "", "level": ""}
        self._pages: dict[web.WebSocketResponse, asyncio.Event] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread: threading.Thread | None = None
        self._closing = asyncio.Event()
        self._next_list = 0.0

    def start(self) -> str:
        """The page's URL. A busy port is swapped for a free one."""
        listener = _listen(self.port)
        self.port = listener.getsockname()[1]
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(
            target=self._run, args=(self._loop, listener), name="screen", daemon=True
        )
        self._thread.start()
        return f"http://{_ADDRESS}:{self.port}/"

    def show(self, view: dict[str, Any]) -> None:
        self._publish("view", view)

    def level(self, loudness: float, clipping: bool) -> None:
        """`loudness` runs from 0 to 1."""
        stepped = round(min(1.0, max(0.0, float(loudness))) * _LEVEL_STEPS) / _LEVEL_STEPS
        self._publish("level", {"loudness": stepped, "clipping": bool(clipping)})

    def close(self) -> None:
        self._soon(self._closing.set)
        if self._thread:
            self._thread.join(6 * _CLOSING_SECONDS)

    def _publish(self, kind: str, body: dict[str, Any]) -> None:
        frame = json.dumps({kind: body}, separators=(",", ":"))
        if frame != self._latest[kind]:
            self._latest[kind] = frame
            self._soon(self._wake_pages)

    def _soon(self, call: Callable[[], None]) -> None:
        if self._loop:
            with suppress(RuntimeError):  # already closed
                self._loop.call_soon_threadsafe(call)

    def _wake_pages(self) -> None:
        for news in self._pages.values():
            news.set()

    def _run(self, loop: asyncio.AbstractEventLoop, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=_LARGEST_MESSAGE)
        app.router.add_get("/_socket", self._connect)
        app.router.add_post("/_list", self._take_list)
        for path in self._files:
            app.router.add_get(path, self._file)
        runner = web.AppRunner(app, access_log=None, logger=_log, shutdown_timeout=_CLOSING_SECONDS)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await self._closing.wait()
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await asyncio.gather(*map(self._part, self._pages), return_exceptions=True)
        await runner.cleanup()

    async def _part(self, page: web.WebSocketResponse) -> None:
        if last := self._latest["view"]:
            await page.send_str(last)  # the goodbye may not have gone out yet
        await page.close()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Other sites open in the same browser can reach loopback too, by DNS rebinding or not."""
        hosts = {f"{name}:{self.port}" for name in (_ADDRESS, "localhost")}
        if self.port == 80:
            hosts |= {_ADDRESS, "localhost"}
        host = request.headers.get("Host", "")
        if host not in hosts or request.headers.get("Origin") not in (None, f"http://{host}"):
            raise web.HTTPForbidden(text="loudlib answers only its own page, on this computer.")
        return await handler(request)

    async def _file(self, request: web.Request) -> web.Response:
        file = self._files[request.path]
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"font-src 'self'; connect-src ws://{request.host} http://{request.host}/_list; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": file.content_type,
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
        }
        return web.Response(body=file.read(), headers=headers)

    async def _take_list(self, request: web.Request) -> web.Response:
        # The guard lets by a request that names no origin, which a page's upload always does.
        if "Origin" not in request.headers:
            raise web.HTTPForbidden(text="A list is taken only from loudlib's own page.")
        if (now := time.monotonic()) < self._next_list:
            raise web.HTTPTooManyRequests(text="One list at a time.")
        self._next_list = now + _LIST_SECONDS
        try:
            data = await request.content.readexactly(MAX_BYTES + 1)
        except asyncio.IncompleteReadError as whole:
            data = whole.partial
        self._post(dropped(request.query, data))
        return web.Response(status=413 if len(data) > MAX_BYTES else 204)

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        page = web.WebSocketResponse(
            max_msg_size=_LARGEST_MESSAGE, heartbeat=_HEARTBEAT_SECONDS, compress=False
        )
        await page.prepare(request)
        self._pages[page] = asyncio.Event()
        feeding = asyncio.create_task(self._feed(page, self._pages[page]))
        self._post(Pages(len(self._pages)))
        try:
            async for frame in page:
                if frame.type is WSMsgType.TEXT and (message := decode(frame.data)):
                    self._post(message)
        finally:
            feeding.cancel()
            del self._pages[page]
            self._post(Pages(len(self._pages)))
        return page

    async def _feed(self, page: web.WebSocketResponse, news: asyncio.Event) -> None:
        sent = dict.fromkeys(self._latest, "")
        with suppress(ConnectionError):
            while True:
                news.clear()
                for kind in sent:
                    if (frame := self._latest[kind]) != sent[kind]:
                        sent[kind] = frame
                        await page.send_str(frame)
                await news.wait()


def _listen(port: int) -> socket.socket:
    with suppress(OSError, OverflowError):
        return socket.create_server((_ADDRESS, port))
    try:
        return socket.create_server((_ADDRESS, 0))
    except OSError as error:
        raise Trouble(f"The page cannot be served on this computer: {error.strerror}.") from error
