"""Game night as a room plays it: the programme, the guests, each kind of round, the keepsakes."""

import re
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile
from PIL import Image

from loudlib._audio.samples import RATE
from loudlib._games.night import finale, lines, setup
from loudlib._games.night.kind import all_kinds
from loudlib._hearing.engine import Heard
from loudlib._understanding.names import people_in
from tests.evening import Evening, load_save
from tests.night import GUESTS, Night, library
from tests.phone_evening import PhoneEvening


def teams(night):
    return [night.context.guests.names_in(team) for team in (0, 1)]


def said(night):
    return " ".join(night.of("said", "text"))


@pytest.mark.parametrize("minutes, dawdle", [(15, 1), (20, 4)])
def test_a_night_fits_its_time_and_is_mostly_play(home, minutes, dawdle):
    night = Night(folder=home, minutes=minutes, guests=GUESTS, seed=minutes)
    night.type("ready")
    night.play(dawdle=dawdle, pace=1.5)
    rounds, length = night.state.played, night.state.played[-1].ended
    kinds = [each.bill.kind for each in rounds]
    assert length == pytest.approx(minutes * 60, rel=0.1)
    assert sum(turn.clock.used(1e9) for r in rounds for turn in r.turns) > length * 2 / 3
    assert kinds == night.of("round_began", "kind")
    assert kinds[-1] == "closing_time" and all(a != b for a, b in pairwise(kinds))
    assert all(said(night).count(all_kinds()[kind].taught.text) <= 1 for kind in kinds)
    for before in rounds[1:]:
        behind = before.bill.scores[before.bill.first] < max(before.bill.scores)
        assert len(before.bill.offered) == 3 * (behind and before.bill.kind != "clue_race")
    assert night.board["winner"] == rounds[-1].winner
    sides = (*GUESTS, *night.context.guests.teams)
    assert all(any(name in each["who"] for name in sides) for each in night.board["awards"])
    night.wait(30, step=1)
    assert all(f"{each['who']}, {each['feat']}" in said(night) for each in night.board["awards"])
    night.close()
    assert load_save(next(home.rglob("*.jsonl"))).record.game == night.state


@pytest.mark.parametrize("kind", all_kinds().values(), ids=all_kinds())
def test_each_kind_is_asked_for_killed_resumed_ruled_on_undone_and_finished(home, kind):
    assert kind.taught.text.count(". ") == 1
    night = Night.of_one(kind.title, folder=home)
    night.say(night.board["play"].get("word") or night.answer())
    night.wait(2)
    before = night.board
    assert sum(before["tally"]) > 0
    night.close()

    night = Night(None, folder=home)
    night.type("carry on playing")
    assert (night.scene, night.board["tally"]) == ("paused", before["tally"])
    assert night.board["clock"]["left"] == pytest.approx(before["clock"]["left"], abs=0.6)
    night.rule("strike the word")
    assert night.board["tally"] == (0, 0)
    night.say("undo the ruling", "let it stand")
    assert (night.board["tally"], night.board["team"]) == (before["tally"], before["team"])
    night.play(pace=4)
    assert night.of("game_over") and len(night.state.played) == 1


def test_time_away_from_the_night_is_not_taken_from_it():
    night = Night(minutes=20)
    night.type("ready", "main menu", "yes")
    night.wait(600, step=60)
    night.type("carry on playing")
    assert (night.scene, night.view["minutes"]) == ("night_round", 20)


def test_the_room_says_how_long_and_changes_its_mind():
    night = Night(None)
    night.say("we've got forty minutes")
    night.say(*["yes"] * bool(night.question), "ready")
    assert (night.view["minutes"], len(night.view["programme"]) > 12) == (40, True)
    night.wait(1)
    night.say("we've only got ten minutes left", "yes")
    assert (night.view["minutes"], len(night.view["programme"]) < 6) == (10, True)
    for request, kind in (
        ("let's do the duel", "duel"),
        ("make this the last one", "closing_time"),
    ):
        night.wait(1)
        night.say(request, "yes")
        assert night.board["kind"] == kind


