-- The twin of sqlite/0001_schema.sql, which explains each column. A test keeps the two alike.

CREATE TABLE rounds (
    id         BIGINT PRIMARY KEY,
    scope      BIGINT NOT NULL,
    channel    BIGINT NOT NULL,
    owner      BIGINT NOT NULL,
    kind       TEXT   NOT NULL,
    day        BIGINT,
    mode       TEXT   NOT NULL,
    asked_pack TEXT,
    asked_tier TEXT,
    pack       TEXT,
    tier       TEXT,
    answer     TEXT   NOT NULL,
    hint       TEXT,
    players    TEXT   NOT NULL,
    moves      TEXT   NOT NULL,
    running    BIGINT NOT NULL,
    announced  BIGINT NOT NULL,
    active_at  BIGINT NOT NULL
);
CREATE INDEX rounds_running ON rounds (channel, owner) WHERE running = 1;
CREATE UNIQUE INDEX rounds_by_scope ON rounds (scope, owner, day);

CREATE TABLE duels (
    id              BIGINT PRIMARY KEY,
    scope           BIGINT NOT NULL,
    channel         BIGINT NOT NULL,
    sender          BIGINT,
    challenger      BIGINT NOT NULL,
    challenger_name TEXT   NOT NULL,
    opponent        BIGINT NOT NULL,
    opponent_name   TEXT   NOT NULL,
    rematch         BIGINT NOT NULL,
    side            BIGINT,
    first_pick      BIGINT,
    second_pick     BIGINT,
    target          BIGINT,
    active_at       BIGINT NOT NULL
);
CREATE INDEX duels_undecided ON duels (scope, active_at) WHERE target IS NULL;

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
);

CREATE TABLE players (
    user_id BIGINT NOT NULL,
    scope   BIGINT NOT NULL,
    name    TEXT   NOT NULL,
    PRIMARY KEY (user_id, scope)
);

CREATE TABLE standings (
    period  BIGINT NOT NULL,
    scope   BIGINT NOT NULL,
    game    TEXT   NOT NULL,
    user_id BIGINT NOT NULL,
    score   BIGINT NOT NULL,
    misses  BIGINT NOT NULL,
    lost    BIGINT NOT NULL,
    drawn   BIGINT NOT NULL,
    PRIMARY KEY (period, scope, game, user_id)
);
CREATE INDEX standings_by_rank ON standings (scope, game, period, score DESC, misses, user_id);

CREATE TABLE preferences (
    scope      BIGINT PRIMARY KEY,
    pack       TEXT,
    difficulty TEXT,
    timezone   TEXT,
    challenges BIGINT NOT NULL
);

CREATE TABLE packs (
    scope   BIGINT NOT NULL,
    name    TEXT   NOT NULL,
    size    BIGINT NOT NULL,
    entries TEXT   NOT NULL,
    PRIMARY KEY (scope, name)
);

CREATE TABLE dailies (
    scope BIGINT NOT NULL,
    day   BIGINT NOT NULL,
    word  TEXT   NOT NULL,
    hint  TEXT   NOT NULL,
    pack  TEXT,
    PRIMARY KEY (scope, day)
);

CREATE TABLE dealt (
    scope    BIGINT NOT NULL,
    word     TEXT   NOT NULL,
    dealt_at BIGINT NOT NULL,
    PRIMARY KEY (scope, word)
);

CREATE TABLE laps (
    scope    BIGINT NOT NULL,
    pool     TEXT   NOT NULL,
    began_at BIGINT NOT NULL,
    PRIMARY KEY (scope, pool)
);

CREATE TABLE boards (
    game_id     BIGINT PRIMARY KEY,
    scope       BIGINT NOT NULL,
    interaction BIGINT NOT NULL,
    token       TEXT   NOT NULL,
    posted_at   BIGINT NOT NULL
);

CREATE TABLE interactions (
    id      BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
