"""Playing a scene to this checkout's engine, through the code of live play."""

from dataclasses import dataclass, replace

from loudlib._hearing.channels.selection import Focus
from loudlib._hearing.engine import Engine, Heard, Priors, Vocabulary
from loudlib._hearing.pipeline import Pipeline
from loudlib._party.table import vocabulary_of
from scripts.bench.room.pacing import Pace, Pacer
from scripts.bench.room.phones import Network
from scripts.bench.room.scene import Cue, Scene


@dataclass(frozen=True)
class Report:
    heard: Heard
    at: float  # when the game would have had it
    cue: Cue  # what the game knew then


@dataclass(frozen=True)
class Run:
    reports: list[Report]
    load: float  # seconds spent for each second of sound


def vocabulary(cue: Cue) -> Vocabulary:
    """What the game would tell the engine."""
    priors = Priors(cue.lit, frozenset(cue.used))
    answers = vocabulary_of(cue.category)
    return replace(answers, commands=cue.commands, awaited=cue.secret, priors=priors)


def stream(engine: Engine, scene: Scene, pace: Pace) -> Run:
    engine.flush()
    origin = engine.settled
    vocabularies = [vocabulary(cue) for cue in scene.cues]
    engine.listen_for(vocabularies[0])
    pipeline = Pipeline(engine)
    pacer = Pacer(len(scene.sound), [(cue.at, cue.after) for cue in scene.cues], pace)
    network, reports = Network(scene.phones, origin), []
    if scene.cues[0].secret:  # the first phone is the Decoder's
        pipeline.channels.focus = Focus(frozenset({1}), only=True)
    for block in pacer.blocks():
        if pacer.next_cue():
            engine.listen_for(vocabularies[pacer.cue])
        network.deliver(pacer.spoken, pipeline.channels)
        sound, played = scene.sound[block], None if scene.played is None else scene.played[block]
        for heard in pipeline.feed(sound, played, pacer.behind) if len(sound) else pipeline.flush():
            timed = replace(heard, start=heard.start - origin, end=heard.end - origin)
            reports.append(Report(timed, pacer.now, scene.cues[pacer.cue]))
            if heard.listed and not heard.doubtful:
                pacer.heard(heard.text)
    return Run(reports, pacer.load)