def test_a_round_whose_name_was_misheard_leads_to_the_list_of_them():
    night = Night(None)
    night.say("just one round of the thingy please", listed=False)
    night.say(*["yes"] * bool(night.question))
    assert night.scene == "how_long" and "Which round?" in said(night)


def test_a_length_out_of_bounds_is_refused_with_the_bounds():
    night = Night()
    night.say("we've got two hours")
    assert night.scene == "how_long" and "15 to 90 minutes" in said(night)


def clocks(night):
    left = [night.board["clock"]["left"], night.board["extra"]["waiting"]]
    return pytest.approx(left[:: -1 if night.board["team"] else 1], abs=0.15)


def test_a_duels_clock_stops_when_the_word_was_spoken_and_the_other_starts_when_it_shows():
    night = Night.of_one("the duel")
    night.wait(3 - (40 - night.board["clock"]["left"]), step=0.05)
    night.say("tiger", late=2)
    assert night.board["team"] == 1 and clocks(night) == [37, 40]


def test_an_answer_that_beat_a_duels_buzzer_keeps_it_alive_however_late_it_arrives():
    for late in (1, 5):
        night = Night.of_one("the duel")
        night.wait(night.board["clock"]["left"] - 0.5, step=0.5)
        night.party.settle(spoken := night.now)
        night.wait(late)
        night.party.hear(Heard("tiger", spoken, spoken + 0.4))
        night.context.time.settled = None
        night.until("playing", 5)
        night.wait(1)
        assert night.board["team"] == 1 and night.board["clock"]["running"]


def test_a_missed_word_gives_a_duellist_the_time_back_even_after_the_buzzer():
    night = Night.of_one("the duel")
    night.wait(5 - (40 - night.board["clock"]["left"]), step=0.05)
    night.say("jabberwock")
    night.until("recap")
    night.rule("count the answer")
    assert night.board["team"] == 1 and night.board["extra"]["waiting"] == pytest.approx(
        35, abs=0.2
    )


def test_team_mates_who_answer_together_pass_the_clock_once():
    night = Night.of_one("the duel")
    night.breathe(("tiger", True), ("lion", True))
    assert (night.board["team"], night.board["tally"]) == (1, (1, 0))
    night.say("lion")
    assert night.board["tally"] == (1, 1)


def test_a_rare_answer_pays_three():
    night = Night.of_one("rare books")
    night.say("dog", "pangolin", "dogs")
    assert night.of("accepted", "worth") == [1, 3] and night.board["tally"] == (4, 0)


def test_a_steal_begins_by_itself_and_takes_a_point_for_each_new_word():
    night = Night.of_one("overdue")
    night.say(night.answer(2))
    points = night.board["tally"][0]
    night.until("recap")
    night.until("playing", 12)
    assert (night.board["team"], night.board["clock"]["seconds"]) == (1, 10)
    night.say(word := night.answer(), word, "zebra")
    assert [verdict for _, verdict in night.words] == ["accepted", "repeat", "wrong_letter"]
    assert night.board["tally"] == (points - 1, 1)


def test_reshelving_judges_a_word_by_the_category_that_was_up_when_it_was_begun():
    night = Night.of_one("reshelving", categories=("animals", "countries", "cities", "jobs"))
    first, word = night.board["play"]["title"], night.answer()
    night.wait(14.5 - (60 - night.board["clock"]["left"]), step=0.05)
    night.say(word, late=2)
    assert night.board["play"]["title"] != first and night.words == [(word, "accepted")]
    assert f"{night.board['play']['title']}!" in night.of("said", "text")
    word = night.answer()
    assert word in night.vocabulary.answers
    night.say(word)
    assert night.words[-1] == (word, "accepted")


