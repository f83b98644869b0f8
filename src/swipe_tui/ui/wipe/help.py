"""Word Wipe's help. It shows only the keys of the game being played."""

from swipe_tui.play.wipe.view import GameView

RULES = """
# Word Wipe, as printed
Goal | Together, clear every Table Card before the clock runs out. There are no turns.
Wipe | Think of one noun that links your Hand Card with one or more Table Cards: \
HARD + MOUNTAIN, BAND, STATUE might be ROCK. The others have 30 seconds to say that exact word.
Secret word | A name is fine. A word on a card in play, or one used earlier in the game, is not.
Meanwhile | The giver may only tap the cards, reorder them, and show one Hint Card.
Guessed | The Table Cards are cleared, and the giver draws a new Hand Card.
Time up | The giver says the word and draws a new Hand Card. One more Table Card is dealt.
Swapping | Swap your Hand Card at any time, at the price of one more Table Card.
Six or more | Two wipes may run at once. Anyone may guess either.
# Our rulings, where the print is silent
Links | The group judges them. The program never rejects one.
Guesses | Case, accents, plurals and British or American spelling do not matter.
Mid-wipe | The cards and the hint cannot be changed, and the giver cannot swap. \
Giving up counts as time up.
The end | If the clock ends mid-wipe, you have 2 seconds to record a guess already spoken.
Undo | It takes back the latest wipe, ending or swap. The main clock is not wound back.
"""

_GIVING = """
Your key, letters, Enter | Give a wipe with those Table Cards. Backspace takes one back.
Your key, {swap} | Swap your Hand Card."""
_PEEKING = "\nYour key, {peek} | Peek at your Hand Card, while the others look away."
_SOLO = """
←→, letters, Enter | Give a wipe: pick a Hand Card and Table Cards, then type the word.
{invite} | Ask the teammate to give a wipe now, or for its hint. If it has none, it swaps its hand.
{swap} | Swap your whole hand, for one more Table Card."""
_SPOKEN = """
{guessed} | It has been guessed.
A card's letter | Tap it, once it is in a wipe. The giver's own key taps the Hand Card.
{to_front} | Move the card tapped last to the front.
{note_word} | Note the word of the wipe that has just ended, so that nobody reuses it."""
_TYPED = """
Letters, Enter | A guess.
←→, {tap}, {to_front} | The giver points at a card, taps it, or moves it to the front.
{accept} | The giver accepts a near miss."""
_LANE = """
{being}, {place}, {thing} | The hint: a being, a place or a thing.
{give_up} | Give up."""
_RIGHT_LANE = """
{being_right}, {place_right}, {thing_right} | The hint, in the right lane.
{give_up_right} | Give up, in the right lane."""
_EITHER_GUESSED = "\n{guessed_left}, {guessed_right} | The left or the right wipe has been guessed."
_ALWAYS = """
{undo}, {pause}, {quit} | Undo; pause; quit. Every move is saved as it is made.
{menu} | Choose any action from a menu."""


def table_help(view: GameView) -> str:
    typed, two = view.rules.typed, view.lanes > 1
    sections = (
        _SOLO if view.teammate else _GIVING,
        _PEEKING if view.rules.hidden and not view.teammate else "",
        _EITHER_GUESSED if two and not typed else "",
        _TYPED if typed else _SPOKEN,
        _LANE,
        _RIGHT_LANE if two else "",
    )
    return f"# Keys{''.join(sections)}{_ALWAYS}{RULES}"
