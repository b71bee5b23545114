-- Rounds carry their own terms, and what happened in them is stored as fact.
--
-- The tables that end in _1 hold the rows of format 1. src/store/upgrade converts and drops them, in the same
-- transaction as this file. A scope is a place: the id of a server or a user, or minus that of a channel.

ALTER TABLE preferences ADD COLUMN solo_limit BIGINT;
ALTER TABLE preferences ADD COLUMN daily_pack TEXT;
ALTER TABLE preferences ADD COLUMN language TEXT; -- not set until somebody plays or a manager chooses
ALTER TABLE preferences ADD COLUMN is_welcomed BIGINT NOT NULL DEFAULT 0; -- whether a board has named the language
INSERT INTO preferences (scope, challenges) SELECT scope, 1 FROM (
    SELECT scope FROM rounds UNION SELECT scope FROM duels UNION SELECT scope FROM packs UNION SELECT scope FROM laps
) AS places WHERE true ON CONFLICT DO NOTHING;
UPDATE preferences SET language = 'en', is_welcomed = 1;

ALTER TABLE packs ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

-- A pack as it was before its last change, for Undo.
CREATE TABLE former_packs (
    id         INTEGER PRIMARY KEY, -- of the interaction that changed it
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
CREATE TABLE rounds (
    id         INTEGER PRIMARY KEY,
    scope      BIGINT NOT NULL,
    channel    BIGINT NOT NULL,
    kind       TEXT   NOT NULL, -- shared, challenge, solo, daily or race
    owner      BIGINT NOT NULL, -- the player of a private round, else 0
    day        BIGINT,          -- of a daily
    race_id    BIGINT,          -- of a race's word
    leg        BIGINT,          -- and which word it is, from 0
    holder     BIGINT,          -- while it takes up room in its channel, whose: a player's, or 0 for everyone's
    terms      TEXT   NOT NULL, -- JSON: the rules that it began under
    asked_pack TEXT,            -- the options as given, for Play again
    asked_tier TEXT,
    asked_lang TEXT,
    pack       TEXT,            -- and as they came out
    tier       TEXT,
    answer     TEXT   NOT NULL,
    teaser     TEXT,
    hint       TEXT,
    players    TEXT   NOT NULL, -- JSON: [user id, name] for each seat, or null once forgotten
    turns      TEXT   NOT NULL, -- JSON: [seat, time, act, a bit for each letter that it revealed]
    status     TEXT   NOT NULL, -- running, won, lost or stopped
    pay        TEXT   NOT NULL, -- JSON: [seat, points]
    announced  BIGINT NOT NULL, -- whether a daily's result has been shared
    capped_til BIGINT,          -- set if it is past a limit and counts for nothing: when play counts again
    active_at  BIGINT NOT NULL,
    ended_at   BIGINT           -- not known of format 1
);
CREATE INDEX rounds_ended ON rounds (channel, ended_at) WHERE ended_at IS NOT NULL AND owner = 0;
CREATE INDEX rounds_held ON rounds (channel, holder) WHERE holder IS NOT NULL;
CREATE UNIQUE INDEX rounds_by_scope ON rounds (scope, owner, day);

CREATE TABLE races (
    id          INTEGER PRIMARY KEY,
    scope       BIGINT NOT NULL,
    channel     BIGINT NOT NULL,
    starter     BIGINT,          -- until they are forgotten
    asked_words BIGINT NOT NULL, -- the options as given, for Rematch
    asked_pack  TEXT,
    asked_tier  TEXT,
    asked_lang  TEXT,
    tier        TEXT,
    words       TEXT   NOT NULL, -- JSON: each with its language, clues and pack
    stage       BIGINT NOT NULL, -- how often the standings have changed
    is_over     BIGINT NOT NULL,
    may_edit    BIGINT NOT NULL, -- whether the bot may edit its message as its own, with no token
    message     BIGINT,
    rematch     BIGINT,
    active_at   BIGINT NOT NULL
);
CREATE INDEX races_by_starter ON races (scope, starter, is_over);

CREATE TABLE racers (
    scope     BIGINT NOT NULL,
    race_id   BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    tries     TEXT   NOT NULL, -- JSON: misses, time and outcome of each word opened
    round_id  BIGINT NOT NULL, -- of the last of those
    opened_at BIGINT NOT NULL,
    PRIMARY KEY (scope, race_id, user_id)
) WITHOUT ROWID;

-- The private round that a player last opened or played in a channel, which is where their /guess goes.
CREATE TABLE focus (
    scope   BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    since   BIGINT NOT NULL,
    PRIMARY KEY (scope, user_id, channel)
) WITHOUT ROWID;
INSERT INTO focus SELECT scope, owner, channel, id, active_at FROM (
    SELECT scope, owner, channel, id, active_at,
        ROW_NUMBER() OVER (PARTITION BY scope, owner, channel ORDER BY active_at DESC, id DESC) AS recency
    FROM rounds_1 WHERE running = 1 AND owner <> 0
) AS private WHERE recency = 1;

-- Which games name which player, so that they can be found and forgotten.
ALTER TABLE seats RENAME TO seats_1;
CREATE TABLE seats (
    scope   BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (scope, user_id, game_id)
) WITHOUT ROWID;
INSERT INTO seats SELECT scope, user_id, game_id FROM seats_1;

-- How many have finished a day's daily with each number of misses. A loss counts as 6.
CREATE TABLE daily_counts (
    scope   BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    misses  BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (scope, day, misses)
) WITHOUT ROWID;
CREATE INDEX daily_counts_by_day ON daily_counts (day);
INSERT INTO daily_counts SELECT scope, day, CASE outcome WHEN 'won' THEN misses ELSE 6 END, COUNT(*) FROM seats_1
WHERE game = 'daily' AND day >= (SELECT MIN(day) FROM dailies) GROUP BY 1, 2, 3;

ALTER TABLE dailies ADD COLUMN teaser TEXT; -- not set for a word of format 1, which keeps that format's terms
ALTER TABLE dailies ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

CREATE TABLE schedules (
    scope      INTEGER PRIMARY KEY,
    channel    BIGINT NOT NULL,
    hour       BIGINT NOT NULL,
    switch     TEXT   NOT NULL, -- on, off, or what blocks it
    posted_day BIGINT,          -- of the last post, which is noted before it is sent
    posted_at  BIGINT,
    played_at  BIGINT NOT NULL,
    due_at     BIGINT           -- when to look at it next; not set while it is off or paused
);
CREATE INDEX schedules_due ON schedules (due_at) WHERE due_at IS NOT NULL;

-- Weeks and months now stay for ever, where format 1 pruned them after 40 days. These bring back what can be looked up:
-- the winners of each week, and the last months. A day's own leaderboard has minus the day as its period.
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
    SELECT *, unixepoch(day * 86400, 'unixepoch', 'start of month') / 86400 AS first_day FROM seats_1
    WHERE day >= (SELECT MAX(day) - 62 FROM seats_1) AND (game <> 'hangman' OR points > 0)
) AS recent
WHERE first_day >= (SELECT MAX(day) - 62 FROM seats_1)
    AND NOT EXISTS (SELECT 1 FROM standings WHERE period = first_day * 10 + 2 AND standings.scope = recent.scope)