def test_the_decoder_changes_each_race_and_no_phone_gets_a_word():
    night = PhoneEvening("night", library=library(), minutes=30, guests=GUESTS[:4])
    night.service.start()
    phones = [night.join(name) for name in GUESTS[:4]]
    night.type("ready")
    decoders = []
    for _ in range(2):
        night.type("clue race", "yes")
        for _ in range(2):
            night.start()
            decoders.append(night.board["play"]["decoder"])
            word = night.board["play"]["word"]
            assert all(
                night.screen(phone)["board"]["play"]["word"] in (None, "…") for phone in phones
            )
            night.say_into(phones[GUESTS.index(decoders[-1])], word)
            assert night.board["tally"][night.board["team"]] == 4
            night.wait(70, step=5)
            night.until("recap")
        night.type("ready")
    assert sorted(decoders) == sorted(GUESTS[:4])


def test_teams_of_one_are_dealt_no_race_and_told_why():
    night = Night(minutes=30, guests=GUESTS[:3])
    night.type("ready")
    assert "clue_race" not in [each["kind"] for each in night.view["programme"]]
    night.type("clue race")
    assert "needs two a team" in said(night) and night.board["kind"] == "chain"
    assert not night.question
    night.type("could we have the clue race next")
    assert night.question == "Clue race needs two a team. A different round?"
    night.type("yes")
    assert night.board["kind"] not in ("chain", "clue_race")
    night.type("main menu", "yes", "game night")
    assert "clue_race" not in [each["kind"] for each in night.view["kinds"]]


def test_the_next_round_follows_who_is_here_and_a_second_ready_costs_no_pick():
    night = Night(minutes=30, guests=GUESTS[:4])
    night.type("ready", "clue race", "yes", "remove a guest", "Sam")
    assert night.board["kind"] == "chain"
    night.start()
    night.say(night.answer())
    night.play(lambda n: n.scene == "night_round", pace=50)
    night.type("easy categories", "two", "ready")
    assert night.question == "Shall I pick for you?"
    assert all(library().is_for_kids(card["category"]) for card in night.view["offered"])
    night.say("no", title := night.view["offered"][2]["title"])
    assert (night.board["team"], night.board["play"]["title"]) == (1, title)


def test_guests_are_named_counted_and_come_and_go_by_voice():
    night = Night(minutes=20)
    night.say("five of us", "Priya", "I'm Tom", "Ada and Omar", "that was a lovely dinner")
    assert teams(night) == [["Priya", "Ada", "Player 5"], ["Tom", "Omar"]]
    night.say("ready")
    for request in ("Sam's here", "Priya has gone home", "swap Ada and Omar"):
        night.wait(1)
        night.say(request)
        night.say(*["yes"] * bool(night.question))
    assert teams(night) == [["Omar", "Player 5"], ["Tom", "Ada", "Sam"]]
    assert [team["members"] for team in night.board["teams"]] == teams(night)


@pytest.mark.parametrize(
    "call, people",
    [
        ("Tom here, and this is my wife Jessica", ["Tom", "Jessica"]),
        ("and the kids are Emma and Jack", ["Emma", "Jack"]),
        ("hi, I'm Sarah", ["Sarah"]),
        ("okay, we've got Sam, Priya and my dad too", ["Sam", "Priya", "Dad"]),
        ("me and my friend Oluwaseun", ["Oluwaseun"]),
        ("is Tom here", []),
        ("we have the bill", []),
        ("the kids are tired", []),
        ("my brother Tom is coming later", []),
        ("hello, it's me", []),
    ],
)
def test_a_roll_call_takes_introductions_but_not_talk(call, people):
    assert people_in(call, typed=False) == people


@pytest.mark.parametrize(
    "request_",
    [("give a head start to Priya and Tom",), ("give the kids a head start", "Priya and Tom")],
)
def test_several_guests_get_a_head_start_which_holds_when_their_team_shouts(request_):
    night = Night(minutes=20, guests=("Sam", "Priya", "Ada", "Tom"))
    for each in request_:
        night.say(each)
        night.say(*["yes"] * bool(night.question))
    assert night.view["head_starts"] == ["Priya and Tom have 60% more time"]
    assert "Priya and Tom have 60% more time" in said(night)
    night.say("ready")
    night.start()
    assert night.state.turn.deal.stretch == (1.0, 1.6)


