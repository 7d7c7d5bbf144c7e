"""What no rule can vouch for is asked, and a list in the host's folder never changes unasked."""

import io
import json
import re
from datetime import datetime
from pathlib import Path

import docx
import odfdo
import openpyxl
import pytest

from loudlib._lists.reader import read, read_list, readings
from loudlib._system.trouble import Trouble

FILES = Path(__file__).with_name("lists")
EXPECTED = json.loads((FILES / "expected.json").read_text("utf-8"))
KEPT = Path(__file__).with_name("lists-format-1")
PLAYED = json.loads((KEPT / "played.json").read_text("utf-8"))
PETS = ["otter", "red deer", "heron", "1984"]


def names(reading):
    return [" = ".join(answer.forms) for answer in reading.category.answers]


@pytest.mark.parametrize(
    ("line", "whole", "cut"),
    [
        ("#9 Dream", "9 Dream", "Dream"),
        ("(500) Days of Summer", "500 Days of Summer", "Days of Summer"),
        ("Face/Off", "Face/Off", "Face = Off"),
        ("(Don't Fear) The Reaper", "Don't Fear The Reaper = The Reaper", "The Reaper"),
    ],
)
def test_part_of_a_title_is_never_dropped_unasked(home, line, whole, cut):
    data = f"Hey Jude\nLet It Be\n{line}\nWaterloo\nMamma Mia".encode()
    found = readings(Path("Titles.txt"), data)
    assert [names(each)[2] for each in found] == [whole, cut] and line in found[0].doubts[0]
    assert names(read(home / "categories" / "Titles.txt", data))[2] == cut


def test_a_title_that_looks_like_a_comment_is_asked_about():
    found = readings(Path("Titles.txt"), b"Hey Jude\n#Alive\nWaterloo\n# my note")
    assert list(map(names, found)) == [["Hey Jude", "Waterloo"], ["Hey Jude", "Alive", "Waterloo"]]


@pytest.mark.parametrize("name", EXPECTED)
def test_files_as_hosts_keep_them(name):
    try:
        reading = read(FILES / name)
    except Trouble as trouble:
        assert re.search(EXPECTED[name]["refuse"], str(trouble))
        return
    if cause := EXPECTED[name].get("refuse"):
        assert re.search(cause, reading.doubts[0])
    else:
        assert sorted(map(str.lower, names(reading))) == sorted(
            map(str.lower, EXPECTED[name]["answers"])
        )
        assert bool(reading.doubts) == EXPECTED[name].get("asks", False)


@pytest.mark.parametrize("name", PLAYED)
def test_a_list_in_the_folder_is_played_as_it_was_kept(home, name):
    (path := home / "categories" / name).parent.mkdir()
    path.write_bytes((KEPT / name if (KEPT / name).exists() else FILES / name).read_bytes())
    assert [" = ".join(answer.forms) for answer in read_list(path).answers] == PLAYED[name]
    # Where it would now be read otherwise, that is pointed out and can be picked.
    fresh = names(read(Path(name), path.read_bytes()))
    assert fresh == PLAYED[name] or read(path).doubts
    assert fresh in map(names, readings(path))


ASKED = [
    ("Hi all,\nkettle\ntent\nharp\nThanks", "line 1: .* a message", "kettle|tent|harp"),
    ("Yule Charades\n\nSanta\nRudolph\nElf\nHolly", "line 1: .* title", "Santa|Rudolph|Elf|Holly"),
    ("Soup £5\nPie £12.95\nTart £4", "line 1", "Soup|Pie|Tart"),
    ('[{"words": ["fig", "pear"]}, {"words": ["saw"]}]', '"fig pear", "saw"', "fig|pear|saw"),
    ("Ada: tent\nBram: harp\nCleo: fig", "line 1: .* two parts", "tent|harp|fig"),
    ("France - Paris\nPeru - Lima", "line 1: .* two parts", "Paris|Lima"),
    ("Austen, Jane\nEliot, George\nWoolf, Ann", "line 1: .* two parts", "Austen|Eliot|Woolf"),
    ("Fruit: fig, plum, pear\nVeg: kale, leek, pea", "two parts", "fig|plum|pear|kale|leek|pea"),
    ("Emma by Jane Austen\nKim by Kipling", "two parts", "Emma|Kim"),
    ("dog\tcat\nhen\towl", "line 1: .* second column", "cat|owl"),
    ("dog  red deer\nhen  owl", "line 1: .* second column", "dog|red deer|hen|owl"),
    ("Name,Idea\nAda,tent\nBo,harp", 'column "Name" or "Idea"', "tent|harp"),
    ("Name,Pet\nAda,dog\nBo,dog\nCy,cat\nDi,cat", 'column "Name" or "Pet"', "dog|cat"),
    ("Timestamp,Name,Why?\n1/1/26,Ada,tent\n2/1/26,Bo,harp", '"Why.?"', "tent|harp"),
    ("otter badger heron mole", "several answers", "otter|badger|heron|mole"),
    ("fig - plum - pear - kiwi", "line 1", "fig - plum - pear - kiwi"),
    ("Up\nJaws, Heat\nRan\nBig", "line 2: .* several answers", "Up|Jaws|Heat|Ran|Big"),
    ("Pets\nCat\nDog\n\nFood\nPie\nJam", "line 1: .* a heading", "Cat|Dog|Pie|Jam"),
    ("pets\n  cat\n  dog\nfood\n  pie", "line 1: .* a heading", "cat|dog|pie"),
    ("Wild Animals\nOtter\nBadger\nHeron", "line 1: .* a heading", "Otter|Badger|Heron"),
    ("cat\ndog\nWeek 2\npie", "line 3: .* a heading", "cat|dog|pie"),
    ("otter\n11/09/2020\nheron\nMarch 3", "line 2: .* a date", "otter|heron"),
    ("otter\nheron\n=> *newt* ~\nmole", "line 3: .* stray marks", "otter|heron|mole"),
    ('{"pets": ["cat"], "drinks": ["tea"]}', "JSON holds several lists", "cat|tea"),
    (
        '[{"name": "Pets", "list": ["cat", "dog"]}, {"name": "B", "list": ["ox"]}]',
        "list",
        "cat|dog|ox",
    ),
]


