CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.boards (
    game_id bigint NOT NULL,
    scope bigint NOT NULL,
    interaction bigint NOT NULL,
    token text NOT NULL,
    posted_at bigint NOT NULL
);
CREATE TABLE public.dailies (
    scope bigint NOT NULL,
    day bigint NOT NULL,
    word text NOT NULL,
    hint text NOT NULL,
    pack text
);
CREATE TABLE public.dealt (
    scope bigint NOT NULL,
    word text NOT NULL,
    dealt_at bigint NOT NULL
);
CREATE TABLE public.duels (
    id bigint NOT NULL,
    scope bigint NOT NULL,
    channel bigint NOT NULL,
    sender bigint,
    challenger bigint NOT NULL,
    challenger_name text NOT NULL,
    opponent bigint NOT NULL,
    opponent_name text NOT NULL,
    rematch bigint NOT NULL,
    side bigint,
    first_pick bigint,
    second_pick bigint,
    target bigint,
    active_at bigint NOT NULL
);
CREATE TABLE public.interactions (
    id bigint NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.laps (
    scope bigint NOT NULL,
    pool text NOT NULL,
    began_at bigint NOT NULL
);
CREATE TABLE public.packs (
    scope bigint NOT NULL,
    name text NOT NULL,
    size bigint NOT NULL,
    entries text NOT NULL
);
CREATE TABLE public.players (
    user_id bigint NOT NULL,
    scope bigint NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.preferences (
    scope bigint NOT NULL,
    pack text,
    difficulty text,
    timezone text,
    challenges bigint NOT NULL
);
CREATE TABLE public.rounds (
    id bigint NOT NULL,
    scope bigint NOT NULL,
    channel bigint NOT NULL,
    owner bigint NOT NULL,
    kind text NOT NULL,
    day bigint,
    mode text NOT NULL,
    asked_pack text,
    asked_tier text,
    pack text,
    tier text,
    answer text NOT NULL,
    hint text,
    players text NOT NULL,
    moves text NOT NULL,
    running bigint NOT NULL,
    announced bigint NOT NULL,
    active_at bigint NOT NULL
);
CREATE TABLE public.seats (
    scope bigint NOT NULL,
    user_id bigint NOT NULL,
    game_id bigint NOT NULL,
    game text,
    outcome text,
    points bigint,
    guesses bigint,
    hits bigint,
    misses bigint,
    day bigint,
    ended_at bigint
);
CREATE TABLE public.standings (
    period bigint NOT NULL,
    scope bigint NOT NULL,
    game text NOT NULL,
    user_id bigint NOT NULL,
    score bigint NOT NULL,
    misses bigint NOT NULL,
    lost bigint NOT NULL,
    drawn bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'schema', '2026-12-25 16:25:44.694391+00', true, '\x50dfd6ae6b0326e4d062656358e78885bea2e2aa09aa6a1d084ba517b74b73539a3891753b7e716ff52e5a3d72f3ec80', 23397767);
INSERT INTO public.boards VALUES (1000012, 10, 1000022, 'interaction-token-1000022', 1771588800000);
INSERT INTO public.boards VALUES (1000024, 10, 1000027, 'interaction-token-1000027', 1772452805000);
INSERT INTO public.boards VALUES (1000029, 10, 1000041, 'interaction-token-1000041', 1772452810000);
INSERT INTO public.boards VALUES (1000043, 10, 1000045, 'interaction-token-1000045', 1772452815000);
INSERT INTO public.boards VALUES (1000047, 10, 1000049, 'interaction-token-1000049', 1772539220000);
INSERT INTO public.boards VALUES (1000053, 10, 1000057, 'interaction-token-1000057', 1772539225000);
INSERT INTO public.boards VALUES (1000059, 10, 1000065, 'interaction-token-1000065', 1772625005000);
INSERT INTO public.boards VALUES (1000067, 10, 1000081, 'interaction-token-1000081', 1772625010000);
INSERT INTO public.boards VALUES (1000083, 10, 1000089, 'interaction-token-1000089', 1772625015000);
INSERT INTO public.boards VALUES (1000091, 10, 1000096, 'interaction-token-1000096', 1772625020000);
INSERT INTO public.boards VALUES (1000099, 10, 1000101, 'interaction-token-1000101', 1772625025000);
INSERT INTO public.boards VALUES (1000103, 10, 1000115, 'interaction-token-1000115', 1772625030000);
INSERT INTO public.boards VALUES (1000119, 10, 1000123, 'interaction-token-1000123', 1772625035000);
INSERT INTO public.boards VALUES (1000128, 10, 1000130, 'interaction-token-1000130', 1772625040000);
INSERT INTO public.boards VALUES (1000132, 10, 1000134, 'interaction-token-1000134', 1772625045000);
INSERT INTO public.boards VALUES (1000136, 7100000000001, 1000138, 'interaction-token-1000138', 1772625045000);
INSERT INTO public.boards VALUES (1000140, 20, 1000142, 'interaction-token-1000142', 1772625045000);
INSERT INTO public.boards VALUES (1000144, 10, 1000144, 'interaction-token-1000144', 1772625050000);
INSERT INTO public.boards VALUES (1000148, 10, 1000148, 'interaction-token-1000148', 1772625050000);
INSERT INTO public.boards VALUES (1000167, 10, 1000167, 'interaction-token-1000167', 1772625055000);
INSERT INTO public.boards VALUES (1000170, 10, 1000170, 'interaction-token-1000170', 1772625060000);
INSERT INTO public.boards VALUES (1000173, 10, 1000173, 'interaction-token-1000173', 1772625065000);
INSERT INTO public.boards VALUES (1000176, 10, 1000176, 'interaction-token-1000176', 1772625070000);
INSERT INTO public.boards VALUES (1000179, 10, 1000179, 'interaction-token-1000179', 1772625075000);
INSERT INTO public.boards VALUES (1000183, 10, 1000183, 'interaction-token-1000183', 1772625080000);
INSERT INTO public.boards VALUES (1000186, 10, 1000186, 'interaction-token-1000186', 1772625085000);
INSERT INTO public.boards VALUES (1000189, 10, 1000189, 'interaction-token-1000189', 1772625090000);
INSERT INTO public.boards VALUES (1000192, 10, 1000194, 'interaction-token-1000194', 1772625095000);
INSERT INTO public.dailies VALUES (10, 20514, 'nightingale', 'Plain brown bird that poets praise for singing after dark', 'animals');
INSERT INTO public.dailies VALUES (10, 20515, 'blockbuster', 'A huge, big-budget summer hit', 'movies');
INSERT INTO public.dailies VALUES (10, 20516, 'washing machine', 'Appliance with rinse and spin cycles', 'home');
INSERT INTO public.dealt VALUES (10, 'nightingale', 1772452805000);
INSERT INTO public.dealt VALUES (10, 'blockbuster', 1772539220000);
INSERT INTO public.dealt VALUES (10, 'two', 1772625040000);
INSERT INTO public.dealt VALUES (10, 'three', 1772625045000);
INSERT INTO public.dealt VALUES (10, 'washing machine', 1772625085000);
INSERT INTO public.duels VALUES (1000144, 10, 210, NULL, 7100000000001, 'annika', 7100000000002, 'boris', 0, 0, 3, 8, 1, 1772625050000);
INSERT INTO public.duels VALUES (1000148, 10, 210, 7100000000002, 7100000000002, 'boris', 7100000000001, 'annika', 0, 1, NULL, NULL, NULL, 1772625050000);
INSERT INTO public.duels VALUES (1000189, 10, 218, 7100000000001, 7100000000001, 'annika', 7100000000002, 'boris', 0, 0, 4, NULL, NULL, 1772625090000);
INSERT INTO public.interactions VALUES (1000002, 1771588800000);
INSERT INTO public.interactions VALUES (1000004, 1771588800000);
INSERT INTO public.interactions VALUES (1000006, 1771588800000);
INSERT INTO public.interactions VALUES (1000008, 1771588800000);
INSERT INTO public.interactions VALUES (1000010, 1771588800000);
INSERT INTO public.interactions VALUES (1000012, 1771588800000);
INSERT INTO public.interactions VALUES (1000014, 1771588800000);
INSERT INTO public.interactions VALUES (1000016, 1771588800000);
INSERT INTO public.interactions VALUES (1000018, 1771588800000);
INSERT INTO public.interactions VALUES (1000020, 1771588800000);
INSERT INTO public.interactions VALUES (1000022, 1771588800000);
INSERT INTO public.interactions VALUES (1000024, 1772452805000);
INSERT INTO public.interactions VALUES (1000026, 1772452805000);
INSERT INTO public.interactions VALUES (1000027, 1772452805000);
INSERT INTO public.interactions VALUES (1000029, 1772452810000);
INSERT INTO public.interactions VALUES (1000031, 1772452810000);
INSERT INTO public.interactions VALUES (1000033, 1772452810000);
INSERT INTO public.interactions VALUES (1000035, 1772452810000);
INSERT INTO public.interactions VALUES (1000037, 1772452810000);
INSERT INTO public.interactions VALUES (1000039, 1772452810000);
INSERT INTO public.interactions VALUES (1000041, 1772452810000);
INSERT INTO public.interactions VALUES (1000043, 1772452815000);
INSERT INTO public.interactions VALUES (1000045, 1772452815000);
INSERT INTO public.interactions VALUES (1000047, 1772539220000);
INSERT INTO public.interactions VALUES (1000049, 1772539220000);
INSERT INTO public.interactions VALUES (1000051, 1772539220000);
INSERT INTO public.interactions VALUES (1000053, 1772539225000);
INSERT INTO public.interactions VALUES (1000055, 1772539225000);
INSERT INTO public.interactions VALUES (1000057, 1772539225000);
INSERT INTO public.interactions VALUES (1000059, 1772625005000);
INSERT INTO public.interactions VALUES (1000061, 1772625005000);
INSERT INTO public.interactions VALUES (1000063, 1772625005000);
INSERT INTO public.interactions VALUES (1000065, 1772625005000);
INSERT INTO public.interactions VALUES (1000067, 1772625010000);
INSERT INTO public.interactions VALUES (1000069, 1772625010000);
INSERT INTO public.interactions VALUES (1000071, 1772625010000);
INSERT INTO public.interactions VALUES (1000073, 1772625010000);
INSERT INTO public.interactions VALUES (1000075, 1772625010000);
INSERT INTO public.interactions VALUES (1000077, 1772625010000);
INSERT INTO public.interactions VALUES (1000079, 1772625010000);
INSERT INTO public.interactions VALUES (1000081, 1772625010000);
INSERT INTO public.interactions VALUES (1000083, 1772625015000);
INSERT INTO public.interactions VALUES (1000085, 1772625015000);
INSERT INTO public.interactions VALUES (1000087, 1772625015000);
INSERT INTO public.interactions VALUES (1000089, 1772625015000);
INSERT INTO public.interactions VALUES (1000091, 1772625020000);
INSERT INTO public.interactions VALUES (1000093, 1772625020000);
INSERT INTO public.interactions VALUES (1000094, 1772625020000);
INSERT INTO public.interactions VALUES (1000096, 1772625020000);
INSERT INTO public.interactions VALUES (1000099, 1772625025000);
INSERT INTO public.interactions VALUES (1000101, 1772625025000);
INSERT INTO public.interactions VALUES (1000103, 1772625030000);
INSERT INTO public.interactions VALUES (1000105, 1772625030000);
INSERT INTO public.interactions VALUES (1000107, 1772625030000);
INSERT INTO public.interactions VALUES (1000109, 1772625030000);
INSERT INTO public.interactions VALUES (1000111, 1772625030000);
INSERT INTO public.interactions VALUES (1000113, 1772625030000);
INSERT INTO public.interactions VALUES (1000115, 1772625030000);
INSERT INTO public.interactions VALUES (1000117, 1772625030000);
INSERT INTO public.interactions VALUES (1000119, 1772625035000);
INSERT INTO public.interactions VALUES (1000121, 1772625035000);
INSERT INTO public.interactions VALUES (1000123, 1772625035000);
INSERT INTO public.interactions VALUES (1000128, 1772625040000);
INSERT INTO public.interactions VALUES (1000130, 1772625040000);
INSERT INTO public.interactions VALUES (1000132, 1772625045000);
INSERT INTO public.interactions VALUES (1000134, 1772625045000);
INSERT INTO public.interactions VALUES (1000136, 1772625045000);
INSERT INTO public.interactions VALUES (1000138, 1772625045000);
INSERT INTO public.interactions VALUES (1000140, 1772625045000);
INSERT INTO public.interactions VALUES (1000142, 1772625045000);
INSERT INTO public.interactions VALUES (1000144, 1772625050000);
INSERT INTO public.interactions VALUES (1000146, 1772625050000);
INSERT INTO public.interactions VALUES (1000147, 1772625050000);
INSERT INTO public.interactions VALUES (1000148, 1772625050000);
INSERT INTO public.interactions VALUES (1000150, 1772625050000);
INSERT INTO public.interactions VALUES (1000151, 1772625050000);
INSERT INTO public.interactions VALUES (1000152, 1772625050000);
INSERT INTO public.interactions VALUES (1000153, 1772625050000);
INSERT INTO public.interactions VALUES (1000154, 1772625050000);
INSERT INTO public.interactions VALUES (1000155, 1772625050000);
INSERT INTO public.interactions VALUES (1000156, 1772625050000);
INSERT INTO public.interactions VALUES (1000157, 1772625050000);
INSERT INTO public.interactions VALUES (1000158, 1772625050000);
INSERT INTO public.interactions VALUES (1000159, 1772625050000);
INSERT INTO public.interactions VALUES (1000160, 1772625050000);
INSERT INTO public.interactions VALUES (1000161, 1772625050000);
INSERT INTO public.interactions VALUES (1000162, 1772625050000);
INSERT INTO public.interactions VALUES (1000163, 1772625050000);
INSERT INTO public.interactions VALUES (1000164, 1772625050000);
INSERT INTO public.interactions VALUES (1000165, 1772625050000);
INSERT INTO public.interactions VALUES (1000166, 1772625050000);
INSERT INTO public.interactions VALUES (1000167, 1772625055000);
INSERT INTO public.interactions VALUES (1000169, 1772625055000);
INSERT INTO public.interactions VALUES (1000170, 1772625060000);
INSERT INTO public.interactions VALUES (1000172, 1772625060000);
INSERT INTO public.interactions VALUES (1000173, 1772625065000);
INSERT INTO public.interactions VALUES (1000175, 1772625065000);
INSERT INTO public.interactions VALUES (1000176, 1772625070000);
INSERT INTO public.interactions VALUES (1000178, 1772625070000);
INSERT INTO public.interactions VALUES (1000179, 1772625075000);
INSERT INTO public.interactions VALUES (1000181, 1772625075000);
INSERT INTO public.interactions VALUES (1000183, 1772625080000);
INSERT INTO public.interactions VALUES (1000185, 1772625080000);
INSERT INTO public.interactions VALUES (1000186, 1772625085000);
INSERT INTO public.interactions VALUES (1000188, 1772625085000);
INSERT INTO public.interactions VALUES (1000189, 1772625090000);
INSERT INTO public.interactions VALUES (1000191, 1772625090000);
INSERT INTO public.interactions VALUES (1000192, 1772625095000);
INSERT INTO public.interactions VALUES (1000194, 1772625095000);
INSERT INTO public.interactions VALUES (1000224, 1772625095000);
INSERT INTO public.packs VALUES (10, 'fiesta', 1, 'piñata	Hit it for sweets
');
INSERT INTO public.packs VALUES (10, 'dairy', 1, 'йогурт	Made from milk
');
INSERT INTO public.packs VALUES (10, 'years', 1, 'año	Twelve months
');
INSERT INTO public.packs VALUES (10, 'trio', 3, 'one	
two	
three	
');
INSERT INTO public.players VALUES (7100000000001, 10, 'annika');
INSERT INTO public.players VALUES (7100000000002, 10, 'boris');
INSERT INTO public.players VALUES (7100000000003, 10, 'carl');
INSERT INTO public.players VALUES (7100000000004, 10, 'morgan');
INSERT INTO public.players VALUES (7100000000001, 7100000000001, 'annika');
INSERT INTO public.players VALUES (7100000000003, 20, 'carl');
INSERT INTO public.preferences VALUES (10, NULL, NULL, 'Europe/Berlin', 1);
INSERT INTO public.rounds VALUES (1000103, 10, 206, 0, 'shared', NULL, 'evil', NULL, NULL, 'dictionary', NULL, 'cookery', NULL, '[[7100000000003,"carl"]]', '[[0,1772625030000,"Q"],[0,1772625030000,"Z"],[0,1772625030000,"X"],[0,1772625030000,"J"],[0,1772625030000,"V"],[0,1772625030000,"W"]]', 0, 0, 1772625030000);
INSERT INTO public.rounds VALUES (1000176, 10, 214, 7100000000002, 'solo', NULL, 'classic', NULL, NULL, NULL, NULL, 'elephant', 'A large mammal with a trunk', '[[7100000000002,"boris"]]', '[[0,1772625070000,"Z"]]', 1, 0, 1772625070000);
INSERT INTO public.rounds VALUES (1000012, 10, 100, 0, 'shared', NULL, 'classic', NULL, NULL, NULL, NULL, 'elephant', 'A large mammal with a trunk', '[[7100000000001,"annika"],[7100000000002,"boris"],[7100000000003,"carl"]]', '[[0,1771588800000,"E"],[0,1771588800000,"Z"],[1,1771588800000,"T"],[2,1771588800000,"ELEGANT"],[1,1771588800000,"ELEPHANT"]]', 0, 0, 1771588800000);
INSERT INTO public.rounds VALUES (1000119, 10, 207, 0, 'shared', NULL, 'classic', NULL, NULL, NULL, NULL, 'elephant', 'A large mammal with a trunk', '[null,[7100000000002,"boris"]]', '[[0,1772625035000,"E"],[1,1772625035000,"ELEPHANT"]]', 0, 0, 1772625035000);
INSERT INTO public.rounds VALUES (1000024, 10, 150, 7100000000001, 'daily', 20514, 'classic', NULL, NULL, 'animals', NULL, 'nightingale', 'Plain brown bird that poets praise for singing after dark', '[[7100000000001,"annika"]]', '[[0,1772452805000,"?"],[0,1772452805000,"NIGHTINGALE"]]', 0, 0, 1772452805000);
INSERT INTO public.rounds VALUES (1000067, 10, 202, 0, 'shared', NULL, 'classic', NULL, NULL, NULL, NULL, 'elephant', 'A large mammal with a trunk', '[[7100000000001,"annika"],[7100000000002,"boris"]]', '[[0,1772625010000,"Q"],[0,1772625010000,"R"],[0,1772625010000,"S"],[1,1772625010000,"E"],[1,1772625010000,"U"],[1,1772625010000,"V"],[1,1772625010000,"W"]]', 0, 0, 1772625010000);
INSERT INTO public.rounds VALUES (1000128, 10, 208, 0, 'shared', NULL, 'classic', 'trio', NULL, 'trio', NULL, 'two', NULL, '[[7100000000004,"morgan"]]', '[[0,1772625040000,"!"]]', 0, 0, 1772625040000);
INSERT INTO public.rounds VALUES (1000083, 10, 203, 0, 'shared', NULL, 'classic', NULL, NULL, NULL, NULL, 'elephant', 'A large mammal with a trunk', '[[7100000000001,"annika"],[7100000000002,"boris"]]', '[[0,1772625015000,"L"],[1,1772625015000,"Z"],[0,1772625015000,"!"]]', 0, 0, 1772625015000);
INSERT INTO public.rounds VALUES (1000029, 10, 150, 7100000000002, 'daily', 20514, 'classic', NULL, NULL, 'animals', NULL, 'nightingale', 'Plain brown bird that poets praise for singing after dark', '[[7100000000002,"boris"]]', '[[0,1772452810000,"AA"],[0,1772452810000,"BB"],[0,1772452810000,"CC"],[0,1772452810000,"DD"],[0,1772452810000,"EE"],[0,1772452810000,"FF"]]', 0, 0, 1772452810000);
INSERT INTO public.rounds VALUES (1000047, 10, 150, 7100000000001, 'daily', 20515, 'classic', NULL, NULL, 'movies', NULL, 'blockbuster', 'A huge, big-budget summer hit', '[[7100000000001,"annika"]]', '[[0,1772539220000,"BLOCKBUSTER"]]', 0, 1, 1772539220000);
INSERT INTO public.rounds VALUES (1000053, 10, 150, 7100000000002, 'daily', 20515, 'classic', NULL, NULL, 'movies', NULL, 'blockbuster', 'A huge, big-budget summer hit', '[[7100000000002,"boris"]]', '[[0,1772539225000,"AA"],[0,1772539225000,"!"]]', 0, 0, 1772539225000);
INSERT INTO public.rounds VALUES (1000132, 10, 209, 0, 'shared', NULL, 'classic', 'trio', NULL, 'trio', NULL, 'three', NULL, '[[7100000000004,"morgan"]]', '[[0,1772625045000,"!"]]', 0, 0, 1772625045000);
INSERT INTO public.rounds VALUES (1000059, 10, 201, 0, 'shared', NULL, 'classic', 'years', NULL, 'years', NULL, 'año', 'Twelve months', '[[7100000000001,"annika"],[7100000000002,"boris"]]', '[[0,1772625005000,"A"],[0,1772625005000,"N"],[1,1772625005000,"O"]]', 0, 0, 1772625005000);
INSERT INTO public.rounds VALUES (1000091, 10, 204, 7100000000001, 'solo', NULL, 'classic', NULL, 'hard', NULL, 'hard', 'elephant', 'A large mammal with a trunk', '[[7100000000001,"annika"]]', '[[0,1772625020000,"?"],[0,1772625020000,"E"],[0,1772625020000,"ELEPHANT"]]', 0, 0, 1772625020000);
INSERT INTO public.rounds VALUES (1000099, 10, 205, 0, 'challenge', NULL, 'classic', NULL, NULL, NULL, NULL, 'Crème pie', 'Thrown by clowns', '[[7100000000001,"annika"],[7100000000002,"boris"]]', '[[1,1772625025000,"CREME PIE"]]', 0, 0, 1772625025000);
INSERT INTO public.rounds VALUES (1000136, 7100000000001, 5001, 0, 'shared', NULL, 'classic', NULL, NULL, NULL, NULL, 'elephant', 'A large mammal with a trunk', '[[7100000000001,"annika"]]', '[[0,1772625045000,"ELEPHANT"]]', 0, 0, 1772625045000);
INSERT INTO public.rounds VALUES (1000140, 20, 200, 0, 'shared', NULL, 'classic', NULL, NULL, NULL, NULL, 'elephant', 'A large mammal with a trunk', '[[7100000000003,"carl"]]', '[[0,1772625045000,"ELEPHANT"]]', 0, 0, 1772625045000);
INSERT INTO public.rounds VALUES (1000043, 10, 150, 7100000000003, 'daily', 20514, 'classic', NULL, NULL, 'animals', NULL, 'nightingale', 'Plain brown bird that poets praise for singing after dark', '[[7100000000003,"carl"]]', '[[0,1772452815000,"AA"],[0,1772625050000,"?"]]', 1, 0, 1772625050000);
INSERT INTO public.rounds VALUES (1000179, 10, 215, 0, 'shared', NULL, 'evil', NULL, NULL, 'dictionary', NULL, 'pickax', NULL, '[[7100000000003,"carl"]]', '[[0,1772625075000,"E"]]', 1, 0, 1772625075000);
INSERT INTO public.rounds VALUES (1000167, 10, 211, 0, 'shared', NULL, 'classic', 'fiesta', NULL, 'fiesta', NULL, 'piñata', 'Hit it for sweets', '[[7100000000001,"annika"]]', '[[0,1772625055000,"N"]]', 1, 0, 1772625055000);
INSERT INTO public.rounds VALUES (1000170, 10, 212, 0, 'shared', NULL, 'classic', NULL, NULL, NULL, NULL, 'elephant', 'A large mammal with a trunk', '[[7100000000001,"annika"]]', '[[0,1772625060000,"E"]]', 1, 0, 1772625060000);
INSERT INTO public.rounds VALUES (1000173, 10, 213, 0, 'shared', NULL, 'classic', NULL, 'hard', NULL, 'hard', 'elephant', 'A large mammal with a trunk', '[[7100000000001,"annika"]]', '[[0,1772625065000,"T"]]', 1, 0, 1772625065000);
INSERT INTO public.rounds VALUES (1000183, 10, 216, 0, 'challenge', NULL, 'classic', NULL, NULL, NULL, NULL, 'walrus', 'Tusks', '[[7100000000001,"annika"],[7100000000002,"boris"]]', '[[1,1772625080000,"W"]]', 1, 0, 1772625080000);
INSERT INTO public.rounds VALUES (1000186, 10, 217, 7100000000001, 'daily', 20516, 'classic', NULL, NULL, 'home', NULL, 'washing machine', 'Appliance with rinse and spin cycles', '[[7100000000001,"annika"]]', '[[0,1772625085000,"E"]]', 1, 0, 1772625085000);
INSERT INTO public.rounds VALUES (1000192, 10, 219, 0, 'shared', NULL, 'classic', 'dairy', NULL, 'dairy', NULL, 'йогурт', 'Made from milk', '[[7100000000001,"annika"]]', '[[0,1772625095000,"И"]]', 1, 0, 1772625095000);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000012, 'hangman', 'won', 2, 2, 1, 2, 20504, 1771588800000);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000012, 'hangman', 'won', 7, 2, 2, 2, 20504, 1771588800000);
INSERT INTO public.seats VALUES (10, 7100000000003, 1000012, 'hangman', 'won', 0, 1, 0, 2, 20504, 1771588800000);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000024, 'daily', 'won', 0, 1, 1, 1, 20514, 1772452805000);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000029, 'daily', 'lost', 0, 6, 0, 6, 20514, 1772452810000);
INSERT INTO public.seats VALUES (10, 7100000000003, 1000043, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000047, 'daily', 'won', 0, 1, 1, 0, 20515, 1772539220000);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000053, 'daily', 'lost', 0, 1, 0, 1, 20515, 1772539225000);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000059, 'hangman', 'won', 2, 2, 2, 0, 20516, 1772625005000);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000059, 'hangman', 'won', 4, 1, 1, 0, 20516, 1772625005000);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000067, 'hangman', 'lost', 0, 3, 0, 6, 20516, 1772625010000);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000067, 'hangman', 'lost', 0, 4, 1, 6, 20516, 1772625010000);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000083, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000083, 'hangman', 'lost', 0, 1, 1, 1, 20516, 1772625015000);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000091, 'hangman', 'won', 16, 2, 2, 1, 20516, 1772625020000);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000099, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000099, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000003, 1000103, 'hangman', 'lost', 0, 6, 0, 6, 20516, 1772625030000);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000119, 'hangman', 'won', 6, 1, 1, 0, 20516, 1772625035000);
INSERT INTO public.seats VALUES (10, 7100000000004, 1000128, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000004, 1000132, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (7100000000001, 7100000000001, 1000136, 'hangman', 'won', 7, 1, 1, 0, 20516, 1772625045000);
INSERT INTO public.seats VALUES (20, 7100000000003, 1000140, 'hangman', 'won', 7, 1, 1, 0, 20516, 1772625045000);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000144, 'duel', 'won', 0, 0, 0, 0, 20516, 1772625050000);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000144, 'duel', 'lost', 0, 0, 0, 0, 20516, 1772625050000);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000167, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000170, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000173, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000176, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000003, 1000179, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000183, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000002, 1000183, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000186, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (10, 7100000000001, 1000192, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.standings VALUES (205001, 10, 'hangman', 7100000000001, 2, 0, 0, 0);
INSERT INTO public.standings VALUES (204852, 10, 'hangman', 7100000000001, 2, 0, 0, 0);
INSERT INTO public.standings VALUES (205001, 10, 'hangman', 7100000000002, 7, 0, 0, 0);
INSERT INTO public.standings VALUES (204852, 10, 'hangman', 7100000000002, 7, 0, 0, 0);
INSERT INTO public.standings VALUES (205141, 10, 'daily', 7100000000001, 2, 1, 0, 0);
INSERT INTO public.standings VALUES (205132, 10, 'daily', 7100000000001, 2, 1, 0, 0);
INSERT INTO public.standings VALUES (0, 10, 'daily', 7100000000001, 2, 1, 0, 0);
INSERT INTO public.standings VALUES (205141, 10, 'daily', 7100000000002, 0, 7, 2, 0);
INSERT INTO public.standings VALUES (205132, 10, 'daily', 7100000000002, 0, 7, 2, 0);
INSERT INTO public.standings VALUES (0, 10, 'daily', 7100000000002, 0, 7, 2, 0);
INSERT INTO public.standings VALUES (205141, 10, 'hangman', 7100000000001, 18, 0, 0, 0);
INSERT INTO public.standings VALUES (205132, 10, 'hangman', 7100000000001, 18, 0, 0, 0);
INSERT INTO public.standings VALUES (0, 10, 'hangman', 7100000000001, 20, 0, 0, 0);
INSERT INTO public.standings VALUES (205141, 10, 'hangman', 7100000000002, 10, 0, 0, 0);
INSERT INTO public.standings VALUES (205132, 10, 'hangman', 7100000000002, 10, 0, 0, 0);
INSERT INTO public.standings VALUES (0, 10, 'hangman', 7100000000002, 17, 0, 0, 0);
INSERT INTO public.standings VALUES (205141, 7100000000001, 'hangman', 7100000000001, 7, 0, 0, 0);
INSERT INTO public.standings VALUES (205132, 7100000000001, 'hangman', 7100000000001, 7, 0, 0, 0);
INSERT INTO public.standings VALUES (0, 7100000000001, 'hangman', 7100000000001, 7, 0, 0, 0);
INSERT INTO public.standings VALUES (205141, 20, 'hangman', 7100000000003, 7, 0, 0, 0);
INSERT INTO public.standings VALUES (205132, 20, 'hangman', 7100000000003, 7, 0, 0, 0);
INSERT INTO public.standings VALUES (0, 20, 'hangman', 7100000000003, 7, 0, 0, 0);
INSERT INTO public.standings VALUES (205141, 10, 'duel', 7100000000001, 1, 0, 0, 0);
INSERT INTO public.standings VALUES (205132, 10, 'duel', 7100000000001, 1, 0, 0, 0);
INSERT INTO public.standings VALUES (0, 10, 'duel', 7100000000001, 1, 0, 0, 0);
INSERT INTO public.standings VALUES (205141, 10, 'duel', 7100000000002, 0, 0, 1, 0);
INSERT INTO public.standings VALUES (205132, 10, 'duel', 7100000000002, 0, 0, 1, 0);
INSERT INTO public.standings VALUES (0, 10, 'duel', 7100000000002, 0, 0, 1, 0);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.boards
    ADD CONSTRAINT boards_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (scope, day);
ALTER TABLE ONLY public.dealt
    ADD CONSTRAINT dealt_pkey PRIMARY KEY (scope, word);
ALTER TABLE ONLY public.duels
    ADD CONSTRAINT duels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.interactions
    ADD CONSTRAINT interactions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.laps
    ADD CONSTRAINT laps_pkey PRIMARY KEY (scope, pool);
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_pkey PRIMARY KEY (scope, name);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (user_id, scope);
ALTER TABLE ONLY public.preferences
    ADD CONSTRAINT preferences_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (scope, user_id, game_id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (period, scope, game, user_id);
CREATE INDEX duels_undecided ON public.duels USING btree (scope, active_at) WHERE (target IS NULL);
CREATE UNIQUE INDEX rounds_by_scope ON public.rounds USING btree (scope, owner, day);
CREATE INDEX rounds_running ON public.rounds USING btree (channel, owner) WHERE (running = 1);
CREATE INDEX standings_by_rank ON public.standings USING btree (scope, game, period, score DESC, misses, user_id);
