-- A scope is a server's id or, in direct messages, the user's. A game's id is that of the interaction that
-- started it. Times are milliseconds, and days are counted, since 1970-01-01.

CREATE TABLE rounds (
    id         INTEGER PRIMARY KEY,
    scope      BIGINT NOT NULL,
    channel    BIGINT NOT NULL,
    owner      BIGINT NOT NULL, -- the player of a private round, else 0
    kind       TEXT   NOT NULL, -- shared, challenge, solo or daily
    day        BIGINT,          -- of a daily
    mode       TEXT   NOT NULL,
    asked_pack TEXT,            -- the options as given, for Play again
    asked_tier TEXT,
    pack       TEXT,            -- and as they came out
    tier       TEXT,
    answer     TEXT   NOT NULL,
    hint       TEXT,
    players    TEXT   NOT NULL, -- JSON: [user id, name] for each seat, or null once forgotten
    moves      TEXT   NOT NULL, -- JSON: [seat, time, guess or "?" for the hint or "!" for a stop]
    running    BIGINT NOT NULL,
    announced  BIGINT NOT NULL, -- whether a daily's result has been shared
    active_at  BIGINT NOT NULL
);
CREATE INDEX rounds_running ON rounds (channel, owner) WHERE running = 1;
CREATE UNIQUE INDEX rounds_by_scope ON rounds (scope, owner, day);

CREATE TABLE duels (
    id              INTEGER PRIMARY KEY,
    scope           BIGINT NOT NULL,
    channel         BIGINT NOT NULL,
    sender          BIGINT,          -- who asked for it, until it is decided
    challenger      BIGINT NOT NULL,
    challenger_name TEXT   NOT NULL,
    opponent        BIGINT NOT NULL,
    opponent_name   TEXT   NOT NULL,
    rematch         BIGINT NOT NULL,
    side            BIGINT,          -- who picked first or, with no pick, declined: 0 challenger, 1 opponent
    first_pick      BIGINT,
    second_pick     BIGINT,
    target          BIGINT,
    active_at       BIGINT NOT NULL
);
CREATE INDEX duels_undecided ON duels (scope, active_at) WHERE target IS NULL;

-- Who took part in which game and, once it has counted for them, with what result.
CREATE TABLE seats (
    scope    BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    game_id  BIGINT NOT NULL,
    game     TEXT,
    outcome  TEXT,
    points   BIGINT,
    guesses  BIGINT,
    hits     BIGINT,
    misses   BIGINT,
    day      BIGINT,
    ended_at BIGINT,
    PRIMARY KEY (scope, user_id, game_id)
) WITHOUT ROWID;

-- Everyone with a seat, under the name that they last played by.
CREATE TABLE players (
    user_id BIGINT NOT NULL,
    scope   BIGINT NOT NULL,
    name    TEXT   NOT NULL,
    PRIMARY KEY (user_id, scope)
) WITHOUT ROWID;

-- Running totals of the seats' results, so that a leaderboard reads no history.
CREATE TABLE standings (
    period  BIGINT NOT NULL, -- 0 for all time, else ten times its first day, plus 1 for a week or 2 for a month
    scope   BIGINT NOT NULL,
    game    TEXT   NOT NULL,
    user_id BIGINT NOT NULL,
    score   BIGINT NOT NULL, -- points in hangman, wins otherwise
    misses  BIGINT NOT NULL, -- the daily's tie-break
    lost    BIGINT NOT NULL,
    drawn   BIGINT NOT NULL,
    PRIMARY KEY (period, scope, game, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_rank ON standings (scope, game, period, score DESC, misses, user_id);

CREATE TABLE preferences (
    scope      INTEGER PRIMARY KEY,
    pack       TEXT,
    difficulty TEXT,
    timezone   TEXT,
    challenges BIGINT NOT NULL
);

CREATE TABLE packs (
    scope   BIGINT NOT NULL,
    name    TEXT   NOT NULL,
    size    BIGINT NOT NULL,
    entries TEXT   NOT NULL, -- lines of word, tab, hint
    PRIMARY KEY (scope, name)
);

CREATE TABLE dailies (
    scope BIGINT NOT NULL,
    day   BIGINT NOT NULL,
    word  TEXT   NOT NULL,
    hint  TEXT   NOT NULL,
    pack  TEXT,
    PRIMARY KEY (scope, day)
) WITHOUT ROWID;

-- A word is fresh in a pool if it has not been dealt since that pool's lap began.
CREATE TABLE dealt (
    scope    BIGINT NOT NULL,
    word     TEXT   NOT NULL,
    dealt_at BIGINT NOT NULL,
    PRIMARY KEY (scope, word)
) WITHOUT ROWID;

CREATE TABLE laps (
    scope    BIGINT NOT NULL,
    pool     TEXT   NOT NULL,
    began_at BIGINT NOT NULL,
    PRIMARY KEY (scope, pool)
) WITHOUT ROWID;

-- The newest message of each game, for as long as its token can edit it.
CREATE TABLE boards (
    game_id     INTEGER PRIMARY KEY,
    scope       BIGINT NOT NULL,
    interaction BIGINT NOT NULL,
    token       TEXT   NOT NULL,
    posted_at   BIGINT NOT NULL
);

-- Recent interactions, so that one delivered twice counts once.
CREATE TABLE interactions (
    id      INTEGER PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
