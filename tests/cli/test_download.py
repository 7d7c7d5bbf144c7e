"""Busy servers and certificates. Every address here is a server of ours on loopback."""

import hashlib
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from loudlib._phones.certificate import tls_context
from loudlib._system import download
from loudlib._system.trouble import Trouble

BODY = b"a model"


class Replies(BaseHTTPRequestHandler):
    """Gives the server's `refusals` in turn, and then the file."""

    def do_GET(self):
        status, headers = self.server.refusals.pop(0) if self.server.refusals else (200, {})
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(BODY)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(BODY)

    def log_message(self, *_):
        pass


@pytest.fixture
def fetch(tmp_path):
    def fetch(*refusals, tls=None):
        with ThreadingHTTPServer(("127.0.0.1", 0), Replies) as server:
            server.refusals = list(refusals)
            if tls:
                server.socket = tls.wrap_socket(server.socket, server_side=True)
            threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
            url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}/first"
            sha256 = hashlib.sha256(BODY).hexdigest()
            try:
                download.download([url], tmp_path / "model", sha256=sha256, size=len(BODY))
            finally:
                server.shutdown()
        return (tmp_path / "model").read_bytes()

    return fetch


def test_a_busy_server_behind_a_redirect_is_asked_again(fetch):
    assert fetch((302, {"Location": "/second"}), (503, {})) == BODY


def test_a_long_wait_is_named_and_not_sat_out(fetch, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    with pytest.raises(Trouble, match="is busy and asks for a wait of 60 min"):
        fetch(*[(429, {"Retry-After": "3600"})] * 3)
    assert 0 < sum(waits) < 10


def test_a_certificate_that_nobody_trusts_is_named(fetch, tmp_path):
    with pytest.raises(Trouble, match="certificate is out of date or not trusted"):
        fetch(tls=tls_context(tmp_path, "127.0.0.1"))


@pytest.mark.skipif("sys.platform != 'linux'", reason="elsewhere the system's store is no file")
def test_a_certificate_that_only_the_system_trusts_will_do(fetch, tmp_path, monkeypatch):
    tls = tls_context(tmp_path, "127.0.0.1")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "127.0.0.1.pem"))
    assert fetch(tls=tls) == BODY
