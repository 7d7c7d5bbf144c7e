"""Picking a round's categories, own lists in the deal, and files dropped on the page."""

import os

import pytest

from loudlib._lists import library as library_module
from loudlib._lists.library import Library
from tests.evening import Evening

TOPPINGS = "# title: Pizza night\nleek\nsalami\nkale\n"
SHORT = {"turn_seconds": 5}


@pytest.fixture
def own(home):
    """Writes an own list, each older than the last."""
    (folder := home / "categories").mkdir()

    def write(name, text=TOPPINGS):
        (folder / name).write_text(text)
        age = 1e9 - len(list(folder.iterdir()))
        os.utime(folder / name, (age, age))
        return folder / name

    return write


def librarians(folder=None, **how):
    return Evening("librarians", folder, overrides=SHORT | how.pop("overrides", {}), **how)


def dealt(evening):
    return [card.category for card in evening.party.scene.keeper.game.cards]


def titles(evening):
    return [entry["title"] for entry in evening.view["entries"]]


def picks(evening):
    return [pick["title"] for pick in evening.view["picks"]]


def play_round(evening):
    for _ in range(2):
        evening.start()
        evening.until("recap")
        evening.wait(2)


def test_each_team_gets_the_category_that_was_named():
    evening = librarians()
    evening.say("pick a category")
    assert {"Birds", "Animals"} <= set(evening.vocabulary.answers)
    evening.say("Birds", "Birds", "Trees", "Animals", "ready")
    assert dealt(evening) == ["birds", "animals"]


def test_three_are_offered_to_each_team_in_turn():
    evening = librarians()
    evening.say("pick a category")
    first = titles(evening)
    assert (len(first), evening.view["team_name"]) == (3, "Team Gertrude")
    evening.say("what else is there?", listed=False)
    second = titles(evening)
    evening.say("the last one", listed=False)
    assert not set(first) & set(second)
    assert (picks(evening), evening.view["team_name"]) == ([second[2], ""], "Team Wilfred")


def test_a_name_in_talk_picks_nothing_and_one_half_heard_is_asked_about():
    evening = librarians()
    evening.say("pick a category")
    evening.say("Birds", alone=False)
    evening.say("Trees", doubtful=True)
    assert (picks(evening), evening.question) == (["", ""], "Trees for Team Gertrude?")
    evening.say("yes")
    assert picks(evening) == ["Trees", ""]


def test_taking_a_pick_back_restores_the_one_that_it_replaced():
    evening = librarians()
    evening.say("pick a category", "Birds", "Trees", "Animals", "take it back")
    assert picks(evening) == ["Birds", "Trees"]


def test_a_category_is_asked_for_by_name_or_topic_and_for_either_team():
    evening = librarians()
    for text in ("birds for Wilfred", "something to do with eating"):
        evening.type(text)
        evening.type(*["yes"] * bool(evening.question))
    assert picks(evening) == ["", "Birds"] and len(titles(evening)) == 3
    assert any("food" in title.lower() for title in titles(evening))
    evening.say("ready")
    assert dealt(evening)[0] != dealt(evening)[1] == "birds"


def test_the_second_team_can_ask_for_its_category_in_the_middle_of_a_round():
    evening = librarians()
    evening.start()
    evening.until("recap")
    evening.wait(2)
    evening.type("can we play birds next?", "challenge", "let it stand")
    evening.until("recap")
    evening.wait(2)
    evening.start()
    assert (evening.board["team"], evening.board["category"]) == (1, "birds")


def test_every_title_of_the_deck_picks_its_own_category():
    evening = librarians()
    evening.say("pick a category")
    for header in evening.plan.library.deck.values():
        evening.type(header.title)
        assert header.title in picks(evening)


def test_browsing_begins_with_own_lists_and_goes_round(own):
    own("pizza.txt"), own("Zoo.txt", "yak"), own("broken.json", "[")
    evening = librarians()
    evening.say("pick a category", "show them all")
    first = titles(evening)
    assert first[:2] == ["Pizza night", "Zoo"] and first[2:] == sorted(first[2:], key=str.lower)
    assert "broken.json" in evening.view["notices"][0]
    evening.say("previous page")
    assert evening.view["page"] == evening.view["pages"] > 20
    evening.say("next page", "number two", "ready")
    assert dealt(evening)[0] == "zoo"


