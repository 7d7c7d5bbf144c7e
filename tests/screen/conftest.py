import pytest
from playwright.sync_api import expect

from tests.screen import gallery
from tests.screen.stand import Stand, chromium

expect.set_options(timeout=30_000)  # patient enough for a busy machine


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def views():
    return gallery.scenes()


@pytest.fixture
def stand(browser):
    opened = Stand(browser)
    yield opened
    errors = list(opened.errors)
    opened.close()
    assert not errors
