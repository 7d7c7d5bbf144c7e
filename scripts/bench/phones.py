"""Measure hearing with phones as close microphones. docs/phones.md explains the figures.

The engine `oracle` knows every word, so it measures the choice of microphone alone.
"""

import argparse
import json
import sys
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from loudlib._hearing.opening import open_engine
from loudlib._system.trouble import Trouble
from scripts.bench.room.oracle import Oracle
from scripts.bench.room.pacing import Pace
from scripts.bench.room.phones import with_phones
from scripts.bench.room.scene import Scene
from scripts.bench.room.scenes import build
from scripts.bench.room.scoring import Figures, Outcome, outcomes, score
from scripts.bench.room.stream import Run, stream
from scripts.bench.room.voices import Voices, open_voices

_DECODER = 1
_SHOWN = ("words", "right", "wrong", "doubled", "own_words", "median_ms", "p95_ms")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--engine", choices=("whisper", "vosk", "oracle"), default="whisper")
    add("--model", type=Path, help="a model's folder or name")
    add("--voices", type=Path, nargs="+", help="folders of recordings (default: synthetic voices)")
    add("--part", choices=("tune", "report"), default="report")
    add(
        "--scene",
        choices=("party", "loud", "overlap", "announcer", "clue"),
        default="party",
    )
    add("--phones", type=int, nargs="+", choices=range(9), default=[0, 4], help="a run for each")
    add("--closer", type=float, nargs="+", default=[15, 8], help="dB at a player's own phone")
    add("--latest", type=float, default=0.2, help="seconds that a phone's own recording may lag")
    add("--words", type=int, default=100)
    add("--seed", type=int, default=1)
    return parser.parse_args()


def _percent(flags: list[bool]) -> float:
    return round(100 * sum(flags) / max(1, len(flags)), 1)


def _naming(results: list[Outcome], phones: int) -> Figures:
    named = [(r.right.heard.microphone, r.said.player + 1) for r in results if r.right]
    return {
        "named_rightly": _percent([given == true for given, true in named if true <= phones]),
        "named_wrongly": _percent([given not in (None, true) for given, true in named]),
    }


def _figures(scene: Scene, run: Run) -> Figures:
    if not scene.cues[0].secret:
        figures = score(scene, run)["all"]
        shown = {name: figures[name] for name in _SHOWN if name in figures}
        return shown | _naming(outcomes(scene, run), len(scene.phones))
    # As in the game, the word is no guess when it plainly was not the Decoder's.
    heard = run.reports
    kept = [r for r in heard if r.heard.text != r.cue.secret or _DECODER not in r.heard.not_from]
    guessed = replace(run, reports=kept)
    cards = [each for each in outcomes(scene, guessed) if each.said.role == "guess"]
    guesses = [bool(each.right) for each in cards if each.said.player == 0]
    slips = [bool(each.right) for each in cards if each.said.player]
    figures = score(scene, guessed)["all"]
    return {
        "guesses": len(guesses),
        "caught": _percent(guesses),
        "slips": len(slips),
        "slips_taken": _percent(slips),
        "slips_pointed_out": len(heard) - len(kept),
    } | {name: figures.get(name, 0) for name in ("false_catches_in_5_min", "minutes")}


def bench(options: argparse.Namespace, voices: Voices) -> None:
    opened = cache(partial(open_engine, options.engine, options.model))
    plain = build(options.scene, voices, words=options.words, seed=options.seed)
    for phones in options.phones:
        for closer in options.closer if phones else [0]:
            rng = np.random.default_rng(options.seed)
            scene = with_phones(
                plain, phones, closer, options.latest, voices.rooms, rng, slips=True
            )
            engine = Oracle(scene) if options.engine == "oracle" else opened()
            run = stream(engine, scene, Pace("processor", hurried=False))
            label = {"scene": options.scene, "phones": phones, "closer": closer}
            load = {"load": round(run.load, 3)}
            print(json.dumps(label | _figures(scene, run) | load), flush=True)


def main() -> None:
    options = _options()
    with open_voices(options.voices, options.part) as voices:
        bench(options, voices)


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        sys.exit(str(trouble))
