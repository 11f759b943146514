"""A first visit to the browser edition: what it fetches, and the time to its first game.

    python benchmarks/browser.py SITE

SITE is a folder written by `course export SITE --live`. It needs Chromium on PATH.
"""

import gzip
import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from time import monotonic

from playwright.sync_api import sync_playwright

VISITS = 5
fetched: set[Path] = set()


class RecordingHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        fetched.add(Path(self.translate_path(self.path)))


def visit(address: str) -> tuple[float, float]:
    """Return the seconds until a new browser shows lesson 0, and until its game can be played."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.set_default_timeout(120_000)
        started = monotonic()
        page.goto(f"{address}/live/lab/index.html?path=00-start-here.ipynb")
        page.wait_for_selector(".jp-Notebook h1")
        shown = monotonic() - started
        page.wait_for_selector(".sg-widget [data-group=board] [data-act]")
        return shown, monotonic() - started


def main(site: Path) -> None:
    handler = partial(RecordingHandler, directory=str(site))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        times = [visit(f"http://127.0.0.1:{server.server_port}") for _ in range(VISITS)]
        server.shutdown()
    files = [path.read_bytes() for path in fetched if path.is_file()]
    whole = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    print(f"the whole site: {whole / 1e6:.1f} MB")
    print(f"a first visit: {sum(map(len, files)) / 1e6:.1f} MB")
    print(f"the same, with gzip: {sum(len(gzip.compress(data)) for data in files) / 1e6:.1f} MB")
    print(f"the lesson is shown: {median(shown for shown, _ in times):.1f} s")
    print(f"its game can be played: {median(played for _, played in times):.1f} s")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
