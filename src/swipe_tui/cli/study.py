"""`swipe study`: the find-all quiz, or its questions."""

import json
import re
from typing import Any

import click

from swipe_tui.cli.lines import in_terminal, json_option, say, tell
from swipe_tui.cli.opened_store import opened_store
from swipe_tui.cli.options import player_option, seed_option
from swipe_tui.cli.word_options import language_option, open_dictionary, wordlist_option
from swipe_tui.errors import InputError
from swipe_tui.languages import Language
from swipe_tui.play.practice.study import Study, full_path, words_to_learn
from swipe_tui.play.practice.today import latest_learner
from swipe_tui.practice.search import alphagram, read_query, spelt
from swipe_tui.practice.study_sets import (
    Filters,
    StudyQuestion,
    by_rack,
    choose,
    ways_to_draw,
)
from swipe_tui.storage.roster import person
from swipe_tui.swipe.tiles import TILE_SETS, tile_set
from swipe_tui.words.dictionary import Dictionary


def _read_length(_context: click.Context, _option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return 0, 0
    if not (match := re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", text)):
        raise InputError(f"--length takes a number or a range, such as 7 or 4-6, not {text[:40]!r}")
    shortest, longest = int(match[1]), int(match[2] or match[1])
    if not 0 < shortest <= longest:
        raise InputError(f"--length starts at 1 or more, with the shorter first, not {text[:40]!r}")
    return shortest, longest


def _read_letters(text: str, language: Language) -> str:
    if not language.spells(letters := language.fold(text.strip())):
        raise InputError(f"--contains takes {language.letters}, not {text[:40]!r}")
    return letters


@click.command("study")
@click.option("--length", metavar="N|N-M", callback=_read_length, help="Words of this length.")
@click.option("--contains", metavar="LETTERS", help="With these letters.")
@click.option("--pattern", metavar="C?T*", help="Words of this shape.")
@click.option("--rack", metavar="AET??", help="Words of these tiles.")
@click.option("--top", type=click.IntRange(1), metavar="N", help="Only the N likeliest draws.")
@click.option("--words", "file", metavar="FILE", help="The words to learn.")
@click.option("--commonness", type=click.Choice(["any", "everyday", "rare"]), default="any")
@click.option("--misses", is_flag=True, help="Words that you have missed.")
@click.option("--steals", is_flag=True, help="Ask what takes each word with one more letter.")
@click.option("--tiles", type=click.Choice(list(TILE_SETS), case_sensitive=False), default="swipe")
@click.option("--set", "name", metavar="NAME", default="", help="Name the set, or open it again.")
@click.option("--export", metavar="FILE", help="Write the words of the --set to a new file.")
@player_option
@seed_option
@wordlist_option
@language_option
@json_option
def command(
    length: tuple[int, int],
    top: int | None,
    file: str | None,
    name: str,
    player: str,
    seed: int | None,
    wordlist: str | None,
    language: Language,
    as_json: bool,
    export: str | None,
    **others: Any,
) -> None:
    """Learn the words that you choose, in a find-all quiz.

    With no filter it opens your sets. With --json, or outside a terminal, it lists the questions.
    """
    if file is not None and not file.strip():
        raise InputError("--words needs the name of a file")
    for option, read in ("contains", _read_letters), ("pattern", read_query), ("rack", read_query):
        others[option] = "" if others[option] is None else read(others[option], language)
    filters = Filters(*length, top=top or 0, file=full_path(file or ""), **others)
    if export is not None:
        _export(name, player, open_dictionary(wordlist, language), export)
    elif in_terminal() and not as_json:
        from swipe_tui.cli.study_pages import show_study

        show_study(filters, name, player, wordlist, language, seed)
    else:
        _list(filters, name, player, open_dictionary(wordlist, language), as_json)


def _export(name: str, player: str, dictionary: Dictionary, file: str) -> None:
    if not name:
        raise InputError("--export needs --set, with the name of one of your sets")
    with opened_store() as store:
        study = Study(store, person(store, player) if player else latest_learner(store), dictionary)
        say(study.export(study.saved(name), file))


def _list(filters: Filters, name: str, player: str, dictionary: Dictionary, as_json: bool) -> None:
    if filters.misses or (name and filters == Filters()):
        with opened_store() as store:
            who = person(store, player) if player else latest_learner(store)
            study = Study(store, who, dictionary)
            if filters.misses:
                missed, _ = study.source(filters)
                questions = choose(filters, dictionary, missed, for_quiz=False)
            else:
                _, saved, questions, _ = study.saved(name)
                filters = saved or filters
    else:
        only, note = words_to_learn(filters.file, dictionary)
        questions = choose(filters, dictionary, only, for_quiz=False)
        if note:
            tell(note)
    # Group all the words by rack once: a search for each rack takes several times as long.
    words = spelt(dictionary, filters.contains, filters.shortest, filters.longest or None, False)
    racks = by_rack(sorted(words))
    lines, ways = [], ways_to_draw(tile_set(filters.tiles, dictionary.language.code))
    for question in map(StudyQuestion.of, questions):
        letters = alphagram(question.tiles)
        found = question.answers(dictionary, False) if question.steal else racks.get(letters, [])
        fields = {"letters": letters, "answers": found, "ways": ways(letters)}
        if question.steal:
            fields["word"] = question.tiles
        plain = f"{question.tiles}{'+' if question.steal else ''}  {' '.join(found)}"
        lines.append(json.dumps(fields) if as_json else plain)
    say("\n".join(lines))
