"""The explorer's page: a word, its meanings and safety, and the words around it."""

from swipe_tui.languages import Language
from swipe_tui.play.practice.study import keep_for_study
from swipe_tui.practice.explorer import FLIPS, Neighbourhood
from swipe_tui.practice.search import WILDCARDS, read_word
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import LONGEST_SHOUT, HouseRules
from swipe_tui.text import counted
from swipe_tui.ui.explore.search import SearchPage
from swipe_tui.ui.explore.word_columns import WordColumns
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import Reader
from swipe_tui.ui.kit.prose import definition, heading, meter, wrap
from swipe_tui.ui.kit.tiles import draw_tiles, largest
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.words.dictionary import Dictionary

HELP = f"""
# Keys
Arrows | Choose a word. PgUp and PgDn move a screen at a time.
Enter | Walk to that word. Backspace walks back.
Letters | Type any word or letters, and Enter goes there.
Tab, 0 to 9, - | Jump to the next group, to the words with that many more letters, or to the \
words that it is made from.
Space | Read every meaning.
{{keys}}
# Reading the page
Columns | Shorter words that it can be made from are on the left, then its anagrams, then what \
more letters make. The letters that differ stand before each word.
Words | Everyday words are bright, and rare ones dim. ✗ marks a steal that the rules refuse, \
because the meaning stays the same.
Hooks | A letter with a + beside the tiles makes a word when put in front, or behind.
Risk | The chance that the next {FLIPS} tiles, drawn from the rest of one set, let it be taken.
"""
_ALL_SENSES = 60
_TRAIL = 5
_RISKY, _FAIRLY_SAFE = 0.5, 0.15


