"""A host's lists on the page: taking one in, the shelf, and playing them."""

import pytest

from loudlib._lists.library import Library
from tests.evening import Evening

IDEAS = b"Name,Idea\nAda,lighthouse\nBram,kettle\nCleo,no idea"
STARS = "Adam Sandler\nTom Hanks\nleek"
THINGS = "\n".join(
    """lighthouse accordion volcano penguin ladder cactus rocket trumpet iceberg museum candle
    button rabbit window pencil kettle""".split()
)


@pytest.fixture
def folder(home):
    (home / "categories").mkdir()
    return home / "categories"


def rows(evening, state=None):
    return [row["text"] for row in evening.view["rows"] if state in (None, row["state"])]


def answers(id):
    return [answer.name for answer in Library().get(id).answers]


def dealt(evening):
    return [card.category for card in evening.party.scene.keeper.game.cards]


def opened(home, folder, text=STARS, name="stars.txt", **how):
    (folder / name).write_bytes(text.encode())
    evening = Evening(None, home, **how)
    evening.say("show my lists", "number one")
    return evening


@pytest.mark.parametrize("pick", ["by voice", "in other words", "by click"])
def test_a_doubt_shows_the_file_and_its_readings(home, pick):
    evening = Evening("librarians", home)
    evening.party.drop("Ideas.csv", IDEAS)
    view = evening.view
    assert [row["cells"] for row in view["grid"][:2]] == [["Name", "Idea"], ["Ada", "lighthouse"]]
    assert '"Name" or "Idea"' in view["doubts"][0]
    assert view["readings"][1]["own"] == ["lighthouse", "kettle", "no idea"]
    evening.say("ready")
    assert evening.scene == "which_reading"
    if pick == "by click":
        evening.press("number_2")
        evening.press("number_2", after=0.1)  # a double click strikes nothing
    else:
        evening.say("number two" if pick == "by voice" else "the second one")
    evening.say("number one", "number three", "number one")
    assert rows(evening, "struck") == ["no idea"]
    evening.say("ready")
    assert dealt(evening)[0] == "ideas"
    kept = (home / "categories" / "Ideas.txt").read_text()
    assert kept == "# format: 2\n# title: Ideas\nlighthouse\nkettle\n"


def test_a_wrong_pick_can_be_made_again_and_a_row_struck_by_name(home):
    evening = Evening(None, home)
    evening.party.drop("Ideas.csv", IDEAS)
    evening.say("number one", "that's the wrong column", "number two", "take out kettle")
    assert rows(evening, "struck") == ["kettle"]


def test_any_column_of_a_wide_table_can_be_reached(home):
    evening = Evening(None, home)
    evening.party.drop("game.csv", b"Name,Place,Animal,Food\nAda,Rome,ant,fig\nBo,Oslo,bat,pie")
    first, seen = evening.view["readings"], set()
    for _ in range(2):
        seen.update(" ".join(each["own"] + each["common"]) for each in evening.view["readings"])
        evening.say("read it another way")
    assert {"Ada Bo", "Rome Oslo", "ant bat", "fig pie"} < seen
    assert evening.view["readings"] == first
    evening.say("read it another way", "number three")
    assert len(rows(evening)) == 8


def test_a_doubt_far_down_a_long_list_is_brought_into_view(home):
    evening, birds = Evening(None, home), Library().get("birds").answers[:200]
    evening.party.drop("ours.txt", "\n".join([*(b.name for b in birds), "11/09/2020"]).encode())
    assert evening.view["grid"][-1] == {"line": 201, "cells": ["11/09/2020"], "doubt": True}
    assert evening.view["readings"][1]["left_out"] == ["11/09/2020"]
    evening.say("number one")
    assert rows(evening, "doubt") == rows(evening)[:1] == ["11/09/2020"]


def test_pasted_text_is_given_a_name_and_never_replaces_a_list(home):
    evening = Evening(None, home)
    for title, text in (("Fruit we like", b"fig, plum, pear"), ("Tools I own", b"saw\naxe")):
        evening.party.drop("Pasted text", text)
        evening.say("keep it for later")
        evening.type(title)
    assert evening.scene == "menu"
    assert answers("fruit-we-like") == ["fig", "plum", "pear"]
    assert answers("tools-i-own") == ["saw", "axe"]


def test_a_corrected_file_takes_the_place_of_the_first(home, folder):
    evening = Evening("librarians", home)
    evening.party.drop("ours.txt", b"leek\nkael")
    evening.say("mark it for children", "keep it for later")
    evening.party.drop("ours.txt", b"leek\nkale")
    assert evening.view["fate"].startswith("Replaces") and evening.view["kids"]
    evening.say("ready")
    assert Library().own == ("ours",) and answers("ours") == ["leek", "kale"]
    assert dealt(evening)[0] == "ours" and dealt(evening)[1] in Library().deck
    assert "kael" in (folder / "put-away" / "Ours.txt").read_text()


