import errno
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loudlib._lists.clean_list import clean_list
from loudlib._lists.library import Library, files_in
from loudlib._lists.reader import read
from loudlib._stored import shelf as shelf_module
from loudlib._stored.shelf import Shelf, offered
from loudlib._stored.writes import Writes
from loudlib._system.files import write_atomically
from loudlib._system.trouble import Trouble


@pytest.fixture
def folder(home):
    (folder := home / "categories").mkdir()
    return folder


@pytest.fixture
def library(folder):
    return Library()


@pytest.fixture
def writes():
    return Writes()


@pytest.fixture
def shelf(library, writes):
    return Shelf(library, writes)


def played(library, id):
    return [" = ".join(answer.forms) for answer in library.get(id).answers]


def away(folder):
    return files_in(folder / "put-away")


def test_a_list_is_made_from_nothing_and_edited(shelf, library, folder):
    id = shelf.make("Gran's actors")
    assert (id, played(library, id)) == ("grans-actors", [])
    shelf.add(id, "Adam Sandler\nMonsters, Inc. = Sulley\nJudi Dench\nadam sandler")
    assert shelf.look(id).answers[0] == ("Adam Sandler", "Sandler")
    shelf.strike(id, "Sandler")
    shelf.strike(id, "Sulley")
    shelf.remove(id, "Monsters, Inc.")
    shelf.rename(id, "Film stars")
    shelf.mark_for_kids(id, True)
    for each in (library, Library()):
        assert played(each, id) == ["Adam Sandler", "Judi Dench = Dench"]
        assert (each.get(id).title, each.is_for_kids(id), each.problems) == ("Film stars", True, [])
    assert (folder / "Gran's actors.txt").read_text().startswith("# format: 2\n")
    assert away(folder) == []
    shelf.add(id, "Adam Sandler = Sandler")
    assert played(library, id)[0] == "Adam Sandler = Sandler"


def test_what_cannot_be_kept_changes_nothing(shelf, library):
    id = shelf.make("Zoo")
    shelf.add(id, "cat")
    for change, text in ((shelf.add, "?!"), (shelf.add, "x" * 101), (shelf.rename, "y" * 101)):
        with pytest.raises(Trouble):
            change(id, text)
    with pytest.raises(Trouble, match="no list"):
        shelf.add("gone", "dog")
    assert (shelf.look(id).title, played(library, id)) == ("Zoo", ["cat"])


def test_a_picked_reading_is_kept_without_its_struck_rows_and_asks_no_more(shelf, library):
    _, ideas, _ = offered("Ideas.csv", b"Name,Idea\nAda,tent\nBo,no idea\nCy,swede (or neep)")
    id = shelf.keep(ideas, without=[1])
    assert shelf.keep(ideas, without=[1]) == id  # a double click
    assert (shelf.ids(), shelf.look(id).doubts) == (["ideas"], ())
    assert played(Library(), id) == ["tent", "swede = neep"]


def test_a_corrected_file_replaces_the_list_and_the_old_one_is_put_away(shelf, library, folder):
    (folder / "Zoo.csv").write_text("# kids: yes\ncat\ndgo")
    (reading,) = offered("zoo.txt", b"cat\ndog")
    shelf.keep(reading, replacing=shelf.namesake(reading))
    assert (library.own, played(library, "zoo")) == (("zoo",), ["cat", "dog"])
    assert library.is_for_kids("zoo") and Library().problems == []
    assert [path.read_text() for path in away(folder)] == ["# kids: yes\ncat\ndgo"]


def test_a_new_list_takes_no_other_lists_place(shelf):
    ids = [shelf.keep(*offered("animals.txt", text)) for text in (b"yeti", b"nessie")]
    assert ids == ["animals-2", "animals-3"]


def test_editing_keeps_the_hosts_own_file_and_the_levels(shelf, library, folder):
    (folder / "ours.txt").write_text(text := "# from Easter\n[easy]\ncat\n[hard]\nirony (odd)")
    shelf.add("ours", "tent")
    listed = [
        (item.forms[0], item.section) for item in library.reading(library.path("ours")).listed
    ]
    assert listed == [("cat", "easy"), ("irony", "hard"), ("tent", "more")]
    assert [path.read_text() for path in away(folder)] == [text]


def test_a_list_is_put_away_even_in_the_middle_of_its_game(shelf, library, folder):
    (folder / "zoo.txt").write_text("cat")
    assert (library.own, played(library, "zoo")) == (("zoo",), ["cat"])
    shelf.put_away("zoo")
    assert (library.own, played(library, "zoo")) == ((), ["cat"])
    (old,) = away(folder)
    assert shelf.keep(*offered(old.name, old.read_bytes())) == "zoo"


def test_changes_in_the_folder_are_seen(shelf, library, folder):
    assert len(played(library, "animals")) > 100
    (folder / "animals.txt").write_bytes(b"\1\2")
    assert "not text" in library.problems[0] and "not text" in shelf.look("animals").fault
    (folder / "animals.txt").write_text("yeti\nnessie")
    assert (library.problems, played(library, "animals")) == ([], ["yeti", "nessie"])
    (folder / "animals.txt").unlink()
    assert library.own == () and len(played(library, "animals")) > 100


def test_a_doubt_on_a_list_in_the_folder_is_pointed_out_until_it_is_settled(shelf, library, folder):
    (folder / "ours.txt").write_text("A\nant\nB\nbat")
    assert "line 1" in library.problems[0] and library.faults == []
    assert played(library, "ours") == ["A", "ant", "B", "bat"]
    shelf.keep(shelf.readings("ours")[1], replacing="ours")
    assert (library.problems, played(library, "ours")) == ([], ["ant", "bat"])


def test_a_full_disk_loses_nothing(shelf, library, writes, folder, monkeypatch):
    def write(path, content):
        if full:
            raise OSError(errno.ENOSPC, "No space left on device")
        write_atomically(path, content)

    full = True
    monkeypatch.setattr(shelf_module, "write_atomically", write)
    (folder / "zoo.csv").write_text("cat")
    shelf.add("zoo", "dog")
    shelf.add("zoo", "hen")
    shelf.put_away(shelf.make("Boats we saw"))
    assert (library.own, played(library, "zoo")) == (("zoo",), ["cat", "dog", "hen"])
    assert writes.cause and played(Library(), "zoo") == ["cat"]
    full = False
    writes.retry()
    assert not writes.cause and played(Library(), "zoo") == ["cat", "dog", "hen"]
    assert [path.name for path in away(folder)] == ["Boats we saw.txt", "zoo.csv"]


PIECES = [*"\n\n ,;=/#\\()[]-.:\"'é", "fig", "The", "7", "UP", "# title: x", "[easy]", "sep="]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_the_clean_list_reads_as_what_was_picked(text):
    try:
        found = offered("ours.txt", text.encode())
    except Trouble:
        return
    for reading in found:
        again = read(Path("ours.txt"), clean_list(reading).as_bytes())
        assert [a.name for a in again.category.answers] == [
            a.name for a in reading.category.answers
        ]
        assert (again.category.title, again.doubts) == (reading.category.title, ())
