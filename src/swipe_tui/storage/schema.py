"""The store's tables. What a released migration does never changes: add another to the end.

SQL here and elsewhere keeps to SQLite 3.24, so ON CONFLICT always names its columns.
"""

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
    """A trigger that keeps running totals of `results`, so that no statistic reads every game."""
    return f"""
        CREATE TRIGGER totals_on_{change} AFTER {change} ON results BEGIN
            INSERT INTO totals
            VALUES ({row}.player, {sign}1, {sign}{row}.won, {sign}{row}.score, {sign}{row}.swipes)
            ON CONFLICT (player) DO UPDATE
            SET games = games + excluded.games, wins = wins + excluded.wins,
                points = points + excluded.points, swipes = swipes + excluded.swipes;
            INSERT INTO rivalries
            SELECT player, rival, {sign}1, {sign}won, {sign}lost
            FROM ({_RIVALS.format(row=row)}) WHERE true
            ON CONFLICT (player, rival) DO UPDATE
            SET games = games + excluded.games, wins = wins + excluded.wins,
                losses = losses + excluded.losses;
        END"""


_PRACTICE = (
    """CREATE TABLE learners (
        player TEXT PRIMARY KEY, level INTEGER NOT NULL, run INTEGER NOT NULL,
        fixed INTEGER NOT NULL, seen REAL NOT NULL)""",
    """CREATE TABLE drills (
        number INTEGER PRIMARY KEY, player TEXT NOT NULL, pattern TEXT NOT NULL,
        solved INTEGER NOT NULL, hints INTEGER NOT NULL, seconds REAL NOT NULL)""",
    "CREATE INDEX drills_by_player ON drills (player, number)",
    """CREATE TABLE cards (
        player TEXT NOT NULL, puzzle TEXT NOT NULL, memory TEXT NOT NULL, due REAL NOT NULL,
        PRIMARY KEY (player, puzzle)) WITHOUT ROWID""",
    """CREATE TABLE harvests (
        player TEXT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, game)) WITHOUT ROWID""",
    """CREATE TABLE scores (
        player TEXT NOT NULL, contest TEXT NOT NULL, id TEXT NOT NULL, day TEXT NOT NULL,
        points INTEGER, par INTEGER NOT NULL, hints INTEGER NOT NULL, UNIQUE (player, id))""",
    """CREATE TRIGGER practice_on_delete AFTER DELETE ON players BEGIN
        DELETE FROM learners WHERE player = old.id;
        DELETE FROM drills WHERE player = old.id;
        DELETE FROM cards WHERE player = old.id;
        DELETE FROM harvests WHERE player = old.id;
        DELETE FROM scores WHERE player = old.id;
    END""",
)

_STUDY = (
    """CREATE TABLE study_sets (
        player TEXT NOT NULL, name TEXT NOT NULL, filters TEXT NOT NULL, daily INTEGER NOT NULL,
        used REAL NOT NULL, questions TEXT NOT NULL, PRIMARY KEY (player, name))""",
    """CREATE TABLE study_cards (
        player TEXT NOT NULL, question TEXT NOT NULL, due REAL NOT NULL, score REAL NOT NULL,
        began TEXT NOT NULL, memory TEXT NOT NULL, PRIMARY KEY (player, question)) WITHOUT ROWID""",
    # Choosing the next card reads only this index, which leaves out the bulky `memory` column.
    "CREATE INDEX study_cards_by_due ON study_cards (player, due, score, began)",
    """CREATE TRIGGER study_on_delete AFTER DELETE ON players BEGIN
        DELETE FROM study_sets WHERE player = old.id;
        DELETE FROM study_cards WHERE player = old.id;
    END""",
)

_DATES = ("ALTER TABLE drills ADD COLUMN at REAL", "ALTER TABLE scores ADD COLUMN began TEXT")

