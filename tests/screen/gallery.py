"""A view of every scene, reached by playing real games on pretend time."""

import copy
import tempfile
from pathlib import Path

from loudlib._audio.samples import silence
from loudlib._hearing.engine_switch import Fetch
from loudlib._hearing.reports import SpeakerEcho
from loudlib._lists.library import Library
from loudlib._party.commands import NUMBERS
from loudlib._party.scenes.fetching import Fetching
from loudlib._party.scenes.sound_check import WORDS
from loudlib._phones.messages import Step, Visitor
from tests.evening import Engines, Evening
from tests.night import Night
from tests.phone_evening import PhoneEvening

NOTICE = (
    "The microphone gives only silence: unmute it, and allow your terminal in "
    "System Settings > Privacy & Security > Microphone."
)
NAMES = ("Ada", "Bartholomew", "Chloé", "Dev", "Łucja", "Femi", "Gus", "Hana")


def scenes():
    """Each view by a name that starts with its scene's."""
    library = Library(dropped_in=False)
    with tempfile.TemporaryDirectory() as folder:
        plays = (
            _lobby(library),
            _hearing(library),
            _librarians(library),
            _picking(Path(folder)),
            _lists(),
            _saved(library, Path(folder)),
            _clue(library, 2, 6),
            _clue(library, 3, 5),
            _clue(library, 5, 6),
            _clue(library, 8, 12),
            _phones(library),
            _night(library),
        )
        return {f"{view['scene']}{name}": view for play in plays for name, view in play}


def _lesson(evening, game):
    while True:
        view = evening.view
        yield f"-{game}-{view['figure']}", view
        if view["figure"] == "practice":
            return
        while evening.view["step"] == view["step"]:
            evening.wait(0.5)


def _lobby(library):
    evening = Evening(library=library, lessons=True)
    yield "", evening.view
    evening.wait(11)
    yield "-advice", evening.view
    evening.say(*WORDS)
    yield "-clear", evening.view
    evening.until("menu")
    yield "", evening.view
    evening.say("show the options")
    yield "", evening.view
    evening.say("name the teams")
    yield "", evening.view
    evening.say("the bookworms")
    yield "-draft", evening.view
    evening.type("go back", "go back", "loud librarians")
    yield from _lesson(evening, "librarians")
    evening.say("zebra")
    yield "-librarians-tried", evening.view
    evening.type("skip the lesson", "play solo")
    yield "-solo", evening.view
    evening.type("main menu", "shout the clue")
    yield from _lesson(evening, "clue")
    evening.say("marmalade")
    yield "-clue-tried", evening.view
    evening.until("how_many")
    yield "", evening.view
    evening.type("main menu", "quit the game")
    yield "-question", evening.view
    evening.type("yes definitely")
    yield "", evening.view


def _hearing(library):
    evening = Evening(library=library, lessons=True)
    engines = evening.context.hearing.engines = Engines(megabytes=293)
    evening.context.hearing.echo = SpeakerEcho(delay=2.1, level=-20)
    evening.say(*WORDS[:2], "zebra", WORDS[3])
    yield "-last", evening.view
    evening.say("zebra")
    yield "-cures", evening.view
    evening.type("ready", "show the options")
    yield "-engine", evening.view
    evening.party.go.to(Fetching(evening.context, engines, lambda: True))
    for stage in ("asking", "preparing", "downloading"):
        engines.busy, engines.fetch = True, Fetch("whisper", 293, stage, 120)
        yield f"-{stage}", evening.view


def _shout(evening, rings):
    for ring in rings:
        evening.say(evening.answer(ring))


