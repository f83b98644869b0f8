"""The banner under the racks: who has the floor, the moment just past, or what to do next."""

from math import ceil

from swipe_tui.play.swipe.commands import Overrule
from swipe_tui.play.swipe.view import Claim, GameView, Moment
from swipe_tui.play.view import Prompt
from swipe_tui.seats.keymap import KeyMap
from swipe_tui.swipe.tiles import SWIPE
from swipe_tui.text import counted
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.lettering import banner, largest_rows
from swipe_tui.ui.kit.prose import colour, meter, named
from swipe_tui.ui.kit.tiles import centre_tiles, draw_tiles, largest

# Tiles are sized for a word this long, so that they do not shrink as it is typed.
_USUAL_WORD = 9
_LOUD_CRY, _LOUD_SWING = 48, 18
_TIE_SIGN = 24
_CRIES = {"made": "NEW WORD", "changed": "CHANGED", "lengthened": "CHANGED", "swiped": "SWIPED!"}


def draw_status(canvas: Canvas, view: GameView, prompt: Prompt, keys: KeyMap, blocks: bool) -> None:
    if view.floor:
        width = canvas.width // len(view.floor)
        for place, claim in enumerate(view.floor):
            share = canvas.area(place * width, 0, None if claim is view.floor[-1] else width - 1)
            _draw_claim(share, view, claim, blocks)
    elif view.last_chance is not None:
        # A frame, so that nobody takes it for a typist's banner, which is a solid colour.
        inside = canvas.box("bad", [("any new word keeps the game going", "bad bold")], heavy=True)
        banner(inside, f"Last chance: {ceil(view.last_chance)}", "bad", blocks, low=True)
    elif view.close_call and prompt.allows(Overrule):
        inside = canvas.box("accent", [("close call", "accent bold")], heavy=True)
        banner(inside, f"{keys['overrule']} lets {view.close_call} stand", "accent", blocks, True)
    elif view.moment:
        _draw_moment(canvas, view, view.moment, blocks)
    else:
        first, second = next_step(view, prompt, keys)
        if blocks and canvas.height > 3 and _draw_aloud(canvas.area(0, 0, height=3), view, prompt):
            canvas = canvas.area(0, 3)
        canvas.centre((canvas.height - 1) // 2, first)
        canvas.centre((canvas.height + 1) // 2, second, "muted")


def _draw_aloud(canvas: Canvas, view: GameView, prompt: Prompt) -> bool:
    """Why a word failed, or else what the room is waiting for, in block letters if they fit."""
    ink = colour(view.seats[prompt.awaited[0]].player) if prompt.awaited else "text"
    refusal = view.refusal or prompt.last_try
    # A long reason leads with what matters, before its colon.
    texts = [refusal, refusal.partition(":")[0], "Refused"] if refusal else [prompt.headline]
    text = next((each for each in texts if largest_rows(each, canvas.width, canvas.height)), "")
    if text and not view.coaching:
        banner(canvas, text, "bad" if refusal else ink)
    return bool(text and not view.coaching)


def next_step(view: GameView, prompt: Prompt, keys: KeyMap) -> tuple[Line, str]:
    """The prompt with the keys that answer it, and a second line on how to play a word."""
    table, flip = view.table, keys["flip"]
    awaited = view.seats[prompt.awaited[0]].player if prompt.awaited else None
    who = named(awaited) if awaited else ("Anyone", "bold")
    is_bot = bool(awaited and awaited.bot)
    if view.coaching:
        return [(view.coaching.rule, "bold")], ""
    if prompt.kind == "turn":
        how = f"{flip} flips ({view.flips_left} left) · " if view.flips_left else ""
        how += "type a word · Enter passes"
        if not table.face_down:
            how += f" ({view.passes} of {sum(not each.left for each in view.seats)} passes to end)"
        return [who, ("'s turn", "bold")], "thinking…" if is_bot else how
    how = "See a word? Just type it, then Enter"
    if view.mode == "race":
        how = f"See a word? Press your key and {'say it' if view.spoken else 'type it, then Enter'}"
    if view.ran_out is not None:
        how = f"{keys['more_time']} gives {view.seats[view.ran_out].player.name} more time to type"
    if prompt.kind == "end":
        ending = f" calls the end with {keys['end']}"
        return [("Every tile is up. ", "bold"), who, (ending, "bold")], how
    if table.pool_cap:
        burning = f"The pool holds {table.pool_cap} tiles: one more flip burns the oldest"
        return [(f"{flip} flips. {how}", "bold")], burning
    job = f" flips next, or {flip} does it now" if is_bot else f", press {flip} to flip"
    return [who, (job, "bold")], how


def _draw_claim(canvas: Canvas, view: GameView, claim: Claim, blocks: bool) -> None:
    player, tied = view.seats[claim.seat].player, len(view.floor) > 1
    canvas.fill(f"on {colour(player)}")
    middle, status = canvas.height // 2, _status(view, claim, tied)
    clock = []
    if claim.left is not None:
        clock = [*meter(claim.share, 8, "ink"), (f" {ceil(claim.left):2}", "ink bold")]
    if tied:
        if loud := blocks and canvas.height > 3 and canvas.width >= 2 * _TIE_SIGN:
            banner(canvas.area(2, 1, _TIE_SIGN, 3), "Tie!", "ink")
            canvas = canvas.area(_TIE_SIGN, 0)
        canvas.centre(middle - 1, player.name if loud else f"Tie! {player.name}", "ink bold")
        canvas.centre(middle, " ".join(claim.letters) or status, "ink bold")
        canvas.centre(middle + 1, clock)
        return
    side = max(canvas.width // 6, 14)
    canvas.put(1, middle, f"{shorten(player.name, side - 3)} ▸", "ink bold")
    if loud := blocks and canvas.height > 3 and claim.left is not None:
        banner(canvas.area(canvas.width - 12, 1, height=3), str(ceil(claim.left or 0)), "ink")
    canvas.right(canvas.height - 1 if loud else middle, [*clock, (" ", "")])
    word = canvas.area(side + 1, 0, canvas.width - side - 2 - (12 if clock else 0))
    if claim.letters:
        size = largest(word, max(len(claim.letters), _USUAL_WORD), blocks)
        draw_tiles(word, 0, (word.height - size.height) // 2, claim.letters, size)
    elif canvas.height > 3:
        sign = canvas.middle(canvas.width - 2 * side - 2).area(0, 1, height=3)
        banner(sign, player.name, "ink", blocks)
        canvas.centre(canvas.height - 1, status, "ink bold")
    else:
        word.put(0, middle, status, "ink bold")


def _status(view: GameView, claim: Claim, tied: bool) -> str:
    name = view.seats[claim.seat].player.name
    match claim.state:
        case "done":
            return "no word" if tied else ""
        case "delayed":
            return f"{name} waits out a handicap…"
        case "speaking":
            call = "Shout together" if tied else f"{name} has the floor: say it"
            return f"{call} in {ceil(claim.left or 0)}"
        case "waiting":
            return "waiting"
    if view.spoken:
        return "type it" if tied else f"Type {name}'s word, or Enter if there was none"
    return "type now" if tied else f"{name} has the floor: type the word, then Enter"


def _draw_moment(canvas: Canvas, view: GameView, moment: Moment, blocks: bool) -> None:
    face = colour(view.seats[moment.seat].player)
    worth = counted(moment.points, "point")
    if moment.kind == "void":
        cry, face, worth = "A TIE!", "bad", "is void"
    elif moment.tiles.upper() == SWIPE:
        canvas.fill("on accent")
        cry, face, worth = "★ SWIPE! ★", "tile", f"{worth}, safe"
    elif moment.kind == "lengthened" and view.rules.lengthening_bonus:
        cry = f"LONGER +{view.rules.lengthening_bonus}"
    else:
        cry = _CRIES[moment.kind]
    ink = "ink" if face == "tile" else face
    loud = blocks and canvas.height > 3 and canvas.width >= 116
    side = max(canvas.width // 5, width_of(worth) + 2)
    left = _LOUD_CRY if loud else side
    right = left if canvas.width >= 180 else side
    top = 1 if loud else 0
    banner(canvas.area(0, top, left), cry.strip("★ ") if loud else cry, ink, loud)
    between = canvas.area(left, 0, canvas.width - left - right)
    centre_tiles(between, moment.tiles, face, view.table.points, blocks)
    cost = canvas.area(canvas.width - right, 0)
    if moment.kind != "swiped":
        banner(cost.area(0, top), worth, ink, loud)
        return
    swings = sorted(moment.swings, key=lambda swing: -swing[1])
    share = cost.width // max(len(swings), 1)
    for place, (seat, swing) in enumerate(swings):
        player = view.seats[seat].player
        ink = "ink" if face == "tile" else colour(player)
        label = f"{shorten(player.name, cost.width - 6)} {swing:+}"
        if loud and share >= _LOUD_SWING:
            column = cost.area(place * share, 0, share - 2)
            banner(column.area(0, 1, height=3), f"{swing:+}", ink)
            column.centre(4, label, f"{ink} bold")
        else:
            y = max((cost.height - len(swings)) // 2, 0) + place
            cost.centre(y, label, f"{ink} bold")
