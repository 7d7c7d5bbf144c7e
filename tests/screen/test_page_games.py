"""Both games, from Chromium, against the real program."""

import re

import pytest
from playwright.sync_api import expect

from tests.program import Program
from tests.screen.stand import open_page


@pytest.fixture
def visit(browser):
    errors, requests, pages = [], [], []

    def open_game(program):
        url = re.search(r"http://\S+/", program.tells("The game is at"))[0]
        page = open_page(browser, errors)
        page.on("request", lambda request: request.url.startswith(url) or requests.append(request))
        page.goto(url)
        pages.append(page)
        return page

    yield open_game
    for page in pages:
        page.close()
    # Once the program has ended, the page goes on knocking.
    assert [error for error in errors if "WebSocket connection" not in error] == []
    assert requests == []


def reach(page, scene):
    page.wait_for_selector(f"body[data-scene={scene}]")
    page.wait_for_timeout(550)  # any sooner, a press would belong to the screen before


def enter(page, text):
    page.fill("#typing", text)
    page.keyboard.press("Enter")


def test_really_loud_librarians(visit):
    flags = ("--no-microphone", "--category=animals", "--seconds=5", "--points=1", "--seed=1")
    with Program(*flags) as program:
        page = visit(program)
        reach(page, "menu")
        page.click("text=Two teams race")
        reach(page, "librarians_setup")
        page.keyboard.press("Enter")
        reach(page, "new_round")
        page.keyboard.press("Enter")
        reach(page, "playing")
        for word in ("kangaroo", "zebra", "iguana"):
            enter(page, word)
        page.keyboard.press("Space")
        reach(page, "challenge")

        page.reload()
        second = visit(program)
        for each in (page, second):
            expect(each.locator(".dispute b:not(.number)")).to_have_text(
                ["kangaroo", "zebra", "iguana"]
            )
            expect(each.locator(".dispute.selected")).to_contain_text("iguana")
            expect(each.get_by_role("timer")).to_contain_text("stopped")
        second.click("text=strike the word")
        expect(page.locator(".pending")).to_contain_text("Back 2 spaces to K")
        second.close()
        expect(page.locator(".glyph")).to_have_text(["B", "I", "D"])

        reach(page, "recap")
        expect(page.locator(".chip")).to_have_text(["kangaroo+3"])
        page.click("[data-command=ready]")
        expect(page.locator(".gap")).to_contain_text("3 behind")
        reach(page, "recap")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("Victory for Team Gertrude!")
        assert program.of("accepted", "answer") == ["kangaroo", "iguana"]


def test_shout_the_clue(visit):
    name = "<img src=x>"
    with Program("--no-microphone", "--game=clue", "--pile=3", "--seed=1") as program:
        page = visit(program)
        reach(page, "how_many")
        page.click("text=three players")
        reach(page, "clue_setup")
        page.click("button:has-text('name the players')")
        reach(page, "naming")
        page.keyboard.type(f"{name}\n")
        expect(page.locator("[data-command=name_is_right]")).to_be_visible()
        page.keyboard.type("that is correct\n", delay=50)
        expect(page.locator("h1")).to_contain_text("Player 2")
        reach(page, "naming")
        page.keyboard.press("Escape")
        reach(page, "clue_setup")
        expect(page.locator(".seats .fit")).to_have_text([name, "Player 2", "Player 3"])
        page.keyboard.press("Enter")

        for round_ in range(3):
            reach(page, "recap" if round_ else "briefing")
            expect(page.locator(".scene")).to_contain_text(name)
            expect(page.locator(".chip.guessed")).to_have_count(3 if round_ else 0)
            page.click("[data-command=ready]", delay=550)
            reach(page, "playing")
            word = page.locator(".secret")
            if round_ == 0:
                passed = word.inner_text()
                page.keyboard.press("ArrowRight")
                expect(word).not_to_have_text(passed)
                showing = word.inner_text()
                page.reload()
                expect(word).to_have_text(showing)
            for left in (3, 2, 1):
                expect(page.locator(".pile-left")).to_have_text(f"{left} left")
                enter(page, word.inner_text())
        expect(page.locator("h1")).to_contain_text("Victory!")
        assert page.locator("img").count() == 0


DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_a_file_dropped_on_the_page_or_chosen_is_played_at_once(visit, home, tmp_path):
    (chosen := tmp_path / "Sea & sky.md").write_text("- lagoon\n- **kelp**")
    with Program("--no-microphone", "--game=librarians") as program:
        page = visit(program)
        reach(page, "librarians_setup")
        page.evaluate(DROP, ["quiz.json", '{"pets": ["cat"], "teas": ["mint"]}'])
        expect(page.locator(".warning")).to_contain_text("JSON holds several lists")
        page.wait_for_timeout(500)
        page.locator(".reading").last.click()
        expect(page.locator(".rows .row b")).to_have_text(["mint"])
        reach(page, "dropped_list")
        enter(page, "forget this list")
        reach(page, "librarians_setup")
        enter(page, "pick a category")
        page.wait_for_timeout(500)
        page.set_input_files("[type=file]", chosen)
        expect(page.locator(".rows .row b")).to_have_text(["lagoon", "kelp"])
        reach(page, "dropped_list")
        enter(page, "ready")
        reach(page, "playing")
        enter(page, "kelp")
        program.expect("accepted", answer="kelp")
    assert (home / "categories" / "Sea & sky.txt").read_text().endswith("\nlagoon\nkelp\n")
