import pytest
from hypothesis import given
from hypothesis import strategies as st

from loudlib._announcer.natural_voice import sentences
from loudlib._lists.library import Library
from loudlib._words.pronunciation import is_in_dictionary, phonemes
from loudlib._words.spelling import words

SYMBOLS = set("abdefhijklmnopstuvwzðŋɐɑɒɔəɛɜɡɪɹʃʊʌʒθˈˌː ,.:;!?")


@pytest.mark.parametrize(
    ("text", "sounds"),
    [
        ("30 seconds", "θˈɜːti sˈɛkəndz."),
        ("The owls, the fox!", "ðɪ ˈaʊlz, ðə fˈɒks!"),
        ("We’ll", "wˈiːl."),
        ("A letter: A.", "ɐ lˈɛtə: ˈeɪ."),
        ("-2", "mˈaɪnəs tˈuː."),
        ("Zoë", "zˈəʊi."),
        ("quokka", "kwˈɒkə."),
        ("Wombatface", "wˈɒmbatfeɪs."),
        ("water, walk, wallet", "wˈɔːtə, wˈɔːk, wˈɒlɪt."),
        ("scarecrow, parachute, aquarium", "skˈeəkɹəʊ, pˈaɹəʃuːt, ɐkwˈeəɹiəm."),
        ("orange story", "ˈɒɹɪndʒ stˈɔːɹi."),
        ("tulip, squirrel, pancake", "tjˈuːlɪp, skwˈɪɹəl, pˈaŋkeɪk."),
        ("animal library", "ˈanɪməl lˈaɪbɹəɹi."),
        ("accent, iceberg, diploma", "ˈaksənt, ˈaɪsbɜːɡ, dɪplˈəʊmə."),
        ("李", ""),
    ],
)
def test_phonemes(text, sounds):
    assert phonemes(text) == sounds


@given(st.text("abcdefghijklmnopqrstuvwxyzAIQ019' .,-!\0\nßé李²", max_size=60))
def test_any_text_gives_only_symbols_that_the_voices_know(text):
    assert set(phonemes(text)) <= SYMBOLS


def test_no_word_of_a_title_is_left_to_guesswork():
    titles = [header.title for header in Library(dropped_in=False).headers.values()]
    assert [word for title in titles for word in words(title) if not is_in_dictionary(word)] == []


def test_a_line_is_kept_in_pieces_that_can_be_used_again():
    assert sentences("Well, well. Best word: Mr. Toad! ... L, S, K.") == [
        "Well, well.",
        "Best word:",
        "Mr. Toad!",
        "L,",
        "S,",
        "K.",
    ]
