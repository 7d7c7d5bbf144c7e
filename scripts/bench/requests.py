"""How many requests in a room's own words are met, and how much of its talk has an effect.

The lines are model-written, by a writer that had not seen the examples. Tune on `tune`; the figures
come from `held-out`. Each goes through a whole party, typed unless --engine is given. A request is
met if it is obeyed with the right value, at once or after one "yes".
"""

import argparse
import csv
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from loudlib._audio.samples import RATE, silence
from loudlib._hearing.opening import open_engine
from loudlib._lists.library import Library
from loudlib._party.commands import spelled
from loudlib._system.trouble import Trouble
from loudlib._words.plurals import key
from scripts.bench import kokoro
from scripts.bench.room.acoustics import gain, levelled, pink, reverberated, simulated_room
from tests.situations import reach


class Row(NamedTuple):
    situation: str
    meaning: str
    line: str
    value: str


Say = Callable[[Any, str], str]  # gives what was heard

# The printed phrases that would meet each meaning.
_PHRASES = {
    "teach": "teach us",
    "repeat": "say that again",
    "options": "show the options",
    "menu": "main menu",
    "other_game": "shout the clue|loud librarians",
    "play_clue": "shout the clue",
    "play_librarians": "loud librarians",
    "quit": "quit the game",
    "add_phone": "add a phone",
    "check_sound": "check the sound",
    "name_teams": "name the teams|name the players",
    "name_players": "name the players",
    "other_voice": "different voice",
    "carry_on": "carry on playing",
    "skip": "skip the lesson",
    "ready": "ready",
    "pick": "pick a category",
    "category": "pick a category",
    "solo": "play solo",
    "more": "next page",
    "show_all": "show them all",
    "undo": "take it back|undo the ruling",
    "challenge": "challenge",
    "score": "what's the score",
    "pause": "pause the game",
    "move_on": "move on",
    "pass": "pass the card|pass",
    "stand": "let it stand|never mind",
    "strike": "strike the word",
    "count": "count the answer",
    "remove": "remove from play",
    "hear_again": "play it back",
    "yes": "yes definitely",
    "no": "go back",
    "keep": "keep the words",
    "forget": "forget them all",
    "rematch": "play again",
    "done": "go back",
}
# Or else the setting that should change, and to what: a value, a direction or the row's number.
_SETTINGS: dict[str, tuple[str, object]] = {
    "longer": ("turn_seconds", "up"),
    "shorter": ("turn_seconds", "down"),
    "seconds": ("turn_seconds", None),
    "more_points": ("points_to_win", "up"),
    "fewer_points": ("points_to_win", "down"),
    "points": ("points_to_win", None),
    "louder": ("volume", "up"),
    "quieter": ("volume", "down"),
    "mute": ("volume", 0),
    "talk_less": ("talk", "quiet"),
    "talk_more": ("talk", "chatty"),
    **{
        f"{name}_{state}": (name, state == "on")
        for name in ("music", "kids", "honour", "replay")
        for state in ("on", "off")
    },
}
_MURMUR = ("I think we should order something soon.", "She told me that last week, actually.")


def _typed(evening: Any, text: str) -> str:
    evening.type(text)
    return text


def _aloud(options: argparse.Namespace) -> Say:
    """In a simulated room, with two other people talking 20 dB down."""
    engine, rng = open_engine(options.engine, options.model), np.random.default_rng(0)
    voices = kokoro.TUNE if options.half == "tune" else kokoro.REPORT
    talk = [levelled(kokoro.speak(text, v)) for text, v in zip(_MURMUR, voices, strict=False)]
    murmur = sum(np.resize(reverberated(each, simulated_room(rng)), 60 * RATE) for each in talk)
    background = murmur * gain(-23) + pink(60 * RATE, -35, rng)

    def say(evening: Any, text: str) -> str:
        speech = kokoro.speak(text, voices[sum(text.encode()) % len(voices)])
        wet = reverberated(levelled(speech), simulated_room(rng))
        sound = np.concatenate([silence(0.6), wet, silence(1.2)])
        sound += background[rng.integers(40 * RATE) :][: len(sound)]
        return " | ".join(each.text + "?" * each.doubtful for each in evening.listen(engine, sound))

    return say


def _is_met(row: Row, evening: Any, before: dict[str, Any]) -> bool:
    obeyed = evening.of("obeyed", "command")
    if row.meaning in _SETTINGS:
        name, wanted = _SETTINGS[row.meaning]
        now = evening.context.options.by_name[name]
        if wanted in ("up", "down"):
            return bool(now > before[name] if wanted == "up" else now < before[name])
        return bool(now == (int(row.value) if wanted is None else wanted))
    if row.meaning == "category" and obeyed == ["pick a category"]:
        titles = {key(header.title) for header in evening.plan.library.deck.values()}
        said = [key(line.split(" for ")[0]) for line in evening.of("said", "text")]
        picked = key(row.value) in said or any(key(row.value) in each for each in said)
        return picked or (key(row.value) not in titles and evening.scene == "picking")
    numbered = {"nth": "number {}", "players": "{} players"}.get(row.meaning)
    phrases = numbered.format(spelled(int(row.value))) if numbered else _PHRASES[row.meaning]
    return bool(obeyed) and obeyed[0] in phrases.split("|")


def _outcome(row: Row, library: Library, say: Say) -> tuple[str, str]:
    name, wanted = _SETTINGS.get(row.meaning, ("", None))
    start = {name: not wanted} if isinstance(wanted, bool) else {}
    evening = reach(row.situation, library, row.meaning, start)
    before = evening.context.options.by_name
    heard = say(evening, row.line)
    asked = evening.question if not evening.of("obeyed") and evening.of("asked") else ""
    if row.meaning == "talk":
        outcome = (
            "had an effect" if evening.of("obeyed") else "drew a question" if asked else "ignored"
        )
    else:
        if asked:
            say(evening, "Yes.")
        right = "met after a yes" if asked else "met"
        wrong = (
            "drew another question"
            if asked
            else "did something else"
            if evening.of("obeyed")
            else "missed"
        )
        outcome = right if _is_met(row, evening, before) else wrong
    return (
        outcome,
        f"[{heard}] {asked} {evening.of('obeyed', 'command')} {evening.of('understood', 'reason')}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("half", choices=("tune", "held-out"))
    add("--engine", choices=("whisper", "vosk"), help="speak the lines to this engine")
    add("--model", type=Path, help="a model's folder or name")
    add("--every", type=int, default=1, help="take every Nth line")
    add("--mistakes", action="store_true", help="print each")
    options = parser.parse_args()
    path = Path(__file__).parent / "requests-lines" / f"{options.half}.tsv"
    with path.open(encoding="utf-8") as file:
        rows = [
            Row(**row)
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
        ]
    library, say = Library(dropped_in=False), _aloud(options) if options.engine else _typed
    counts: dict[bool, Counter[str]] = {False: Counter(), True: Counter()}
    for row in rows[:: options.every]:
        outcome, detail = _outcome(row, library, say)
        counts[row.meaning == "talk"][outcome] += 1
        if options.mistakes and outcome not in ("met", "met after a yes", "ignored"):
            print(f"{row.situation} {row.meaning} {row.value}: {outcome}: {detail}", flush=True)
    for is_talk, found in counts.items():
        shares = ", ".join(
            f"{n} {what} ({n / found.total():.1%})" for what, n in found.most_common()
        )
        print(f"{found.total()} {'lines of talk' if is_talk else 'requests'}: {shares}")


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        sys.exit(str(trouble))
