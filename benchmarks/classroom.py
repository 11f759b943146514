"""A class starts lesson 02 in the same second: how long is the wait, and how much memory?

    python benchmarks/classroom.py [--students 30]

Each student gets a kernel, which runs every cell in order with no pause for reading. The clock
starts before the kernels do. numba's cache is warm, as it is on a hub set up by docs/classroom.md.
"""

import argparse
import asyncio
import os
import platform
import re
import statistics
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil
from jupyter_client.manager import AsyncKernelManager

from course import syllabus
from course.lab import launch
from course.lab.server import OwnKernel
from course.learner import workspace

PATIENCE = 1800
MAKES_A_TABLE = re.compile(r"(grundy|outcome)_table\(|explore\(")


@dataclass
class Timing:
    first_table: float
    whole_lesson: float


async def study(kernel: AsyncKernelManager, cells: list[str], folder: Path, start: float) -> Timing:
    env = launch.environment(folder) | {"OPENBLAS_NUM_THREADS": "1"}
    await kernel.start_kernel(cwd=str(folder), env=env, extra_arguments=["--log-level=ERROR"])
    client = kernel.client()
    client.start_channels()
    await client.wait_for_ready(PATIENCE)
    tables = []
    for source in cells:
        reply = await client.execute_interactive(
            source, timeout=PATIENCE, output_hook=lambda _: None
        )
        if reply["content"]["status"] != "ok":
            raise RuntimeError(f"{reply['content']['evalue']} in:\n{source}")
        if MAKES_A_TABLE.search(source):
            tables.append(time.perf_counter() - start)
    client.stop_channels()
    return Timing(tables[0], time.perf_counter() - start)


async def lesson_for(students: int, folder: Path) -> None:
    notebook = nbformat.read(syllabus.find("02"), as_version=4)
    cells = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    kernels = [AsyncKernelManager(kernel_spec_manager=OwnKernel()) for _ in range(students)]
    try:
        start = time.perf_counter()
        timings = await asyncio.gather(*(study(k, cells, folder, start) for k in kernels))
        processes = psutil.Process().children()
        usage = [process.memory_full_info() for process in processes]
        # Proportional size shares each library among its users; only Linux reports it.
        memory = sum(getattr(used, "pss", used.uss) for used in usage) / students
        processor = sum(sum(process.cpu_times()[:2]) for process in processes) / students
    finally:
        await asyncio.gather(*(k.shutdown_kernel(now=True) for k in kernels if k.has_kernel))
    first = [timing.first_table for timing in timings]
    print(
        f"| {students} | {statistics.median(first):.1f} s | {max(first):.1f} s "
        f"| {max(timing.whole_lesson for timing in timings):.1f} s "
        f"| {processor:.1f} s | {memory / 1e6:.0f} MB |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--students", type=int, default=30)
    students = parser.parse_args().students
    if students < 1:
        parser.error("a class needs at least one student")
    print(
        f"{os.cpu_count()} cores ({platform.machine()}), Python {platform.python_version()}, "
        f"{psutil.cpu_percent(2):.0f}% busy beforehand\n\n"
        "| Kernels | First table, median | First table, last | Whole lesson, last "
        "| Processor time each | Memory each |\n|---|---|---|---|---|---|"
    )
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        workspace.update(folder)
        launch.warm(launch.environment(folder))
        for size in sorted({1, students}):
            asyncio.run(lesson_for(size, folder))


if __name__ == "__main__":
    main()
