"""What the page does by itself: keys, the clock, motion and finding the game again."""

import pytest
from playwright.sync_api import expect

from loudlib._party.party import LONGEST_TYPED
from loudlib._screen.messages import Pages, Pressed, Typed
from loudlib._screen.server import Server
from tests.evening import Evening
from tests.screen.stand import game_pages


def sent(stand, count):
    assert stand.messages.get(timeout=10) == Pages(1)
    return [stand.messages.get(timeout=10) for _ in range(count)]


def with_board(view, **fields):
    return {**view, "board": {**view["board"], **fields}}


def test_keys_are_shortcuts_only_while_nothing_is_typed(stand, views):
    stand.show(views["playing-librarians"])
    keyboard = stand.page.keyboard
    keyboard.type("polar bear\n")
    keyboard.type("oops")
    keyboard.press("Escape")
    keyboard.press("Space")
    keyboard.press("Escape")
    at = views["playing-librarians"]["moment"]
    assert sent(stand, 3) == [
        Typed("polar bear", at),
        Pressed("challenge", at),
        Pressed("pause", at),
    ]


def test_a_line_past_the_limit_stays_in_the_box_and_one_at_it_is_sent_whole(stand, views):
    stand.show(view := views["playing-librarians"])
    box, line = stand.page.locator("#typing"), "é" * LONGEST_TYPED
    box.focus()
    stand.page.keyboard.insert_text(line + "s")
    box.press("Enter")
    assert box.input_value() == line + "s"
    assert f"{LONGEST_TYPED} characters at most" in box.evaluate("box => box.validationMessage")
    box.press("Backspace")
    box.press("Enter")
    assert sent(stand, 1) == [Typed(line, view["moment"])]


def test_a_key_or_click_on_nothing_is_reported_but_not_a_held_keys_repeats(stand, views):
    stand.show(view := views["playing-librarians"])
    for _ in range(3):
        stand.page.keyboard.down("Enter")
    stand.page.keyboard.up("Enter")
    stand.page.mouse.click(2, 2)
    stand.page.keyboard.press("Space")
    assert sent(stand, 3) == [Pressed(each, view["moment"]) for each in ("", "", "challenge")]


def test_digits_are_text_unless_one_is_struck_alone(stand, views):
    stand.show(menu := views["menu"])
    stand.page.keyboard.press("2")
    assert sent(stand, 1) == [Pressed("play_clue", menu["moment"])]
    stand.page.keyboard.type("20 seconds\n")
    assert stand.messages.get(timeout=10).text == "20 seconds"


def test_rubbing_out_a_word_does_not_undo_a_ruling(stand, views):
    stand.show(views["recap-librarians-mark"])
    stand.page.keyboard.type("a")
    for _ in range(3):
        stand.page.keyboard.down("Backspace")
    stand.page.keyboard.press("Enter")
    assert sent(stand, 1) == [Pressed("ready", views["recap-librarians-mark"]["moment"])]


def test_buttons_work_by_mouse_and_by_tab(stand, views):
    stand.show(views["menu-question"])
    stand.page.click("[data-command=decline]")
    stand.page.keyboard.press("Enter")  # still the shortcut, not the button just clicked
    stand.page.focus("[data-command=decline]")
    stand.show(views["menu-question"])  # a fresh view keeps the focus
    stand.page.keyboard.press("Enter")
    assert [each.command for each in sent(stand, 3)] == ["decline", "confirm", "decline"]


def test_the_clock_runs_between_views_and_only_when_running(stand, views):
    turn, timer = views["playing-librarians"], stand.page.get_by_role("timer")
    stand.show(with_board(turn, clock={"left": 0.6, "seconds": 60, "running": True}))
    expect(timer).to_have_text("0")
    stand.show(with_board(turn, clock={"left": 30.01, "seconds": 60, "running": False}))
    stand.page.wait_for_timeout(100)
    expect(timer).to_have_text("31")