def _librarians(library):
    options = {"points_to_win": 6}
    evening = Evening("librarians", library=library, categories=("animals",), overrides=options)
    evening.clip = lambda start, end: silence(end - start)
    yield "", evening.view
    evening.say("ready")
    yield "-first", evening.view
    evening.until("count_in")
    yield "-librarians", evening.view
    evening.until("playing")
    yield "-librarians-start", evening.view
    _shout(evening, (2, 1, 2, 0, 2))
    evening.say("zebra", "spaceship")
    evening.say("loves camps", listed=False)
    evening.say(evening.answer(), doubtful=True)
    yield "-librarians-refused", evening.view
    evening.say("pause the game")
    yield "-librarians", evening.view
    evening.say("challenge", "number six", "count the answer")
    yield "-librarians-letter", evening.view
    evening.say("cancel ruling", "number three")
    yield "-librarians", evening.view
    evening.say("that doesn't count")
    yield "-librarians-question", evening.view
    evening.say("strike the word")
    yield "-librarians-pending", evening.view
    evening.until("recap")
    yield "-librarians-mark", evening.view
    evening.start()
    _shout(evening, (0,) * 20 + (2,))
    evening.until("recap")
    yield "-librarians-round", evening.view
    evening.wait(2)
    evening.say("ready")
    yield "", evening.view
    evening.until("playing")
    _shout(evening, (2,) * 9)
    evening.until("recap")
    evening.start()
    evening.wait(8)
    _shout(evening, (2, 1, 2, 2))
    evening.say("zebra")
    while not any(ring["tile"] for ring in evening.board["lit"]) or not evening.board["tokens"]:
        _shout(evening, (0,))
    yield "-librarians", evening.view
    evening.wait(evening.board["clock"]["left"] - 7)
    yield "-librarians-hurry", evening.view
    while evening.scene != "finale":
        evening.until("recap")
        if evening.view["closing"]:
            yield "-librarians-deciding", evening.view
            evening.until("finale")
        else:
            evening.start()
            _shout(evening, (0,) * 22 * evening.board["team"])
    yield "-librarians", evening.view
    while not evening.view["shout"]:
        evening.wait(0.5)
    yield "-librarians-replay", evening.view
    evening.type("play again")
    yield "", evening.view


def _picking(folder):
    (path := folder / "Pizza night.txt").write_text("ham\nolive")
    evening = Evening("librarians", library=Library([path], dropped_in=False))
    evening.say("pick a category")
    yield "", evening.view
    evening.say("number one", "show them all", "number two")
    yield "-picked", evening.view


def _lists():
    evening = Evening(library=Library(dropped_in=False))
    drop, library = evening.party.drop, evening.plan.library
    evening.say("show my lists")
    yield "-bare", evening.view
    birds = "\n".join(answer.name for answer in library.get("birds").answers)
    drop("Garden birds.txt", f"Birds:\n{birds}\nis a bat a bird at all?".encode())
    yield "", evening.view
    evening.say("number one", "number one", "number four")
    yield "", evening.view
    evening.say("keep it for later")
    drop("Quiz.pdf", b"%PDF-1.7")
    yield "", evening.view
    drop("Ideas.csv", b"Name,Idea,Score\nAda,lighthouse,3\nBram,accordion,5\nCleo,red panda,4")
    yield "-table", evening.view
    evening.say("number two", "keep it for later")
    stars = b"Adam Sandler\nWall St.\nLabrador Retriever\naubergine (US eggplant)\nto bake"
    for _ in range(2):
        drop("Odds and ends.txt", stars)
        view = evening.view
        evening.say("keep it for later")
    yield "-again", view
    yield "", evening.view
    evening.type("odds and ends")
    evening.context.options.set("kids", True)
    yield "", evening.view
    evening.say("add some answers")
    yield "-adding", evening.view
    evening.say("all done", "mark it for children", "shout the clue", "three players")
    yield "-own", evening.view


def _saved(library, folder):
    first = Evening("librarians", folder, library)
    first.start()
    first.close()
    second = Evening(None, folder, library)
    second.say("loud librarians", doubtful=True)
    yield "-saved", second.view
    second.close()
    for _ in range(2):
        another = Evening("librarians", folder, library)
        another.start()
        another.close()
    tidy = PhoneEvening(None, folder, library)
    tidy.type("put it away")
    yield "-put-away", tidy.view
    tidy.close()


def _clue(library, players, pile):
    name = f"-clue-{players}"
    evening = Evening("clue", library=library, names=NAMES[:players], pile=pile)
    evening.say("flip tile two")
    yield name, evening.view
    evening.say("ready")
    yield name, evening.view
    evening.wait(3)
    evening.say("ready")
    if players == 5:
        yield name, evening.view
    evening.until("playing")
    for _ in range(pile - 3):
        evening.say(evening.board["word"])
    evening.say("pass the card", "pass the card")
    evening.say(evening.board["word"], doubtful=True)
    yield name, evening.view
    evening.say("pause the game")
    if players == 5:
        yield name, evening.view
    evening.say("challenge")
    yield name, evening.view
    evening.say("let it stand")
    evening.until("recap")
    yield name, evening.view
    while players < 8 and evening.scene != "finale":
        if evening.scene == "playing":
            evening.type(evening.board["word"])
        else:
            evening.wait(1)
            evening.type("ready")
    if players < 8:
        yield name, evening.view


