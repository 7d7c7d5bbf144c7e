"""What the game makes of each phrase that an engine reports, by the code of play."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

from loudlib._games.clue.vocabulary import rehearse as rehearse_round
from loudlib._games.librarians.turns import rehearse as rehearse_turn
from loudlib._hearing.engine import Heard, Priors, Vocabulary
from loudlib._party.doubts import Doubts
from loudlib._party.game import Rehearsal
from loudlib._party.sentence_model import open_meanings
from loudlib._understanding import listening
from loudlib._understanding.decisions import Answer, Obey, Utterance
from loudlib._understanding.offer import Offer
from loudlib._words.category import Category
from loudlib._words.referee import Referee
from scripts.bench.room.scene import Cue

_meanings = cache(open_meanings)


@lru_cache(128)
def _turn(category: Category, secret: str) -> tuple[Rehearsal, Offer]:
    referee = Referee(category)
    turn = rehearse_round(secret, "") if secret else rehearse_turn(referee, "")
    turn = replace(turn, vocabulary=turn.listened_for)
    if not secret:  # by the name that was said, which is what the scene knows

        def answers(heard: Heard) -> list[tuple[str, bool]]:
            return [(call.said, call.doubtful) for call in referee.judge(heard) if call.answer]

        turn = replace(turn, answers=answers)
    return turn, turn.offer


def vocabulary(cue: Cue) -> Vocabulary:
    """What the game would tell the engine."""
    return replace(_turn(cue.category, cue.secret)[0].vocabulary, priors=Priors(cue.lit))


class Judge:
    def __init__(self) -> None:
        self._doubts, self._memory = Doubts(), listening.Memory()
        self._meanings = _meanings(fetch=False)

    def hear(self, heard: Heard, cue: Cue) -> Iterable[Heard]:
        """The answers and commands in it. Those that are still doubtful do not count."""
        turn, offer = _turn(cue.category, cue.secret)
        self._memory, decided = listening.hear(
            self._memory, Utterance(heard), offer, self._meanings
        )
        for decision in decided:
            if isinstance(decision, Obey):
                said = heard.text if heard.listed else decision.command.phrase
                yield replace(heard, text=said, doubtful=False)
            elif isinstance(decision, Answer):
                for text, doubtful in turn.answers(heard):
                    sure = self._doubts.sure_of(text, heard.start, doubtful)
                    yield replace(heard, text=text, doubtful=not sure)
