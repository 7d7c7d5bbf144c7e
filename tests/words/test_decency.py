"""Slurs and obscenities are told from innocent words, and kept out of the deck."""

import pytest

from loudlib._games.librarians.rules.track import TRACK
from loudlib._hearing.engine import Heard
from loudlib._system.folders import shipped
from loudlib._words.category import Answer, Category
from loudlib._words.decency import bleeped, is_barred, is_rude
from loudlib._words.referee import Referee

INNOCENT = """cockatoo,
    Scunthorpe, Penistone, Sussex, assassin, bass, class, cocktail, peacock, Niger,
    Nigeria, sniggers, niggle, raccoon, Maine Coon, spice, Japan, Pakistan, shiitake, shih tzu,
    Moby Dick, Dick, blue tit, titan, pussy willow, therapist, grape, analysis, cucumber, Arsenal,
    Homo sapiens, Uranus, Phuket, M*A*S*H, 455, the pen is red, who're you, Van Dyke, mongoose,
    who re-elected him, it's hit, Ana L, Shi Tao, Wan Kim, hobbit Chewbacca, an Al Pacino film,
    Kung Fu Panda, Plan B. Itch, Вова, Σοφία, Сосна, ½ a pint, shih tzu, a 55, Route 69,
    Shiites, BLT, Smith & Co on Friday, tufted tit, Mong Kok, Shital, Gaylord, Pornchai, Hitchcock,
    Dickinson, Yamashita, Nigella, Tardis, cocktailbar, pizzelle, dik-dik, beach, 👍,
    pen is, as slick as oil, apples with red skins, bend over, it was hit, go OK, O'Brien,
    S. Hitchin"""


@pytest.mark.parametrize("text", [each.strip() for each in INNOCENT.split(",")])
def test_an_innocent_word_is_safe(text):
    assert not is_rude(text)


@pytest.mark.parametrize(
    "text",
    [
        *("shit", "SHITS", "bullshitting", "motherfucker", "you little bastards!", "a blow-job"),
        *("sh1t", "f*ck", "shiiiit", "f u c k", "shít", "sh\u200bit", "ｓｈｉｔ"),
        *(
            "fu ck",
            "f uck off",
            "sh-it",
            "fu cking",
            "s hit",
            "wan ker",
            "f.uck",
            "fu😀ck",
            "sh i t",
        ),
        *(
            "ƒuck",
            "fuсk",
            "ЅНІТ",
            "βιτch",
            "ꜰᴜᴄᴋ",
            "ⓢⓗⓘⓣ",
            "🅵🆄🅲🅺",
            "𝐬𝐡𝐢𝐭",
            "ｆｕ　ｃｋ",
            "s1ut",
            "shi7",
        ),
        *("suckmydick", "kissmyass", "teambigtits", "thewankers", "beotch", "bytch", "titz"),
        *("Camel Toe", "The Cameltoes", "Fanny Farts", "Moose Knuckles", "Ben Dover"),
        *("🖕", "Team 🖕🏽", "🍆💦", "8==D"),
        *("shlt", "sIut", "cvnt", "fuuck", "biitch", "xxshitxx", "The Nazis"),
        *("gypsy moth", "Gypsy Moths", "kaffir lime leaves", "a midget submarine", "Eskimo dog"),
    ],
)
def test_an_obscenity_is_barred_from_children_however_it_is_written(text):
    assert is_barred(text, kids=True) and not is_barred(text, kids=False)


@pytest.mark.parametrize(
    "text",
    ["Chinks", "gypsies", "a rag-head", "towelhead", "r3tard's", "n****r", "gyp sy", "ѕраѕtіс"],
)
def test_a_slur_is_barred_from_everyone(text):
    assert is_barred(text, kids=False)


@pytest.mark.parametrize(
    "text",
    [
        *("mid get", "The Mid Gets", "mid. get", "she male", "lady-boy", "butt hole", "pen-is"),
        *("fu. ck", "Team Fu. Ck", "oh sh! it", "wan, ker", "fu'ck", "ba s ta r ds", "B. Itch"),
        "the rapist",
    ],
)
def test_a_rude_word_is_found_across_spaces_and_stops(text):
    assert is_barred(text, kids=True)


@pytest.mark.parametrize(
    "text", ["Sam, Bo", "Sam, Bo and Tom", "Good pass, Wan. King is next", "fu\nck"]
)
def test_no_word_is_made_from_a_list_of_names_or_two_sentences(text):
    assert not is_rude(text)


def test_only_the_word_itself_is_bleeped():
    line = "Café Wankers, 2. Out goes gypsy prawn, ﬁne, ƒu ck."
    assert bleeped(line, obscenities=True) == "Café Bleep, 2. Out goes bleep prawn, ﬁne, bleep."
    assert bleeped("🖕🏽 to the shit, fu🖕ck", obscenities=True) == "bleep to the bleep, bleep"
    assert bleeped(line, obscenities=False, allowed={"gypsy"}) == line


def said(referee, text, typed, listed=False):
    return [call.said for call in referee.judge(Heard(text, 0, 1, listed or typed), typed)]


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("honour", [False, True])
def test_the_referee_makes_no_call_of_a_barred_word(typed, honour):
    category = Category("", "", (Answer(("shirt",)), Answer(("Niger",))))
    children, adults = (Referee(category, honour, kids) for kids in (True, False))
    for _ in range(2):  # a word said twice is believed
        assert said(children, "shit", typed) == said(adults, "nigger", typed) == []
    assert said(adults, "bollocks", typed) == ["bollocks"]
    assert said(children, "a fucking shirt", typed, listed=True) == ["shirt"]


def test_a_plain_name_that_holds_a_slur_counts_only_among_adults():
    category = Category("", "", (Answer(("lion",)),))
    assert said(Referee(category, honour=True), "gypsy moth", typed=True) == ["gypsy moth"]
    assert said(Referee(category, honour=True, kids=True), "gypsy moth", typed=True) == []


def test_a_word_on_the_list_is_the_hosts_affair():
    referee = Referee(Category("", "", (Answer(("faggots",)),)), kids=True)
    assert said(referee, "faggots", typed=True) == ["faggots"]


def test_the_deck_holds_no_slur_and_nothing_obscene_for_children():
    found = []
    for folder in ("categories", "clue"):
        for path in (shipped("wordlists") / folder).iterdir():
            lines = path.read_text("utf-8").splitlines()
            kids = folder == "clue" or "# kids: yes" in lines
            found += [(path.name, line) for line in lines if bleeped(line, kids) != line]
    assert found == []


def test_no_three_lit_letters_spell_a_rude_word():
    assert not any(is_rude((TRACK * 2)[n : n + 3]) for n in range(len(TRACK)))
