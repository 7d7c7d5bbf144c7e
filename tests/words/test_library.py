import os

import pytest

from loudlib._lists import library
from loudlib._lists.library import Library
from loudlib._system.trouble import Trouble
from loudlib._words.category import Answer
from loudlib._words.merging import merged

DECK = {
    "animals": "# title: Animals\n# kids: yes\n# includes: birds\n[everyday]\ncat\n[more]\nhens",
    "birds": "# title: Birds\n# includes: animals\n[everyday]\nchicken = hen\nowl",
    "boats": "# title: Boats\ncanoe",
}


@pytest.fixture
def own(tmp_path, monkeypatch):
    """The player's folder, beside a deck of three."""
    for folder in ("deck", "categories"):
        (tmp_path / folder).mkdir()
    for name, text in DECK.items():
        (tmp_path / "deck" / f"{name}.txt").write_text(text)
    monkeypatch.setattr(library, "deck_folder", lambda: tmp_path / "deck")
    monkeypatch.setenv("LOUDLIB_HOME", str(tmp_path))
    return tmp_path / "categories"


def names(category):
    return [answer.name for answer in category.answers]


def test_includes_are_merged_once_even_in_a_ring(own):
    assert Library().get("animals").answers == (
        Answer(("cat",), True),
        Answer(("chicken", "hen", "hens"), True),
        Answer(("owl",), True),
    )


def test_the_deck_is_listed_without_reading_its_answers(own, monkeypatch):
    monkeypatch.setattr(library, "read", None)
    found = Library()
    assert list(found.categories) == ["animals", "birds", "boats"]
    assert "boats" in found.categories
    assert (found.kids, found.own, found.problems) == (("animals",), (), [])
    assert found.headers["birds"].title == "Birds"


def test_own_files_come_from_the_folder_and_the_command_line(own):
    (own / "My Pets.csv").write_text("Rex\nTom")
    (own / ".DS_Store").write_bytes(b"\0\1")
    (extra := own.parent / "zoo.txt").write_text("# includes: my pets, boats\nyak")
    found = Library([extra])
    assert (found.own, found.problems) == (("zoo", "my-pets"), [])
    assert names(found.get("Zoo")) == ["yak", "Rex", "Tom", "canoe"]


def test_an_own_list_replaces_or_extends_a_shipped_one(own):
    (own / "birds.txt").write_text("dodo")
    (own / "boats.txt").write_text("# includes: boats\ncoracle")
    found = Library()
    assert names(found.get("birds")) == ["dodo"]
    assert names(found.get("boats")) == ["coracle", "canoe"]
    assert "dodo" not in names(found.get("animals"))


def test_bad_files_are_reported_and_the_rest_is_played(own):
    (own / "boats.txt").write_bytes(b"\1\2")
    (own / "sheet.xlsx").write_bytes(b"PK\3\4")
    (own / "pets.txt").write_text("# includes: brids\nRex")
    found = Library([own / "gone.txt"])
    assert len(found.problems) == 4
    assert '"brids" to include; the nearest: birds' in "".join(found.problems)
    assert found.own == ("pets",)
    assert names(found.get("boats")) == ["canoe"]
    with pytest.raises(Trouble, match="this file is damaged"):
        found.get("sheet")


def test_two_files_with_one_id(own):
    (own / "pets.csv").write_text("Rex")
    (own / "pets.txt").write_text("Tom")
    found = Library([own / "pets.txt"])
    assert names(found.get("pets")) == ["Tom"]
    assert len(found.problems) == 1


def test_two_named_files_with_one_name_are_both_kept(own):
    for folder, text in ((own, "Rex"), (own.parent, "Tom")):
        (folder / "pets.txt").write_text(text)
    found = Library([own / "pets.txt", own.parent / "pets.txt", own / "pets.txt"])
    assert [names(found.get(name)) for name in found.named] == [["Rex"], ["Tom"]]
    assert found.problems == []


def test_of_many_own_lists_only_the_newest_are_read_at_launch(own, monkeypatch):
    for age in range(100):
        (path := own / f"list {age}.txt").write_text("# kids: yes\nfig" if age == 90 else "fig")
        os.utime(path, (1e9 - age, 1e9 - age))
    opened, read = [], library.read
    monkeypatch.setattr(library, "read", lambda p, data: opened.append(p.stem) or read(p, data))
    found = Library()
    assert (found.get("boats").title, found.title("list-99")) == ("Boats", "List 99")
    assert opened == ["boats"]
    assert found.problems == []
    assert list(filter(found.is_for_kids, found.own)) == ["list-90"]
    assert opened[1:] == [f"list {age}" for age in range(library.READ_AT_LAUNCH)]


def test_an_unknown_id_names_the_nearest(own):
    with pytest.raises(Trouble, match='no category "animal"; the nearest: animals'):
        Library().get("animal")
    assert Library().categories.get("animal") is None


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("hippo | hippopotamus=hippo", "hippo=hippopotamus"),
        ("aubergine=eggplant | eggplant=aubergine", "aubergine=eggplant"),
        ("fridge=icebox | fridge=refrigerator", "fridge=icebox=refrigerator"),
        ("crisps=chips | chips=fries", "crisps | chips=fries"),
        ("sea bass=bass | bass guitar=bass", "sea bass=bass | bass guitar"),
        ("bass | sea bass=bass | bass guitar=bass", "bass=sea bass | bass guitar"),
    ],
)
def test_one_shared_name_does_not_join_different_things(given, expected):
    answers = merged(Answer(tuple(answer.split("="))) for answer in given.split(" | "))
    assert " | ".join("=".join(answer.forms) for answer in answers) == expected
