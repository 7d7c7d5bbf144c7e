"""Measure the game's hearing on continuous scenes. docs/hearing.md explains the figures."""

import argparse
import json
import math
import sys
import time
from collections import Counter
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path

from loudlib._hearing.engine import Engine
from loudlib._hearing.opening import open_engine
from loudlib._lists.library import Library
from loudlib._system.trouble import Trouble
from scripts.bench.room.judge import vocabulary
from scripts.bench.room.machine import memory_mb
from scripts.bench.room.pacing import CLOCKS, Pace
from scripts.bench.room.peer import Peer, open_peer
from scripts.bench.room.scene import Cue, Scene
from scripts.bench.room.scenes import SCENES, build
from scripts.bench.room.scoring import Figures, false_reports, outcomes, score
from scripts.bench.room.stream import Run, stream
from scripts.bench.room.voices import Voices, open_voices

_ALWAYS_SHOWN = ("right", "wrong", "false_per_minute", "false_catches_in_5_min")


def _scenes(text: str) -> list[str]:
    names = [name for name in text.split(",") if name != "none"]
    if unknown := set(names) - set(SCENES):
        raise argparse.ArgumentTypeError(f"no scene {min(unknown)}: try {', '.join(SCENES)}")
    return names


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 2:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 2 up")
    return int(text)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--engine", choices=("whisper", "vosk", "faster-whisper"), default="whisper")
    add("--model", type=Path, help="a model's folder or name")
    add("--voices", type=Path, nargs="+", help="folders of recordings (default: synthetic voices)")
    add("--part", choices=("tune", "report"), default="report")
    add("--scenes", type=_scenes, default=list(SCENES), help=f"some of {','.join(SCENES)}")
    add("--words", type=_count, default=100, help="in each scene")
    add("--answers", type=_count, default=300, help="on a list of unrelated words")
    add("--seed", type=int, default=1)
    add("--clock", choices=CLOCKS, default="wall", help="processor needs LOUDLIB_THREADS=1")
    add("--unhurried", action="store_true", help="never shed load, for figures that repeat exactly")
    add("--hour", action="store_true", help="also an hour of the party scene, for its memory")
    add("--mistakes", action="store_true", help="list them on standard error")
    add("--json", action="store_true", help="one object a line")
    return parser.parse_args()


def _hour(engine: Engine, scene: Scene) -> Figures:
    """The scene again and again, with a change to one of the deck's longest lists in between."""
    library = Library(dropped_in=False)
    longest = sorted(map(library.get, library.headers), key=lambda each: -len(each.answers))
    memory, changes = [], []
    for category in islice(cycle(longest), math.ceil(60 / scene.minutes)):
        wanted, began = vocabulary(Cue(category, ())), time.perf_counter()
        engine.listen_for(wanted)
        changes.append(time.perf_counter() - began)
        stream(engine, scene, Pace(hurried=False))
        memory.append(memory_mb())
    return {
        "first_mb": memory[0],
        "halfway_mb": memory[len(memory) // 2],
        "last_mb": memory[-1],
        "slowest_change_ms": round(1000 * max(changes)),
    }


def _census(voices: Voices) -> None:
    clips = [*voices.words, *voices.sentences]
    speakers = Counter(group for group, _ in {(clip.group, clip.speaker) for clip in clips})
    for group, count in sorted(Counter(clip.group for clip in clips).items()):
        print(f"{voices.part}: {group}: {count} clips of {speakers[group]}", file=sys.stderr)


def _mistakes(scene: Scene, run: Run) -> None:
    missed = [r for r in outcomes(scene, run) if not r.right and r.said.role != "off-list"]
    lines = [(r.said.start, f"{'asked' if r.asked else 'missed'} {r.said.text}") for r in missed]
    lines += [(r.heard.start, f"took {r.heard.text}") for r in false_reports(scene, run)]
    for at, line in sorted(lines):
        print(f"{at:8.2f}  {line}", file=sys.stderr)


def _show(engine: str, scene: str, rows: dict[str, Figures], as_json: bool) -> None:
    for group, figures in rows.items():
        if as_json:
            line = json.dumps({"engine": engine, "scene": scene, "group": group} | figures)
        else:
            label = f"{engine} {scene}" if group == "all" else f"    {group}"
            shown = (f"{key} {n:g}" for key, n in figures.items() if n or key in _ALWAYS_SHOWN)
            line = f"{label:30}{'  '.join(shown)}"
        print(line, flush=True)


def bench(options: argparse.Namespace, voices: Voices) -> None:
    _census(voices)
    engine = cache(partial(open_engine, options.engine, options.model))
    peer = open_peer(str(options.model or "small")) if options.engine == Peer.name else None
    pace = Pace(options.clock, hurried=not options.unhurried)
    size = {"words": options.words, "answers": options.answers, "seed": abs(options.seed)}
    for name in options.scenes:
        if not (scene := build(name, voices, **size)).said:
            print(f"These voices have nothing for the scene {name}.", file=sys.stderr)
            continue
        run = stream(Peer(peer, scene) if peer else engine(), scene, pace)
        _show(options.engine, name, score(scene, run), options.json)
        if options.mistakes:
            _mistakes(scene, run)
    if options.hour:
        figures = _hour(engine(), build("party", voices, **size))
        _show(options.engine, "hour", {"all": figures}, options.json)


def main() -> None:
    options = _options()
    with open_voices(options.voices, options.part) as voices:
        bench(options, voices)


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        sys.exit(str(trouble))
