"""Judging a shout against the chain. The machine's doubt or slowness costs the players nothing."""

from collections.abc import Sequence
from dataclasses import replace

from loudlib._games.librarians.rules import moves
from loudlib._games.librarians.rules.state import Turn, Verdict, Word
from loudlib._games.librarians.rules.track import spaces_to
from loudlib._play.step import SAY_AGAIN_SECONDS, Event

MOST_WORDS = 1000  # in a turn
_LONGEST_RUN = 6  # words looked back over

Outcome = tuple[Turn, list[Event]]


def shout(turn: Turn, move: moves.Shout) -> Outcome:
    # Judged by when it was begun, so a word on the buzzer counts however late it arrives.
    if not turn.clock.running(move.at):
        return turn, []
    if turn.edition > 1 and len(turn.words) >= MOST_WORDS:
        return turn, [moves.Refused(move.said, "unknown", f"a turn takes {MOST_WORDS} words")]
    verdict, reason = _judge(turn, move, turn.chain)
    events: list[Event] = []
    if verdict == "wrong_letter" and turn.edition > 1:
        run, reached = _doubtful_run(turn, move)
        if run:
            verdict, reason = _judge(turn, move, reached)
        elif move.letter and move.letter in move.seen:
            verdict, reason = "overtaken", f"{move.letter} had just gone by"
        for index in run if verdict == "accepted" else ():
            turn, counted = _count_at_the_chain(turn, index)
            events += counted
    word = Word(
        move.at, move.said, move.answer, move.letter, verdict, reason, turn.chain, turn.distance
    )
    word = replace(word, by=move.by, guest=move.guest, unsure=move.doubtful)
    if word.counted:
        word = replace(word, spaces=spaces_to(turn.chain, word.letter, turn.track))
    after = replace(turn, words=(*turn.words, word))
    if word.counted:
        return after, [*events, *counted_events(turn, after, word)]
    return after, [moves.Refused(word.said, verdict, reason)]


def rest_of_the_breath(turn: Turn, first: int) -> Outcome:
    """Judge again what followed a word that the machine was unsure of, now that it counts."""
    events: list[Event] = []
    last = turn.words[first].at
    for index, word in enumerate(turn.words[first + 1 :], first + 1):
        if word.counted or word.at - last > SAY_AGAIN_SECONDS:
            break
        unused = all(word.answer != other.answer for other in turn.counted)
        lit = spaces_to(turn.chain, word.letter, turn.track)
        if word.verdict == "wrong_letter" and not word.unsure and unused and lit:
            turn, counted = _count_at_the_chain(turn, index)
            events, last = [*events, *counted], word.at
    return turn, events


def counted_events(before: Turn, after: Turn, word: Word) -> list[Event]:
    events: list[Event] = [
        moves.Accepted(
            word.answer, word.said, word.letter, word.spaces, after.distance, after.lit, word.reason
        )
    ]
    if after.tokens > before.tokens:
        events.append(moves.BonusToken(after.tokens))
    if after.laps > before.laps:
        events.append(moves.Lap(after.laps))
    return events


def _judge(turn: Turn, move: moves.Shout, chain: int) -> tuple[Verdict, str]:
    return verdict_on(turn.words, move, bool(spaces_to(chain, move.letter, turn.track)))


def verdict_on(words: Sequence[Word], move: moves.Shout, lit: bool) -> tuple[Verdict, str]:
    """Given the words before it, and whether its letter is one that counts."""
    if move.heckle:
        return "heckle", f"a heckle from {move.by or 'the other team'}"
    if not move.answer:
        return "unknown", move.reason
    same = [word for word in words if word.answer == move.answer]
    if earlier := next((word for word in same if word.counted), None):
        return "repeat", "said already" + f" as {earlier.said}" * (earlier.said != move.said)
    if not lit:
        return "wrong_letter", f"{move.letter} is not lit"
    doubted = (word.at for word in same if word.verdict == "doubtful")
    if move.doubtful and not any(move.at - at <= SAY_AGAIN_SECONDS for at in doubted):
        return "doubtful", "say it again"
    return "accepted", move.reason


def _doubtful_run(turn: Turn, move: moves.Shout) -> tuple[list[int], int]:
    """The doubtful words just before a shout that would make it fair, and where they lead."""
    since = max([move.at - SAY_AGAIN_SECONDS, *turn.moved_at])
    runs: list[tuple[list[int], int]] = [([], turn.chain)]
    for index, word in list(enumerate(turn.words))[-_LONGEST_RUN:]:
        if word.verdict == "doubtful" and word.at > since and word.answer != move.answer:
            runs += [
                ([*run, index], chain + spaces)
                for run, chain in runs
                if (spaces := spaces_to(chain, word.letter, turn.track))
            ]
    fair = (each for each in runs if spaces_to(each[1], move.letter, turn.track))
    return min(fair, key=lambda each: len(each[0]), default=([], turn.chain))


def _count_at_the_chain(turn: Turn, index: int) -> Outcome:
    word = replace(
        turn.words[index],
        verdict="accepted",
        reason="part of a fair run",
        chain=turn.chain,
        distance=turn.distance,
        spaces=spaces_to(turn.chain, turn.words[index].letter, turn.track),
    )
    after = turn.rewritten({index: word})
    return after, counted_events(turn, after, word)
