"""The phones' three requests, and the page's files.

Safari refuses a WebSocket to a self-signed host, so a phone posts its sound twenty times a second,
and each answer carries its view if that has changed.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Mapping
from typing import Annotated, Literal, Protocol, TypeVar

import msgspec
import numpy as np
from aiohttp import web
from aiohttp.typedefs import Handler

from loudlib._audio.samples import Samples
from loudlib._phones import limits
from loudlib._phones.messages import FromPhone, Step
from loudlib._phones.roster import Member, Refusal, Roster

T = TypeVar("T")
# The phone's number, which recording this is, its rate, the first sample's index, and the samples.
SoundSink = Callable[[int, int, int, int, Samples], None]

_Count = Annotated[int, msgspec.Meta(ge=0, le=2**40)]
_INLINE_SCRIPT = "sha256-YnSGW5aYJwWoTXQSGjnKZKzNvuozAVNpTSHSIUN0xU4="  # the one in index.html
HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self' '{_INLINE_SCRIPT}'; style-src 'self'; "
        "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class File(Protocol):
    @property
    def content_type(self) -> str: ...
    def read(self) -> bytes: ...


Files = Mapping[str, File]  # by the path that each is served at


class _Join(msgspec.Struct):
    code: str


class _Message(msgspec.Struct):
    kind: Literal["name", "place", "pressed"]
    text: str
    moment: float | None = None


class _Upload(msgspec.Struct):
    step: Literal["joined", "refused", "no_microphone", "interrupted", "heard"]
    version: int  # of the view that the phone has
    take: _Count = 0
    first: _Count = 0
    rate: Annotated[int, msgspec.Meta(ge=limits.RATES[0], le=limits.RATES[-1])] = 48_000


class Routes:
    """`lock` guards the roster, which the game's thread uses too."""

    def __init__(
        self,
        host: str,
        roster: Roster,
        lock: threading.Lock,
        files: Files,
        post: Callable[[FromPhone], None],
        hear: SoundSink,
    ) -> None:
        self._host, self._roster, self._lock = host, roster, lock
        self._files, self._post, self._hear = files, post, hear
        self.app = web.Application(middlewares=[self._guard], client_max_size=limits.LARGEST_UPLOAD)
        self.app.router.add_post("/_sound", self._sound)
        self.app.router.add_post("/_join", self._join)
        self.app.router.add_post("/_message", self._message)
        for path in files:
            self.app.router.add_get(path, self._file)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            origin = request.headers.get("Origin")
            if request.host != self._host or origin not in (None, f"https://{self._host}"):
                raise Refusal(403, "loudlib answers only its own page.")
            return await handler(request)
        except Refusal as refusal:
            return web.Response(status=refusal.status, text=str(refusal))
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            return web.Response(status=400, text=f"The request is malformed: {error}")

    async def _file(self, request: web.Request) -> web.Response:
        file = self._files[request.path]
        if request.path == "/":
            with self._lock:
                self._roster.visit(request.remote or "", Step.OPENED, time.monotonic())
        return web.Response(body=file.read(), headers=HEADERS | {"Content-Type": file.content_type})

    async def _join(self, request: web.Request) -> web.Response:
        asked = await _json(request, _Join)
        with self._lock:
            secret = self._roster.join(request.remote or "", asked.code, time.monotonic())
        return web.json_response({"secret": secret})

    async def _message(self, request: web.Request) -> web.Response:
        member = self._member(request)
        if not member.messages.spend(time.monotonic()):
            raise Refusal(429, f"At most {limits.MESSAGES_A_SECOND} taps a second.")
        sent = await _json(request, _Message)
        text = "".join(letter if letter.isprintable() else " " for letter in sent.text)
        self._post(FromPhone(member.number, sent.kind, text, sent.moment))
        return web.Response(status=204)

    async def _sound(self, request: web.Request) -> web.Response:
        member = self._member(request)
        if not member.uploads.spend(time.monotonic()):
            raise Refusal(429, f"At most {limits.UPLOADS_A_SECOND} uploads a second.")
        upload = msgspec.convert(dict(request.query), _Upload, strict=False)
        body, now = await _body(request, limits.LARGEST_UPLOAD), time.monotonic()
        if len(body) % 2:
            raise Refusal(400, "Sound must be 16-bit samples.")
        samples = np.frombuffer(body, "<i2") * np.float32(1 / 32768)
        if not member.seconds_of_sound.spend(now, len(samples) / upload.rate):
            raise Refusal(429, "Sound is arriving faster than it can have been made.")
        with self._lock:
            member.report(Step(upload.step), samples, now)
            view, version = member.view, member.version
        # A muted phone must not be taken for a quiet room.
        if len(samples) and member.step(now) is Step.HEARD:
            self._hear(member.number, upload.take, upload.rate, upload.first, samples)
        if version == upload.version:
            return web.Response(status=204)
        news = {"version": version, "view": msgspec.Raw(view)}
        return web.Response(body=msgspec.json.encode(news), content_type="application/json")

    def _member(self, request: web.Request) -> Member:
        with self._lock:
            return self._roster.member(request.headers.get("X-Seat", ""))


async def _json(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await _body(request, limits.LARGEST_MESSAGE), type=shape)
    except RecursionError as error:
        raise Refusal(400, "The request is nested too deeply.") from error


async def _body(request: web.Request, largest: int) -> bytes:
    if request.content_length is None or request.content_length > largest:
        raise Refusal(413, f"A request must state its length, of at most {largest} bytes.")
    try:
        async with asyncio.timeout(limits.PATIENCE):
            return await request.read()
    except TimeoutError as error:
        raise Refusal(408, "The request took too long.") from error
