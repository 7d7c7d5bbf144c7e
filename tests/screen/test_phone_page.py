"""The phone's page, with a pretend laptop and the habits that Safari is reported to have."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from loudlib._party.guests import LONGEST_NAME
from loudlib._phones import PAGE
from loudlib._phones.routes import HEADERS
from loudlib._screen.files import folder_files, page_files
from tests.phone_evening import PhoneEvening
from tests.screen.stand import game_pages, open_page

LIKE_SAFARI = """
localStorage.seat = localStorage.listening = "yes";
Object.assign(window, { locks: 0, opened: 0, tapping: false, level: 0.1 });
for (const kind of ["pointerup", "click"])
  addEventListener(kind, () => { tapping = true; setTimeout(() => (tapping = false)); }, true);
navigator.wakeLock.request = async () => {
  if (!tapping) throw new DOMException("", "NotAllowedError");
  locks += 1;
  return { release: () => (locks -= 1) };
};
navigator.mediaDevices.getUserMedia = async () => {
  opened += 1;
  return { getTracks: () => [{ readyState: "live", stop() {} }] };
};
window.AudioContext = class {
  sampleRate = 48000;
  audioWorklet = { addModule() {} };
  createMediaStreamSource = () => ({ connect: (node) => node });
  resume() {}
  close() {}
};
window.AudioWorkletNode = class {
  port = {};
  connect() {
    setInterval(() => this.port.onmessage({ data: new Int16Array(512).fill(level * 999) }), 20);
  }
};"""
VIEW = {"scene": "menu", "name": "Ada", "place": "", "places": [], "buttons": [], "board": None}


@pytest.fixture
def blank(browser):
    """A phone that has opened nothing yet. Each path in its `dropped` fails once."""
    files, errors = page_files(game_pages()) | folder_files("/_phone", PAGE), []
    page = open_page(browser, errors, 360, 640, has_touch=True)
    page.view, page.steps, page.sent, page.dropped = dict(VIEW), [], [], []

    def laptop(route):
        url = urlsplit(route.request.url)
        if url.path in page.dropped:
            page.dropped.remove(url.path)
            route.abort()
        elif url.path == "/_join":
            page.sent.append(route.request.post_data)
            route.fulfill(json={"secret": "yes"})
        elif url.path == "/_sound":
            page.steps += parse_qs(url.query)["step"]
            route.fulfill(body=json.dumps({"version": len(page.steps), "view": page.view}))
        elif url.path == "/_message":
            page.sent.append(route.request.post_data)
            route.fulfill(status=204)
        else:
            file = files["/_phone/index.html" if url.path == "/" else url.path]
            route.fulfill(body=file.read(), content_type=file.content_type, headers=HEADERS)

    page.route("**/*", laptop)
    yield page
    # Before the laptop goes away, since the page goes on posting to it.
    faults = [error for error in errors if "ERR_FAILED" not in error]
    page.unroute_all(behavior="ignoreErrors")
    page.close()
    assert not faults


@pytest.fixture
def phone(blank):
    blank.add_init_script(LIKE_SAFARI)
    blank.goto("https://laptop.test/")
    expect(blank.locator("main")).to_contain_text("You’re in!")
    return blank


@pytest.mark.parametrize(
    "path", ["/_phone/main.js", "/_static/html.js", "/_phone/phone.css", "/_join"]
)
def test_a_phone_joins_though_its_wifi_drops_a_request(blank, path):
    blank.dropped.append(path)
    blank.goto("https://laptop.test/#BCDFGH")
    expect(blank.locator("main")).to_contain_text("Lend me your microphone")
    expect(blank.locator("header")).to_have_css("display", "flex")
    expect(blank).to_have_url("https://laptop.test/")
    assert (blank.dropped, blank.sent) == ([], ['{"code":"BCDFGH"}'])


def test_after_a_reload_any_tap_keeps_the_screen_on(phone):
    assert phone.evaluate("locks") == 0
    for _ in range(2):
        phone.locator("main").tap()
        assert phone.evaluate("locks") == 1


def test_a_track_of_zeros_is_opened_again_once_and_then_takes_a_tap(phone):
    phone.evaluate("level = 0")
    expect(phone.locator("main")).to_contain_text("fell asleep")
    phone.wait_for_timeout(2700)
    assert (phone.evaluate("opened"), phone.steps[-1]) == (2, "interrupted")
    phone.evaluate("level = 0.1")
    expect(phone.locator("main")).to_contain_text("You’re in!")


def test_a_change_of_name_can_be_cancelled_and_the_result_is_shown(phone):
    for button in ("Ada", "Change my name", "Cancel"):
        phone.get_by_role("button", name=button).tap()
    expect(phone.locator("main")).to_contain_text("You’re in!")
    assert phone.sent == []
    phone.view["board"] = {"headline": "The bomb wins", "happy": False, "players": []}
    expect(phone.locator("main")).to_contain_text("The bomb wins")


def test_a_name_past_the_limit_stays_in_its_field(phone):
    for button in ("Ada", "Change my name"):
        phone.get_by_role("button", name=button).tap()
    field, name = phone.locator("#answer"), "a" * LONGEST_NAME
    field.fill(name + "b")
    field.press("Enter")
    assert (field.input_value(), phone.sent) == (name + "b", [])
    assert f"{LONGEST_NAME} characters at most" in field.evaluate("it => it.validationMessage")
    field.press("Backspace")
    field.press("Enter")
    expect(phone.locator("main")).to_contain_text("You’re in!")
    assert [json.loads(each)["text"] for each in phone.sent] == [name]


def test_game_night_shows_the_lit_letters_or_else_the_score(phone):
    night = PhoneEvening("night", minutes=15, guests=("Ada", "Grace", "Alan", "Edsger"))
    night.service.start()
    number = night.join("Ada")
    night.type("ready")
    night.wait(1)
    phone.view = night.screen(number)
    expect(phone.locator("main")).to_contain_text("Us 0, them 0")
    night.start()
    night.wait(1)
    phone.view = night.screen(number)
    expect(phone.locator(".lit li")).to_have_count(3)
