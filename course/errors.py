"""Errors that are shown as one message, with no traceback."""


class UsageError(Exception):
    """Something the user can mend. The message says what and how, and the exit status is 2."""


def cause_of(error: Exception) -> str:
    """Return an error's message, without the number that Python adds to a system error.

    >>> cause_of(OSError(28, "No space left on device", "class.csv"))
    'class.csv: No space left on device'
    """
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
