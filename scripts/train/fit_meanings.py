"""Fit the sentence model's head to src/loudlib/_understanding/examples, whose README says more."""

import os

# Before numpy loads. One thread is as quick here, and its sums always come in the same order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import hashlib
import inspect
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import closing

import numpy as np

from loudlib._models.catalogue import known_model
from loudlib._party.sentence_model import open_encoder
from loudlib._system.folders import cache_folder
from loudlib._system.trouble import Trouble
from loudlib._understanding import encoder
from loudlib._understanding.meaning import WEIGHTS

from .meanings.examples import Said, fingerprint, read_examples
from .meanings.network import Options, fit


def encode_all(lines: Sequence[Said]) -> np.ndarray:
    """Through a cache, which is named after all that an encoding depends on."""
    model = open_encoder(fetch=True)
    recipe = known_model("meaning").revision + inspect.getsource(encoder)
    path = cache_folder() / f"examples-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}.sqlite"
    with closing(sqlite3.connect(path, timeout=120)) as cache, cache:
        cache.execute("create table if not exists encoded (line text primary key, numbers blob)")
        known = dict(cache.execute("select line, numbers from encoded"))
        missing = {" ".join(said): said for said in lines if " ".join(said) not in known}
        new = {k: model.encode(said).astype(np.float16).tobytes() for k, said in missing.items()}
        cache.executemany("insert or replace into encoded values (?, ?)", new.items())
    known |= new
    return np.array([np.frombuffer(known[" ".join(s)], np.float16) for s in lines], np.float32)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    examples = read_examples()
    arrays = fit(examples, encode_all([example.said for example in examples]), Options())
    np.savez_compressed(str(WEIGHTS), examples=fingerprint(), **arrays)
    lines = len({example.line for example in examples})
    print(f"Fitted {len(arrays['meanings'])} meanings to {lines} lines, in {len(examples)} forms.")


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        sys.exit(str(trouble))
