"""If the announcer's echo gets past hearing, it still gives no command."""

import re

from loudlib._party.plain_speech.requests import understand
from tests.evening import Evening
from tests.screen import gallery


def test_no_line_would_be_obeyed_by_its_own_scene(monkeypatch):
    lines, obeyed = set(), set()
    note = Evening._note

    def overhear(evening, event, at):
        note(evening, event, at)
        # A hint has to name its command, and has a guard of its own.
        if evening.events[-1]["type"] != "said" or evening.events[-2:][0]["type"] == "hinted":
            return
        lines.add(event.text)
        commands = [choice.command for choice in evening.party.scene.choices()]
        for clause in re.split(r"[,.:;!?]", event.text):
            obeyed.update((event.text, each.phrase) for each in commands if each.is_in(clause))
        for sentence in (event.text, *re.split(r"[.!?]", event.text)):
            if (request := understand(sentence, commands)) and request.sure:
                obeyed.add((event.text, request.command.phrase))

    monkeypatch.setattr(Evening, "_note", overhear)
    gallery.scenes()
    dawdling = Evening("librarians")
    dawdling.start()
    dawdling.wait(20)
    dawdling.say("challenge")
    dawdling.wait(20)
    assert all(any(word in line for line in lines) for word in ("stuck", "rulings", "once more"))
    assert obeyed == set()
