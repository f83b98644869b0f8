"""What a word could have been made from, going by its letters alone.

Nothing here knows which stems are words, so most of what it yields is nonsense for the caller
to sift.
"""

from collections.abc import Iterator
from typing import NamedTuple

VOWELS = "AEIOU"
SHORTEST_STEM = 3

# A word with one of the SAFE affixes nearly always means what its parts say.
SAFE_PREFIXES = """
    ANTI COUNTER FORE HYPER INTER MEGA MICRO MID MINI MIS MULTI NON OUT OVER POST PRE PSEUDO RE
    SEMI SUB SUPER ULTRA UN UNDER
"""
OTHER_PREFIXES = """
    A AB AC AD AERO AF AFTER AL AN ANTE AP AR ARCH AS ASTRO AT AUTO BE BI BIO BY CENTI CIRCUM CO
    COL COM CON CONTRA COR CYBER DE DEMI DI DIS DOWN DYS E ECO ELECTRO EM EN EPI EX EXTRA FOR GEO
    GIGA HEMI HETERO HOMO HYDRO HYPO IL IM IN INFRA INTRA IR ISO KILO MACRO MAL META MILLI MONO
    NANO NEO NEURO OFF OMNI ON PAN PARA PER PERI PHOTO POLY PRO PROTO PSYCHO QUASI RADIO RETRO
    STEP SUR TELE THERMO TRANS TRI UNI UP VICE WITH
"""
SAFE_SUFFIXES = """
    ABLE ABILITY>ABLE ABLY>ABLE ALLY ATION DOM ER ESQUE FUL HOOD IBILITY>IBLE IBLY>IBLE ISE ISH ISM
    IST ITY IZE LESS LIKE LY MENT NESS SHIP WARD WARDS WISE
"""
# After `>` come the endings that a suffix replaces: DECISION is DECIDE with SION for DE.
OTHER_SUFFIXES = """
    ACEOUS ACY ADE AGE AIRE AL AL>A,UM,US,IS AN AN>A ANCE ANCE>ANT,ATE ANCY ANCY>ANT ANT ANT>ATE
    ABLE>ATE AR AR>A ARD ARIAN ARIUM ARY ATE ATIC ATIC>A ATIVE ATOR ATORY ATURE CE>T CY CY>T,TE,TIC
    CRACY>CRAT EE EER EL EN ENCE ENCE>ENT ENCY ENCY>ENT ENT EOUS ERN ERY ESCENT ESE ESS ET ETH
    ETIC ETTE ETY EUR EY FOLD IA IAL IAL>Y,E IAN IAN>Y,IA IANCE IBLE IC IC>Y,IA,A,US,UM
    ICAL ICAL>Y ICATION>Y ICE ICIAN ICS IDE ID IE IER IFY IFY>Y,IC ILE INE ING ION IOUS IOUS>Y,ION
    ISE>Y ISM>Y,IZE,IC IST>Y,ISM,ICS ISTIC ITE ITION ITIS ITIVE ITUDE ITY>OUS IUM IVE IVE>ION IZE>Y
    KIN LE LET LING LY>LE,LL MOST O OCRACY OID OLOGY OR ORY OSE OSIS OSITY>OUS OUS OUS>Y,UM
    PTION>BE,ME,IVE RESS>ER,OR ROUS>ER RAL>ER,RE RY RY>ER SION>D,DE,T SIVE>D,DE SOME SSION>T,DE,ED
    STER T TH TIAL>CE TIC>SIS,SM,SY TION TION>E TY UAL ULAR ULAR>LE ULE UOUS URE UTION>VE Y YER
"""
# British, then American. The SAFE ones are seldom anything but a difference of spelling.
SAFE_RESPELLINGS = (("ISE", "IZE"), ("ISING", "IZING"), ("ISATION", "IZATION"), ("OUR", "OR"))
OTHER_RESPELLINGS = """
    IS>IZ YS>YZ RE>ER RED>ERED RING>ERING AE>E OE>E LL>L L>LL OGUE>OG ENC>ENS MME>M PP>P TT>T SS>S
    EA>A EI>I GEM>GM OUL>OL PH>F SC>SK
"""


class Shape(NamedTuple):
    """A stem, and the affix that would make the word of it, written as `UN-` or `-NESS`.

    It is `safe` if words that are spelt this way seldom mean anything else.
    """

    stem: str
    affix: str
    safe: bool = True


