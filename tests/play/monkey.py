"""What a seeded monkey may send in each game, and what no viewer should ever be shown."""

from dataclasses import replace

from swipe_tui.play import commands as common
from swipe_tui.play.commands import SCREEN, Viewer
from swipe_tui.play.swipe import commands as swipe
from swipe_tui.play.wipe import commands as wipe
from swipe_tui.seats.player import MOST_PLAYERS, Handicap, Player
from swipe_tui.swipe import moves
from tests.play.swipe.party import keys

BAG = "TEAMRSDO"
WORDS = ["TEA", "EAT", "TEAM", "MATE", "TEAMS", "TAMER", "ROD", "TAE", "TEMA", "MAET"]
SECRETS = ["ZEBRA", "YACHT", "WALRUS", "TULIP", "OYSTER", "MAGNET", "KETTLE", "IGLOO", "HELMET"]
NONSENSE = [
    common.Answer("no such thing"),
    common.Join(Player("nameless", "")),
    common.FreeSeat("nobody"),
    common.Wish("the moon"),
    swipe.Letter("é"),
    swipe.Letter("AB"),
    swipe.Host(moves.Leave(99)),
    swipe.Host(moves.SetTimer("egg", 3)),
    wipe.Pick("NO SUCH CARD"),
    wipe.Hold("NO SUCH CARD"),
    wipe.Tap("NO SUCH CARD"),
    wipe.Guess(""),
]
"""These name something that no view offers."""


def kinds_in(module):
    found = (kind for kind in vars(module).values() if isinstance(kind, type))
    return [kind for kind in found if common.Command in kind.__bases__]


def bare_commands(module):
    return [kind() for kind in kinds_in(module) if not kind.__struct_fields__]


def common_commands(view, luck):
    """One of each kind, naming only what the view shows."""
    name, someone = f"P{luck.getrandbits(32)}", luck.choice([*view.players, Player("", "")])
    found = [*bare_commands(common), common.Ready(luck.random() < 0.9)]
    found += map(common.Wish, view.wishes)
    if len(view.seats) < MOST_PLAYERS // 2:
        found.append(common.Join(Player(name, name)))
    if someone.id:
        found.append(common.ChangeSeat(someone.id, replace(someone, name=name)))
    playing = [seat.player for seat in view.seats if seat.playing]
    if len(playing) > 2 and someone in playing:
        found.append(common.FreeSeat(someone.id))
    if view.game and (question := view.game.question):
        found += [common.Answer(option.id) for option in question.options]
    return found


class Swipe:
    kinds = (*kinds_in(common), *kinds_in(swipe))

    @staticmethod
    def commands(view, luck):
        plan, game = view.night.plan, view.game
        found = [*common_commands(view, luck), *bare_commands(swipe), swipe.Letter("E")]
        rules = replace(plan.rules, merge=not plan.rules.merge)
        found.append(swipe.SetPlan(swipe.Plan(rules, plan.terms, plan.series, 1, BAG)))
        if not game:
            return found
        if game.question and game.question.typed:
            found.append(common.Answer("MEAT"))
        hosting = [moves.SetTimer(timer, luck.uniform(2, 9)) for timer in game.timers]
        seat = luck.choice([seat for seat, each in enumerate(game.seats) if not each.left])
        if len(game.seats) > 1:
            hosting.append(moves.SetHandicap(seat, Handicap(buzz_delay=luck.random() / 2)))
        if sum(each.playing for each in view.seats) > 2:
            hosting.append(moves.Leave(seat))
        return [*found, swipe.Host(luck.choice([*hosting, moves.EndNow()]))]

    @staticmethod
    def run(view, luck):
        """Commands that belong together, and that would seldom come in a row by chance."""
        viewer, word = view.viewer, luck.choice(WORDS)
        if view.game and view.game.coaching and view.game.coaching.cue.isupper():
            word = view.game.coaching.cue
        typist = viewer if viewer.browser else SCREEN
        rival = Viewer(luck.randrange(3), luck.random() < 0.5)
        buzzers = [viewer, rival] if luck.random() < 0.3 else [viewer]
        buzzes = [(each, common.Buzz()) for each in buzzers]
        typed = keys(word + luck.choice([".", ".", ""]))
        return [*buzzes, *((typist, key) for key in typed)]

    @staticmethod
    def may_show_nothing(view, command):
        """There is nothing to rub out or go round, or it waits for a buzz delay or a search."""
        game = view.game
        if isinstance(command, swipe.Hint):
            return True
        if isinstance(command, common.Buzz):
            # It says whose the keyboard's next letters are.
            return game and game.mode == "open"
        if not isinstance(
            command, swipe.Letter | swipe.Enter | swipe.Backspace | swipe.Clear | swipe.NextSource
        ):
            return False
        if any(claim.state == "delayed" for claim in game.floor):
            return True
        if isinstance(command, swipe.NextSource):
            return not game.preview or game.preview.choices < 2
        return isinstance(command, swipe.Backspace | swipe.Clear) and not game.preview

    @staticmethod
    def check_secrets(evening, view, texts):
        game, table = view.game, evening.game.table
        to_come = table.setup.bag[table.flipped :]
        assert table.over or len(to_come) < 5 or not any(to_come in text for text in texts)
        if game.phase in ("playing", "over"):
            assert game.table.pool == table.pool
        else:
            assert not (game.table.pool or game.table.words or game.floor or game.preview)
        rivals = [claim for claim in game.floor if claim.seat != game.seat]
        if game.mode == "open":
            assert not any(claim.phone for claim in rivals)
        tied = len(game.floor) > 1 or any(claim.state == "delayed" for claim in game.floor)
        if game.mode == "race" and tied and not game.spoken:
            assert not any(claim.letters.strip("*") for claim in rivals)
            assert game.own_claim or not game.preview


