"""Lists that are more than an answer a line: each is read rightly, or refused with the cause."""

import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

from loudlib._lists.library import Library
from loudlib._lists.reader import read
from loudlib._system.trouble import Trouble

TERMS = {
    "anchor": "holds the boat in one place",
    "crow's nest": "high, cold and windy",
    "keel": "the spine under the hull",
    "main sail": "the big one; see mast",
    "rudder": "steers it",
}


def each(pattern, between="\n", change=str):
    cards = enumerate(TERMS.items(), 1)
    rows = (pattern.format(t, change(d), n=n, tag="emh"[n % 3]) for n, (t, d) in cards)
    return between.join(rows)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def repacked(data, change):
    """A workbook with its first sheet's XML changed."""
    old = zipfile.ZipFile(io.BytesIO(data))
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, change(part) if name.endswith("sheet1.xml") else part)
    return saved.getvalue()


def reading(name, content):
    return read(Path(name), content if isinstance(content, bytes) else content.encode())


def forms(name, content):
    return [" = ".join(answer.forms) for answer in reading(name, content).category.answers]


WORDS = list(TERMS)
ROWS = [list(card) for card in TERMS.items()]
SAME = {
    **{
        f"glossary {mark}.txt": each("{}" + mark + "{}")
        for mark in (" - ", " – ", "—", " -- ", "- ", ": ", " : ", " = ", " | ", " -> ", "\t", "; ")
    },
    "glossary with commas.txt": each("{}, {}"),
    "glossary in sentences.txt": "Parts of a boat\n\n"
    + each("{n}. {}: {}.", change=str.capitalize),
    "glossary in capitals.txt": each("{} - {}").upper(),
    "glossary with a header.txt": "Term - Definition\n" + each("{} - {}"),
    "glossary saved as.csv": each('{},"{}"'),
    "glossary in one column.csv": each('"{} - {}"'),
    "definitions below.txt": each("{}\n{}", "\n\n"),
    "cards under a title.tsv": "Boat Bits\n\n" + each("{}\t{}"),
    "definitions first.tsv": each("{1}\t{0}"),
    "a definition that quotes.txt": each('{}\t"aye" {}'),
    "cards on one line.txt": each("{}\t{}", ";") + ";",
    "cards with commas.txt": each("{},{}", ";", lambda text: text.replace(",", "")),
    "cards with dashes.txt": each("{} - {}", "; "),
    "anki.txt": "#separator:tab\n#html:true\n#tags column:3\n" + each("{}\t<b>{}</b><br>\tsea"),
    "anki in full.txt": "#separator:Pipe\n#guid column:1\n#notetype column:2\n#deck column:3\n"
    + each('"#g<{n}"|Basic|Boats|<div>{}&nbsp;[sound:a.mp3]</div>|{}'),
    "anki cloze.txt": "#separator:tab\n" + each("The {{{{c1::{}}}}} {}\t"),
    **{
        f"tagged {n}.txt": each(pattern)
        for n, pattern in enumerate(
            ("{}#{tag}", "{} #sea #boat", "{}|{tag}", "{};{n}0", "{}:{n}", "{},easy", "{} {n}7")
        )
    },
    "title above commas.txt": "Parts of a Boat\n" + ", ".join(WORDS),
    "titles above commas.txt": "Fore\nanchor, crow's nest, keel\n\nAft\nmain sail, rudder, keel",
    "title before commas.txt": "Parts of a boat: " + ", ".join(WORDS),
    "a sentence.txt": ", ".join(WORDS[:-1]) + ", and rudder.",
    "a British sentence.txt": ", ".join(WORDS[:-1]) + " and rudder, etc.",
    "a sentence.csv": ", ".join(WORDS[:-1]) + ", and rudder.",
    "from a chat.txt": f"Here are five\n\n{each('{n}. **{}** – {}')}\n\nI hope it helps.",
    "array.json": json.dumps(WORDS),
    "array in.txt": json.dumps(WORDS, indent=2),
    "array from a chat.json": f"```json\n// ours\n{json.dumps(WORDS)}\n```",
    "python.txt": repr(WORDS),
    "deck.json": json.dumps({"name": "Boats", "tags": ["sea"], "words": WORDS, "version": 2}),
    "wrapped.json": json.dumps({"data": {"deck": {"cards": WORDS}}}),
    "terms.json": json.dumps(TERMS),
    "pairs.json": json.dumps(ROWS),
    "levels.json": json.dumps({"easy": WORDS[:2], "hard": WORDS[2:]}),
    "records.json": json.dumps([{"id": 1, "clue": d, "word": t, "taboo": ["a"]} for t, d in ROWS]),
    "cards.json": json.dumps({"cards": [{"front": t, "back": d} for t, d in ROWS]}),
    "lines.jsonl": "\n".join(json.dumps({"term": t, "definition": d}) for t, d in ROWS),
    "deck.yaml": "name: Boats\nwords:\n" + each("  - {}"),
    "terms.yml": each("{}: {}"),
    "deck.toml": f'title = "Boats"\nwords = {json.dumps(WORDS)}',
    "table.md": "# Boats\n\nA few.\n\n| # | Part | Clue |\n|-|:-:|--|\n"
    + each("| {n} | **{}** | {} |"),
    "table in.txt": "Clue | Part\n--- | ---\n" + each("{1} | {0}"),
    "front matter.md": "---\nname: Boats\ntags: [sea]\nwords:\n" + each("  - {}") + "\n---\n",
    "under front matter.md": "---\ntitle: Boats\ntags:\n  - sea\n---\n" + each("* {}"),
    "links.md": "Boats\n=====\n\nThese are what we use.\n\n"
    + each("- [{}](a.html)")
    + "\n- ~~oar~~",
    "nested.md": each("1. `{}`\n   - it is what {}"),
    "bold terms.md": each("- **{}** it {}"),
    "second column.csv": "No.,Title,Year,Notes\n" + each('{n},{},19{n}0,"{}"'),
    "unknown headings.csv": "Pos;Gear;Weight\n" + each("{n};{};{n},5"),
    "boat parts.csv": "Owner,Part\n" + each("Ann {n},{}"),
    "kinds first.csv": "Category,Gear,Added by\n" + each("boats,{},Ann"),
    "workbook.xlsx": workbook(
        Sheet=[["Our boat"], [], ["Notes", "Word"], *(r[::-1] for r in ROWS)]
    ),
    "no header.xlsx": workbook(Empty=[], Sheet=[[None, n, word] for n, word in enumerate(WORDS)]),
    "with totals.csv": "Word,Votes\n" + each("{},{n}") + "\nTotal,15",
    "grouped headings.csv": "Details,,Values,\nNo,Title,Year,Price\n" + each("{n},{},1990,2"),
    "grouped.xlsx": workbook(Sheet=[["Ours", None, "Values"], ["Word", "Notes", "Score"], *ROWS]),
    "fenced.yaml": "```yaml\nwords:\n" + each("  -\xa0{}") + "\n```",
    "with markup.json": json.dumps([f"<b>{word}</b>&nbsp;" for word in WORDS]),
    "with a cover.xlsx": workbook(Cover=[["Made by Ann"]], Words=ROWS),
}
UNSURE = {
    "titles above commas.txt",
    "a British sentence.txt",
    "boat parts.csv",
    "with a cover.xlsx",
}


