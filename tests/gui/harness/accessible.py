"""Widgets as a screen reader sees them, read from AT-SPI's D-Bus interfaces afresh each time."""

import contextlib
import functools
import re
from typing import Any, Iterator, NamedTuple, Optional, Union

import gi

from .bus import Call, pack, property_call
from .desktop import Desktop, Point, Rectangle
from .overview import Item
from .waiting import TIMEOUT, wait_for

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

ATSPI = "org.a11y.atspi."
ROOT_PATH = "/org/a11y/atspi/accessible/root"
WINDOW_COORDS = 1
LABELLED_BY = 2
# GTK 4.8 gives a widget with no name that of its type.
NAMELESS = re.compile(r"|(Gtk|Adw|Cs)[A-Z]\w+")
LAYOUT_ROLES = {"filler", "grouping", "panel"}
STATES = [Atspi.StateType(bit).value_nick for bit in range(int(Atspi.StateType.LAST_DEFINED))]

# A name is matched whole; a compiled pattern is searched for.
Name = Union[str, re.Pattern, None]

# GTK's versions disagree on roles, so each of these stands for several of AT-SPI's.
ROLE_FAMILIES = {
    "button": {"push button", "button", "toggle button", "push button menu", "radio button"},
    "check box": {"check box", "radio button", "switch"},
    "dialog": {"dialog", "alert", "file chooser"},
    "entry": {"text", "entry"},
    "grid": {"table"},
    "menu item": {"menu item", "check menu item", "radio menu item"},
    "tab": {"page tab"},
}


def name_matches(name: str, wanted: Name) -> bool:
    if isinstance(wanted, re.Pattern):
        return bool(wanted.search(name))
    return wanted is None or name == wanted


def tidy_name(name: str) -> str:
    """GTK 4.8 names a button with a mnemonic twice over: "_Save Save"."""
    half = len(name) // 2
    is_doubled = "_" in name and name[:half].replace("_", "", 1) == name[half + 1:]
    return name[half + 1:] if is_doubled else name


@functools.cache
def role_name(number: int) -> str:
    known = number < int(Atspi.Role.LAST_DEFINED)
    return Atspi.role_get_name(Atspi.Role(number)) if known else "switch"


def state_names(words: list[int]) -> set[str]:
    bits = words[0] | words[1] << 32
    return {name for bit, name in enumerate(STATES) if bits >> bit & 1}


class Seen(NamedTuple):
    """An element as it was during one walk of the tree."""

    element: "Element"
    role: str
    name: str
    state_words: list[int]
    children: list["Seen"]

    def flatten(self, depth: int = 0) -> Iterator[tuple[int, "Seen"]]:
        yield depth, self
        for child in self.children:
            yield from child.flatten(depth + 1)


