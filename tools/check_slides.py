"""Measure in Chromium which slides of a lesson overflow a screen of 1280 x 720.

    python tools/check_slides.py [--play] [--shots DIR] [NOTEBOOK ...]

Each notebook (by default, every lesson) is presented as `course present` would, from a temporary
copy. With --play, each game is also played at random, because its review makes it taller. Its slide
may then scroll, but the whole game must stay on the screen. The exit status is 1 if something
overflows or a cell fails.
"""

import argparse
import json
import os
import random
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from course import syllabus
from course.lab import launch, slides

MEASURE = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    dispatchEvent(new Event("resize"));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const notebook = document.querySelector(".jp-Deck .jp-Notebook");
    const all = [...notebook.querySelectorAll(".jp-Cell")];
    const shown = all.filter((cell) => cell.matches(".jp-deck-mod-onscreen"));
    const boxes = ".jp-OutputArea-output, .jp-MarkdownOutput, .cm-scroller";
    return {
        active: all.findIndex((cell) => cell.matches(".jp-mod-active")),
        cells: shown.map((cell) => all.indexOf(cell)),
        complete: shown.every((cell) => cell.matches(".jp-deck-mod-visible")),
        scale: Number(notebook.dataset.scale),
        spare: Number(notebook.dataset.spare),
        wide: Math.max(0, ...shown.flatMap((cell) =>
            [...cell.querySelectorAll(boxes)].map((box) => box.scrollWidth - box.clientWidth))),
    };
}"""

# How many pixels of a widget are above or below the screen.
OFF_SCREEN = """async (widget) => {
    await new Promise((done) => setTimeout(done, 200));
    const { top, bottom } = widget.getBoundingClientRect();
    return Math.round(Math.max(0, -top) + Math.max(0, bottom - innerHeight));
}"""
CLICK_ONE = """(all, fraction) => all[Math.floor(fraction * all.length)]
    ?.dispatchEvent(new MouseEvent("click", { bubbles: true }))"""
MOST_CLICKS = 30  # enough to fill a review, which shows only the last moves


@contextmanager
def presented(notebook: Path) -> Iterator[str]:
    """Serve a notebook's folder in presenting mode, and give a template for its URLs."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex(16)
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"]
    folder = notebook.parent
    env = launch.environment(folder) | {"JUPYTER_TOKEN": token, "GAMELIB_PROGRESS": "0"}
    log = folder / "server.log"
    with log.open("wb") as file:
        server = subprocess.Popen(
            slides.command(notebook, folder, options), env=env, stdout=file, stderr=file
        )
    try:
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            if server.poll() is not None:
                sys.exit(log.read_text(encoding="utf-8", errors="replace"))
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/lab/tree/{{}}?reset&token={token}"
    finally:
        server.terminate()
        server.wait()


def measure(page: Page) -> Iterator[dict[str, Any]]:
    """Step through the deck, stopping at each slide once all of it is revealed."""
    page.wait_for_timeout(1500)  # widgets draw themselves after their cells finish
    last = None
    while (slide := page.evaluate(MEASURE))["active"] != last:
        last = slide["active"]
        if slide["complete"]:
            yield slide
        page.keyboard.press("PageDown")


def play(page: Page) -> Iterator[int]:
    """Play each game on the slide, and yield how many pixels of it are then off the screen."""
    review = page.locator("[data-act=review]")
    for game in page.locator(".jp-deck-mod-visible .jp-OutputArea", has=review).all():
        chance = random.Random(0)
        game.get_by_text("Two people", exact=True).click()
        for _ in range(MOST_CLICKS):
            page.wait_for_timeout(150)
            targets = game.locator(".sg-primary[data-act]")
            if not targets.count():
                targets = game.locator("[data-group=board] [data-act]")
            if not targets.count():
                break
            targets.evaluate_all(CLICK_ONE, chance.random())
        for button in ("hint", "review"):
            page.wait_for_timeout(300)
            game.locator(f"[data-act={button}]").evaluate_all(CLICK_ONE, 0)
        page.wait_for_timeout(500)
        yield game.evaluate(OFF_SCREEN)


def check(page: Page, notebook: Path, shots: Path | None, playing: bool) -> bool:
    cells = json.loads(notebook.read_bytes())["cells"]
    page.wait_for_selector(
        "[data-course-slides=ready], [data-course-slides=failed]", timeout=600_000, state="attached"
    )
    if page.locator("[data-course-slides=failed]").count():
        errors = page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
        print(f"{notebook.name}: a cell FAILED\n{''.join(errors.all_text_contents())[-600:]}")
        return False
    number = shrunk = overflowing = 0
    for number, slide in enumerate(measure(page), 1):
        faults = []
        if slide["spare"] < 0:
            faults.append(f"{-slide['spare']} px too tall")
        if slide["wide"] > 2:
            faults.append(f"{slide['wide']} px too wide")
        if playing:
            faults += [f"{px} px of a played game are hidden" for px in play(page) if px > 2]
        shrunk += slide["scale"] < 1
        overflowing += bool(faults)
        if faults:
            first, last = slide["cells"][0], slide["cells"][-1]
            opening = "".join(cells[first]["source"])[:50]
            print(f"  slide {number}, cells {first}-{last}, {opening!r}: {' and '.join(faults)}")
        if shots:
            page.screenshot(path=shots / f"{notebook.stem}-{number:02}.png")
    print(f"{notebook.name}: {number} slides, {shrunk} shrunk, {overflowing} overflow", flush=True)
    return not overflowing


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("notebooks", nargs="*", type=Path)
    parser.add_argument("--play", action="store_true", help="also play each game")
    parser.add_argument("--shots", type=Path, help="save a picture of each slide in this folder")
    args = parser.parse_args()
    originals = args.notebooks or sorted(syllabus.lessons_dir().glob("*.ipynb"))
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if chromium is None:
        parser.error("put chromium on PATH, or its path in CHROMIUM")
    for path in originals:
        if not path.is_file():
            parser.error(f"there is no notebook {path}")

    fine = True
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        copies = [Path(shutil.copy(path, scratch)) for path in originals]
        browser = playwright.chromium.launch(executable_path=chromium)
        with presented(copies[0]) as url:
            for copy in copies:
                page = browser.new_page(viewport={"width": 1280, "height": 720})
                page.goto(url.format(copy.name), timeout=120_000)
                fine &= check(page, copy, args.shots, args.play)
                page.close()
    return 0 if fine else 1


if __name__ == "__main__":
    sys.exit(main())
