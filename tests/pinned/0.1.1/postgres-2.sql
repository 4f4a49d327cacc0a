SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA boardroom;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE boardroom.agenda (
    room text NOT NULL COLLATE pg_catalog."C",
    due bigint NOT NULL,
    tries bigint NOT NULL
);
CREATE TABLE boardroom.blocks (
    player text NOT NULL COLLATE pg_catalog."C",
    other text NOT NULL COLLATE pg_catalog."C",
    made bigint NOT NULL
);
CREATE TABLE boardroom.errands (
    player text NOT NULL COLLATE pg_catalog."C",
    due bigint NOT NULL
);
CREATE TABLE boardroom.events (
    seq bigint NOT NULL,
    "time" timestamp with time zone DEFAULT now() NOT NULL,
    uptime bigint NOT NULL,
    room text NOT NULL COLLATE pg_catalog."C",
    entry text NOT NULL
);
CREATE TABLE boardroom.mentions (
    player text NOT NULL COLLATE pg_catalog."C",
    room text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE boardroom.players (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    folded text NOT NULL COLLATE pg_catalog."C",
    password text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    joined bigint NOT NULL,
    away_until bigint NOT NULL,
    away_used bigint NOT NULL,
    away_year bigint NOT NULL
);
CREATE TABLE boardroom.presence (
    server bigint NOT NULL,
    room text NOT NULL COLLATE pg_catalog."C",
    who text NOT NULL
);
CREATE TABLE boardroom.ratings (
    player text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL COLLATE pg_catalog."C",
    points bigint NOT NULL,
    games bigint NOT NULL,
    body text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE boardroom.records (
    room text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL COLLATE pg_catalog."C",
    ended bigint NOT NULL,
    listed bigint NOT NULL,
    drawn bigint NOT NULL,
    body text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE boardroom.results (
    player text NOT NULL COLLATE pg_catalog."C",
    ended bigint NOT NULL,
    room text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL COLLATE pg_catalog."C",
    listed bigint NOT NULL,
    result text NOT NULL COLLATE pg_catalog."C",
    rival text NOT NULL COLLATE pg_catalog."C",
    rated bigint NOT NULL,
    points bigint NOT NULL
);
CREATE TABLE boardroom.rooms (
    code text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    game text NOT NULL,
    played boolean NOT NULL,
    card text
);
ALTER TABLE boardroom.rooms ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME boardroom.rooms_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE boardroom.scoresheets (
    room text NOT NULL COLLATE pg_catalog."C",
    tournament text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE boardroom.seeks (
    player text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    pool text NOT NULL COLLATE pg_catalog."C",
    points bigint NOT NULL,
    since bigint NOT NULL,
    seen bigint NOT NULL,
    stage text NOT NULL COLLATE pg_catalog."C",
    room text NOT NULL COLLATE pg_catalog."C",
    proposed bigint NOT NULL
);
CREATE TABLE boardroom.server_keys (
    name text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE boardroom.servers (
    id bigint NOT NULL,
    seen double precision NOT NULL
);
ALTER TABLE boardroom.servers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME boardroom.servers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE boardroom.service (
    version integer NOT NULL,
    uptime double precision NOT NULL,
    beat timestamp with time zone NOT NULL
);
ALTER TABLE ONLY boardroom.service REPLICA IDENTITY FULL;
CREATE TABLE boardroom.sessions (
    hash text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    made bigint NOT NULL
);
CREATE TABLE boardroom.sittings (
    room text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    ply bigint NOT NULL,
    body text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE boardroom.subscriptions (
    session text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE boardroom.tournament_events (
    tournament text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    made bigint NOT NULL,
    body text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE boardroom.tournament_players (
    player text NOT NULL COLLATE pg_catalog."C",
    tournament text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE boardroom.tournaments (
    code text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    finished bigint NOT NULL,
    length bigint NOT NULL,
    changed bigint NOT NULL,
    due bigint NOT NULL
);
COPY boardroom.agenda (room, due, tries) FROM stdin;
M1J1JAW0	1000035950305	0
7KV5M44N	1000035946027	0
22XBJAQ9	1000259136902	0
M313532Z	1000259134035	0
TZBJMJ3H	1000604732252	0
\.
COPY boardroom.blocks (player, other, made) FROM stdin;
paf0bb0e494eacb161963	p7f48625ea65b9cbe0dec	1798690143168
\.
COPY boardroom.errands (player, due) FROM stdin;
\.
COPY boardroom.events (seq, "time", uptime, room, entry) FROM stdin;
0	2026-12-31 04:10:06+00	999999930401	82HZ03VF	{"save":{"format":"boardroom-save","version":1,"game":"saw","options":{"size":8,"players":2,"polygon":"start"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"b84b75adfd36d456d52588b3a79d6b4ec571e269883e5112beb383ef8ebae64c","clock":null,"seated":[],"absent":"replace"}
1	2026-12-31 04:10:06+00	999999930415	82HZ03VF	{"sat":{"seat":0,"key":"b84b75adfd36d456d52588b3a79d6b4ec571e269883e5112beb383ef8ebae64c","name":"Gil"}}
2	2026-12-31 04:10:06+00	999999930463	82HZ03VF	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:10:06+00	999999993563	82HZ03VF	{"vacated":{"seat":1,"kind":"random","ousts":true}}
0	2026-12-31 04:09:03+00	999999930676	NEGE77FF	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":true,"hints":false,"host":"paf0bb0e494eacb161963","clock":{"per_move":604800},"seated":[],"rated":true}
1	2026-12-31 04:09:03+00	999999930684	NEGE77FF	{"sat":{"seat":0,"key":"paf0bb0e494eacb161963","name":"Ann","registered":true}}
2	2026-12-31 04:09:03+00	999999930735	NEGE77FF	{"sat":{"seat":1,"key":"pf7361161aef6517be6e8","name":"Bob","registered":true}}
3	2026-12-31 04:09:03+00	999999930781	NEGE77FF	{"moved":"a1=X"}
4	2026-12-31 04:09:03+00	999999930826	NEGE77FF	{"moved":"a2=X"}
5	2026-12-31 04:09:03+00	999999930872	NEGE77FF	{"moved":"a3=X"}
6	2026-12-31 04:09:03+00	999999930873	NEGE77FF	{"rated":[{"before":1500,"after":1662},{"before":1500,"after":1338}]}
7	2026-12-31 04:09:03+00	999999930920	NEGE77FF	{"said":{"name":"Ann","seat":0,"text":"Again? 🎲","key":7,"room":"82HZ03VF","registered":true}}
8	2026-12-31 04:09:03+00	999999930967	NEGE77FF	{"offered":{"kind":"rematch","by":0,"ply":3,"code":"TZBJMJ3H"}}
9	2026-12-31 04:09:03+00	999999931015	NEGE77FF	{"rematched":"TZBJMJ3H"}
0	2026-12-31 04:09:03+00	999999930966	TZBJMJ3H	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":true,"hints":false,"host":"paf0bb0e494eacb161963","clock":{"per_move":604800},"seated":[{"key":"pf7361161aef6517be6e8","name":"Bob","registered":true},{"key":"paf0bb0e494eacb161963","name":"Ann","registered":true}],"absent":"wait","follows":"NEGE77FF","rated":true}
1	2026-12-31 04:09:03+00	999999931012	TZBJMJ3H	{"recalled":[{"name":"Ann","seat":1,"text":"Again? 🎲","key":7,"registered":true}]}
2	2026-12-31 04:09:03+00	999999931206	TZBJMJ3H	{"moved":"a1=X"}
3	2026-12-31 04:09:03+00	999999931252	TZBJMJ3H	{"moved":"a2=X"}
0	2026-12-31 04:09:04+00	999999931363	YFVFBACT	{"save":{"format":"boardroom-save","version":2,"game":"hearts","options":{"to":100,"first_pass":"left"},"seats":["human","human","human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"59273da3b2a959e29aec8b3b638777d214728f0292c41c66ab0b5677355740c7","clock":null,"seated":[],"dealt":["deal 8S","deal QC","deal 6H","deal QS","deal 7H","deal AD","deal JD","deal 7S","deal QH","deal 7C","deal 2D","deal 8H","deal 9C","deal 6D","deal TC","deal 8C","deal JS","deal 3S","deal JC","deal 4C","deal TH","deal TD","deal 3C","deal JH","deal KC","deal KH","deal 2C","deal 3H","deal TS","deal 3D","deal AC","deal 8D","deal KS","deal 4H","deal 5H","deal QD","deal 9D","deal AH","deal 4S","deal 5D","deal 4D","deal 5C","deal 6C","deal KD","deal 9S","deal 7D","deal 5S","deal 2S","deal 6S","deal 2H","deal 9H","deal AS"]}
1	2026-12-31 04:09:04+00	999999931377	YFVFBACT	{"sat":{"seat":0,"key":"paf0bb0e494eacb161963","name":"Ann","registered":true}}
2	2026-12-31 04:09:04+00	999999931430	YFVFBACT	{"sat":{"seat":1,"key":"pf7361161aef6517be6e8","name":"Bob","registered":true}}
3	2026-12-31 04:09:04+00	999999931488	YFVFBACT	{"sat":{"seat":2,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
4	2026-12-31 04:09:04+00	999999931541	YFVFBACT	{"sat":{"seat":3,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
5	2026-12-31 04:09:04+00	999999931640	YFVFBACT	{"played":{"seat":0,"text":"pass 4D 9C KC"}}
6	2026-12-31 04:09:04+00	999999931729	YFVFBACT	{"played":{"seat":1,"text":"pass 5C 7C QC"}}
7	2026-12-31 04:09:04+00	999999931817	YFVFBACT	{"played":{"seat":2,"text":"pass 2C 3C 6C"}}
8	2026-12-31 04:09:04+00	999999931906	YFVFBACT	{"played":{"seat":3,"text":"pass 4C 5D 8C"}}
9	2026-12-31 04:09:04+00	999999932042	YFVFBACT	{"played":{"seat":3,"text":"2C"}}
10	2026-12-31 04:09:04+00	999999932179	YFVFBACT	{"played":{"seat":0,"text":"4C"}}
0	2026-12-31 04:09:04+00	999999932280	KJRVC7W8	{"save":{"format":"boardroom-save","version":2,"game":"wager","options":{"players":2,"goal":"highest"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"8404891bf8bd60a4a95ae178d5aa10657820acb1e2a08ab3a4e9493fe4787897","clock":null,"seated":[],"dealt":["deal QH","deal QS","deal KS","deal KH","die 1","die 2","calm"],"script":{"file":"wager.luau","source":"-- Uses cards, dice, secrets and sealed moves. Each assertion is something that a script may rely on.\\nassert(#cards.deck() == 52 and cards.rank(\\"TH\\") == 10 and cards.rank(\\"AS\\") == 14 and cards.suit(\\"QD\\") == \\"D\\")\\nassert(#dice.roll() == 6 and dice.roll(4)[4] == \\"die 4\\" and words(\\"bid 3\\")[2] == 3)\\nassert(lists.sum(lists.range(2, 4)) == 9 and lists.remove({ 1, 2 }, 2) == 2)\\n\\nlocal game = {\\n\\tname = \\"Wager\\",\\n\\tsummary = \\"Each shows a card at once, and adds a hidden die.\\",\\n\\toptions = { { key = \\"players\\", min = 2, max = 3 }, { key = \\"goal\\", values = { \\"highest\\", \\"lowest\\" } } },\\n\\tsecrets = { hands = \\"hands\\", deck = \\"pile\\", cups = \\"dice\\" },\\n\\tboard = { pieces = lists.merge(cards.pieces(), dice.pieces()) },\\n}\\n\\nfunction game.start(options)\\n\\tlocal seats = options.players\\n\\treturn {\\n\\t\\tturn = \\"chance\\",\\n\\t\\tgoal = options.goal,\\n\\t\\tdeck = cards.deck(\\"QKA\\", if seats == 2 then \\"HS\\" else \\"DHS\\"),\\n\\t\\thands = lists.fill(seats, {}),\\n\\t\\tcups = lists.fill(seats, {}),\\n\\t\\tscores = lists.fill(seats, 0),\\n\\t\\tshown = {},\\n\\t\\trounds = {},\\n\\t\\tstep = 0,\\n\\t}\\nend\\n\\nfunction game.chances(state)\\n\\tif state.step < 2 * #state.hands then\\n\\t\\treturn cards.deal(state.deck)\\n\\tend\\n\\treturn if state.step < 3 * #state.hands then dice.roll(2) else { { \\"calm\\", weight = 3 }, \\"storm\\" }\\nend\\n\\nfunction game.play_chance(state, outcome)\\n\\tlocal seats = #state.hands\\n\\tlocal seat = state.step % seats + 1\\n\\tif state.step < 2 * seats then\\n\\t\\ttable.insert(state.hands[seat], cards.take(state.deck, outcome))\\n\\t\\tcards.sort(state.hands[seat])\\n\\telseif state.step < 3 * seats then\\n\\t\\ttable.insert(state.cups[seat], dice.pips(outcome))\\n\\telse\\n\\t\\tstate.stake = if outcome == \\"storm\\" then 2 else 1\\n\\t\\tstate.turn = lists.range(1, seats)\\n\\tend\\n\\tstate.step += 1\\nend\\n\\nfunction game.tell(_, move)\\n\\treturn if move == \\"storm\\" then \\"storm\\" else nil\\nend\\n\\nfunction game.resample(state, _, random)\\n\\tlocal unseen = cards.deck(\\"QKA\\", if #state.hands == 2 then \\"HS\\" else \\"DHS\\")\\n\\tfor _, card in lists.join(state.shown, table.unpack(state.hands)) do\\n\\t\\tif card ~= \\"?\\" then\\n\\t\\t\\tlists.remove(unseen, card)\\n\\t\\tend\\n\\tend\\n\\tfor _, pile in lists.join(state.hands, { state.deck }) do\\n\\t\\tfor index, card in pile do\\n\\t\\t\\tpile[index] = if card == \\"?\\" then table.remove(unseen, random(#unseen)) else card\\n\\t\\tend\\n\\tend\\n\\tfor _, cup in state.cups do\\n\\t\\tcup[1] = if cup[1] == \\"?\\" then random(2) else cup[1]\\n\\tend\\nend\\n\\nfunction game.moves(state, seat)\\n\\treturn lists.map(state.hands[seat], function(card)\\n\\t\\treturn { `show {card}`, picks = { card } }\\n\\tend)\\nend\\n\\nfunction game.play_together(state, moves)\\n\\tlocal round = {}\\n\\tfor seat, move in moves do\\n\\t\\tlocal card = cards.take(state.hands[seat], move)\\n\\t\\ttable.insert(state.shown, card)\\n\\t\\tround[seat] = state.stake * cards.rank(card)\\n\\t\\tstate.scores[seat] += round[seat]\\n\\tend\\n\\ttable.insert(state.rounds, round)\\n\\tif #state.hands[1] > 0 then\\n\\t\\treturn nil\\n\\tend\\n\\tfor seat, cup in state.cups do\\n\\t\\tstate.scores[seat] += cup[1]\\n\\tend\\n\\treturn result[state.goal](state.scores, \\"the cards ran out\\")\\nend\\n\\nfunction game.draw(state, viewer)\\n\\tlocal zones = {\\n\\t\\t{ name = \\"Deck\\", role = \\"pile\\", pieces = state.deck },\\n\\t\\t{\\n\\t\\t\\tname = \\"Shown\\",\\n\\t\\t\\trole = \\"trick\\",\\n\\t\\t\\tpieces = state.shown,\\n\\t\\t\\tplayed_by = lists.map(state.shown, function(_, index)\\n\\t\\t\\t\\treturn (index - 1) % #state.hands + 1\\n\\t\\t\\tend),\\n\\t\\t},\\n\\t}\\n\\tfor seat, cup in state.cups do\\n\\t\\tlocal marked = if #cup > 0 then { 1 } else {}\\n\\t\\tlocal mark = if seat == viewer then \\"lit\\" else \\"spent\\"\\n\\t\\ttable.insert(zones, { name = \\"Cup\\", role = \\"aside\\", seat = seat, pieces = cup, [mark] = marked })\\n\\tend\\n\\tlocal news = if #state.shown > 0 then \\"Player 1 showed first.\\" else nil\\n\\treturn { hands = state.hands, zones = zones, scores = state.scores, rounds = state.rounds, news = news }\\nend\\n\\nreturn game\\n"}}
1	2026-12-31 04:09:04+00	999999932294	KJRVC7W8	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:09:04+00	999999932342	KJRVC7W8	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:09:04+00	999999932427	KJRVC7W8	{"played":{"seat":0,"text":"show KS"}}
0	2026-12-31 04:09:05+00	999999932526	2Y72J0VE	{"save":{"format":"boardroom-save","version":2,"game":"backgammon","options":{"match":1},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"ab78f2b70c84a7fc2635afbafc0baa2f7c6404c6ac7bff7a83249ba6b01e32a8","clock":null,"seated":[],"dealt":["dice 21"]}
1	2026-12-31 04:09:05+00	999999932532	2Y72J0VE	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:09:05+00	999999932577	2Y72J0VE	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:09:05+00	999999932709	2Y72J0VE	{"played":{"seat":0,"text":"24/22 24/23","chance":["dice 63"]}}
4	2026-12-31 04:09:05+00	999999932839	2Y72J0VE	{"played":{"seat":1,"text":"24/18 24/21","chance":["dice 64"]}}
0	2026-12-31 04:09:05+00	999999932935	M313532Z	{"save":{"format":"boardroom-save","version":1,"game":"chess","options":{"variant":"standard"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"da4c857a0f9d45cae1f8d48f37830208fd6d1c2d07ad05b459121cde62c50f18","clock":{"per_move":259200},"seated":[]}
1	2026-12-31 04:09:05+00	999999932941	M313532Z	{"sat":{"seat":0,"key":"paf0bb0e494eacb161963","name":"Ann","registered":true}}
2	2026-12-31 04:09:05+00	999999932989	M313532Z	{"sat":{"seat":1,"key":"pf7361161aef6517be6e8","name":"Bob","registered":true}}
3	2026-12-31 04:09:05+00	999999933035	M313532Z	{"moved":"e4"}
4	2026-12-31 04:09:05+00	999999933084	M313532Z	{"planned":{"seat":0,"lines":[[{"move":"e5","by":1},{"move":"Nf3","by":0},{"move":"Nc6","by":1},{"move":"Bb5","by":0}],[{"move":"c5","by":1},{"move":"c3","by":0}]]}}
5	2026-12-31 04:09:05+00	999999933133	M313532Z	{"offered":{"kind":"draw","by":0,"ply":1,"stands":true}}
0	2026-12-31 04:09:08+00	999999933234	22XBJAQ9	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"da40663e6a02ba6814b0420fe7476b2faea0be9b0d7179e192a19a742a7db4a2","clock":{"per_move":259200},"seated":[]}
1	2026-12-31 04:09:08+00	999999933244	22XBJAQ9	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:09:08+00	999999933295	22XBJAQ9	{"sat":{"seat":1,"key":"pc250bde8f6c8a59aeec3","name":"Dan","registered":true}}
3	2026-12-31 04:09:08+00	999999933345	22XBJAQ9	{"moved":"a1=X"}
4	2026-12-31 04:09:08+00	999999933395	22XBJAQ9	{"away":{"seat":1,"seconds":172799}}
5	2026-12-31 04:09:08+00	999999935952	22XBJAQ9	{"away":{"seat":1,"seconds":0}}
0	2026-12-31 04:09:11+00	999999938551	F4TFJAAF	!{"save":{"format":"boardroom-save","version":1,"game":"go","options":{"size":5,"komi":7.5,"handicap":0,"rules":"chinese"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"8bd84a401e3caff596154308aaf9b2d832d05c4045ff2ca0df9dbc00905509a3","clock":{"bank":36000,"increment":0,"periods":5,"period":30},"seated":[],"seat_clocks":[{"bank":36000,"increment":0,"periods":5,"period":30},{"bank":36000,"increment":0,"delay":3}]}
1	2026-12-31 04:09:11+00	999999938558	F4TFJAAF	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:09:11+00	999999938605	F4TFJAAF	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:09:11+00	999999938648	F4TFJAAF	{"moved":"c3"}
4	2026-12-31 04:09:11+00	999999938692	F4TFJAAF	{"pause_offered":{"by":0,"minutes":5}}
5	2026-12-31 04:09:11+00	999999938737	F4TFJAAF	{"paused":5}
6	2026-12-31 04:09:11+00	999999938782	F4TFJAAF	{"offered":{"kind":"resume","by":0,"ply":1}}
7	2026-12-31 04:09:11+00	999999938826	F4TFJAAF	"unpaused"
8	2026-12-31 04:09:11+00	999999938870	F4TFJAAF	{"pause_offered":{"by":1,"minutes":600}}
9	2026-12-31 04:09:11+00	999999938912	F4TFJAAF	{"paused":600}
0	2026-12-31 04:09:11+00	999999939009	CQFKX364	{"save":{"format":"boardroom-save","version":1,"game":"saw","options":{"size":4,"players":3,"polygon":"start"},"seats":["human","human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":true,"hints":false,"host":"a12e6bfb145abb0a0b76962577f992c1739be67b0c47ab33fc850ce54d5834ac","clock":null,"seated":[]}
1	2026-12-31 04:09:11+00	999999939015	CQFKX364	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:09:11+00	999999939062	CQFKX364	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:09:11+00	999999939110	CQFKX364	{"sat":{"seat":2,"key":"f18e863ceccc05300a34fa70ab74b64f21a4bae8d36d7b7cdab395c11ee04482","name":"Kim"}}
4	2026-12-31 04:09:11+00	999999939156	CQFKX364	{"moved":"a1"}
5	2026-12-31 04:09:11+00	999999939200	CQFKX364	{"offered":{"kind":"undo","by":0,"ply":0}}
6	2026-12-31 04:09:11+00	999999939247	CQFKX364	{"declined":1}
7	2026-12-31 04:09:11+00	999999939290	CQFKX364	{"offered":{"kind":"draw","by":0,"ply":1,"stands":true}}
8	2026-12-31 04:09:11+00	999999939335	CQFKX364	{"accepted":1}
9	2026-12-31 04:09:11+00	999999939377	CQFKX364	"drawn"
0	2026-12-31 04:09:14+00	999999939478	AKWBFZZ4	{"save":{"format":"boardroom-save","version":1,"game":"connect-four","options":{},"seats":["random","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"dee4a698d6e11c6695431da885522cae982c09c7da8806a68ccdd314248174f9","clock":{"bank":36000,"increment":0},"seated":[]}
1	2026-12-31 04:09:14+00	999999939487	AKWBFZZ4	{"sat":{"seat":1,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:09:14+00	999999939488	AKWBFZZ4	{"moved":"6"}
3	2026-12-31 04:09:14+00	999999940732	AKWBFZZ4	{"sought":{"ply":0,"by":1,"on_clock":true}}
4	2026-12-31 04:09:14+00	999999940779	AKWBFZZ4	"resumed"
5	2026-12-31 04:09:14+00	999999940781	AKWBFZZ4	{"moved":"6"}
6	2026-12-31 04:09:14+00	999999942026	AKWBFZZ4	{"resigned":1}
0	2026-12-31 04:09:15+00	999999942124	1QREW804	{"save":{"format":"boardroom-save","version":1,"game":"hex","options":{"size":3,"swap":"on"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"4b21ecdff2af91b023821bd54ff9d1a5c0fc786035a516633d754b5054d0650d","clock":{"per_move":1},"seated":[]}
1	2026-12-31 04:09:15+00	999999942135	1QREW804	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:09:15+00	999999942181	1QREW804	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:09:15+00	999999942226	1QREW804	{"moved":"a1"}
4	2026-12-31 04:09:15+00	999999943232	1QREW804	{"flagged":1}
0	2026-12-31 04:09:19+00	999999943923	7KV5M44N	!{"save":{"format":"boardroom-save","version":1,"game":"connect-four","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"3ea5779f66d20406b3ac2ca46107035835884e42445a19961c34dcddf654a44e","clock":{"bank":36000,"increment":0},"seated":[],"seat_clocks":[{"bank":36000,"increment":0},{"per_move":1}],"timeout":"bot"}
1	2026-12-31 04:09:19+00	999999943928	7KV5M44N	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:09:19+00	999999943974	7KV5M44N	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:09:19+00	999999944020	7KV5M44N	{"moved":"4"}
4	2026-12-31 04:09:19+00	999999945026	7KV5M44N	{"timed_out":{"seat":1,"kind":"easy"}}
5	2026-12-31 04:09:19+00	999999945027	7KV5M44N	{"moved":"6"}
6	2026-12-31 04:09:19+00	999999947066	7KV5M44N	{"reclaimed":1}
0	2026-12-31 04:09:22+00	999999947163	M1J1JAW0	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"ee8c572a1e4a49b91d3262fcf307f393ee75f24bc67a0c26aa821601b97493de","clock":{"bank":36000,"increment":0},"seated":[],"pair":{}}
1	2026-12-31 04:09:22+00	999999947354	M1J1JAW0	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:09:22+00	999999947581	M1J1JAW0	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:09:22+00	999999947720	M1J1JAW0	{"lagged":{"seats":[0],"milliseconds":120}}
4	2026-12-31 04:09:22+00	999999949305	M1J1JAW0	{"moved":"a1=X"}
5	2026-12-31 04:09:22+00	999999949531	M1J1JAW0	{"vacated":{"seat":1,"kind":"human"}}
0	2026-12-31 04:09:22+00	999999949748	ATF8QHM3	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"e3108cff809bd11a638dfeb2ed3b88d4697a8642658b1cb82d5acbac954d884d","clock":null,"seated":[]}
1	2026-12-31 04:09:22+00	999999949755	ATF8QHM3	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:09:22+00	999999949801	ATF8QHM3	{"sat":{"seat":1,"key":"f18e863ceccc05300a34fa70ab74b64f21a4bae8d36d7b7cdab395c11ee04482","name":"Kim"}}
3	2026-12-31 04:09:22+00	999999949845	ATF8QHM3	{"moved":"a1=X"}
4	2026-12-31 04:09:22+00	999999949947	ATF8QHM3	{"claimed":{"guest":"f18e863ceccc05300a34fa70ab74b64f21a4bae8d36d7b7cdab395c11ee04482","account":{"key":"p7f48625ea65b9cbe0dec","name":"Cy","registered":true}}}
0	2026-12-31 04:09:35+00	999999950006	6A028RBD	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":true,"hints":false,"host":"0c9025acaaed42ce5fb0c551039ba9a887de465ad4223cbc295661a748b45dd1","clock":null,"seated":[]}
1	2026-12-31 04:09:35+00	999999950012	6A028RBD	{"sat":{"seat":0,"key":"p4cecc90c8ccbd18ff943","name":"Deleted player","registered":true}}
2	2026-12-31 04:09:35+00	999999950060	6A028RBD	{"sat":{"seat":1,"key":"pf7361161aef6517be6e8","name":"Bob","registered":true}}
3	2026-12-31 04:09:35+00	999999950114	6A028RBD	{"moved":"a1=X"}
4	2026-12-31 04:09:35+00	999999950162	6A028RBD	{"moved":"a2=X"}
5	2026-12-31 04:09:35+00	999999950206	6A028RBD	{"moved":"a3=X"}
6	2026-12-31 04:09:35+00	999999962941	6A028RBD	{"forgot":"p4cecc90c8ccbd18ff943"}
0	2026-12-31 04:09:25+00	999999950305	P9BQTAEC	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"pf7361161aef6517be6e8","clock":null,"seated":[],"invitation":{"by":{"key":"pf7361161aef6517be6e8","name":"Bob","registered":true},"to":[{"key":"pc250bde8f6c8a59aeec3","name":"Dan","registered":true}]}}
1	2026-12-31 04:09:25+00	999999950312	P9BQTAEC	{"sat":{"seat":0,"key":"pf7361161aef6517be6e8","name":"Bob","registered":true}}
2	2026-12-31 04:09:25+00	999999952860	P9BQTAEC	{"excused":"pc250bde8f6c8a59aeec3"}
0	2026-12-31 04:09:25+00	999999952959	NV2QX395	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"pf7361161aef6517be6e8","clock":{"per_move":86400},"seated":[],"invitation":{"by":{"key":"pf7361161aef6517be6e8","name":"Bob","registered":true},"to":[{"key":"p32103d95d95f461d8355","name":"Hal","registered":true}]}}
1	2026-12-31 04:09:25+00	999999952968	NV2QX395	{"sat":{"seat":0,"key":"pf7361161aef6517be6e8","name":"Bob","registered":true}}
0	2026-12-31 04:09:28+00	999999954687	N0MH42BC	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"9d4ab50f00d625c76ca0ae072ef1f7706c194483dca9bb2927e595e21dcba7d7","clock":null,"seated":[{"key":"paf0bb0e494eacb161963","name":"Ann","registered":true},{"key":"a5baa8f491bf7911b85f5261dcf069f614be41331786145e7204a9280ba8f7f5","name":"Ida"}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Cup","round":1,"board":1,"game":1,"no_show":3}}
1	2026-12-31 04:09:28+00	999999954751	N0MH42BC	{"arrived":0}
2	2026-12-31 04:09:28+00	999999954801	N0MH42BC	{"arrived":1}
3	2026-12-31 04:09:28+00	999999955393	N0MH42BC	{"moved":"a1=X"}
4	2026-12-31 04:09:28+00	999999955438	N0MH42BC	{"moved":"a2=X"}
5	2026-12-31 04:09:28+00	999999955487	N0MH42BC	{"moved":"a3=X"}
0	2026-12-31 04:09:28+00	999999954687	BRGDNK6F	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"f590ab5e199de06de08533e1191eef86f9cca423688576558ed3e71d37dffada","clock":null,"seated":[{"key":"87b8a911d303663a4a1cc0bf4a0649e7f101b7e07fb09cbe1104ea55c9c0033f","name":"Jon"},{"key":"pf7361161aef6517be6e8","name":"Bob","registered":true}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Cup","round":1,"board":2,"game":1,"no_show":3}}
1	2026-12-31 04:09:28+00	999999954898	BRGDNK6F	{"arrived":0}
2	2026-12-31 04:09:28+00	999999954946	BRGDNK6F	{"arrived":1}
3	2026-12-31 04:09:28+00	999999955591	BRGDNK6F	{"ruled":{"outcome":{"winners":[],"reason":"the game is played on a real board"},"is_void":true}}
0	2026-12-31 04:09:35+00	999999954687	8GGK95EK	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"1ece58148af279f642f3979c7193a0115725db92cc0b892de1c8e5bf75145f4c","clock":null,"seated":[{"key":"p4cecc90c8ccbd18ff943","name":"Deleted player","registered":true},{"key":"afb57b0ff295bf6704ea39d6d2c069dbe2aa80eef8cb7f1183ac8dd3a6c2f1b8","name":"Lucía"}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Cup","round":1,"board":3,"game":1,"no_show":3}}
1	2026-12-31 04:09:35+00	999999955047	8GGK95EK	{"arrived":0}
2	2026-12-31 04:09:35+00	999999955097	8GGK95EK	{"arrived":1}
3	2026-12-31 04:09:35+00	999999959625	8GGK95EK	{"ruled":{"outcome":{"winners":[],"reason":"the game is played afresh"},"is_void":true}}
4	2026-12-31 04:09:35+00	999999962941	8GGK95EK	{"forgot":"p4cecc90c8ccbd18ff943"}
0	2026-12-31 04:09:30+00	999999954687	ADFM3PPM	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"7f429dbb682ac0527ec1637afd63dc71afef353948d185444e543f11c00cd0a0","clock":null,"seated":[{"key":"d08ad08dc750117cb0fa37a944527f5e3b53cab5c1f2b0e7feee7a73c264dd03","name":"Max"},{"key":"10e0bd82fad9756edac7752f44726d9bc2aeeced254efa437180d53ff462af9f","name":"Gus"}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Cup","round":1,"board":4,"game":1,"no_show":3}}
1	2026-12-31 04:09:30+00	999999955199	ADFM3PPM	{"arrived":0}
2	2026-12-31 04:09:30+00	999999957694	ADFM3PPM	{"forfeited":[1]}
0	2026-12-31 04:09:35+00	999999959623	W01VAPTF	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"b05c137accafca73a5addb1f39d762cccf4d62dd526c6710cd9eeb921d204de0","clock":null,"seated":[{"key":"p4cecc90c8ccbd18ff943","name":"Deleted player","registered":true},{"key":"afb57b0ff295bf6704ea39d6d2c069dbe2aa80eef8cb7f1183ac8dd3a6c2f1b8","name":"Lucía"}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Winter Cup","round":1,"board":3,"game":1,"no_show":0}}
1	2026-12-31 04:09:35+00	999999960641	W01VAPTF	{"ruled":{"outcome":{"winners":[1],"reason":"the organiser gave the result"}}}
2	2026-12-31 04:09:35+00	999999962941	W01VAPTF	{"forgot":"p4cecc90c8ccbd18ff943"}
0	2026-12-31 04:09:34+00	999999961665	9Z2CEF6F	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"9b64bc6578aba5cfe6d833e6fc82db3e5c0c309f1561af46b339e04f48edca09","clock":null,"seated":[{"key":"afb57b0ff295bf6704ea39d6d2c069dbe2aa80eef8cb7f1183ac8dd3a6c2f1b8","name":"Lucía"},{"key":"paf0bb0e494eacb161963","name":"Ann","registered":true}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Winter Cup","round":2,"board":1,"game":1,"no_show":0}}
1	2026-12-31 04:09:34+00	999999961671	9Z2CEF6F	{"ruled":{"outcome":{"winners":[],"reason":"the organiser took the round back"},"is_void":true}}
0	2026-12-31 04:09:34+00	999999961665	W1P2CGA2	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"6c0e183fd05be2a796945f17e2122d6bc0794109b38042f7131d4fb596ee8500","clock":null,"seated":[{"key":"pf7361161aef6517be6e8","name":"Bob","registered":true},{"key":"d08ad08dc750117cb0fa37a944527f5e3b53cab5c1f2b0e7feee7a73c264dd03","name":"Max"}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Winter Cup","round":2,"board":2,"game":1,"no_show":0}}
1	2026-12-31 04:09:34+00	999999961672	W1P2CGA2	{"ruled":{"outcome":{"winners":[],"reason":"the organiser took the round back"},"is_void":true}}
0	2026-12-31 04:09:34+00	999999961665	B0EFFFC1	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"3bc7209066a9aefdbc29a5dc9d9f5f9608a78e6c96bcce015094f3ffabb7d6a6","clock":null,"seated":[{"key":"463346b0196ad79ea8f7118f8e8674f8d686901a9b8b07f4ae7180a1f3836df2","name":"Ned"},{"key":"87b8a911d303663a4a1cc0bf4a0649e7f101b7e07fb09cbe1104ea55c9c0033f","name":"Jon"}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Winter Cup","round":2,"board":3,"game":1,"no_show":0}}
1	2026-12-31 04:09:34+00	999999961671	B0EFFFC1	{"ruled":{"outcome":{"winners":[],"reason":"the organiser took the round back"},"is_void":true}}
0	2026-12-31 04:09:35+00	999999961665	5MBN21P4	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"76ab1d949fc958819dfdb618ccd647a03c2f31e1c32dfbf6ebe7ce5f585e32ad","clock":null,"seated":[{"key":"10e0bd82fad9756edac7752f44726d9bc2aeeced254efa437180d53ff462af9f","name":"Gus"},{"key":"p4cecc90c8ccbd18ff943","name":"Deleted player","registered":true}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Winter Cup","round":2,"board":4,"game":1,"no_show":0}}
1	2026-12-31 04:09:35+00	999999961672	5MBN21P4	{"ruled":{"outcome":{"winners":[],"reason":"the organiser took the round back"},"is_void":true}}
2	2026-12-31 04:09:35+00	999999962941	5MBN21P4	{"forgot":"p4cecc90c8ccbd18ff943"}
0	2026-12-31 04:09:38+00	999999965265	TSP2HETP	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"275e878603bf22c8cee91784ce00be60e239d855833d42987803e96b4f3769f6","clock":null,"seated":[{"key":"afb57b0ff295bf6704ea39d6d2c069dbe2aa80eef8cb7f1183ac8dd3a6c2f1b8","name":"Lucía"},{"key":"paf0bb0e494eacb161963","name":"Ann","registered":true}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Winter Cup","round":2,"board":1,"game":1,"no_show":0}}
1	2026-12-31 04:09:38+00	999999965322	TSP2HETP	{"arrived":0}
2	2026-12-31 04:09:38+00	999999965371	TSP2HETP	{"arrived":1}
3	2026-12-31 04:09:38+00	999999965417	TSP2HETP	{"moved":"a1=X"}
4	2026-12-31 04:09:38+00	999999965460	TSP2HETP	{"moved":"a2=X"}
5	2026-12-31 04:09:38+00	999999965507	TSP2HETP	{"moved":"a3=X"}
0	2026-12-31 04:09:38+00	999999965265	H674DSH1	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"a0769d5a5c97860e5d91511c50820c2e74b77b0f6c6e37b347f390df05e61dd8","clock":null,"seated":[{"key":"pf7361161aef6517be6e8","name":"Bob","registered":true},{"key":"463346b0196ad79ea8f7118f8e8674f8d686901a9b8b07f4ae7180a1f3836df2","name":"Ned"}],"absent":"wait","booking":{"code":"42T05BFJ","name":"Winter Cup","round":2,"board":2,"game":1,"no_show":0}}
1	2026-12-31 04:09:38+00	999999965620	H674DSH1	{"arrived":0}
2	2026-12-31 04:09:38+00	999999965673	H674DSH1	{"arrived":1}
3	2026-12-31 04:09:38+00	999999965718	H674DSH1	{"moved":"a1=X"}
4	2026-12-31 04:09:38+00	999999965761	H674DSH1	{"moved":"a2=X"}
5	2026-12-31 04:09:38+00	999999965863	H674DSH1	{"claimed":{"guest":"463346b0196ad79ea8f7118f8e8674f8d686901a9b8b07f4ae7180a1f3836df2","account":{"key":"33f26b044b6391100b6e5494ffd668932197e44e9eecbb4da2c1d2e9cfcce623","name":"Ned"}}}
0	2026-12-31 04:09:38+00	999999965889	V3ZA1XHV	!{"save":{"format":"boardroom-save","version":2,"game":"wager","options":{"players":2,"goal":"highest"},"seats":["random","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"e8af5ed47eeb04a3953c400d6d43dd25c604b91329d1f997d508854774d2f158","clock":{"bank":36000,"increment":0},"seated":[null,{"key":"pf7361161aef6517be6e8","name":"Bob","registered":true}],"absent":"wait","dealt":["deal AH","deal QH","deal QS","deal KS","die 1","die 1","calm"],"script":{"file":"wager.luau","source":"-- Uses cards, dice, secrets and sealed moves. Each assertion is something that a script may rely on.\\nassert(#cards.deck() == 52 and cards.rank(\\"TH\\") == 10 and cards.rank(\\"AS\\") == 14 and cards.suit(\\"QD\\") == \\"D\\")\\nassert(#dice.roll() == 6 and dice.roll(4)[4] == \\"die 4\\" and words(\\"bid 3\\")[2] == 3)\\nassert(lists.sum(lists.range(2, 4)) == 9 and lists.remove({ 1, 2 }, 2) == 2)\\n\\nlocal game = {\\n\\tname = \\"Wager\\",\\n\\tsummary = \\"Each shows a card at once, and adds a hidden die.\\",\\n\\toptions = { { key = \\"players\\", min = 2, max = 3 }, { key = \\"goal\\", values = { \\"highest\\", \\"lowest\\" } } },\\n\\tsecrets = { hands = \\"hands\\", deck = \\"pile\\", cups = \\"dice\\" },\\n\\tboard = { pieces = lists.merge(cards.pieces(), dice.pieces()) },\\n}\\n\\nfunction game.start(options)\\n\\tlocal seats = options.players\\n\\treturn {\\n\\t\\tturn = \\"chance\\",\\n\\t\\tgoal = options.goal,\\n\\t\\tdeck = cards.deck(\\"QKA\\", if seats == 2 then \\"HS\\" else \\"DHS\\"),\\n\\t\\thands = lists.fill(seats, {}),\\n\\t\\tcups = lists.fill(seats, {}),\\n\\t\\tscores = lists.fill(seats, 0),\\n\\t\\tshown = {},\\n\\t\\trounds = {},\\n\\t\\tstep = 0,\\n\\t}\\nend\\n\\nfunction game.chances(state)\\n\\tif state.step < 2 * #state.hands then\\n\\t\\treturn cards.deal(state.deck)\\n\\tend\\n\\treturn if state.step < 3 * #state.hands then dice.roll(2) else { { \\"calm\\", weight = 3 }, \\"storm\\" }\\nend\\n\\nfunction game.play_chance(state, outcome)\\n\\tlocal seats = #state.hands\\n\\tlocal seat = state.step % seats + 1\\n\\tif state.step < 2 * seats then\\n\\t\\ttable.insert(state.hands[seat], cards.take(state.deck, outcome))\\n\\t\\tcards.sort(state.hands[seat])\\n\\telseif state.step < 3 * seats then\\n\\t\\ttable.insert(state.cups[seat], dice.pips(outcome))\\n\\telse\\n\\t\\tstate.stake = if outcome == \\"storm\\" then 2 else 1\\n\\t\\tstate.turn = lists.range(1, seats)\\n\\tend\\n\\tstate.step += 1\\nend\\n\\nfunction game.tell(_, move)\\n\\treturn if move == \\"storm\\" then \\"storm\\" else nil\\nend\\n\\nfunction game.resample(state, _, random)\\n\\tlocal unseen = cards.deck(\\"QKA\\", if #state.hands == 2 then \\"HS\\" else \\"DHS\\")\\n\\tfor _, card in lists.join(state.shown, table.unpack(state.hands)) do\\n\\t\\tif card ~= \\"?\\" then\\n\\t\\t\\tlists.remove(unseen, card)\\n\\t\\tend\\n\\tend\\n\\tfor _, pile in lists.join(state.hands, { state.deck }) do\\n\\t\\tfor index, card in pile do\\n\\t\\t\\tpile[index] = if card == \\"?\\" then table.remove(unseen, random(#unseen)) else card\\n\\t\\tend\\n\\tend\\n\\tfor _, cup in state.cups do\\n\\t\\tcup[1] = if cup[1] == \\"?\\" then random(2) else cup[1]\\n\\tend\\nend\\n\\nfunction game.moves(state, seat)\\n\\treturn lists.map(state.hands[seat], function(card)\\n\\t\\treturn { `show {card}`, picks = { card } }\\n\\tend)\\nend\\n\\nfunction game.play_together(state, moves)\\n\\tlocal round = {}\\n\\tfor seat, move in moves do\\n\\t\\tlocal card = cards.take(state.hands[seat], move)\\n\\t\\ttable.insert(state.shown, card)\\n\\t\\tround[seat] = state.stake * cards.rank(card)\\n\\t\\tstate.scores[seat] += round[seat]\\n\\tend\\n\\ttable.insert(state.rounds, round)\\n\\tif #state.hands[1] > 0 then\\n\\t\\treturn nil\\n\\tend\\n\\tfor seat, cup in state.cups do\\n\\t\\tstate.scores[seat] += cup[1]\\n\\tend\\n\\treturn result[state.goal](state.scores, \\"the cards ran out\\")\\nend\\n\\nfunction game.draw(state, viewer)\\n\\tlocal zones = {\\n\\t\\t{ name = \\"Deck\\", role = \\"pile\\", pieces = state.deck },\\n\\t\\t{\\n\\t\\t\\tname = \\"Shown\\",\\n\\t\\t\\trole = \\"trick\\",\\n\\t\\t\\tpieces = state.shown,\\n\\t\\t\\tplayed_by = lists.map(state.shown, function(_, index)\\n\\t\\t\\t\\treturn (index - 1) % #state.hands + 1\\n\\t\\t\\tend),\\n\\t\\t},\\n\\t}\\n\\tfor seat, cup in state.cups do\\n\\t\\tlocal marked = if #cup > 0 then { 1 } else {}\\n\\t\\tlocal mark = if seat == viewer then \\"lit\\" else \\"spent\\"\\n\\t\\ttable.insert(zones, { name = \\"Cup\\", role = \\"aside\\", seat = seat, pieces = cup, [mark] = marked })\\n\\tend\\n\\tlocal news = if #state.shown > 0 then \\"Player 1 showed first.\\" else nil\\n\\treturn { hands = state.hands, zones = zones, scores = state.scores, rounds = state.rounds, news = news }\\nend\\n\\nreturn game\\n"},"booking":{"code":"A8BSJAEK","name":"Duel","round":1,"board":1,"game":1,"no_show":600}}
1	2026-12-31 04:09:38+00	999999965902	V3ZA1XHV	{"arrived":1}
2	2026-12-31 04:09:38+00	999999965904	V3ZA1XHV	{"played":{"seat":0,"text":"show AH"}}
3	2026-12-31 04:09:38+00	999999965951	V3ZA1XHV	{"resigned":1}
0	2026-12-31 04:09:40+00	999999965958	JBVWDG71	!{"save":{"format":"boardroom-save","version":2,"game":"wager","options":{"players":2,"goal":"highest"},"seats":["human","random"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"436a52fe5a8bb04a519c1599709b5d830038bfe82132928f727891243339cb2a","clock":{"bank":36000,"increment":0},"seated":[{"key":"pf7361161aef6517be6e8","name":"Bob","registered":true},null],"absent":"wait","dealt":["deal AS","deal KS","deal QH","deal KH","die 1","die 2","calm"],"script":{"file":"wager.luau","source":"-- Uses cards, dice, secrets and sealed moves. Each assertion is something that a script may rely on.\\nassert(#cards.deck() == 52 and cards.rank(\\"TH\\") == 10 and cards.rank(\\"AS\\") == 14 and cards.suit(\\"QD\\") == \\"D\\")\\nassert(#dice.roll() == 6 and dice.roll(4)[4] == \\"die 4\\" and words(\\"bid 3\\")[2] == 3)\\nassert(lists.sum(lists.range(2, 4)) == 9 and lists.remove({ 1, 2 }, 2) == 2)\\n\\nlocal game = {\\n\\tname = \\"Wager\\",\\n\\tsummary = \\"Each shows a card at once, and adds a hidden die.\\",\\n\\toptions = { { key = \\"players\\", min = 2, max = 3 }, { key = \\"goal\\", values = { \\"highest\\", \\"lowest\\" } } },\\n\\tsecrets = { hands = \\"hands\\", deck = \\"pile\\", cups = \\"dice\\" },\\n\\tboard = { pieces = lists.merge(cards.pieces(), dice.pieces()) },\\n}\\n\\nfunction game.start(options)\\n\\tlocal seats = options.players\\n\\treturn {\\n\\t\\tturn = \\"chance\\",\\n\\t\\tgoal = options.goal,\\n\\t\\tdeck = cards.deck(\\"QKA\\", if seats == 2 then \\"HS\\" else \\"DHS\\"),\\n\\t\\thands = lists.fill(seats, {}),\\n\\t\\tcups = lists.fill(seats, {}),\\n\\t\\tscores = lists.fill(seats, 0),\\n\\t\\tshown = {},\\n\\t\\trounds = {},\\n\\t\\tstep = 0,\\n\\t}\\nend\\n\\nfunction game.chances(state)\\n\\tif state.step < 2 * #state.hands then\\n\\t\\treturn cards.deal(state.deck)\\n\\tend\\n\\treturn if state.step < 3 * #state.hands then dice.roll(2) else { { \\"calm\\", weight = 3 }, \\"storm\\" }\\nend\\n\\nfunction game.play_chance(state, outcome)\\n\\tlocal seats = #state.hands\\n\\tlocal seat = state.step % seats + 1\\n\\tif state.step < 2 * seats then\\n\\t\\ttable.insert(state.hands[seat], cards.take(state.deck, outcome))\\n\\t\\tcards.sort(state.hands[seat])\\n\\telseif state.step < 3 * seats then\\n\\t\\ttable.insert(state.cups[seat], dice.pips(outcome))\\n\\telse\\n\\t\\tstate.stake = if outcome == \\"storm\\" then 2 else 1\\n\\t\\tstate.turn = lists.range(1, seats)\\n\\tend\\n\\tstate.step += 1\\nend\\n\\nfunction game.tell(_, move)\\n\\treturn if move == \\"storm\\" then \\"storm\\" else nil\\nend\\n\\nfunction game.resample(state, _, random)\\n\\tlocal unseen = cards.deck(\\"QKA\\", if #state.hands == 2 then \\"HS\\" else \\"DHS\\")\\n\\tfor _, card in lists.join(state.shown, table.unpack(state.hands)) do\\n\\t\\tif card ~= \\"?\\" then\\n\\t\\t\\tlists.remove(unseen, card)\\n\\t\\tend\\n\\tend\\n\\tfor _, pile in lists.join(state.hands, { state.deck }) do\\n\\t\\tfor index, card in pile do\\n\\t\\t\\tpile[index] = if card == \\"?\\" then table.remove(unseen, random(#unseen)) else card\\n\\t\\tend\\n\\tend\\n\\tfor _, cup in state.cups do\\n\\t\\tcup[1] = if cup[1] == \\"?\\" then random(2) else cup[1]\\n\\tend\\nend\\n\\nfunction game.moves(state, seat)\\n\\treturn lists.map(state.hands[seat], function(card)\\n\\t\\treturn { `show {card}`, picks = { card } }\\n\\tend)\\nend\\n\\nfunction game.play_together(state, moves)\\n\\tlocal round = {}\\n\\tfor seat, move in moves do\\n\\t\\tlocal card = cards.take(state.hands[seat], move)\\n\\t\\ttable.insert(state.shown, card)\\n\\t\\tround[seat] = state.stake * cards.rank(card)\\n\\t\\tstate.scores[seat] += round[seat]\\n\\tend\\n\\ttable.insert(state.rounds, round)\\n\\tif #state.hands[1] > 0 then\\n\\t\\treturn nil\\n\\tend\\n\\tfor seat, cup in state.cups do\\n\\t\\tstate.scores[seat] += cup[1]\\n\\tend\\n\\treturn result[state.goal](state.scores, \\"the cards ran out\\")\\nend\\n\\nfunction game.draw(state, viewer)\\n\\tlocal zones = {\\n\\t\\t{ name = \\"Deck\\", role = \\"pile\\", pieces = state.deck },\\n\\t\\t{\\n\\t\\t\\tname = \\"Shown\\",\\n\\t\\t\\trole = \\"trick\\",\\n\\t\\t\\tpieces = state.shown,\\n\\t\\t\\tplayed_by = lists.map(state.shown, function(_, index)\\n\\t\\t\\t\\treturn (index - 1) % #state.hands + 1\\n\\t\\t\\tend),\\n\\t\\t},\\n\\t}\\n\\tfor seat, cup in state.cups do\\n\\t\\tlocal marked = if #cup > 0 then { 1 } else {}\\n\\t\\tlocal mark = if seat == viewer then \\"lit\\" else \\"spent\\"\\n\\t\\ttable.insert(zones, { name = \\"Cup\\", role = \\"aside\\", seat = seat, pieces = cup, [mark] = marked })\\n\\tend\\n\\tlocal news = if #state.shown > 0 then \\"Player 1 showed first.\\" else nil\\n\\treturn { hands = state.hands, zones = zones, scores = state.scores, rounds = state.rounds, news = news }\\nend\\n\\nreturn game\\n"},"booking":{"code":"A8BSJAEK","name":"Duel","round":1,"board":1,"game":2,"no_show":600}}
1	2026-12-31 04:09:40+00	999999966968	JBVWDG71	{"played":{"seat":1,"text":"show KS"}}
2	2026-12-31 04:09:40+00	999999967552	JBVWDG71	{"arrived":0}
3	2026-12-31 04:09:40+00	999999967596	JBVWDG71	{"resigned":0}
\.
COPY boardroom.mentions (player, room) FROM stdin;
pf7361161aef6517be6e8	JBVWDG71
pf7361161aef6517be6e8	W1P2CGA2
paf0bb0e494eacb161963	TSP2HETP
paf0bb0e494eacb161963	9Z2CEF6F
pf7361161aef6517be6e8	BRGDNK6F
paf0bb0e494eacb161963	N0MH42BC
pf7361161aef6517be6e8	V3ZA1XHV
pf7361161aef6517be6e8	6A028RBD
p32103d95d95f461d8355	NV2QX395
pf7361161aef6517be6e8	NV2QX395
pc250bde8f6c8a59aeec3	P9BQTAEC
pf7361161aef6517be6e8	P9BQTAEC
pf7361161aef6517be6e8	H674DSH1
p7f48625ea65b9cbe0dec	ATF8QHM3
pc250bde8f6c8a59aeec3	22XBJAQ9
paf0bb0e494eacb161963	M313532Z
pf7361161aef6517be6e8	M313532Z
paf0bb0e494eacb161963	YFVFBACT
pf7361161aef6517be6e8	YFVFBACT
paf0bb0e494eacb161963	TZBJMJ3H
pf7361161aef6517be6e8	TZBJMJ3H
paf0bb0e494eacb161963	NEGE77FF
pf7361161aef6517be6e8	NEGE77FF
\.
COPY boardroom.players (key, name, folded, password, status, joined, away_until, away_used, away_year) FROM stdin;
p1073cc5ac0db4bc8c0c9	Eve	eve	$argon2id$v=19$m=19456,t=2,p=1$REcKsoBAjCaZYJOs5+qO6A$+9sBu0WS8bnBy2nV+IDSFa6ICHTUBikzQn/xWKFeewQ	active	1798690142807	0	0	0
p32103d95d95f461d8355	Hal	hal	$argon2id$v=19$m=19456,t=2,p=1$B7AKz638cbPqptYXBK3eAQ$jY03pMIGHOWXzkzUUBv0x6CxMyRk5v/hwSyDIfcJiT4	active	1798690142901	0	0	0
p4cecc90c8ccbd18ff943		:p4cecc90c8ccbd18ff943		deleted	0	0	0	0
p7f48625ea65b9cbe0dec	Cy	cy	$argon2id$v=19$m=19456,t=2,p=1$bf97v7h739VXrwYyams8oQ$DeF4IZbgd3BJ/mH6hCYpGE9BgqcpAverppFFeVRSga0	active	1798690142688	0	0	0
paf0bb0e494eacb161963	Ann	ann	$argon2id$v=19$m=19456,t=2,p=1$YvUN+WIrGFRKK8gKgu/Nhg$5eQ3ehqVN0r/rZJYr/xqW31n5hb4UTuG7CChnbE90zM	active	1798690142568	0	0	0
pc250bde8f6c8a59aeec3	Dan	dan	$argon2id$v=19$m=19456,t=2,p=1$UBmx4RjSJd5W+9ywU7sKDw$/8U7ykhn93VzrJXcQuTR623wi4LXrp8cZkJYRRPrNwo	active	1798690142750	1798690148503	2553	2026
pf7361161aef6517be6e8	Bob	bob	$argon2id$v=19$m=19456,t=2,p=1$9IiXA6aWxmWzpd37HIgu/A$V0rZ25NPdcj0kkgsFTF0ijLbh1d5e8mHHz7/Am6YzE8	active	1798690142639	0	0	0
\.
COPY boardroom.presence (server, room, who) FROM stdin;
\.
COPY boardroom.ratings (player, game, points, games, body) FROM stdin;
paf0bb0e494eacb161963	wild	1662	1	{"rating":1662.3108939062977,"deviation":290.3189637179804,"volatility":0.05999967537233814,"games":1}
pf7361161aef6517be6e8	wild	1338	1	{"rating":1337.6891060937023,"deviation":290.3189637179804,"volatility":0.05999967537233814,"games":1}
\.
COPY boardroom.records (room, game, ended, listed, drawn, body) FROM stdin;
TSP2HETP	wild	1798690178000	0	0	{"code":"TSP2HETP","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":["Lucía","Ann"],"seats":[{"kind":"human","name":"Lucía"},{"kind":"human","name":"Ann","registered":true}],"outcome":{"winners":[0],"reason":"three alike are in a line"},"ply":3,"clock":null,"rating_changes":[],"public":false,"ended":"2026-12-31T04:09:38Z"}
N0MH42BC	wild	1798690168000	0	0	{"code":"N0MH42BC","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":["Ann","Ida"],"seats":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Ida"}],"outcome":{"winners":[0],"reason":"three alike are in a line"},"ply":3,"clock":null,"rating_changes":[],"public":false,"ended":"2026-12-31T04:09:28Z"}
6A028RBD	wild	1798690175000	1	0	{"code":"6A028RBD","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":["Deleted player","Bob"],"seats":[{"kind":"human","name":"Deleted player"},{"kind":"human","name":"Bob","registered":true}],"outcome":{"winners":[0],"reason":"three alike are in a line"},"ply":3,"clock":null,"rating_changes":[],"public":true,"ended":"2026-12-31T04:09:35Z"}
1QREW804	hex	1798690155000	0	0	{"code":"1QREW804","game":"hex","name":"Hex","settings":"3 by 3, swap rule","players":["Gil","Zoë"],"seats":[{"kind":"human","name":"Gil"},{"kind":"human","name":"Zoë"}],"outcome":{"winners":[0],"reason":"Player 2 ran out of time"},"ply":1,"clock":{"per_move":1},"rating_changes":[],"public":false,"ended":"2026-12-31T04:09:15Z"}
AKWBFZZ4	connect-four	1798690154000	0	0	{"code":"AKWBFZZ4","game":"connect-four","name":"Connect Four","settings":"","players":["random bot","Gil"],"seats":[{"kind":"random","name":null},{"kind":"human","name":"Gil"}],"outcome":{"winners":[0],"reason":"Player 2 resigned"},"ply":1,"clock":{"bank":36000,"increment":0},"rating_changes":[],"public":false,"ended":"2026-12-31T04:09:14Z"}
CQFKX364	saw	1798690151000	1	1	{"code":"CQFKX364","game":"saw","name":"Self-avoiding walk","settings":"4 by 4, 3 players, loop to the start","players":["Gil","Zoë","Kim"],"seats":[{"kind":"human","name":"Gil"},{"kind":"human","name":"Zoë"},{"kind":"human","name":"Kim"}],"outcome":{"winners":[],"reason":"the players agreed"},"ply":1,"clock":null,"rating_changes":[],"public":true,"ended":"2026-12-31T04:09:11Z"}
NEGE77FF	wild	1798690143000	1	0	{"code":"NEGE77FF","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":["Ann","Bob"],"seats":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Bob","registered":true}],"outcome":{"winners":[0],"reason":"three alike are in a line"},"ply":3,"clock":{"per_move":604800},"rating_changes":[{"before":1500,"after":1662},{"before":1500,"after":1338}],"public":true,"ended":"2026-12-31T04:09:03Z"}
\.
COPY boardroom.results (player, ended, room, game, listed, result, rival, rated, points) FROM stdin;
paf0bb0e494eacb161963	1798690178000	TSP2HETP	wild	0	lost		0	0
paf0bb0e494eacb161963	1798690168000	N0MH42BC	wild	0	won		0	0
pf7361161aef6517be6e8	1798690175000	6A028RBD	wild	1	lost		0	0
paf0bb0e494eacb161963	1798690143000	NEGE77FF	wild	1	won	pf7361161aef6517be6e8	1	1662
pf7361161aef6517be6e8	1798690143000	NEGE77FF	wild	1	lost	paf0bb0e494eacb161963	1	1338
\.
COPY boardroom.rooms (code, number, game, played, card) FROM stdin;
82HZ03VF	1	saw	f	\N
YFVFBACT	4	hearts	t	\N
KJRVC7W8	5	wager	t	\N
2Y72J0VE	6	backgammon	t	\N
M313532Z	7	chess	t	\N
22XBJAQ9	8	wild	t	\N
F4TFJAAF	9	go	t	\N
AKWBFZZ4	11	connect-four	t	\N
1QREW804	12	hex	t	\N
7KV5M44N	13	connect-four	t	\N
M1J1JAW0	14	wild	t	\N
ATF8QHM3	15	wild	t	\N
P9BQTAEC	17	wild	f	\N
NV2QX395	18	wild	f	\N
N0MH42BC	19	wild	t	\N
BRGDNK6F	20	wild	t	\N
8GGK95EK	21	wild	t	\N
ADFM3PPM	22	wild	t	\N
W01VAPTF	23	wild	t	\N
9Z2CEF6F	24	wild	t	\N
W1P2CGA2	25	wild	t	\N
B0EFFFC1	26	wild	t	\N
5MBN21P4	27	wild	t	\N
TSP2HETP	28	wild	t	\N
H674DSH1	29	wild	t	\N
V3ZA1XHV	30	wager	t	\N
JBVWDG71	31	wager	t	\N
6A028RBD	16	wild	t	\N
CQFKX364	10	saw	t	\N
TZBJMJ3H	3	wild	t	{"game":"wild","name":"Wild Tic-Tac-Toe","options":{},"settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Ann","registered":true}],"clock":{"per_move":604800},"rated":true}
NEGE77FF	2	wild	t	\N
\.
COPY boardroom.scoresheets (room, tournament, body) FROM stdin;
\.
COPY boardroom.seeks (player, name, pool, points, since, seen, stage, room, proposed) FROM stdin;
\.
COPY boardroom.server_keys (name, body) FROM stdin;
push	nbR3pxxO8JSQhrnDw4V4x4tZ9Gq_xy7HyWXtzwPT_ho
\.
COPY boardroom.servers (id, seen) FROM stdin;
1	1000000008400.077
\.
COPY boardroom.service (version, uptime, beat) FROM stdin;
2	1000000008400.077	2026-12-31 04:10:22.713263+00
\.
COPY boardroom.sessions (hash, player, made) FROM stdin;
2c07cdfc3cea2193c982e99899960c83149216b53057c89352e3879198645592	p32103d95d95f461d8355	1798690142902
4f624465dffd545e5ef9208ef0d3ce43a6fd3ffa7cd64f13515b1deaeeff2932	pc250bde8f6c8a59aeec3	1798690142751
60c7e06e4afc2d24e3090485d5ab34150d4f7e833d1fceb09098e866f16421a7	paf0bb0e494eacb161963	1798690142570
705a7a6c8812b8e465be799791105a61c14302b7aac9db709593fba27e9d6104	p1073cc5ac0db4bc8c0c9	1798690142808
8ac507a5e323a11dee997b8abfeeab55f09fc4c20d0c2fb198ca6e5be3174b97	p7f48625ea65b9cbe0dec	1798690142689
a7bdfc7e948bdc9697248599153a39e6bc30a8f613ac70e1d90b6de59cf9fd28	pf7361161aef6517be6e8	1798690142639
dc3ff254cd4ca57c196b3aa07f8f4b9428280f8709c52a5cc8373ba7fff0b014	paf0bb0e494eacb161963	1798690209416
\.
COPY boardroom.sittings (room, player, ply, body) FROM stdin;
NV2QX395	p32103d95d95f461d8355	0	{"code":"NV2QX395","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":null}],"seats":[],"your_turn":true,"left":null,"clock":{"per_move":86400},"rated":false,"challenge":{"by":"Bob","waiting":["Hal"],"declined":[]}}
NV2QX395	pf7361161aef6517be6e8	0	{"code":"NV2QX395","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":null}],"seats":[0],"your_turn":false,"left":null,"clock":{"per_move":86400},"rated":false,"challenge":{"by":"Bob","waiting":["Hal"],"declined":[]}}
P9BQTAEC	pf7361161aef6517be6e8	0	{"code":"P9BQTAEC","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":null}],"seats":[0],"your_turn":false,"left":null,"clock":null,"rated":false,"challenge":{"by":"Bob","waiting":[],"declined":["Dan"]}}
H674DSH1	pf7361161aef6517be6e8	2	{"code":"H674DSH1","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Ned"}],"seats":[0],"your_turn":true,"left":null,"clock":null,"rated":false,"challenge":null}
ATF8QHM3	p7f48625ea65b9cbe0dec	1	{"code":"ATF8QHM3","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Gil"},{"kind":"human","name":"Cy","registered":true}],"seats":[1],"your_turn":true,"left":null,"clock":null,"rated":false,"challenge":null}
22XBJAQ9	pc250bde8f6c8a59aeec3	1	{"code":"22XBJAQ9","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Gil"},{"kind":"human","name":"Dan","registered":true}],"seats":[1],"your_turn":true,"left":1000259135902,"clock":{"per_move":259200},"rated":false,"challenge":null}
M313532Z	paf0bb0e494eacb161963	1	{"code":"M313532Z","game":"chess","name":"Chess","settings":"standard","players":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Bob","registered":true}],"seats":[0],"your_turn":false,"left":1000259133035,"clock":{"per_move":259200},"rated":false,"challenge":null}
M313532Z	pf7361161aef6517be6e8	1	{"code":"M313532Z","game":"chess","name":"Chess","settings":"standard","players":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Bob","registered":true}],"seats":[1],"your_turn":true,"left":1000259133035,"clock":{"per_move":259200},"rated":false,"challenge":null}
YFVFBACT	paf0bb0e494eacb161963	58	{"code":"YFVFBACT","game":"hearts","name":"Hearts","settings":"to 100, first pass left","players":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Gil"},{"kind":"human","name":"Zoë"}],"seats":[0],"your_turn":false,"left":null,"clock":null,"rated":false,"challenge":null}
YFVFBACT	pf7361161aef6517be6e8	58	{"code":"YFVFBACT","game":"hearts","name":"Hearts","settings":"to 100, first pass left","players":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Gil"},{"kind":"human","name":"Zoë"}],"seats":[1],"your_turn":true,"left":null,"clock":null,"rated":false,"challenge":null}
TZBJMJ3H	paf0bb0e494eacb161963	2	{"code":"TZBJMJ3H","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Ann","registered":true}],"seats":[1],"your_turn":false,"left":1000604731252,"clock":{"per_move":604800},"rated":true,"challenge":null}
TZBJMJ3H	pf7361161aef6517be6e8	2	{"code":"TZBJMJ3H","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Ann","registered":true}],"seats":[0],"your_turn":true,"left":1000604731252,"clock":{"per_move":604800},"rated":true,"challenge":null}
\.
COPY boardroom.subscriptions (session, body) FROM stdin;
705a7a6c8812b8e465be799791105a61c14302b7aac9db709593fba27e9d6104	{"endpoint":"http://127.0.0.1:25001/eve","keys":{"p256dh":"BLiUaOAgQOhQQOkiSYn_qFMg2eDGquA3shOBlK7hisqS9X7XM32yc1pfO0uaUPAWObMRwbDQ254v_DBWZA_AVVE","auth":"AAAAAAAAAAAAAAAAAAAAAA"}}
\.
COPY boardroom.tournament_events (tournament, seq, made, body) FROM stdin;
42T05BFJ	0	1798690165625	{"game":"wild","game_name":"Wild Tic-Tac-Toe","record_format":"","options":{},"settings":"","seats":2,"script":null,"system":"swiss","double":false,"pair":false,"rated":false,"clock":null,"organiser":"38387134711cfa684c4525a9c6cb1c763c8de8ada12c9ca653f718f5416b8c38","account":null,"arrangements":{"name":"Cup","rounds":3,"no_show":3}}
42T05BFJ	1	1798690165636	{"entered":{"name":"Ann","kind":"human","key":"paf0bb0e494eacb161963","rating":1662}}
42T05BFJ	2	1798690165645	{"entered":{"name":"Bob","kind":"human","key":"pf7361161aef6517be6e8","rating":1338}}
42T05BFJ	3	1798690165652	{"entered":{"name":"Deleted player","kind":"human","key":"p4cecc90c8ccbd18ff943","rating":null}}
42T05BFJ	4	1798690165658	{"entered":{"name":"Gus","kind":"human","key":"10e0bd82fad9756edac7752f44726d9bc2aeeced254efa437180d53ff462af9f","rating":null}}
42T05BFJ	5	1798690165658	{"entered":{"name":"Ida","kind":"human","key":"a5baa8f491bf7911b85f5261dcf069f614be41331786145e7204a9280ba8f7f5","rating":null}}
42T05BFJ	6	1798690165658	{"entered":{"name":"Jon","kind":"human","key":"87b8a911d303663a4a1cc0bf4a0649e7f101b7e07fb09cbe1104ea55c9c0033f","rating":null}}
42T05BFJ	7	1798690165658	{"entered":{"name":"Lu","kind":"human","key":"afb57b0ff295bf6704ea39d6d2c069dbe2aa80eef8cb7f1183ac8dd3a6c2f1b8","rating":null}}
42T05BFJ	8	1798690165658	{"entered":{"name":"Max","kind":"human","key":"d08ad08dc750117cb0fa37a944527f5e3b53cab5c1f2b0e7feee7a73c264dd03","rating":null}}
42T05BFJ	9	1798690165658	{"entered":{"name":"Ned","kind":"human","key":"463346b0196ad79ea8f7118f8e8674f8d686901a9b8b07f4ae7180a1f3836df2","rating":null}}
42T05BFJ	10	1798690165658	{"entered":{"name":"Oops","kind":"human","key":"d90cd36874671d00ccc108cb3f231fe6d0ada5a47c088f8cc9410e5206363f0e","rating":null}}
42T05BFJ	11	1798690165668	{"removed":9}
42T05BFJ	12	1798690165677	{"renamed":{"entrant":6,"name":"Lucía"}}
42T05BFJ	13	1798690165683	{"asked_byes":{"entrant":8,"rounds":[0,2]}}
42T05BFJ	14	1798690165732	{"entrusted":"46d9a445cea5574dcffe8573055e13ffb5f50f60a8375ff64bdfcfdc9fdee02c"}
42T05BFJ	15	1798690167242	{"paired":{"options":{},"boards":[["N0MH42BC",[0,4]],["BRGDNK6F",[5,1]],["8GGK95EK",[2,6]],["ADFM3PPM",[7,3]]],"byes":[{"entrant":8,"half_points":1,"was_requested":true}]}}
42T05BFJ	16	1798690167247	"opened"
42T05BFJ	17	1798690168052	{"scored":{"room":"N0MH42BC","sheet":{"behind":[0,1]}}}
42T05BFJ	18	1798690168147	{"decided":{"round":0,"board":1,"decision":{"type":"real_board"}}}
42T05BFJ	19	1798690168154	{"scored":{"room":"BRGDNK6F","sheet":{"behind":[]}}}
42T05BFJ	20	1798690168660	{"decided":{"round":0,"board":1,"decision":{"type":"result","winners":[],"absent":[]}}}
42T05BFJ	21	1798690170254	{"scored":{"room":"ADFM3PPM","sheet":{"absent":[1],"behind":[0,1]}}}
42T05BFJ	22	1798690172173	{"arranged":{"name":"Winter Cup","no_show":0,"closed":true}}
42T05BFJ	23	1798690172178	{"decided":{"round":0,"board":2,"decision":{"type":"replay"}}}
42T05BFJ	24	1798690172180	{"booked":{"board":2,"room":"W01VAPTF"}}
42T05BFJ	25	1798690172182	"opened"
42T05BFJ	26	1798690172186	{"scored":{"room":"8GGK95EK","sheet":{"behind":[]}}}
42T05BFJ	27	1798690173193	{"decided":{"round":0,"board":2,"decision":{"type":"result","winners":[6],"absent":[]}}}
42T05BFJ	28	1798690173204	{"scored":{"room":"W01VAPTF","sheet":{"absent":[0],"behind":[]}}}
42T05BFJ	29	1798690174209	{"withdrew":{"entrant":7,"by_organiser":false}}
42T05BFJ	30	1798690174218	{"returned":7}
42T05BFJ	31	1798690174222	{"paired":{"options":{},"boards":[["9Z2CEF6F",[6,0]],["W1P2CGA2",[1,7]],["B0EFFFC1",[8,5]],["5MBN21P4",[3,2]]],"byes":[{"entrant":4,"half_points":2,"was_requested":false}]}}
42T05BFJ	32	1798690174224	"opened"
42T05BFJ	33	1798690174228	"took_back"
42T05BFJ	34	1798690174235	{"scored":{"room":"5MBN21P4","sheet":{"absent":[0,1],"behind":[]}}}
42T05BFJ	35	1798690174235	{"scored":{"room":"9Z2CEF6F","sheet":{"absent":[0,1],"behind":[]}}}
42T05BFJ	36	1798690174235	{"scored":{"room":"B0EFFFC1","sheet":{"absent":[0,1],"behind":[]}}}
42T05BFJ	37	1798690174235	{"scored":{"room":"W1P2CGA2","sheet":{"absent":[0,1],"behind":[]}}}
42T05BFJ	38	1798690175496	{"withdrew":{"entrant":2,"by_organiser":true}}
42T05BFJ	39	1798690175496	{"forgot":2}
42T05BFJ	40	1798690177807	{"withdrew":{"entrant":5,"by_organiser":true}}
42T05BFJ	41	1798690177813	{"withdrew":{"entrant":7,"by_organiser":true}}
42T05BFJ	42	1798690177818	{"asked_byes":{"entrant":3,"rounds":[1]}}
42T05BFJ	43	1798690177822	{"paired":{"options":{},"boards":[["TSP2HETP",[6,0]],["H674DSH1",[1,8]]],"byes":[{"entrant":4,"half_points":2,"was_requested":false},{"entrant":3,"half_points":1,"was_requested":true}]}}
42T05BFJ	44	1798690177823	"opened"
42T05BFJ	45	1798690178069	{"scored":{"room":"TSP2HETP","sheet":{"behind":[0,1]}}}
42T05BFJ	46	1798690178418	{"reissued":{"entrant":8,"key":"33f26b044b6391100b6e5494ffd668932197e44e9eecbb4da2c1d2e9cfcce623"}}
A8BSJAEK	0	1798690178426	{"game":"wager","game_name":"Wager","record_format":"","options":{"players":2,"goal":"highest"},"settings":"2 players, goal highest","seats":2,"script":{"file":"wager.luau","source":"-- Uses cards, dice, secrets and sealed moves. Each assertion is something that a script may rely on.\\nassert(#cards.deck() == 52 and cards.rank(\\"TH\\") == 10 and cards.rank(\\"AS\\") == 14 and cards.suit(\\"QD\\") == \\"D\\")\\nassert(#dice.roll() == 6 and dice.roll(4)[4] == \\"die 4\\" and words(\\"bid 3\\")[2] == 3)\\nassert(lists.sum(lists.range(2, 4)) == 9 and lists.remove({ 1, 2 }, 2) == 2)\\n\\nlocal game = {\\n\\tname = \\"Wager\\",\\n\\tsummary = \\"Each shows a card at once, and adds a hidden die.\\",\\n\\toptions = { { key = \\"players\\", min = 2, max = 3 }, { key = \\"goal\\", values = { \\"highest\\", \\"lowest\\" } } },\\n\\tsecrets = { hands = \\"hands\\", deck = \\"pile\\", cups = \\"dice\\" },\\n\\tboard = { pieces = lists.merge(cards.pieces(), dice.pieces()) },\\n}\\n\\nfunction game.start(options)\\n\\tlocal seats = options.players\\n\\treturn {\\n\\t\\tturn = \\"chance\\",\\n\\t\\tgoal = options.goal,\\n\\t\\tdeck = cards.deck(\\"QKA\\", if seats == 2 then \\"HS\\" else \\"DHS\\"),\\n\\t\\thands = lists.fill(seats, {}),\\n\\t\\tcups = lists.fill(seats, {}),\\n\\t\\tscores = lists.fill(seats, 0),\\n\\t\\tshown = {},\\n\\t\\trounds = {},\\n\\t\\tstep = 0,\\n\\t}\\nend\\n\\nfunction game.chances(state)\\n\\tif state.step < 2 * #state.hands then\\n\\t\\treturn cards.deal(state.deck)\\n\\tend\\n\\treturn if state.step < 3 * #state.hands then dice.roll(2) else { { \\"calm\\", weight = 3 }, \\"storm\\" }\\nend\\n\\nfunction game.play_chance(state, outcome)\\n\\tlocal seats = #state.hands\\n\\tlocal seat = state.step % seats + 1\\n\\tif state.step < 2 * seats then\\n\\t\\ttable.insert(state.hands[seat], cards.take(state.deck, outcome))\\n\\t\\tcards.sort(state.hands[seat])\\n\\telseif state.step < 3 * seats then\\n\\t\\ttable.insert(state.cups[seat], dice.pips(outcome))\\n\\telse\\n\\t\\tstate.stake = if outcome == \\"storm\\" then 2 else 1\\n\\t\\tstate.turn = lists.range(1, seats)\\n\\tend\\n\\tstate.step += 1\\nend\\n\\nfunction game.tell(_, move)\\n\\treturn if move == \\"storm\\" then \\"storm\\" else nil\\nend\\n\\nfunction game.resample(state, _, random)\\n\\tlocal unseen = cards.deck(\\"QKA\\", if #state.hands == 2 then \\"HS\\" else \\"DHS\\")\\n\\tfor _, card in lists.join(state.shown, table.unpack(state.hands)) do\\n\\t\\tif card ~= \\"?\\" then\\n\\t\\t\\tlists.remove(unseen, card)\\n\\t\\tend\\n\\tend\\n\\tfor _, pile in lists.join(state.hands, { state.deck }) do\\n\\t\\tfor index, card in pile do\\n\\t\\t\\tpile[index] = if card == \\"?\\" then table.remove(unseen, random(#unseen)) else card\\n\\t\\tend\\n\\tend\\n\\tfor _, cup in state.cups do\\n\\t\\tcup[1] = if cup[1] == \\"?\\" then random(2) else cup[1]\\n\\tend\\nend\\n\\nfunction game.moves(state, seat)\\n\\treturn lists.map(state.hands[seat], function(card)\\n\\t\\treturn { `show {card}`, picks = { card } }\\n\\tend)\\nend\\n\\nfunction game.play_together(state, moves)\\n\\tlocal round = {}\\n\\tfor seat, move in moves do\\n\\t\\tlocal card = cards.take(state.hands[seat], move)\\n\\t\\ttable.insert(state.shown, card)\\n\\t\\tround[seat] = state.stake * cards.rank(card)\\n\\t\\tstate.scores[seat] += round[seat]\\n\\tend\\n\\ttable.insert(state.rounds, round)\\n\\tif #state.hands[1] > 0 then\\n\\t\\treturn nil\\n\\tend\\n\\tfor seat, cup in state.cups do\\n\\t\\tstate.scores[seat] += cup[1]\\n\\tend\\n\\treturn result[state.goal](state.scores, \\"the cards ran out\\")\\nend\\n\\nfunction game.draw(state, viewer)\\n\\tlocal zones = {\\n\\t\\t{ name = \\"Deck\\", role = \\"pile\\", pieces = state.deck },\\n\\t\\t{\\n\\t\\t\\tname = \\"Shown\\",\\n\\t\\t\\trole = \\"trick\\",\\n\\t\\t\\tpieces = state.shown,\\n\\t\\t\\tplayed_by = lists.map(state.shown, function(_, index)\\n\\t\\t\\t\\treturn (index - 1) % #state.hands + 1\\n\\t\\t\\tend),\\n\\t\\t},\\n\\t}\\n\\tfor seat, cup in state.cups do\\n\\t\\tlocal marked = if #cup > 0 then { 1 } else {}\\n\\t\\tlocal mark = if seat == viewer then \\"lit\\" else \\"spent\\"\\n\\t\\ttable.insert(zones, { name = \\"Cup\\", role = \\"aside\\", seat = seat, pieces = cup, [mark] = marked })\\n\\tend\\n\\tlocal news = if #state.shown > 0 then \\"Player 1 showed first.\\" else nil\\n\\treturn { hands = state.hands, zones = zones, scores = state.scores, rounds = state.rounds, news = news }\\nend\\n\\nreturn game\\n"},"system":"knockout","double":false,"pair":true,"rated":false,"clock":{"bank":36000,"increment":0},"organiser":"5d4d1fbbe69ce8d287dffd97e305bd5c1e0cd71fced8ca4eaff0cd98f4423067","account":"paf0bb0e494eacb161963","arrangements":{"name":"Duel"}}
A8BSJAEK	1	1798690178431	{"entered":{"name":"random bot","kind":"random","key":null,"rating":null}}
A8BSJAEK	2	1798690178436	{"entered":{"name":"Bob","kind":"human","key":"pf7361161aef6517be6e8","rating":null}}
A8BSJAEK	3	1798690178445	{"paired":{"options":{"players":2,"goal":"highest"},"boards":[["V3ZA1XHV",[0,1]]],"byes":[]}}
A8BSJAEK	4	1798690178449	"opened"
A8BSJAEK	5	1798690178514	{"scored":{"room":"V3ZA1XHV","sheet":{"behind":[0,1]}}}
A8BSJAEK	6	1798690178515	{"booked":{"board":0,"room":"JBVWDG71"}}
A8BSJAEK	7	1798690178521	"opened"
A8BSJAEK	8	1798690180157	{"scored":{"room":"JBVWDG71","sheet":{"behind":[1,0]}}}
C2MSB6R9	0	1798690181753	{"game":"chess","game_name":"Chess","record_format":"pgn","options":{"variant":"960"},"settings":"Chess960","seats":2,"script":null,"system":"round-robin","double":true,"pair":false,"rated":true,"clock":{"per_move":86400},"organiser":"3aa2fbfcd096949934ccd0817bfc30dd783e00898c311eee5da89c289fc3c1f1","account":"pf7361161aef6517be6e8","arrangements":{"name":"League","auto":true,"interval":60}}
C2MSB6R9	1	1798690181759	{"entered":{"name":"Ann","kind":"human","key":"paf0bb0e494eacb161963","rating":null}}
42T05BFJ	47	1798690209604	{"arranged":{"rounds":3}}
\.
COPY boardroom.tournament_players (player, tournament) FROM stdin;
paf0bb0e494eacb161963	42T05BFJ
pf7361161aef6517be6e8	42T05BFJ
paf0bb0e494eacb161963	A8BSJAEK
pf7361161aef6517be6e8	A8BSJAEK
paf0bb0e494eacb161963	C2MSB6R9
pf7361161aef6517be6e8	C2MSB6R9
\.
COPY boardroom.tournaments (code, name, finished, length, changed, due) FROM stdin;
C2MSB6R9	League	0	2	1798690181759	9223372036854775807
A8BSJAEK	Duel	1	9	1798690180157	9223372036854775807
42T05BFJ	Winter Cup	0	48	1798690209604	9223372036854775807
\.
SELECT pg_catalog.setval('boardroom.rooms_number_seq', 31, true);
SELECT pg_catalog.setval('boardroom.servers_id_seq', 1, true);
ALTER TABLE ONLY boardroom.agenda
    ADD CONSTRAINT agenda_pkey PRIMARY KEY (room);
ALTER TABLE ONLY boardroom.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player, other);
ALTER TABLE ONLY boardroom.errands
    ADD CONSTRAINT errands_pkey PRIMARY KEY (player);
ALTER TABLE ONLY boardroom.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY boardroom.mentions
    ADD CONSTRAINT mentions_pkey PRIMARY KEY (player, room);
ALTER TABLE ONLY boardroom.players
    ADD CONSTRAINT players_folded_key UNIQUE (folded);
ALTER TABLE ONLY boardroom.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (key);
ALTER TABLE ONLY boardroom.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (room, server);
ALTER TABLE ONLY boardroom.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY boardroom.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (room, game);
ALTER TABLE ONLY boardroom.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (player, ended, room);
ALTER TABLE ONLY boardroom.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY boardroom.scoresheets
    ADD CONSTRAINT scoresheets_pkey PRIMARY KEY (room);
ALTER TABLE ONLY boardroom.seeks
    ADD CONSTRAINT seeks_pkey PRIMARY KEY (player);
ALTER TABLE ONLY boardroom.server_keys
    ADD CONSTRAINT server_keys_pkey PRIMARY KEY (name);
ALTER TABLE ONLY boardroom.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY boardroom.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY boardroom.sittings
    ADD CONSTRAINT sittings_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY boardroom.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (session);
ALTER TABLE ONLY boardroom.tournament_events
    ADD CONSTRAINT tournament_events_pkey PRIMARY KEY (tournament, seq);
ALTER TABLE ONLY boardroom.tournament_players
    ADD CONSTRAINT tournament_players_pkey PRIMARY KEY (player, tournament);
ALTER TABLE ONLY boardroom.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (code);
CREATE INDEX agenda_by_time ON boardroom.agenda USING btree (due);
CREATE INDEX attended ON boardroom.presence USING btree (server);
CREATE INDEX blocks_by_other ON boardroom.blocks USING btree (other);
CREATE INDEX leaders ON boardroom.ratings USING btree (game, points, player);
CREATE INDEX listed ON boardroom.records USING btree (ended, room) WHERE (listed = 1);
CREATE INDEX listed_by_both ON boardroom.records USING btree (game, drawn, ended, room) WHERE (listed = 1);
CREATE INDEX listed_by_game ON boardroom.records USING btree (game, ended, room) WHERE (listed = 1);
CREATE INDEX listed_by_result ON boardroom.records USING btree (drawn, ended, room) WHERE (listed = 1);
CREATE INDEX lobby ON boardroom.rooms USING btree (number) WHERE (card IS NOT NULL);
CREATE INDEX mentions_by_room ON boardroom.mentions USING btree (room);
CREATE INDEX players_by_tournament ON boardroom.tournament_players USING btree (tournament);
CREATE INDEX results_by_room ON boardroom.results USING btree (room, player);
CREATE INDEX seeks_by_pool ON boardroom.seeks USING btree (pool, room);
CREATE INDEX sessions_by_player ON boardroom.sessions USING btree (player);
CREATE INDEX sittings_by_player ON boardroom.sittings USING btree (player);
CREATE INDEX tournaments_by_time ON boardroom.tournaments USING btree (due);
CREATE INDEX unplayed ON boardroom.rooms USING btree (number) WHERE (NOT played);
ALTER TABLE ONLY boardroom.agenda
    ADD CONSTRAINT agenda_room_fkey FOREIGN KEY (room) REFERENCES boardroom.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY boardroom.blocks
    ADD CONSTRAINT blocks_other_fkey FOREIGN KEY (other) REFERENCES boardroom.players(key);
ALTER TABLE ONLY boardroom.blocks
    ADD CONSTRAINT blocks_player_fkey FOREIGN KEY (player) REFERENCES boardroom.players(key);
ALTER TABLE ONLY boardroom.mentions
    ADD CONSTRAINT mentions_room_fkey FOREIGN KEY (room) REFERENCES boardroom.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY boardroom.presence
    ADD CONSTRAINT presence_server_fkey FOREIGN KEY (server) REFERENCES boardroom.servers(id) ON DELETE CASCADE;
ALTER TABLE ONLY boardroom.records
    ADD CONSTRAINT records_room_fkey FOREIGN KEY (room) REFERENCES boardroom.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY boardroom.results
    ADD CONSTRAINT results_room_fkey FOREIGN KEY (room) REFERENCES boardroom.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY boardroom.scoresheets
    ADD CONSTRAINT scoresheets_tournament_fkey FOREIGN KEY (tournament) REFERENCES boardroom.tournaments(code) ON DELETE CASCADE;
ALTER TABLE ONLY boardroom.sessions
    ADD CONSTRAINT sessions_player_fkey FOREIGN KEY (player) REFERENCES boardroom.players(key);
ALTER TABLE ONLY boardroom.sittings
    ADD CONSTRAINT sittings_room_fkey FOREIGN KEY (room) REFERENCES boardroom.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY boardroom.subscriptions
    ADD CONSTRAINT subscriptions_session_fkey FOREIGN KEY (session) REFERENCES boardroom.sessions(hash) ON DELETE CASCADE;
ALTER TABLE ONLY boardroom.tournament_events
    ADD CONSTRAINT tournament_events_tournament_fkey FOREIGN KEY (tournament) REFERENCES boardroom.tournaments(code) ON DELETE CASCADE;
ALTER TABLE ONLY boardroom.tournament_players
    ADD CONSTRAINT tournament_players_tournament_fkey FOREIGN KEY (tournament) REFERENCES boardroom.tournaments(code) ON DELETE CASCADE;
