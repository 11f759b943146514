"""Read the data that `pin.py` stored for each release."""

import json
from pathlib import Path

import pytest

RELEASES = sorted((Path(__file__).parent / "data").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def read(release, name):
    return json.loads((release / name).read_bytes())


def each_entry(name):
    """Run a test on each `release`, and each `key` and `promised` value in one of its files."""
    return pytest.mark.parametrize(
        ("release", "key", "promised"),
        [
            pytest.param(release, key, value, id=f"{release.name}-{key}")
            for release in RELEASES
            for key, value in read(release, name).items()
        ],
    )
