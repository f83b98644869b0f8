"""A phone with no socket or browser, whose messages go straight to the room."""

import json

from swipe_tui.phones.guests import PhoneLine
from swipe_tui.phones.protocol import read
from swipe_tui.phones.room import Room


class Unserved:
    """Stands in for the phones' service, with a real room but no port."""

    def __init__(self, resources, addresses=(), clock=None, wake=None, notify=lambda _: None):
        self.room = Room(resources, notify=notify)
        self.addresses, self.try_next_address = [], None
        self.room.url = "http://127.0.0.1:8080/SECRET23456789AB"
        self.visited = self.page_seen = False


def let_phones_in(window):
    window.phones = Unserved(window.resources, notify=window.notify)
    window.run(lambda: None, window.now)


def phones(game, *names):
    if not game.window.phones:
        let_phones_in(game.window)
    return [Phone(game.window, now=lambda: game.now).tap("claim", name) for name in names]


class Phone:
    """`wire` is everything that it has been sent. Its clock is a long way from the table's."""

    def __init__(self, window, token="", now=None):
        self.window, self.room, self.wire, self.taps = window, window.phones.room, [], 0
        self._now = now or (lambda: window.now)
        self.line = PhoneLine(lambda: self.wire.append(self.line.screen))
        self.send("hello", token=token)

    def send(self, kind, ago=0.0, **fields):
        now = self._now()
        message = {"is": kind, "at": (now - ago + 5000) * 1000, **fields}
        self.room.receive(self.line, read(json.dumps(message)), now)
        self.window.hear_phones(now)
        self.room.publish()
        return self

    def tap(self, action, value="", ago=0.0, prompt=None):
        self.taps += 1
        prompt = self.screen.get("prompt", "") if prompt is None else prompt
        return self.send("tap", ago, number=self.taps, action=action, value=value, prompt=prompt)

    def press(self, label):
        (button,) = (each for each in self.buttons if each["label"] == label)
        return self.tap(button["action"], button.get("value", ""))

    def type(self, word):
        assert self.screen["keys"] == "on"
        if submit := self.screen.get("submit"):
            return self.tap(submit, word)
        for letter in word:
            self.tap("letter", letter)
        return self.tap("enter")

    def hang_up(self):
        self.room.receive(self.line, None, self._now())
        self.window.hear_phones(self._now())

    @property
    def screen(self):
        self.room.publish()
        return json.loads(self.line.screen)

    @property
    def headline(self):
        return self.screen["headline"]

    @property
    def choices(self):
        return [each["label"] for each in self.screen.get("choices", ()) if each["label"]]

    @property
    def buttons(self):
        """All that can be pressed."""
        rows = (self.screen.get(row, ()) for row in ("choices", "buttons", "corner"))
        return [each for row in rows for each in row if not each.get("off")]

    @property
    def table(self):
        """Each group's items, by its title."""
        return {each["title"]: each.get("items", []) for each in self.screen.get("table", ())}
