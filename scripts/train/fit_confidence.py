"""Fit Whisper's priors and confidence on the benchmark's tuning part, and write calibration.json.

The scenes are played twice, since confidence is judged on what the priors put first. The model's
scores are cached, so only the first time is slow. Empty the cache after a change to the search.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from loudlib._hearing.whisper.calibration import CALIBRATION, Calibration, load_calibration
from loudlib._hearing.whisper.confidence import KeywordEvidence, PhraseEvidence
from loudlib._hearing.whisper.priors import PriorFeatures
from loudlib._system.trouble import Trouble
from scripts.bench.room.scenes import build
from scripts.bench.room.voices import recorded
from scripts.train.fitting.recording import Record, record
from scripts.train.fitting.weights import Choice, fit, losses, signs_of

# How many words of each. The mix sets how often a sound is taken to be an answer at all.
SCENES = {
    "turn": 380,
    "turn-strays": 140,
    "turn-deck": 100,
    "party": 100,
    "near": 100,
    "loud": 40,
    "room": 80,
    "off-list": 80,
    "talk": 100,
    "talk-near": 100,
    "talk-deck": 100,
    "commands": 80,
    "sentence": 40,
    "overlap": 50,
    "rapid": 60,
    "clue": 100,
    "clue-nearer": 200,
    "clue-deck": 500,
    "clue-phone": 100,
    "clue-sentence": 40,
}
# These are commoner at a party than there are recordings for, so their choices count several times.
_TIMES = {"overlap": 6, "rapid": 4, "commands": 3, "talk": 2, "talk-near": 2, "talk-deck": 2}


def _fitted(name: str, choices: Sequence[Choice], signs: dict[str, int]) -> dict[str, float]:
    own, held_out = losses(choices, [*signs.values()])
    print(
        f"{name}: {len(set(map(id, choices)))} choices, log loss {own:.3f}; {held_out:.3f} held out"
    )
    return dict(zip(signs, fit(choices, [*signs.values()]).round(2).tolist(), strict=True))


def with_priors(calibration: Calibration, records: Sequence[Record]) -> Calibration:
    windows = [choice for each in records for choice in each.windows]
    weights = _fitted("priors", windows, {"trust": 1} | signs_of(PriorFeatures))
    trust = weights.pop("trust")
    prior = {name: round(weight / trust, 2) for name, weight in weights.items()}
    return replace(calibration, trust=trust, prior=prior)


def with_confidence(calibration: Calibration, records: Sequence[Record]) -> Calibration:
    phrases = [choice for each in records for choice in each.phrases]
    keywords = [choice for each in records for choice in each.keywords]
    return replace(
        calibration,
        phrase=_fitted("phrases", phrases, signs_of(PhraseEvidence)),
        keyword=_fitted("keywords", keywords, signs_of(KeywordEvidence)),
    )


def save(calibration: Calibration) -> None:
    CALIBRATION.write_bytes(msgspec.json.format(msgspec.json.encode(calibration)) + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("model", type=Path, help="whisper-small's prepared folder, as `loudlib models` shows it")
    add("--voices", type=Path, nargs="+", required=True, help="folders of recordings")
    add("--cache", type=Path, required=True, help="a folder of your own, for the model's scores")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    voices, calibration = recorded(options.voices, "tune"), load_calibration()
    for refit in (with_priors, with_confidence):
        records = []
        for name, words in SCENES.items():
            print(f"Playing {name}.", file=sys.stderr)
            scene = build(name, voices, words, seed=0)
            kept = record(options.model, calibration, scene, options.cache / name)
            records += [kept] * _TIMES.get(name, 1)
        calibration = refit(calibration, records)
    save(calibration)


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        sys.exit(str(trouble))
