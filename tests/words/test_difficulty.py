from dataclasses import replace

from loudlib._games.librarians.difficulty import rating, simulate
from loudlib._games.librarians.rules.track import TRACK
from loudlib._lists import library
from loudlib._lists.library import Library
from loudlib._words.category import Answer, Category


def spread(letters, each, everyday=True):
    answers = (Answer((f"{letter}x{n}",), everyday) for letter in letters for n in range(each))
    return Category("made-up", "Made up", tuple(answers))


def difficulty(category):
    return simulate(category).difficulty


def mean_distance(category):
    return simulate(category).distance


def test_more_answers_are_easier():
    assert 0 <= difficulty(spread(TRACK, 50)) < difficulty(spread(TRACK, 4))
    assert difficulty(spread(TRACK, 4)) < difficulty(spread(TRACK, 1)) < 1


def test_everyday_answers_count_for_more():
    common, rare = spread(TRACK, 2), spread(TRACK, 6, everyday=False)
    mixed = replace(common, answers=common.answers + rare.answers)
    assert mean_distance(common) < mean_distance(mixed) < mean_distance(spread(TRACK, 8))


def test_answers_bunched_under_a_few_letters_are_harder():
    assert difficulty(spread(TRACK[:5], 16)) > difficulty(spread(TRACK, 4))
    assert difficulty(spread("QXZ", 30)) == 1


def test_a_list_with_no_marks_is_not_taken_for_all_rare_words():
    assert mean_distance(spread(TRACK, 3, everyday=False)) == mean_distance(spread(TRACK, 3))


def test_no_list_is_middling():
    assert difficulty(Category("ours", "Ours", ())) == 0.5


def test_a_shipped_list_is_rated_without_being_read(monkeypatch):
    monkeypatch.setattr(library, "read", None)
    assert rating(Library(), "animals").difficulty < rating(Library(), "gemstones").difficulty


def test_a_players_list_does_not_take_the_rating_of_its_namesake(tmp_path):
    (path := tmp_path / "animals.txt").write_text("cat\ndog")
    ours = rating(Library([path]), "animals")
    assert ours.answers == 2
    assert ours.difficulty > 0.9
