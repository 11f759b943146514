"""Using a widget as a browser would: read its HTML, move its controls, and send it clicks."""

from dataclasses import dataclass
from html.parser import HTMLParser

import ipywidgets


@dataclass
class Element:
    tag: str
    attributes: dict
    text: str = ""

    @property
    def classes(self):
        return (self.attributes.get("class") or "").split()


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text, self._open = [], "", []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append(Element(tag, dict(attributes)))
        if tag not in ("img", "br", "input"):
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self._open.pop().tag == tag

    def handle_data(self, data):
        self.text += data
        for element in self._open:
            element.text += data


class User:
    def __init__(self, view):
        self.view = view

    @property
    def page(self):
        return Parsed(self.view._screen.model.html)

    @property
    def text(self):
        return self.page.text

    @property
    def still(self):
        return self.view._repr_mimebundle_()["text/html"]

    def targets(self, kind=None):
        """What can be clicked, optionally only with this tag."""
        return [
            element
            for element in self.page.elements
            if "data-act" in element.attributes
            and "aria-disabled" not in element.attributes
            and kind in (None, element.tag)
        ]

    def buttons(self):
        return [element.text for element in self.targets("button")]

    def send(self, act, text=""):
        self.view._screen.model._handle_custom_msg({"act": act, "text": text}, [])

    def click(self, *labels):
        """Click buttons by their text, and cells and spots by their tooltips."""
        for label in labels:
            found = [e for e in self.targets() if e.attributes.get("title", e.text) == label]
            assert found, f"nothing called {label!r} in: {self.text}"
            self.send(found[0].attributes["data-act"])
        return self

    def type(self, text):
        self.send(self.targets("input")[0].attributes["data-act"], text)

    def wait(self):
        """Let the browser's timer fire. Return whether there was one."""
        timers = [
            e.attributes["data-later"] for e in self.page.elements if "data-later" in e.attributes
        ]
        for act in timers:
            self.send(act)
        return bool(timers)

    def control(self, description):
        waiting = [self.view._box]
        while waiting:
            widget = waiting.pop(0)
            if getattr(widget, "description", None) == description:
                return widget
            waiting.extend(getattr(widget, "children", ()))
        raise AssertionError(f"no control called {description!r}")

    def set(self, description, value):
        widget = self.control(description)
        if isinstance(widget, ipywidgets.Dropdown | ipywidgets.ToggleButtons):
            widget.label = value
        else:
            widget.value = value
        return self
