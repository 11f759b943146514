"""How much memory this process has left, and refusing work that cannot fit in it."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from ...errors import SearchLimit
from ...text import gettext

_ALWAYS_FITS = 1 << 26
_OWN_GROUPS = Path("/proc/self/cgroup")
_ALL_GROUPS = Path("/sys/fs/cgroup")
# For each version of Linux's control groups: where a container's memory is described, the files
# with its limit and its use, and the statistic for the part of that use which can be reclaimed.
_GROUP_FILES = {
    "": ("memory.max", "memory.current", "inactive_file"),
    "memory": ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
}


def require_memory(needed: int) -> None:
    """Raise SearchLimit if `needed` bytes are more than this process has left."""
    if needed > _ALWAYS_FITS and needed > (free := free_memory()):
        raise SearchLimit(
            gettext(
                "This needs about {needed:,} MB of memory, and {free:,} MB are free. "
                "Ask for a smaller table or position."
            ).format(needed=-(-needed // 10**6), free=free // 10**6)
        )


def free_memory() -> int:
    """Return the bytes left under the tightest limit: the machine's, container's or process's."""
    return max(
        0, min(sys.maxsize, *_left_on_machine(), *_left_in_containers(), *_left_in_process())
    )


def resident_memory() -> int | None:
    """Return the bytes that this process is using, or None without psutil."""
    try:
        import psutil
    except ImportError:
        return None
    return psutil.Process().memory_info().rss


def _left_on_machine() -> Iterator[int]:
    try:
        import psutil
    except ImportError:  # then only the total is known
        with suppress(AttributeError, ValueError, OSError):
            yield os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    else:
        yield psutil.virtual_memory().available


def _left_in_containers() -> Iterator[int]:
    lines = []
    with suppress(OSError):
        lines = _OWN_GROUPS.read_text(encoding="utf-8", errors="replace").splitlines()
    for line in lines:
        _, controller, path = line.split(":", 2)
        if controller not in _GROUP_FILES:
            continue
        *files, reclaimable = _GROUP_FILES[controller]
        own = PurePosixPath(path.lstrip("/"))
        for group in (own, *own.parents):
            folder = _ALL_GROUPS / controller / group
            with suppress(OSError, ValueError):  # a group with no limit has no file, or says "max"
                limit, used = (int((folder / name).read_bytes()) for name in files)
                words = (folder / "memory.stat").read_text(encoding="ascii").split()
                yield limit - used + int(words[words.index(reclaimable) + 1])


def _left_in_process() -> Iterator[int]:
    with suppress(ImportError, OSError):  # only Linux enforces these limits
        import resource

        pages = Path("/proc/self/statm").read_text(encoding="ascii").split()
        for kind, used in ((resource.RLIMIT_AS, pages[0]), (resource.RLIMIT_DATA, pages[5])):
            if (limit := resource.getrlimit(kind)[0]) != resource.RLIM_INFINITY:
                yield limit - int(used) * resource.getpagesize()