@pytest.mark.parametrize("name", SAME)
def test_every_format_gives_the_same_answers(name):
    found = reading(name, SAME[name])
    assert [answer.name for answer in found.category.answers] == WORDS
    assert bool(found.doubts) == (name in UNSURE)


@pytest.mark.parametrize("name", ["list.txt", "list.csv", "list.md"])
@pytest.mark.parametrize(
    "kept",
    [
        ["Jaws", "20,000 Leagues Under the Sea", "Moby Dick"],
        ["Alien: Covenant", "Mission: Impossible", "2001: A Space Odyssey", "Up"],
        ["Star Wars: A New Hope", "Star Wars: The Last Jedi", "Star Wars: Return of the Jedi"],
        ["Jaws", "Tinker, Tailor, Soldier, Spy", "Up", "Alien - Covenant", "Heat"],
        ["Apollo 13", "Toy Story 3", "Shrek 2", "District 9"],
        ["lol = laugh out loud", "brb = be right back", "asap = as soon as possible"],
        ["USA = United States of America", "UK = United Kingdom", "Holland = the Netherlands"],
        ["pie", "fish and chips", "curry", "toad in the hole"],
        ["C#", "F#", "Java", "Mambo #5"],
        ["BMW", "Citroën", "Audi"],
    ],
)
def test_answers_that_only_look_like_more_stay_whole(name, kept):
    assert forms(name, "\n".join(kept)) == kept


