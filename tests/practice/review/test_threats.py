from dataclasses import replace

from swipe_tui.practice.review.search import find_threats
from tests.bots.tables import dictionary_of, position

WORDS = dictionary_of("READ READS DARE DREAM BREAD MARRED MARRIED SWIPE WIPES GUN ONE DUNGEON")


def threats(table):
    found, _ = find_threats(table, WORDS)
    return [
        [sorted(play.word for play in kind) for kind in found[w.id].by_need] for w in table.words
    ]


def test_plays_are_sorted_by_how_many_more_letters_they_need():
    assert threats(position("M", "READ")) == [[["DARE", "DREAM"], ["BREAD"], ["MARRED"]]]


def test_swipe_is_safe():
    assert threats(position("", "SWIPE")) == [[[], [], []]]


def test_a_void_word_or_one_barred_to_every_rival_is_no_threat():
    table = replace(position("M", "READ"), void=frozenset(["DARE"]), bars=frozenset([(1, "DREAM")]))
    assert threats(table)[0][:2] == [[], ["BREAD"]]


def test_a_merge_threatens_each_of_its_words():
    assert [now for now, _, _ in threats(position("D", "GUN", "ONE", merge=True))] == [
        ["DUNGEON"],
        ["DUNGEON"],
    ]


def test_like_words_keep_their_own_pasts():
    table = position("", "READ READ")
    first, second = table.words
    table = replace(table, words=(replace(first, earlier=frozenset(["DARE"])), second))
    assert [now for now, _, _ in threats(table)] == [[], ["DARE"]]
