"""Play a whole evening to the real program by voice, as a group that has read nothing would.

Synthetic voices speak through the virtual microphone, so it needs Linux. Two more chat behind them.
They use no phrase from the screen but "challenge". It takes about ten minutes, and five more the
first time, to render them. --games plays a part of it.
"""

import argparse
import os
import statistics
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import groupby, pairwise, takewhile
from pathlib import Path
from typing import Any

from loudlib._announcer.natural_voice import NaturalVoice
from loudlib._audio.samples import RATE
from loudlib._lists.library import Library
from loudlib._system.trouble import Trouble
from loudlib._words.spelling import letter_of
from scripts.bench import kokoro
from scripts.bench.room.clue_round import Card, all_cards
from scripts.bench.room.table import Table
from tests import program as programs
from tests import virtual_room as rooms

_GAMES = {"librarians": "loud librarians", "clue": "shout the clue"}
_CATEGORIES = ("animals", "foods")
_PER_LETTER = 3
_CARDS = 16
_IMPATIENT = ("recap", "briefing")  # where nobody waits for her to finish
_GUESSES = 3  # then the card is awarded
_NO_ANSWERS = """anchor bucket curtain desk envelope fence guitar hammer igloo jacket kettle ladder
    mirror notebook oven pencil rocket sofa table window""".split()

# What the room says for each command, by its printed phrase. It tries the next if it is ignored.
_REQUESTS = {
    "loud librarians": ("Okay, let's play librarians.", "The first one.", "The library game."),
    "shout the clue": ("Let's play something else.", "Let's try the clue game.", "Switch games."),
    "skip the lesson": ("We know how to play.", "Can we skip this?", "We get it."),
    "ready": ("Let's go!", "Okay, start.", "We're all set.", "Go ahead.", "Let's do this."),
    "what's the score": ("Who's winning?", "How are we doing?", "Who's in the lead?"),
    "pause the game": ("Hang on, pause.", "Can we pause?", "Stop the clock."),
    "carry on playing": ("Okay, we're back.", "Let's keep going.", "Play on."),
    "play again": ("Let's have another round.", "One more game.", "Same again."),
    "keep the words": ("Yeah, remember them.", "Sure.", "Save them."),
    "three players": ("Just the three of us.", "There's three of us.", "We have three people."),
    "smaller piles": ("Fewer cards, please.", "Can we have fewer cards?", "Fewer words."),
    "pass the card": ("Skip this one.", "Next card.", "Let's skip it."),
    "quit the game": ("Let's call it a night.", "We're done for tonight.", "Shut it down."),
    "strike the word": ("That doesn't count.", "Take it off.", "No way, that's not allowed."),
    "count the answer": ("That should count.", "Give it to them.", "Oh come on, allow it."),
}
_RULINGS = ("challenge", "award the card", "that's it", "Yes.", "No.")


