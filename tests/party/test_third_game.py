"""A game that the source knows nothing of gets all that the party offers."""

import re
from pathlib import Path

import loudlib
from tests.evening import Evening


def test_it_is_picked_played_challenged_saved_resumed_and_finished(third_game, home):
    evening = Evening(folder=home)
    assert [game["title"] for game in evening.view["games"]][-1] == "Alphabet Relay"
    evening.say("show the options", "relay size", "go back", "alphabet relay")
    evening.until("playing")
    assert "zebra" in evening.vocabulary.answers
    evening.say("zebra", "teapot", "lion")
    evening.type("llama", "camel")
    assert (evening.board["words"], evening.board["player"]) == (["zebra", "lion", "camel"], 4)
    evening.rule("strike the word")
    evening.close()

    evening = Evening(folder=home)
    assert "Alphabet Relay, 2 letters" in str(evening.view["saved"])
    evening.say("carry on playing", "carry on playing")
    evening.until("playing")
    evening.say("cow")
    evening.until("finale")
    assert evening.view["detail"] == "3 letters."


def test_no_source_outside_a_games_folder_or_the_command_line_names_it():
    root = Path(loudlib.__file__).parent
    naming = re.compile(r"""_games[./](clue|librarians)|["'.](clue|librarians)\b|Shout the Clue""")
    files = (path for path in root.rglob("*") if path.suffix in (".py", ".js", ".css"))
    shared = (path for path in files if path.relative_to(root).parts[0] not in ("_games", "_cli"))
    assert [path.name for path in shared if naming.search(path.read_text("utf-8"))] == []


def test_the_command_line_reaches_games_only_through_their_definitions():
    sources = (Path(loudlib.__file__).parent / "_cli").glob("*.py")
    assert [path.name for path in sources if "loudlib._games." in path.read_text("utf-8")] == []
