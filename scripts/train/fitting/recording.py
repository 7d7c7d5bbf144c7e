"""Playing a scene to the engine, and keeping each choice that it faced with the right answer."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from loudlib._hearing.engine import Heard
from loudlib._hearing.whisper.calibration import Calibration
from loudlib._hearing.whisper.confidence import Candidate, Confidence, Verdict
from loudlib._hearing.whisper.engine import WhisperEngine
from loudlib._hearing.whisper.hypothesis import Hypothesis
from loudlib._hearing.whisper.priors import Prior, PriorFeatures
from loudlib._hearing.whisper.recogniser import Encoded, Recogniser
from scripts.bench.room.pacing import Pace
from scripts.bench.room.scene import Scene
from scripts.bench.room.scoring import is_true
from scripts.bench.room.stream import Report, stream


class Option(NamedTuple):
    """One hypothesis of a window."""

    log_p: float
    features: PriorFeatures
    right: bool


@dataclass
class Record:
    name: str
    minutes: float
    words: int
    windows: list[list[Option]] = field(default_factory=list)
    candidates: list[tuple[Candidate, bool]] = field(default_factory=list)  # and if it was said


def record(folder: Path, calibration: Calibration, name: str, scene: Scene) -> Record:
    wanted = [said for said in scene.said if said.role in ("answer", "guess", "command")]
    kept = Record(name, scene.minutes, sum(said.role != "talk" for said in scene.said))

    def report(phrase: str, start: float, end: float) -> Report:
        return Report(Heard(phrase, start, end), end, scene.cues[0])

    def option(hypothesis: Hypothesis, prior: Prior, start: float, end: float) -> Option:
        """It is right if it holds every answer of the window, and none that was not said."""
        reports = [report(span.entry.phrase, start, end) for span in hypothesis.spans]
        inside = [said for said in wanted if start < (said.start + said.end) / 2 < end]
        whole = all(any(is_true(each, [said]) for each in reports) for said in inside)
        right = whole and all(is_true(each, scene.said) for each in reports)
        return Option(hypothesis.log_p, prior.features(hypothesis), right)

    class Watched(Recogniser):
        def transcribe(
            self, sound: Encoded, prior: Prior, narrow: bool = False
        ) -> list[Hypothesis]:
            found, start = super().transcribe(sound, prior, narrow), engine.settled
            if not prior.vocabulary.awaited:
                kept.windows.append([option(h, prior, start, start + sound.seconds) for h in found])
            return found

    class Overheard(Confidence):
        def judge(self, candidate: Candidate, caution: float) -> Verdict:
            said = is_true(report(candidate.phrase, candidate.start, candidate.end), scene.said)
            if (candidate, said) not in kept.candidates[-4:]:
                kept.candidates.append((candidate, said))
            return super().judge(candidate, caution)

    engine = WhisperEngine(folder, Watched(folder), Overheard(calibration))
    stream(engine, scene, Pace(hurried=False))
    return kept
