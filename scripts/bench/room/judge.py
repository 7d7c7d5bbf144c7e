"""What the game makes of each phrase that an engine reports, by the code of play."""

from dataclasses import replace
from functools import lru_cache

from loudlib._hearing.engine import Heard, Priors, Vocabulary
from loudlib._party.doubts import Doubts
from loudlib._party.table import vocabulary_of
from loudlib._words.referee import Referee
from loudlib._words.secret import Secret
from scripts.bench.room.scene import Cue

_referee, _answers, _secret = (lru_cache(16)(each) for each in (Referee, vocabulary_of, Secret))


def vocabulary(cue: Cue) -> Vocabulary:
    """What the game would tell the engine."""
    answers = _answers(cue.category)
    return replace(answers, commands=cue.commands, awaited=cue.secret, priors=Priors(cue.lit))


class Judge:
    def __init__(self) -> None:
        self._doubts = Doubts()

    def hear(self, heard: Heard, cue: Cue) -> list[Heard]:
        """The answers and commands in it. Those that are still doubtful do not count."""
        if heard.listed and heard.text in cue.commands:
            found = [(heard.text, heard.doubtful)] * (heard.alone or heard.text != "pass")
        elif cue.secret:
            caught = _secret(cue.secret).judge(heard.text).verdict == "accepted"
            found = [(cue.secret, heard.doubtful or not heard.listed)] * caught
        else:
            calls = _referee(cue.category).judge(heard)
            found = [(call.said, call.doubtful) for call in calls if call.answer]
        return [
            replace(heard, text=text, doubtful=not self._doubts.sure_of(text, heard.start, doubt))
            for text, doubt in found
        ]