GROUP BY 1, 2, 3, 4;
INSERT INTO standings SELECT -day, scope, game, user_id, 1, misses, 0, 0 FROM seats_1
WHERE game = 'daily' AND outcome = 'won' AND day >= (SELECT MIN(day) FROM dailies);

-- User 0 has the place's own streak.
CREATE TABLE records (
    scope   BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    record  TEXT   NOT NULL, -- JSON: the totals and streaks behind a player's stats
    PRIMARY KEY (scope, user_id)
) WITHOUT ROWID;

-- The messages that show a game, for as long as a token can edit them.
ALTER TABLE boards RENAME TO boards_1;
CREATE TABLE boards (
    game_id  INTEGER PRIMARY KEY,
    scope    BIGINT NOT NULL,
    postings TEXT   NOT NULL, -- JSON
    drawn_at BIGINT NOT NULL
);
CREATE INDEX boards_by_scope ON boards (scope);

-- A deck is a place's own (user 0) or one player's there. A word is fresh in a pool if that deck has not dealt it
-- since the pool's lap began.
ALTER TABLE dealt RENAME TO dealt_1;
CREATE TABLE dealt (
    scope    BIGINT NOT NULL,
    user_id  BIGINT NOT NULL DEFAULT 0,
    word     TEXT   NOT NULL,
    dealt_at BIGINT NOT NULL,
    PRIMARY KEY (scope, user_id, word)
) WITHOUT ROWID;
INSERT INTO dealt SELECT scope, 0, word, dealt_at FROM dealt_1;
DROP TABLE dealt_1;

ALTER TABLE laps RENAME TO laps_1;
CREATE TABLE laps (
    scope       BIGINT NOT NULL,
    user_id     BIGINT NOT NULL,
    pool        TEXT   NOT NULL,
    began_at    BIGINT NOT NULL,
    fingerprint BIGINT NOT NULL, -- of the words that were shuffled
    seed        BIGINT NOT NULL, -- of their shuffle
    passed      BIGINT NOT NULL, -- how many of them are behind us
    last_word   TEXT   NOT NULL,
    PRIMARY KEY (scope, user_id, pool)
) WITHOUT ROWID;
INSERT INTO laps SELECT scope, 0, pool, began_at, 0, 0, 0, '' FROM laps_1;
DROP TABLE laps_1;

-- Every move of a format 1 bot begins in this table, so under its new name one that is still running can make none.
ALTER TABLE interactions RENAME TO deliveries;

-- Tries that a forgotten player has used up, each as a short hash.
CREATE TABLE marks (
    mark     INTEGER PRIMARY KEY,
    kept_til BIGINT NOT NULL
);
CREATE INDEX marks_by_age ON marks (kept_til);

-- When a process may next take its turn: to identify in one of the gateway's buckets, or to send daily posts.
CREATE TABLE bookings (
    queue   INTEGER PRIMARY KEY,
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
