"""What the librarian notices between turns, and the line that it calls for."""

from collections.abc import Iterator, Mapping

from loudlib._games.librarians import lines, remarks
from loudlib._games.librarians.rules.state import Game, Turn
from loudlib._party.kit import Line
from loudlib._stored.settings import Best
from loudlib._words.language import is_word

FURTHEST = "Furthest turn"  # a house record's name
_LONG_WORD = 10  # letters
_CLOSE = 2  # spaces, or points
_CLOSE_SHARE = 0.125  # of a long turn
_NEARLY = 0.8  # of the winning score
_ROUT = 10  # spaces ahead, and twice as far
# Spaces in a minute.
_SLOW, _FAST = 6, 30


def spoken_name(game: Game, team: int) -> str:
    """Once the teams have been introduced."""
    short = [name.removeprefix("Team ") for name in game.setup.teams]
    return short[team] if len(short[team]) > 2 and short[0] != short[1] else game.setup.teams[team]


def on_turn(game: Game, records: Mapping[str, Best]) -> Iterator[Line]:
    """Whatever could be said of the open turn, the most striking first."""
    turn, mark = game.open_turn, game.mark
    earlier = [each.distance for each in game.played if not _by_rival(game, each)]
    record = records.get(FURTHEST)
    if record and not game.rivals_turn and turn.distance > max([record.value, *earlier]):
        yield remarks.RECORD
    if mark:
        behind, ahead = sorted((mark.distance, turn.distance))
        if ahead >= max(2 * behind, behind + _ROUT):
            yield remarks.ROUT
        elif 0 < ahead - behind <= max(_CLOSE, ahead * _CLOSE_SHARE):
            yield remarks.CLOSE
    if game.rivals_turn:
        return
    pace = turn.distance * 60 / turn.clock.seconds
    if not turn.counted:
        yield remarks.BLANK
    elif pace <= _SLOW:
        yield remarks.SLOW
    elif pace >= _FAST:
        yield remarks.FAST
    word = _longest(turn)
    if len(word) >= _LONG_WORD and all(len(_longest(each)) < len(word) for each in game.played):
        yield remarks.BEST_WORD(word=word[0].upper() + word[1:])


def _longest(turn: Turn) -> str:
    real = (word.said for word in turn.counted if is_word(word.said.lower()))
    return max(real, key=len, default="")


def standing(game: Game) -> Line:
    """The score after a round, by how it has moved."""
    before, (low, high) = _margins(game)[:-1], sorted(game.scores)
    if low == high:
        return (lines.CAUGHT_UP if before[-1] else lines.STILL_LEVEL)(points=high)
    leader = game.scores.index(high)
    last_lead = next((margin for margin in reversed(before) if margin), 0)
    if _lead(last_lead, leader) < 0:
        line = lines.COMEBACK if _came_back(game, leader) else lines.NEW_LEADER
    elif high >= _NEARLY * game.setup.target:
        line = lines.NEARLY_WON
    else:
        line = lines.LEADING
    return line(team=spoken_name(game, leader), high=high, low=low)


def on_game(game: Game) -> Iterator[Line]:
    winner, (low, high) = game.winner or 0, sorted(game.scores)
    if _came_back(game, winner):
        yield remarks.WON_FROM_BEHIND
    if low and high - low <= _CLOSE:
        yield remarks.WON_NARROWLY
    elif high - low > _CLOSE and high >= 3 * low:
        yield remarks.WON_EASILY(loser=spoken_name(game, 1 - winner))
    yield remarks.WON


def _by_rival(game: Game, turn: Turn) -> bool:
    return bool(game.setup.rival and turn.team)


def _margins(game: Game) -> list[int]:
    """The first team's lead at the start, and after each round."""
    margins = [0]
    for first, second in zip(game.played[::2], game.played[1::2], strict=False):
        won = (first.distance > second.distance) * (1 + first.tokens)
        lost = (second.distance > first.distance) * (1 + second.tokens)
        margins.append(margins[-1] + won - lost)
    return margins


def _lead(margin: int, team: int) -> int:
    return -margin if team else margin


def _came_back(game: Game, team: int) -> bool:
    """From a third of the winning score behind."""
    return min(_lead(margin, team) for margin in _margins(game)) <= -game.setup.target / 3