def test_ending_a_teams_head_start_ends_its_members():
    night = Night(minutes=20, guests=("Sam", "Priya", "Ada", "Tom"))
    night.say("give Sam and Priya a head start")
    night.say(*["yes"] * bool(night.question), "no head start for Wilfred")
    night.say(*["yes"] * bool(night.question))
    assert night.view["head_starts"] == ["Sam has 60% more time"]


def test_she_says_why_a_rounds_winner_has_more_than_was_counted():
    night = Night.of_one("the chain")
    night.say(night.answer())
    night.until("recap")
    night.wait(1)
    night.start()
    night.until("recap")
    assert re.search(r"5 (more )?for (the win|winning)", night.view["verdict"])


def test_she_does_not_ask_whether_a_word_stands_while_asking_whether_to_strike_it():
    night = Night.of_one("the chain")
    night.say(night.answer(), "challenge")
    night.context.questions.ask("Strike it?", lambda: None, seconds=40)
    night.wait(39)
    assert "Does it stand?" not in said(night)
    night.wait(2)
    assert "Does it stand?" in said(night)


def test_no_sound_check_comes_between_the_room_and_its_unfinished_night(home):
    Night.of_one("the chain", folder=home).close()
    assert Night(None, folder=home, lessons=True).scene == "menu"


@pytest.mark.parametrize(
    "before_each_round, story",
    [
        ([(0, 0), (9, 4), (20, 9)], lines.HELD),
        ([(0, 0), (4, 9), (20, 9)], lines.CAME_BACK),
        ([(0, 0), (9, 4), (9, 20)], lines.TURNED),
    ],
)
def test_her_last_remark_is_true_of_the_whole_night(before_each_round, story):
    played = [SimpleNamespace(bill=SimpleNamespace(scores=each)) for each in before_each_round]
    assert finale._story(SimpleNamespace(played=played), 0) == story


def test_the_finals_clocks_own_up_to_a_head_start():
    night = Night(minutes=20, guests=GUESTS)
    night.type("give Wilfred a head start", "ready", "go to the final", "yes")
    assert night.view["call"].startswith("With the head start, ")


def test_a_misheard_name_holds_up_nobody_and_can_be_put_right():
    night = Night(minutes=20)
    night.say("Sam", "I'm Prayer", "that's wrong", "P R I Y A", "yes", "I'm Bunny", "Tom")
    night.say("remove Sam")
    night.say(*["yes"] * bool(night.question))
    assert teams(night) == [["Bunny"], ["Priya", "Tom"]]


def test_the_guest_list_refuses_a_thirteenth_a_slur_and_a_double():
    night = Night(minutes=20)
    night.type("Zed, spastic, zed", "yes", "thirteen of us")
    assert teams(night) == [["Zed"], []]
    night.type(", ".join(f"Zed {letter}" for letter in "ABCDEFGHIJKL"))
    assert sum(map(len, teams(night))) == 12 and "room for 12" in said(night)


def test_a_head_start_is_asked_for_in_plain_words_always_shown_and_kept(home):
    night = Night(folder=home, minutes=20, guests=GUESTS)
    night.say("give the kids a head start")
    night.say(*["yes"] * bool(night.question), "number one", "ready")
    night.start()
    assert night.board["clock"]["seconds"] == night.state.round.bill.seconds * 1.6
    night.close()
    assert Evening(folder=home).view["head_starts"] == ["Team Gertrude has 60% more time"]


def test_the_guest_list_and_head_starts_serve_both_boxes():
    evening = Evening(library=library())
    evening.type("guest list", "Sam, Priya, Tom", "ready", "head start", "one")
    evening.type("easy categories", "one", "easy categories", "Priya", "loud librarians")
    assert evening.view["members"] == [["Sam", "Tom"], ["Priya"]]
    evening.start()
    assert evening.board["clock"]["seconds"] == 96
    assert evening.plan.library.is_for_kids(evening.board["category"])
    evening.type("pause the game", "main menu", "yes", "shout the clue", "add a guest", "Ada")
    assert (evening.view["names"], len(evening.view["tiles"])) == (
        ("Sam", "Priya", "Tom", "Ada"),
        3,
    )
    evening.start()
    helped = evening.board["decoder"] in ("Sam", "Tom")
    assert evening.board["clock"]["seconds"] == (144 if helped else 90)


