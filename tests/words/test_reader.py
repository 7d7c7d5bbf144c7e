"""A list saved in any of the usual ways reads as the clean one does."""

import codecs
import unicodedata

import pytest

from loudlib._lists.limits import MAX_ANSWERS, MAX_BYTES, MAX_LINES
from loudlib._lists.reader import read, read_list
from loudlib._system.trouble import Trouble
from loudlib._words.category import Answer, Category

CLEAN = ["apple pie", "crème brûlée", "baker's dozen", "7 up", "jell-o"]
TEXT = "\n".join(CLEAN) + "\n"


@pytest.fixture
def save(tmp_path):
    def save(content, name="puddings.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def forms(path):
    return [" = ".join(answer.forms) for answer in read_list(path).answers]


def each(pattern):
    rows = (pattern.format(word, n=n, a=chr(96 + n)) for n, word in enumerate(CLEAN, 1))
    return "\n".join(rows) + "\n"


SAVED = {
    "clean": TEXT,
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "two marks": codecs.BOM_UTF8 + TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 unmarked": TEXT.encode("utf-16-le"),
    "UTF-16 big-endian unmarked": TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "Windows-1252": TEXT.replace("'", "’").encode("cp1252"),
    "old Mac": TEXT.replace("\n", "\r").encode("mac-roman"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "no last line end": TEXT.strip(),
    "end-of-file mark": TEXT + "\x1a",
    "capitals": TEXT.upper(),
    "blank rows": "\n \n" + TEXT.replace("\n", "\n\n\t\n"),
    "padding": each("  {} \t"),
    "odd spaces": each("\u200b{}").replace(" ", "\xa0 "),
    "loose accents": unicodedata.normalize("NFD", TEXT),
    "curly quotes": each("“{}”").replace("'", "’"),
    "single quotes": each("‘{}’"),
    "straight quotes": each('"{}"'),
    "long dashes": TEXT.replace("-", "–"),
    "semicolons after": each("{};"),
    "commas after": each("{},"),
    "full stops after": each("{}."),
    "semicolons between": "; ".join(CLEAN),
    "commas between": ", ".join(CLEAN),
    "tabs between": "\t".join(CLEAN),
    "comments": "# my list\n" + each("{} # lovely"),
    "remarks": each("{} (warm, with cream)"),
    "from a chat": f"```csv\n{TEXT}```\n",
    "from a web page": each("<li><b>{}</b>&nbsp;</li>"),
    "header": "Answer\n" + TEXT,
    "own name first": "Puddings\n========\n" + TEXT,
    "heading": "Our favourites:\n" + TEXT,
    "numbered columns": each("{n},{}"),
    "columns": "Word\tNotes\n" + each("{}\tnice"),
    **{
        f"marked {marker}": each(marker + "{}")
        for marker in (
            *("- ", "-", "* ", "• ", "•\t", "\uf0b7\t", "– ", "🍰 ", "- [ ] ", "- [x] "),
            *("{n}. ", "{n}.\t", "{n}) ", "({n}) ", "{n} - ", "{n}: ", "#{n} ", "{n} "),
            *("{a}) ", "{a}. "),
        )
    },
}


@pytest.mark.parametrize("name", ["puddings.txt", "Puddings.CSV"])
@pytest.mark.parametrize("way", SAVED)
def test_any_way_of_saving_gives_the_same_category(save, way, name):
    answers = tuple(Answer((word,)) for word in CLEAN)
    assert read_list(save(SAVED[way], name)) == Category("puddings", "Puddings", answers)


SHEETS = {
    "empty columns": each(",{},,") + ",,,\n",
    "a sheet's every empty row": each("{},") + ",\r\n" * 1_000_000,
    "numbers beside": each("{n};{};0,5;yes"),
    "header": "Notes,ANSWER\n" + each("nice,{}"),
    "header of numbers": "#,Word\n" + each("{n},{}"),
    "header from the file name": "Pudding,Colour\n" + each("{},beige"),
    "header known by its notes": "Dish,Notes\n" + each('{},"one, two\nthree"'),
    "title rows": "Our list;\nMade in May;\n;\nAnswer;Notes\n" + each("{};good, cheap"),
    "title over one column": "Our list\n\nAnswer\n" + TEXT,
    "Excel's hint": "sep=;\nword;notes\n" + each("{};nice"),
    "all quoted": '"word" , "notes"\n' + each('"{}" , "nice"'),
    "pasted twice": ("word,notes\n" + each("{},nice")) * 2,
}


@pytest.mark.parametrize("way", SHEETS)
def test_spreadsheets(save, way):
    assert forms(save(SHEETS[way], "puddings.csv")) == CLEAN


def test_columns_for_other_names_and_everyday_answers(save):
    sheet = '"# title: Greens, mostly",,\neveryday,answer,also\nyes,aubergine,"eggplant; brinjal"\n'
    category = read_list(save(sheet + ",swede,rutabaga,neep\n", "veg.csv"))
    assert category.title == "Greens, mostly"
    assert category.answers == (
        Answer(("aubergine", "eggplant", "brinjal"), everyday=True),
        Answer(("swede", "rutabaga", "neep")),
    )


def test_the_decks_format(save):
    text = """# format: 1
# Title: Things at the beach
# kids: yes
# includes: Sea Creatures, boats
# small: it is mostly sand
[Everyday]
name
swimsuit = bathing suit
[more]
groyne
"""
    assert read_list(save(text, "beach.txt")) == Category(
        "beach",
        "Things at the beach",
        (Answer(("name",), True), Answer(("swimsuit", "bathing suit"), True), Answer(("groyne",))),
        kids=True,
        includes=("sea-creatures", "boats"),
        small="it is mostly sand",
    )


@pytest.mark.parametrize("name", ["films.txt", "films.csv"])
def test_punctuation_that_belongs_to_an_answer_stays(save, name):
    kept = ["101 Dalmatians", "2.5 men", "3-D", "AC/DC", "J. K. Rowling", "Monsters, Inc", "1984"]
    assert forms(save("\n".join(kept), name)) == kept


def test_a_slash_joins_names(save):
    assert forms(save("aubergine/eggplant\nTV / telly")) == ["aubergine = eggplant", "TV = telly"]


def test_duplicates_are_one_answer(save):
    assert forms(save("apple\nApples\nan apple\npear\nAPPLE")) == [
        "apple = Apples = an apple",
        "pear",
    ]


def test_the_file_name_gives_id_and_title(save):
    category = read_list(save("x\ny", "Zoë's_pizza toppings.txt.txt"))
    assert (category.id, category.title) == ("zoes-pizza-toppings", "Zoë's pizza toppings")


def test_a_title_alone_is_a_category_with_no_list(save):
    category = read_list(save("# title: Things Grandad says\n"))
    assert (category.title, category.answers) == ("Things Grandad says", ())


def test_what_may_be_a_title_is_kept_and_doubted(save):
    reading = read(save("Sunday Best\n\n" + TEXT))
    assert len(reading.category.answers) == len(CLEAN) + 1
    assert reading.doubts[0].startswith('line 1: "Sunday Best" may be a heading')


def test_choices_are_noted_with_their_lines(save):
    notes = read(save("Word\njam\ntrifle (boozy)\nrice, cold\ntart\nfool")).notes
    assert [note.split(":")[0] for note in notes] == ["line 1", "line 3", "line 4"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "pear\napple,red\n", 'line 2: "red" is in a second column'),
        ("a.csv", 'pear\n"apple\nplum\n', "line 2: a quotation mark is left open"),
        ("a.csv", 'fig\n\n"apple\nplum"\n', "line 3: a cell holds several lines"),
        ("a.txt", "\n# format: 3\npear", "line 2: format 3 needs a newer loudlib"),
        ("a.txt", "# format: new\npear", "line 1: the format must be a number"),
        ("a.txt", "# kids: maybe\npear", 'line 1: "kids" must be yes or no'),
        ("a.txt", "# title: A\npear\n# title: B", 'line 3: a second "title"'),
        ("a.txt", "pear\n" + "very " * 30, "line 2: longer than 100 characters"),
        ("a.txt", "pear\n" + "x=" * 50, "line 2: more than 40 names"),
        ("a.txt", "pear\ncaf\ufffd", "line 2: a letter was lost"),
        ("a.txt", b"pear\n\x01\x02", "this is not text"),
        ("a.txt", "a\nbc".encode("utf-16")[:-1], "its encoding is damaged"),
        ("a.xlsx", b"PK\x03\x04...", "this file is damaged"),
        ("a.txt", "{\\rtf1 pear}", "this is rich text"),
        ("a.txt", "", "no answers found"),
        ("a.csv", ",,\n", "no answers found"),
        ("a.csv", "answer,notes\n", "no answers found"),
    ],
)
def test_what_is_unclear_is_named(save, name, content, message):
    path = save(content, name)
    with pytest.raises(Trouble, match=message) as caught:
        read_list(path)
    assert str(caught.value).startswith(str(path))


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(Trouble, match="cannot be read"):
        read_list(tmp_path / "gone.txt")
    with pytest.raises(Trouble, match="is a folder"):
        read_list(tmp_path)


def test_the_size_limit(save):
    assert forms(save(b"fig\n#".ljust(MAX_BYTES))) == ["fig"]
    with pytest.raises(Trouble, match="limit of 5 MB"):
        read_list(save(b"fig\n#".ljust(MAX_BYTES + 1)))


def test_the_limit_on_lines(save):
    with pytest.raises(Trouble, match="limit of 200,000 lines"):
        read_list(save("fig\n" * (MAX_LINES + 1)))


@pytest.mark.parametrize("between", ["\n", ";"])
def test_the_limit_on_answers(save, between):
    assert forms(save(f"fig{between}" * MAX_ANSWERS)) == ["fig"]
    with pytest.raises(Trouble, match="limit of 50,000 answers"):
        read_list(save(f"fig{between}" * (MAX_ANSWERS + 1)))
