"""What can be said about a list, and what she says of one."""

from dataclasses import replace

from loudlib._party.announcing import Line
from loudlib._party.commands import READY
from loudlib._understanding.offer import Command

PLAY = replace(READY.or_say("play it"), meanings=("ready", "play_list"), question="Play this list?")
KEEP = Command("keep_list", "keep it for later", "=", ("keep it",), meanings=("keep_list",))
DISCARD = Command(
    "discard_list",
    "forget this list",
    "Escape",
    ("go back", "no"),
    meanings=("drop_list", "back"),
    costly=True,
)
KEEP_BOTH = Command("keep_both", "keep them both", also=("keep both",), meanings=("keep_both",))
REPLACE = Command("replace_list", "replace the old one", meanings=("replace_list",))
READ_AGAIN = Command("read_again", "read it another way", meanings=("other_reading",))
STRIKE = Command("strike_row", "strike the answer", meanings=("strike_row",))
MAKE = Command("new_list", "make a new list", "+", meanings=("new_list",))
OPEN = Command("open_list", "open the list", meanings=("open_list",))
ADD = Command("add_answers", "add some answers", "+", meanings=("add_answers",))
ALL_ADDED = Command(
    "all_added", "all done", "Escape", ("done", "ready", "go back"), meanings=("done", "back")
)
ONE_ANSWER = Command("one_answer", "that was one answer", also=("one answer",))
RENAME = Command("rename_list", "rename the list", also=("rename it",), meanings=("rename_list",))
FOR_KIDS = Command(
    "list_for_kids", "mark it for children", meanings=("list_for_kids",), costly=True
)
NOT_FOR_KIDS = Command("list_not_for_kids", "not for children", meanings=("list_not_for_kids",))
PUT_AWAY = Command("put_list_away", "put it away", "Delete", meanings=("drop_list",), costly=True)
UNDO = Command("undo_change", "undo that", "Backspace", ("undo",), meanings=("undo",), costly=True)
BRING_BACK = Command("bring_list_back", "bring it back", "Backspace", meanings=("undo",))

WHICH_READING = Line("I could read that in {count} ways. Which is right? Say its number.")
READ = Line("I found {size}. Play them?", replies=("ready", ""))
REFUSED = Line("I can't read that file. The screen says why.")
KEPT = Line("It's on the shelf.", urgent=True)
WHICH_TITLE = Line("What is this list called?")
WHICH_LIST = Line("Your lists. Pick one by its name or number.")
NO_LISTS = Line("Your shelf is bare. Drop a file on the page, or make a new list.")
OPENED = Line("{title}: {size}.")
SAY_ANSWERS = Line("Say the answers one at a time, or type them. Then say, all done.")
PARTED = Line("I took that as {size}.", urgent=True)
WHICH_ROW = Line("Say its number.", urgent=True)
STRUCK = Line("Out goes {name}.", ("Struck.",), urgent=True)
SHELVED = Line("Put away. Nothing is ever thrown out here.", urgent=True)
REWRITTEN = Line("I keep only the answers. Your own file is put away, whole.", ("See the screen.",))
UNDONE = Line("As it was.", urgent=True)
