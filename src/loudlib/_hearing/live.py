"""Live hearing: joins the microphone to the recogniser, and says when either has failed."""

import contextlib
import math
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import replace

from loudlib._audio.echo_removal import EchoRemover
from loudlib._audio.playback import Playback
from loudlib._audio.samples import RATE, Samples
from loudlib._audio.tape import sound_tape
from loudlib._hearing.channels.sources import CloseSources
from loudlib._hearing.engine import Engine, Vocabulary
from loudlib._hearing.engine_thread import CleanedBlock, EngineThread
from loudlib._hearing.level_meter import SILENT, LevelMeter
from loudlib._hearing.microphone import Block, Microphone
from loudlib._hearing.reports import Advice, Deaf, Listening, Report, SpeakerEcho
from loudlib._hearing.shouts import Shouts
from loudlib._system.sleep import ASLEEP, SleepDetector

STUCK = "The recogniser has stopped answering and is being restarted."
OVERWHELMED = "This computer cannot keep up with the talk: close other programs."
SLOW = "Hearing is running late: close other programs, or plug the laptop in."
STARTING = "Hearing is still starting up."
NO_SOUND = "No sound is arriving from the microphone: check that it is plugged in."

_KEPT = 120.0
_STALLED = 1.5
_ADVICE_HOLDS = 5.0


