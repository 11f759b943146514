"""Sliders and pickers, each made from a keyword argument."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import ipywidgets

from gamelib.interface import BadType, BadValue, brief, gettext

_MOST_BUTTONS = 64
_FIT = {"width": "auto"}


@dataclass
class Control:
    """A labelled ipywidget, and the value that it stands for."""

    name: str
    widget: Any
    inputs: Sequence[Any]
    read: Callable[[], Any]
    describe: Callable[[], str]

    def watch(self, changed: Callable[[], None]) -> None:
        for widget in self.inputs:
            widget.observe(lambda _change: changed(), "value")

    def __str__(self) -> str:
        return f"{self.name} = {self.describe()}"


def controls_for(
    function: Callable[..., Any], specs: Mapping[str, Any], defaults: Mapping[str, Any] = {}
) -> list[Control]:
    """Return a control for each of `function`'s parameters that `specs` names."""
    parameters = inspect.signature(function).parameters
    takes_any = any(p.kind is p.VAR_KEYWORD for p in parameters.values())
    for name in specs:
        if name not in parameters and not takes_any:
            if parameters:
                message = gettext(
                    "There is no parameter called {name} to control. The parameters are: {names}."
                )
            else:
                message = gettext(
                    "There is no parameter called {name} to control. The function has none."
                )
            raise BadValue(message.format(name=name, names=", ".join(parameters)))
    known = {name: p.default for name, p in parameters.items() if p.default is not p.empty}
    return [control(name, spec, {**known, **defaults}.get(name)) for name, spec in specs.items()]


def control(name: str, spec: Any, default: Any = None) -> Control:
    """Return the control that `spec` describes, opening at `default` if that is a choice."""
    if isinstance(spec, bool):
        return _plain(name, ipywidgets.Checkbox(spec, indent=False, layout=_FIT, **_label(name)))
    if isinstance(spec, str):
        return _plain(name, ipywidgets.Text(spec, continuous_update=False, **_label(name)))
    if isinstance(spec, set | frozenset):
        numbers = [number for number in spec if isinstance(number, int)]
        return _picker(name, range(min([1, *numbers]), max([10, *numbers]) + 1), spec)
    has_start = (
        isinstance(spec, tuple) and len(spec) == 2 and isinstance(spec[0], range | list | dict)
    )
    choices, start = spec if has_start else (spec, default)
    if not isinstance(choices, range | list | dict):
        message = gettext(
            "{name}={value} doesn't describe a control. Use range(1, 10) for a slider, "
            "(range(1, 10), 3) for one that opens at 3, a list for a choice, or a set of numbers."
        )
        raise BadType(message.format(name=name, value=brief(spec)))
    if not choices:
        message = gettext("{name}={value} has nothing to choose from.")
        raise BadValue(message.format(name=name, value=brief(spec)))
    if has_start and isinstance(choices, range) and isinstance(start, set | frozenset):
        return _picker(name, choices, start)
    opening = _place(choices, start) if has_start or start is not None else None
    if opening is None and has_start:
        message = gettext("{name} can't open at {value}: that is not one of its choices.")
        raise BadValue(message.format(name=name, value=brief(start)))
    if isinstance(choices, range) and choices.step > 0:
        layout = {"width": f"{max(230, 195 + 9 * len(name))}px"}
        slider = ipywidgets.IntSlider(
            choices[opening or 0],
            choices[0],
            choices[-1],
            choices.step,
            layout=layout,
            **_label(name),
        )
        return _plain(name, slider)
    return _choice(name, choices, opening or 0)


def _place(choices: range | list[Any] | dict[Any, Any], start: Any) -> int | None:
    if isinstance(choices, range):
        return choices.index(start) if isinstance(start, int) and start in choices else None
    for among in [list(choices), *([list(choices.values())] if isinstance(choices, dict) else [])]:
        if start in among:
            return among.index(start)
    return None


def _label(name: str, **style: str) -> dict[str, Any]:
    """Return the arguments that give an ipywidget its whole name as a label."""
    return {
        "description": name.replace("_", " "),
        "style": {"description_width": "initial", **style},
    }


def _plain(name: str, widget: Any) -> Control:
    return Control(name, widget, [widget], lambda: widget.value, lambda: repr(widget.value))


def _choice(name: str, choices: range | list[Any] | dict[Any, Any], opening: int) -> Control:
    values = list(choices.values() if isinstance(choices, dict) else choices)
    labels = [_choice_label(choice) for choice in choices]
    options = [(label, place) for place, label in enumerate(labels)]
    if sum(len(label) + 4 for label in labels) <= 56:
        widget = ipywidgets.ToggleButtons(
            options=options, value=opening, **_label(name, button_width="auto")
        )
    else:
        widget = ipywidgets.Dropdown(options=options, value=opening, layout=_FIT, **_label(name))
    return Control(
        name, widget, [widget], lambda: values[widget.value], lambda: labels[widget.value]
    )


def _choice_label(choice: Any) -> str:
    if isinstance(choice, set | frozenset):
        return _set_text(choice)
    return str(getattr(choice, "__name__", choice))


def _set_text(members: Any) -> str:
    return "{" + ", ".join(sorted(map(str, members), key=lambda text: (len(text), text))) + "}"


def _picker(name: str, numbers: range, pressed: set[Any] | frozenset[Any]) -> Control:
    if numbers[_MOST_BUTTONS:] or not all(number in numbers for number in pressed):
        message = gettext(
            "{name} must be a set of whole numbers from a range of at most {most}; "
            "got {value} from {numbers}."
        )
        raise BadValue(
            message.format(name=name, most=_MOST_BUTTONS, value=brief(pressed), numbers=numbers)
        )
    buttons = [
        ipywidgets.ToggleButton(
            number in pressed, description=str(number), layout={"width": "34px", "padding": "0"}
        )
        for number in numbers
    ]

    def read() -> frozenset[int]:
        return frozenset(n for n, button in zip(numbers, buttons, strict=True) if button.value)

    title = ipywidgets.Label(name.replace("_", " "), layout={"margin": "2px 8px 2px 2px"})
    widget = ipywidgets.HBox([title, *buttons], layout={"flex_flow": "row wrap"})
    return Control(name, widget, buttons, read, lambda: _set_text(read()))
