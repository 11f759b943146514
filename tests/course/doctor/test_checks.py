import json
import os
import subprocess
import sys

import pytest

from course.doctor import checks


@pytest.fixture
def check(capsys):
    def run(name):
        status = checks.run([check for check in checks.all_checks() if check.name == name])
        return status, capsys.readouterr().out

    return run


def test_a_sound_install_passes(course):
    status, out, _ = course("doctor")
    marks = {line[6:18].strip(): line[:5].strip() for line in out.splitlines()}
    assert status == 0, out
    assert all(marks[check.name] == "ok" for check in checks.all_checks() if check.name != "C++"), (
        out
    )


@pytest.mark.parametrize(
    ("name", "package"), [("numba", "numba"), ("widgets", "anywidget"), ("kernel", "ipykernel")]
)
def test_a_broken_package_is_named_with_its_remedy(check, tmp_path, monkeypatch, name, package):
    (tmp_path / f"{package}.py").write_text("raise OSError('no such DLL')", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    status, out = check(name)
    finding, remedy = out.splitlines()[:2]
    assert status == 1
    assert finding.startswith("FAIL") and "no such DLL" in finding
    assert "pip install" in remedy and package in remedy


@pytest.mark.parametrize("package", ["numba", "numpy"])
def test_the_doctor_itself_survives_a_package_that_crashes(tmp_path, monkeypatch, package):
    (tmp_path / f"{package}.py").write_text("import os; os._exit(9)", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    done = subprocess.run([sys.executable, "-P", "-m", "course.doctor"], capture_output=True)
    marks = {line[6:18].strip(): line[:5].strip() for line in done.stdout.decode().splitlines()}
    assert done.returncode == 1
    assert (marks["Python"], marks["your folder"]) == ("ok", "ok")
    assert marks["numba"] != "ok"


def test_widgets_switched_off_in_jupyterlab_are_noticed(check, tmp_path, monkeypatch):
    (tmp_path / "labconfig").mkdir()
    config = json.dumps({"disabledExtensions": {"anywidget": True}})
    (tmp_path / "labconfig/page_config.json").write_text(config, encoding="utf-8")
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(tmp_path))
    status, out = check("widgets")
    assert status == 1
    assert "jupyter labextension enable anywidget" in out


def test_a_missing_compiler_is_only_a_warning(check, monkeypatch):
    monkeypatch.setenv("PATH", "")
    status, out = check("C++")
    assert status == 0
    assert out.startswith("warn") and "Only judging C++ needs it" in out
