"""The baseline: a Textual app with one Static, which counts the keys pressed."""

from textual import events
from textual.app import App, ComposeResult
from textual.widgets import Static


class Bare(App[None]):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Static("key 0.")

    def on_key(self, _: events.Key) -> None:
        self.presses += 1
        self.query_one(Static).update(f"key {self.presses}.")


if __name__ == "__main__":
    Bare().run()