@pytest.mark.parametrize(("text", "doubt", "meant"), ASKED, ids=[row[0][:20] for row in ASKED])
def test_a_doubt_has_its_cause_and_the_right_reading_is_offered(text, doubt, meant):
    offered = readings(Path("ours.txt"), text.encode())
    assert any(re.search(doubt, each) for each in offered[0].doubts)
    assert meant.split("|") in map(names, offered)
    assert len({each.description for each in offered}) == len(offered) <= 3


def test_a_file_with_no_safe_reading_is_not_played_until_one_is_picked(tmp_path):
    (path := tmp_path / "pairs.txt").write_text("dog\tcat\nhen\towl")
    with pytest.raises(Trouble, match=r"line 1: .* second column.* pick a reading"):
        read_list(path)
    assert read(path).grid == ((1, ["dog", "cat"]), (2, ["hen", "owl"]))


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def word(table):
    document = docx.Document()
    document.add_heading("Our walk")
    if table:
        cells = document.add_table(0, 2)
        for row in [("No", "Word"), *enumerate(PETS)]:
            for cell, text in zip(cells.add_row().cells, row, strict=True):
                cell.text = str(text)
    else:
        for pet in PETS:
            document.add_paragraph(pet, style="List Bullet")
    return saved(document)


def open_document(kind, table, far=False):
    document = odfdo.Document(kind)
    document.body.clear()
    if table:
        document.body.append(cells := odfdo.Table("Sheet"))
        cells.set_values([["Word", "Seen", "Score"], *([pet, 1, 1] for pet in PETS)])
        if far:
            cells.append_row(odfdo.Row(width=1, repeated=1_000_000))
    else:
        document.body.extend([odfdo.Header(1, "Our walk"), odfdo.List(PETS)])
    return saved(document)


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("lines.docx", lambda: word(table=False)),
        ("table.docx", lambda: word(table=True)),
        ("lines.odt", lambda: open_document("text", table=False)),
        ("table.odt", lambda: open_document("text", table=True)),
        ("sheet.ods", lambda: open_document("spreadsheet", table=True, far=True)),
        ("sheet.xls", (FILES / "old-excel.xls").read_bytes),
    ],
)
def test_documents_and_other_workbooks(name, make):
    reading = read(Path(name), data := make())
    assert (names(reading), reading.doubts) == (PETS, ())
    with pytest.raises(Trouble, match="damaged"):
        read(Path(name), data[: len(data) // 3])


def test_a_cell_that_a_spreadsheet_made_a_date_is_asked_about():
    book = openpyxl.Workbook()
    for value in ("otter", datetime(2020, 9, 11), "heron"):
        book.active.append([value])
    first, second = readings(Path("a.xlsx"), saved(book))
    assert re.match("row 2: .* a date", first.doubts[0])
    assert names(second) == ["otter", "heron"]


def test_a_form_with_no_responses_yet_has_no_answers():
    with pytest.raises(Trouble, match="no answers found"):
        read(Path("form.csv"), b"Timestamp,Name,Answer\n")


def test_a_card_is_its_word_and_not_those_that_it_forbids():
    cards = [{"word": "beach", "taboo": ["sand", "sea"]}, {"word": "piano", "taboo": ["keys"]}]
    assert names(read(Path("taboo.json"), json.dumps(cards).encode())) == ["beach", "piano"]
