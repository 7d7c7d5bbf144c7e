"""Playing a scene to the engine, and keeping each choice that it faced with the right answer."""

import hashlib
import pickle
from collections.abc import Callable
from dataclasses import astuple, dataclass, field
from pathlib import Path

import numpy as np

from loudlib._audio.samples import RATE, Samples
from loudlib._hearing.engine import Heard
from loudlib._hearing.whisper.calibration import Calibration
from loudlib._hearing.whisper.confidence import Candidate, Confidence, KeywordEvidence, Verdict
from loudlib._hearing.whisper.engine import WhisperEngine
from loudlib._hearing.whisper.hypothesis import Hypothesis
from loudlib._hearing.whisper.priors import Prior, fixed_prior
from loudlib._hearing.whisper.recogniser import Reading, Recogniser
from loudlib._hearing.whisper.thresholds import Beam
from scripts.bench.room.pacing import Pace
from scripts.bench.room.scene import Said, Scene
from scripts.bench.room.stream import Report, Run, stream
from scripts.train.fitting.weights import Choice


@dataclass
class Record:
    run: Run
    windows: list[Choice] = field(default_factory=list)  # among hypotheses
    phrases: list[Choice] = field(default_factory=list)  # between a phrase and nothing
    keywords: list[Choice] = field(default_factory=list)


class _Remembering(Recogniser):
    """Runs the model once on each window, and after that only weighs what it found again."""

    def __init__(self, folder: Path, known: dict[object, Reading]) -> None:
        super().__init__(folder)
        self._known = known
        self.watch: Callable[[Samples, Prior, Reading], None] = lambda *_: None

    def _search(self, sound: Samples, prior: Prior, spot: bool, steps: int, beam: Beam) -> Reading:
        told = prior.vocabulary
        key = hashlib.sha1(sound.tobytes()).digest(), spot, beam, told.awaited, len(told.answers)
        if key not in self._known:
            self._known[key] = super()._search(sound, prior, spot, steps, beam)
        reading = Reading(prior.ranked(self._known[key].hypotheses), self._known[key].uncalled)
        self.watch(sound, prior, reading)
        return reading


def record(folder: Path, calibration: Calibration, scene: Scene, cache: Path) -> Record:
    """`cache` keeps the model's scores for this scene."""
    windows: list[tuple[float, float, Prior, list[Hypothesis]]] = []
    candidates: dict[Candidate, None] = {}

    def watch(sound: Samples, prior: Prior, reading: Reading) -> None:
        if not prior.vocabulary.awaited:
            prior = prior if scene.again else prior.after({})  # nobody here repeats a word
            prior = prior.without_letters() if prior.would_overrule(reading.hypotheses) else prior
            start = engine.settled
            windows.append((start, start + len(sound) / RATE, prior, reading.hypotheses))

    class Overheard(Confidence):
        def judge(self, candidate: Candidate, caution: float) -> Verdict:
            candidates[candidate] = None
            return super().judge(candidate, caution)

    known = pickle.loads(cache.read_bytes()) if cache.exists() else {}
    before, recogniser = len(known), _Remembering(folder, known)
    recogniser.watch = watch
    engine = WhisperEngine(folder, recogniser, Overheard(calibration))
    kept = Record(stream(engine, scene, Pace(hurried=False)))
    if len(known) > before:
        cache.write_bytes(pickle.dumps(known))
    spoken = [*scene.said, *(again.second for again in kept.run.repeated)]

    def during(start: float, end: float) -> list[Said]:
        return [said for said in spoken if said.start < end + 1 and said.end > start - 1]

    def is_true(phrase: str, start: float, end: float, near: list[Said]) -> bool:
        return any(map(Report(Heard(phrase, start, end), end, scene.cues[0]).is_in, near))

    for start, end, prior, hypotheses in windows:
        near = during(start, end)
        inside = [said for said in near if start < (said.start + said.end) / 2 < end]
        wanted = [said for said in inside if said.role not in ("talk", "off-list")]
        phrases = {span.entry.phrase for each in hypotheses for span in each.spans}
        true = {phrase for phrase in phrases if is_true(phrase, start, end, near)}
        needed = [{p for p in true if is_true(p, start, end, [said])} for said in wanted]
        # A hypothesis is right if it holds every answer of the window, and none that was not said.
        held = ({span.entry.phrase for span in each.spans} for each in hypotheses)
        right = np.array([own <= true and all(own & each for each in needed) for own in held])
        if right.any():
            rows = [
                (each.log_p + fixed_prior(each), *vars(prior.features(each)).values())
                for each in hypotheses
            ]
            kept.windows.append(Choice(np.array(rows, float), right, _speaker(inside)))
    for each in candidates:
        near = during(each.start, each.end)
        said = is_true(each.phrase, each.start, each.end, near)
        rows = np.outer([1, 0], astuple(each.evidence))
        choices = kept.keywords if isinstance(each.evidence, KeywordEvidence) else kept.phrases
        choices.append(Choice(rows, np.array([said, not said]), _speaker(near)))
    return kept


def _speaker(said: list[Said]) -> str:
    return min(said, key=lambda each: each.role == "talk").speaker if said else ""
