"""The phones' listener over real HTTPS, on loopback."""

import http.client
import itertools
import json
import socket
import ssl
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import ifaddr
import numpy as np
import pytest

from loudlib._phones import limits, network
from loudlib._phones.certificate import tls_context
from loudlib._phones.listener import Listener
from loudlib._phones.messages import FromPhone, Step
from loudlib._phones.roster import Refusal, Roster
from loudlib._screen.files import File
from loudlib._system.trouble import Trouble

SOUND = np.full(2400, 8192, "<i2").tobytes()


@pytest.fixture
def host(tmp_path):
    posted, heard = [], []
    listener = Listener(
        "127.0.0.1", tmp_path, {"/": File("page", "text/html")}, itertools.count(1),
        posted.append, lambda *sound: heard.append(sound), port=0,
    )  # fmt: skip
    trust = ssl.create_default_context(cafile=tmp_path / "127.0.0.1.pem")
    with (
        closing(listener),
        closing(http.client.HTTPSConnection(listener.host, context=trust)) as to,
    ):

        def ask(path, body=None, seat="", **headers):
            body = json.dumps(body) if isinstance(body, dict) else body
            to.request("GET" if body is None else "POST", path, body, {"X-Seat": seat} | headers)
            answer = to.getresponse()
            return answer.status, answer.read()

        def join():
            return json.loads(ask("/_join", {"code": listener.code})[1])["secret"]

        def upload(seat, body=SOUND, query="step=heard&version=0&rate=48000"):
            return ask(f"/_sound?{query}", body, seat)

        yield SimpleNamespace(
            listener=listener, ask=ask, join=join, upload=upload, posted=posted, heard=heard
        )


def steps(things):
    return [each.step for each in things]


def test_the_host_can_see_each_step_that_a_phone_reaches(host):
    listener = host.listener
    with pytest.raises(ssl.SSLCertVerificationError):
        http.client.HTTPSConnection(listener.host).connect()
    assert steps(listener.visitors()) == [Step.WARNED]
    assert host.ask("/") == (200, b"page")
    assert steps(listener.visitors()) == [Step.OPENED]
    assert host.ask("/_join", {"code": "ÅÅÅÅÅÅ"})[0] == 403
    assert steps(listener.visitors()) == [Step.WRONG_CODE]
    seat = host.join()
    assert (listener.visitors(), steps(listener.phones())) == ([], [Step.JOINED])
    host.upload(seat, b"", "step=refused&version=0")
    assert steps(listener.phones()) == [Step.REFUSED]
    host.upload(seat, bytes(4800))
    assert (steps(listener.phones()), host.heard) == ([Step.SILENT], [])
    host.upload(seat, query="step=heard&version=0&rate=44100&take=7&first=2400")
    assert steps(listener.phones()) == [Step.HEARD]
    assert listener.phones()[0].loudness > 0.8
    ((*about, samples),) = host.heard
    assert (about, set(samples)) == ([1, 7, 44_100, 2400], {0.25})


def test_a_phone_acts_as_itself_and_gets_only_its_own_view(host):
    first, second = host.join(), host.join()
    host.listener.show(1, b'{"word":"tiger"}')
    host.listener.show(2, b'{"word":null}')
    assert json.loads(host.upload(second)[1])["view"] == {"word": None}
    assert json.loads(host.upload(first)[1])["view"] == {"word": "tiger"}
    assert host.upload(first, query="step=heard&version=1") == (204, b"")
    host.ask("/_message", {"kind": "name", "text": "Ann\x1b", "number": 1}, second)
    assert host.posted == [FromPhone(2, "name", "Ann ")]
    assert host.upload("")[0] == host.ask("/_message", {}, host.listener.code)[0] == 401


def test_a_removed_phone_cannot_return_with_its_secret_or_the_old_code(host):
    seat, other, code = host.join(), host.join(), host.listener.code
    host.listener.remove(1)
    assert host.upload(seat)[0] == 401
    assert host.ask("/_join", {"code": code})[0] == 403
    assert host.upload(other)[0] == 204


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("/_sound?step=heard&version=0", bytes(limits.LARGEST_UPLOAD + 2), {}, 413),
        ("/_sound?step=heard&version=0", b"odd", {}, 400),
        ("/_sound?step=heard&version=0&rate=0", SOUND, {}, 400),
        ("/_sound?step=heard&version=0&first=-1", SOUND, {}, 400),
        ("/_sound?step=gone&version=0", SOUND, {}, 400),
        ("/_message", b" " * (limits.LARGEST_MESSAGE + 1), {}, 413),
        ("/_message", b'{"kind":"name","text":"\xff"}', {}, 400),
        ("/_message", b'{"x":' + b"[" * 990, {}, 400),
        ("/_message", {"kind": "typed", "text": "tiger"}, {}, 400),
        ("/", None, {"Host": "example.test"}, 403),
        ("/_join", {"code": ""}, {"Origin": "https://example.test"}, 403),
        ("/../127.0.0.1.pem", None, {}, 404),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_requests_are_refused_and_change_nothing(host, path, body, headers, status):
    assert host.ask(path, body, host.join(), **headers)[0] == status
    assert not host.posted + host.heard


