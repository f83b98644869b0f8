"""The store's tables. A released migration never changes: add another to the end."""

APPLICATION_ID = 0x53575045  # "SWPE"

_RIVALS = """
    SELECT {row}.player AS player, other.player AS rival,
        {row}.score > other.score AS won, {row}.score < other.score AS lost
    FROM results other WHERE other.game = {row}.game AND other.side != {row}.side
    UNION ALL
    SELECT other.player, {row}.player, other.score > {row}.score, other.score < {row}.score
    FROM results other WHERE other.game = {row}.game AND other.side != {row}.side
"""


def _keep_totals(change: str, row: str, sign: str) -> str:
    """Totals follow `results`, so the statistics cost the same however many games there are."""
    return f"""
        CREATE TRIGGER totals_on_{change} AFTER {change} ON results BEGIN
            INSERT INTO totals
            VALUES ({row}.player, {sign}1, {sign}{row}.won, {sign}{row}.score, {sign}{row}.swipes)
            ON CONFLICT DO UPDATE SET games = games + excluded.games, wins = wins + excluded.wins,
                points = points + excluded.points, swipes = swipes + excluded.swipes;
            INSERT INTO rivalries
            SELECT player, rival, {sign}1, {sign}won, {sign}lost
            FROM ({_RIVALS.format(row=row)}) WHERE true
            ON CONFLICT DO UPDATE SET games = games + excluded.games, wins = wins + excluded.wins,
                losses = losses + excluded.losses;
        END"""


_VERSION_1 = (
    """CREATE TABLE players (
        id TEXT PRIMARY KEY, body TEXT NOT NULL, seen REAL NOT NULL)""",
    """CREATE TABLE nights (
        id TEXT PRIMARY KEY, best_of INTEGER NOT NULL, open INTEGER NOT NULL)""",
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL,
        state TEXT NOT NULL, night TEXT, touched REAL NOT NULL, setup TEXT NOT NULL)""",
    "CREATE INDEX games_by_state ON games (state, touched)",
    "CREATE INDEX games_by_time ON games (kind, touched)",
    "CREATE INDEX games_by_night ON games (night)",
    """CREATE TABLE events (
        game INTEGER NOT NULL, place INTEGER NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (game, place)) WITHOUT ROWID""",
    """CREATE TABLE results (
        game INTEGER NOT NULL, player TEXT NOT NULL, side INTEGER NOT NULL, score INTEGER NOT NULL,
        won INTEGER NOT NULL, swipes INTEGER NOT NULL, PRIMARY KEY (game, player)) WITHOUT ROWID""",
    "CREATE INDEX results_by_player ON results (player, game)",
    """CREATE TABLE feats (
        game INTEGER NOT NULL, kind TEXT NOT NULL, player TEXT NOT NULL, merit REAL NOT NULL,
        text TEXT NOT NULL, PRIMARY KEY (game, kind, player)) WITHOUT ROWID""",
    "CREATE INDEX feats_by_merit ON feats (kind, merit DESC, game)",
    """CREATE TABLE totals (
        player TEXT PRIMARY KEY, games INTEGER, wins INTEGER, points INTEGER, swipes INTEGER)""",
    """CREATE TABLE rivalries (
        player TEXT, rival TEXT, games INTEGER, wins INTEGER, losses INTEGER,
        PRIMARY KEY (player, rival))""",
    _keep_totals("insert", "new", "+"),
    _keep_totals("delete", "old", "-"),
)

MIGRATIONS: list[tuple[str, ...]] = [_VERSION_1]
"""A store's `user_version` is how many of these it has had."""
