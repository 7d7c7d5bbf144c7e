import pytest

from loudlib._hearing.engine import Vocabulary
from loudlib._hearing.whisper.lexicon import Lexicon

ANSWERS = ("bear", "polar bear", "cat", "fish", "catfish", "Togo", "flour", "mouse", "7 Up")
LEXICON = Lexicon(Vocabulary(("challenge", "move on"), (*ANSWERS, "the Alps", "Dr Pepper")))


def found(text, pauses=(), lexicon=LEXICON):
    return [span.entry.phrase for span in lexicon.spans(text.split(), pauses)]


@pytest.mark.parametrize(
    ("text", "phrases"),
    [
        ("um a polar bear", ["polar bear"]),
        ("polarbear", ["polar bear"]),
        ("bears mice", ["bear", "mouse"]),
        ("cat fish", ["catfish"]),
        ("flower", ["flour"]),
        ("seven up", ["7 Up"]),
        ("alps", ["the Alps"]),
        ("dr pepper", ["Dr Pepper"]),
        ("we have to go", []),
        ("challenger", []),
        ("challenges", []),
        ("move on", ["move on"]),
    ],
)
def test_phrases_are_found_however_whisper_spells_them(text, phrases):
    assert found(text) == phrases


def test_a_comma_parts_two_answers_that_could_be_one():
    assert found("cat fish", pauses=[1]) == ["cat", "fish"]


def test_an_answer_keeps_its_own_spelling_from_a_sound_alike():
    both = Lexicon(Vocabulary(answers=("flour", "flower")))
    assert found("flower flour", lexicon=both) == ["flower", "flour"]


def test_only_the_first_words_of_a_longer_phrase_lead_on():
    assert LEXICON.leads_on(["polar"])
    assert not LEXICON.leads_on(["polar", "bear"])
    assert not LEXICON.leads_on(["cat"])


def test_phrases_without_letters_are_left_out():
    assert found("cat", lexicon=Lexicon(Vocabulary(("?",), ("", "!!", "cat")))) == ["cat"]
