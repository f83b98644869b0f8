"""The band under the racks: who has the floor, the moment just past, or what to do next."""

from math import ceil, inf

from swipe_tui.play.swipe.aim import Aim
from swipe_tui.play.swipe.session import Session
from swipe_tui.swipe.buzzer import Entry
from swipe_tui.swipe.events import Shouted
from swipe_tui.swipe.game import Step
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.table import FLIPS_A_TURN, SWIPE, Word
from swipe_tui.text import counted, listed
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, meter, named
from swipe_tui.ui.kit.tiles import centre_tiles, draw_tiles, largest

# Tiles are sized for a word this long, so that they do not shrink as it is typed.
_USUAL_WORD = 9
_LOUD_CRY = 48
_TIE_SIGN = 24


def draw_floor(canvas: Canvas, session: Session, blocks: bool) -> None:
    floor = session.buzzer.floor if session.racing else [session.draft] if session.draft else []
    if floor:
        width = canvas.width // len(floor)
        for place, entry in enumerate(floor):
            share = canvas.area(place * width, 0, width - 1 if entry is not floor[-1] else None)
            _draw_entry(share, session, entry, len(floor) > 1, blocks)
    elif session.last_call < inf:
        canvas.fill("on accent")
        tall = canvas.height > 3
        count = canvas.area(0, 1, height=3 if tall else 1)
        banner(count, f"Last chance: {ceil(session.last_call - session.now)}", "ink", blocks)
        canvas.centre(canvas.height - 1, "any new word keeps the game going", "ink")
    elif not (session.recorder.latest and _draw_moment(canvas, session.recorder.latest, blocks)):
        _draw_prompt(canvas, session)


def aim_line(session: Session, entry: Entry, aimed: Aim) -> Line:
    """In words, what the lit tiles show."""
    setup = session.setup
    if aimed.lacking:
        return [(f"No tile for {' '.join(aimed.lacking)}", "bad")]
    if not aimed.choices:
        return [("Keep typing: a word is taken whole", "muted")]
    taken = [
        f"your own {old.text}"
        if setup.together(old.holder, entry.seat)
        else f"{setup.name(old.holder)}'s {old.text}"
        for old in aimed.source
    ]
    others = f"   Tab: another source ({aimed.choices} ways)" if aimed.choices > 1 else ""
    return [(f"From {listed(taken) or 'the pool'}", "text"), (others, "muted")]


def made_words(step: Step | None) -> list[Word]:
    if step is None:
        return []
    return [word for word in step.after.words if word.id >= step.before.words_made]


