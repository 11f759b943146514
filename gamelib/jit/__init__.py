"""Private: kernels, the loops that numba compiles. Without numba they run as plain Python.

numba is imported when the first kernel is called, so that `import gamelib` stays quick.
"""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

_new_helpers: list[Callable[..., Any]] = []  # those that numba has not been told about yet
dispatchers: dict[Callable[..., Any], Any] = {}  # numba's object for each kernel called so far


@functools.cache
def available() -> bool:
    """Return whether numba is installed and switched on."""
    try:
        import numba
    except ImportError:
        return False
    return not numba.config.DISABLE_JIT  # type: ignore[attr-defined]


def kernel(function: Callable[..., Any]) -> Any:
    """Compile `function` on its first call, and keep the machine code on disk where possible.

    It runs without the GIL. It may use only the constants and helpers of its own file, because the
    stored code is replaced only when that file changes. `__wrapped__` is the plain function.
    """

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        if function not in dispatchers:
            if not available():
                return function(*arguments)
            dispatchers[function] = _dispatcher_for(function)
        return dispatchers[function](*arguments)

    return call


def helper(function: Function) -> Function:
    """Let the kernels of the same file call `function`, which may not create an array."""
    _new_helpers.append(function)
    return function


def is_loaded(a_kernel: Any) -> bool:
    """Return whether a kernel has already run as machine code, so that a call starts at once."""
    return a_kernel.__wrapped__ in dispatchers


def _dispatcher_for(function: Callable[..., Any]) -> Any:
    import numba
    from numba.core.compiler_lock import global_compiler_lock
    from numba.extending import register_jitable

    from .cache import keep_on_disk

    with global_compiler_lock:  # another thread must not compile before its helpers are known
        while _new_helpers:
            register_jitable(no_cfunc_wrapper=True, _nrt=False, forceinline=True)(_new_helpers[-1])
            _new_helpers.pop()
    dispatcher = numba.njit(nogil=True)(function)
    keep_on_disk(dispatcher)
    return dispatcher
