from functools import cache
from pathlib import Path

import pytest

from loudlib._lists.library import Library
from loudlib._words.category import Answer, Category
from loudlib._words.forms import other_forms
from loudlib._words.matcher import Matcher
from loudlib._words.secret import Secret
from loudlib._words.spelling import letter_of

LINES = Path(__file__).with_name("phrases.txt").read_text("utf-8").splitlines()
TITLES = """Henry VIII; Elizabeth I; Charles X; Malcolm X; Rocky II; 101 Dalmatians; Apollo 13;
20,000 Leagues Under the Sea; 2001: A Space Odyssey; Richard the Third; Blink-182; The King and I"""


@cache
def library():
    return Library(dropped_in=False)


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")])
def test_a_phrase_counts_for_what_it_means(line):
    category, phrases = line.split(": ")
    others, fair = (part.split("; ") for part in phrases.split(" | "))
    matcher = Matcher(library().get(category))
    assert [said for said in others if matcher.meant(said)] == []
    assert [said for said in fair if not matcher.meant(said)] == []


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Henry the eighth", ["Henry VIII"]),
        ("henry 8th", ["Henry VIII"]),
        ("Elizabeth the first", ["Elizabeth I"]),
        ("Charles the tenth", ["Charles X"]),
        ("Richard III", ["Richard the Third"]),
        ("Rocky 2", ["Rocky II"]),
        ("a hundred and one dalmatians", ["101 Dalmatians"]),
        ("twenty thousand leagues under the sea", ["20,000 Leagues Under the Sea"]),
        ("two thousand and one, a space odyssey", ["2001: A Space Odyssey"]),
        ("blink one eighty two", ["Blink-182"]),
        *[(said, []) for said in ("Malcolm the tenth", "Henry V", "Apollo 11", "king and one")],
    ],
)
def test_a_number_counts_however_it_is_said(said, meant):
    answers = tuple(Answer((title.strip(),)) for title in TITLES.split(";"))
    assert [m.form for m in Matcher(Category("test", "Test", answers)).meant(said)] == meant


def test_only_an_article_is_skipped_in_finding_the_letter():
    names = ["a cappella", "A-frame", "A and E", "A minor", "A Bug's Life", "an owl", "a flat"]
    assert "".join(map(letter_of, names)) == "AAAABOF"


@pytest.mark.parametrize(
    ("names", "said", "verdict"),
    [
        ("whisper", "is it whispering", "accepted"),
        ("swim", "swam", "accepted"),
        ("pajamas", "pyjamas", "accepted"),
        ("neighbor", "neighbours", "accepted"),
        ("rhino", "rhinoceros", "accepted"),
        ("sofa=couch", "a couch", "accepted"),
        ("bravery", "he is brave", "same_root"),
        ("teacher", "teaching", "same_root"),
        ("carpet", "car", "unknown"),
        ("moose", "chocolate mousse", "unknown"),
    ],
)
def test_a_guess_at_a_secret(names, said, verdict):
    assert Secret(*names.split("=")).judge(said).verdict == verdict


def test_engines_are_told_the_other_forms():
    assert ("Henry VIII", ("henry", "the", "eighth")) in other_forms(["Henry VIII"])
    assert ("giggle", ("giggled",)) in other_forms(["carpet"], secret="giggle")
    assert not any(other_forms(["badger", "zebra", "otter"]))
