"""Running gamelib, the C++ baseline and the peer, each in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
COMPILER_FLAGS = ["-std=c++17", "-O3", "-march=native"]


@dataclass
class Result:
    """`seconds` is processor time, and `peak` is the process's most memory."""

    seconds: float
    checksum: Any
    peak: int | None = None
    path: str = ""


class Bench:
    """Measures jobs, keeping the fastest of `repeat` runs, and notes what goes wrong."""

    def __init__(self, folder: Path, repeat: int) -> None:
        self.compiler = shutil.which("g++") or shutil.which("clang++")
        self.has_peer = find_spec("ogdoad") is not None
        self.faults: list[str] = []
        self._folder = folder
        self._repeat = repeat
        self._run(
            "catalogue", "sub134", 1
        )  # fills the disk cache, so that no peak is the compiler's

    def race(
        self, engines: list[str], workload: str, size: int, *, once: bool = False
    ) -> list[Result]:
        """Run the engines in turn, so that a busy spell slows all. Their answers must agree."""
        print(f"{workload} {size:,}: {', '.join(engines)}", file=sys.stderr, flush=True)
        rounds = [[self._run(engine, workload, size) for engine in engines]]
        quick = sum(result.seconds for result in rounds[0]) < 0.5  # so noisier, and cheap to repeat
        while not once and len(rounds) < self._repeat * (4 if quick else 1):
            rounds.append([self._run(engine, workload, size) for engine in engines])
        if any(result.checksum != rounds[0][0].checksum for row in rounds for result in row):
            checksums = [[result.checksum for result in row] for row in rounds]
            self.faults.append(f"{workload} {size:,}: {engines} gave the checksums {checksums}")
        return [min(runs, key=lambda run: run.seconds) for runs in zip(*rounds, strict=True)]

    def _run(self, engine: str, workload: str, size: int) -> Result:
        if engine in ("set", "tuned"):
            return _run_baseline([str(self._baseline), workload, engine, str(size)])
        output = subprocess.check_output(
            [sys.executable, str(HERE / "worker.py"), engine, workload, str(size)],
            env={**os.environ, "GAMELIB_PROGRESS": "0", "OPENBLAS_NUM_THREADS": "1"},
        )
        return Result(**json.loads(output))

    @cached_property
    def _baseline(self) -> Path:
        if self.compiler is None:
            sys.exit("The C++ baseline needs g++ or clang++ on the PATH.")
        program = self._folder / "baseline.exe"
        source = HERE / "baseline.cpp"
        subprocess.run([self.compiler, *COMPILER_FLAGS, "-o", program, source], check=True)
        return program


def _run_baseline(command: list[str]) -> Result:
    peak = None
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        if sys.platform != "win32":
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    checksum, seconds = output.split()
    return Result(max(float(seconds), 1e-4), int(checksum), peak)
