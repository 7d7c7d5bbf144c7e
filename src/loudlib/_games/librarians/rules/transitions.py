"""Every transition of Really Loud Librarians.

A round deals a card to each team and places one more letter tile. Both teams start from the same
space, Gertrude first. A word counts if it was begun while the clock ran, fits the category, has a
lit letter and has not counted this turn; the chain moves to its letter, and a tile there earns a
bonus token, six at most. The team that went further scores one point and one for each token; a tie
scores nothing. `judging.py` has the detail of a word. The next round starts where Wilfred
stopped. First to the target wins.

Rulings are given on a stopped clock, at any time until the turn is ended.
"""

from dataclasses import replace

import msgspec

from loudlib._games.librarians.rules import judging, moves
from loudlib._games.librarians.rules.judging import Outcome
from loudlib._games.librarians.rules.state import (
    ANY_CARD,
    GERTRUDE,
    STUCK_SECONDS,
    WILFRED,
    Game,
    Setup,
    Slide,
    Turn,
    Word,
)
from loudlib._games.librarians.rules.track import lit_letters, spaces_to
from loudlib._play.clock import Clock
from loudlib._play.rules import Rules
from loudlib._play.step import AgainstTheRules, Event, StartClock, StopClock


def step(game: Game, move: moves.Move) -> tuple[Game, list[Event]]:
    if game.over:
        raise AgainstTheRules("the game is over")
    if isinstance(move, moves.Queue):
        return replace(game, queued=move.cards), []
    if isinstance(move, moves.Swap):
        return replace(game, swapped=move.card), []
    if isinstance(move, moves.Amend):
        return _amend(game, move.setup), []
    if isinstance(move, moves.Deal):
        return _deal(game, move)
    if isinstance(move, moves.BeginTurn):
        return _begin_turn(game, move)
    if (turn := game.turn) is None:
        raise AgainstTheRules("no turn has begun")
    events: list[Event]
    match move:
        case moves.EndTurn():
            return _end_turn(game, turn)
        case StartClock() | StopClock():
            clock, event = turn.clock.obey(move)
            turn, events = replace(turn, clock=clock), [event]
        case moves.Shout():
            turn, events = judging.shout(turn, move)
        case moves.Think():
            turn, events = replace(turn, thinking_until=move.until), []
        case moves.Respell(word=word, said=said, answer=answer):
            turn, events = replace(turn, respelled=(*turn.respelled, (word, said, answer))), []
        case moves.MoveOn():
            turn, events = _move_on(game, turn, move.at)
        case _:
            turn, events = _rule(turn, move)
    return replace(game, turn=turn), events


def _carry_over(restored: Game, latest: Game) -> Game:
    """What was refused after an undone ruling stays refused."""
    turn = restored.open_turn
    refused = latest.open_turn.words[len(turn.words) :]
    turn = replace(turn, words=turn.words + refused, respelled=latest.open_turn.respelled)
    return replace(latest, turn=turn)


RULES = Rules(Setup, moves.Move, Game, step, (moves.Refused,), _carry_over)


def may_move_on(game: Game, at: float) -> bool:
    turn = game.turn
    if turn is None or not game.setup.stuck_rule:
        return False
    return turn.clock.running(at) and turn.stalled(at) >= STUCK_SECONDS


def _amend(game: Game, setup: Setup) -> Game:
    if setup.target <= max(game.scores):
        raise AgainstTheRules("a team already has that many points")
    now = msgspec.structs.replace(game.setup, teams=setup.teams, target=setup.target)
    return replace(game, setup=now, amended=setup)


def _deal(game: Game, deal: moves.Deal) -> tuple[Game, list[Event]]:
    if game.cards:
        raise AgainstTheRules("this round has been dealt")
    if deal.tile not in (set(game.setup.track) - set(game.tiles) or {""}):
        raise AgainstTheRules("that letter tile is not in the pile")
    queued = [card for card in game.queued if card != ANY_CARD]
    for card in deal.cards:
        if card in queued:
            queued.remove(card)
    dealt = replace(game, cards=deal.cards, queued=tuple(queued), tiles=game.tiles + deal.tile)
    return replace(dealt, setup=game.coming, amended=None), [
        moves.RoundBegan(game.round, deal.tile)
    ]


