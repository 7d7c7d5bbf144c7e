"""Fetching one file whose hash is known. A download that is cut off goes on where it stopped."""

import math
import os
import ssl
from collections.abc import Callable, Sequence
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests
import truststore
from filelock import FileLock
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from loudlib._system.files import has_hash, move
from loudlib._system.trouble import Trouble

Progress = Callable[[int], None]  # is told how many bytes are on the disk

PATIENCE = 15.0  # seconds that a server may stay silent
_BUSY = (429, 502, 503, 504)
_LONGEST_WAIT = 3  # seconds between tries, however long a busy server asks for
_WHILE_BUSY = Retry(
    2,
    connect=0,
    read=0,
    other=0,
    status_forcelist=_BUSY,
    backoff_factor=1,
    raise_on_status=False,
    retry_after_max=_LONGEST_WAIT,
)


class _Adapter(HTTPAdapter):
    """Also trusts what the system trusts, such as a school's own certificate."""

    def build_connection_pool_key_attributes(self, *args: Any, **kwargs: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*args, **kwargs)
        return host, pool | {"ssl_context": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


def hub_url(repository: str, revision: str, name: str) -> str:
    """A file on Hugging Face, or on the mirror that HF_ENDPOINT names."""
    return f"{_hub()}/{repository}/resolve/{revision}/{name}"


def download(
    urls: Sequence[str], path: Path, *, sha256: str, size: int, progress: Progress = lambda _: None
) -> None:
    """Make `path` whole, from the first address that gives the right bytes, `size` at most."""
    part = path.with_name(f"{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f"{path.name}.lock")):
            if has_hash(path, sha256):
                return
            causes = []
            for url in urls:
                if not (cause := _complete(part, url, sha256, size, progress)):
                    return move(part, path)
                causes.append(cause)
    except OSError as error:
        raise Trouble(f"Cannot write to {path.parent}: {error.strerror or error}.") from error
    raise Trouble(f"Cannot download {path.name}: {'; '.join(dict.fromkeys(causes))}.")


def _complete(part: Path, url: str, sha256: str, size: int, progress: Progress) -> str:
    """Says why `part` is not the whole file, or nothing if it now is."""
    server = urlsplit(url).hostname
    most = inherited = _length(part)
    while True:
        try:
            _append(part, url, size, progress)
        except requests.HTTPError as error:
            return f"{server} {_refusal(error.response)}"
        except requests.RequestException as error:
            if "SSLCertVerificationError" in str(error):  # which requests wraps three deep
                return f"{server}'s certificate is out of date or not trusted (is the clock right?)"
            if _length(part) <= most:
                cut_off = most > inherited
                return f"{server} broke off" if cut_off else f"{server} did not answer"
            most = _length(part)
            continue
        if has_hash(part, sha256):
            return ""
        part.unlink(missing_ok=True)
        if not inherited:
            return f"the file from {server} has the wrong hash"
        most = inherited = 0  # The fault may have been in what an earlier try left.


def _append(part: Path, url: str, size: int, progress: Progress) -> None:
    have = _length(part)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
    with requests.Session() as session:
        for scheme in ("http://", "https://"):  # A redirect may lead anywhere.
            session.mount(scheme, _Adapter(max_retries=_WHILE_BUSY))
        response = session.get(url, headers=headers, stream=True, timeout=_patience(url))
        with response:
            if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                return
            response.raise_for_status()
            resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
            if not resumed and "html" in response.headers.get("Content-Type", ""):
                raise requests.HTTPError  # A hotel's sign-in page must not replace what we have.
            with part.open("ab" if resumed else "wb") as file:
                for chunk in response.iter_content(1 << 16):
                    file.write(chunk)
                    progress(file.tell())
                    if file.tell() > size:  # the wrong file, and it may have no end
                        return


def _refusal(response: "requests.Response | None") -> str:
    if response is None or response.status_code not in _BUSY:
        return "did not send it"
    wait = response.headers.get("Retry-After", "")
    asked = f" and asks for a wait of {math.ceil(int(wait) / 60)} min" if wait.isdecimal() else ""
    return f"is busy{asked}"


def _length(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _hub() -> str:
    return (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")


def _patience(url: str) -> float:
    """A mirror that fetches on demand is slow to begin, and its users say so in these settings."""
    names = ("HF_HUB_ETAG_TIMEOUT", "HF_HUB_DOWNLOAD_TIMEOUT") if url.startswith(_hub()) else ()
    asked = [os.environ.get(name, "") for name in names]
    return max([PATIENCE, *(min(int(each), 3600) for each in asked if each.isdecimal())])