def test_a_namesake_can_be_kept_beside_the_first(home, folder):
    (folder / "ours.txt").write_text("leek")
    evening = Evening(None, home)
    evening.party.drop("ours.txt", b"fig")
    evening.say("keep them both", "keep it for later")
    assert (answers("ours"), answers("ours-2")) == (["leek"], ["fig"])


def test_files_dropped_in_a_turn_or_on_each_other_are_all_shown(home):
    evening = Evening("librarians", home)
    evening.start()
    evening.party.drop("one.txt", b"leek")
    evening.party.drop("two.txt", b"fig")
    evening.say("pause the game", "main menu", "yes")
    evening.until("dropped_list")
    evening.party.drop("three.txt", b"kale")
    for _ in range(3):
        evening.until("dropped_list")
        evening.say("keep it for later")
    assert set(Library().own) == {"one", "two", "three"}
    assert not any((home / "waiting-lists").iterdir())


def test_a_waiting_file_outlasts_the_evening_until_it_is_dealt_with(home):
    evening = Evening("librarians", home)
    evening.start()
    evening.party.drop("Our veg.txt", b"leek")
    for _ in range(2):
        evening.close()
        evening = Evening(None, home)
        evening.until("dropped_list")
        assert (evening.view["title"], rows(evening)) == ("Our veg", ["leek"])
    evening.say("forget this list")
    evening.close()
    evening = Evening(None, home)
    evening.wait(20)
    assert evening.scene == "menu"


def test_only_so_many_files_wait(home):
    evening = Evening("librarians", home)
    evening.start()
    for n in range(21):
        evening.party.drop(f"{n}.txt", b"leek")
    assert evening.view["notices"][-1] == "20.txt was not taken: 20 files are waiting already."


@pytest.mark.parametrize(("name", "title"), [("ours", "our veg"), ("animals", "animals")])
def test_a_file_copied_into_the_folder_is_found_at_once(home, folder, name, title):
    evening = Evening("librarians", home)
    evening.say("pick a category", "birds")
    (folder / f"{name}.txt").write_text(f"# title: {title}\nleek\nkale")
    evening.wait(2.1)
    assert evening.view["entries"][0]["own"]
    evening.say(title, "ready")
    assert dealt(evening) == ["birds", name]
    assert len(evening.plan.library.get(name).answers) == 2


@pytest.mark.parametrize("game", [None, "librarians"])
@pytest.mark.parametrize("text", [b"# kids: no\nlager", b"lager"])
def test_the_childrens_deck_asks_before_it_plays_an_unmarked_list(home, game, text):
    evening = Evening(game, home, overrides={"kids": True})
    evening.party.drop("pub.txt", text)
    assert evening.view["kept_from_children"]
    evening.say("ready")
    assert "isn't marked for children" in evening.question
    evening.say("no")
    assert evening.scene == "dropped_list"
    evening.say("ready", "yes", *["ready"] * (not game))
    assert dealt(evening)[0] == "pub" and Library().is_for_kids("pub")


@pytest.mark.parametrize("name", ["pub", "fabrics"])
def test_a_pick_is_dropped_when_the_childrens_deck_is_turned_on(home, folder, name):
    (folder / "pub.txt").write_text("lager")
    evening = Evening("librarians", home)
    evening.type(name)
    assert evening.view["picked"] == [name.capitalize()]
    evening.say("kids mode on")
    assert evening.view["picked"] == []
    evening.say("ready")
    assert all(map(Library().is_for_kids, dealt(evening)))
    assert "is not in the children's deck" in evening.view["notices"][-1]


def secrets(evening):
    return {word for pile in evening.party.scene.keeper.game.setup.piles for word in pile}


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        ("clue", ["ready", "three players"]),
        (None, ["shout the clue", "three players"]),
        ("librarians", ["shout the clue", "three players"]),
    ],
)
def test_a_dropped_list_is_played_in_shout_the_clue(home, game, steps):
    evening = Evening(game, home)
    evening.party.drop("Things.txt", THINGS.encode())
    evening.say(*steps)
    assert evening.view["own_list"] == "Things"
    evening.say("ready")
    assert len(secrets(evening)) == 15 and secrets(evening) <= set(THINGS.split())


def test_a_short_list_makes_short_piles_until_the_usual_words_are_back(home):
    evening = Evening("clue", home, names=("Ada", "Bo", "Cy"))
    evening.party.drop("Things.txt", b"lighthouse\naccordion\nvolcano\npenguin")
    evening.say("ready")
    assert (evening.scene, evening.view["pile"]) == ("clue_setup", 1)
    evening.say("use the usual words", "ready")
    assert len(secrets(evening)) == 15


def test_shout_the_clue_drops_an_unmarked_list_for_the_childrens_deck(home):
    evening = Evening("clue", home, names=("Ada", "Bo", "Cy"))
    evening.party.drop("Things.txt", THINGS.encode())
    evening.say("ready", "kids mode on")
    assert evening.view["own_list"] == ""


def test_a_list_goes_from_shout_the_clue_to_the_other_game(home):
    evening = Evening("clue", home)
    evening.party.drop("Things.txt", THINGS.encode())
    evening.say("loud librarians", "ready")
    assert dealt(evening)[0] == "things"


