"""The shipped deck is complete, deep, and never stuck."""

from collections import Counter
from itertools import combinations
from statistics import median

import pytest

from loudlib._cli.wordlists import duplicates
from loudlib._games.clue.commands import clue_phrases
from loudlib._games.clue.deck import clue_words
from loudlib._games.librarians import list_check as check
from loudlib._games.librarians.commands import turn_phrases
from loudlib._games.librarians.difficulty import checksum, simulate, stored_ratings
from loudlib._lists.library import Library
from loudlib._lists.reader import read
from loudlib._words.category import Answer, Category
from loudlib._words.matcher import Matcher
from loudlib._words.plurals import key

NAMED = """animals birds boats body-parts buildings camping-gear chemical-elements clothing colors
    cosmetics countries dog-breeds emotions fabrics fish flowers foods fruits furniture gemstones
    herbs-and-spices insects jobs kitchen-appliances kitchen-utensils landforms musical-instruments
    musicals-and-plays mythical-creatures rooms school-subjects school-supplies shapes sports
    supermarket-items tools trees vegetables vehicles weather""".split()
BROAD = "animals foods jobs plants supermarket-items".split()

TALK = """A1,about time,again,anything,come on,get out,go on,guess,hang on,hold on,I doubt it,
    I know,just one,let's go,look,maybe,my turn,next,no doubt,no way,nope,nothing,oh no,okay,
    okay go,one more,please,right,something,thanks,time out,wait,what,yeah,yes""".split(",")
ABOUT_TALK = {"things-people-shout", "ways-to-speak", "words-for-good"}


@pytest.fixture(scope="module")
def library():
    return Library(dropped_in=False)


@pytest.fixture(scope="module")
def deck(library):
    return dict(library.categories)


def faults(deck, find):
    return {name: found for name, category in deck.items() if (found := find(category))}


def test_sixty_cards_of_four(deck):
    assert len(deck) == 240
    assert set(NAMED) - set(deck) == set()


def test_titles_are_short_and_differ(deck):
    titles = Counter(category.title.casefold() for category in deck.values())
    assert [title for title, count in titles.items() if count > 1 or len(title) > 40] == []


def test_there_is_a_childrens_deck(library):
    assert len(library.kids) >= 40


def test_includes_name_real_lists(deck):
    assert faults(deck, lambda category: set(category.includes) - set(deck)) == {}


def test_depth(deck):
    sizes = {name: len(category.answers) for name, category in deck.items()}
    assert {name: n for name, n in sizes.items() if n < 100 and not deck[name].small} == {}
    assert {name: sizes[name] for name in BROAD if sizes[name] < 600} == {}
    assert median(sizes.values()) >= 150


def test_the_chain_is_never_stuck(deck):
    assert faults(deck, check.stuck) == {}


def test_four_in_five_always_have_three_everyday_answers(deck):
    thin = faults(deck, check.thin)
    assert len(thin) <= len(deck) / 5, thin


def test_every_line_is_read_as_written_and_none_twice(library):
    readings = {name: read(library.path(name)) for name in library.categories}
    assert faults(readings, lambda reading: [*reading.notes, *duplicates(reading)]) == {}


def test_no_list_is_nearly_a_copy_of_another(deck):
    names = {name: {key(answer.name) for answer in each.answers} for name, each in deck.items()}
    pairs = combinations(names.items(), 2)
    assert [(a, b) for (a, x), (b, y) in pairs if len(x & y) > 0.75 * max(len(x), len(y))] == []


def test_nothing_clashes_with_a_command(deck):
    commands = turn_phrases()
    assert faults(deck, lambda category: check.clashes(category, commands)) == {}
    cards = Category("clue", "Clue", tuple(Answer((card.word,)) for card in clue_words()))
    assert check.clashes(cards, clue_phrases()) == []


def test_no_rare_answer_is_table_talk(deck):
    talk = set(map(key, TALK))

    def set_off(category):
        rare = (answer for answer in category.answers if not answer.everyday)
        return [form for answer in rare for form in answer.forms if key(form) in talk]

    lists = {name: each for name, each in deck.items() if name not in ABOUT_TALK}
    assert faults(lists, set_off) == {}


@pytest.mark.parametrize(
    ("name", "strangers"),
    [
        ("animals", "seaweed, kelp, algae, sushi, caviar, sword, gold, June, corn, man, Big Bird"),
        ("foods", "Chianti, espresso, sake, dragon, blue, alphabet"),
        ("math-words", "smiley face, paisley, shamrock"),
        ("plants", "family, Christmas, money, tiger"),
        ("supermarket-items", "cashier, aisle, tattoo, elbow"),
        ("things-in-a-garage", "stethoscope, whisk"),
    ],
)
def test_includes_bring_in_only_what_belongs(deck, name, strangers):
    known = {key(form) for answer in deck[name].answers for form in answer.forms}
    assert [word for word in strangers.split(", ") if key(word) in known] == []


@pytest.mark.parametrize(
    ("name", "heads"),
    [
        ("animals", "gorilla, donkey, elk, kiwi, stag, stag beetle, coral, coral snake, cockroach"),
        ("foods", "chicken, chicken soup, tomato, tomato soup, lemon, kidney, kidney bean, pickle"),
        ("world-cities", "New Delhi"),
    ],
)
def test_included_answers_go_by_their_usual_names(deck, name, heads):
    matcher, names = Matcher(deck[name]), heads.split(", ")
    assert [match.answer.name for said in names for match in matcher.find(said)] == names


def test_the_stored_ratings_are_current(deck):
    mend = "run: python -m scripts.build.ratings"
    stored = {name: (each.answers, each.checksum) for name, each in stored_ratings().items()}
    assert stored == {name: (len(c.answers), checksum(c)) for name, c in deck.items()}, mend
    for name in BROAD:
        played = simulate(deck[name]).distance
        assert stored_ratings()[name].distance == pytest.approx(played, abs=0.05), mend
