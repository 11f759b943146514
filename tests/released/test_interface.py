"""Every call, command and id of a release is still there. New optional arguments are allowed."""

from functools import cache

from released import interface
from released.stored import each_entry, each_release, read

import course

current_names = cache(interface.names)
current_objects = cache(interface.public_objects)


def assert_takes_the_same_calls(promised, today):
    if promised is None:
        return
    for place, (name, kind, default) in enumerate(promised):
        if kind.startswith("VAR_"):
            assert kind in [p[1] for p in today], f"*{name} is gone"
            continue
        if kind == "POSITIONAL_ONLY":
            match = today[place]
        else:
            match = next((p for p in today if p[0] == name), None)
            assert match, f"{name} is gone"
        assert match[1] in (kind, "POSITIONAL_OR_KEYWORD"), f"{name} is now {match[1]}"
        assert kind == "KEYWORD_ONLY" or today.index(match) == place, f"{name} has moved"
        assert default in (None, match[2]), f"{name} has another default"
    required = [p for p in today if p[2] is None and not p[1].startswith("VAR_")]
    assert len(required) <= sum(p[2] is None and not p[1].startswith("VAR_") for p in promised)


@each_entry("names.json")
def test_a_public_name_takes_the_same_calls(release, key, promised):
    assert_takes_the_same_calls(promised, current_names()[key])


@each_entry("attributes.json")
def test_a_result_has_the_same_attributes(release, key, promised):
    today = interface.attributes(current_objects()[key])
    assert promised.keys() <= today.keys()
    for name, parameters in promised.items():
        assert_takes_the_same_calls(parameters, today[name])


@each_release
def test_the_commands_keep_their_options(release):
    promises = read(release, "promises.json")
    assert set(promises["options"]) <= set(interface.options())
    for command, options in promises["commands"].items():
        assert set(options) <= set(interface.options(command)), command


@each_release
def test_every_exercise_keeps_its_id(release):
    ids = read(release, "promises.json")["exercise ids"]
    assert {course.check(id, ...).status for id in ids} == {"not started"}


@each_release
def test_every_problem_keeps_its_id(release):
    ids = read(release, "promises.json")["problem ids"]
    assert ids and [course.problem(id).id for id in ids] == ids
