"""The options. Saying an option's phrase moves it on to its next value."""

from dataclasses import dataclass
from functools import partial

from loudlib._party import commands
from loudlib._party.commands import Command
from loudlib._party.party import Party
from loudlib._party.scene import Choice, Scene, View, or_say
from loudlib._party.scenes.at_table import AtTable
from loudlib._party.scenes.naming import Naming

_LONGEST_TEAM = 24
_SWITCH: dict[object, str] = {False: "off", True: "on"}


@dataclass(frozen=True)
class _Option:
    setting: str
    command: Command
    about: str
    values: dict[object, str]


_OPTIONS = (
    _Option(
        "turn_seconds",
        Command("turn length", "1"),
        "How long a team shouts",
        {n: f"{n} seconds" for n in (30, 45, 60, 90)},
    ),
    _Option(
        "points_to_win",
        Command("winning score", "2"),
        "Points that end the game",
        {n: f"{n} points" for n in (6, 9, 12, 18)},
    ),
    _Option("kids", Command("children's deck", "3"), "Only easy categories", _SWITCH),
    _Option(
        "honour", Command("honour rules", "4", ("honor rules",)), "Any real word counts", _SWITCH
    ),
    _Option("stuck_rule", Command("help when stuck", "5"), "Move on after 15 seconds", _SWITCH),
    _Option("read_letters", Command("read the letters", "6"), "Lit letters out loud", _SWITCH),
    _Option("voice", Command("different voice", "7"), "The synthetic announcer", {}),
    _Option(
        "volume",
        Command("change the volume", "8"),
        "Voice and sounds",
        {n: f"{n} percent" for n in (25, 50, 75, 100, 0)},
    ),
    _Option(
        "talk",
        Command("announcer style", "9"),
        "How much I talk",
        {talk: talk for talk in ("quiet", "normal", "chatty")},
    ),
)
_TEAMS = Command("name the teams", "0")


def options_choice(scene: Scene) -> Choice:
    party = scene.party
    return Choice(commands.OPTIONS, lambda: party.go(Options(party, scene)), place="more")


class Options(Scene):
    name = "options"

    def __init__(self, party: Party, back: Scene) -> None:
        super().__init__(party)
        self._back = back

    def choices(self) -> list[Choice]:
        rows = [Choice(o.command, partial(self._change, o), place="row") for o in _OPTIONS]
        teams = Choice(_TEAMS, partial(self._ask_team, 0), place="row")
        back = or_say(commands.GO_BACK, *commands.MENU.phrases, "all done", "done", "ready")
        return [*rows, teams, Choice(back, lambda: self.party.go(self._back), "when you are done")]

    def _values(self, option: _Option) -> dict[object, str]:
        # The first voice is often the standard one, which would sound like no change.
        voices = self.party.mouth.voices()
        return option.values or {"": "standard", **{v: v for v in (*voices[1:], *voices[:1])}}

    def _shown(self, option: _Option) -> str:
        value = self.party.option(option.setting)
        return self._values(option).get(value, str(value))

    def _change(self, option: _Option) -> None:
        values, now = list(self._values(option)), self.party.option(option.setting)
        following = values[(values.index(now) + 1) % len(values)] if now in values else values[0]
        self.party.set_option(option.setting, following)
        self.party.tune_voice()
        self.party.say(f"{self._shown(option).capitalize()}.", urgent=True)

    def _ask_team(self, team: int) -> None:
        prompt = f"What is the {('first', 'second')[team]} team called?"
        self.party.go(Naming(self.party, prompt, partial(self._name_team, team), skippable=True))

    def _name_team(self, team: int, name: str | None) -> None:
        teams = list(self.party.option("teams"))
        if name and name[:_LONGEST_TEAM].casefold() == teams[1 - team].casefold():
            self.party.notice(f"The other team is already called {teams[1 - team]}.")
            self._ask_team(team)
            return
        if name:
            teams[team] = name[0].upper() + name[1:_LONGEST_TEAM]
            self.party.set_option("teams", tuple(teams))
        if name is None or team:
            self.party.go(self)
        else:
            self._ask_team(1)

    def view(self) -> View:
        rows = [(o.command, o.about, self._shown(o)) for o in _OPTIONS]
        rows.append((_TEAMS, "Who is playing", " and ".join(self.party.option("teams"))))
        return {
            "options": [{"phrase": c.phrase, "about": a, "value": v} for c, a, v in rows],
            "mid_game": isinstance(self._back, AtTable),
        }