class Evening:
    def __init__(self, table: Table, answers: dict[str, list[str]], cards: list[Card]) -> None:
        self._table, self._answers = table, answers
        self._cards = {card.secret: card for card in cards}
        self._once: set[str] = set()
        self._struck: list[str] = []  # which the house goes on refusing
        self.challenges: list[float] = []
        self.guesses: list[int] = []  # how often each card's right guess had to be said
        self.false_catches = 0

    def play(self, games: list[str]) -> None:
        table = self._table
        while table.listen() != "menu":
            if word := table.view.get("word"):  # the sound check's
                table.shout(word, marked=lambda: table.view.get("word") != word)
            elif table.scene == "sound_report":
                self._ask("ready")
        for last, game in pairwise(["", *games]):
            self._ask("play again" if game == last else _GAMES[game])
            self._play_a_game()
        self._ask("quit the game")

    def _ask(self, command: str) -> None:
        self._table.pause(1.0)  # and then they talk over her
        self._table.request(command, _REQUESTS[command])
        if self._table.scene == "keep_words" and command != "keep the words":
            self._ask("keep the words")

    def _first_time(self, what: str) -> bool:
        new = what not in self._once
        self._once.add(what)
        return new

    def _play_a_game(self) -> None:
        table = self._table
        while table.listen(unless=_IMPATIENT) != "finale":
            scene, game = table.scene, table.view["game"]
            if scene == "playing":
                (self._turn if game == "librarians" else self._card)()
            elif scene == "lesson" and game == "clue":
                table.request("skip the lesson", _REQUESTS["skip the lesson"])
            elif scene == "lesson" and table.view["figure"] == "practice":
                table.shout("kangaroo", marked=lambda: table.view.get("tried"))
                table.pause(3)
            elif scene == "how_many":
                self._ask("three players")
            elif scene == "clue_setup" and table.view["pile"] > 3:
                self._ask("smaller piles")
            elif scene == "paused":
                self._ask("what's the score")
                self._ask("carry on playing")
            elif scene == "challenge":
                table.request("let it stand", ("Let it stand.",))
            elif scene in ("recap", "briefing") or scene.endswith("_setup"):
                self._ask("ready")

    def _turn(self) -> None:
        table, board = self._table, self._table.view["board"]
        lit, left = [ring["letter"] for ring in board["lit"] or ()], board["clock"]["left"]
        said = table.program.of("accepted", "said")[-12:] + self._struck
        fitting = [a for a in self._answers[board["category"]] if a not in said]
        # The second team aims lower, so that a round is seldom tied.
        order = lit if board["team"] else lit[::-1]
        answer = next((a for letter in order for a in fitting if letter_of(a) == letter), None)
        if left < 2 or answer is None:
            table.pause(0.5)
        elif left > 8 and board["distance"] and self._first_time("count"):
            word = next(word for word in _NO_ANSWERS if letter_of(word) == lit[0])
            table.shout(word)
            self._challenge("count the answer", word)
        else:
            table.shout(answer)
            if left > 8 and board["team"] and self._first_time("strike"):
                self._challenge("strike the word", answer)
                self._struck.append(answer)
            elif left > 8 and len(said) > 8 and self._first_time("pause"):
                table.request("pause the game", _REQUESTS["pause the game"])

    def _challenge(self, ruling: str, word: str) -> None:
        table = self._table
        table.pause(0.5)
        began = table.request("challenge", ("Challenge!",))
        table.pause(0.8)  # to hear the word played back
        if not any(row["selected"] and row["text"] == word for row in table.view["disputes"]):
            table.say(word)
        table.request(ruling, _REQUESTS[ruling])
        for answer in (word, "first letter", "first letter"):
            if table.view.get("asking_word"):
                table.listen()
                table.say(answer)
                table.pause(1.5)
        if table.wait_for("playing", patience=8):
            self.challenges.append(table.now() - began)

    def _card(self) -> None:
        table, word = self._table, self._table.view["board"]["word"]
        if word is None:
            return
        card, caught = self._cards[word], table.count("accepted")
        table.say(*card.clues[:2], card.sounds_like, card.clues[2], voices=(0, 1, 2, 0), gap=0.3)
        table.pause(0.5)
        if table.count("accepted") > caught:
            self.false_catches += 1
        elif self._first_time("pass"):
            table.request("pass the card", _REQUESTS["pass the card"], voice=2)
        else:
            for tries in range(1, _GUESSES + 1):
                table.shout(word, voice=2)
                if table.scene == "playing" and table.view["board"]["half_heard"]:
                    table.shout("Yes.")
                if table.count("accepted") > caught or table.scene != "playing":
                    self.guesses.append(tries)
                    return
            self.guesses.append(_GUESSES + 1)
            table.request("award the card", ("Award the card.",))


def _answers(library: Library, category: str) -> list[str]:
    by_letter: dict[str, list[str]] = {}
    for answer in sorted(library.get(category).answers, key=lambda each: not each.everyday):
        by_letter.setdefault(letter_of(answer.name), []).append(answer.name)
    return [name for names in by_letter.values() for name in names[:_PER_LETTER]]


def _between_turns(events: list[dict[str, Any]]) -> Iterator[tuple[str, float]]:
    """From the end of a turn to the next one's clock, within a game."""
    kinds = ("clock_started", "game_over", "turn_began")
    marks = [e for e in events if e["type"] in kinds or e.get("scene") in ("recap", "briefing")]
    ended, game = None, ""
    for before, event in pairwise(marks):
        if event.get("scene") == "recap" and before["type"] == "clock_started":
            ended = event["at"]
        elif event["type"] == "turn_began" or event.get("scene") == "briefing":
            game = "Shout the Clue" if "scene" in event else "Really Loud Librarians"
        elif event["type"] == "clock_started" and ended is not None:
            yield game, event["at"] - ended
            ended = None
        elif event["type"] == "game_over":
            ended = None


