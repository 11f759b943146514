"""Real JupyterLab on loopback, with the course's configuration, driven from Chromium.

with serving(folder) as lab, chromium() as browser:
    notebook = lab.open(browser, "00-start-here.ipynb")
    notebook.run_all()
    notebook.page.locator(".sg-widget")
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil
import pytest
from playwright.sync_api import Page, expect, sync_playwright

from course.lab import launch

PATIENCE = 180  # seconds; generous, because CI machines are shared
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium():
    """Return the browser's path. Without one, skip the test, except in CI."""
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if found is None:
        reason = "needs Chromium on PATH, or its path in CHROMIUM"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return found


@contextmanager
def chromium():
    path = find_chromium()
    expect.set_options(timeout=PATIENCE * 1000 / 3)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        try:
            yield browser
        finally:
            browser.close()


@dataclass
class Notebook:
    page: Page
    path: Path

    def command(self, name):
        """Run one of JupyterLab's commands, and wait for it to finish."""
        self.page.evaluate("async name => { await jupyterapp.commands.execute(name); }", name)

    def run_all(self):
        self.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells'); }")
        self.page.wait_for_function(
            """() => {
                const panel = jupyterapp.shell.currentWidget;
                const code = [...panel.model.cells].filter(
                    cell => cell.type === "code" && cell.sharedModel.source.trim());
                if (code.some(cell => cell.executionState === "running")) window.begun = true;
                return window.begun && code.every(cell => cell.executionState !== "running");
            }"""
        )
        self.page.evaluate("() => { window.begun = false; }")

    def errors(self):
        """The exceptions that cells raised."""
        return self.page.evaluate(
            """() => jupyterapp.shell.currentWidget.model.toJSON().cells
                .flatMap(cell => cell.outputs ?? [])
                .filter(output => output.output_type === "error")
                .map(output => `${output.ename}: ${output.evalue}`)"""
        )

    def slow_down(self, times):
        """Make the page's scripts run as on a computer this many times slower."""
        session = self.page.context.new_cdp_session(self.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def active_cell(self):
        return self.page.evaluate("() => jupyterapp.shell.currentWidget.content.activeCellIndex")

    def save(self):
        self.command("docmanager:save")

    def close(self):
        """Stop the kernel, and close the tab."""
        self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        self.page.close()


@dataclass
class Lab:
    folder: Path
    port: int
    token: str

    def url(self, name):
        return f"http://127.0.0.1:{self.port}/lab/tree/{name}?reset&token={self.token}"

    def write(self, name, sources):
        """Put a notebook with these code cells in the folder, and return its name."""
        document = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
        document.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(document, self.folder / name)
        return name

    def open(self, browser, name, *, dark=False, size=(1280, 900)):
        """Open a notebook of the folder, with its kernel ready."""
        page = browser.new_page(
            viewport={"width": size[0], "height": size[1]}, color_scheme="dark" if dark else "light"
        )
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(self.url(name))
        page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.session?.kernel?.status === "idle" """
        )
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        page.evaluate("() => jupyterapp.shell.collapseLeft()")
        return Notebook(page, self.folder / name)


def _write_settings(private):
    """Draw every cell, even off screen, and take the theme from the browser."""
    for plugin, settings in {
        "notebook-extension/tracker": {"windowingMode": "none"},
        "apputils-extension/themes": {"adaptive-theme": True},
    }.items():
        path = private / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings), encoding="utf-8")


@contextmanager
def serving(folder):
    """Serve `folder` as `course start` would, apart from the user's own Jupyter files."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    lab, private = Lab(folder, port, secrets.token_hex(16)), folder / ".test-jupyter"
    _write_settings(private / "settings")
    env = launch.environment(folder) | {
        "JUPYTER_TOKEN": lab.token,
        "JUPYTERLAB_SETTINGS_DIR": str(private / "settings"),
        "JUPYTER_CONFIG_DIR": str(private / "config"),
        "JUPYTER_DATA_DIR": str(private / "data"),
        "IPYTHONDIR": str(private / "ipython"),
        "GAMELIB_PROGRESS": "0",
    }
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"]
    options.append("--LabApp.expose_app_in_browser=True")
    log = private / "server.log"
    with log.open("wb") as file:
        server = subprocess.Popen(
            launch.command(folder, options), env=env, stdout=file, stderr=file
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while f"127.0.0.1:{port}" not in (said := log.read_text("utf-8", "replace")):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"JupyterLab did not start:\n{said}")
            time.sleep(0.2)
        yield lab
    finally:
        _stop(server)


def _stop(server):
    family = []
    with suppress(psutil.NoSuchProcess):
        family = psutil.Process(server.pid).children(recursive=True)
    server.terminate()
    try:
        server.wait(30)
    except subprocess.TimeoutExpired:
        server.kill()
        server.wait()
    for kernel in family:
        with suppress(psutil.NoSuchProcess):
            kernel.kill()
