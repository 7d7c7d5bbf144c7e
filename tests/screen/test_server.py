"""The server, as a page and as another site in the same browser would meet it."""

import http.client
import json
import queue
import socket
import tracemalloc

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from loudlib._lists.limits import MAX_BYTES
from loudlib._screen.files import page_files
from loudlib._screen.messages import Dropped, Pages, Pressed, Typed
from loudlib._screen.server import Server
from tests.screen.stand import game_pages


@pytest.fixture
def inbox():
    return queue.SimpleQueue()


@pytest.fixture
def server(inbox):
    running = Server(inbox.put, 0, game_pages())
    running.start()
    yield running
    running.close()


def get(server, path="/", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=10)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


def page(server, **options):
    return connect(f"ws://127.0.0.1:{server.port}/_socket", proxy=None, **options)


def frame(client):
    return json.loads(client.recv(10))


def test_every_file_is_served_with_a_strict_policy(server):
    for path, file in page_files(game_pages()).items():
        response = get(server, path)
        assert (response.status, response.getheader("Content-Type")) == (200, file.content_type)
        assert path == "/" or path.startswith("/_")
    policy = get(server).getheader("Content-Security-Policy")
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["/index.html", "/_static/", "/_static/../server.py", "/%00"])
def test_nothing_else_is_served(server, path):
    assert get(server, path).status == 404


def test_a_foreign_host_is_refused(server):
    assert get(server, Host=f"localhost:{server.port}").status == 200
    assert get(server, Host=f"elsewhere.example:{server.port}").status == 403


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_a_foreign_origin_is_refused(server, inbox, origin):
    with pytest.raises(InvalidStatus, match="403"), page(server, origin=origin):
        pass
    assert inbox.empty()


def drop(server, body, query="name=a.txt", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=10)
    connection.request("POST", f"/_list?{query}", body, headers)
    status = connection.getresponse().status
    connection.close()
    return status


def test_a_list_is_taken_only_from_our_own_page_and_one_at_a_time(server, inbox):
    ours = f"http://127.0.0.1:{server.port}"
    assert drop(server, b"fig") == drop(server, b"fig", Origin="http://elsewhere.example") == 403
    assert inbox.empty()
    assert drop(server, b"fig", "name=a%1Bb.txt", Origin=ours) == 204
    assert drop(server, b"plum", Origin=ours) == 429
    assert inbox.get_nowait() == Dropped("a b.txt", b"fig") and inbox.empty()


def test_a_list_is_read_only_to_just_past_the_limit(server, inbox):
    assert drop(server, bytes(2 * MAX_BYTES), Origin=f"http://127.0.0.1:{server.port}") == 413
    assert len(inbox.get_nowait().data) == MAX_BYTES + 1


def test_a_busy_port_is_swapped_for_a_free_one(server, inbox):
    second = Server(inbox.put, server.port, game_pages())
    assert second.start() == f"http://127.0.0.1:{second.port}/"
    assert second.port != server.port
    assert get(second).status == 200
    second.close()


def test_a_new_page_gets_the_latest_view_and_level(server):
    server.show({"scene": "menu"})
    server.show({"scene": "options"})
    server.level(7, True)
    with page(server) as client:
        assert frame(client) == {"view": {"scene": "options"}}
        assert frame(client) == {"level": {"loudness": 1, "clipping": True}}


def test_pages_are_counted(server, inbox):
    with page(server):
        assert inbox.get(timeout=10) == Pages(1)
        with page(server):
            assert inbox.get(timeout=10) == Pages(2)
        assert inbox.get(timeout=10) == Pages(1)
    assert inbox.get(timeout=10) == Pages(0)


def test_malformed_messages_are_dropped(server, inbox):
    junk = ["", "{", "[]", "null", '{"typed": 3}', '{"other": "x"}', "[" * 4000, b"\xff\x00"]
    with page(server) as client:
        for message in (*junk, r'{"typed": "a\ud800\u001bb"}', '{"pressed": "ready"}'):
            client.send(message)
        got = [inbox.get(timeout=10) for _ in range(3)]
    assert got == [Pages(1), Typed("a  b"), Pressed("ready")]


def test_a_huge_message_closes_only_that_page(server, inbox):
    with page(server) as client:
        client.send(json.dumps({"typed": "a" * 10_000}))
        with pytest.raises(ConnectionClosed):
            client.recv(10)
    assert [inbox.get(timeout=10) for _ in range(2)] == [Pages(1), Pages(0)]
    assert get(server).status == 200


def test_a_request_that_is_not_http_does_no_harm(server):
    with socket.create_connection(("127.0.0.1", server.port), 10) as raw:
        raw.sendall(b"\x16\x03\x01 hello\r\n\r\n")
        assert b" 400 " in raw.recv(100)
    assert get(server).status == 200


def test_a_page_that_stops_reading_holds_up_nobody_and_then_catches_up(server):
    views, filler = 400, "x" * 100_000
    with page(server, max_queue=1, close_timeout=0) as stuck, page(server) as lively:
        tracemalloc.start()
        for n in range(views):
            server.show({"n": n, "filler": filler})
            assert frame(lively)["view"]["n"] == n
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert held < views * len(filler) / 10
        received = 1
        while frame(stuck)["view"]["n"] < views - 1:
            received += 1
        assert received < views


def test_closing_delivers_the_last_view_and_frees_the_port(server, inbox):
    with page(server) as client:
        inbox.get(timeout=10)
        server.show({"scene": "goodbye"})
        server.close()
        assert frame(client) == {"view": {"scene": "goodbye"}}
    server.show({"scene": "too late"})
    again = Server(inbox.put, server.port, game_pages())
    again.start()
    again.close()
    assert again.port == server.port
