"""A round of Shout the Clue while its clock runs."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from loudlib._audio.samples import Samples
from loudlib._games.clue import commands, dealer, lines, players, views
from loudlib._games.clue.flags import Flags
from loudlib._games.clue.nearness import DecoderVoice
from loudlib._games.clue.rules import moves
from loudlib._games.clue.rules.state import Card, Game
from loudlib._games.clue.stars import Stars
from loudlib._games.clue.vocabulary import all_cards, awaiting
from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._party.kit import (
    ANNOUNCER,
    Choice,
    Guest,
    Line,
    Play,
    Scorekeeper,
    Seating,
    Utterance,
    Viewer,
)
from loudlib._play.step import Event
from loudlib._words.secret import Secret

DISPUTED_SECONDS = 10.0  # after a catch, for which a challenge is about that card
_FLAG_SECONDS = 6.0
_CLUE_SECONDS = 4.0  # the least in which a clue is given, guessed and missed
_REACTION_SECONDS = 0.3
_LATE_SECONDS = 3.0  # after the buzzer, for an award

_secret = lru_cache(maxsize=32)(Secret)


@dataclass(frozen=True)
class SameRoot:
    said: str
    card: str
    at: float


@dataclass(frozen=True)
class Slip:
    """The live word, in what seemed another voice than the Decoder's."""

    by: str  # empty if nobody can be named
    card: str
    at: float


class Rounds(Play):
    time_calls: tuple[int, ...] = (60, 30, 10)
    pause = commands.PAUSE_IN_FULL

    def __init__(self, keeper: Scorekeeper[Game]) -> None:
        self._keeper, self._context = keeper, keeper.context
        self._time, self._speech = keeper.context.time, keeper.context.speech
        self.players, setup = players.Players(keeper), keeper.game.setup
        own = (clue.word for clue in self._context.plan.flags_of(Flags).words)
        dealt = [word for pile in (*setup.piles, setup.spares) for word in pile]
        self._cards = all_cards([*own, *dealt])
        self._context.gate.allow(dealt, for_kids=False)
        if self._context.options.shared.kids:
            self._context.gate.allow((c.word for c in dealer.own_words(self._context) or ()), True)
        self.stars = Stars(keeper, self.players)
        self._voice = DecoderVoice()
        self._held_up: Samples | None = None
        self.same_root: SameRoot | None = None
        self.slip: Slip | None = None
        self._came_up = 0.0
        self._awarding = False  # the card is in doubt by an award, not by a guess
        keeper.watchers += [self._note_the_card_on_show, self._announce]

    def _secret(self, word: str) -> Secret:
        return _secret(*self._keeper.game.setup.names_of(word))

    def vocabulary(self) -> Vocabulary:
        live = self._keeper.game.open_round.live
        return awaiting(self._cards, live.word) if live else self._cards

    def subject(self) -> Hashable:
        return len(self._keeper.game.played)

    def learn_the_decoder(self) -> None:
        """From the "ready" that is being obeyed."""
        self._voice = DecoderVoice()
        self._voice.learn(self._context.hearing.sound_of_command())
        self._context.hearing.note_seated()

    def hear(self, utterance: Utterance) -> None:
        game, heard = self._keeper.game, utterance.heard
        if (live := game.open_round.live) is None:
            return
        ruling = self._secret(live.word).judge(heard.text)
        if ruling.verdict == "accepted":
            self._hear_the_word(utterance, live)
        elif utterance.seat not in (None, game.decoder):
            self.stars.record(live.word, heard.start, heard.end, utterance.seat)
        if ruling.verdict == "same_root":
            self.same_root = SameRoot(ruling.word, live.word, self._time.now)

    def _hear_the_word(self, utterance: Utterance, live: Card) -> None:
        """Nothing is sounded unless it scores, or the Decoder would know that they were close."""
        game, heard, at, seat = self.players.game, utterance.heard, utterance.at, utterance.seat
        sound = None if utterance.typed else self._context.hearing.clip(heard.start, heard.end)
        not_theirs, self._awarding = self.rules_out(heard), False
        elsewhere = self._voice.rules_out(sound) if seat is None else seat != game.decoder
        self._held_up = sound if elsewhere and seat is None else None
        if heard.doubtful or not (heard.listed or not_theirs):
            if not not_theirs:
                self._keeper.play(moves.Guess(at, live.word, doubtful=True))
        elif not_theirs or elsewhere:
            if at >= game.open_round.shown:
                by = "" if seat is None else game.setup.names[seat]
                self.slip = Slip(by, live.word, self._time.now)
                self._keeper.play(moves.Slip(at, doubtful=not not_theirs))
        else:
            self._voice.learn(sound)
            self._record_the_clues(at)
            self._keeper.play(moves.Guess(at, live.word))

    def rules_out(self, heard: Heard) -> bool:
        """Whether the Decoder's own phone shows that they did not say it."""
        return self._context.phones.rule_out(self._keeper.game.decoder, heard)

    def _asked_by_the_decoder(self) -> bool:
        """Who cannot see the card, and so cannot know that a guess was right."""
        heard = self._context.hearing.command
        return heard is not None and self.is_the_decoders(heard)

    def is_the_decoders(self, heard: Heard) -> bool:
        return self._context.phones.seat_of(heard) == self._keeper.game.decoder

    def seating(self) -> Seating:
        return self.players.seating()

    def guests_changed(self) -> None:
        self.players.take_attendance()

    def cannot_spare(self, guest: Guest) -> str:
        return self.players.cannot_spare(guest)

    def choices(self) -> list[Choice]:
        card = (self, self._came_up)
        return [
            *self._confirm_choices(),
            Choice(commands.PASS_THE_CARD, self._pass, "to try it later", about=card),
            Choice(commands.AWARD, self.award, "if I missed a guess", about=card),
            Choice(commands.PASS, self._pass, place="hidden", about=card),
        ]

    def late_choices(self, age: float) -> list[Choice]:
        award = [Choice(commands.AWARD, self.award)] * (age < _LATE_SECONDS)
        return [replace(each, place="hidden") for each in (*award, *self._confirm_choices())]

    def _confirm_choices(self) -> list[Choice]:
        confirm = Choice(commands.CONFIRM, self._confirm, place="row", about=(self, self._came_up))
        return [confirm] * self._keeper.game.open_round.in_doubt(self._time.now)

    def _confirm(self) -> None:
        keeper, round_, at = self._keeper, self._keeper.game.open_round, self._time.spoken
        if not round_.in_doubt(at) or self._asked_by_the_decoder():
            return
        if self._awarding:
            self._award(round_.pile[0])
        else:
            self._voice.learn(self._held_up)
            self._record_the_clues(at)
            keeper.stop_clock(self._time.now)
            keeper.play(moves.Confirm(self._time.now))
            if not keeper.turn_over:
                keeper.start_clock()

    def award(self) -> None:
        keeper, at = self._keeper, self._time.spoken
        live = (round_ := keeper.game.open_round).live
        # A card that came to the top only after the buzzer was never there to be guessed.
        if not (live and live.seen and round_.clock.left(round_.shown)):
            return
        if self._about_an_earlier_card():
            return
        half_heard = round_.in_doubt(at) and not self._awarding
        too_soon = round_.clock.used(at) - round_.clock.used(round_.shown) < _CLUE_SECONDS
        again = any(card.status == "guessed" and not card.caught for card in round_.cards)
        unsure = (too_soon or again or round_.in_doubt(at)) and not half_heard
        if not (unsure or self._asked_by_the_decoder()):
            self._award(round_.pile[0])
        elif keeper.turn_over:
            agreed = partial(self._award, round_.pile[0])
            self._context.questions.ask("Award the card that was on show?", agreed)
        else:  # on screen, since her question would stop the guessing
            self._awarding = not half_heard
            keeper.play(moves.Guess(at, live.word, doubtful=True))

    def _award(self, card: int) -> None:
        keeper, now = self._keeper, self._time.now
        if keeper.game.open_round.pile[:1] != (card,):
            return
        keeper.stop_clock(now)
        keeper.rule([moves.Award(now, card)])
        if not keeper.turn_over:
            keeper.start_clock()

    def reminder(self, afresh: bool) -> Line | None:
        board = self.board(ANNOUNCER, stopped=True)
        line = lines.BACK_TO_IT(decoder=board.decoder, left=board.left)
        return None if afresh else line

    def board(self, viewer: Viewer, stopped: bool) -> views.Board:
        game, now, root = self.players.game, self._time.now, self.same_root
        live = game.open_round.live
        fresh = root and live and root.card == live.word and now - root.at < _FLAG_SECONDS
        said = root.said if root and fresh else ""
        return views.board(game, viewer, self._keeper.clock_view(), now, said, self._fresh_slip())

    def _fresh_slip(self) -> str | None:
        slip, live = self.slip, self._keeper.game.open_round.live
        fresh = (
            slip and live and slip.card == live.word and self._time.now - slip.at < _FLAG_SECONDS
        )
        return slip.by if slip and fresh else None

    def _pass(self) -> None:
        if not self._about_an_earlier_card():
            self._record_the_clues(self._time.spoken)
            self._keeper.play(moves.Pass(self._time.spoken))

    def _record_the_clues(self, until: float) -> None:
        round_ = self._keeper.game.open_round
        if round_.live and round_.clock.runs:
            since = max(round_.shown, round_.clock.runs[-1][0])
            self.stars.record(round_.live.word, since, until - _REACTION_SECONDS)

    def _about_an_earlier_card(self) -> bool:
        """The card changes on screen a moment after the guess or pass that changed it."""
        return self._time.spoken < min(self._time.now, self._came_up + _REACTION_SECONDS)

    def _note_the_card_on_show(self, _: Event) -> None:
        round_, now = self._keeper.game.round, self._time.now
        if round_ and round_.live and not round_.live.seen and round_.clock.running(now):
            self._keeper.play(moves.Show(now))
        self.note_who_knows()

    @property
    def decoder(self) -> Guest | None:
        return self.players.seated[self._keeper.game.decoder]

    def end(self) -> None:
        self.note_who_knows()

    def note_who_knows(self) -> None:
        """Kept apart from the game, which may never be finished or opened again."""
        if (round_ := self._keeper.game.round) is None:
            return
        over, store = round_.over(self._time.now), self._context.store
        for card in (each for each in round_.cards if each.seen or round_.revealed):
            known = over or card.caught or card.status == "guessed"
            self._context.guests.note_shown(card.word, None if known else self.decoder)
            store.history.used_words.add(card.word)
        store.keep()

    def _announce(self, event: Event) -> None:
        speech = self._speech
        if isinstance(event, moves.Accepted | moves.Passed):
            self._came_up, self._awarding = self._time.now, False
        match event:
            case moves.RoundBegan():
                self.stars.new_round()
                self.prepare()
            case moves.Accepted(answer=word, left=left, awarded=awarded):
                speech.play("guess")
                if not awarded:  # which can be undone, and the word be live again
                    speech.say(lines.CAUGHT(word=word.capitalize()))
                if not self._keeper.turn_over:
                    speech.say(self.how_many(left))
            case moves.Passed(left=left):
                speech.play("pass")
                if left == 1:
                    speech.say(lines.LAST_ONE)
            case moves.Struck(card=number):
                speech.say(lines.STRUCK(card=self.name_of(number - 1)))
            case moves.Replaced(card=number, dealt=dealt):
                speech.say(
                    (lines.REPLACED if dealt else lines.LEFT_OUT)(card=self.name_of(number - 1))
                )

    def how_many(self, left: int) -> Line | None:
        return lines.LEFT(left=left)

    def prepare(self) -> None:
        """The lines of the round that has begun."""
        cards = self._keeper.game.open_round.cards
        self._speech.prepare(*filter(None, map(self.how_many, range(1, len(cards)))))
        caught = (lines.CAUGHT(word=card.word.capitalize()) for card in cards)
        self._speech.prepare(lines.LAST_ONE, *caught)

    def name_of(self, index: int) -> str:
        """By its word only once the Decoder knows that."""
        card = self._keeper.game.open_round.cards[index]
        return card.word[0].upper() + card.word[1:] if card.caught else f"Number {index + 1}"
