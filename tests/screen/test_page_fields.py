"""The page asks the views only for what they have."""

import re
from pathlib import Path

from playwright.sync_api import expect

import loudlib
from tests.evening import Evening
from tests.screen.stand import Stand

# Views that note each field which is asked for and is not there.
_WATCH = """
window.missing = new Set();
const parse = JSON.parse;
const watch = (_, value) => value?.constructor !== Object ? value : new Proxy(value, {
  get(target, key) {
    if (typeof key === "string" && !(key in target)) missing.add(key);
    return target[key];
  },
});
JSON.parse = (text) => parse(text, watch);
"""
# The page looks for these knowing that they may not be there.
_OPTIONAL = {"absent", "board", "clock", "level", "toJSON", "view"}


def fields_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(fields_in, value.values()))
    return set().union(*map(fields_in, value)) if isinstance(value, list | tuple) else set()


def test_no_scene_reads_a_field_that_its_view_lacks(stand, views):
    stand.page.evaluate(f"() => {{{_WATCH}}}")
    for view in {(each["scene"], each["game"]): each for each in views.values()}.values():
        stand.show(view)
    assert set(stand.page.evaluate("[...missing]")) - _OPTIONAL == set()


def test_every_property_of_a_component_is_a_views_field_or_is_passed_to_it(views):
    root = Path(loudlib.__file__).parent
    scripts = [*root.glob("_screen/static/**/*.js"), *root.glob("_games/**/*.js")]
    ours = (path for path in scripts if "vendor" not in path.parts and path.name != "phone.js")
    code = "\n".join(path.read_text("utf-8") for path in ours)
    parameters = re.findall(r"(?<!new )\b[A-Z]\w+(?: = |: )?\(\{(.*?)\}\)", code, re.DOTALL)
    taken = {name for each in parameters for name in re.findall(r"(?:^|[{,])\s*(\w+)", each)}
    passed = set(re.findall(r"(\w+)=[$\"]", code)) | set(re.findall(r"\s(\w+)\s+/>", code))
    passed |= {"as", "children", "sign"}
    assert len(taken) > 80
    assert taken - passed - fields_in(list(views.values())) == set()


def test_a_third_game_draws_its_own_screen(third_game, browser):
    stand, evening = Stand(browser), Evening()
    stand.show(evening.view)
    expect(stand.page.locator(".game.alphabet")).to_contain_text("Never the same letter twice.")
    evening.say("alphabet relay")
    evening.until("playing")
    evening.say("zebra")
    stand.show(evening.view)
    expect(stand.page.locator(".relay .card")).to_have_css("padding-left", "32px")
    expect(stand.page.locator(".relay")).to_contain_text("Player 2")
    evening.say("challenge")
    stand.show(evening.view)
    expect(stand.page.locator(".dispute")).to_contain_text("zebra")
    assert stand.errors == []
    stand.close()
