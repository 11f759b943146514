"""Rules for the source that import-linter, ruff and mypy don't check."""

import ast
import graphlib
from collections import Counter
from pathlib import Path
from string import Formatter

import grimp
import pytest

ROOT = Path(__file__).parent.parent
TREES = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes())
    for package in ("gamelib", "course")
    for path in (ROOT / package).rglob("*.py")
}


def nodes_of(kind):
    return [
        (f, node) for f, tree in TREES.items() for node in ast.walk(tree) if isinstance(node, kind)
    ]


def is_marked(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
        "gettext",
        "ngettext",
        "N_",
    )


def texts_of(call):
    return call.args[: 2 if call.func.id == "ngettext" else 1]


def test_no_import_goes_round_a_cycle_even_inside_a_function():
    graph = grimp.build_graph(
        "gamelib", "course", exclude_type_checking_imports=True, cache_dir=None
    )
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        pytest.fail(" <- ".join(error.args[1]))


def test_no_module_imports_a_name_that_starts_with_an_underscore():
    imports = nodes_of(ast.ImportFrom)
    assert [(f, a.name) for f, node in imports for a in node.names if a.name.startswith("_")] == []


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name for _, node in nodes_of(ast.ClassDef) if not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_a_message_is_not_built_before_it_is_translated():
    built = (ast.JoinedStr, ast.BinOp)
    calls = [(f, node) for f, node in nodes_of(ast.Call) if is_marked(node)]
    assert len(calls) > 1000
    assert [(f, c.lineno) for f, c in calls if any(isinstance(t, built) for t in texts_of(c))] == []


def test_a_message_is_given_all_its_fields_by_name():
    faults = []
    for file, call in nodes_of(ast.Call):
        if isinstance(call.func, ast.Attribute) and is_marked(message := call.func.value):
            given = {keyword.arg for keyword in call.keywords}
            for text in texts_of(message):
                if (
                    call.func.attr == "format"
                    and isinstance(text, ast.Constant)
                    and None not in given
                ):
                    fields = {field for _, field, _, _ in Formatter().parse(text.value)} - {None}
                    if call.args or not fields <= given:
                        faults.append((file, call.lineno))
    assert faults == []


def test_no_message_is_inside_an_f_string():
    """Babel can't find one there on Python 3.11."""
    hidden = [
        (file, call.lineno)
        for file, string in nodes_of(ast.JoinedStr)
        for call in ast.walk(string)
        if is_marked(call) and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []
