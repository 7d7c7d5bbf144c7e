"""All that a game is built from. A game imports nothing else of the party."""

# ruff: noqa: F401
from loudlib._party.announcing import Line, count_of, remark
from loudlib._party.bots import Bots, Cue
from loudlib._party.commands import (
    CHALLENGE,
    CHALLENGE_ALONE,
    GO_BACK,
    GUEST_LIST,
    LAST_PAGE,
    MENU,
    NEXT_PAGE,
    NUMBERS,
    PAUSE,
    READY,
    SCORE,
    STRIKE,
    TEACH,
    clashes,
    declared_in,
    phrases_of,
    spelled,
)
from loudlib._party.game import GameDefinition, Games, ListCheck, ListUse, Rehearsal
from loudlib._party.guest_requests import name_team
from loudlib._party.guests import MOST_GUESTS, Guests, listed, players_in, seat_names
from loudlib._party.highlights import Counted
from loudlib._party.lines import FROM_THE_NEXT_GAME, PHONES_WOULD_HELP
from loudlib._party.option_rows import AS_SAID, DOWN, UP, Cycle, Dial, Option, Switch
from loudlib._party.options import Launch
from loudlib._party.phones.seating import Seating
from loudlib._party.scene import Aside, Choice, Context, Scene
from loudlib._party.scenes.at_table import AtTable, TableView
from loudlib._party.scenes.clocked import CountIn, Recap, challenge, play_on
from loudlib._party.scenes.finale import Finale, FinaleView, Outcome, PlayerView
from loudlib._party.scenes.guest_list import GuestList
from loudlib._party.scenes.keep_words import HouseRuling
from loudlib._party.scenes.leaving import leave_choices, menu_choice
from loudlib._party.scenes.lesson import Attempt, Lesson, Step
from loudlib._party.scenes.naming import Naming
from loudlib._party.scenes.shout_replay import Encore, ShoutView
from loudlib._party.scenes.whom import Candidate, Whom
from loudlib._party.scorekeeper import Scorekeeper
from loudlib._party.table import Dispute, Play, Ruling, Rulings, Table, vocabulary_of
from loudlib._party.view import ANNOUNCER, ROOM, ClockView, Frame, Place, View, Viewer
from loudlib._stored.tonight import Guest, Side
from loudlib._understanding.decisions import Utterance
from loudlib._understanding.offer import Amount, Command, Found, OneOf
