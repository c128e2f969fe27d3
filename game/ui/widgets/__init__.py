"""The controls that screens are made of. Each works by keyboard, mouse and gamepad.

A widget has a `Box` and paints itself on a `Canvas` in every frame, so changing an attribute is all it
takes to change what is shown. A `Menu` moves the focus among widgets, and a `Dialog` is a menu over a screen.
"""

from game.ui.widgets.box import NOWHERE, PAGE, Box
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.hints import Hint
from game.ui.widgets.listbox import ListBox, ListRow
from game.ui.widgets.menu import Action, Menu, Widget
from game.ui.widgets.simple import Button, NumberSlider, Picker, toggle
from game.ui.widgets.textfield import TextField

__all__ = [
    "NOWHERE",
    "PAGE",
    "Action",
    "Box",
    "Button",
    "Canvas",
    "Dialog",
    "Hint",
    "ListBox",
    "ListRow",
    "Menu",
    "NumberSlider",
    "Picker",
    "TextField",
    "Widget",
    "toggle",
]