@pytest.mark.parametrize("name", ["bands.txt", "bands.csv"])
@pytest.mark.parametrize("pattern", ["{}\n{}\n{}", '"{}"\n"{}"\n"{}"', "{}; {}; {}"])
def test_an_article_at_the_end_goes_first(name, pattern):
    content = pattern.format("Beatles, The", "Flock of Seagulls, A", "Queen")
    assert forms(name, content) == ["The Beatles", "A Flock of Seagulls", "Queen"]


@pytest.mark.parametrize(
    "content",
    [
        "Ant, Tiger\nKoala, Eel\nLion, Bat",
        "Tom Hanks,Judi Dench\nBrad Pitt,Bette Davis\nWill Smith,Grace Kelly\nHugh Grant,Cher",
        "Botswana\nPeru, Chad, Mali",
        "dal, naan\nroti, egg fried rice\nsaag, raita\nkulfi, sweet and sour",
        "Ann, Tom\nJane, Bob\nMary, George",
        "Peru, France\nChad, Spain\nMali, Italy",
        "Ant\nApe, Bat, Bee\nCat, Cow\nDog\nEel, Elk, Emu, Fox",
        "ant, ape, bat\nsea lion\neel, elk, emu\nfox, gnu, hen",
    ],
)
def test_any_number_of_answers_may_share_a_line(content):
    found = reading("a.txt", content)
    assert [each.forms[0] for each in found.listed] == re.split(", ?|\n", content)
    # Pairs and titles could be one answer with a comma in it.
    assert bool(found.doubts) == (not content.startswith("ant, ape"))


def test_a_last_answer_that_the_deck_knows_keeps_its_and():
    assert forms("a.txt", "pie, curry, fish and chips") == ["pie", "curry", "fish and chips"]


def test_a_document_gives_its_settings():
    deck = {"title": "Greens", "kids": True, "words": [{"name": "swede", "aliases": ["neep"]}]}
    sheet = [["# title: Greens"], ["# kids: yes"], ["answer", "also"], ["swede", "neep"]]
    category = reading("a.json", json.dumps(deck)).category
    assert (category.title, category.kids) == ("Greens", True)
    assert category.answers[0].forms == ("swede", "neep")
    assert reading("a.xlsx", workbook(Sheet=sheet)).category == category