def _briefings(events: list[dict[str, Any]], voice: NaturalVoice) -> Iterator[float]:
    """Seconds for which the announcer speaks before a game of Shout the Clue."""
    for at, event in enumerate(events):
        if event.get("scene") == "briefing":
            lines = takewhile(lambda each: each["type"] == "said", events[at + 1 :])
            speech = voice.render(" ".join(line["text"] for line in lines))
            yield 0.0 if speech is None else len(speech) / RATE


def _seconds(figures: Iterable[float]) -> str:
    return ", ".join(f"{seconds:.1f}" for seconds in figures) + " s"


def _report(evening: Evening, table: Table, voice: NaturalVoice) -> None:
    events, delays = table.program.events, table.marks
    print(f"{table.now() / 60:.1f} minutes, {table.count('game_over')} games")
    print(f"requests: {table.requests} spoken, {len(table.asked)} asked about,", end=" ")
    print(f"{len(table.ignored)} ignored {table.ignored}, {len(table.typed)} typed {table.typed}")
    print(f"commands obeyed that nobody asked for: {table.unasked()}")
    print(f"shouts: {len(delays) + len(table.unmarked)}, unmarked {table.unmarked},", end=" ")
    print(f"marked later than 1 s: {sum(delay > 1 for delay in delays)},", end=" ")
    print(f"median {statistics.median(delays):.2f} s")
    print(
        f"right guesses: {len(evening.guesses)}, caught at once {evening.guesses.count(1)},",
        end=" ",
    )
    print(f"awarded {evening.guesses.count(_GUESSES + 1)}; false catches {evening.false_catches}")
    print(f"challenges: {_seconds(evening.challenges)}")
    for game, gaps in groupby(_between_turns(events), key=lambda gap: gap[0]):
        print(f"between turns of {game}: {_seconds(seconds for _, seconds in gaps)}")
    print(f"briefings: {_seconds(_briefings(events, voice))}")
    print(f"hearing lost: {table.program.of('hearing_lost', 'cause')}")


def bench(options: argparse.Namespace, voice: NaturalVoice, home: Path) -> None:
    library, cards = Library(dropped_in=False), all_cards()[:: len(all_cards()) // _CARDS]
    answers = {category: _answers(library, category) for category in _CATEGORIES}
    (home / "cards.txt").write_text("\n".join(card.secret for card in cards), "utf-8")
    flags = [f"--category={category}" for category in _CATEGORIES]
    flags += [f"--points={options.points}", f"--seed={options.seed}"]
    flags += ["--clue-words", str(home / "cards.txt")]
    flags += ["--engine", options.engine, *(["--model", options.model] if options.model else [])]
    (home / "settings.json").write_text('{"format": 1, "turn_seconds": 30}', "utf-8")
    with rooms.VirtualRoom() as room:
        table = Table(room, options.voices, options.verbose)
        spoken = [text for texts in (*_REQUESTS.values(), *answers.values()) for text in texts]
        table.rehearse([*spoken, *_RULINGS, *_NO_ANSWERS])
        for card in cards:
            table.rehearse([*card.clues[:2], card.sounds_like, card.clues[2]], (0, 1, 2, 0))
            table.rehearse([card.secret], (2,))
        with programs.Program(*flags, env=room.env, lessons=True) as program:
            program.expect("listening", patience=600)
            program.open_page()
            evening = Evening(table, answers, cards)
            with table.seated(program):
                try:
                    evening.play(options.games)
                finally:
                    _report(evening, table, voice)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=("whisper", "vosk"), default="whisper")
    parser.add_argument("--model", help="a model's folder or name")
    parser.add_argument(
        "--games", nargs="+", choices=_GAMES, default=["librarians", "librarians", "clue"]
    )
    parser.add_argument("--points", type=int, default=2, help="that win Really Loud Librarians")
    parser.add_argument("--voices", nargs=5, default=kokoro.REPORT[:5], help="three play, two chat")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verbose", action="store_true", help="print all that is said")
    options = parser.parse_args()
    with closing(NaturalVoice()) as voice, tempfile.TemporaryDirectory() as home:
        os.environ["LOUDLIB_HOME"] = home
        bench(options, voice, Path(home))


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        sys.exit(str(trouble))
