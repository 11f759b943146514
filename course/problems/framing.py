"""Problems pickled with cloudpickle may name these classes here. They are in `formats`."""

from .formats.framing import Counted, UntilEnd, UntilZeros

__all__ = ["Counted", "UntilEnd", "UntilZeros"]