class Element:
    def __init__(self, desktop: Desktop, peer: str, path: str,
                 parent: Optional["Element"] = None) -> None:
        self.desktop, self.peer, self.path, self.parent = desktop, peer, path, parent

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Element) and (self.peer, self.path) == (other.peer, other.path)

    def __repr__(self) -> str:
        return f"<{self.role} {self.name!r}>"

    def _method(self, member: str, signature: str = "()", *arguments: Any) -> Call:
        interface, method = member.split(".")
        return Call(self.peer, self.path, ATSPI + interface, method,
                    pack(signature, arguments) if arguments else None)

    def _property(self, member: str) -> Call:
        interface, name = member.split(".")
        return property_call(self.peer, self.path, ATSPI + interface, name)

    def _ask(self, call: Call) -> Any:
        return self.desktop.accessibility_bus.call(call)

    def _child(self, address: tuple[str, str]) -> "Element":
        return Element(self.desktop, address[0], address[1], self)

    # Reading. Each property asks the program afresh.

    @property
    def name(self) -> str:
        name = tidy_name(self._ask(self._property("Accessible.Name")))
        return name or (self._label_text() if self.role.endswith("menu item") else "")

    def _label_text(self) -> str:
        """The newest GTK leaves a menu item nameless, and only points to its label."""
        labels = dict(self._ask(self._method("Accessible.GetRelationSet"))).get(LABELLED_BY)
        return self._child(labels[0]).text if labels else ""

    @property
    def description(self) -> str:
        return self._ask(self._property("Accessible.Description"))

    @property
    def role(self) -> str:
        return role_name(self._ask(self._method("Accessible.GetRole")))

    @property
    def states(self) -> set[str]:
        """Such as "focused", "sensitive", "checked", "pressed" and "selected"."""
        return state_names(self._ask(self._method("Accessible.GetState")))

    @property
    def text(self) -> str:
        length = self._ask(self._property("Text.CharacterCount"))
        return self._ask(self._method("Text.GetText", "(ii)", 0, length))

    @property
    def value(self) -> float:
        return self._ask(self._property("Value.CurrentValue"))

    @property
    def children(self) -> list["Element"]:
        return [self._child(found) for found in self._ask(self._method("Accessible.GetChildren"))]

    @property
    def extents(self) -> Rectangle:
        """Relative to the window. Asking for desktop coordinates makes GTK warn."""
        return Rectangle(*self._ask(self._method("Component.GetExtents", "(u)", WINDOW_COORDS)))

    # Searching

    def _complete(self, items: dict[str, Item], elements: list["Element"]) -> None:
        """Asks for what the items lack of these elements. One that has gone is left out."""
        bus = self.desktop.accessibility_bus
        items |= self.desktop.overview.read_arrivals(self.peer)
        new = [element for element in elements if element.path not in items]
        replies = iter(bus.call_all([call for element in new for call in (
            element._method("Accessible.GetRole"), element._property("Accessible.Name"),
            element._method("Accessible.GetState"))]))
        for element, role, name, states in zip(new, replies, replies, replies):
            if None not in (role, name, states):
                items[element.path] = Item(role, name, states, None)

        parents = [element for element in elements
                   if element.path in items and items[element.path].children is None]
        families = bus.call_all([parent._method("Accessible.GetChildren") for parent in parents])
        for parent, family in zip(parents, families):
            items[parent.path] = items[parent.path]._replace(
                children=[path for _, path in family or []])

    def walk(self, into_grids: bool = False) -> Seen:
        """Reads everything shown below this element, a level at a time."""
        items = self.desktop.overview.read(self.peer)
        top = Seen(self, "", "", [], [])
        level, visited = [(self, top)], set()
        while level:
            self._complete(items, [element for element, _ in level])
            below = []
            for element, parent in level:
                # libadwaita's view stack can list one page twice.
                if element.path not in items or element.path in visited:
                    continue
                visited.add(element.path)
                item = items[element.path]
                role, name = role_name(item.role), item.name
                if not name and role.endswith("menu item"):
                    name = element._label_text()
                seen = Seen(element, role, tidy_name(name), item.states, [])
                parent.children.append(seen)
                if into_grids or role != "table" or element is self:
                    below += [(element._child((self.peer, path)), seen)
                              for path in item.children or []]
            level = below
        return top.children[0] if top.children else top

    def find_all(self, role: Optional[str] = None, name: Name = None) -> list["Element"]:
        """What matches now, in reading order. Board cells are found from their grid only."""
        roles = ROLE_FAMILIES.get(role, {role}) if role else None
        matches = [seen for depth, seen in self.walk().flatten() if depth
                   and (not roles or seen.role in roles) and name_matches(seen.name, name)]
        return [seen.element for seen in self._on_show(matches)]

    def _on_show(self, candidates: list[Seen]) -> list[Seen]:
        """GTK also lists what a revealer or a view stack hides. On 4.8 that contains no point;
        later versions, whose Contains is broken, say so in its state."""
        bus = self.desktop.accessibility_bus
        boxes = bus.call_all([seen.element._method("Component.GetExtents", "(u)", WINDOW_COORDS)
                              for seen in candidates])
        placed = [(seen, Rectangle(*box)) for seen, box in zip(candidates, boxes) if box]
        version = Element(self.desktop, self.peer, ROOT_PATH)._property("Application.Version")
        if placed and not self._ask(version).startswith("4.8."):
            return [seen for seen, box in placed
                    if box.width and box.height and "showing" in state_names(seen.state_words)]
        answers = bus.call_all([
            seen.element._method("Component.Contains", "(iiu)", box.x + box.width // 2,
                                 box.y + box.height // 2, WINDOW_COORDS) for seen, box in placed])
        return [seen for (seen, _), contains in zip(placed, answers) if contains]

    def find(self, role: Optional[str] = None, name: Name = None,
             timeout: float = TIMEOUT) -> "Element":
        """Waits for a match, and returns the first."""
        return wait_for(lambda: self.find_all(role, name), f"{role} {name!r}", timeout)[0]

    def texts(self, name: Name = None) -> list[str]:
        named = [seen for _, seen in self.walk().flatten()
                 if not NAMELESS.fullmatch(seen.name) and name_matches(seen.name, name)]
        return [seen.name for seen in self._on_show(named)]

    def dump(self) -> str:
        """The tree as text, for finding out what a widget is called."""
        def is_layout(seen: Seen) -> bool:
            return seen.role in LAYOUT_ROLES and bool(NAMELESS.fullmatch(seen.name))

        return "\n".join(f"{' ' * depth}{seen.role} {seen.name!r}"
                         for depth, seen in self.walk().flatten() if not is_layout(seen))

    def cell(self, row: int, column: int) -> "Element":
        """A cell of this grid, counted from 0 at the top left."""
        def child(parent: Element, index: int) -> Element:
            found = self._ask(parent._method("Accessible.GetChildAtIndex", "(i)", index))
            return parent._child(found)

        return wait_for(lambda: child(child(self, row), column), f"cell {row}, {column}")

    # Acting

    @property
    def window(self) -> "Element":
        return self.parent.window if self.parent and self.parent.parent else self

    def x_window(self) -> tuple[int, Rectangle]:
        """The X window that shows this top-level element: the highest of the nearest size."""
        size = self.extents
        windows = reversed(wait_for(self.desktop.windows, "a window").items())
        return min(windows, key=lambda item: abs(item[1].width / self.desktop.scale - size.width)
                   + abs(item[1].height / self.desktop.scale - size.height))

    def point(self, x: float = 0.5, y: float = 0.5) -> Point:
        """The screen position of a point given in fractions of this element, once it is still."""
        readings = [self.extents]

        def is_still() -> bool:
            readings.append(self.extents)
            return readings[-1] == readings[-2] and readings[-1].width > 0

        wait_for(lambda: self.window.x_window() and is_still(), f"{self} to be laid out")
        box, (left, top), scale = readings[-1], self._origin(), self.desktop.scale
        return (left + int((box.x + box.width * x) * scale),
                top + int((box.y + box.height * y) * scale))

    def rough_point(self) -> Optional[Point]:
        """Its middle as things stand, still or not. None if it is hidden or has just gone."""
        try:
            box, (left, top) = self.extents, self._origin()
        except GLib.Error:
            return None
        x, y = left + box.x + box.width // 2, top + box.y + box.height // 2
        return (x, y) if box.width > 0 and min(x, y) >= 0 else None

    def _origin(self) -> Point:
        """The screen position that extents count from. GTK misplaces a popover and all that is
        in it, so that is found by the size of its own X window."""
        frame, scale = self.window.x_window()[1], self.desktop.scale
        others = {(box.width, box.height): box for box in self.desktop.windows().values()
                  if box[2:] != frame[2:]}
        ancestor: Optional[Element] = self
        while others and ancestor and ancestor != self.window:
            with contextlib.suppress(GLib.Error):  # a stack's page has no extents
                box = ancestor.extents
                if popover := others.get((box.width * scale, box.height * scale)):
                    return popover.x - box.x * scale, popover.y - box.y * scale
            ancestor = ancestor.parent
        return frame.x, frame.y

    def hover(self) -> None:
        self.desktop.xdotool("mousemove", *self.point())

    def click(self, button: int = 1, count: int = 1) -> None:
        """Buttons are X's: 3 is the right one, 4 and 5 the wheel."""
        self.desktop.park_pointer()
        self.desktop.xdotool("mousemove", *self.point(),
                             "click", "--repeat", count, "--delay", 10, button)

    def do(self, action: str) -> None:
        """Runs one of the widget's accessible actions, as a screen reader would."""
        count = self._ask(self._property("Action.NActions"))
        names = [self._ask(self._method("Action.GetName", "(i)", i)) for i in range(count)]
        assert action in names, f"{self} has only the actions {names}"
        self._ask(self._method("Action.DoAction", "(i)", names.index(action)))

    def wait_for_name(self, name: Name) -> None:
        wait_for(lambda: name_matches(self.name, name), f"{self} to be named {name!r}")
