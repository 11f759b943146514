"""The browser edition, served from loopback as a static host would serve it."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urljoin

from support.lab import PATIENCE

SUB_PATH = "class/games"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosting(root):
    """Serve `root`, and yield the address of the site in its folder SUB_PATH."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/"
        finally:
            server.shutdown()


@contextmanager
def visiting(browser, address, **options):
    """Yield a page of a new visitor. Any request that leaves the site fails the test."""
    context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options)
    context.set_default_timeout(PATIENCE * 1000)
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    try:
        yield context.new_page()
    finally:
        context.close()
    # JupyterLite's own service worker answers the heartbeat, which never reaches the host.
    inside = address, "blob:", "data:", urljoin(address, "/api/service-worker-heartbeat")
    assert [url for url in requests if not url.startswith(inside)] == []


def wait_until_started(page):
    """Wait until the open lesson has run by itself, as far as it will."""
    page.wait_for_selector(".jp-Notebook .jp-Cell")
    page.wait_for_selector(".course-bar progress", state="hidden")


def execute(page, code):
    """Run code in the open notebook's kernel. Return its text, any error, and its seconds."""
    return page.evaluate(
        """async code => {
            const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
            const future = kernel.requestExecute({ code, stop_on_error: false });
            const result = { text: "", error: null }, started = performance.now();
            future.onIOPub = ({ header, content }) => {
                if (header.msg_type === "error") result.error = content.traceback.join("\\n");
                if (header.msg_type === "stream") result.text += content.text;
                if (["execute_result", "display_data"].includes(header.msg_type))
                    result.text += content.data["text/plain"];
            };
            await future.done;
            return { ...result, seconds: (performance.now() - started) / 1000 };
        }""",
        code,
    )