class LiveHearing:
    """`post` is called from other threads, and should only put the report on a queue."""

    warm_up = 30.0  # The browser is starting too, so lateness says nothing about the computer.
    late_after = 1.5
    shed_after = 4.0
    stuck_after = 12.0

    def __init__(
        self,
        open_engine: Callable[[], Engine],
        playback: Playback,
        post: Callable[[Report], None],
        microphone_name: str | None = None,
        sources: CloseSources | None = None,
    ) -> None:
        self._sources = sources or CloseSources()
        self._open_engine = open_engine
        self._playback = playback
        self._post = post
        self._blocks: queue.SimpleQueue[Block] = queue.SimpleQueue()
        self._microphone = Microphone(microphone_name, self._blocks.put)
        self._tape = sound_tape(_KEPT)
        self._echo = EchoRemover()
        self._shouts = Shouts(self._echo)
        self._speaker_echo: SpeakerEcho | None = None
        self._metered, self._level_meter = "", LevelMeter()
        self._lock = threading.Lock()  # for the vocabulary and the recogniser that must get it
        self._vocabulary = Vocabulary()
        self._engine_thread: EngineThread | None = None
        self._fault: Deaf | None = None  # the engine's
        self._retry_at, self._patience = 0.0, 0.5
        self._state: Deaf | Listening | None = None
        self._advice, self._advice_until, self._late_until = "", 0.0, 0.0
        self._sound_from, self._sound_until = math.inf, time.monotonic()
        self._warm_at = math.inf
        self._renewing = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="hearing", daemon=True)

    def start(self) -> None:
        self._sound_until = time.monotonic()
        self._warm_at = self._sound_until + self.warm_up
        self._microphone.start()
        self._sources.start()
        self._thread.start()

    def renew_engine(self) -> None:
        """Listen with whatever `open_engine` gives from now on, starting if need be."""
        if self._thread.ident is None:
            self.start()
        else:
            self._renewing = True

    def close(self) -> None:
        self._closing.set()
        self._microphone.close()
        self._sources.close()
        if self._thread.is_alive():
            self._thread.join(2)
        self._retire(wait=2)

    def listen_for(self, vocabulary: Vocabulary) -> None:
        with self._lock:
            if self._engine_thread and vocabulary != self._vocabulary:
                self._engine_thread.listen_for(vocabulary)
            self._vocabulary = vocabulary

    def clip(self, start: float, end: float) -> Samples | None:
        """What the microphone gave, less the announcer, if that is still in memory."""
        start = max(start, self._sound_from, self._sound_until - _KEPT)
        end = min(end, self._sound_until)
        return self._tape.read(round(start * RATE), round(end * RATE)) if end > start else None

    def _watch(self) -> None:
        sleep = SleepDetector()
        while not self._closing.is_set():
            block = None
            with contextlib.suppress(queue.Empty):
                block = self._blocks.get(timeout=0.1)
            if sleep.slept_since() is not None and isinstance(self._state, Listening):
                self._tell(Deaf(self._sound_until, ASLEEP))
            if block:
                self._take(block)
            if self._blocks.empty():
                self._mind_engine(now := time.monotonic())
                self._tell_state(now)

    def _take(self, block: Block) -> None:
        if block.start - self._sound_until > _STALLED and isinstance(self._state, Listening):
            self._tell(Deaf(self._sound_until, NO_SOUND))
        # A device that comes back is as it was: if it gave zeros between words, it still does.
        if self._metered != self._microphone.device:
            self._metered, self._level_meter = self._microphone.device, LevelMeter()
        self._tape.write(round(block.start * RATE), block.samples)
        self._sound_from, self._sound_until = min(self._sound_from, block.start), block.end
        self._clean(block)
        if block.start < self._warm_at:
            block = replace(block, overflowed=False)
        if level := self._level_meter.take(block):
            self._post(level)
            self._advise(block.end)

    def _clean(self, block: Block) -> None:
        """Here and not on the engine's thread, so that she ducks however long that is thinking."""
        echo = self._echo
        cleaned = echo.process(
            block.samples, self._playback.played(block.start, len(block.samples))
        )
        end = round(block.end * RATE) - echo.owed
        self._tape.write(end - len(cleaned.voices), cleaned.voices)
        if self._shouts.found_in(cleaned):
            self._playback.shouted = block.end
        if len(cleaned.heard) and self._engine_thread and self._engine_thread.engine_name:
            self._engine_thread.hear(CleanedBlock(cleaned, block.end - echo.owed / RATE))
        if (delay := echo.delay) is not None and (level := echo.level) is not None:
            before, self._speaker_echo = (
                self._speaker_echo,
                SpeakerEcho(round(delay, 1), round(level)),
            )
            if self._speaker_echo != before:
                self._post(self._speaker_echo)

    def _mind_engine(self, now: float) -> None:
        if self._renewing:
            self._renewing, self._retry_at = False, now
            self._retire()
        engine_thread = self._engine_thread
        if engine_thread is None:
            if now >= self._retry_at:
                with self._lock:
                    self._engine_thread = EngineThread(
                        self._open_engine,
                        self._post,
                        self._vocabulary,
                        self._sources,
                    )
        elif engine_thread.failure or now - engine_thread.busy_since > self.stuck_after:
            self._retire()
            since = engine_thread.settled if engine_thread.settled > -math.inf else now
            self._fault = Deaf(since, engine_thread.failure or STUCK)
            # Soon after one failure, but an engine that never works must not hog the machine.
            if now - self._retry_at > 60:
                self._patience = 0.5
            self._retry_at, self._patience = now + self._patience, min(30, self._patience * 2)
        elif not engine_thread.engine_name and isinstance(self._state, Listening):
            if now - self._retry_at > _STALLED:  # A new engine, and the next turn may have begun.
                self._fault = Deaf(self._retry_at, STARTING)
        elif (behind := engine_thread.behind) > self.shed_after:
            cause = OVERWHELMED if now > self._warm_at else STARTING
            self._fault = Deaf(engine_thread.shed() or now, cause)
        elif behind > self.late_after and now > self._warm_at:
            self._late_until = now + _ADVICE_HOLDS
        elif engine_thread.engine_name and behind < 0.2 and self._answering(engine_thread, now):
            self._fault = None

    def _answering(self, engine_thread: EngineThread, now: float) -> bool:
        return now - engine_thread.busy_since < min(0.2, self.shed_after / 2)

    def _retire(self, wait: float = 0.0) -> None:
        with self._lock:
            engine_thread, self._engine_thread = self._engine_thread, None
        if engine_thread:
            engine_thread.abandon(wait)

    def _tell_state(self, now: float) -> None:
        if self._closing.is_set():
            return
        flowing = self._sound_from < math.inf
        if self._microphone.trouble:
            self._tell(Deaf(self._sound_until, self._microphone.trouble))
        elif now - self._sound_until > (_STALLED if flowing else 4 * _STALLED):
            if not isinstance(self._state, Deaf):
                self._tell(Deaf(self._sound_until, NO_SOUND))
        elif (dead_since := self._level_meter.dead_since) is not None:
            self._tell(Deaf(dead_since, SILENT))
        elif self._fault:
            self._tell(self._fault)
        elif self._engine_thread and self._engine_thread.engine_name and self._arriving(now):
            self._tell(Listening(self._microphone.device, self._engine_thread.engine_name))

    def _arriving(self, now: float) -> bool:
        return self._sound_from < math.inf and now - self._sound_until < 0.5

    def _tell(self, state: Deaf | Listening) -> None:
        if isinstance(state, Deaf) and isinstance(self._state, Deaf):
            state = Deaf(self._state.since, state.cause)
        if state != self._state:
            self._state = state
            self._post(state)

    def _advise(self, now: float) -> None:
        advice = SLOW if now < self._late_until else self._level_meter.advice(self._microphone.rate)
        if advice != self._advice and now >= self._advice_until:
            self._advice = advice
            self._advice_until = now + _ADVICE_HOLDS if advice else now
            self._post(Advice(advice))
