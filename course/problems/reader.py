"""Problems pickled with cloudpickle may name this class here. It is in `formats`."""

from .formats.reader import Field

__all__ = ["Field"]
