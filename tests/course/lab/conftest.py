import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from support.lab import PATIENCE, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def _served(*words):
    """Run a `course` command that starts JupyterLab, and give its address and token."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    site, token, log = f"http://127.0.0.1:{port}", secrets.token_hex(16), Path("server.log")
    options = ["--no-browser", "--ip=127.0.0.1", "--port", str(port), "--port-retries=0"]
    with log.open("wb") as file:
        server = subprocess.Popen(
            [sys.executable, "-m", "course", *words, *options],
            env=os.environ | {"JUPYTER_TOKEN": token},
            stdout=file,
            stderr=file,
        )
    try:
        deadline = time.monotonic() + 2 * PATIENCE
        # The server prints its address a moment before it listens there.
        while site not in (said := log.read_text("utf-8", "replace")) or not _listens(port):
            assert server.poll() is None and time.monotonic() < deadline, said
            time.sleep(0.2)
        yield site, token
    finally:
        server.terminate()
        server.wait()


@pytest.fixture
def served():
    return _served


@pytest.fixture
def opened(browser):
    """Run a command, open the address it serves, and check that nothing else was contacted."""

    @contextmanager
    def open_page(*words):
        viewport, elsewhere = {"width": 1280, "height": 720}, []
        with _served(*words) as (site, token), browser.new_context(viewport=viewport) as context:
            context.set_default_timeout(PATIENCE * 1000)
            context.route(
                lambda url: not url.startswith(site), lambda r: elsewhere.append(r) or r.abort()
            )
            page = context.new_page()
            page.goto(f"{site}/?token={token}")
            yield page
            assert [route.request.url for route in elsewhere] == []

    return open_page