def test_keepsakes_are_written_only_when_asked_for(home):
    night = Night.of_one("rare books", folder=home)
    night.clip = lambda start, end: np.full(round((end - start) * RATE), 0.1, np.float32)
    night.say("dog", "pangolin")
    night.play(pace=9)
    night.wait(30, step=1)
    assert not [*home.rglob("*.png"), *home.rglob("*.wav")]
    night.say("save the keepsakes")
    [folder] = (home / "keepsakes").iterdir()
    assert Image.open(folder / "Results.png").width == 1600
    assert soundfile.info(folder / "Best shouts.wav").duration > 2
    assert "keepsakes" in night.of("said", "text")[-1] and str(folder) in night.view["notices"][-1]


@pytest.mark.parametrize("kind", [k for id, k in all_kinds().items() if id != "clue_race"])
def test_a_garbled_word_is_respelled_and_counted(kind):
    night = Night.of_one(kind.title)
    night.wait(1)
    answer = night.answer()
    night.type(f"{answer[0]}arbled", "challenge", answer, "yes", "count the answer")
    night.until("playing")
    assert night.words == [(answer, "accepted")]


def test_skipping_goes_through_every_kind_before_one_comes_back():
    night = Night(minutes=30, guests=GUESTS)
    night.type("ready")
    kinds = [night.board["kind"]]
    for _ in night.state.setup.order:
        night.type("skip this round")
        night.type(*["yes"] * bool(night.question))
        kinds.append(night.board["kind"])
    assert sorted(kinds[:-1]) == sorted(night.state.setup.order) and kinds[-1] == kinds[0]


def test_a_second_voice_skips_no_second_round():
    night = Night(minutes=60, guests=GUESTS)
    night.type("ready")
    kinds = []
    for wait in (4, 0.3):
        night.wait(wait)
        start = night.now
        night.wait(1.2)
        night.party.hear(Heard("skip this round", start, start + 0.9))
        kinds.append(night.board["kind"])
    assert kinds[0] == kinds[1] != "chain"


def test_a_skipped_round_waits_for_all_the_others():
    night = Night(minutes=60, guests=GUESTS)
    night.type("ready", "skip this round")
    night.start()
    night.play(lambda n: n.scene == "night_round", pace=50)
    kinds = [each["kind"] for each in night.view["programme"]]
    assert kinds.index("chain") == len(night.state.setup.order) - 1


def test_she_says_why_the_final_is_not_skipped():
    night = Night(minutes=30, guests=GUESTS)
    night.type("ready", "go to the final", "yes", "skip this round")
    night.wait(5)
    assert "The final decides the night" in said(night) and night.board["kind"] == "closing_time"


@pytest.mark.parametrize("seed", range(4))
def test_a_team_with_easy_categories_steals_from_an_easy_one(seed):
    night = Night(None, seed=seed)
    night.type("give Wilfred easy categories", "overdue")
    night.start()
    assert night.state.turn.deal.team == 0
    assert library().is_for_kids(night.state.turn.deal.cards[0].category)


def test_a_shared_category_is_easy_if_the_leaders_are_given_easy_ones():
    night = Night(minutes=30, guests=GUESTS)
    night.type("ready")
    night.start()
    night.say(night.answer())
    night.play(lambda n: n.scene == "night_round", pace=50)
    night.type("the duel", "yes")
    assert (night.board["kind"], night.state.leader) == ("duel", 0)
    assert not all(library().is_for_kids(card["category"]) for card in night.view["offered"])
    night.type("easy categories", "one")
    night.wait(1)
    assert all(library().is_for_kids(card["category"]) for card in night.view["offered"])


def test_players_on_the_command_line_may_be_left_unnamed_and_stay_text():
    launch = SimpleNamespace(game="night", players="Ann\x07,,, Bob  Lee", minutes=0)
    assert setup.flags(launch, library(), print).guests == ("Ann", "", "", "Bob Lee")