def _draw_entry(canvas: Canvas, session: Session, entry: Entry, tied: bool, blocks: bool) -> None:
    player, buzzer = session.setup.players[entry.seat], session.buzzer
    canvas.fill(f"on {colour(player)}")
    middle = canvas.height // 2
    status, clock = _status(session, entry, tied)
    letters = "*" * len(entry.letters) if tied and not buzzer.spoken else entry.letters
    if tied:
        if loud := blocks and canvas.height > 3 and canvas.width >= 2 * _TIE_SIGN:
            banner(canvas.area(2, 1, _TIE_SIGN, 3), "Tie!", "ink")
            canvas = canvas.area(_TIE_SIGN, 0)
        canvas.centre(middle - 1, player.name if loud else f"Tie! {player.name}", "ink bold")
        canvas.centre(middle, " ".join(letters) or status, "ink bold")
        canvas.centre(middle + 1, clock)
        return
    side = max(canvas.width // 6, 14)
    canvas.put(1, middle, f"{shorten(player.name, side - 3)} ▸", "ink bold")
    canvas.right(middle, [*clock, (" ", "")])
    word = canvas.area(side + 1, 0, canvas.width - side - 2 - (12 if clock else 0))
    if letters:
        size = largest(word, max(len(letters), _USUAL_WORD), blocks)
        draw_tiles(word, 0, (word.height - size.height) // 2, letters, size)
    elif canvas.height > 3:
        banner(
            canvas.middle(canvas.width - 2 * side - 2).area(0, 1, height=3),
            player.name,
            "ink",
            blocks,
        )
        canvas.centre(canvas.height - 1, status, "ink bold")
    else:
        word.put(0, middle, status, "ink bold")


def _status(session: Session, entry: Entry, tied: bool) -> tuple[str, Line]:
    buzzer, now = session.buzzer, session.now
    name = session.setup.name(entry.seat)
    if not session.racing or entry.done:
        return "no word" * tied, []
    if now < buzzer.floor[0].at:
        return f"{name} waits out a handicap…", []
    count = buzzer.floor[0].at + buzzer.timing.spoken_count - now
    if buzzer.spoken and count > 0 and not any(each.letters for each in buzzer.floor):
        call = "Shout together" if tied else f"{name} has the floor: say it"
        return f"{call} in {ceil(count)}", meter(count / buzzer.timing.spoken_count, 8, "ink")
    if entry is not buzzer.typist:
        return "waiting", []
    if buzzer.spoken:
        return "type it" if tied else f"Type {name}'s word, or Enter if there was none", []
    left = entry.deadline - now
    clock = (
        [*meter(left / entry.allowed, 8, "ink"), (f" {ceil(left):2}", "ink bold")]
        if left < inf
        else []
    )
    return "type now" if tied else f"{name} has the floor: type the word, then Enter", clock


def _draw_moment(canvas: Canvas, step: Step, blocks: bool) -> bool:
    """Returns whether the step deserved one."""
    setup, made = step.after.setup, made_words(step)
    rulings = step.event.rulings if isinstance(step.event, Shouted) else ()
    void = next((each.word for each in rulings if each.reason is Reason.SIMULTANEOUS), None)
    if void:
        cry, tiles, face, worth = "A TIE!", void, "bad", "is void"
    elif made:
        word = max(made, key=step.after.points)
        swiped = any(not setup.together(old.holder, word.maker) for old in word.parents)
        cry = "SWIPED!" if swiped else "CHANGED" if word.parents else "NEW WORD"
        tiles, face = word.tiles, colour(setup.players[word.maker])
        worth = counted(step.after.points(word), "point")
        if word.parents and word.added and (bonus := setup.rules.lengthening_bonus):
            cry = f"LONGER +{bonus}"
        if word.text == SWIPE:
            canvas.fill("on accent")
            cry, face, worth = "★ SWIPE! ★", "tile", f"{worth}, safe"
    else:
        return False
    ink = "ink" if face == "tile" else face
    loud = blocks and canvas.height > 3 and canvas.width >= 116
    side = max(canvas.width // 5, width_of(worth) + 2)
    left = _LOUD_CRY if loud else side
    right = left if canvas.width >= 180 else side
    banner(canvas.area(0, loud, left), cry.strip("★ ") if loud else cry, ink, loud)
    between = canvas.area(left, 0, canvas.width - left - right)
    centre_tiles(between, tiles, face, setup.tile_set.points, blocks)
    banner(canvas.area(canvas.width - right, 0), worth, ink, blocks=False)
    return True


def _draw_prompt(canvas: Canvas, session: Session) -> None:
    table, setup = session.table, session.setup
    turn = setup.players[table.turn]
    if setup.rules.turns:
        flips = min(FLIPS_A_TURN - table.flips_this_turn, table.face_down)
        first: Line = [named(turn), ("'s turn", "bold")]
        second = f"Space flips ({flips} left) · " if flips else ""
        second += "type a word · Enter passes"
        if turn.bot:
            second = "thinking…"
        elif not table.face_down:
            second += f" ({table.passes} of {len(setup.players)} passes to end)"
    else:
        if table.face_down:
            how = " flips next, or Space does it now" if turn.bot else ", press Space to flip"
            first = [named(turn), (how, "bold")]
        else:
            last = named(setup.players[table.last_flipper or 0])
            first = [("Every tile is up. ", "bold"), last, (" calls the end with Ctrl+E", "bold")]
        how = "say it" if setup.terms.spoken else "type it, then Enter"
        second = (
            f"See a word? Press your key and {how}"
            if session.racing
            else "See a word? Just type it, then Enter"
        )
        if (cap := setup.rules.pool_cap) and table.face_down:
            first = [("Space flips. See a word? Just type it, then Enter", "bold")]
            second = f"The pool holds {cap} tiles: one more flip burns the oldest"
    top = (canvas.height - 1) // 2
    canvas.centre(top, first)
    canvas.centre(top + 1, second, "muted")
