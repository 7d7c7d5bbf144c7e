"""How many requests in a room's own words are understood, and how much of its talk is obeyed.

The phrasings are model-written, by a writer that had not seen the commands. Cues may be tuned on
`tune`; the figures come from `held-out`. Without --engine each line is taken as heard perfectly.
"""

import argparse
import csv
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from loudlib._announcer.natural_voice import NaturalVoice
from loudlib._audio.samples import silence
from loudlib._hearing.opening import open_engine
from loudlib._lists.library import Library
from loudlib._system.trouble import Trouble
from scripts.bench.room.acoustics import levelled, pink, trimmed
from tests import evening as evenings
from tests import phone_evening as phones

# The way to each situation: a game, then what is typed or which scene is waited for.
_TURN = ("librarians", "ready", "@playing", "kiwi")
_SITUATIONS = {
    "menu": (None,),
    "set-up": ("librarians",),
    "lesson": ("librarians", "teach us"),
    "turn": _TURN,
    "paused": (*_TURN, "pause the game"),
    "counted word": (*_TURN, "challenge"),
    "refused word": (*_TURN, "desk", "challenge"),
    "after a ruling": (*_TURN, "challenge", "strike the word", "@playing"),
    "recap": (*_TURN, "@recap"),
    "question": (None, "quit the game"),
    "finale": (*_TURN, "@recap", "ready", "@recap", "ready"),
    "how many": ("clue",),
    "clue set-up": ("clue", "four players"),
    "round": ("clue", "four players", "ready", "ready", "@playing"),
}
# Where each intent is tried, and the printed phrases that would satisfy it.
_INTENTS = {
    "play_librarians": ("menu", "loud librarians"),
    "play_clue": ("menu", "shout the clue"),
    "options": ("menu", "show the options"),
    "quit": ("menu", "quit the game"),
    "add_phone": ("menu", "add a phone"),
    "ready": ("set-up", "ready"),
    "teach": ("set-up", "teach us"),
    "solo": ("set-up", "play solo"),
    "make_up": ("set-up", "make up a category"),
    "pick_category": ("set-up", "pick a category"),
    "menu": ("set-up", "main menu"),
    "skip_lesson": ("lesson", "skip the lesson"),
    "pause": ("turn", "pause the game"),
    "carry_on": ("paused", "carry on playing"),
    "stand": ("counted word", "let it stand", "never mind"),
    "strike": ("counted word", "strike the word"),
    "count": ("refused word", "count the answer"),
    "undo": ("after a ruling", "undo the ruling"),
    "score": ("recap", "what's the score"),
    "repeat": ("recap", "say that again"),
    "challenge": ("recap", "challenge"),
    "confirm": ("question", "yes definitely"),
    "decline": ("question", "go back"),
    "rematch": ("finale", "play again"),
    "players_4": ("how many", "four players"),
    "name_players": ("clue set-up", "name the players"),
    "pass_the_card": ("round", "pass the card", "pass"),
}
_UNDERSTOOD = ("obeyed", "hinted", "hinted on screen")

Speak = Callable[[Any, str, int], str]  # gives what was heard


def _reach(situation: str, library: Library) -> Any:
    game, *steps = _SITUATIONS[situation]
    short = {"turn_seconds": 12, "points_to_win": 1}
    evening = evenings.Evening(
        game,
        library=library,
        categories=("fruits",),
        overrides=short,
        phones=phones.PretendService(),
    )
    for step in steps:
        evening.until(str(step)[1:]) if str(step)[0] == "@" else evening.type(step)
    evening.wait(2, step=1)
    return evening


def _as_text(evening: Any, text: str, number: int) -> str:
    evening.say(text)
    return text


def _aloud(options: argparse.Namespace, voice: NaturalVoice) -> Speak:
    engine, rng = open_engine(options.engine, options.model), np.random.default_rng(0)
    if missing := set(options.voices) - set(voice.voices()):
        raise Trouble(f"Fetch these with `loudlib voices NAME`: {', '.join(sorted(missing))}.")
    noise = pink(1 << 19, -30, rng)

    def speak(evening: Any, text: str, number: int) -> str:
        speech = voice.render(text, options.voices[number % len(options.voices)])
        assert speech is not None
        sound = np.concatenate([silence(0.6), levelled(trimmed(speech)), silence(1.4)])
        return " | ".join(
            each.text + "?" * each.doubtful
            for each in evening.listen(engine, sound + noise[: len(sound)])
        )

    return speak


def measure(rows: list[dict[str, str]], speak: Speak, mistakes: bool) -> None:
    library, situations = Library(dropped_in=False), list(_SITUATIONS)
    requests: Counter[str] = Counter()
    talk: Counter[str] = Counter()
    for number, row in enumerate(rows):
        situation, *wanted = _INTENTS.get(row["intent"], (situations[number % len(situations)],))
        evening = _reach(situation, library)
        evening.events.clear()
        heard = speak(evening, row["text"], number)
        obeyed, hinted = evening.of("obeyed", "command"), evening.of("hinted", "command")
        spoken = hinted and any(hinted[-1] in line for line in evening.of("said", "text"))
        if obeyed:
            outcome = "obeyed" if obeyed[0] in wanted or not wanted else "another command obeyed"
        elif hinted:
            outcome = "hinted" if hinted[-1] in wanted or not wanted else "another hint"
            outcome += "" if spoken else " on screen"
        else:
            outcome = "ignored"
        (requests if wanted else talk)[outcome] += 1
        if mistakes and outcome not in (_UNDERSTOOD if wanted else ("ignored",)):
            print(
                f"{row['intent']} ({situation}): {row['text']} [{heard}]", outcome, obeyed + hinted
            )
    understood = sum(requests[outcome] for outcome in _UNDERSTOOD) / requests.total()
    print(f"{requests.total()} requests, {understood:.1%} understood: {dict(requests)}")
    print(f"{talk.total()} lines of talk, {talk['obeyed'] / talk.total():.1%} obeyed: {dict(talk)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("half", choices=("tune", "held-out"))
    add("--engine", choices=("whisper", "vosk"), help="speak the lines to this engine")
    add("--model", type=Path, help="a model's folder or name")
    add("--voices", nargs="+", default=["john", "ljspeech"], help="natural voices, used in turn")
    add("--every", type=int, default=1, help="take every Nth line")
    add("--mistakes", action="store_true", help="print each")
    options = parser.parse_args()
    with (Path(__file__).parent / "phrasings" / f"{options.half}.tsv").open(
        encoding="utf-8"
    ) as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[:: options.every]
    with closing(NaturalVoice()) as voice:
        measure(rows, _aloud(options, voice) if options.engine else _as_text, options.mistakes)


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        sys.exit(str(trouble))
