"""Recognise tests that can't be judged by comparing an output with the one in a file."""

import re
from pathlib import Path
from typing import Any

from gamelib.interface import N_, gettext

from ...decoding import decode
from ...listing import files_under
from ..errors import ProblemError

_INTERACTIVE = N_(
    "These tests can't be judged here: {path} shows that the problem is interactive, and this "
    "judge only compares an output with a file."
)
_CHECKER = N_(
    "These tests can't be judged here: {path} shows that the problem needs a custom checker, and "
    "this judge only compares an output with a file."
)
_TOLERANCE = N_(
    "These tests can't be judged here: {path} allows a tolerance in numbers, which needs a "
    "checker, and this judge only compares an output with a file."
)

# The names are those of ICPC packages, DOMjudge, Polygon, Hydro, Luogu, UOJ and HUSTOJ.
_PROGRAM = r"(\.(c|cc|cpp|cxx|py|java|pas|sh|exe))?"
_TELLING_PATHS = {
    _INTERACTIVE: re.compile(rf"(^|/)(interactor|interactive_lib){_PROGRAM}$|\.interaction$"),
    _CHECKER: re.compile(rf"(^|/)((checker|chk|spj){_PROGRAM}$|output_validators?/)"),
}
# Files whose text tells, each with the pattern for each reason.
_TELLING_TEXTS = {
    "domjudge-problem.ini": {
        _INTERACTIVE: r"(?m)^\s*special_run\s*=[ '\"]*\w",
        _CHECKER: r"(?m)^\s*special_compare\s*=[ '\"]*\w",
    },
    "problem.xml": {_INTERACTIVE: "<interactor", _CHECKER: '<checker(?![^>]*name="std::)'},
    "check.cpp": {_CHECKER: r"testlib\.h"},
}
_SETTINGS = ("problem.yaml", "testdata.yaml", "test_group.yaml", "config.yaml")


def refuse_special_judging(folder: Path, files: list[Path]) -> None:
    """Raise ProblemError if the `files` under `folder`, or the package around it, need that."""
    root = folder
    for place in (folder.resolve(), *folder.resolve().parents):
        if place.name == "data" and (place.parent / "problem.yaml").is_file():
            root, files = place.parent, list(files_under(place.parent))
            break
    found = {reason: path for path in reversed(files) if (reason := _reason(root, path))}
    for reason in (_INTERACTIVE, _CHECKER, _TOLERANCE):  # an interactor is also a checker
        if reason in found:
            raise ProblemError(gettext(reason).format(path=found[reason]))


def _reason(root: Path, path: Path) -> str | None:
    name, relative = path.name.lower(), path.relative_to(root).as_posix().lower()
    if name in _SETTINGS:
        return _reason_in_settings(_settings(path))
    if name in _TELLING_TEXTS:
        text = decode(path.read_bytes())
        return next(
            (why for why, sign in _TELLING_TEXTS[name].items() if re.search(sign, text)), None
        )
    return next((why for why, sign in _TELLING_PATHS.items() if sign.search(relative)), None)


def _settings(path: Path) -> dict[Any, Any]:
    import yaml  # here, because only a package needs it

    try:
        settings = yaml.safe_load(decode(path.read_bytes())) or {}
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
    else:
        if isinstance(settings, dict):
            return settings
        cause = gettext("it is not a list of `name: value` lines")
    message = gettext(
        "{path} can't be read, so the judge can't tell if it needs a checker: {cause}"
    )
    raise ProblemError(message.format(path=path, cause=cause))


def _reason_in_settings(settings: dict[Any, Any]) -> str | None:
    def words(*keys: str) -> str:
        return " ".join(str(settings.get(key) or "") for key in keys).strip().lower()

    if re.search("interactive|multi-pass|communication", words("type", "validation")):
        return _INTERACTIVE
    if "custom" in words("validation") or words("checker_type") not in ("", "default", "strict"):
        return _CHECKER
    if "tolerance" in words("validator_flags", "output_validator_flags", "output_validator_args"):
        return _TOLERANCE
    return None