def test_a_word_of_a_title_finds_it():
    evening = librarians()
    evening.say("pick a category", "famous")
    assert len(titles(evening)) > 1 and all("famous" in title.lower() for title in titles(evening))
    evening.type("show them all", "animls", "the beach", "xylophone makers")
    assert picks(evening) == ["Animals", "Things at the beach"]


@pytest.mark.parametrize("steps", [["Pizza night", "yes"], ["make up a category", "pizza", "yes"]])
def test_an_own_list_is_picked_by_its_name_in_the_set_up(own, steps):
    own("newer.txt", "fig"), own("pizza.txt")
    library = Library()
    assert library.problems == []  # as at launch, which reads their titles
    evening = librarians(library=library)
    evening.say(*steps, "ready")
    assert dealt(evening) == ["pizza", "newer"]


def test_picking_between_rounds_and_against_a_rival(own):
    own("pizza.txt"), own("zoo.txt", "yak")
    evening = librarians()
    evening.say("play solo", "ready")
    assert dealt(evening)[0] == "pizza" and dealt(evening)[1] != "zoo"
    play_round(evening)
    evening.say("pick a category", "Trees", "Birds", "go back")
    assert evening.view["summary"]["picked"] == ["Birds"]
    evening.wait(2)
    evening.say("ready")
    assert dealt(evening)[0] == "birds"


def test_an_own_list_is_spent_only_once_it_is_played(own, home):
    own("pizza.txt")
    for played in (False, True):
        evening = librarians(home)
        evening.say("ready")
        assert dealt(evening)[0] == "pizza"
        evening.until("playing" if played else "count_in")
        evening.close()
    evening = librarians(home)
    evening.say("ready")
    assert "pizza" not in dealt(evening)


def test_every_named_list_is_dealt_before_the_folders(own, tmp_path):
    own("pizza.txt")
    for name in "abc":
        (tmp_path / f"{name}.txt").write_text("lion")
    evening = librarians(library=Library([tmp_path / f"{name}.txt" for name in "abc"]))
    play_round(evening)
    evening.say("ready")
    assert dealt(evening) == ["c", "pizza"]


@pytest.mark.parametrize("gone", [False, True])
def test_a_saved_game_goes_on_with_its_named_list_or_says_that_it_has_gone(home, tmp_path, gone):
    (path := tmp_path / "pizza.txt").write_text(TOPPINGS)
    first = librarians(home, library=Library([path]), overrides={"turn_seconds": 60})
    first.start()
    first.close()
    if gone:
        path.unlink()
    evening = Evening(None, home)
    evening.say("carry on playing")
    assert any("Pizza night has gone" in notice for notice in evening.view["notices"]) == gone
    evening.start()
    evening.type("sofa")
    assert evening.of("accepted", "answer") == ["sofa"] * gone


def test_a_saved_game_keeps_what_was_picked_and_which_categories_are_in_play(home):
    first = librarians(home, categories=("birds", "trees"))
    play_round(first)
    first.say("make up a category", "our films", "yes")
    first.close()
    evening = Evening(None, home)
    evening.say("carry on playing")
    evening.wait(2)
    evening.say("ready")
    assert dealt(evening)[0] == "made-up-our-films" and dealt(evening)[1] in ("birds", "trees")


def test_the_childrens_deck_has_only_own_lists_marked_for_it(own, tmp_path):
    own("cocktails.txt", "mojito"), own("beers.txt", "# kids: no\nale")
    own("toys of ours.txt", "# kids: yes\nkite")
    (named := tmp_path / "wines.txt").write_text("merlot")
    evening = librarians(library=Library([named]), overrides={"kids": True})
    assert "Wines is left out of the children's deck" in evening.view["notices"][0]
    evening.say("pick a category")
    assert [each["title"] for each in evening.view["entries"] if each["own"]] == ["Toys of ours"]
    evening.say("Cocktails", "ready")
    first, second = dealt(evening)
    assert first == "toys-of-ours" and evening.plan.library.deck[second].kids


