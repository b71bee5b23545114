-- The twin of sqlite/0002_facts.sql, which explains each column. A test keeps the two alike.

ALTER TABLE preferences ADD COLUMN solo_limit BIGINT;
ALTER TABLE preferences ADD COLUMN daily_pack TEXT;
ALTER TABLE preferences ADD COLUMN language TEXT;
ALTER TABLE preferences ADD COLUMN is_welcomed BIGINT NOT NULL DEFAULT 0;
INSERT INTO preferences (scope, challenges) SELECT scope, 1 FROM (
    SELECT scope FROM rounds UNION SELECT scope FROM duels UNION SELECT scope FROM packs UNION SELECT scope FROM laps
) AS places WHERE true ON CONFLICT DO NOTHING;
UPDATE preferences SET language = 'en', is_welcomed = 1;

ALTER TABLE packs ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

CREATE TABLE former_packs (
    id         BIGINT PRIMARY KEY,
    scope      BIGINT NOT NULL,
    name       TEXT   NOT NULL,
    language   TEXT   NOT NULL,
    entries    TEXT   NOT NULL,
    is_default BIGINT NOT NULL,
    is_daily   BIGINT NOT NULL,
    changed_at BIGINT NOT NULL
);
CREATE INDEX former_packs_by_scope ON former_packs (scope, id);
CREATE INDEX former_packs_by_age ON former_packs (changed_at);

DROP INDEX rounds_running;
DROP INDEX rounds_by_scope;
ALTER TABLE rounds RENAME TO rounds_1;
ALTER INDEX rounds_pkey RENAME TO rounds_1_pkey;
CREATE TABLE rounds (
    id         BIGINT PRIMARY KEY,
    scope      BIGINT NOT NULL,
    channel    BIGINT NOT NULL,
    kind       TEXT   NOT NULL,
    owner      BIGINT NOT NULL,
    day        BIGINT,
    race_id    BIGINT,
    leg        BIGINT,
    holder     BIGINT,
    terms      TEXT   NOT NULL,
    asked_pack TEXT,
    asked_tier TEXT,
    asked_lang TEXT,
    pack       TEXT,
    tier       TEXT,
    answer     TEXT   NOT NULL,
    teaser     TEXT,
    hint       TEXT,
    players    TEXT   NOT NULL,
    turns      TEXT   NOT NULL,
    status     TEXT   NOT NULL,
    pay        TEXT   NOT NULL,
    announced  BIGINT NOT NULL,
    capped_til BIGINT,
    active_at  BIGINT NOT NULL,
    ended_at   BIGINT
);
CREATE INDEX rounds_ended ON rounds (channel, ended_at) WHERE ended_at IS NOT NULL AND owner = 0;
CREATE INDEX rounds_held ON rounds (channel, holder) WHERE holder IS NOT NULL;
CREATE UNIQUE INDEX rounds_by_scope ON rounds (scope, owner, day);

CREATE TABLE races (
    id          BIGINT PRIMARY KEY,
    scope       BIGINT NOT NULL,
    channel     BIGINT NOT NULL,
    starter     BIGINT,
    asked_words BIGINT NOT NULL,
    asked_pack  TEXT,
    asked_tier  TEXT,
    asked_lang  TEXT,
    tier        TEXT,
    words       TEXT   NOT NULL,
    stage       BIGINT NOT NULL,
    is_over     BIGINT NOT NULL,
    may_edit    BIGINT NOT NULL,
    message     BIGINT,
    rematch     BIGINT,
    active_at   BIGINT NOT NULL
);
CREATE INDEX races_by_starter ON races (scope, starter, is_over);

CREATE TABLE racers (
    scope     BIGINT NOT NULL,
    race_id   BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    tries     TEXT   NOT NULL,
    round_id  BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    PRIMARY KEY (scope, race_id, user_id)
);

CREATE TABLE focus (
    scope   BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    since   BIGINT NOT NULL,
    PRIMARY KEY (scope, user_id, channel)
);
INSERT INTO focus SELECT scope, owner, channel, id, active_at FROM (
    SELECT scope, owner, channel, id, active_at,
        ROW_NUMBER() OVER (PARTITION BY scope, owner, channel ORDER BY active_at DESC, id DESC) AS recency
    FROM rounds_1 WHERE running = 1 AND owner <> 0
) AS private WHERE recency = 1;

ALTER TABLE seats RENAME TO seats_1;
ALTER INDEX seats_pkey RENAME TO seats_1_pkey;
CREATE TABLE seats (
    scope   BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (scope, user_id, game_id)
);
INSERT INTO seats SELECT scope, user_id, game_id FROM seats_1;

CREATE TABLE daily_counts (
    scope   BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    misses  BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (scope, day, misses)
);
CREATE INDEX daily_counts_by_day ON daily_counts (day);
INSERT INTO daily_counts SELECT scope, day, CASE outcome WHEN 'won' THEN misses ELSE 6 END, COUNT(*) FROM seats_1
WHERE game = 'daily' AND day >= (SELECT MIN(day) FROM dailies) GROUP BY 1, 2, 3;

ALTER TABLE dailies ADD COLUMN teaser TEXT;
ALTER TABLE dailies ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

