"""Playing a scene to this checkout's engine, through the code of live play."""

from collections import deque
from dataclasses import dataclass, field, replace
from functools import cache

from loudlib._audio.samples import RATE
from loudlib._hearing.channels.selection import Focus
from loudlib._hearing.engine import Engine, Heard
from loudlib._hearing.pipeline import Pipeline
from loudlib._words.matcher import Matcher
from loudlib._words.plurals import key
from loudlib._words.spelling import words
from scripts.bench.room.judge import Judge, vocabulary
from scripts.bench.room.pacing import Pace, Pacer
from scripts.bench.room.phones import Network
from scripts.bench.room.scene import Again, Cue, Said, Scene, category_of

_SLACK = 0.35
_REACTION = 0.3  # before a second saying, when its player last looks at the screen


@dataclass(frozen=True)
class Report:
    """An answer or a command, as the game took it."""

    heard: Heard
    at: float  # when the game would have had it
    cue: Cue  # what the game knew then

    def is_during(self, said: Said) -> bool:
        return self.heard.start < said.end + _SLACK and self.heard.end > said.start - _SLACK

    def is_in(self, said: Said) -> bool:
        """Whether that really was said then, if only inside a sentence."""
        return self.is_during(said) and _holds(said.text, self.heard.text)


@cache
def _holds(said: str, heard: str) -> bool:
    whole, part = (" ".join(map(key, words(text))) for text in (said, heard))
    return f" {part} " in f" {whole} " or bool(Matcher(category_of([heard])).find(said))


@dataclass(frozen=True)
class Run:
    reports: list[Report]
    load: float  # seconds spent for each second of sound
    repeated: list[Again] = field(default_factory=list)


def stream(engine: Engine, scene: Scene, pace: Pace) -> Run:
    engine.flush()
    origin, room = engine.settled, scene.sound.copy()
    vocabularies = [vocabulary(cue) for cue in scene.cues]
    engine.listen_for(vocabularies[0])
    pipeline, judge = Pipeline(engine), Judge()
    pacer = Pacer(len(room), [cue.at for cue in scene.cues], pace)
    network, waiting = Network(scene.phones, origin), deque(scene.again)
    reports: list[Report] = []
    repeated = []
    if scene.cues[0].secret:  # the first phone is the Decoder's
        pipeline.channels.focus = Focus(frozenset({1}), only=True)
    for block in pacer.blocks():
        if pacer.next_cue():
            engine.listen_for(vocabularies[pacer.cue])
        if waiting and waiting[0].second.start - _REACTION <= pacer.spoken:
            again = waiting.popleft()
            if not any(each.is_in(again.first) and not each.heard.doubtful for each in reports):
                first = round(again.second.start * RATE)
                room[first : first + len(again.sound)] += again.sound
                repeated.append(again)
        network.deliver(pacer.spoken, pipeline.channels)
        sound, played = room[block], None if scene.played is None else scene.played[block]
        for heard in pipeline.feed(sound, played, pacer.behind) if len(sound) else pipeline.flush():
            timed = replace(heard, start=heard.start - origin, end=heard.end - origin)
            cue = scene.cues[pacer.cue]
            reports += [Report(each, pacer.now, cue) for each in judge.hear(timed, cue)]
    return Run(reports, pacer.load, repeated)
