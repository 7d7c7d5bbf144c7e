"""Every scene, as real games leave it and with everything at its longest."""

import re
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

import loudlib
from tests.screen import gallery

LAYOUT = (Path(__file__).parent / "layout.js").read_text()
# axe cannot judge contrast over a picture. The shelves only darken the wall, so they can go.
AXE = """async () => {
  document.body.style.backgroundImage = "none";
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
BUTTONS = "[...document.querySelectorAll('[data-command]:enabled')].map((b) => b.dataset.command)"


def faults_in(stand, views, find):
    faults = []
    for name, view in views.items():
        stand.show(view)
        faults += [f"{name}: {fault}" for fault in find(view)]
    return "\n".join(faults)


def one_of_each(views):
    kinds = {(v["scene"], v.get("game")): name for name, v in views.items()}
    return {name: views[name] for name in kinds.values()}


def test_the_gallery_holds_every_scene(views):
    sources = Path(loudlib.__file__).parent.rglob("*.py")
    code = "\n".join(path.read_text(encoding="utf-8") for path in sources)
    names = set(re.findall(r'^    name = "(\w+)"$', code, re.MULTILINE)) - {"vosk", "whisper"}
    assert {view["scene"] for view in views.values()} == names


def test_every_scene_is_legible_and_has_one_button_for_each_choice(stand, views):
    def find(view):
        offered = sorted(c["command"] for c in view["choices"] if c["place"] != "hidden")
        drawn = sorted(stand.page.evaluate(BUTTONS))
        if view["question"]:  # which takes the place of the footer's choices
            offered = sorted({"confirm", "decline"} | set(offered) & set(drawn))
        return stand.page.evaluate(LAYOUT, 0.85) + [f"buttons {drawn}"] * (drawn != offered)

    assert faults_in(stand, views, find) == ""


def test_the_longest_texts_fit(stand, views):
    extremes = gallery.extremes(views)
    assert faults_in(stand, extremes, lambda _: stand.page.evaluate(LAYOUT, 0.7)) == ""


def test_disputed_words_and_players_names_stay_large_in_a_crowd(stand, views):
    size = "(all) => Math.min(...all.map((each) => parseFloat(getComputedStyle(each).fontSize)))"
    extremes = gallery.extremes(views)
    for name, text in (
        ("challenge-librarians", ".dispute .fit b"),
        ("challenge-clue-8", ".dispute .fit b"),
        ("finale-librarians-phones", ".player b"),
    ):
        stand.show(extremes[f"{name}-extreme"])
        assert stand.page.eval_on_selector_all(text, size) >= 17, name


def test_the_fullest_menu_keeps_its_bubbles_at_16_px(stand, views):
    stand.show(views["menu-put-away"])
    size = "(all) => Math.min(...all.map((each) => parseFloat(getComputedStyle(each).fontSize)))"
    assert stand.page.eval_on_selector_all(".choices .phrase", size) >= 16


def test_what_can_be_said_in_a_turn_is_large(stand, views):
    size = "(all) => Math.min(...all.map((each) => parseFloat(getComputedStyle(each).fontSize)))"

    def find(_):
        smallest = stand.page.eval_on_selector_all(".choices :is(.phrase, .label)", size)
        return [f"{smallest} px"] * (smallest < 17)

    turns = {name: view for name, view in views.items() if view["scene"] == "playing"}
    assert turns and faults_in(stand, turns, find) == ""


def test_text_is_large_even_once_the_stage_is_scaled(stand, views):
    sizes = """(all) => all.filter((each) => each.checkVisibility() && !each.closest("svg") &&
      [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim())).map((each) =>
      parseFloat(getComputedStyle(each).fontSize) *
      (each.closest("#stage") ? getComputedStyle(each).getPropertyValue("--scale") : 1))"""

    def find(view):
        # A notice shrinks the stage while it is up.
        least = 14 if view["notices"] or view["head_starts"] else 16
        found = stand.page.eval_on_selector_all("body *", sizes)
        return [f"{size:.1f} px" for size in found if size < least]

    assert faults_in(stand, views, find) == ""


def test_the_nights_awards_are_large(stand, views):
    size = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    stand.show(next(v for v in views.values() if (v["scene"], v["game"]) == ("finale", "night")))
    sizes = stand.page.eval_on_selector_all(".award small", size)
    assert sizes and min(sizes) >= 17


def test_a_netbook_a_laptop_a_projector_a_4k_television_and_a_short_window(stand, views):
    extremes = gallery.extremes(views)
    names = ("playing-notices", "briefing-clue-8", "challenge-librarians", "recap-librarians-round")
    fullest = {name: extremes[f"{name}-extreme"] for name in names}
    for size in ((1024, 600), (1440, 900), (1024, 768), (3840, 2160), (1366, 650)):
        stand.resize(*size)
        assert stand.page.evaluate(LAYOUT, 0.7) == [], size
        assert faults_in(stand, fullest, lambda _: stand.page.evaluate(LAYOUT, 0.7)) == "", size


def test_axe_finds_nothing(stand, views):
    stand.page.evaluate(AXE_SCRIPT)
    extras = ("challenge-librarians", "playing-librarians-refused", "sound_check-advice")
    chosen = one_of_each(views) | {name: views[name] for name in extras}
    chosen["notices"] = gallery.extremes(views)["playing-notices-extreme"]
    assert faults_in(stand, chosen, lambda _: stand.page.evaluate(AXE)) == ""


def test_full_screen_allows_for_overscan_and_leaves_enter_to_the_game(stand, views):
    stand.resize(1440, 900)  # a laptop, mirrored
    stand.show(views["sound_check"])
    stand.page.get_by_text("Full screen").click()
    stand.page.wait_for_function("() => document.fullscreenElement")
    stand.show(views["playing-librarians"])
    assert stand.page.evaluate(LAYOUT, 0.85) == []
    stand.page.get_by_title("Full screen").click()
    stand.page.wait_for_function("() => !document.fullscreenElement")
    assert stand.page.evaluate("document.activeElement.tagName") == "BODY"
