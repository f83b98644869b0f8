"""Measure a language against Debian's spelling dictionaries, on a running text of your choice.

    python -m benchmarks.languages fr TEXT...

It needs hunspell and that language's dictionary for it. With no text, it times the first use and
plays bots' games.
"""

import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean

from swipe_tui import Dictionary, play_out
from swipe_tui.swipe.events import Shouted

GAMES = 12


def stems(words, code):
    """For each word that hunspell knows, its stems."""
    command = ["hunspell", "-i", "utf-8", "-s", "-d", f"{code}_{code.upper()}"]
    lines = subprocess.run(command, input="\n".join(words), text=True, capture_output=True).stdout
    found = {}
    for word, *stem in map(str.split, filter(None, lines.splitlines())):
        if stem:
            found.setdefault(word, []).append(stem[0])
    return found


def report_text(dictionary, text):
    language = dictionary.language
    tokens = Counter(re.findall(r"(?<![\w'’-])[^\W\d_]{3,9}(?![\w'’-])", text))
    known = stems([word for word in tokens if word[1:].islower()], language.code)
    # A name has a capital, and so do German's nouns, which can be told by the article before them.
    nouns = set(re.findall(r"\b(?:ein|eine|einen|einem|einer) (\w+)", text))
    ordinary = [word for word in known if word in tokens and (word.islower() or word in nouns)]
    playable = [word for word in ordinary if dictionary.knows(language.fold(word))]
    share = sum(map(tokens.get, playable)) / sum(map(tokens.get, ordinary))
    print(f"Playable: {share:.1%} of running words, {len(playable) / len(ordinary):.1%}", end=" ")
    print(f"of {len(ordinary):,} different ones")

    pairs = {(language.fold(known[word][0]), language.fold(word)) for word in ordinary}
    pairs = [(old, new) for old, new in pairs if old != new and old[0] == new[0]]
    steals = [(old, new) for old, new in pairs if not Counter(old) - Counter(new)]
    for name, some in ("inflections", pairs), ("those that are steals", steals):
        refused = mean(dictionary.compare(*pair).refuses() for pair in some)
        print(f"Refused: {refused:.1%} of {len(some):,} {name}")

    lower = stems([word.lower() for word in known if word.istitle()], language.code)
    names = {language.fold(word) for word in known if word.istitle() and word.lower() not in lower}
    if not language.capital_nouns:
        report_strangers("names", names, dictionary)
    english = Dictionary()
    words = [word.lower() for word in english.vocabulary.frequent_words() if english.knows(word)]
    words = [word for word in words if len(word) > 2 and english.is_common(word.upper())]
    ours = set(map(str.lower, stems([*words, *map(str.title, words)], language.code)))
    report_strangers(
        "English words", {word.upper() for word in words if word not in ours}, dictionary
    )


def report_strangers(kind, words, dictionary):
    playable = [*filter(dictionary.knows, words)]
    offered = [*filter(dictionary.offers, playable)]
    shares = f"{len(playable) / len(words):.1%} playable, {len(offered) / len(words):.1%} offered"
    print(f"Of {len(words):,} {kind}: {shares}")


def report_games(code):
    made = []
    for seed in Random(1).sample(range(10**6), GAMES):
        events = play_out([3, 3], seed=seed, language=code).events
        shouts = (ruling for each in events if isinstance(each, Shouted) for ruling in each.rulings)
        made += [bool(ruling.taken) for ruling in shouts if not ruling.reason]
    print(f"{code}: {len(made) / GAMES:.0f} words a game, {sum(made) / GAMES:.0f} of them steals")


def main(code, *texts):
    if texts:
        text = "\n".join(Path(name).read_text(encoding="utf-8", errors="replace") for name in texts)
        report_text(Dictionary(language=code), text)
        return
    with tempfile.TemporaryDirectory() as home:
        os.environ["SWIPE_HOME"], start = home, time.perf_counter()
        Dictionary(language=code)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(f"First use: {time.perf_counter() - start:.1f} s, {peak} MB")
    report_games(code)


if __name__ == "__main__":
    main(*sys.argv[1:])