@pytest.mark.parametrize("kids", [False, True])
def test_a_deal_reads_only_a_few_of_many_own_lists(own, monkeypatch, kids):
    for number in range(200):
        own(f"list {number}.txt", f"# kids: {'yes' if number < 100 else 'no'}\nlion")
    opened, read = [], library_module.read
    monkeypatch.setattr(library_module, "read", lambda p, data: opened.append(p) or read(p, data))
    evening = librarians(overrides={"kids": kids})
    evening.say("ready")
    assert dealt(evening) == ["list-0", "list-1"]
    assert len(opened) <= library_module.READ_AT_LAUNCH


def test_a_dropped_list_is_shown_played_at_once_and_kept(home):
    evening = librarians(home)
    evening.party.drop("Toppings.csv", b"Topping,Notes\nleek,\nsalami,hot")
    assert evening.view["title"] == "Toppings"
    assert [row["text"] for row in evening.view["rows"]] == ["leek", "salami"]
    assert not (home / "categories").exists()
    evening.start()
    evening.say("salami")
    assert evening.of("accepted", "answer") == ["salami"]
    assert Library().own == ("toppings",)


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("animals.txt", "Animals (2).txt"),
        ("../../settings.json", "Settings.txt"),
        ("C:\\Users\\Ann\\.ours.exe", "Ours.txt"),
        ("nul.txt", "Nul list.txt"),
        ("..", "List.txt"),
        ("é" * 120, "É" + "é" * 49 + ".txt"),
    ],
)
def test_a_dropped_file_is_kept_among_own_lists_under_a_safe_name(own, home, name, kept):
    pizza, evening = own("pizza.txt"), librarians(home)
    for _ in range(2):  # the same file again makes no copy
        evening.party.drop(name, b"fig\nplum")
        evening.say("keep it for later")
    assert {path.name for path in pizza.parent.iterdir()} == {"pizza.txt", kept}
    assert pizza.read_text() == TOPPINGS


@pytest.mark.parametrize("name", ["pizza.txt", "PIZZA.csv"])
def test_a_dropped_namesake_replaces_a_list_and_the_old_file_is_put_away(own, home, name):
    pizza, evening = own("pizza.txt"), librarians(home)
    evening.party.drop(name, b"fig\nplum")
    evening.say("keep it for later")
    assert [answer.name for answer in Library().get("pizza").answers] == ["fig", "plum"]
    assert [path.read_text() for path in (pizza.parent / "put-away").iterdir()] == [TOPPINGS]


def test_a_refused_or_unwanted_file_is_not_kept(home):
    evening = Evening(None, home)
    evening.party.drop("big.txt", b"fig\n" * 1_250_001)
    assert evening.view["refusal"] == "Larger than the limit of 5 MB."
    evening.party.drop("small.txt", b"fig")
    evening.say("forget this list")
    assert evening.scene == "menu" and not (home / "categories").exists()


def test_a_list_is_played_from_the_menu_and_kept_once_it_can_be(home):
    (home / "categories").write_text("not a folder")
    evening = Evening(None, home)
    evening.party.drop("ours.txt", b"leek")
    evening.say("ready", "ready")
    assert dealt(evening)[0] == "ours" and evening.store.unsaved
    (home / "categories").unlink()
    evening.close()
    assert (home / "categories" / "Ours.txt").read_text().endswith("\nleek\n")


def test_a_file_dropped_in_a_turn_waits_for_the_end_of_the_round(home):
    evening = librarians(home)
    evening.start()
    evening.party.drop("ours.txt", b"leek")
    assert evening.scene == "playing"
    evening.until("recap")
    evening.wait(15)
    evening.start()
    evening.until("dropped_list")
    evening.say("ready")
    assert (evening.scene, dealt(evening)[0]) == ("new_round", "ours")
