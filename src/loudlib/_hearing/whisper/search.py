"""A beam search for what was said, which favours the vocabulary but is not confined to it.

The readings that stray from the list are what the listed ones have to beat.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import add
from typing import NamedTuple

import numpy as np

from loudlib._hearing.whisper.lexicon import LISTED, LONGEST, Lexicon, Span
from loudlib._hearing.whisper.network import Floats, Tree
from loudlib._hearing.whisper.pieces import Piece, Pieces
from loudlib._words.language import FILLERS, GLUE, is_word

REACH = 7.0  # readings this far behind the best are dropped
_HOPE = LISTED + 3  # the most that a word may gain by turning out to be listed
_LEAST_SHARE = 0.4
_RARE = 0.6
_NON_WORD = -2.0  # "Krum" is more likely a spelling of "crumb" than a rival to it
_SHORTLIST = 120  # tokens looked at after each reading
_FREE = 3  # of which this many are followed wherever they lead


class Word(NamedTuple):
    letters: str
    text: str
    nodes: tuple[int, ...]  # those after which its tokens were chosen
    log_p: float
    rarity: float  # tokens are numbered from the commonest up


@dataclass(frozen=True)
class Reading:
    words: tuple[Word, ...] = ()
    pauses: tuple[int, ...] = ()  # the words that follow a comma or a stop
    closed: bool = True  # the last word can grow no longer
    log_p: float = 0.0  # by Whisper alone
    boost: float = 0.0
    spans: tuple[Span, ...] = ()
    opens: tuple[str, ...] = ()  # the last letters, where they may be the start of a phrase
    node: int = -1
    token: int = -1

    @property
    def score(self) -> float:
        return self.log_p + self.boost

    @property
    def said(self) -> tuple[str, ...]:
        return tuple(word.letters for word in self.words)

    @property
    def commands(self) -> set[str]:
        return {span.entry.phrase for span in self.spans if span.entry.command}


def _extended(reading: Reading, piece: Piece, token: int, log_p: float) -> Reading:
    words, pauses = reading.words, reading.pauses
    if piece.letters:
        word = Word(piece.letters, piece.text, (reading.node,), log_p, math.log(1 + token / 100))
        if not (piece.opens or reading.closed):
            words, word = words[:-1], Word(*map(add, words[-1], word))
        words = (*words, word)
    elif words:
        words = (*words[:-1], words[-1]._replace(text=words[-1].text + piece.text))
        pauses = (*pauses, len(words)) if piece.pause else pauses
    closed = piece.closes or (reading.closed and not piece.letters)
    return Reading(words, pauses, closed, reading.log_p + log_p, node=reading.node, token=token)


def spelled(words: Sequence[Word]) -> str:
    return "".join(word.text for word in words).strip(" .,!?:-")


def rarity(words: Sequence[Word]) -> float:
    """Whisper favours common words, but one answer is about as likely as another."""
    return min(3.5, sum(word.rarity for word in words) - 5)


def _weighed(reading: Reading, lexicon: Lexicon, final: bool = False) -> Reading:
    said = reading.said
    spans = lexicon.spans(said, reading.pauses)
    listed = {at for first, last, _ in spans for at in range(first, last)}
    # The boost is shared out, or it would pay to hear more words than were said.
    items = len(spans) + sum(at not in listed and w not in FILLERS for at, w in enumerate(said))
    share = max(1 / max(items, 1), _LEAST_SHARE)
    boosts = [_NON_WORD * (not is_word(word) and word not in GLUE) for word in said]
    if said and not (reading.closed or final):
        boosts[-1] = 0.0
    if items == 1 and not spans:
        boosts[-1] += lexicon.decoy(said[-1])
    seen = set()
    for first, last, entry in spans:
        boosts[first:last] = [0.0] * (last - first)
        if entry.phrase not in seen:
            seen.add(entry.phrase)
            lift = LISTED + _RARE * rarity(reading.words[first:last])
            boosts[first] = lift * share + entry.boost
    boost, opens = sum(boosts), []
    for first in range(max(0, len(said) - LONGEST), 0 if final else len(said)):
        if lexicon.begins(letters := "".join(said[first:])):
            opens.append(letters)
            if not reading.closed or lexicon.leads_on(said[first:]):
                lent = max(1 / (1 + sum(word not in FILLERS for word in said[:first])), share)
                boost = max(boost, sum(boosts[:first]) + LISTED * lent + lexicon.hope(letters))
    return replace(reading, boost=boost, spans=tuple(spans), opens=tuple(opens))


def _merge(into: dict[object, Reading], key: object, reading: Reading) -> None:
    """Readings that differ only in capitals, marks or tokens pool their probability."""
    if other := into.get(key):
        best = max(other, reading, key=lambda each: each.log_p)
        reading = replace(best, log_p=float(np.logaddexp(other.log_p, reading.log_p)))
    into[key] = reading


def pooled(first: Sequence[Reading], second: Sequence[Reading]) -> list[Reading]:
    """The mean of two searches. A false command is costly, so the second may only confirm one."""
    close = {
        phrase for each in first if each.score > first[0].score - 1 for phrase in each.commands
    }
    done: dict[object, Reading] = {}
    for each in (*first, *(each for each in second if close >= each.commands)):
        _merge(done, each.said, replace(each, log_p=each.log_p - math.log(2)))
    return sorted(done.values(), key=lambda reading: -reading.score)


def _successors(
    reading: Reading, scores: Floats, least: float, pieces: Pieces, lexicon: Lexicon
) -> Iterator[Reading]:
    scores = scores[: pieces.count] + pieces.barred
    tokens = np.flatnonzero(scores > least - _HOPE)
    tokens = tokens[np.argsort(-scores[tokens])[:_SHORTLIST]]
    for rank, (token, log_p) in enumerate(
        zip(tokens.tolist(), scores[tokens].tolist(), strict=True)
    ):
        piece = pieces[token]
        if not piece.letters:
            wanted = log_p > least and rank < 12 and not (reading.closed and reading.words)
        else:
            wanted = (
                (rank < _FREE and log_p > least)
                or (log_p > least and any(lexicon.begins(o + piece.letters) for o in reading.opens))
                or ((piece.opens or reading.closed) and lexicon.begins(piece.letters))
            )
        if wanted:
            yield _extended(reading, piece, token, log_p)


def _loops(reading: Reading) -> bool:
    said = reading.said
    return (len(said) > 2 and len(set(said[-3:])) == 1) or any(len(word) > 24 for word in said[-1:])


def search(tree: Tree, pieces: Pieces, lexicon: Lexicon, steps: int, width: int) -> list[Reading]:
    """The likeliest readings of the tree's sound, best first."""
    rows = tree.chain(pieces.start)
    beam = [Reading(node=len(tree) - 1)]
    done: dict[object, Reading] = {}
    for step in range(steps):
        going = []
        for reading, scores in zip(beam, rows, strict=True):
            cut = step == steps - 1 or _loops(reading)
            ending = float(np.logaddexp.reduce(scores[pieces.endings]))
            ending = max(ending, -3.0) if cut else ending
            ended = _weighed(replace(reading, log_p=reading.log_p + ending), lexicon, final=True)
            _merge(done, ended.said, ended)
            if not cut:
                going.append((reading, scores))
        best = max(reading.score for reading in done.values())
        lead = max([best, *(reading.score + float(scores.max()) for reading, scores in going)])
        grown: dict[object, Reading] = {}
        for reading, scores in going:
            least = lead - REACH - reading.score
            for each in _successors(reading, scores, least, pieces, lexicon):
                _merge(grown, (each.said, each.closed), each)
        ranked = sorted(
            (_weighed(each, lexicon) for each in grown.values()), key=lambda r: -r.score
        )
        if not ranked or ranked[0].score < best - 3:
            for reading in ranked:  # close enough to count against the best, at most this much
                if not (reading.spans or reading.opens) and reading.score > best - REACH:
                    _merge(done, reading.said, replace(reading, boost=0.0))
            break
        beam = _pruned(
            ranked, max(best, ranked[0].score), max(3, width - 2 * max(0, step - 1), width // 3)
        )
        rows = tree.grow([each.node for each in beam], [each.token for each in beam])
        beam = [replace(each, node=len(tree) - len(beam) + n) for n, each in enumerate(beam)]
    return sorted(done.values(), key=lambda reading: -reading.score)


def _pruned(ranked: list[Reading], best: float, width: int) -> list[Reading]:
    """The best with their boosts, and the best without, which may be the truth."""
    near = [reading for reading in ranked if reading.score > best - REACH]
    plain = sorted(ranked, key=lambda reading: -reading.log_p)[: (width + 4) // 4]
    kept = [each for each in plain if each.score > best - REACH - 2]
    return kept + [each for each in near if not any(each is k for k in kept)][: width - len(kept)]