def test_old_encodings_are_read_and_doubted():
    text = "café latte\néclair\njalapeño\npiña colada\nsoufflé"
    for encoding in ("mac-roman", "cp1252"):
        found = reading("a.txt", text.encode(encoding))
        assert [answer.name for answer in found.category.answers] == text.split("\n")
        assert "line 1: this is in an old encoding" in found.doubts[0]


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        ("fig\npiÒa colada", "line 2: .* looks garbled"),
        ("fig\nfrogsí legs", "line 2: .* looks garbled"),
        ("No,Title,Year\n1,,1990\n2,,1991", "line 2: .* is only a number"),
        ("Alder, Oak\nBeech, Elm\nCedar, Ash\nFir, Box", "line 1: .* two parts"),
        ("fig\nplum\nволк", "line 3: .* not in English letters"),
        ("fig\nplum\nhttps://example.org/fruit", "line 3: .* an address"),
        ("fig\nwhich of these grows on trees?", "line 2: .* a sentence"),
        ("Sunday Best,\n,\nfig,\nplum,\npear,", "line 1: .* may be a heading or a title"),
        ("pferd\nkatze\nziege\nschwein", "few of these are English words"),
        ("Name of owner,Pet,Notes\nAnn,dog,\nBo,cat,", 'column .* or "Pet"'),
        ("Title,Year\nUp,2009\nParis, Texas,1984\nJaws,1975", "line 3: more cells"),
        ("fig\ncrÃ¨me", "line 2: .* looks garbled"),
        ("Rank,Country,Capital\n1,Peru,Lima\n2,Chad,Bol", '"Country" or "Capital"'),
    ],
)
def test_what_looks_wrong_is_doubted(content, doubt):
    name = "a.csv" if re.search(",(?! )", content) else "a.txt"
    assert re.search(doubt, reading(name, content).doubts[0])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Up, Monsters, Inc., Jaws"),
        ("a.csv", "Up,Monsters, Inc.,Jaws"),
        ("a.csv", "Title,Year\nUp,2009\nMonsters, Inc.,2001\nJaws,1975"),
    ],
)
def test_an_abbreviation_after_a_comma_stays_with_its_name(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    answers = Library([tmp_path / name], dropped_in=False).get("a").answers
    assert [each.name for each in answers] == ["Up", "Monsters, Inc", "Jaws"]


SHEET = workbook(Sheet=[["fig"]])
FAR = b'<row r="99999999"><c r="A99999999"><v>1</v></c></row></sheetData>'
WIDE = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(2, 200))
ENTITY = b'<!DOCTYPE a [<!ENTITY b "bbbb">]>'
REFUSED = [
    ("a.txt", "волк\nлиса\nолень", "only English"),
    ("a.txt", "арбуз\nбанан\nгруша".encode("cp1251"), "only English|encoding"),
    ("a.txt", "λύκος\nαλεπού\nελάφι".encode("cp1253"), "only English|encoding"),
    ("a.txt", "りんご\nみかん".encode("shift-jis"), "only English|encoding"),
    ("a.csv", "No,Title,Year", "no answers found"),
    ("a.txt", "<!DOCTYPE html>\n<ul><li>fig</li></ul>", "a web page"),
    ("a.json", '["fig",\n"plum" "pear"]', "line 2: this JSON is damaged"),
    ("a.json", '{"words": ["cat"], "words": ["dog"]}', "two lists the same name"),
    ("a.json", '["fig", "a\\u001b[2J"]', "item 2: this is not text"),
    ("a.json", "[" * 100_000, "limit of 20 levels"),
    ("a.json", "[" * 21 + '"fig"' + "]" * 21, "limit of 20 levels"),
    ("a.yaml", "[" * 100_000, "limit of 20 levels"),
    ("a.toml", "a = " + "[" * 100_000, "limit of 20 levels"),
    ("a.md", "- " * 100 + "fig", "limit of 20 levels"),
    ("a.txt", "fig " * 250_001, "characters on one line"),
    ("a.yaml", "a: &a [fig]\nwords: [*a, *a]", "reference"),
    ("a.yaml", "- fig\n" * 50_000, "limit of 250,000 characters"),
    ("a.md", "- fig and plum\n" * 100_000, "limit of 1,000,000 characters"),
    ("a.xlsx", SHEET[:-30], "file is damaged"),
    ("a.xlsx", repacked(SHEET, lambda xml: xml + b" " * 16_000_000), "limit of 15 MB"),
    ("a.xlsx", repacked(SHEET, lambda xml: xml.replace(b"</sheetData>", FAR)), "200,000 rows"),
    ("a.xlsx", repacked(SHEET, lambda xml: xml.replace(b"</row>", b"</row>" + WIDE)), "cells"),
    ("a.xlsx", repacked(SHEET, lambda xml: ENTITY + xml), "file is damaged"),
]


@pytest.mark.parametrize(("name", "content", "cause"), REFUSED, ids=[row[2] for row in REFUSED])
def test_what_cannot_be_read_rightly_is_refused(name, content, cause):
    with pytest.raises(Trouble, match=cause):
        reading(name, content)


def test_the_deck_is_read_without_the_libraries_for_other_formats():
    script = (
        "import sys; from loudlib._lists.library import Library; Library().get('animals');"
        "print({'chardet', 'docx', 'odfdo', 'openpyxl', 'yaml', 'markdown_it'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