def test_a_stopped_clock_hides_the_letters(stand, views):
    stand.show(views["paused-librarians"])
    expect(stand.page.locator(".letter, .ring")).to_have_count(0)
    assert stand.page.locator(".board").inner_text().strip() == ""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_chain_slides_unless_motion_is_reduced(stand, views, motion):
    stand.page.emulate_media(reduced_motion=motion)
    turn = views["playing-librarians-start"]
    stand.show(turn)
    stand.page.evaluate("""() => {
      window.slid = false;
      document.querySelector(".rider").ontransitionrun = () => (slid = true);
    }""")
    stand.show(with_board(turn, chain=3))
    stand.show(with_board(turn, chain=3))
    assert stand.page.evaluate("slid") == (motion != "reduce")


def test_a_counted_word_disturbs_nothing_that_stays(stand):
    evening = Evening("librarians", categories=("animals",))
    evening.start()
    stand.show(evening.view)
    stand.page.evaluate("""() => {
      window.moved = [];
      const note = ({ removedNodes: [node] }) => node?.isConnected && moved.push(node);
      const everything = { subtree: true, childList: true };
      new MutationObserver((changes) => changes.forEach(note)).observe(document.body, everything);
    }""")
    board = stand.page.query_selector(".board")
    for ring in (0, 1, 2, 0, 1, 1):
        evening.say(evening.answer(ring))
        stand.show(evening.view)
        assert "".join(stand.page.locator(".glyph").all_inner_texts()) == evening.lit
    # Taking an element out and putting it back would restart its animation.
    assert stand.page.evaluate("moved.map((node) => node.className)") == []
    assert board.evaluate("(board) => board.isConnected")


def test_markup_stays_text_in_every_scene(stand, views):
    markup = "<img id=planted>"
    theirs = {"name", "text", "title", "word", "decoder", "draft", "said", "caption", "label"}
    theirs |= {"names", "teams", "picked", "guessed", "missed", "saved", "value", "headline"}
    theirs |= {"file", "refusal", "answers", "notes", "doubts", "search", "team_name"}

    def plant(value, key=""):
        if isinstance(value, dict):
            return {name: plant(each, name) for name, each in value.items()}
        if isinstance(value, list | tuple):
            return [plant(each, key) for each in value]
        return markup if key in theirs and isinstance(value, str) else value

    for view in {(v["scene"], v.get("game")): v for v in views.values()}.values():
        stand.show(plant(view))
        assert stand.page.evaluate("document.getElementById('planted')") is None
        assert markup in stand.page.text_content("body")


def test_the_meter_the_cause_of_deafness_and_the_demo_tag(stand, views):
    stand.show(views["menu"])
    stand.server.level(0.5, True)
    expect(stand.page.get_by_text("too loud")).to_be_visible()
    stand.show({**views["menu"], "hearing": {"deaf": "No microphone was found."}})
    expect(stand.page.get_by_text("Not listening. No microphone was found.")).to_be_visible()
    stand.show({**views["menu"], "demo": True})
    expect(stand.page.get_by_text("synthetic voices")).to_be_visible()


def test_the_page_says_when_the_game_has_gone_and_finds_it_again(stand, views):
    stand.show(views["menu"])
    stand.server.close()
    expect(stand.page.locator("h1")).to_have_text("The game has gone")
    stand.server = Server(stand.messages.put, stand.server.port, game_pages())
    stand.server.start()
    stand.show(views["goodbye"])
    stand.server.close()
    expect(stand.page.get_by_role("img", name="Microphone level")).to_have_count(0)
    expect(stand.page.locator("h1")).to_have_text("The library is closed")
    stand.page.close()
    stand.errors[:] = [error for error in stand.errors if "WebSocket connection" not in error]


def test_the_screen_is_kept_awake_for_as_long_as_there_is_a_game(stand, views):
    stand.page.evaluate("""() => {
      window.locks = [];
      navigator.wakeLock.request = async (kind) => {
        const n = locks.push(kind) - 1;
        return { release: () => (locks[n] = "released") };
      };
    }""")
    stand.show(views["menu"])
    stand.show(views["options"])
    assert stand.page.evaluate("locks") == ["screen"]
    stand.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert stand.page.evaluate("locks") == ["released", "screen"]
    stand.server.close()
    expect(stand.page.locator("h1")).to_have_text("The game has gone")
    assert stand.page.evaluate("locks") == ["released", "released"]
    stand.page.close()
    stand.errors[:] = [error for error in stand.errors if "WebSocket connection" not in error]
