"""Every transition of Shout the Clue.

Each player is the Decoder for one round (two, if only two play), with a pile of Word cards. A guess
lays the top card down, if it has been shown; a pass sends it to the bottom. A guess that is half
heard, or may be a slip, waits for the Informants' yes. The round ends with the clock or the pile,
and each word not guessed drops the Fiasco token one notch. The table loses at the bomb and wins
when everyone has decoded. An empty seat is passed over, so its pile goes to somebody else.

Rulings are given on a stopped clock, at any time until the round is ended. The round that
won the game can be opened again for them.
"""

from dataclasses import replace

from loudlib._games.clue.rules import moves
from loudlib._games.clue.rules.state import Card, Game, Round, Setup, Status
from loudlib._play.clock import Clock
from loudlib._play.rules import Rules
from loudlib._play.step import SAY_AGAIN_SECONDS, AgainstTheRules, Event, StartClock, StopClock

# What a missed guess is taken to have cost when the machine did not even half hear it.
LOST_SECONDS = 5.0

_Outcome = tuple[Round, list[Event]]


def step(game: Game, move: moves.Move) -> tuple[Game, list[Event]]:
    if isinstance(move, moves.Honour):
        return _honour(game, move.seat), [moves.Honoured(move.seat)]
    if isinstance(move, moves.Reopen):
        if not game.won:
            raise AgainstTheRules("the game has not been won")
        return replace(game, played=game.played[:-1], round=game.played[-1]), [moves.Reopened()]
    if game.over:
        raise AgainstTheRules("the game is over")
    match move:
        case moves.BeginRound():
            return _begin_round(game, move)
        case moves.SwapTiles():
            return replace(game, swaps=game.swaps + 1), [moves.RulesChanged()]
        case moves.SetSeconds():
            return replace(game, seconds=move.seconds), [moves.RulesChanged()]
        case moves.EmptySeats():
            if len(set(range(len(game.setup.names))).difference(move.seats)) < 2:
                raise AgainstTheRules("two players are needed")
            return replace(game, empty=move.seats), [moves.RulesChanged()]
    if (round_ := game.round) is None:
        raise AgainstTheRules("no round has begun")
    events: list[Event]
    match move:
        case moves.EndRound():
            return _end_round(game, round_)
        case StartClock() | StopClock():
            clock, event = round_.clock.obey(move)
            round_, events = replace(round_, clock=clock), [event]
        case moves.Show():
            round_, events = _show(round_), []
        case moves.Reveal():
            round_, events = replace(round_, revealed=bool(round_.pile)), []
        case moves.Guess() | moves.Slip() | moves.Pass():
            round_, events = _play(round_, move)
        case moves.Confirm():
            round_, events = _confirm(round_, move.at)
        case moves.Replace():
            return _replace(game, round_, move)
        case moves.Strike():
            _disputed(round_, move, "pile", "guessed")
            round_ = _lay_down(round_, move.card, "struck", move.at)
            events = [moves.Struck(move.card + 1)]
        case moves.Award():
            round_, events = _award(round_, move)
    return replace(game, round=round_), events


def _carry_over(restored: Game, latest: Game) -> Game:
    """An undo cannot make the Decoder forget, nor the Informants, who will decode in turn."""
    round_ = replace(restored.open_round, revealed=latest.open_round.revealed)
    spent = latest if round_.edition > 2 else restored
    return replace(restored, round=round_, spares_used=spent.spares_used)


_HARMLESS = (moves.Doubted, moves.Slipped)
RULES = Rules(Setup, moves.Move, Game, step, _HARMLESS, _carry_over, Game.secrets)


def _begin_round(game: Game, begin: moves.BeginRound) -> tuple[Game, list[Event]]:
    if game.round:
        raise AgainstTheRules("a round is open")
    words = begin.easier or game.setup.piles[len(game.played)]
    cards = tuple(Card(word) for word in words)
    clock = Clock(game.round_seconds * begin.stretch)
    round_ = Round(game.decoder, clock, cards, (), begin.edition, game.hands, game.empty)
    began = moves.RoundBegan(len(game.played) + 1, game.setup.names[game.decoder], len(cards))
    return replace(game, round=_restack(round_, tuple(range(len(cards))), begin.at)), [began]


def _end_round(game: Game, round_: Round) -> tuple[Game, list[Event]]:
    game = replace(game, played=(*game.played, round_), round=None)
    scored = moves.RoundScored(tuple(round_.guessed), tuple(round_.missed), game.notches)
    return game, [scored, moves.GameOver(game.won, game.notches)] if game.over else [scored]


def _honour(game: Game, seat: int) -> Game:
    latest = game.rounds[-1] if game.rounds else None
    if latest is None or seat not in dict(latest.informants()):
        raise AgainstTheRules("that player gave no clues")
    latest = replace(latest, star=seat)
    if game.round:
        return replace(game, round=latest)
    return replace(game, played=(*game.played[:-1], latest))


