"""What is happening in a game of Word Wipe, as one viewer should be told it."""

from swipe_tui.play.view import Prompt
from swipe_tui.play.wipe.view import GameView, RunningWipe


def build_prompt(view: GameView) -> Prompt:
    if results := view.results:
        cry = "All clear!" if results.won else "Time up"
        return Prompt("result", cry, results.text, "good" if results.won else "", id="result")
    if view.question and view.choice and not (view.paused and view.seat is not None):
        cards, giver = " + ".join(filter(None, view.choice.clue)), view.choice.giver
        title = "Your secret word" if view.seat == giver else view.question.title
        detail = f"{cards}. {view.question.text[0]}"
        return Prompt("secret", title, detail, "mine", awaited=(giver,), id=f"secret {cards}")
    if view.paused:
        return Prompt("paused", "Paused" if view.begun else "You are in", "Look at the big screen.")
    if view.seat is None and view.held:
        return Prompt("held", "The clock is stopped", id="held")
    if view.seat is None and view.left == 0:
        return Prompt("last-call", "Time!", "Had it just been guessed? Be quick!", "lost")
    if own := next((wipe for wipe in view.wipes if wipe.giver == view.seat), None):
        return _giving(view, own)
    choosing = view.choice and view.free_lane is not None
    if view.wipes and (view.seat is None or view.rules.typed) and not choosing:
        return _guessing(view)
    if view.seat is None:
        return Prompt("choosing", "Who has a wipe?", id="choosing")
    advice = "Your Hand Card. Pick the Table Cards that one noun links to it."
    if view.wipes and not view.rules.typed:
        advice = "Shout your guesses! This is your own Hand Card, for your next wipe."
    hand = " ".join(view.hands[view.seat])
    return Prompt("choosing", _hand_card(view, view.seat), advice, id=f"choosing {hand}")


def _hand_card(view: GameView, seat: int) -> str:
    return view.choice.hand_card if view.choice else view.hands[seat][0]


def _giving(view: GameView, wipe: RunningWipe) -> Prompt:
    tried = f"They tried {', '.join(wipe.misses[-4:])}."
    detail = tried if wipe.misses else "Tap a card to stress it."
    headline = wipe.secret or "Your wipe"
    return Prompt("giving", headline, detail, "mine", wipe.sand, id=f"giving {wipe.hand_card}")


def _guessing(view: GameView) -> Prompt:
    """Whoever is typing is not looking at the big screen, so the giver's nudges are here too."""
    wipes = view.wipes
    headline, lines = "Two wipes", [" + ".join(wipe.clue) for wipe in wipes]
    if len(wipes) == 1:
        headline = lines.pop()
        (wipe,) = wipes
        if wipe.hint:
            lines.append(f"It is a {wipe.hint}.")
        lines += [f"Think of {card}." for card in wipe.taps[-1:]]
    misses = ", ".join(dict.fromkeys(miss for wipe in wipes for miss in wipe.misses[-2:]))
    lines.append(f"Not {misses}." if misses else "Guess the word.")
    if view.seat is not None:
        lines.append(f"Your Hand Card is {_hand_card(view, view.seat)}.")
    sand = min(wipe.sand for wipe in wipes)
    # A guess that is being typed outlasts the start of a second wipe, but not the end of the first.
    first = min(wipes, key=lambda wipe: wipe.sand).hand_card
    return Prompt("guessing", headline, "\n".join(lines), seconds=sand, id=f"guessing {first}")
