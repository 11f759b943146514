"""The manual's examples run, and its tables agree with the problems."""

import re
import subprocess
import sys
from pathlib import Path

from course import judge

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "problems.md").read_text(encoding="utf-8")


def test_the_examples_run():
    names = {"__name__": "manual"}
    for block in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL):
        exec(block, names)
    assert judge(names["cards"], names["solution"])


def test_the_table_of_problems_is_up_to_date(tmp_path):
    copy = tmp_path / "problems.md"
    copy.write_text(MANUAL.replace("| hdu1847", "| outdated"), encoding="utf-8")
    subprocess.run([sys.executable, ROOT / "tools" / "refresh_problem_table.py", copy], check=True)
    assert copy.read_text(encoding="utf-8") == MANUAL, "run tools/refresh_problem_table.py"