def inflected_from(word: str) -> Iterator[Shape]:
    """Stems of which the word is spelt as a regular form, with -S, -ED, -ING, -ER or -EST."""
    if word.endswith("S") and not word.endswith(("SS", "XS", "ZS", "SHS")):
        yield Shape(word[:-1], "-S")
    if word.endswith(("SES", "XES", "ZES", "CHES", "SHES", "OES")):
        yield Shape(word[:-2], "-S")
    for plural, singular in (("IES", "Y"), ("ZZES", "Z"), ("MEN", "MAN"), ("SES", "SIS")):
        if word.endswith(plural):
            yield Shape(word.removesuffix(plural) + singular, "-S")
    for ending in ("ED", "ING", "ER", "EST"):
        for stem in _stems(word, ending):
            if not _would_double(stem, word):
                yield Shape(stem, f"-{ending}")
    if word.endswith("YING"):
        yield Shape(word[:-4] + "IE", "-ING")


def derived_from(word: str) -> Iterator[Shape]:
    """Stems that a prefix or a suffix would turn into the word."""
    for prefix, safe in _PREFIXES:
        if word.startswith(prefix) and len(word) - len(prefix) >= 2:
            yield Shape(word[len(prefix) :], f"{prefix}-", safe)
    for suffix, replaced, safe in _SUFFIXES:
        if not word.endswith(suffix):
            continue
        stems = [word.removesuffix(suffix) + end for end in replaced] or _stems(word, suffix)
        for stem in stems:
            misspelt = suffix in _DOUBLING_SUFFIXES and _would_double(stem, word)
            if len(stem) >= 2 and stem != word and not misspelt:
                yield Shape(stem, f"-{suffix}", safe)


def respelt_from(word: str) -> Iterator[Shape]:
    """American spellings that the word could be the British spelling of."""
    for british, american, safe in _RESPELLINGS:
        start = word.find(british)
        while start >= 0:
            stem = word[:start] + american + word[start + len(british) :]
            yield Shape(stem, british, safe and start >= SHORTEST_STEM)
            start = word.find(british, start + 1)


def _stems(word: str, suffix: str) -> Iterator[str]:
    """Undo what a suffix does to a stem: HAPPI-, HOP(E)-, HOPP-, PANICK-."""
    cut = word.removesuffix(suffix)
    if cut == word or len(cut) < 2:
        return
    yield cut
    if cut.endswith("I"):
        yield cut[:-1] + "Y"
        yield cut[:-1] + "EY"
    if suffix[0] in VOWELS + "Y":
        yield cut + "E"
        if (cut[-1] == cut[-2] and cut[-1] not in VOWELS) or cut.endswith("CK"):
            yield cut[:-1]
    elif cut.endswith(("U", "DG", "OL", "AW")):
        yield cut + "E"


def _would_double(stem: str, word: str) -> bool:
    """Whether the form lacks a doubled letter that it needs: PINED is not from PIN."""
    one_short_syllable = (
        len(stem) >= 2
        and stem[-2] in VOWELS
        and stem[-1] not in VOWELS + "WXY"
        and not any(letter in VOWELS + "Y" for letter in stem[:-2].replace("QU", "Q"))
    )
    return one_short_syllable and not word.startswith((stem + stem[-1], stem + "K"))


def _suffixes(table: str, safe: bool) -> Iterator[tuple[str, list[str], bool]]:
    for entry in table.split():
        suffix, _, replaced = entry.partition(">")
        yield suffix, replaced.split(",") if replaced else [], safe


# The native suffixes. Latin ones double nothing: SCAN gives SCANNER, but GAS gives GASEOUS.
_DOUBLING_SUFFIXES = frozenset({"EN", "ER", "ERY", "IE", "ISH", "Y"})
_PREFIXES = [(prefix, True) for prefix in SAFE_PREFIXES.split()] + [
    (prefix, False) for prefix in OTHER_PREFIXES.split()
]
_SUFFIXES = [*_suffixes(SAFE_SUFFIXES, True), *_suffixes(OTHER_SUFFIXES, False)]
_RESPELLINGS = [(british, american, True) for british, american in SAFE_RESPELLINGS] + [
    (british, american, False)
    for british, _, american in (entry.partition(">") for entry in OTHER_RESPELLINGS.split())
]
