"""`python -m course.doctor`, which runs even when the `course` command can't import `gamelib`."""

import sys

from .checks import run

if __name__ == "__main__":
    sys.exit(run())
