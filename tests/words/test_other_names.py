"""An own list accepts what people say. The phrases are model-written and model-labelled."""

import pytest

from loudlib._lists.library import Library
from loudlib._words.matcher import Matcher
from loudlib._words.other_names import in_brackets

# The list's lines, what counts, and what must not.
CASES = [
    ("Adam Sandler|Ludwig van Beethoven|Robert Downey Jr.", "Sandler|van Beethoven|Downey", "Adam"),
    ("Will Smith|Maggie Smith|Tom Hanks", "Hanks", "Smith"),
    ("Labrador Retriever|Jack Russell Terrier|pug", "Labrador|Jack Russell", ""),
    ("sea lion|Polar Bear|guinea pig|Fire Engine|Ice Cream", "", "sea|polar|guinea|engine|cream"),
    ("# title: Trees|oak tree|elm tree|holly", "oak|elm", "tree"),
    ("Star Wars: A New Hope|Star Wars: The Last Jedi|Up|Jaws|Heat", "the last Jedi", "Star Wars"),
    ("Avengers: Endgame|Mission: Impossible|Up|Jaws|Heat", "Endgame", "mission|impossible"),
    ("Mt. Everest|Lake Geneva|Capt. Hook", "Everest|Geneva|Captain Hook|Hook", "lake"),
    ("Wall St.|Abbey Rd|Ft. Worth|St. Paul", "Wall Street|Abbey Road|Fort Worth|Saint Paul", ""),
    ("Kramer vs. Kramer|Romeo + Juliet", "Kramer versus Kramer|Romeo and Juliet", ""),
    (
        "Guns N' Roses|rock'n'roll|WWII|BBQ",
        "guns and roses|rock and roll|World War Two|barbecue",
        "",
    ),
    ("C#|Mambo #5|Node.js|GPU|fig", "C sharp|mambo number five|node dot js|g p you|gee pee u", "C"),
    ("aubergine (US eggplant)|sweet(corn)|sofa (couch)", "eggplant|sweetcorn|couch", "US"),
    ("trifle (boozy)|Jaws (1975)|Lima (Peru)|bake (verb)", "", "boozy|1975|Peru|verb"),
    ("otter (mammal)|mole (mammal)|United Nations (UN)", "UN", "mammal"),
    ("ice/roller skates|police officer/woman", "ice skates|roller skates|policewoman", "ice|woman"),
    ("soda/fizzy drink|red/white wine|fig", "soda|fizzy drink|red wine", "red"),
    ("to bake|to stir up|To Kill a Mockingbird", "bake|stir up", "kill a mockingbird"),
    ("salt and pepper|Tom & Jerry", "pepper and salt|Jerry and Tom", "salt"),
]


@pytest.mark.parametrize(("lines", "fair", "others"), CASES, ids=[row[0][:20] for row in CASES])
def test_what_people_say_counts(tmp_path, lines, fair, others):
    (path := tmp_path / "ours.txt").write_text(lines.replace("|", "\n"))
    matcher = Matcher(Library([path]).get("ours"))
    assert [said for said in fair.split("|") if said and not matcher.meant(said)] == []
    assert [said for said in others.split("|") if matcher.meant(said)] == []


def test_the_letter_is_that_of_what_was_said(tmp_path):
    (path := tmp_path / "ours.txt").write_text("to bake\nknife and fork\nAdam Sandler")
    found = Matcher(Library([path]).get("ours")).meant("bake, fork and knife, Sandler")
    assert [match.letter for match in found] == ["B", "F", "S"]


def test_initials_in_brackets_are_a_name():
    assert list(in_brackets("New York City", "New York City (NYC)", [" (NYC)"])) == ["NYC"]