def _play(round_: Round, move: moves.Guess | moves.Slip | moves.Pass) -> _Outcome:
    live = round_.live
    # What was begun before the card came up was about the card before.
    if live is None or not round_.clock.running(move.at) or move.at < round_.shown:
        return round_, []
    if round_.revealed or not live.seen:
        return round_, []
    top, *rest = round_.pile
    if isinstance(move, moves.Pass):
        return _restack(round_, (*rest, top), move.at), [moves.Passed(len(round_.pile))]
    if isinstance(move, moves.Slip):
        doubted = move.at if move.doubtful else None
        slipped = replace(live, slipped=True, doubted=doubted)
        return _rewrite(round_, top, slipped), [moves.Slipped()]
    if move.word != live.word:
        return round_, []
    # Since the third edition, no number of near misses adds up to a catch.
    repeated = live.doubted is not None and move.at - live.doubted <= SAY_AGAIN_SECONDS
    if move.doubtful and not (repeated and round_.edition < 3):
        return _rewrite(round_, top, replace(live, doubted=move.at)), [moves.Doubted()]
    round_ = _rewrite(round_, top, replace(live, caught=True))
    return _lay_down(round_, top, "guessed", move.at), [moves.Accepted(live.word, len(rest))]


def _confirm(round_: Round, at: float) -> _Outcome:
    """The wait for their yes costs no time, though it cannot reopen a round after the buzzer."""
    live, clock = round_.live, round_.clock
    if live is None or live.doubted is None or not round_.in_doubt(at):
        return round_, []
    top, *rest = round_.pile
    seconds = 0.0 if round_.over(at) else round(clock.used(at) - clock.used(live.doubted), 3)
    round_ = _rewrite(round_, top, replace(live, caught=True, refunded=live.refunded + seconds))
    round_ = _lay_down(round_, top, "guessed", at)
    accepted = moves.Accepted(live.word, len(rest), seconds)
    return replace(round_, clock=round_.clock.give_back(seconds)), [accepted]


def _award(round_: Round, award: moves.Award) -> _Outcome:
    card = _disputed(round_, award, "pile", "struck")
    clock, seconds = round_.clock, 0.0
    # After the buzzer the missed words are on show, so the round cannot be reopened.
    if card is round_.live and not round_.over(award.at):
        on_show = clock.used(award.at) - clock.used(round_.shown)
        half_heard = card.doubted is not None and card.doubted >= round_.shown
        lost = clock.used(award.at) - clock.used(card.doubted or 0) if half_heard else 0.0
        seconds = round(min(on_show, max(lost, LOST_SECONDS)), 3)
    if round_.edition > 1:
        round_ = _rewrite(round_, award.card, replace(card, refunded=card.refunded + seconds))
    round_ = _lay_down(round_, award.card, "guessed", award.at)
    accepted = moves.Accepted(card.word, len(round_.pile), seconds, awarded=True)
    return replace(round_, clock=round_.clock.give_back(seconds)), [accepted]


def _replace(game: Game, round_: Round, move: moves.Replace) -> tuple[Game, list[Event]]:
    card = _disputed(round_, move, "guessed")
    round_ = _lay_down(round_, move.card, "replaced", move.at)
    # With no time to play a new card, or none to draw, it would be a penalty to add one.
    time_left = bool(round_.clock.left(move.at)) and not round_.revealed
    if dealt := time_left and game.spares_used < len(game.setup.spares):
        cards = (*round_.cards, Card(game.setup.spares[game.spares_used]))
        clock = round_.clock.give_back(card.seconds - card.refunded)
        round_ = replace(round_, cards=cards, clock=clock)
        round_ = _restack(round_, (*round_.pile, len(cards) - 1), move.at)
        game = replace(game, spares_used=game.spares_used + 1)
    return replace(game, round=round_), [moves.Replaced(move.card + 1, dealt)]


def _disputed(
    round_: Round, ruling: moves.Strike | moves.Award | moves.Replace, *allowed: Status
) -> Card:
    if round_.clock.running(ruling.at):
        raise AgainstTheRules("the clock is running")
    if not 0 <= ruling.card < len(round_.cards):
        raise AgainstTheRules("there is no such card")
    card = round_.cards[ruling.card]
    if not card.seen or card.status not in allowed:
        raise AgainstTheRules("that ruling does not fit that card")
    return card


def _lay_down(round_: Round, index: int, status: Status, at: float) -> Round:
    round_ = _restack(round_, tuple(other for other in round_.pile if other != index), at)
    round_ = _rewrite(round_, index, replace(round_.cards[index], status=status, laid=at))
    return round_ if round_.pile else replace(round_, clock=round_.clock.stop(at))


def _restack(round_: Round, pile: tuple[int, ...], at: float) -> Round:
    """Put a new pile in place, charging the time to the card that leaves its top."""
    if pile[:1] == round_.pile[:1]:
        return replace(round_, pile=pile)
    if live := round_.live:
        spent = round_.clock.used(at) - round_.clock.used(round_.shown)
        round_ = _rewrite(round_, round_.pile[0], replace(live, seconds=live.seconds + spent))
    round_ = replace(round_, pile=pile, shown=at)
    return _show(round_) if round_.edition == 1 else round_


def _show(round_: Round) -> Round:
    live = round_.live
    return _rewrite(round_, round_.pile[0], replace(live, seen=True)) if live else round_


def _rewrite(round_: Round, index: int, card: Card) -> Round:
    return replace(round_, cards=(*round_.cards[:index], card, *round_.cards[index + 1 :]))
