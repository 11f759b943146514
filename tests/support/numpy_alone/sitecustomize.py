"""With this folder on PYTHONPATH, Python is like the one in a browser.

numba, llvmlite and psutil can't be imported, and gamelib and course can't start a thread.
"""

import sys
import threading

sys.modules.update(dict.fromkeys(["numba", "llvmlite", "psutil"]))
_start = threading.Thread.start


def _start_unless_ours(thread):
    caller = sys._getframe(1).f_globals.get("__name__", "")
    if caller.partition(".")[0] in ("gamelib", "course"):
        raise RuntimeError("can't start new thread")
    _start(thread)


threading.Thread.start = _start_unless_ours