class ExplorerPage(Page):
    key_map = "explorer"

    def __init__(
        self,
        window: Window,
        word: str,
        dictionary: Dictionary,
        rules: HouseRules,
        player: Player | None,
    ) -> None:
        super().__init__(window)
        self._dictionary, self._rules, self._player = dictionary, rules, player
        self._trail: list[tuple[Neighbourhood, WordColumns]] = []
        self._typed = self._note = ""
        self.walk(word)

    @property
    def around(self) -> Neighbourhood:
        return self._trail[-1][0]

    @property
    def columns(self) -> WordColumns:
        return self._trail[-1][1]

    def walk(self, word: str) -> None:
        around = Neighbourhood(word, self._dictionary, self._rules)
        self._trail.append((around, WordColumns(around, self.walk)))
        self._typed = self._note = ""

    def help(self) -> str:
        return "" if self._typed else HELP

    def language(self) -> Language:
        return self._dictionary.language

    def actions(self) -> list[Action]:
        if self._typed:
            return [Action("enter", "explore it"), Action("escape", "cancel")]
        return [
            Action("enter", "explore it"),
            *([Action("backspace", "back")] if len(self._trail) > 1 else []),
            Action("keep_word", "study it", self._keep),
            Action("escape", "close", self.window.back),
            Action("search", "search", self._search),
            Action("tab", "next group"),
            Action("space", "meanings", self._read),
            Action("abc", "another word"),
        ]

    def press(self, key: Key) -> None:
        chosen, self._note = self.columns.chosen, ""
        if key.letter:
            self._typed = (self._typed + key.letter)[:LONGEST_SHOUT]
        elif key.char and key.char in WILDCARDS:
            self._search(self._typed + key.char)
        elif key.name == "enter" and (word := self._typed or (chosen and chosen.word)):
            self.walk(word)
        elif self._typed:
            self._typed = self._typed[:-1] if key.name == "backspace" else ""
        elif key.name != "backspace":
            self.columns.press(key)
        elif len(self._trail) > 1:
            self._trail.pop()

    def paste(self, text: str) -> None:
        self._typed = read_word(self._typed + text[: LONGEST_SHOUT + 1].strip(), self.language())

    def draw(self, canvas: Canvas) -> None:
        trail = [around.word for around, _ in self._trail[-_TRAIL:]]
        while len(" → ".join(trail)) > canvas.width - 52 and len(trail) > 1:
            del trail[0]
        body = header(canvas, "EXPLORE", [(" → ".join(trail), "bold")], self._status())
        body = body.area(1, 0, body.width - 2)
        tiles, senses = (7, 4) if body.height >= 48 else (5, 3) if body.height >= 32 else (3, 2)
        gap = 1 if body.height >= 32 else 0
        self._draw_word(body.area(0, gap, height=tiles))
        body.centre_lines(tiles + 2 * gap, self._senses(self.around.word, senses))
        y = tiles + senses + 3 * gap
        body.centre(y, self._safety())
        below = senses + 2 if gap else 3
        self.columns.draw(body.area(0, y + 2, height=body.height - y - 2 - below - gap))
        self._draw_choice(body.area(0, body.height - below))

    def _draw_word(self, canvas: Canvas) -> None:
        word = self.around.word
        front, back = self.around.hooks
        size = largest(canvas.middle(canvas.width - 12), len(word), self.window.blocks)
        width = size.width(len(word))
        x, y = (canvas.width - width) // 2, (canvas.height - size.height) // 2
        draw_tiles(canvas, x, y, word, size, points=self.around.rules.tile_set.points)
        for hooks, left in ((front, 0), (back, x + width + 2)):
            side = canvas.area(left, 0, x - 2)
            added = (f"+{hook}" if left else f"{hook}+" for hook in hooks)
            lines = wrap(" ".join(added), max(side.width, 1), "accent bold")
            for row, line in enumerate(lines, max((canvas.height - len(lines)) // 2, 0)):
                side.write(0, row, line) if left else side.right(row, line)

    def _draw_choice(self, canvas: Canvas) -> None:
        chosen, around = self.columns.chosen, self.around
        if self._typed:
            title = [("Explore ", "muted"), (self._typed, "bold"), ("_", "accent bold")]
            canvas.box("accent", title).lines(self._senses(self._typed, canvas.height - 2))
        elif self._note:
            canvas.box("good").centre((canvas.height - 3) // 2, self._note, "good bold")
        elif chosen:
            old, new = sorted((around.word, chosen.word), key=len)
            sum_ = " + ".join(filter(None, [old, " ".join(chosen.letters)]))
            title = [*heading(f"{sum_} → {new}"), (f"  {self._points(new)}", "muted")]
            lines = self._senses(chosen.word, canvas.height - 2)
            if not around.takes(chosen.word):
                lines.insert(0, [(f"✗ Refused: {around.why(chosen.word)}", "bad bold")])
            elif why := around.why(chosen.word):
                title.append((f"  allowed, though {why}", "muted"))
            canvas.box(title=title).lines(lines)

    def _senses(self, word: str, most: int) -> list[Line]:
        return definition(word, most, True, self._dictionary)

    def _points(self, word: str) -> str:
        return counted(self.around.points(word), "point")

    def _status(self) -> Line:
        word, title = self.around.word, self._dictionary.title
        if not self._dictionary.knows(word):
            return [(f"not in the {title}", "bad bold")]
        commonness = "everyday" if self._dictionary.is_common(word) else "rare"
        return [(f"{commonness} · {self._points(word)} · {title}", "muted")]

    def _safety(self) -> Line:
        everyday, any_ = self.around.risk
        nearest = self.around.nearest_steal
        if nearest is None:
            return [("Safe for good: ", "good bold"), ("no word can take it", "")]
        if nearest > FLIPS:
            return [("Safe: ", "good bold"), (f"it takes {nearest} more tiles to steal", "")]
        label, ink = "Safe", "good"
        if everyday >= _RISKY:
            label, ink = "Risky", "bad"
        elif everyday >= _FAIRLY_SAFE or any_ >= _RISKY:
            label, ink = "Fairly safe", "accent"
        said = f"Risk in {FLIPS} flips: {everyday:.0%} to everyday words, {any_:.0%} to any"
        if everyday == 1 and not nearest:
            said = "An everyday anagram takes it with no tile at all"
        return [(f"{label} ", f"{ink} bold"), *meter(everyday, 10, ink), (f" {said}", "")]

    def _search(self, query: str = "") -> None:
        def explore(word: str) -> None:
            self.window.back()
            self.walk(word)

        self._typed = ""
        self.window.open(SearchPage(self.window, self._dictionary, self._player, explore, query))

    def _keep(self) -> None:
        kept = keep_for_study(self.resources, self._player, self._dictionary, self.around.word)
        self._note = f"✓ {kept}"

    def _read(self) -> None:
        chosen = self.columns.chosen
        text: list[Line] = []
        for word in (self.around.word, *([chosen.word] if chosen else [])):
            text += [heading(word), *self._senses(word, _ALL_SENSES), []]
        self.window.open(Reader(self.window, "MEANINGS", text))
