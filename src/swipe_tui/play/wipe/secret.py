"""Asking a giver for their secret word. No message repeats the word."""

from swipe_tui.bots.teammate import knows_noun
from swipe_tui.play.refusals import Refusal, Why, refuse, unless
from swipe_tui.play.view import Option, Question
from swipe_tui.play.wipe.english import is_noun
from swipe_tui.play.wipe.state import Choice, State
from swipe_tui.text import fold
from swipe_tui.wipe.secrets import bare, secret_refusal, tidy

USE_IT = Option("use it", "Use it anyway")
"""Its id has a space, so it cannot be taken for a word."""


def question(state: State, choice: Choice) -> Question:
    title, asked = f"{state.table.setup.name(choice.seat)}'s secret word", (choice.seat,)
    if choice.doubted and (doubt := _doubt(state, choice.doubted)):
        return Question("doubt", title, (f"{doubt.message}.",), (USE_IT,), asked, typed=True)
    return Question("secret", title, ("Type the noun that links your cards.",), (), asked, True)


def give_with(state: State, choice: Choice, answer: str) -> Refusal | None:
    """Returns what is wrong with the word, or the doubt that a second answer may overrule."""
    doubted, choice.doubted = choice.doubted, ""
    secret = doubted if answer == USE_IT.id else tidy(answer)
    table = state.table
    move = choice.move(table, secret, tuple(sorted(state.recorder.face_down)))
    in_play = table.visible_to(choice.seat, move.hidden)
    if refusal := secret_refusal(secret, table.used, in_play, state.recorder.language):
        return refusal
    if secret != doubted and (doubt := _doubt(state, secret)):
        choice.doubted = secret
        return doubt
    state.begin()
    return state.play(move)


def _doubt(state: State, secret: str) -> Refusal | None:
    """Why they should think twice about a word that the rules allow."""
    if state.teammate and not knows_noun(fold(bare(secret))):
        return refuse(Why.UNKNOWN_TO_TEAMMATE, state.table.setup.name(state.teammate.seat))
    if state.teammate or not state.recorder.plain_english:
        return None
    return unless(is_noun(fold(bare(secret))), Why.NOT_A_NOUN)
