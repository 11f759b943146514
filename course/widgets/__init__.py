"""The course's widgets and pictures. See docs/widgets.md."""

from .explorer.view import explore
from .pictures import draw
from .player.call import play
from .prediction import predict
from .stepper.view import step_through
from .varying import vary

__all__ = ["draw", "explore", "play", "predict", "step_through", "vary"]