def _phones(library):
    options = {"points_to_win": 1}
    evening = PhoneEvening(library=library, categories=("animals",), overrides=options)
    evening.service.trouble = "This computer is on no local network. Join the Wi-Fi."
    evening.type("add a phone")
    yield "-trouble", evening.view
    evening.service.trouble = ""
    evening.type("try again")
    yield "", evening.view
    evening.wait(26, step=2)
    yield "-checks", evening.view
    evening.service.visiting = [Visitor("192.168.100.123", Step.WARNED)]
    phones = [evening.join(name) for name in NAMES[:3]]
    evening.set_step(phones[1], Step.REFUSED)
    yield "-some", evening.view
    phones += [evening.join(name) for name in NAMES[3:]]
    evening.set_step(phones[1], Step.HEARD)
    evening.type("all done", "loud librarians")
    for phone in phones:
        evening.tap(phone, "place", str(int(phone == phones[-1])))
    yield "-phones", evening.view
    evening.type("add a phone")
    yield "-full", evening.view
    evening.type("all done")
    evening.start()
    for phone in phones:
        evening.say_into(phone, evening.answer(1))
    yield "-librarians-heckle", evening.view
    evening.until("recap")
    yield "-librarians-phones", evening.view
    evening.start()
    evening.say_into(phones[-1], evening.answer(0))
    evening.until("finale")
    yield "-librarians-phones", evening.view

    evening = PhoneEvening("clue", library=library, names=NAMES[:3])
    yield "-phones", evening.view
    evening.type("add a phone")
    decoder, informant = evening.join(NAMES[1]), evening.join(NAMES[0])
    evening.type("all done")
    evening.start()
    evening.say_into(informant, evening.board["word"])
    evening.set_step(decoder, Step.GONE)
    yield "-clue-slip", evening.view


def _night(library):
    night = Night(library=library)
    yield "", night.view
    night.type("thirty minutes")
    yield "-empty", night.view
    night.type(", ".join(NAMES[:7]), "twelve of us")
    yield "", night.view
    night.type("head start")
    yield "", night.view
    night.type("go back", "seven of us", "ready")
    while night.scene != "finale":
        name = f"-night-{night.board['kind']}"
        yield name, night.view
        night.play(lambda n: n.scene == "playing", pace=2)
        shown = night.now + 22
        night.play(lambda n, shown=shown: n.now > shown and n.scene == "playing", pace=1.5)
        yield name, night.view
        if name.endswith(("duel", "race")):
            night.type("pause the game")
            yield name, night.view
            night.type("challenge")
            yield name, night.view
            night.type("let it stand")
        night.play(lambda n: n.scene == "recap", pace=2)
        yield name, night.view
        if name.endswith("overdue"):
            night.until("playing")
            night.type(night.answer())
            yield f"{name}-steal", night.view
        night.play(lambda n: n.scene in ("night_round", "finale"), pace=3)
        if night.scene != "finale" and len({each.bill.kind for each in night.state.played}) == len(
            night.state.setup.order
        ):
            night.type("give Ada a head start", "closing time", "yes")
    yield "-night", night.view


def extremes(views):
    """The same views with every text and list as long as the game allows."""
    longest = {name: _stretch(copy.deepcopy(view)) for name, view in views.items()}
    stretched = {f"{name}-extreme": view for name, view in longest.items() if view != views[name]}
    noisy = stretched["playing-librarians-extreme"] | {
        "notices": [NOTICE, f"{NOTICE} {NOTICE}", NOTICE.upper()],
        "hearing": {"deaf": NOTICE},
        "caption": NOTICE,
        "note": "Did you say “pause the game”? Say it again!",
        "demo": True,
    }
    return {**stretched, "playing-notices-extreme": noisy}


_TITLE = "Things Your Grandmother Would Mumble Now"
_TEAMS = ("Mmm Wonderful Wordmonger", "Wolfeschlegelsteinhausen")
_WORD = "woolly mammoth hummingbird"


