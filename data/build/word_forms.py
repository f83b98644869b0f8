"""English spelling rules: inflections, British and American variants, and plain derivations."""

import re
from collections.abc import Iterator

_SHORT_SYLLABLE = re.compile("(^|[^AEIOU]|QU)[AEIOU][^AEIOUWXY]$")
_VARIANTS = (
    ("IS(?=E|ING|A)", "IZ"), ("IZ(?=E|ING|A)", "IS"), ("YS(?=E|ING|A)", "YZ"),
    ("(?<=...)OUR", "OR"), ("(?<=..)OUR", "OR"), ("(?<=..[TB])RE", "ER"), ("(?<=..[TB])ER$", "RE"),
    ("(?<=.)[AO]E(?=..)", "E"), ("^[AO]E(?=...)", "E"), ("(?<=...)LL", "L"), ("ENCE", "ENSE"),
    ("OGUE$", "OG"), ("OG$", "OGUE"), ("SULPH", "SULF"), ("GRAMME", "GRAM"), ("MOULD", "MOLD"),
    ("GREY", "GRAY"), ("PLOUGH", "PLOW"), ("DRAUGHT", "DRAFT"), ("(?<=...)EABLE", "ABLE"),
    ("(?<=...)ICAL$", "IC"), ("(?<=...)WARDS$", "WARD"), ("(?<=....)NCY$", "NCE"),
)  # fmt: skip

# affix, the base's part of speech, the new word's, and its meaning in terms of the base's forms
SUFFIXES = (
    ("NESS", "adjective", "noun", "the quality of being {}"),
    ("LY", "adjective", "adverb", "in a way that is {}"),
    ("ALLY", "adjective", "adverb", "in a way that is {}"),
    ("ITY", "adjective", "noun", "the quality of being {}"),
    ("ER", "verb", "noun", "someone or something that {s}"),
    ("OR", "verb", "noun", "someone or something that {s}"),
    ("ABLE", "verb", "adjective", "able to be {ed}"),
    ("MENT", "verb", "noun", "the act or result of {ing}"),
    ("ATION", "verb", "noun", "the act or result of {ing}"),
    ("ION", "verb", "noun", "the act or result of {ing}"),
    ("INGS", "verb", "noun", "acts or results of {ing}"),
    ("INGLY", "verb", "adverb", "in a way that tends to {}"),
    ("IVE", "verb", "adjective", "tending to {}"),
    ("LESS", "noun", "adjective", "without {}"),
    ("LIKE", "noun", "adjective", "like {}"),
    ("ISH", "adjective", "adjective", "rather {}"),
    ("ISH", "noun", "adjective", "like {}"),
    ("SHIP", "noun", "noun", "the position or skill of {}"),
    ("HOOD", "noun", "noun", "the state of being {}"),
    ("IST", "noun", "noun", "someone concerned with {}"),
    ("IC", "noun", "adjective", "to do with {}"),
    ("ICAL", "noun", "adjective", "to do with {}"),
    ("AL", "noun", "adjective", "to do with {}"),
    ("IZE", "adjective", "verb", "make {}"),
    ("ISE", "adjective", "verb", "make {}"),
)
# After a short word these are more often chance: HARTAL has nothing to do with a HART.
SHORTEST_BASES = {"AL": 6, "IC": 5, "OR": 5}
PREFIXES = (
    ("UN", "adjective", "adjective", "not {}"),
    ("UN", "adverb", "adverb", "not {}"),
    ("NON", "adjective", "adjective", "not {}"),
    ("NON", "noun", "noun", "not {}, or the lack of it"),
    ("UN", "verb", "verb", "undo the {ing} of"),
    ("RE", "verb", "verb", "{} again"),
    ("MIS", "verb", "verb", "{} wrongly"),
    ("PRE", "verb", "verb", "{} beforehand"),
    ("OUT", "verb", "verb", "{} more or better than"),
    ("OVER", "adjective", "adjective", "too {}"),
    ("OVER", "verb", "verb", "{} over, or too much"),
    ("UNDER", "verb", "verb", "{} under, or too little"),
    ("HYPER", "adjective", "adjective", "excessively {}"),
    ("SUPER", "adjective", "adjective", "extremely {}"),
    ("ULTRA", "adjective", "adjective", "extremely {}"),
    ("SEMI", "adjective", "adjective", "partly {}"),
    ("ANTI", "noun", "adjective", "against {}"),
    ("SUB", "noun", "noun", "a lower or lesser {}"),
)
VERB_PREFIXES = tuple(prefix for prefix, base_part, _, _ in PREFIXES if base_part == "verb")
CONVERSIONS = (
    ("ED", "noun", "verb", 'the past of "{}" used as a verb'),
    ("ING", "noun", "verb", 'the -ing form of "{}" used as a verb'),
    ("S", "adjective", "noun", "people or things that are {}"),
    ("ED", "adjective", "verb", "made or became {}"),
    ("ING", "adjective", "verb", "making or becoming {}"),
    ("S", "interjection", "noun", 'cries of "{}"'),
    ("ED", "interjection", "verb", 'said "{}"'),
    ("ING", "interjection", "verb", 'saying "{}"'),
    ("S", "pronoun", "noun", 'the plural of "{}" used as a noun'),
    ("S", "adverb", "noun", 'the plural of "{}" used as a noun'),
    ("Y", "noun", "adjective", "like or full of {}"),
    ("Y", "verb", "adjective", "tending to {}"),
)
ENDINGS = {"noun": ("S",), "verb": ("S", "ED", "ING"), "adjective": ("ER", "EST")}


