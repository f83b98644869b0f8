"""A seat's view, as its phone shows it."""

from swipe_tui.phones.protocol import Button, Screen
from swipe_tui.phones.swipe_screen import swipe_screen
from swipe_tui.phones.wipe_screen import wipe_screen
from swipe_tui.play.door import Door
from swipe_tui.play.swipe.view import View as SwipeView
from swipe_tui.play.wipe.view import View as WipeView


def seat_screen(venue: Door, seat: int) -> Screen:
    view = venue.view(seat)
    can = {action for action, why_not in venue.available(seat).items() if not why_not}
    if isinstance(view, SwipeView):
        return swipe_screen(view, seat, can)
    if isinstance(view, WipeView):
        return wipe_screen(view, seat, can)
    if "buzz" in can:
        return Screen("Buzzer test", "Count to three, and all buzz.", buzz="on", racing=True)
    waiting = "The game starts on the big screen."
    return Screen("You are in", waiting, "good", buttons=(Button("Not me", "unclaim"),))
