"""Long work, in a real Jupyter kernel."""

import os

import pytest
from jupyter_client.manager import start_new_kernel

RULES = """
import math
from gamelib import Game, games, split

@Game
def squares(n):
    for k in range(1, math.isqrt(n) + 1):
        yield n - k * k

searched = Game(lambda n: sorted(squares.rule(n)))
endless = Game(lambda n: [n + 1 for k in range(10**5) if (n + k * k) % 10**6 == 1 or not k])
"""


@pytest.fixture(scope="module")
def kernel():
    manager, client = start_new_kernel(env={**os.environ, "GAMELIB_PROGRESS": "1"})
    yield manager, client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def run(client, code, on_display=lambda: None):
    """Run a cell. Return its reply, and the text of each output."""
    shown = []

    def collect(message):
        if "data" in message["content"]:
            shown.append(message["content"]["data"]["text/plain"])
        if message["msg_type"] == "display_data":
            on_display()

    return client.execute_interactive(code, timeout=240, output_hook=collect)["content"], shown


def test_a_rule_in_a_cell_is_compiled(kernel):
    pytest.importorskip("numba")
    _, shown = run(kernel[1], RULES + "squares.grundy_table(50_000).path")
    assert shown[-1] == "'compiled'"


@pytest.mark.parametrize(
    ("game", "size", "small", "value"),
    [
        ("squares", 10**8, 25, 3),
        ("searched", 10**6, 25, 3),
        ("games.octal('0.007')", 10**7, 6, 2),
    ],
)
def test_long_work_shows_a_bar_and_can_be_interrupted(kernel, game, size, small, value):
    manager, client = kernel
    work = f"{RULES}\ngame = {game}\ngame.grundy_table({size})"
    reply, shown = run(client, work, on_display=manager.interrupt_kernel)
    assert reply["ename"] == "KeyboardInterrupt"
    assert f" of {size:,}" in shown[0]
    assert shown[-1] == ""  # the bar is erased
    assert run(client, f"game({small}).grundy()")[1][-1] == str(value)


def test_a_compiled_search_shows_a_bar_and_can_be_interrupted(kernel):
    manager, client = kernel
    reply, shown = run(client, RULES + "endless(0).outcome()", on_display=manager.interrupt_kernel)
    assert reply["ename"] == "KeyboardInterrupt"
    assert (shown[0].startswith("Searching positions: "), shown[-1]) == (True, "")
