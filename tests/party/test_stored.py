"""stored/ holds a data folder for each format ever released. Those files are never edited."""

import json
import shutil
import time
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from loudlib._games import find_games
from loudlib._lists.reader import read
from loudlib._stored.settings import FORMAT
from loudlib._stored.store import Store
from loudlib._system.trouble import Trouble
from tests.evening import Evening, load_save
from tests.program import loudlib, rows

FORMAT_1 = Path(__file__).parent / "stored" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
FORMAT_3 = FORMAT_1.with_name("format-3")
LIBRARIANS, CLUE = sorted((FORMAT_1 / "saves").iterdir())


@pytest.fixture
def folder(home):
    return shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)


def contents(folder):
    return {path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_format_1_settings_history_house_words_and_lists_open_whole(folder):
    evening = Evening(folder=folder)
    store = evening.store
    assert store.problems == []
    assert (store.settings["turn_seconds"], store.settings["talk"]) == (90, "chatty")
    assert store.settings["teams"] == ("Owls", "Zoë's lot")
    assert store.history.lessons_seen == {"clue", "librarians"}
    assert (store.history.used_categories, len(store.history.used_words)) == ({"animals"}, 6)
    assert store.history.records["Furthest turn"].value == 2
    assert store.house_rulings("animals") == {"snark": True, "bear": False}
    library = evening.plan.library
    cats = read(library.path("family-cats")).category
    assert [answer.forms for answer in cats.answers] == [("Marmalade", "Marmy"), ("Sir Pounce",)]
    played = [answer.forms for answer in library.get("family-cats").answers]
    assert played == [("Marmalade", "Marmy"), ("Sir Pounce", "Pounce")]  # with its other name


def test_a_format_1_game_of_librarians_replays():
    events = rows(loudlib("replay", LIBRARIANS, "--json"))
    told = [(event["type"], event.get("said")) for event in events if "clock" not in event["type"]]
    assert told[2:-5] == [
        *[("accepted", "lion"), ("refused", "zebra"), ("accepted", "kangaroo")],
        *[("struck", "kangaroo"), ("undone", None), ("removed", "kangaroo")],
        *[("refused", "snark"), ("accepted", "snark"), ("accepted", "bear"), ("struck", "bear")],
        ("moved_on", None),
    ]
    assert (events[-1]["type"], events[-1]["scores"]) == ("game_over", [1, 0])


def test_a_format_1_game_of_clue_goes_on(folder):
    evening = Evening(folder=folder)
    assert evening.view["saved"] == (
        "Shout the Clue, round 1 of 3: Player 1, Player 2, Player 3. 0 guessed, 3 notches left"
    )
    evening.say("carry on playing", "carry on playing")
    evening.until("playing")
    board = evening.board
    assert (board["word"], board["left"], board["decoder"]) == ("conductor", 4, "Player 3")
    assert board["clock"]["left"] == pytest.approx(85.2, abs=0.5)
    assert contents(FORMAT_1 / "saves") <= contents(folder)


def test_a_resumed_game_remembers_used_words_and_rulings(home):
    evening = Evening("librarians", home, categories=("animals",))
    evening.start()
    evening.say("lion", "snake")
    evening.rule("strike the word")
    evening.close()
    evening = Evening(folder=home)
    evening.say("carry on playing", "carry on playing")
    evening.until("playing")
    evening.say("lion", "snake")
    assert [word["verdict"] for word in evening.board["words"][2:]] == ["repeat", "unknown"]


def test_a_game_that_was_never_begun_does_not_hide_the_saved_one(folder):
    evening = Evening("clue", folder)
    assert "saved game" in evening.view["notices"][0]
    evening.say("three of us", "ready")
    evening.close()
    assert Evening(folder=folder).view["saved"]


def test_a_cut_off_save_opens_as_far_as_it_goes_and_is_left_as_it_is(folder):
    path = folder / "saves" / CLUE.name
    path.write_bytes(path.read_bytes()[:-9])
    before = contents(folder / "saves")
    evening = Evening(folder=folder)
    assert "is cut off or damaged at line" in evening.view["notices"][0]
    evening.say("carry on playing")
    assert evening.board["left"] == 4
    assert before <= contents(folder)


@pytest.mark.parametrize(
    "name", ["settings.json", "history.json", f"saves/{CLUE.name}", "house-words/animals.txt"]
)
@pytest.mark.parametrize("content", [b"\0\xff\xfe junk", b'{"format": 99}', b"# format: 99\n"])
def test_a_damaged_or_newer_file_is_named_and_never_lost(folder, name, content):
    if name.endswith(".txt") and content.startswith(b"{"):
        content = b"[refused]\n# format: 7"
    (folder / name).write_bytes(content)
    store = Store(find_games().values(), folder)
    store.saves.unfinished()
    store.settings["volume"], store.history.sound_checked = 25, False
    store.keep()
    store.keep_rulings("animals", {"yeti": True})
    assert any(Path(name).name in problem for problem in store.problems)
    assert content in contents(folder)


@given(st.sampled_from([LIBRARIANS, CLUE]), st.integers(0, 1800), st.binary(max_size=4))
def test_a_save_damaged_anywhere_opens_in_part_or_is_refused(tmp_path_factory, path, at, junk):
    content, damaged = path.read_bytes(), tmp_path_factory.getbasetemp() / "damaged.jsonl"
    damaged.write_bytes(content[:at] + junk + content[at + 3 :])
    try:
        saved = load_save(damaged)
    except Trouble as trouble:
        assert "damaged.jsonl" in str(trouble)
    else:
        assert saved.damage or saved.lines >= content.count(b"\n") - 2


@pytest.mark.parametrize("events", sorted(FORMAT_1.parent.rglob("*.events")), ids=lambda p: p.stem)
def test_a_save_keeps_the_results_that_it_had(events):
    [path] = FORMAT_1.parent.glob(f"{events.parent.name}/**/{events.stem}.jsonl")
    saved = load_save(path)
    then = list(map(json.loads, events.read_text("utf-8").splitlines()))
    now = json.loads(msgspec.json.encode([event for _, event in saved.events]))
    assert not saved.damage
    assert [{key: new[key] for key in old} for old, new in zip(then, now, strict=True)] == then


@pytest.fixture
def format_2(home):
    """It opens on the finished game whose ruling has not been kept yet."""
    evening = Evening(folder=shutil.copytree(FORMAT_2, home, dirs_exist_ok=True))
    assert [(row["word"], row["fits"]) for row in evening.view["words"]] == [("snake", False)]
    evening.say("keep the words")
    return evening


def test_a_format_2_folder_opens_whole(format_2):
    store = format_2.store
    assert not store.problems
    assert [store.settings[name] for name in ("voice", "music", "replay")] == ["john", False, False]
    assert store.settings["engine"] == "whisper"
    assert (len(store.history.used_categories), len(store.history.used_words)) == (3, 7)
    assert store.history.records["Biggest mouthful"].text == "lobscouse, Team Gertrude"
    assert store.house_rulings("animals") == {"lobscouse": True, "snake": False}
    assert format_2.view["saves"] == 3


def test_a_format_2_game_goes_on_with_its_made_up_category(format_2):
    format_2.say("another saved game", "carry on playing")
    assert format_2.view["summary"]["players"][0]["name"] == "Bob"
    format_2.wait(3)
    format_2.start()
    assert format_2.board["title"] == "Films"


def test_a_format_2_game_goes_on_without_its_list(format_2):
    format_2.say("carry on playing")
    assert any("toppings.txt: cannot be read" in notice for notice in format_2.view["notices"])
    assert [word["text"] for word in format_2.board["words"]] == ["sulfur"]


def test_a_format_2_game_of_clue_goes_on(format_2):
    format_2.say("another saved game", "another saved game", "carry on playing", "carry on playing")
    format_2.until("playing")
    assert [format_2.board[name] for name in ("word", "left", "decoder")] == ["rocket", 2, "Zoë"]


@pytest.fixture
def format_3(home):
    """It is opened on the evening that it was written."""
    shutil.copytree(FORMAT_3, home, dirs_exist_ok=True)
    tonight = json.loads((home / "tonight.json").read_bytes())
    (home / "tonight.json").write_text(json.dumps(tonight | {"last_played": time.time()}))
    return Evening(folder=home)


def test_a_format_3_folder_opens_whole(format_3):
    store, guests = format_3.store, format_3.context.guests
    assert not store.problems
    assert store.settings["teams"] == ("Owls", "Bats")
    assert (len(store.history.used_categories), len(store.history.used_words)) == (2, 9)
    assert store.history.records["Biggest mouthful"].text == "kangaroo, Owls"
    assert store.house_rulings("animals") == {"dog": False}
    assert [guest.name for guest in guests.seated] == ["Ada", "Zoë", "Alan"]
    assert {row.side: row.wins for row in guests.tally(())} == {"The players": 1, "Owls": 1}
    assert format_3.view["saves"] == 2


def test_a_format_3_game_of_clue_goes_on_with_the_same_guests(format_3):
    format_3.say("carry on playing", "carry on playing")
    format_3.until("playing")
    board = format_3.board
    assert [board[name] for name in ("word", "left", "decoder")] == ["snowflake", 2, "Alan"]
    ids = load_save(max((FORMAT_3 / "saves").iterdir())).header.guests
    assert tuple(guest.id for guest in format_3.context.guests.here) == ids


def test_a_format_3_game_of_librarians_goes_on(format_3):
    format_3.say("another saved game", "carry on playing")
    assert [word["text"] for word in format_3.board["words"]] == ["kangaroo", "dog"]
    assert format_3.board["clock"]["left"] == pytest.approx(57.4, abs=0.5)


def test_a_folder_with_a_night_clue_for_two_and_a_format_2_list_opens_whole(home):
    shutil.copytree(FORMAT_3.with_name("format-3-night"), home, dirs_exist_ok=True)
    evening = Evening(folder=home)
    assert not evening.store.problems
    stars = evening.plan.library.get("film-stars")
    assert [each.forms for each in stars.answers] == [("Adam Sandler",), ("Judi Dench", "Dench")]
    assert load_save(min((home / "saves").iterdir())).record.game.scores == (54, 78)
    evening.say("carry on playing")
    assert (evening.scene, evening.view["game"]) == ("paused", "clue")


def test_saves_with_their_guests_an_empty_seat_and_a_skipped_round_open_whole(home):
    shutil.copytree(FORMAT_3.with_name("format-3-company"), home, dirs_exist_ok=True)
    clue, night = (load_save(path).record.game for path in sorted((home / "saves").iterdir()))
    assert (clue.empty, clue.decoder, night.skipped) == ((2,), 1, ((0, "chain"),))
    evening = Evening(folder=home)
    evening.type("carry on playing")
    assert [team["members"] for team in evening.board["teams"]] == [["Sam"], ["Priya", "Ada"]]
    assert evening.view["head_starts"] == ["Sam has 60% more time"]


def test_older_settings_are_written_back_in_the_present_format(folder):
    Evening(folder=folder).context.options.set("music", False)
    kept = json.loads((folder / "settings.json").read_bytes())
    assert (kept["format"], kept["talk"], kept["replay"]) == (FORMAT, "chatty", True)
