"""Compiled kernels on disk. A file that is missing, damaged or unwritable is only a cache miss.

numba's own store keeps an index beside its data files. A damaged index raises an error, and an
interrupted save can leave a new index that names old machine code. Here each file stands alone:
its name is a hash of everything that the code depends on, and its first bytes are a checksum.
"""

import hashlib
import pickle
import secrets
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.serialize import dumps

_FORMAT = 1  # part of each file's name, so that no file of another format is ever read
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def keep_on_disk(dispatcher: Any) -> None:
    """Turn on caching for a numba function, unless no folder can be written to."""
    with suppress(RuntimeError, OSError, UnicodeError):
        dispatcher._cache = _KernelCache(dispatcher.py_func)


class _KernelCache(FunctionCache):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = _KernelFiles(function, Path(self.cache_path))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


class _KernelFiles:
    """The files of one kernel. `key` is numba's description of the argument types and processor."""

    def __init__(self, function: Callable[..., Any], folder: Path) -> None:
        source = Path(function.__code__.co_filename)
        self._name = f"{source.stem}.{function.__name__}"
        self._depends_on = (
            _FORMAT,
            numba.__version__,
            sys.implementation.cache_tag,
            function.__module__,
            source.read_bytes(),
        )
        self._folder = folder
        # In a read-only install, the administrator's files spare each user from compiling.
        self._installed = source.parent / "__pycache__"

    def load(self, key: Any) -> Any:
        for folder in (self._folder, self._installed):
            with suppress(OSError):
                stored = (folder / self._file_name(key)).read_bytes()
                checksum, data = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
                if checksum == hashlib.sha256(data).digest():
                    return pickle.loads(data)
        return None

    def save(self, key: Any, compiled: Any) -> None:
        data = dumps(compiled)
        draft = self._folder / f"{secrets.token_hex(8)}.part"
        try:
            draft.write_bytes(hashlib.sha256(data).digest() + data)
            draft.replace(self._folder / self._file_name(key))
        finally:
            draft.unlink(missing_ok=True)

    def _file_name(self, key: Any) -> str:
        digest = hashlib.sha256(repr((self._depends_on, key)).encode()).hexdigest()
        return f"{self._name}.{digest[:24]}.nbc"