def _stretch(view):
    def put(into, **fields):
        into.update({key: value for key, value in fields.items() if into.get(key) is not None})

    def lengthen(text):
        for team, long in zip(("Team Gertrude", "Team Wilfred"), _TEAMS, strict=True):
            text = text.replace(team, long)
        return text.replace("Animals", _TITLE)

    board = view.get("board") or {}
    summary = view.get("summary", {})
    put(board.get("play", {}), title=_TITLE, decoder=_TEAMS[0], word=_WORD)
    put(board.get("extra") or {}, latest=_WORD, taken=[_WORD] * 6, worths=[3] * 50)
    put(board, tally=[118, 130])
    for team in (*view.get("teams", ()), *board.get("teams", ())):
        put(team, members=["Bartholomew"] * 6)
    for each in (*view.get("offered", ()), *view.get("candidates", ()), *board.get("awards", ())):
        put(each, title=_TITLE, name=_TEAMS[0], who=", ".join(NAMES[:6]), feat=_WORD)
    put(view, programme=view.get("programme", []) * 4)
    put(summary, finds=[{"word": "hippopotamus", "team": 0, "worth": 3, "star": True}] * 40)
    put(board, title=_TITLE, decoder=_TEAMS[0], word=_WORD, same_root="hummingbirds")
    put(board, target=99, tokens=6, laps=5, distance=118, tiles=board.get("track"))
    put(board.get("mark") or {}, distance=130, laps=6, lead=-12)
    put(board.get("clock", {}), seconds=600, left=599.5)
    for n, team in enumerate(board.get("teams", ())):
        put(team, name=_TEAMS[n], score=98)
    for n, informant in enumerate(board.get("informants", ())):
        put(informant, name=_TEAMS[n % 2])
    for word in (*board.get("words", ()), *view.get("disputes", ()), *view.get("words", ())):
        put(word, text=_WORD, word=_WORD, title=_TITLE, reason=f"said already as {_WORD}")
    if len(rows := view.get("disputes", ())) > 6:
        for n in range(len(rows), 12):
            rows.append(rows[0] | {"number": n + 1, "selected": False})
            number = {"command": NUMBERS[n].id, "phrase": NUMBERS[n].phrase, "place": "row"}
            view["choices"] += [number] * (not view["pending"] and not view["asking_word"])
    for n, player in enumerate(view.get("players", ()) if view["scene"] == "finale" else ()):
        put(player, name=_TEAMS[n % 2], best_word="hippopotamus")
    for ruling in view.get("rulings", ()):
        put(ruling, label=f"{_WORD} was misheard or a heckle")
    for each in (view, board, *view["choices"], *view.get("moments", ()), *view.get("options", ())):
        for key in {"verdict", "headline", "label", "text", "record", "value", "saved"} & set(each):
            each[key] = each[key] and lengthen(each[key])
    if view.get("saved"):
        saved = f"Shout the Clue, round 8 of 8: {', '.join(NAMES)}. 49 guessed, 12 notches left"
        put(view, saved=saved, saves=500, place=499, began="30 September 2025 at 20:15")
    put(view.get("setup", {}), teams=_TEAMS, kids=True, honour=True)
    for entry in view.get("entries", ()):
        put(entry, title=_TITLE)
    for pick in view.get("picks", ()):
        put(pick, title=_TITLE, team_name=_TEAMS[0])
    if view["scene"] in ("dropped_list", "own_list", "refused_list", "which_reading"):
        put(view, title=_TITLE * 2, file="w" * 120, count=50_000, doubts=[NOTICE] * 2)
    if view["scene"] in ("dropped_list", "own_list", "shelf"):
        for row in view["rows"]:
            put(row, text=_TITLE, note=_WORD)
    for reading in view.get("readings", ()):
        put(reading, description=_TITLE * 2, own=[_WORD] * 12, common=[])
    put(view, own_list=_TITLE)
    put(summary, picked=[_TITLE] * 2)
    put(view, draft=_TITLE, picked=[_TITLE] * 2, cause=NOTICE, advice=NOTICE)
    put(view.get("shout") or {}, word=_WORD, by=_TEAMS[0])
    put(view, tally=[{"side": team, "wins": 10} for team in _TEAMS * 2])
    put(view, names=[_TEAMS[1]] * len(view.get("names", ())))
    put(summary, guessed=[_WORD] * 12, missed=["advertisement"] * 12)
    put(
        summary,
        counted=[
            {"text": "hippopotamus", "spaces": 3, "tile": n % 3 == 0, "by": ""} for n in range(40)
        ],
    )
    put(summary.get("stall") or {}, answers=[_WORD] * 4)
    if "words" in view:
        view["words"] = view["words"][:1] * 6
        view["choices"] += [
            {"command": each.id, "phrase": each.phrase, "key": each.key, "place": "row"}
            for each in NUMBERS[1:6]
        ]
    return view
