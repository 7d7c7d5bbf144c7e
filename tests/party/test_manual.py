"""Each phrase in the manual's tables is taken at its word on the screen that it is given for."""

import re
from pathlib import Path

import pytest

from loudlib._hearing.engine import Heard
from loudlib._understanding import listening
from loudlib._understanding.decisions import Obey, Reply, Utterance
from tests.evening import Evening, meanings
from tests.night import library
from tests.situations import reach

DOCS = Path(__file__).parents[2] / "docs"
NIGHT = ("game night", "15 minutes", "Sam, Priya, Tom, Ada")
SAVE = ("main menu", "yes")
# By row: situations, each with what is then typed or how long is waited.
# None is a screen that needs a device or a file.
SCREENS = {
    "Before a large download, by hand only": None,
    "Its result": None,
    "A dropped file": None,
    "Sound check": [("menu", "check the sound")],
    "Menu": [
        ("menu",),
        ("paused", *SAVE),
        ("paused", *SAVE, "put it away"),
        ("paused", *SAVE, *NIGHT, "ready", *SAVE),
    ],
    "Lesson": [("lesson",), ("librarians_setup",)],
    "Before Really Loud Librarians": [("librarians_setup",), ("librarians_setup", "play solo")],
    "Picking a category": [
        ("picking",),
        ("picking", "number one"),
        ("picking", "something about food"),
    ],
    "Your lists": [("menu",)],
    "Before Shout the Clue": [("menu", "shout the clue"), ("clue_setup",)],
    "Game night": [("menu", "game night"), ("menu", *NIGHT, "ready")],
    "Guests": [("menu", *NIGHT), ("menu", *NIGHT, "ready")],
    "Giving a name": [
        ("clue_setup", "name the players"),
        ("clue_setup", "name the players", "pizza time"),
    ],
    "Between turns": [("recap",)],
    "A question": [("question",)],
    "In a turn": [("librarians_turn",)],
    "Really Loud Librarians": [("librarians_turn",)],
    "Shout the Clue": [("clue_round",)],
    "Paused": [("paused",)],
    "Menu, before a game, paused": [("menu",), ("librarians_setup",), ("paused",)],
    "Adding phones": [("menu", "add a phone")],
    "Challenge": [
        ("challenge",),
        ("challenge", "strike the word"),
        ("challenge", "strike the word", 4, "challenge"),
    ],
    "Challenge in Really Loud Librarians": [("challenge",)],
    "Challenge in Shout the Clue": [("clue_round", "challenge")],
    "After a game": [("finale",)],
    "House words": [("keep_words",)],
    "Options": [("options",)],
}
# These hold a name, or are on offer only in a state that is not reached here.
OTHERWISE = {
    "Before Shout the Clue": {"use the usual words", "best performance"},
    "Guests": {
        "rename Team Gertrude to Owls",
        "rename Tom to Thomas",
        "rename Tom",
        "swap Sam and Tom",
    },
    "Shout the Clue": {"that's it"},
    "Adding phones": {"try again", "remove number one", "change seat one"},
    "Challenge in Really Loud Librarians": {
        "first letter",
        "second letter",
        "third letter",
        "letter K",
    },
    "After a game": {"next level", "save the keepsakes"},
    "Options": {"change the engine"},
}


def rows():
    table = (DOCS / "voice-commands.md").read_text("utf-8").split("| Where | Say | Key |")[1]
    found, where = {}, ""
    for line in table.split("\n\n")[0].splitlines()[2:]:
        cells = line.split("|")
        where = re.sub(r"\[(.*)\].*", r"\1", cells[1].strip()) or where
        found.setdefault(where, []).extend(re.findall(r'"(.*?)"', cells[2]))
    return found


def readings(evening, phrase):
    """What is decided when it is typed, and when it is spoken."""
    offer = evening.party.listener._offer(evening.now)
    heard = Heard(phrase, evening.now + 2, evening.now + 3)
    for typed in (True, False):
        memory, now = listening.hear(listening.Memory(), Utterance(heard, typed), offer, meanings())
        yield from (*now, *listening.fall_silent(memory, offer, meanings())[1])


def is_as_printed(decision):
    return isinstance(decision, Reply) or (isinstance(decision, Obey) and decision.printed)


@pytest.mark.parametrize("where", [row for row in rows() if SCREENS[row]])
def test_a_printed_phrase_is_obeyed_as_printed(where):
    decisions = {phrase: [] for phrase in rows()[where]}
    for situation, *typed in SCREENS[where]:
        evening = reach(situation, library())
        for step in typed:
            evening.wait(step) if isinstance(step, int) else evening.type(step)
        for phrase, made in decisions.items():
            made += readings(evening, phrase)
    taken = {phrase for phrase, made in decisions.items() if any(map(is_as_printed, made))}
    assert decisions.keys() - taken == OTHERWISE.get(where, set())


@pytest.mark.parametrize("typed", ["pick a theme", "choose a theme"])
def test_asking_for_a_theme_lists_them(typed):
    evening = Evening("clue", library=library())
    evening.type("four players", typed)
    evening.type(*["yes"] * (evening.question == "Pick a theme?"))
    evening.wait(3)
    assert evening.of("said", "text")[-1].startswith("I have ") and not evening.view["pack"]