def _begin_turn(game: Game, begin: moves.BeginTurn) -> tuple[Game, list[Event]]:
    if game.turn or not game.cards:
        raise AgainstTheRules("a turn needs a fresh card")
    card, clock = game.cards[game.team], Clock(begin.seconds)
    if game.team == WILFRED and game.swapped != ANY_CARD:
        card, game = game.swapped, replace(game, swapped=ANY_CARD)
    turn = Turn(game.team, card, game.start, game.tiles, clock, game.setup.track, begin.edition)
    return replace(game, turn=turn), [
        moves.TurnBegan(turn.team, card.category, card.title, turn.lit)
    ]


def _end_turn(game: Game, turn: Turn) -> tuple[Game, list[Event]]:
    events: list[Event] = [moves.TurnEnded(turn.team, turn.distance, turn.tokens)]
    mark = game.mark
    game = replace(game, played=(*game.played, turn), turn=None)
    if mark is None:
        return game, events
    scores, winner, points = list(game.scores), None, 0
    if mark.distance != turn.distance:
        best = max(mark, turn, key=lambda each: each.distance)
        winner, points = best.team, 1 + best.tokens
        scores[winner] += points
    game = replace(game, scores=(scores[GERTRUDE], scores[WILFRED]), start=turn.chain, cards=None)
    events.append(moves.RoundScored(winner, points, game.scores))
    if game.winner is not None:
        events.append(moves.GameOver(game.winner, game.scores))
    return game, events


def _move_on(game: Game, turn: Turn, at: float) -> Outcome:
    if not may_move_on(game, at):
        raise AgainstTheRules("the team is not stuck")
    turn = replace(turn, slides=(*turn.slides, Slide(at, turn.chain + 1)))
    return turn, [moves.MovedOn(turn.lit)]


def _rule(turn: Turn, ruling: moves.Strike | moves.Remove | moves.Count) -> Outcome:
    if turn.clock.running(ruling.at):
        raise AgainstTheRules("the clock is running")
    if not 0 <= ruling.word < len(turn.words):
        raise AgainstTheRules("no such word was said")
    word = turn.words[ruling.word]
    if isinstance(ruling, moves.Strike):
        return _strike(turn, word, ruling)
    if isinstance(ruling, moves.Count):
        return _count(turn, word, ruling)
    if not word.counted:
        raise AgainstTheRules("that word did not count")
    removed = replace(word, verdict="removed", reason="misheard or a heckle")
    turn = turn.rewritten({ruling.word: removed})
    return turn, [moves.Removed(word.said, turn.lit)]


def _strike(turn: Turn, word: Word, strike: moves.Strike) -> Outcome:
    if strike.word not in turn.strikable(strike.at):
        raise AgainstTheRules("that word can no longer be struck")
    fallen = {
        index: replace(later, verdict="fallen", reason=f"fell with {word.said}")
        for index, later in enumerate(turn.words)
        if index > strike.word and later.counted
    }
    last = max(later.at for later in (word, *fallen.values()))
    start, end = turn.clock.used(word.at), turn.clock.used(last)
    # Seconds that an earlier strike gave back are not given again.
    twice = [(a, b) for a, b in turn.refunds if start <= a and b <= end and turn.edition > 1]
    seconds = round(end - start - sum(b - a for a, b in twice), 3)
    struck = replace(word, verdict="struck", reason="struck by the room")
    turn = replace(
        turn.rewritten({**fallen, strike.word: struck}),
        slides=tuple(slide for slide in turn.slides if slide.at < word.at),
        clock=turn.clock.give_back(seconds),
        refunds=(*(each for each in turn.refunds if each not in twice), (start, end)),
        struck_after_buzzer=not turn.clock.left(strike.at),
    )
    names = tuple(later.said for later in fallen.values())
    return turn, [moves.Struck(word.said, names, seconds, turn.lit)]


def _count(turn: Turn, word: Word, count: moves.Count) -> Outcome:
    # A fallen word was spoken from a place that the chain no longer reached.
    if word.counted or word.chain > turn.chain or word.distance > turn.distance:
        raise AgainstTheRules("that word cannot be counted")
    if not (spaces := spaces_to(word.chain, count.letter, turn.track)):
        raise AgainstTheRules(f"the lit letters were {lit_letters(word.chain, turn.track)}")
    half_heard = word.verdict == "doubtful" or not word.letter
    word = replace(
        word,
        said=count.said,
        answer=count.answer,
        letter=count.letter,
        verdict="accepted",
        reason="counted by the room",
        spaces=spaces,
        by_ruling=True,
    )
    after = turn.rewritten({count.word: word})
    events = judging.counted_events(turn, after, word)
    if half_heard and turn.edition > 1:
        after, more = judging.rest_of_the_breath(after, count.word)
        events += more
    return after, events
