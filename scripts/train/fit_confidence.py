"""Fit a Whisper adapter's priors, confidence weights and bars on the benchmark's tuning part.

The result is written beside the adapter. docs/hearing.md explains the method.
"""

import argparse
import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from multiprocessing import get_context
from pathlib import Path

import msgspec

from loudlib._hearing.whisper.calibration import Calibration, calibration_file, load_calibration
from loudlib._hearing.whisper.confidence import KeywordEvidence, PhraseEvidence
from loudlib._hearing.whisper.recogniser import Recogniser
from loudlib._system.trouble import Trouble
from scripts.bench.room.scenes import build
from scripts.bench.room.voices import recorded
from scripts.train.fitting.bars import ALLOWED, fit_bars
from scripts.train.fitting.recording import Record, record
from scripts.train.fitting.weights import fit_evidence, fit_priors

_FOR_PRIORS = "loud party turn turn-off-list off-list talk commands sentence overlap".split()


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("model", type=Path, help="a prepared model's folder, as `loudlib models` shows it")
    add("--voices", type=Path, nargs="+", required=True, help="folders of recordings")
    add("--words", type=int, default=100, help="in each scene")
    add("--seeds", type=int, default=2, help="how many times each scene is drawn")
    add("--jobs", type=int, default=1, help="scenes at a time; set LOUDLIB_THREADS=1 for more")
    add("--keep-priors", action="store_true", help="which saves a third of the time")
    return parser.parse_args()


def _record(options: argparse.Namespace, calibration: Calibration, name: str, seed: int) -> Record:
    print(f"Playing {name}.", file=sys.stderr)
    scene = build(name, recorded(options.voices, "tune"), options.words, seed=seed)
    return record(options.model, calibration, name, scene)


def _records(
    options: argparse.Namespace, names: Iterable[str], calibration: Calibration
) -> list[Record]:
    draws = zip(*product(names, range(options.seeds)), strict=True)
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as workers:
        return list(workers.map(partial(_record, options, calibration), *draws))


def fit(options: argparse.Namespace) -> None:
    if not (adapter := Recogniser(options.model).adapter):
        raise Trouble(f"The model in {options.model} has no adapter.")
    calibration = load_calibration(adapter)
    if not options.keep_priors:
        prior = fit_priors(_records(options, _FOR_PRIORS, calibration))
        calibration = msgspec.structs.replace(calibration, prior=prior)
    records = _records(options, ALLOWED, calibration)
    phrase, keyword = (fit_evidence(records, kind) for kind in (PhraseEvidence, KeywordEvidence))
    calibration = msgspec.structs.replace(calibration, phrase=phrase, keyword=keyword)
    calibration = msgspec.structs.replace(calibration, bars=fit_bars(records, calibration))
    text = msgspec.json.format(msgspec.json.encode(calibration))
    calibration_file(adapter).write_bytes(text + b"\n")


if __name__ == "__main__":
    try:
        fit(_options())
    except Trouble as trouble:
        sys.exit(str(trouble))