_HISTORY = (
    "ALTER TABLE nights ADD COLUMN placing INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE nights ADD COLUMN catch_up INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE finishes (
        night TEXT NOT NULL, player TEXT NOT NULL, wins INTEGER NOT NULL, points INTEGER NOT NULL,
        place INTEGER NOT NULL, PRIMARY KEY (night, player)) WITHOUT ROWID""",
    # Nights that ended under version 1 went by wins, and then points.
    """INSERT INTO finishes SELECT night, player, sum(won), sum(score), 0
        FROM nights JOIN games ON night = nights.id JOIN results ON game = number
        WHERE NOT open GROUP BY night, player""",
    """UPDATE finishes SET place = 1 + (
        SELECT count(*) FROM finishes other WHERE other.night = finishes.night
        AND (other.wins, other.points) > (finishes.wins, finishes.points))""",
    "CREATE INDEX finishes_by_place ON finishes (place, player)",
)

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
    """CREATE TABLE wipe_games (
        game INTEGER PRIMARY KEY, clock REAL NOT NULL, players TEXT NOT NULL,
        cards INTEGER NOT NULL, won_in REAL)""",
    "CREATE INDEX wipe_games_by_time ON wipe_games (players, cards, won_in)",
    _keep_totals("insert", "new", "+"),
    _keep_totals("delete", "old", "-"),
    *_PRACTICE,
)

_VERSION_2 = (
    "CREATE TABLE clocks (game INTEGER PRIMARY KEY, played REAL NOT NULL)",
    *_STUDY,
    *_DATES,
    *_HISTORY,
)

_LANGUAGE = "language TEXT NOT NULL DEFAULT 'en'"


def _by_language(table: str, columns: str, key: str, kind: str = "") -> tuple[str, ...]:
    """Put the language in a table's key. It is not renamed, as that would upset the triggers.

    The key's columns come first, or SQLite 3.40 takes a sound table for a damaged one.
    """
    names = ", ".join(column.split()[0] for column in columns.split(","))
    return (
        f"CREATE TEMP TABLE kept AS SELECT * FROM {table}",
        f"DROP TABLE {table}",
        f"CREATE TABLE {table} (player TEXT NOT NULL, {_LANGUAGE}, {columns},"
        f" PRIMARY KEY ({key})) {kind}",
        f"INSERT INTO {table} SELECT player, 'en', {names} FROM kept",
        "DROP TABLE kept",
    )


_LANGUAGES = (
    *(f"ALTER TABLE {table} ADD COLUMN {_LANGUAGE}" for table in ("drills", "cards", "scores")),
    *_by_language(
        "learners",
        "level INTEGER NOT NULL, run INTEGER NOT NULL, fixed INTEGER NOT NULL, seen REAL NOT NULL",
        "player, language",
    ),
    *_by_language(
        "study_sets",
        "name TEXT NOT NULL, filters TEXT NOT NULL, daily INTEGER NOT NULL,"
        " used REAL NOT NULL, questions TEXT NOT NULL",
        "player, language, name",
    ),
    *_by_language(
        "study_cards",
        "question TEXT NOT NULL, due REAL NOT NULL, score REAL NOT NULL,"
        " began TEXT NOT NULL, memory TEXT NOT NULL",
        "player, language, question",
        "WITHOUT ROWID",
    ),
    "CREATE INDEX study_cards_by_due ON study_cards (player, language, due, score, began)",
)

_VERSION_3 = (
    "ALTER TABLE wipe_games ADD COLUMN face_down TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE players ADD COLUMN removed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN changed REAL NOT NULL DEFAULT 0",
    "UPDATE players SET changed = seen",
    # The ids of players who were merged into others, so that an old backup cannot part them again.
    "CREATE TABLE aliases (alias TEXT PRIMARY KEY, player TEXT NOT NULL) WITHOUT ROWID",
    "ALTER TABLE drills ADD COLUMN level INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX drills_by_time ON drills (player, at)",
    *_LANGUAGES,
)

MIGRATIONS: list[tuple[str, ...]] = [_VERSION_1, _VERSION_2, _VERSION_3]
"""A store's `user_version` is how many of these it has had."""
