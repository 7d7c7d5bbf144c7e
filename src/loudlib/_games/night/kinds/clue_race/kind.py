"""Clue race, as game night presents it."""

import math
from dataclasses import replace
from typing import Any

from msgspec import structs

from loudlib._games.clue import parts as clue
from loudlib._games.clue.rules.state import Game
from loudlib._games.night.dealer import Dealer, known_members
from loudlib._games.night.kind import Kind
from loudlib._games.night.kinds.clue_race.rules import DECODER, INFORMANTS, RULES
from loudlib._games.night.rules.state import Night
from loudlib._games.night.rules.turn import Deal, Turn
from loudlib._hearing.engine import Heard
from loudlib._party.kit import (
    ROOM,
    Dispute,
    Guest,
    Line,
    Play,
    Rulings,
    Scorekeeper,
    Utterance,
    Viewer,
)

_SECONDS_A_CARD, _SPARES = 3.0, 2  # so that hardly a team runs out
_MOST_ROWS = 18  # that a challenge can show
_SIT = Line(
    "{decoder}, sit by the laptop, facing the room. Then say ready.",
    ("{decoder} guesses.", "Ready?"),
)
_CHOOSE = Line(
    "{team}, sit a new guesser by the laptop, facing the room. Ready?",
    ("Who guesses?", "Ready?"),
    replies=("ready", ""),
)
_OPENING = Line("Clues, please!", ("Here we go!",))
_NO_PEEKING = Line("No peeking!", ("Look away!",))


class _Unseated(clue.Players):
    @property
    def game(self) -> Game:
        return self._keeper.game


class _Play(clue.Rounds):
    time_calls = (30, 10)

    def __init__(self, night: Scorekeeper[Night]) -> None:
        self.box: Scorekeeper[Game] = night.part(lambda game: game.open_turn.box)
        super().__init__(self.box)
        self.players, self._decoder = _Unseated(self.box), night.game.open_turn.deal.guest
        if not night.clock.runs:
            self.learn_the_decoder()
            self.prepare()

    def hear(self, utterance: Utterance) -> None:
        """A phone's place is a team's, so what counts here is whose it is."""
        speaker = self._context.phones.guest_of(utterance.heard)
        decoder = self._context.guests.get(self._decoder)
        seat = DECODER if speaker is decoder else INFORMANTS
        super().hear(replace(utterance, seat=seat if speaker and decoder else None))

    def board(self, viewer: Viewer, stopped: bool) -> clue.Board:
        """A phone's seat is a team, and any may be the Decoder's: all are told only what she is."""
        return super().board(viewer if viewer == ROOM else Viewer("seat", DECODER), stopped)

    def cannot_spare(self, guest: Guest) -> str:
        guests = self._context.guests
        if self.box.turn_over or guest is not guests.get(self._decoder):
            return ""
        return f"{guests.label(guest)} is the Decoder. Tell me again after this turn."

    def cannot_swap(self, guest: Guest) -> str:
        return self.cannot_spare(guest)

    def rules_out(self, heard: Heard) -> bool:
        return False

    def is_the_decoders(self, heard: Heard) -> bool:
        speaker = self._context.phones.guest_of(heard)
        return speaker is not None and speaker is self._context.guests.get(self._decoder)

    @property
    def decoder(self) -> Guest | None:
        return self._context.guests.get(self._decoder)

    def how_many(self, left: int) -> Line | None:
        return None

    def reminder(self, afresh: bool) -> Line | None:
        return None if afresh else _NO_PEEKING


class _Rulings(clue.CardRulings):
    def disputes(self, viewer: Viewer) -> list[Dispute]:
        return super().disputes(viewer)[-_MOST_ROWS:]


def _decoder(dealer: Dealer, team: int) -> Guest | None:
    guests, turns = dealer.context.guests, (t for r in dealer.keeper.game.played for t in r.turns)
    members = known_members(guests, team) or []
    return dealer.least([turn.deal.guest for turn in turns], members[::-1])


class ClueRace(Kind):
    rules = RULES
    title = "Clue race"
    taught = Line(
        "One of you turns away, and your team shouts clues without saying the word. "
        "Each word guessed is four points, and you may pass."
    )
    picks = False
    bots = clue.Cluers

    def call(self, dealer: Dealer, team: int) -> Line:
        guests, guest = dealer.context.guests, _decoder(dealer, team)
        return _SIT(decoder=guests.label(guest)) if guest else _CHOOSE(team=guests.teams[team])

    def deal(self, dealer: Dealer, deal: Deal) -> Deal:
        guests, guest = dealer.context.guests, _decoder(dealer, deal.team)
        handicap = guests.handicap(deal.team, guest)
        count = math.ceil(dealer.bill.seconds * handicap.stretch / _SECONDS_A_CARD) + _SPARES
        names = (*guests.teams, *map(guests.label, guests.here))
        words = clue.easy_words(dealer.context, names, guest, count, 1 if handicap.easier else 2)
        return structs.replace(
            deal,
            stretch=(handicap.stretch, handicap.stretch),
            words=tuple((each.word, *each.other_names) for each in words),
            spares=_SPARES if len(words) == count else 0,
            decoder=guests.label(guest) if guest else guests.teams[deal.team],
            guest=guest.id if guest else "",
        )

    def open(self, keeper: Scorekeeper[Night]) -> tuple[Play, Rulings]:
        play = _Play(keeper)
        return play, _Rulings(play.box, play)

    def opening(self, turn: Turn[Any], team: str) -> Line:
        return _OPENING


KIND = ClueRace()