def test_a_list_called_made_up_words_is_a_list(home):
    evening = Evening("librarians", home)
    evening.party.drop("Made up words.txt", b"leek\nsalami")
    evening.start()
    evening.say("lamp", "salami")
    assert evening.of("accepted", "answer") == ["salami"]
    assert "made-up-words" in evening.store.history.used_categories


def test_a_list_is_made_from_nothing_by_voice(home):
    evening = Evening(None, home)
    evening.say("show my lists", "make a new list")
    evening.say("our garden", listed=False)
    evening.say("yes")
    said = ("Leek.", "music", "um", "Kale, red cabbage", "who left the back door open all night")
    evening.say(*said, listed=False)
    evening.type('"Monsters, Inc.", swede = neep')
    evening.say("number two", "all done")
    assert answers("our-garden") == ["leek", "kale", "red cabbage", "Monsters, Inc.", "swede"]
    evening.say("ready", "ready")
    assert dealt(evening)[0] == "our-garden"


def test_a_typed_line_is_not_parted_in_silence_and_can_be_joined_again(home):
    evening = Evening(None, home)
    evening.type("show my lists", "make a new list", "Films", "Monsters, Inc.", "Paris, Texas")
    assert answers("films") == ["Monsters, Inc.", "Paris", "Texas"]
    assert evening.of("said", "text")[-1] == "I took that as 2 answers."
    evening.type("that was one answer")
    assert answers("films") == ["Monsters, Inc.", "Paris, Texas"]
    evening.type('12" pizza, 7" single', "Up")
    assert len(answers("films")) == 5
    assert "one_answer" not in [each["command"] for each in evening.view["choices"]]


def test_answers_and_other_names_are_struck_and_come_back(home, folder):
    evening = opened(home, folder)
    assert rows(evening, "other") == ["Sandler", "Hanks"]
    evening.say("number two", "get rid of leek")
    assert evening.question == "Strike leek?"
    evening.say("yes")
    assert [a.forms for a in Library().get("stars").answers] == [
        ("Adam Sandler",),
        ("Tom Hanks", "Hanks"),
    ]
    evening.say("undo that", "undo that")
    assert (folder / "stars.txt").read_text() == STARS


def test_a_double_click_strikes_one_answer(home, folder):
    evening = opened(home, folder, "fig\nplum\npear")
    evening.press("number_1")
    evening.press("number_1", after=0.15)
    assert answers("stars") == ["plum", "pear"]


def test_a_list_is_renamed_marked_put_away_and_brought_back(home, folder):
    evening = opened(home, folder)
    evening.say("rename the list")
    evening.type("film people")
    evening.say("mark it for children", "put it away")
    assert (evening.scene, rows(evening), Library().own) == ("shelf", [], ())
    evening.say("bring it back")
    assert evening.view["rows"][0]["note"] == "3 answers, for children"
    evening.say("film people")
    assert evening.scene == "own_list" and Library().get("stars").title == "Film people"


def test_a_picked_list_follows_its_rename_and_its_removal(home, folder):
    (folder / "stars.txt").write_text(STARS)
    evening = Evening("librarians", home)
    evening.type("stars", "show my lists", "stars", "rename the list", "actors")
    evening.say("go back", "go back")
    assert evening.view["picked"] == ["Actors"]
    evening.say("show my lists", "number one", "put it away", "go back", "ready")
    assert "stars" not in dealt(evening)


def test_on_an_open_list_a_file_replaces_and_pasted_text_adds(home, folder):
    evening = opened(home, folder)
    evening.party.drop("final version.csv", b"Word,Score\nfig,1\nplum,2")
    evening.say("keep it for later")
    evening.party.drop("Pasted text", b"pear\nfig")
    evening.say("keep it for later")
    assert rows(evening) == answers("stars") == ["fig", "plum", "pear"]
    assert Library().own == ("stars",) and evening.view["title"] == "Stars"


def test_a_doubt_in_the_folder_is_pointed_out_and_settled_on_the_shelf(home, folder):
    evening = opened(home, folder, IDEAS.decode(), "ideas.csv")
    assert rows(evening) == ["Ada", "Bram", "Cleo"] and evening.view["doubts"]
    assert (folder / "ideas.csv").read_bytes() == IDEAS
    evening.say("read it another way", "number two", "keep it for later")
    assert rows(evening) == answers("ideas") == ["lighthouse", "kettle", "no idea"]
    assert not evening.view["doubts"]


def test_an_open_list_follows_its_file(home, folder):
    evening = opened(home, folder)
    (path := folder / "stars.txt").write_bytes(b"%PDF-1.7")
    evening.wait(2.1)
    assert evening.view["refusal"].startswith("This is a PDF")
    path.unlink()
    evening.wait(2.2)
    assert (evening.scene, rows(evening)) == ("shelf", [])


def test_undoing_loses_nothing_that_was_edited_by_hand(home, folder):
    evening = opened(home, folder)
    evening.say("number one")
    (folder / "stars.txt").write_text("by hand")
    evening.say("undo that")
    assert "by hand" in [path.read_text() for path in (folder / "put-away").iterdir()]