class Wipe:
    kinds = (*kinds_in(common), *kinds_in(wipe))

    @staticmethod
    def commands(view, luck):
        game, rules = view.game, view.night
        found = [*common_commands(view, luck), *bare_commands(wipe)]
        found.append(wipe.SetRules(replace(rules, cards=9 if rules.cards == 8 else 8)))
        if not game:
            return found
        own = next((each for each in game.wipes if each.giver == game.seat), None)
        unused = [word for word in SECRETS if word not in game.used]
        fresh = f"QU{''.join(luck.choices('BCDFGHKLMN', k=6))}"
        found += [wipe.Guess(fresh), wipe.Note(fresh)]
        if game.question:
            # Each seat has words of its own, so that two wipes never share one.
            found += map(common.Answer, unused[game.choice.giver :: 3][:1])
        if free := [card for card in game.cards if not game.wipe_with(card)]:
            found.append(wipe.Pick(luck.choice(free)))
        if game.seat is not None and game.seat < len(game.hands):
            held = game.choice.hand_card if game.choice else ""
            found += [wipe.Hold(card) for card in game.hands[game.seat][1:] if card != held][:1]
        if own:
            found += [wipe.Tap(luck.choice(own.clue)), wipe.ToFront(own.clue[-1])]
            found.append(wipe.Hint("place"))
        return found

    @staticmethod
    def run(view, luck):
        """Commands that belong together, and that would seldom come in a row by chance."""
        game = view.game
        free = [card for card in game.cards if not game.wipe_with(card)] if game else []
        if not free or game.choice or game.wipes:
            return []
        picks = [wipe.Pick(card) for card in luck.sample(free, min(len(free), 3))]
        return [(view.viewer, command) for command in (*picks, wipe.Give())]

    @staticmethod
    def may_show_nothing(view, command):
        """What it asks for is so already."""
        game = view.game
        match command:
            case wipe.Hide():
                return not game.peeking
            case wipe.Peek():
                return bool(game.choice)
            case wipe.Choose():
                return game.choice and not game.question
            case wipe.Give():
                return bool(game.question)
        return False

    @staticmethod
    def check_secrets(evening, view, texts):
        game, table = view.game, evening.latest.table
        words = {word for text in texts for word in text.replace(".", " ").split()}
        for running in table.wipes:
            assert running.giver == game.seat or running.secret not in words
        # A guess may happen to be a card that has yet to be dealt.
        wipes = (*table.wipes, *(past.wipe for past in table.past))
        said = {*SECRETS, *game.used, *(miss for each in wipes for miss in each.misses)}
        assert not words & (set(table.setup.table_deck) - evening.latest.seen - said)
        if game.paused and not table.over:
            assert not (game.spread or game.wipes)
        been_shown = {card for past in table.past for card in past.wipe.clue}
        for seat, hand in enumerate(table.hands):
            face_down = game.rules.hidden or seat in game.phones
            peeking = game.peeking and game.choice.giver == seat and not view.viewer.browser
            if face_down and seat != game.seat and not peeking:
                in_play = been_shown.union(*(each.clue for each in table.wipes))
                assert not words & (set(hand) - in_play)
