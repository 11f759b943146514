"""Store what a release promises in tests/released/data/NAME/. The tests find each such folder.

Run it with that release's code first on the path, then this checkout's tests:

    git worktree add ../release COMMIT
    PYTHONPATH=../release:tests python -P -m released.pin COMMIT

Never make a release's data again with later code: the data stands for files that users hold.
"""

import csv
import json
import pickle
import re
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import course

from . import interface, samples, uses

# The learner has one lesson in each of these states. The others are left out to save space.
UNTOUCHED, RUN, EDITED = "playground.ipynb", "00-start-here.ipynb", "02-mex-and-sg.ipynb"


def store_json(path, entries):
    """Write a dict with one entry on each line."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def pin_results(home, problem_ids):
    facts = {}
    with ZipFile(home / "pickles.zip", "w", ZIP_DEFLATED) as archive:
        for kind, name, result in samples.results(problem_ids):
            data = pickle.dumps(result)
            archive.writestr(f"{kind}/{name}", data)
            facts[f"{kind}/{name}"] = getattr(uses, kind)(pickle.loads(data))
    store_json(home / "results.json", facts)


def pin_learner(home, folder):
    def save_as_jupyter_would(name, change):
        notebook = json.loads((folder / name).read_bytes())
        notebook["metadata"]["language_info"]["version"] = "3.11.7"
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                change(cell)
        (folder / name).write_text(json.dumps(notebook, indent=1), encoding="utf-8")

    def run_again(cell):
        cell["execution_count"] += 100

    def answer(cell):
        if 'check("02-at-most-half"' in "".join(cell["source"]):
            cell["source"].insert(0, "# My own notes: 最小排除值\n")

    save_as_jupyter_would(RUN, run_again)
    save_as_jupyter_would(EDITED, answer)
    with chdir(folder):
        assert course.check("02-at-most-half", samples.at_most_half)
        assert course.judge("hdu1847", samples.RIGHT_SOLUTION)
    with ZipFile(home / "learner.zip", "w", ZIP_DEFLATED) as archive:
        for name in (UNTOUCHED, RUN, EDITED, "progress.json", ".course/lessons.json"):
            archive.write(folder / name, name)


def pin(release):
    home = Path(__file__).resolve().parent / "data" / release
    home.mkdir(parents=True)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "ann")
        interface.printed("start", str(folder), "--no-launch")
        columns = next(csv.reader(interface.printed("progress", str(folder), "--csv").splitlines()))
        problem_ids = [name for name in columns if re.fullmatch(r"[a-z]+\d+", name)]
        promises = {
            "exercise ids": [name for name in columns if re.match(r"\d\d-", name)],
            "problem ids": problem_ids,
            "notebooks": sorted(path.name for path in folder.glob("*.ipynb")),
            "commands": {name: interface.options(name) for name in interface.commands()},
            "options": interface.options(),
        }
        pin_learner(home, folder)
    store_json(home / "promises.json", promises)
    store_json(home / "names.json", interface.names())
    objects = interface.public_objects()
    store_json(home / "attributes.json", {k: interface.attributes(v) for k, v in objects.items()})
    pin_results(home, problem_ids)


if __name__ == "__main__":
    pin(sys.argv[1])