def test_taps_and_sound_are_rationed(host):
    seat, tap = host.join(), {"kind": "pressed", "text": "challenge"}
    assert 429 in [host.ask("/_message", tap, seat)[0] for _ in range(40)]
    long = "step=heard&version=0&rate=8000"
    assert 429 in [host.upload(seat, SOUND * 13, long)[0] for _ in range(4)]


def test_closing_stops_the_listening_at_once(host):
    seat, (address, port) = host.join(), host.listener.host.split(":")
    host.listener.close()
    with pytest.raises(OSError):
        host.upload(seat)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((address, int(port)))


def test_closing_first_tells_a_phone_that_is_sending(host):
    seat, closer = host.join(), threading.Thread(target=host.listener.close)
    closer.start()
    while (status := host.upload(seat, b"")[0]) != 401:
        assert status in (204, 429)
    closer.join()


def test_guessing_the_code_is_slow_and_does_not_lock_others_out():
    roster = Roster(itertools.count(1))
    for status in [403] * limits.WRONG_CODES_A_MINUTE + [429]:
        with pytest.raises(Refusal) as refused:
            roster.join("10.0.0.2", roster.code if status == 429 else "AAAAAA", 0)
        assert refused.value.status == status
    assert roster.join("10.0.0.3", f" {roster.code.lower()}", 0)
    assert roster.join("10.0.0.2", roster.code, 60)


def test_a_ninth_phone_gets_in_only_in_place_of_one_long_gone():
    roster = Roster(itertools.count(1))
    seats = [roster.join("10.0.0.2", roster.code, 0) for _ in range(8)]
    with pytest.raises(Refusal, match="8 phones"):
        roster.join("10.0.0.3", roster.code, 1)
    assert steps(roster.visitors(1)) == [Step.FULL]
    roster.member(seats[0]).seen = 60
    roster.join("10.0.0.3", roster.code, 60)
    assert [phone.number for phone in roster.phones(60)] == [1, *range(3, 10)]
    assert steps(roster.phones(60))[:2] == [Step.JOINED, Step.GONE]


def test_the_certificate_is_private_kept_and_remade_when_damaged(tmp_path):
    tls_context(tmp_path, "10.0.0.1")
    (path,) = tmp_path.iterdir()
    made = path.read_bytes()
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0
    tls_context(tmp_path, "10.0.0.1")
    assert path.read_bytes() == made
    path.write_bytes(made[200:])
    tls_context(tmp_path, "10.0.0.1")
    assert b"BEGIN PRIVATE KEY" in path.read_bytes()


def test_the_wifi_is_offered_before_docker_and_a_public_address_never(monkeypatch):
    def adapters(**named):
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in named.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    monkeypatch.delenv(network.SETTING, raising=False)
    adapters(lo="127.0.0.1", virbr0="192.168.122.1", eth0="203.0.113.9", wlan0="172.20.10.2")
    assert network.addresses() == ["172.20.10.2", "192.168.122.1"]
    adapters(lo="127.0.0.1", eth0="203.0.113.9")
    with pytest.raises(Trouble, match="no local network"):
        network.addresses()
    for wrong in ("0.0.0.0", "203.0.113.9", "wifi"):
        monkeypatch.setenv(network.SETTING, wrong)
        with pytest.raises(Trouble, match=wrong):
            network.addresses()


def test_a_hotspot_with_only_ipv6_is_named_with_its_cure(monkeypatch):
    def adapters(*on_wifi):
        named = {"lo0": ["127.0.0.1", ("::1", 0, 0)], "docker0": ["172.17.0.1"], "en0": on_wifi}
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(a, 24, n) for a in named[n]]) for n in named]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    monkeypatch.delenv(network.SETTING, raising=False)
    six = [("fe80::1", 0, 4), ("2001:db8::7", 0, 0)]
    for stand_in in ([], ["192.0.0.2"], ["169.254.3.4"]):
        adapters(*six, *stand_in)
        with pytest.raises(Trouble, match=r"only IPv6.*172\.20\.10\.3"):
            network.addresses()
    adapters(*six, "172.20.10.3")
    assert network.addresses()[0] == "172.20.10.3"
