"""No path shows, speaks, counts or stores a word that the room should not meet."""

import json

import pytest

from loudlib._audio.samples import silence
from loudlib._lists.library import Library
from loudlib._stored.store import house_words
from tests.evening import Evening
from tests.phone_evening import PhoneEvening

SLUR, OBSCENITY = "spastic", "shithead"  # both begin with S, which is lit at the start


class Watched(PhoneEvening):
    """Keeps all that the screen has shown."""

    shown = ""

    def wait(self, seconds, step=0.1):
        super().wait(seconds, step)
        self.shown += json.dumps(self.view)

    def clip(self, start, end):
        return silence(end - start)

    def everything(self, home):
        files = (path.read_text() for path in home.rglob("*.*") if path.is_file())
        return " ".join(map(str, (self.shown, self.events, self.service.sent, *files))).lower()

    def finish(self):
        self.until("recap")
        self.start()
        self.until("finale")
        for _ in range(40):
            self.wait(0.5, step=0.5)


def animals(home, library=None, category="animals", **options):
    options |= {"points_to_win": 1, "turn_seconds": 15}
    library = library or Library(dropped_in=False)
    return Watched("librarians", home, library, overrides=options, categories=(category,))


@pytest.mark.parametrize("honour", [False, True])
@pytest.mark.parametrize(("word", "kids"), [(SLUR, False), (OBSCENITY, True)])
def test_a_barred_word_leaves_no_trace(home, word, kids, honour):
    evening = animals(home, kids=kids, honour=honour)
    evening.type("add a phone")
    evening.join(f"Big {word}")
    evening.type("all done", "show the options", "name the teams", f"The {word}s")
    evening.type("Owls", "Bats", "go back")
    evening.start()
    evening.say(word, word, listed=False)
    evening.type(word, f"a {word} fish", "lion")
    evening.say("challenge")
    evening.type(word, "let it stand")
    evening.finish()
    assert evening.of("accepted", "said") == ["lion"]
    assert word not in evening.everything(home)


def test_among_adults_an_obscenity_counts_but_is_not_repeated_and_sets_no_record(home):
    evening = animals(home, honour=True)
    evening.start()
    evening.say(OBSCENITY, listed=False)
    evening.say(OBSCENITY, listed=False)
    evening.rule("strike the word")
    evening.until("playing")
    evening.type("sonofabitch")
    evening.finish()
    assert evening.of("accepted", "said") == [OBSCENITY, "sonofabitch"]
    told = f"{evening.of('said')} {evening.store.history.records}".lower()
    assert (
        OBSCENITY not in told and "bitch" not in told and "mouthful" not in told and "bleep" in told
    )


def test_a_shout_with_swearing_in_it_is_not_replayed(home):
    evening = animals(home)
    evening.start()
    evening.breathe(("kangaroo", True), ("for fuck's sake", False))
    evening.finish()
    assert evening.of("accepted") and '"shout": {' not in evening.shown


def test_what_an_earlier_evening_stored_does_not_reach_children(home):
    house_words(home).keep("animals", {SLUR: True, OBSCENITY: True})
    record = {"label": "Biggest mouthful", "value": 40, "text": f"{SLUR}, Owls"}
    (home / "history.json").write_text(
        json.dumps({"format": 2, "records": {record["label"]: record}})
    )
    evening = animals(home, kids=True, teams=(f"The {OBSCENITY}s", "Bats"))
    evening.start()
    assert not {SLUR, OBSCENITY} & set(evening.vocabulary.answers)
    evening.type(SLUR, OBSCENITY, "lion")
    evening.finish()
    met = f"{evening.shown} {evening.events} {evening.store.history.records}"
    assert SLUR not in met and OBSCENITY not in met
    assert house_words(home).read("animals") == {SLUR: True, OBSCENITY: True}


def test_a_hosts_own_list_is_their_own_affair(home, tmp_path):
    (path := tmp_path / "insults.txt").write_text(f"# kids: yes\n{OBSCENITY}\nlout")
    evening = animals(home, Library([path], dropped_in=False), "insults", kids=True)
    evening.start()
    evening.say(OBSCENITY)
    assert [word["text"] for word in evening.board["words"]] == [OBSCENITY]
    assert evening.board["distance"] == 2


@pytest.mark.parametrize(("category", "counted"), [("birds", ["shag"]), ("fruits", [])])
def test_a_word_of_two_senses_counts_for_children_only_where_it_is_listed(category, counted):
    overrides = {"kids": True, "honour": True}
    evening = Evening("librarians", categories=(category,), overrides=overrides)
    evening.start()
    assert "S" in evening.lit
    evening.type("slag", "shag")
    assert [word["text"] for word in evening.board["words"]] == counted
