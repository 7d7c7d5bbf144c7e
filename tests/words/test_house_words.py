import pytest

from loudlib._lists.house import HouseWords
from loudlib._system.trouble import Trouble

EDITED = """# format: 1
# Agreed at Easter
[accepted]
dragon  # Robin insists
yeti

# Never again
[Refused] # by vote
kitty
"""


@pytest.fixture
def house(tmp_path):
    (tmp_path / "animals.txt").write_text(EDITED)
    return HouseWords(tmp_path)


def test_comments_are_no_part_of_a_word(house):
    assert house.read("animals") == {"dragon": True, "yeti": True, "kitty": False}


def test_a_rewrite_keeps_comments_where_they_were(house):
    house.keep("animals", {"unicorn": True, "yetis": False})
    expected = EDITED.replace("yeti", "unicorn") + "yetis\n"
    assert (house.folder / "animals.txt").read_text() == expected
    assert house.forget("animals") == 4
    assert "# Robin insists\n\n# Never again" in (house.folder / "animals.txt").read_text()


def test_a_new_file_and_one_with_no_headings(house):
    (house.folder / "boats.txt").write_text("raft")
    for category in ("boats", "birds"):
        house.keep(category, {"[log]": True, "brick:": False})
    assert house.read("birds") == {"log": True, "brick": False}
    assert house.read("boats") == {"raft": True, "log": True, "brick": False}


@pytest.mark.parametrize(
    "heading", ["[refuse]", "[banned]", "[refused", "refused]", "Refused:", "refused"]
)
def test_a_wrong_heading_is_named_and_the_file_left_alone(house, heading):
    text = f"[accepted]\nyeti\n{heading}\nkitty\n"
    (house.folder / "animals.txt").write_text(text)
    with pytest.raises(Trouble, match=r"animals.txt, line 3: .* is no heading"):
        house.keep("animals", {"dragon": True})
    assert (house.folder / "animals.txt").read_text() == text


def test_a_word_that_looks_like_a_comment_or_a_heading_is_kept_whole(house):
    house.keep("boats", {"k # note": True, "refused": True, "C#": True, "lion": True})
    assert house.read("boats") == dict.fromkeys(["C#", "k note", "lion", "the refused"], True)
