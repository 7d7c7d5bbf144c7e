"""Train an adapter for a Whisper model. scripts/train/adapter/README.md explains the recipe."""

import argparse
import pickle
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import torch
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from loudlib._audio.samples import read_sound
from loudlib._models.whisper.checkpoint import read_snapshot
from scripts.bench.room import split
from scripts.train.adapter import pool
from scripts.train.adapter.examples import Examples
from scripts.train.adapter.loss import Loss
from scripts.train.adapter.model import AdaptedWhisper

_BATCH = 12
_RATES = {"encoder": 3.5e-4, "decoder": 1e-4}  # at three times these, it hears real voices worse
_WARM_UP = 30  # steps
_REPORT = 50


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("model", type=Path, help="a folder with the published model")
    add("adapter", type=Path, help="the .safetensors file to write")
    add("--voices", type=Path, nargs="+", required=True, help="folders of recordings")
    add("--pool", type=Path, required=True, help="where the dry sound is kept between runs")
    add("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    add("--minutes", type=float, default=90, help="the learning rate falls to nothing over this")
    add("--resume", action="store_true", help="go on from that file; give a new --seed too")
    add("--seed", type=int, default=1)
    return parser.parse_args()


def _examples(options: argparse.Namespace) -> Examples:
    if not options.pool.exists():
        clips = [*pool.recordings(options.voices), *pool.synthetic(options.wordnet, options.seed)]
        options.pool.write_bytes(pickle.dumps(clips))
    rooms = [read_sound(path) for path in split.rooms(options.voices, "train")]
    return Examples(pickle.loads(options.pool.read_bytes()), rooms, options.seed)


def train(options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    checkpoint, examples = read_snapshot(options.model), _examples(options)
    model = AdaptedWhisper(checkpoint)
    loss = Loss(checkpoint, Tokenizer.from_file(str(options.model / "tokenizer.json")))
    loss(model, [examples.draw()])
    if options.resume:
        model.resume(load_file(options.adapter))
    groups = [
        {"params": [each for name, each in model.adapter.items() if name.startswith(stack)]}
        for stack in _RATES
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    began, step, recent = time.monotonic(), 0, defaultdict(list)
    while (left := 1 - (time.monotonic() - began) / 60 / options.minutes) > 0:
        step += 1
        for group, rate in zip(optimiser.param_groups, _RATES.values(), strict=True):
            group["lr"] = rate * min(step / _WARM_UP, left)
        batch = [examples.draw() for _ in range(_BATCH)]
        losses = loss(model, batch)
        optimiser.zero_grad()
        losses.mean().backward()
        if torch.nn.utils.clip_grad_norm_(model.adapter.values(), 1.0).isfinite():
            optimiser.step()
        for example, each in zip(batch, losses.tolist(), strict=True):
            recent[example.kind].append(each)
        if step % _REPORT == 0:
            means = (f"{kind} {fmean(each):.2f}" for kind, each in sorted(recent.items()))
            print(f"{step * _BATCH} examples, {left:.0%} left:", ", ".join(means), flush=True)
            recent.clear()
            save_file(model.exported(), options.adapter)
    save_file(model.exported(), options.adapter)


if __name__ == "__main__":
    train(_options())