def attach(base: str, ending: str) -> str:
    """The usual spelling, but with no consonant doubled: that depends on stress."""
    if re.search("[^AEIOU]Y$", base) and not ending.startswith("I"):
        return base[:-1] + ("IES" if ending == "S" else "I" + ending)
    if ending == "S":
        return base + ("ES" if re.search("([SXZ]|[CS]H)$", base) else "S")
    if base.endswith("E") and (ending[0] == "E" or (ending[0] in "AIOY" and base[-2:] != "EE")):
        return base[:-1] + ending
    return base + ending


def inflections(base: str, part: str) -> Iterator[set[str]]:
    """The ways in which each regular form of a noun or verb might be spelt."""
    if part in ("noun", "verb"):
        yield {attach(base, "S")}
    if part == "verb":
        for ending in ("ED", "ING"):
            spellings = {attach(base, ending)}
            if _SHORT_SYLLABLE.search(base):
                spellings.add(base + base[-1] + ending)
            yield spellings


def bases(word: str, ending: str) -> Iterator[str]:
    """What the word might be with its ending taken off, likeliest first. Not all are words."""
    if not word.endswith(ending):
        return
    stem = word.removesuffix(ending)
    for base in (stem + "E", stem, stem[:-1], stem[:-1] + "Y", stem[:-2] + "Y"):
        if len(base) > 1 and attach(base, ending) == word:
            yield base
    if ending[0] in "AEIOY":
        if stem[-2:] in (stem[-1:] * 2, "CK") and _SHORT_SYLLABLE.search(stem[:-1]):
            yield stem[:-1]
        yield stem
    if ending in ("IST", "IC", "ICAL"):
        yield stem + "Y"
    if ending == "LY" and stem.endswith("B"):
        yield stem + "LE"
    if ending == "ITY" and stem.endswith("BIL"):
        yield stem[:-2] + "LE"


def singulars(word: str) -> Iterator[str]:
    """Guesses at the singular of an irregular or classical plural."""
    plurals = (
        ("MEN", "MAN"), ("OES", "O"), ("AE", "A"), ("SES", "SIS"), ("VES", "F"), ("VES", "FE"),
        ("CHS", "CH"), ("ICES", "EX"), ("ICES", "IX"), ("EAUX", "EAU"), ("MATA", "MA"),
        ("I", "US"), ("A", "UM"),
    )  # fmt: skip
    for plural, singular in plurals:
        if word.endswith(plural) and len(word) > len(plural) + 3:
            yield word.removesuffix(plural) + singular


def variants(word: str) -> Iterator[str]:
    """Guesses at other spellings of the same word."""
    for pattern, replacement in _VARIANTS:
        if (variant := re.sub(pattern, replacement, word)) != word:
            yield variant
