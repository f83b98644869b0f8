"""SWIPE's help. It tells the printed rules from this version's rulings."""

from swipe_tui.swipe.setup import HouseRules
from swipe_tui.swipe.tiles import LONG_WORD, LONG_WORD_BONUS

RULES = """
# The rules, as printed in 1983
Flip | The tiles start face down. Take turns to turn one up. Whoever makes a word turns the next.
Shout | Anyone, at any time, may shout a word made from the face-up tiles, and keeps it.
Swipe | Take any word on the table by shouting an anagram of it, or a longer word that uses \
all of it and some face-up tiles: READ → DEAR → DREAM → MARRIED. Change your own to defend it.
Meaning | Every change must change the basic meaning: no plurals and no other tenses.
Ties | The same word shouted at once goes to nobody, and is void for the rest of the game.
Challenge | Anyone may challenge a word's existence, spelling or meaning. Whoever was wrong may \
not use that word later. Know one more meaning of a word than its holder, and you take it.
End | When every tile is up, whoever turned the last one says when the game ends.
Score | The points on your tiles, 10 more for each word of 8 letters or longer, and 15 more for \
SWIPE, which can be neither changed nor taken.
# Our rulings, where the print is silent
Length | A word has 3 letters or more, unless a house rule says otherwise.
Meaning | RAIN → RAINS, COLOR → COLOUR and FARM → FARMER are refused. MOTH → MOTHER and \
KING → KINGDOM stand.
Close calls | A refusal that people dispute, such as FARM → FARMER or a very rare word, costs \
nothing, and the table may overrule it.
No way back | A word never returns to a form that it has had.
Source | A shout takes an opponent's word if it can, then the pool, then your own. \
Tab picks another.
Bars | A wrong shout is barred for that player, unless the game is forgiving.
Buzzing | Buzzes within 50 ms tie. A buzz just after a flip is ignored. Run out of time, enter \
nothing or be refused, and you sit out for a few seconds. \
Backspace straight after a buzz takes it back. \
After a close race the table is asked whose word it is.
Juniors | No clocks, bars or sit-outs, a head start, and 20 seconds in which a new word is safe.
The host | From the pause menu: end now, join, leave, give a word to whoever said it, or change a \
handicap or the timers.
Overruling | The people outrank the dictionary, until the next shout.
Meanings | Each word faces one meanings challenge. Lose one, and you have no more that game. \
A word's meanings are not shown while it can still face one.
Last chance | Calling the end starts a count of 10, which any new word cancels.
Turns | In pass-and-play, flip up to three tiles, make what you can, and pass. After the last \
tile, the game ends when everyone has passed in a row.
"""

TABLE_HELP = f"""
# In short
Turn tiles over, and be first to spot a word in them. Take anyone's word by making a new one from \
all its letters, and more tiles if you like, as READ becomes DREAM. The highest score wins.
# Keys (^ in the bottom bar means Ctrl)
Your key | Buzz. It is shown on your rack. Alone, or taking turns, just type.
Letters, Enter | The word. Backspace mends it, and Tab picks another source.
{{keys}}{RULES}"""


def solitaire_help(rules: HouseRules) -> str:
    return f"""
# Solitaire
Aim | Turn the whole bag, make words, and beat par: what a bot scored on these same tiles.
Pool | It holds {rules.pool_cap} tiles. One more flip burns the oldest, which is marked.
Bonus | {rules.lengthening_bonus} points each time that you make one of your words longer: \
EAR → DEAR → DREAM earns it twice. \
A word of {LONG_WORD} letters or more scores {LONG_WORD_BONUS} on top."""