CREATE TABLE schedules (
    scope      BIGINT PRIMARY KEY,
    channel    BIGINT NOT NULL,
    hour       BIGINT NOT NULL,
    switch     TEXT   NOT NULL,
    posted_day BIGINT,
    posted_at  BIGINT,
    played_at  BIGINT NOT NULL,
    due_at     BIGINT
);
CREATE INDEX schedules_due ON schedules (due_at) WHERE due_at IS NOT NULL;

INSERT INTO standings SELECT period, scope, 'hangman', user_id, score, 0, 0, 0 FROM (
    SELECT (day - (day + 3) % 7) * 10 + 1 AS period, scope, user_id, SUM(points) AS score,
        RANK() OVER (PARTITION BY scope, (day - (day + 3) % 7) * 10 + 1 ORDER BY SUM(points) DESC) AS place
    FROM seats_1 WHERE game = 'hangman' AND points > 0 GROUP BY 2, 3, 1
) AS weeks WHERE place = 1 ON CONFLICT DO NOTHING;
INSERT INTO standings SELECT first_day * 10 + 2, scope, game, user_id,
    SUM(CASE WHEN game = 'hangman' THEN points WHEN outcome = 'won' THEN 1 ELSE 0 END),
    SUM(CASE WHEN game = 'daily' THEN misses ELSE 0 END),
    SUM(CASE WHEN outcome = 'lost' THEN 1 ELSE 0 END), SUM(CASE WHEN outcome = 'drawn' THEN 1 ELSE 0 END)
FROM (
    SELECT *, day + 1 - CAST(extract(day FROM DATE '1970-01-01' + CAST(day AS INT)) AS BIGINT) AS first_day FROM seats_1
    WHERE day >= (SELECT MAX(day) - 62 FROM seats_1) AND (game <> 'hangman' OR points > 0)
) AS recent
WHERE first_day >= (SELECT MAX(day) - 62 FROM seats_1)
    AND NOT EXISTS (SELECT 1 FROM standings WHERE period = first_day * 10 + 2 AND standings.scope = recent.scope)
GROUP BY 1, 2, 3, 4;
INSERT INTO standings SELECT -day, scope, game, user_id, 1, misses, 0, 0 FROM seats_1
WHERE game = 'daily' AND outcome = 'won' AND day >= (SELECT MIN(day) FROM dailies);

CREATE TABLE records (
    scope   BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    record  TEXT   NOT NULL,
    PRIMARY KEY (scope, user_id)
);

ALTER TABLE boards RENAME TO boards_1;
ALTER INDEX boards_pkey RENAME TO boards_1_pkey;
CREATE TABLE boards (
    game_id  BIGINT PRIMARY KEY,
    scope    BIGINT NOT NULL,
    postings TEXT   NOT NULL,
    drawn_at BIGINT NOT NULL
);
CREATE INDEX boards_by_scope ON boards (scope);

ALTER TABLE dealt RENAME TO dealt_1;
ALTER INDEX dealt_pkey RENAME TO dealt_1_pkey;
CREATE TABLE dealt (
    scope    BIGINT NOT NULL,
    user_id  BIGINT NOT NULL DEFAULT 0,
    word     TEXT   NOT NULL,
    dealt_at BIGINT NOT NULL,
    PRIMARY KEY (scope, user_id, word)
);
INSERT INTO dealt SELECT scope, 0, word, dealt_at FROM dealt_1;
DROP TABLE dealt_1;

ALTER TABLE laps RENAME TO laps_1;
ALTER INDEX laps_pkey RENAME TO laps_1_pkey;
CREATE TABLE laps (
    scope       BIGINT NOT NULL,
    user_id     BIGINT NOT NULL,
    pool        TEXT   NOT NULL,
    began_at    BIGINT NOT NULL,
    fingerprint BIGINT NOT NULL,
    seed        BIGINT NOT NULL,
    passed      BIGINT NOT NULL,
    last_word   TEXT   NOT NULL,
    PRIMARY KEY (scope, user_id, pool)
);
INSERT INTO laps SELECT scope, 0, pool, began_at, 0, 0, 0, '' FROM laps_1;
DROP TABLE laps_1;

ALTER TABLE interactions RENAME TO deliveries;
ALTER INDEX interactions_pkey RENAME TO deliveries_pkey;

CREATE TABLE marks (
    mark     BIGINT PRIMARY KEY,
    kept_til BIGINT NOT NULL
);
CREATE INDEX marks_by_age ON marks (kept_til);

CREATE TABLE bookings (
    queue   BIGINT PRIMARY KEY,
    free_at BIGINT NOT NULL
);

DROP INDEX duels_undecided;
CREATE INDEX duels_by_scope ON duels (scope);
CREATE INDEX duels_undecided ON duels (active_at) WHERE target IS NULL;
CREATE INDEX duels_by_sender ON duels (sender, scope) WHERE target IS NULL;
CREATE INDEX duels_by_challenger ON duels (challenger, scope) WHERE target IS NULL;
CREATE INDEX duels_by_opponent ON duels (opponent, scope) WHERE target IS NULL;
CREATE INDEX players_by_scope ON players (scope, user_id);
CREATE INDEX standings_by_player ON standings (scope, user_id);
CREATE INDEX dailies_by_day ON dailies (day);
