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
MESAWK38	1000035951935	0
1Y9VFWFQ	1000035947523	0
6E7N7AM4	1000259137284	0
HXD7QD5A	1000259134124	0
AQX7QADN	1000604731207	0
\.
COPY boardroom.blocks (player, other, made) FROM stdin;
p869bd2a0051c3634b447	p729e48233946c71f97d3	1798692138361
\.
COPY boardroom.errands (player, due) FROM stdin;
\.
COPY boardroom.events (seq, "time", uptime, room, entry) FROM stdin;
0	2026-12-31 04:43:21+00	999999928343	MKY8XAAQ	{"save":{"format":"boardroom-save","version":1,"game":"saw","options":{"size":8,"players":2,"polygon":"start"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"31ef626d92509424a15b2a3957c138bf171da44d7c13c4111758832235380246","clock":null,"seated":[],"absent":"replace"}
1	2026-12-31 04:43:21+00	999999928438	MKY8XAAQ	{"sat":{"seat":0,"key":"31ef626d92509424a15b2a3957c138bf171da44d7c13c4111758832235380246","name":"Gil"}}
2	2026-12-31 04:43:21+00	999999928539	MKY8XAAQ	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:43:21+00	999999991664	MKY8XAAQ	{"vacated":{"seat":1,"kind":"random","ousts":true}}
0	2026-12-31 04:42:19+00	999999928920	P4XY2CQ0	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":true,"hints":false,"host":"p869bd2a0051c3634b447","clock":{"per_move":604800},"seated":[],"rated":true}
1	2026-12-31 04:42:19+00	999999928995	P4XY2CQ0	{"sat":{"seat":0,"key":"p869bd2a0051c3634b447","name":"Ann","registered":true}}
2	2026-12-31 04:42:19+00	999999929143	P4XY2CQ0	{"sat":{"seat":1,"key":"p9707491151682c79b39a","name":"Bob","registered":true}}
3	2026-12-31 04:42:19+00	999999929276	P4XY2CQ0	{"moved":"a1=X"}
4	2026-12-31 04:42:19+00	999999929375	P4XY2CQ0	{"moved":"a2=X"}
5	2026-12-31 04:42:19+00	999999929465	P4XY2CQ0	{"moved":"a3=X"}
6	2026-12-31 04:42:19+00	999999929484	P4XY2CQ0	{"rated":[{"before":1500,"after":1662},{"before":1500,"after":1338}]}
7	2026-12-31 04:42:19+00	999999929580	P4XY2CQ0	{"said":{"name":"Ann","seat":0,"text":"Again? 🎲","key":7,"room":"MKY8XAAQ","registered":true}}
8	2026-12-31 04:42:19+00	999999929697	P4XY2CQ0	{"offered":{"kind":"rematch","by":0,"ply":3,"code":"AQX7QADN"}}
9	2026-12-31 04:42:19+00	999999929805	P4XY2CQ0	{"rematched":"AQX7QADN"}
0	2026-12-31 04:42:19+00	999999929687	AQX7QADN	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":true,"hints":false,"host":"p869bd2a0051c3634b447","clock":{"per_move":604800},"seated":[{"key":"p9707491151682c79b39a","name":"Bob","registered":true},{"key":"p869bd2a0051c3634b447","name":"Ann","registered":true}],"absent":"wait","follows":"P4XY2CQ0","rated":true}
1	2026-12-31 04:42:19+00	999999929785	AQX7QADN	{"recalled":[{"name":"Ann","seat":1,"text":"Again? 🎲","key":7,"registered":true}]}
2	2026-12-31 04:42:19+00	999999930117	AQX7QADN	{"moved":"a1=X"}
3	2026-12-31 04:42:19+00	999999930207	AQX7QADN	{"moved":"a2=X"}
0	2026-12-31 04:42:21+00	999999930352	NJZBC00F	{"save":{"format":"boardroom-save","version":2,"game":"hearts","options":{"to":100,"first_pass":"left"},"seats":["human","human","human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"08373770d74aa619d0bd58ec33e7572d7da6b372f3f20a2e0372a0ae13424c70","clock":null,"seated":[],"dealt":["deal JS","deal 9D","deal TS","deal JC","deal KD","deal 9S","deal 6C","deal 6H","deal 5D","deal 8C","deal 3S","deal AC","deal KS","deal 8D","deal 9H","deal 3C","deal QS","deal 3H","deal 4H","deal QH","deal TC","deal 6D","deal 7C","deal KC","deal 4S","deal AH","deal 2D","deal 7H","deal 6S","deal 7D","deal 8S","deal 5H","deal 5S","deal 9C","deal 2H","deal 4C","deal 8H","deal 2S","deal JH","deal 4D","deal 2C","deal TD","deal QC","deal 3D","deal KH","deal 5C","deal TH","deal 7S","deal QD","deal AS","deal AD","deal JD"]}
1	2026-12-31 04:42:21+00	999999930398	NJZBC00F	{"sat":{"seat":0,"key":"p869bd2a0051c3634b447","name":"Ann","registered":true}}
2	2026-12-31 04:42:21+00	999999930510	NJZBC00F	{"sat":{"seat":1,"key":"p9707491151682c79b39a","name":"Bob","registered":true}}
3	2026-12-31 04:42:21+00	999999930642	NJZBC00F	{"sat":{"seat":2,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
4	2026-12-31 04:42:21+00	999999930812	NJZBC00F	{"sat":{"seat":3,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
5	2026-12-31 04:42:21+00	999999930982	NJZBC00F	{"played":{"seat":0,"text":"pass 2C 5D TC"}}
6	2026-12-31 04:42:21+00	999999931142	NJZBC00F	{"played":{"seat":1,"text":"pass 5C 8C 9C"}}
7	2026-12-31 04:42:21+00	999999931268	NJZBC00F	{"played":{"seat":2,"text":"pass 6C 7C QC"}}
8	2026-12-31 04:42:21+00	999999931395	NJZBC00F	{"played":{"seat":3,"text":"pass 3C 4C JC"}}
9	2026-12-31 04:42:21+00	999999931595	NJZBC00F	{"played":{"seat":1,"text":"2C"}}
10	2026-12-31 04:42:21+00	999999931793	NJZBC00F	{"played":{"seat":2,"text":"5C"}}
0	2026-12-31 04:42:21+00	999999931920	G6X6F6YF	{"save":{"format":"boardroom-save","version":2,"game":"wager","options":{"players":2,"goal":"highest"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"7532fd8331d38daf82e9ffd0604ae4a68255baf8a9539f02a956ff25657b0619","clock":null,"seated":[],"dealt":["deal QH","deal AH","deal QS","deal AS","die 2","die 2","storm"],"script":{"file":"wager.luau","source":"-- Uses cards, dice, secrets and sealed moves. Each assertion is something that a script may rely on.\\nassert(#cards.deck() == 52 and cards.rank(\\"TH\\") == 10 and cards.rank(\\"AS\\") == 14 and cards.suit(\\"QD\\") == \\"D\\")\\nassert(#dice.roll() == 6 and dice.roll(4)[4] == \\"die 4\\" and words(\\"bid 3\\")[2] == 3)\\nassert(lists.sum(lists.range(2, 4)) == 9 and lists.remove({ 1, 2 }, 2) == 2)\\n\\nlocal game = {\\n\\tname = \\"Wager\\",\\n\\tsummary = \\"Each shows a card at once, and adds a hidden die.\\",\\n\\toptions = { { key = \\"players\\", min = 2, max = 3 }, { key = \\"goal\\", values = { \\"highest\\", \\"lowest\\" } } },\\n\\tsecrets = { hands = \\"hands\\", deck = \\"pile\\", cups = \\"dice\\" },\\n\\tboard = { pieces = lists.merge(cards.pieces(), dice.pieces()) },\\n}\\n\\nfunction game.start(options)\\n\\tlocal seats = options.players\\n\\treturn {\\n\\t\\tturn = \\"chance\\",\\n\\t\\tgoal = options.goal,\\n\\t\\tdeck = cards.deck(\\"QKA\\", if seats == 2 then \\"HS\\" else \\"DHS\\"),\\n\\t\\thands = lists.fill(seats, {}),\\n\\t\\tcups = lists.fill(seats, {}),\\n\\t\\tscores = lists.fill(seats, 0),\\n\\t\\tshown = {},\\n\\t\\trounds = {},\\n\\t\\tstep = 0,\\n\\t}\\nend\\n\\nfunction game.chances(state)\\n\\tif state.step < 2 * #state.hands then\\n\\t\\treturn cards.deal(state.deck)\\n\\tend\\n\\treturn if state.step < 3 * #state.hands then dice.roll(2) else { { \\"calm\\", weight = 3 }, \\"storm\\" }\\nend\\n\\nfunction game.play_chance(state, outcome)\\n\\tlocal seats = #state.hands\\n\\tlocal seat = state.step % seats + 1\\n\\tif state.step < 2 * seats then\\n\\t\\ttable.insert(state.hands[seat], cards.take(state.deck, outcome))\\n\\t\\tcards.sort(state.hands[seat])\\n\\telseif state.step < 3 * seats then\\n\\t\\ttable.insert(state.cups[seat], dice.pips(outcome))\\n\\telse\\n\\t\\tstate.stake = if outcome == \\"storm\\" then 2 else 1\\n\\t\\tstate.turn = lists.range(1, seats)\\n\\tend\\n\\tstate.step += 1\\nend\\n\\nfunction game.tell(_, move)\\n\\treturn if move == \\"storm\\" then \\"storm\\" else nil\\nend\\n\\nfunction game.resample(state, _, random)\\n\\tlocal unseen = cards.deck(\\"QKA\\", if #state.hands == 2 then \\"HS\\" else \\"DHS\\")\\n\\tfor _, card in lists.join(state.shown, table.unpack(state.hands)) do\\n\\t\\tif card ~= \\"?\\" then\\n\\t\\t\\tlists.remove(unseen, card)\\n\\t\\tend\\n\\tend\\n\\tfor _, pile in lists.join(state.hands, { state.deck }) do\\n\\t\\tfor index, card in pile do\\n\\t\\t\\tpile[index] = if card == \\"?\\" then table.remove(unseen, random(#unseen)) else card\\n\\t\\tend\\n\\tend\\n\\tfor _, cup in state.cups do\\n\\t\\tcup[1] = if cup[1] == \\"?\\" then random(2) else cup[1]\\n\\tend\\nend\\n\\nfunction game.moves(state, seat)\\n\\treturn lists.map(state.hands[seat], function(card)\\n\\t\\treturn { `show {card}`, picks = { card } }\\n\\tend)\\nend\\n\\nfunction game.play_together(state, moves)\\n\\tlocal round = {}\\n\\tfor seat, move in moves do\\n\\t\\tlocal card = cards.take(state.hands[seat], move)\\n\\t\\ttable.insert(state.shown, card)\\n\\t\\tround[seat] = state.stake * cards.rank(card)\\n\\t\\tstate.scores[seat] += round[seat]\\n\\tend\\n\\ttable.insert(state.rounds, round)\\n\\tif #state.hands[1] > 0 then\\n\\t\\treturn nil\\n\\tend\\n\\tfor seat, cup in state.cups do\\n\\t\\tstate.scores[seat] += cup[1]\\n\\tend\\n\\treturn result[state.goal](state.scores, \\"the cards ran out\\")\\nend\\n\\nfunction game.draw(state, viewer)\\n\\tlocal zones = {\\n\\t\\t{ name = \\"Deck\\", role = \\"pile\\", pieces = state.deck },\\n\\t\\t{\\n\\t\\t\\tname = \\"Shown\\",\\n\\t\\t\\trole = \\"trick\\",\\n\\t\\t\\tpieces = state.shown,\\n\\t\\t\\tplayed_by = lists.map(state.shown, function(_, index)\\n\\t\\t\\t\\treturn (index - 1) % #state.hands + 1\\n\\t\\t\\tend),\\n\\t\\t},\\n\\t}\\n\\tfor seat, cup in state.cups do\\n\\t\\tlocal marked = if #cup > 0 then { 1 } else {}\\n\\t\\tlocal mark = if seat == viewer then \\"lit\\" else \\"spent\\"\\n\\t\\ttable.insert(zones, { name = \\"Cup\\", role = \\"aside\\", seat = seat, pieces = cup, [mark] = marked })\\n\\tend\\n\\tlocal news = if #state.shown > 0 then \\"Player 1 showed first.\\" else nil\\n\\treturn { hands = state.hands, zones = zones, scores = state.scores, rounds = state.rounds, news = news }\\nend\\n\\nreturn game\\n"}}
1	2026-12-31 04:42:21+00	999999931993	G6X6F6YF	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:42:21+00	999999932066	G6X6F6YF	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:42:21+00	999999932193	G6X6F6YF	{"played":{"seat":0,"text":"show QS"}}
0	2026-12-31 04:42:22+00	999999932324	J9EXZ352	{"save":{"format":"boardroom-save","version":2,"game":"backgammon","options":{"match":1},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"f628fcc5ef22379d7a2b110e42d8e9526b78b99c618d8e2d292c30ff8e4a300d","clock":null,"seated":[],"dealt":["dice 16"]}
1	2026-12-31 04:42:22+00	999999932365	J9EXZ352	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:42:22+00	999999932446	J9EXZ352	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:42:22+00	999999932617	J9EXZ352	{"played":{"seat":1,"text":"24/18 24/23","chance":["dice 63"]}}
4	2026-12-31 04:42:22+00	999999932792	J9EXZ352	{"played":{"seat":0,"text":"24/18 24/21","chance":["dice 42"]}}
0	2026-12-31 04:42:22+00	999999932914	HXD7QD5A	{"save":{"format":"boardroom-save","version":1,"game":"chess","options":{"variant":"standard"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"b16cfc7c8eb13b33b294a152a376934b7dfcac39b6604ab29fa95640c4361e58","clock":{"per_move":259200},"seated":[]}
1	2026-12-31 04:42:22+00	999999932948	HXD7QD5A	{"sat":{"seat":0,"key":"p869bd2a0051c3634b447","name":"Ann","registered":true}}
2	2026-12-31 04:42:22+00	999999933045	HXD7QD5A	{"sat":{"seat":1,"key":"p9707491151682c79b39a","name":"Bob","registered":true}}
3	2026-12-31 04:42:22+00	999999933124	HXD7QD5A	{"moved":"e4"}
4	2026-12-31 04:42:22+00	999999933207	HXD7QD5A	{"planned":{"seat":0,"lines":[[{"move":"e5","by":1},{"move":"Nf3","by":0},{"move":"Nc6","by":1},{"move":"Bb5","by":0}],[{"move":"c5","by":1},{"move":"c3","by":0}]]}}
5	2026-12-31 04:42:22+00	999999933304	HXD7QD5A	{"offered":{"kind":"draw","by":0,"ply":1,"stands":true}}
0	2026-12-31 04:42:26+00	999999933457	6E7N7AM4	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"82b621bfce1f03d62548a4ad3e256be837bbb1f1af18a8a55cfcd68b9bed3dbd","clock":{"per_move":259200},"seated":[]}
1	2026-12-31 04:42:26+00	999999933498	6E7N7AM4	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:42:26+00	999999933564	6E7N7AM4	{"sat":{"seat":1,"key":"p42c456ca3569ada66f2f","name":"Dan","registered":true}}
3	2026-12-31 04:42:26+00	999999933665	6E7N7AM4	{"moved":"a1=X"}
4	2026-12-31 04:42:26+00	999999933813	6E7N7AM4	{"away":{"seat":1,"seconds":172799}}
5	2026-12-31 04:42:26+00	999999936432	6E7N7AM4	{"away":{"seat":1,"seconds":0}}
0	2026-12-31 04:42:29+00	999999939091	5KWSTQ92	!{"save":{"format":"boardroom-save","version":1,"game":"go","options":{"size":5,"komi":7.5,"handicap":0,"rules":"chinese"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"4e53b5106e6cd13e457afd9ba61f4259ebd627216c3415a3914e78f8cd92a8da","clock":{"bank":36000,"increment":0,"periods":5,"period":30},"seated":[],"seat_clocks":[{"bank":36000,"increment":0,"periods":5,"period":30},{"bank":36000,"increment":0,"delay":3}]}
1	2026-12-31 04:42:29+00	999999939123	5KWSTQ92	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:42:29+00	999999939215	5KWSTQ92	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:42:29+00	999999939278	5KWSTQ92	{"moved":"c3"}
4	2026-12-31 04:42:29+00	999999939336	5KWSTQ92	{"pause_offered":{"by":0,"minutes":5}}
5	2026-12-31 04:42:29+00	999999939391	5KWSTQ92	{"paused":5}
6	2026-12-31 04:42:29+00	999999939454	5KWSTQ92	{"offered":{"kind":"resume","by":0,"ply":1}}
7	2026-12-31 04:42:29+00	999999939511	5KWSTQ92	"unpaused"
8	2026-12-31 04:42:29+00	999999939569	5KWSTQ92	{"pause_offered":{"by":1,"minutes":600}}
9	2026-12-31 04:42:29+00	999999939622	5KWSTQ92	{"paused":600}
0	2026-12-31 04:42:30+00	999999939745	3FB96EQD	{"save":{"format":"boardroom-save","version":1,"game":"saw","options":{"size":4,"players":3,"polygon":"start"},"seats":["human","human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":true,"hints":false,"host":"4d38cb768c0eee70a266a45f024924a63f9a5242be46b3b2ddb440ba80a3f929","clock":null,"seated":[]}
1	2026-12-31 04:42:30+00	999999939798	3FB96EQD	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:42:30+00	999999939886	3FB96EQD	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:42:30+00	999999939976	3FB96EQD	{"sat":{"seat":2,"key":"f18e863ceccc05300a34fa70ab74b64f21a4bae8d36d7b7cdab395c11ee04482","name":"Kim"}}
4	2026-12-31 04:42:30+00	999999940053	3FB96EQD	{"moved":"a1"}
5	2026-12-31 04:42:30+00	999999940127	3FB96EQD	{"offered":{"kind":"undo","by":0,"ply":0}}
6	2026-12-31 04:42:30+00	999999940192	3FB96EQD	{"declined":1}
7	2026-12-31 04:42:30+00	999999940247	3FB96EQD	{"offered":{"kind":"draw","by":0,"ply":1,"stands":true}}
8	2026-12-31 04:42:30+00	999999940334	3FB96EQD	{"accepted":1}
9	2026-12-31 04:42:30+00	999999940403	3FB96EQD	"drawn"
0	2026-12-31 04:42:32+00	999999940599	RRAGY2C0	{"save":{"format":"boardroom-save","version":1,"game":"connect-four","options":{},"seats":["random","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"71e084a96e884c33068edbfbe6b960873e9adeca0a9e7b3dd9c28299fc189c39","clock":{"bank":36000,"increment":0},"seated":[]}
1	2026-12-31 04:42:32+00	999999940647	RRAGY2C0	{"sat":{"seat":1,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:42:32+00	999999940676	RRAGY2C0	{"moved":"6"}
3	2026-12-31 04:42:32+00	999999941940	RRAGY2C0	{"sought":{"ply":0,"by":1,"on_clock":true}}
4	2026-12-31 04:42:32+00	999999941998	RRAGY2C0	"resumed"
5	2026-12-31 04:42:32+00	999999942011	RRAGY2C0	{"moved":"3"}
6	2026-12-31 04:42:32+00	999999943286	RRAGY2C0	{"resigned":1}
0	2026-12-31 04:42:34+00	999999943413	XTTV3T7P	{"save":{"format":"boardroom-save","version":1,"game":"hex","options":{"size":3,"swap":"on"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"ca4d981214d43de55f0e5307a664d9e74b11e6ed3f43a44eb7e6a761f2248b8c","clock":{"per_move":1},"seated":[]}
1	2026-12-31 04:42:34+00	999999943452	XTTV3T7P	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:42:34+00	999999943520	XTTV3T7P	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:42:34+00	999999943576	XTTV3T7P	{"moved":"a1"}
4	2026-12-31 04:42:34+00	999999944582	XTTV3T7P	{"flagged":1}
0	2026-12-31 04:42:38+00	999999945294	1Y9VFWFQ	!{"save":{"format":"boardroom-save","version":1,"game":"connect-four","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"8577f5b72cdc5203a1a46e3c2894c2af153651d0fe3490bd5f2d551fed73825b","clock":{"bank":36000,"increment":0},"seated":[],"seat_clocks":[{"bank":36000,"increment":0},{"per_move":1}],"timeout":"bot"}
1	2026-12-31 04:42:38+00	999999945341	1Y9VFWFQ	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:42:38+00	999999945428	1Y9VFWFQ	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:42:38+00	999999945501	1Y9VFWFQ	{"moved":"4"}
4	2026-12-31 04:42:38+00	999999946507	1Y9VFWFQ	{"timed_out":{"seat":1,"kind":"easy"}}
5	2026-12-31 04:42:38+00	999999946523	1Y9VFWFQ	{"moved":"6"}
6	2026-12-31 04:42:38+00	999999948560	1Y9VFWFQ	{"reclaimed":1}
0	2026-12-31 04:42:40+00	999999948691	MESAWK38	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"22a96979bb619320a75a9a7dc2c14124fc20c780f2a2742463279151bfa4974d","clock":{"bank":36000,"increment":0},"seated":[],"pair":{}}
1	2026-12-31 04:42:40+00	999999948925	MESAWK38	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:42:40+00	999999949190	MESAWK38	{"sat":{"seat":1,"key":"30da9b07e3d30383a2d9de13024be7768641d2c9a13a30e10b8cb43cf8f2b78f","name":"Zoë"}}
3	2026-12-31 04:42:40+00	999999949317	MESAWK38	{"lagged":{"seats":[0],"milliseconds":125}}
4	2026-12-31 04:42:40+00	999999950935	MESAWK38	{"moved":"a1=X"}
5	2026-12-31 04:42:40+00	999999951180	MESAWK38	{"vacated":{"seat":1,"kind":"human"}}
0	2026-12-31 04:42:41+00	999999951432	HJXHNV03	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"56e5896834784ad98d1281e4817f630399a8bdf5061cfc7b1abc16ca80202837","clock":null,"seated":[]}
1	2026-12-31 04:42:41+00	999999951470	HJXHNV03	{"sat":{"seat":0,"key":"12817106d5a4c167aee5f2812db272c22907d14c0b2167078f563d5e0ab242bc","name":"Gil"}}
2	2026-12-31 04:42:41+00	999999951538	HJXHNV03	{"sat":{"seat":1,"key":"f18e863ceccc05300a34fa70ab74b64f21a4bae8d36d7b7cdab395c11ee04482","name":"Kim"}}
3	2026-12-31 04:42:41+00	999999951595	HJXHNV03	{"moved":"a1=X"}
4	2026-12-31 04:42:41+00	999999951714	HJXHNV03	{"claimed":{"guest":"f18e863ceccc05300a34fa70ab74b64f21a4bae8d36d7b7cdab395c11ee04482","account":{"key":"p729e48233946c71f97d3","name":"Cy","registered":true}}}
0	2026-12-31 04:42:57+00	999999951787	B0PP6VFX	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":true,"hints":false,"host":"a07c0709b594b050388d06ad231376954d17b19e1d02c15f91e585638a72df80","clock":null,"seated":[]}
1	2026-12-31 04:42:57+00	999999951826	B0PP6VFX	{"sat":{"seat":0,"key":"p6de552d3ff0d1deb4115","name":"Deleted player","registered":true}}
2	2026-12-31 04:42:57+00	999999951920	B0PP6VFX	{"sat":{"seat":1,"key":"p9707491151682c79b39a","name":"Bob","registered":true}}
3	2026-12-31 04:42:57+00	999999952026	B0PP6VFX	{"moved":"a1=X"}
4	2026-12-31 04:42:57+00	999999952080	B0PP6VFX	{"moved":"a2=X"}
5	2026-12-31 04:42:57+00	999999952138	B0PP6VFX	{"moved":"a3=X"}
6	2026-12-31 04:42:57+00	999999967415	B0PP6VFX	{"forgot":"p6de552d3ff0d1deb4115"}
0	2026-12-31 04:42:44+00	999999952274	A3FB28DE	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"p9707491151682c79b39a","clock":null,"seated":[],"invitation":{"by":{"key":"p9707491151682c79b39a","name":"Bob","registered":true},"to":[{"key":"p42c456ca3569ada66f2f","name":"Dan","registered":true}]}}
1	2026-12-31 04:42:44+00	999999952312	A3FB28DE	{"sat":{"seat":0,"key":"p9707491151682c79b39a","name":"Bob","registered":true}}
2	2026-12-31 04:42:44+00	999999954885	A3FB28DE	{"excused":"p42c456ca3569ada66f2f"}
0	2026-12-31 04:42:44+00	999999955017	1B82ZA97	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"p9707491151682c79b39a","clock":{"per_move":86400},"seated":[],"invitation":{"by":{"key":"p9707491151682c79b39a","name":"Bob","registered":true},"to":[{"key":"p8b5f5d29429dc3be03ba","name":"Hal","registered":true}]}}
1	2026-12-31 04:42:44+00	999999955063	1B82ZA97	{"sat":{"seat":0,"key":"p9707491151682c79b39a","name":"Bob","registered":true}}
0	2026-12-31 04:42:48+00	999999957451	WSPC85KR	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"7bf02b71607430ad5c1e7cd63a328c9c06f7c9c99958823ad3fb90962cc782cb","clock":null,"seated":[{"key":"p869bd2a0051c3634b447","name":"Ann","registered":true},{"key":"f7336f77d3ebed3cbc9149a9eed17ec29d10795ab240f21e78ae850f99494c79","name":"Ida"}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Cup","round":1,"board":1,"game":1,"no_show":3}}
1	2026-12-31 04:42:48+00	999999957582	WSPC85KR	{"arrived":0}
2	2026-12-31 04:42:48+00	999999957718	WSPC85KR	{"arrived":1}
3	2026-12-31 04:42:48+00	999999958525	WSPC85KR	{"moved":"a1=X"}
4	2026-12-31 04:42:48+00	999999958594	WSPC85KR	{"moved":"a2=X"}
5	2026-12-31 04:42:48+00	999999958651	WSPC85KR	{"moved":"a3=X"}
0	2026-12-31 04:42:48+00	999999957451	SDBVBQ83	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"876bed554b0e25ee04033af7345d765cdef86e7b04f2b6881d1c5fa70c99b8bf","clock":null,"seated":[{"key":"cd9894382e45fabb49742e28646571b0f44435a1e40cbeb97c7fbec3e046155c","name":"Jon"},{"key":"p9707491151682c79b39a","name":"Bob","registered":true}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Cup","round":1,"board":2,"game":1,"no_show":3}}
1	2026-12-31 04:42:48+00	999999957838	SDBVBQ83	{"arrived":0}
2	2026-12-31 04:42:48+00	999999957923	SDBVBQ83	{"arrived":1}
3	2026-12-31 04:42:48+00	999999958803	SDBVBQ83	{"ruled":{"outcome":{"winners":[],"reason":"the game is played on a real board"},"is_void":true}}
0	2026-12-31 04:42:57+00	999999957452	C271XYYV	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"862200cac1ef22b8b6daa1e047d4e46cd246a6ccfef4ee395961392093d6f836","clock":null,"seated":[{"key":"p6de552d3ff0d1deb4115","name":"Deleted player","registered":true},{"key":"ee9aed775dc1b628fa22ac73664d489110dbbbdad4811d1b85b679fab09a9e87","name":"Lucía"}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Cup","round":1,"board":3,"game":1,"no_show":3}}
1	2026-12-31 04:42:57+00	999999958059	C271XYYV	{"arrived":0}
2	2026-12-31 04:42:57+00	999999958139	C271XYYV	{"arrived":1}
3	2026-12-31 04:42:57+00	999999963070	C271XYYV	{"ruled":{"outcome":{"winners":[],"reason":"the game is played afresh"},"is_void":true}}
4	2026-12-31 04:42:57+00	999999967405	C271XYYV	{"forgot":"p6de552d3ff0d1deb4115"}
0	2026-12-31 04:42:50+00	999999957452	8KZ1FZJ1	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"aa2962a69fb14dab4e2c2ca525aa02b8c2f0d18f96b5b2c2aac51646c34e3534","clock":null,"seated":[{"key":"772ae8d5cb185b8d6f4c0907f06474197996f574aef094d083309abf76ebc500","name":"Max"},{"key":"8dd1d126fecda44ac0c529a1581e82c93df310256a0f4baf69bacdc49fe9bc1f","name":"Gus"}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Cup","round":1,"board":4,"game":1,"no_show":3}}
1	2026-12-31 04:42:50+00	999999958286	8KZ1FZJ1	{"arrived":0}
2	2026-12-31 04:42:50+00	999999960461	8KZ1FZJ1	{"forfeited":[1]}
0	2026-12-31 04:42:56+00	999999963017	X6ZCB9S3	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"4bccc75abfde791fcae0f24b334be7b9e89a11b855f3aefc4d0e2ab8bcf703f8","clock":null,"seated":[{"key":"p6de552d3ff0d1deb4115","name":"Deleted player","registered":true},{"key":"ee9aed775dc1b628fa22ac73664d489110dbbbdad4811d1b85b679fab09a9e87","name":"Lucía"}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Winter Cup","round":1,"board":3,"game":1,"no_show":0}}
1	2026-12-31 04:42:56+00	999999964175	X6ZCB9S3	{"ruled":{"outcome":{"winners":[1],"reason":"the organiser gave the result"}}}
2	2026-12-31 04:42:56+00	999999967388	X6ZCB9S3	{"forgot":"p6de552d3ff0d1deb4115"}
0	2026-12-31 04:42:55+00	999999965336	T68HX345	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"bcd3c9f4c7d3aaef29206b05e8c652b0bd6c3d2edebb42033c40dcebe071678f","clock":null,"seated":[{"key":"ee9aed775dc1b628fa22ac73664d489110dbbbdad4811d1b85b679fab09a9e87","name":"Lucía"},{"key":"p869bd2a0051c3634b447","name":"Ann","registered":true}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Winter Cup","round":2,"board":1,"game":1,"no_show":0}}
1	2026-12-31 04:42:55+00	999999965413	T68HX345	{"ruled":{"outcome":{"winners":[],"reason":"the organiser took the round back"},"is_void":true}}
0	2026-12-31 04:42:55+00	999999965337	AMNKFTGH	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"b9feb1c54c4e17f6b5fb85ccc27318de680cbffee8aed0500c00c401bce06cdd","clock":null,"seated":[{"key":"p9707491151682c79b39a","name":"Bob","registered":true},{"key":"772ae8d5cb185b8d6f4c0907f06474197996f574aef094d083309abf76ebc500","name":"Max"}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Winter Cup","round":2,"board":2,"game":1,"no_show":0}}
1	2026-12-31 04:42:55+00	999999965406	AMNKFTGH	{"ruled":{"outcome":{"winners":[],"reason":"the organiser took the round back"},"is_void":true}}
0	2026-12-31 04:42:55+00	999999965340	MPS4Q7BE	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"a7e2b5f6b373e4e77bb061f4b67501fc72bbec8268c5d9fefd390b9116da9ed5","clock":null,"seated":[{"key":"a0327c6aa49c2f0a780540ca89263970f24428d806a1d3e1da3bb3257b042beb","name":"Ned"},{"key":"cd9894382e45fabb49742e28646571b0f44435a1e40cbeb97c7fbec3e046155c","name":"Jon"}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Winter Cup","round":2,"board":3,"game":1,"no_show":0}}
1	2026-12-31 04:42:55+00	999999965415	MPS4Q7BE	{"ruled":{"outcome":{"winners":[],"reason":"the organiser took the round back"},"is_void":true}}
0	2026-12-31 04:42:57+00	999999965340	N8N8NY7T	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"c9e5e34567b7324ea3e8a7ffe92a95aee80a40348fb8f5f5c11eb4eb85e53947","clock":null,"seated":[{"key":"8dd1d126fecda44ac0c529a1581e82c93df310256a0f4baf69bacdc49fe9bc1f","name":"Gus"},{"key":"p6de552d3ff0d1deb4115","name":"Deleted player","registered":true}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Winter Cup","round":2,"board":4,"game":1,"no_show":0}}
1	2026-12-31 04:42:57+00	999999965421	N8N8NY7T	{"ruled":{"outcome":{"winners":[],"reason":"the organiser took the round back"},"is_void":true}}
2	2026-12-31 04:42:57+00	999999967401	N8N8NY7T	{"forgot":"p6de552d3ff0d1deb4115"}
0	2026-12-31 04:42:59+00	999999969341	PA0KHRP9	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"209e5961ffb27717d8c932ca0103847c178ab6213c502449b7e5b6a9ecb3d0e5","clock":null,"seated":[{"key":"ee9aed775dc1b628fa22ac73664d489110dbbbdad4811d1b85b679fab09a9e87","name":"Lucía"},{"key":"p869bd2a0051c3634b447","name":"Ann","registered":true}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Winter Cup","round":2,"board":1,"game":1,"no_show":0}}
1	2026-12-31 04:42:59+00	999999969458	PA0KHRP9	{"arrived":0}
2	2026-12-31 04:42:59+00	999999969563	PA0KHRP9	{"arrived":1}
3	2026-12-31 04:42:59+00	999999969625	PA0KHRP9	{"moved":"a1=X"}
4	2026-12-31 04:42:59+00	999999969685	PA0KHRP9	{"moved":"a2=X"}
5	2026-12-31 04:42:59+00	999999969738	PA0KHRP9	{"moved":"a3=X"}
0	2026-12-31 04:42:59+00	999999969342	8G59N2P2	!{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"e120125ead633f7a6a98605d3eb3de4669e6f0d52a9999b5c1b966e897f0676d","clock":null,"seated":[{"key":"p9707491151682c79b39a","name":"Bob","registered":true},{"key":"a0327c6aa49c2f0a780540ca89263970f24428d806a1d3e1da3bb3257b042beb","name":"Ned"}],"absent":"wait","booking":{"code":"92NMVKVG","name":"Winter Cup","round":2,"board":2,"game":1,"no_show":0}}
1	2026-12-31 04:42:59+00	999999969889	8G59N2P2	{"arrived":0}
2	2026-12-31 04:42:59+00	999999969967	8G59N2P2	{"arrived":1}
3	2026-12-31 04:42:59+00	999999970032	8G59N2P2	{"moved":"a1=X"}
4	2026-12-31 04:42:59+00	999999970093	8G59N2P2	{"moved":"a2=X"}
5	2026-12-31 04:42:59+00	999999970248	8G59N2P2	{"claimed":{"guest":"a0327c6aa49c2f0a780540ca89263970f24428d806a1d3e1da3bb3257b042beb","account":{"key":"1e7b9bd9d96715c19c0d256144209e1bc7387ef034b4db5eb62403a3783bc5c6","name":"Ned"}}}
0	2026-12-31 04:43:00+00	999999970468	5A07FGHY	!{"save":{"format":"boardroom-save","version":2,"game":"wager","options":{"players":2,"goal":"highest"},"seats":["random","human"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"5deece1f1e1ad9bf8125c8477994506f8568aa279afa00b5b6c87e8aef06fb73","clock":{"bank":36000,"increment":0},"seated":[null,{"key":"p9707491151682c79b39a","name":"Bob","registered":true}],"absent":"wait","dealt":["deal QH","deal AS","deal QS","deal AH","die 1","die 1","storm"],"script":{"file":"wager.luau","source":"-- Uses cards, dice, secrets and sealed moves. Each assertion is something that a script may rely on.\\nassert(#cards.deck() == 52 and cards.rank(\\"TH\\") == 10 and cards.rank(\\"AS\\") == 14 and cards.suit(\\"QD\\") == \\"D\\")\\nassert(#dice.roll() == 6 and dice.roll(4)[4] == \\"die 4\\" and words(\\"bid 3\\")[2] == 3)\\nassert(lists.sum(lists.range(2, 4)) == 9 and lists.remove({ 1, 2 }, 2) == 2)\\n\\nlocal game = {\\n\\tname = \\"Wager\\",\\n\\tsummary = \\"Each shows a card at once, and adds a hidden die.\\",\\n\\toptions = { { key = \\"players\\", min = 2, max = 3 }, { key = \\"goal\\", values = { \\"highest\\", \\"lowest\\" } } },\\n\\tsecrets = { hands = \\"hands\\", deck = \\"pile\\", cups = \\"dice\\" },\\n\\tboard = { pieces = lists.merge(cards.pieces(), dice.pieces()) },\\n}\\n\\nfunction game.start(options)\\n\\tlocal seats = options.players\\n\\treturn {\\n\\t\\tturn = \\"chance\\",\\n\\t\\tgoal = options.goal,\\n\\t\\tdeck = cards.deck(\\"QKA\\", if seats == 2 then \\"HS\\" else \\"DHS\\"),\\n\\t\\thands = lists.fill(seats, {}),\\n\\t\\tcups = lists.fill(seats, {}),\\n\\t\\tscores = lists.fill(seats, 0),\\n\\t\\tshown = {},\\n\\t\\trounds = {},\\n\\t\\tstep = 0,\\n\\t}\\nend\\n\\nfunction game.chances(state)\\n\\tif state.step < 2 * #state.hands then\\n\\t\\treturn cards.deal(state.deck)\\n\\tend\\n\\treturn if state.step < 3 * #state.hands then dice.roll(2) else { { \\"calm\\", weight = 3 }, \\"storm\\" }\\nend\\n\\nfunction game.play_chance(state, outcome)\\n\\tlocal seats = #state.hands\\n\\tlocal seat = state.step % seats + 1\\n\\tif state.step < 2 * seats then\\n\\t\\ttable.insert(state.hands[seat], cards.take(state.deck, outcome))\\n\\t\\tcards.sort(state.hands[seat])\\n\\telseif state.step < 3 * seats then\\n\\t\\ttable.insert(state.cups[seat], dice.pips(outcome))\\n\\telse\\n\\t\\tstate.stake = if outcome == \\"storm\\" then 2 else 1\\n\\t\\tstate.turn = lists.range(1, seats)\\n\\tend\\n\\tstate.step += 1\\nend\\n\\nfunction game.tell(_, move)\\n\\treturn if move == \\"storm\\" then \\"storm\\" else nil\\nend\\n\\nfunction game.resample(state, _, random)\\n\\tlocal unseen = cards.deck(\\"QKA\\", if #state.hands == 2 then \\"HS\\" else \\"DHS\\")\\n\\tfor _, card in lists.join(state.shown, table.unpack(state.hands)) do\\n\\t\\tif card ~= \\"?\\" then\\n\\t\\t\\tlists.remove(unseen, card)\\n\\t\\tend\\n\\tend\\n\\tfor _, pile in lists.join(state.hands, { state.deck }) do\\n\\t\\tfor index, card in pile do\\n\\t\\t\\tpile[index] = if card == \\"?\\" then table.remove(unseen, random(#unseen)) else card\\n\\t\\tend\\n\\tend\\n\\tfor _, cup in state.cups do\\n\\t\\tcup[1] = if cup[1] == \\"?\\" then random(2) else cup[1]\\n\\tend\\nend\\n\\nfunction game.moves(state, seat)\\n\\treturn lists.map(state.hands[seat], function(card)\\n\\t\\treturn { `show {card}`, picks = { card } }\\n\\tend)\\nend\\n\\nfunction game.play_together(state, moves)\\n\\tlocal round = {}\\n\\tfor seat, move in moves do\\n\\t\\tlocal card = cards.take(state.hands[seat], move)\\n\\t\\ttable.insert(state.shown, card)\\n\\t\\tround[seat] = state.stake * cards.rank(card)\\n\\t\\tstate.scores[seat] += round[seat]\\n\\tend\\n\\ttable.insert(state.rounds, round)\\n\\tif #state.hands[1] > 0 then\\n\\t\\treturn nil\\n\\tend\\n\\tfor seat, cup in state.cups do\\n\\t\\tstate.scores[seat] += cup[1]\\n\\tend\\n\\treturn result[state.goal](state.scores, \\"the cards ran out\\")\\nend\\n\\nfunction game.draw(state, viewer)\\n\\tlocal zones = {\\n\\t\\t{ name = \\"Deck\\", role = \\"pile\\", pieces = state.deck },\\n\\t\\t{\\n\\t\\t\\tname = \\"Shown\\",\\n\\t\\t\\trole = \\"trick\\",\\n\\t\\t\\tpieces = state.shown,\\n\\t\\t\\tplayed_by = lists.map(state.shown, function(_, index)\\n\\t\\t\\t\\treturn (index - 1) % #state.hands + 1\\n\\t\\t\\tend),\\n\\t\\t},\\n\\t}\\n\\tfor seat, cup in state.cups do\\n\\t\\tlocal marked = if #cup > 0 then { 1 } else {}\\n\\t\\tlocal mark = if seat == viewer then \\"lit\\" else \\"spent\\"\\n\\t\\ttable.insert(zones, { name = \\"Cup\\", role = \\"aside\\", seat = seat, pieces = cup, [mark] = marked })\\n\\tend\\n\\tlocal news = if #state.shown > 0 then \\"Player 1 showed first.\\" else nil\\n\\treturn { hands = state.hands, zones = zones, scores = state.scores, rounds = state.rounds, news = news }\\nend\\n\\nreturn game\\n"},"booking":{"code":"FTDTVVMH","name":"Duel","round":1,"board":1,"game":1,"no_show":600}}
1	2026-12-31 04:43:00+00	999999970597	5A07FGHY	{"arrived":1}
2	2026-12-31 04:43:00+00	999999970604	5A07FGHY	{"played":{"seat":0,"text":"show QH"}}
3	2026-12-31 04:43:00+00	999999970676	5A07FGHY	{"resigned":1}
0	2026-12-31 04:43:02+00	999999970728	5KJJSS04	!{"save":{"format":"boardroom-save","version":2,"game":"wager","options":{"players":2,"goal":"highest"},"seats":["human","random"],"moves":[],"undone":[],"fixed":0},"undo":"off","public":false,"hints":false,"host":"04cec8ae34e61f52d40743d62d332ffa50e138c846174630d1a878a3d4c2a090","clock":{"bank":36000,"increment":0},"seated":[{"key":"p9707491151682c79b39a","name":"Bob","registered":true},null],"absent":"wait","dealt":["deal KH","deal AH","deal QH","deal KS","die 1","die 1","calm"],"script":{"file":"wager.luau","source":"-- Uses cards, dice, secrets and sealed moves. Each assertion is something that a script may rely on.\\nassert(#cards.deck() == 52 and cards.rank(\\"TH\\") == 10 and cards.rank(\\"AS\\") == 14 and cards.suit(\\"QD\\") == \\"D\\")\\nassert(#dice.roll() == 6 and dice.roll(4)[4] == \\"die 4\\" and words(\\"bid 3\\")[2] == 3)\\nassert(lists.sum(lists.range(2, 4)) == 9 and lists.remove({ 1, 2 }, 2) == 2)\\n\\nlocal game = {\\n\\tname = \\"Wager\\",\\n\\tsummary = \\"Each shows a card at once, and adds a hidden die.\\",\\n\\toptions = { { key = \\"players\\", min = 2, max = 3 }, { key = \\"goal\\", values = { \\"highest\\", \\"lowest\\" } } },\\n\\tsecrets = { hands = \\"hands\\", deck = \\"pile\\", cups = \\"dice\\" },\\n\\tboard = { pieces = lists.merge(cards.pieces(), dice.pieces()) },\\n}\\n\\nfunction game.start(options)\\n\\tlocal seats = options.players\\n\\treturn {\\n\\t\\tturn = \\"chance\\",\\n\\t\\tgoal = options.goal,\\n\\t\\tdeck = cards.deck(\\"QKA\\", if seats == 2 then \\"HS\\" else \\"DHS\\"),\\n\\t\\thands = lists.fill(seats, {}),\\n\\t\\tcups = lists.fill(seats, {}),\\n\\t\\tscores = lists.fill(seats, 0),\\n\\t\\tshown = {},\\n\\t\\trounds = {},\\n\\t\\tstep = 0,\\n\\t}\\nend\\n\\nfunction game.chances(state)\\n\\tif state.step < 2 * #state.hands then\\n\\t\\treturn cards.deal(state.deck)\\n\\tend\\n\\treturn if state.step < 3 * #state.hands then dice.roll(2) else { { \\"calm\\", weight = 3 }, \\"storm\\" }\\nend\\n\\nfunction game.play_chance(state, outcome)\\n\\tlocal seats = #state.hands\\n\\tlocal seat = state.step % seats + 1\\n\\tif state.step < 2 * seats then\\n\\t\\ttable.insert(state.hands[seat], cards.take(state.deck, outcome))\\n\\t\\tcards.sort(state.hands[seat])\\n\\telseif state.step < 3 * seats then\\n\\t\\ttable.insert(state.cups[seat], dice.pips(outcome))\\n\\telse\\n\\t\\tstate.stake = if outcome == \\"storm\\" then 2 else 1\\n\\t\\tstate.turn = lists.range(1, seats)\\n\\tend\\n\\tstate.step += 1\\nend\\n\\nfunction game.tell(_, move)\\n\\treturn if move == \\"storm\\" then \\"storm\\" else nil\\nend\\n\\nfunction game.resample(state, _, random)\\n\\tlocal unseen = cards.deck(\\"QKA\\", if #state.hands == 2 then \\"HS\\" else \\"DHS\\")\\n\\tfor _, card in lists.join(state.shown, table.unpack(state.hands)) do\\n\\t\\tif card ~= \\"?\\" then\\n\\t\\t\\tlists.remove(unseen, card)\\n\\t\\tend\\n\\tend\\n\\tfor _, pile in lists.join(state.hands, { state.deck }) do\\n\\t\\tfor index, card in pile do\\n\\t\\t\\tpile[index] = if card == \\"?\\" then table.remove(unseen, random(#unseen)) else card\\n\\t\\tend\\n\\tend\\n\\tfor _, cup in state.cups do\\n\\t\\tcup[1] = if cup[1] == \\"?\\" then random(2) else cup[1]\\n\\tend\\nend\\n\\nfunction game.moves(state, seat)\\n\\treturn lists.map(state.hands[seat], function(card)\\n\\t\\treturn { `show {card}`, picks = { card } }\\n\\tend)\\nend\\n\\nfunction game.play_together(state, moves)\\n\\tlocal round = {}\\n\\tfor seat, move in moves do\\n\\t\\tlocal card = cards.take(state.hands[seat], move)\\n\\t\\ttable.insert(state.shown, card)\\n\\t\\tround[seat] = state.stake * cards.rank(card)\\n\\t\\tstate.scores[seat] += round[seat]\\n\\tend\\n\\ttable.insert(state.rounds, round)\\n\\tif #state.hands[1] > 0 then\\n\\t\\treturn nil\\n\\tend\\n\\tfor seat, cup in state.cups do\\n\\t\\tstate.scores[seat] += cup[1]\\n\\tend\\n\\treturn result[state.goal](state.scores, \\"the cards ran out\\")\\nend\\n\\nfunction game.draw(state, viewer)\\n\\tlocal zones = {\\n\\t\\t{ name = \\"Deck\\", role = \\"pile\\", pieces = state.deck },\\n\\t\\t{\\n\\t\\t\\tname = \\"Shown\\",\\n\\t\\t\\trole = \\"trick\\",\\n\\t\\t\\tpieces = state.shown,\\n\\t\\t\\tplayed_by = lists.map(state.shown, function(_, index)\\n\\t\\t\\t\\treturn (index - 1) % #state.hands + 1\\n\\t\\t\\tend),\\n\\t\\t},\\n\\t}\\n\\tfor seat, cup in state.cups do\\n\\t\\tlocal marked = if #cup > 0 then { 1 } else {}\\n\\t\\tlocal mark = if seat == viewer then \\"lit\\" else \\"spent\\"\\n\\t\\ttable.insert(zones, { name = \\"Cup\\", role = \\"aside\\", seat = seat, pieces = cup, [mark] = marked })\\n\\tend\\n\\tlocal news = if #state.shown > 0 then \\"Player 1 showed first.\\" else nil\\n\\treturn { hands = state.hands, zones = zones, scores = state.scores, rounds = state.rounds, news = news }\\nend\\n\\nreturn game\\n"},"booking":{"code":"FTDTVVMH","name":"Duel","round":1,"board":1,"game":2,"no_show":600}}
1	2026-12-31 04:43:02+00	999999971679	5KJJSS04	{"played":{"seat":1,"text":"show AH"}}
2	2026-12-31 04:43:02+00	999999972350	5KJJSS04	{"arrived":0}
3	2026-12-31 04:43:02+00	999999972415	5KJJSS04	{"resigned":0}
\.
COPY boardroom.mentions (player, room) FROM stdin;
p869bd2a0051c3634b447	PA0KHRP9
p9707491151682c79b39a	5A07FGHY
p9707491151682c79b39a	5KJJSS04
p9707491151682c79b39a	AMNKFTGH
p9707491151682c79b39a	B0PP6VFX
p869bd2a0051c3634b447	T68HX345
p9707491151682c79b39a	SDBVBQ83
p869bd2a0051c3634b447	WSPC85KR
p42c456ca3569ada66f2f	A3FB28DE
p9707491151682c79b39a	A3FB28DE
p8b5f5d29429dc3be03ba	1B82ZA97
p9707491151682c79b39a	1B82ZA97
p9707491151682c79b39a	8G59N2P2
p729e48233946c71f97d3	HJXHNV03
p42c456ca3569ada66f2f	6E7N7AM4
p869bd2a0051c3634b447	HXD7QD5A
p9707491151682c79b39a	HXD7QD5A
p869bd2a0051c3634b447	NJZBC00F
p9707491151682c79b39a	NJZBC00F
p869bd2a0051c3634b447	P4XY2CQ0
p9707491151682c79b39a	P4XY2CQ0
p869bd2a0051c3634b447	AQX7QADN
p9707491151682c79b39a	AQX7QADN
\.
COPY boardroom.players (key, name, folded, password, status, joined, away_until, away_used, away_year) FROM stdin;
p42c456ca3569ada66f2f	Dan	dan	$argon2id$v=19$m=19456,t=2,p=1$wi7FBFcOIaUOTtyg5plucA$OSI/WKdOhC9TlK9SKDYOoEES03wY15i03BBAT/7OcZg	active	1798692137179	1798692146017	2617	2026
p6de552d3ff0d1deb4115		:p6de552d3ff0d1deb4115		deleted	0	0	0	0
p729e48233946c71f97d3	Cy	cy	$argon2id$v=19$m=19456,t=2,p=1$gd9bD6KHNeUAkdaOzMYbgA$+SXjo3e5E/aVklSvmBURYvDKOXPFN01cJ3Y8bcvykYU	active	1798692136800	0	0	0
p869bd2a0051c3634b447	Ann	ann	$argon2id$v=19$m=19456,t=2,p=1$cXtB4qrVRzvxDPPIoIldCg$R/bcwxrdu35VWAWnrgne799B2BXqW32a6X1lCUku/uk	active	1798692136088	0	0	0
p8b5f5d29429dc3be03ba	Hal	hal	$argon2id$v=19$m=19456,t=2,p=1$9mpFPocVOy6cGloZcYsH2g$3WMbIMV4XZhyPSUWakgXYGD2gQGXGbI2UAp+4CNNCtA	active	1798692137873	0	0	0
p9707491151682c79b39a	Bob	bob	$argon2id$v=19$m=19456,t=2,p=1$hhLuaoenBqh2jE3qd12VWw$SCoyCTc0eP10y0ZtpKhb2FPLEBrZ4cxwa+i3of+DRsQ	active	1798692136489	0	0	0
pce8f9e3eaef2958071f0	Eve	eve	$argon2id$v=19$m=19456,t=2,p=1$LxYuPjYrezfy5Wh/ZVMH1g$tOfk7Eu5zgJfZoNWFYXucarJpvtpnrLG/F3JdftPkUs	active	1798692137431	0	0	0
\.
COPY boardroom.presence (server, room, who) FROM stdin;
1	B0PP6VFX	{"seats":[],"host":false}
1	8G59N2P2	{"seats":[],"host":false}
1	5A07FGHY	{"seats":[],"host":false}
1	5KJJSS04	{"seats":[],"host":false}
1	N8N8NY7T	{"seats":[],"host":false}
1	AMNKFTGH	{"seats":[],"host":false}
1	MPS4Q7BE	{"seats":[],"host":false}
1	T68HX345	{"seats":[],"host":false}
1	X6ZCB9S3	{"seats":[],"host":false}
1	C271XYYV	{"seats":[],"host":false}
1	8KZ1FZJ1	{"seats":[],"host":false}
1	SDBVBQ83	{"seats":[],"host":false}
1	WSPC85KR	{"seats":[],"host":false}
1	1B82ZA97	{"seats":[],"host":false}
1	A3FB28DE	{"seats":[],"host":false}
1	MKY8XAAQ	{"seats":[],"host":false}
1	HJXHNV03	{"seats":[],"host":false}
1	MESAWK38	{"seats":[],"host":false}
1	1Y9VFWFQ	{"seats":[],"host":false}
1	XTTV3T7P	{"seats":[],"host":false}
1	RRAGY2C0	{"seats":[],"host":false}
1	3FB96EQD	{"seats":[],"host":false}
1	5KWSTQ92	{"seats":[],"host":false}
1	6E7N7AM4	{"seats":[],"host":false}
1	HXD7QD5A	{"seats":[],"host":false}
1	J9EXZ352	{"seats":[],"host":false}
1	NJZBC00F	{"seats":[],"host":false}
1	G6X6F6YF	{"seats":[],"host":false}
1	AQX7QADN	{"seats":[],"host":false}
1	P4XY2CQ0	{"seats":[],"host":false}
\.
COPY boardroom.ratings (player, game, points, games, body) FROM stdin;
p869bd2a0051c3634b447	wild	1662	1	{"rating":1662.3108939062977,"deviation":290.3189637179804,"volatility":0.05999967537233814,"games":1}
p9707491151682c79b39a	wild	1338	1	{"rating":1337.6891060937023,"deviation":290.3189637179804,"volatility":0.05999967537233814,"games":1}
\.
COPY boardroom.records (room, game, ended, listed, drawn, body) FROM stdin;
PA0KHRP9	wild	1798692179000	0	0	{"code":"PA0KHRP9","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":["Lucía","Ann"],"seats":[{"kind":"human","name":"Lucía"},{"kind":"human","name":"Ann","registered":true}],"outcome":{"winners":[0],"reason":"three alike are in a line"},"ply":3,"clock":null,"rating_changes":[],"public":false,"ended":"2026-12-31T04:42:59Z"}
B0PP6VFX	wild	1798692177000	1	0	{"code":"B0PP6VFX","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":["Deleted player","Bob"],"seats":[{"kind":"human","name":"Deleted player"},{"kind":"human","name":"Bob","registered":true}],"outcome":{"winners":[0],"reason":"three alike are in a line"},"ply":3,"clock":null,"rating_changes":[],"public":true,"ended":"2026-12-31T04:42:57Z"}
WSPC85KR	wild	1798692168000	0	0	{"code":"WSPC85KR","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":["Ann","Ida"],"seats":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Ida"}],"outcome":{"winners":[0],"reason":"three alike are in a line"},"ply":3,"clock":null,"rating_changes":[],"public":false,"ended":"2026-12-31T04:42:48Z"}
XTTV3T7P	hex	1798692154000	0	0	{"code":"XTTV3T7P","game":"hex","name":"Hex","settings":"3 by 3, swap rule","players":["Gil","Zoë"],"seats":[{"kind":"human","name":"Gil"},{"kind":"human","name":"Zoë"}],"outcome":{"winners":[0],"reason":"Player 2 ran out of time"},"ply":1,"clock":{"per_move":1},"rating_changes":[],"public":false,"ended":"2026-12-31T04:42:34Z"}
RRAGY2C0	connect-four	1798692152000	0	0	{"code":"RRAGY2C0","game":"connect-four","name":"Connect Four","settings":"","players":["random bot","Gil"],"seats":[{"kind":"random","name":null},{"kind":"human","name":"Gil"}],"outcome":{"winners":[0],"reason":"Player 2 resigned"},"ply":1,"clock":{"bank":36000,"increment":0},"rating_changes":[],"public":false,"ended":"2026-12-31T04:42:32Z"}
3FB96EQD	saw	1798692150000	1	1	{"code":"3FB96EQD","game":"saw","name":"Self-avoiding walk","settings":"4 by 4, 3 players, loop to the start","players":["Gil","Zoë","Kim"],"seats":[{"kind":"human","name":"Gil"},{"kind":"human","name":"Zoë"},{"kind":"human","name":"Kim"}],"outcome":{"winners":[],"reason":"the players agreed"},"ply":1,"clock":null,"rating_changes":[],"public":true,"ended":"2026-12-31T04:42:30Z"}
P4XY2CQ0	wild	1798692139000	1	0	{"code":"P4XY2CQ0","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":["Ann","Bob"],"seats":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Bob","registered":true}],"outcome":{"winners":[0],"reason":"three alike are in a line"},"ply":3,"clock":{"per_move":604800},"rating_changes":[{"before":1500,"after":1662},{"before":1500,"after":1338}],"public":true,"ended":"2026-12-31T04:42:19Z"}
\.
COPY boardroom.results (player, ended, room, game, listed, result, rival, rated, points) FROM stdin;
p869bd2a0051c3634b447	1798692179000	PA0KHRP9	wild	0	lost		0	0
p9707491151682c79b39a	1798692177000	B0PP6VFX	wild	1	lost		0	0
p869bd2a0051c3634b447	1798692168000	WSPC85KR	wild	0	won		0	0
p869bd2a0051c3634b447	1798692139000	P4XY2CQ0	wild	1	won	p9707491151682c79b39a	1	1662
p9707491151682c79b39a	1798692139000	P4XY2CQ0	wild	1	lost	p869bd2a0051c3634b447	1	1338
\.
COPY boardroom.rooms (code, number, game, played, card) FROM stdin;
MKY8XAAQ	1	saw	f	\N
NJZBC00F	4	hearts	t	\N
G6X6F6YF	5	wager	t	\N
J9EXZ352	6	backgammon	t	\N
HXD7QD5A	7	chess	t	\N
6E7N7AM4	8	wild	t	\N
5KWSTQ92	9	go	t	\N
RRAGY2C0	11	connect-four	t	\N
XTTV3T7P	12	hex	t	\N
1Y9VFWFQ	13	connect-four	t	\N
MESAWK38	14	wild	t	\N
HJXHNV03	15	wild	t	\N
A3FB28DE	17	wild	f	\N
1B82ZA97	18	wild	f	\N
WSPC85KR	19	wild	t	\N
SDBVBQ83	20	wild	t	\N
C271XYYV	21	wild	t	\N
8KZ1FZJ1	22	wild	t	\N
X6ZCB9S3	23	wild	t	\N
T68HX345	24	wild	t	\N
AMNKFTGH	25	wild	t	\N
MPS4Q7BE	26	wild	t	\N
N8N8NY7T	27	wild	t	\N
PA0KHRP9	28	wild	t	\N
8G59N2P2	29	wild	t	\N
5A07FGHY	30	wager	t	\N
5KJJSS04	31	wager	t	\N
B0PP6VFX	16	wild	t	\N
3FB96EQD	10	saw	t	\N
P4XY2CQ0	2	wild	t	\N
AQX7QADN	3	wild	t	{"game":"wild","name":"Wild Tic-Tac-Toe","options":{},"settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Ann","registered":true}],"clock":{"per_move":604800},"rated":true}
\.
COPY boardroom.scoresheets (room, tournament, body) FROM stdin;
\.
COPY boardroom.seeks (player, name, pool, points, since, seen, stage, room, proposed) FROM stdin;
\.
COPY boardroom.server_keys (name, body) FROM stdin;
vapid	MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgD2sJumcdgoqt-mrSNy0JTK9eEq4kmHZxvNRg5vmMPY-hRANCAASKig92NKWtXbp9t4S-opLBasxrFd3SMzbKpYSRkYRo7daJlKcgvo8dZsxpEIATjI28XItmZL4QdMw8xepH8e_Y
\.
COPY boardroom.servers (id, seen) FROM stdin;
1	1000000009084.8541
\.
COPY boardroom.service (version, uptime, beat) FROM stdin;
2	1000000009084.8541	2026-12-31 04:43:44.386809+00
\.
COPY boardroom.sessions (hash, player, made) FROM stdin;
0834dda0c39d4c3a79ed8879982c6ba3e12a5466807dae2cc935c413833224b3	p869bd2a0051c3634b447	1798692205393
2437608a061f9e7ce03c0dfeab80cfe35416a8713e1dae4e036aff5f5ea819db	p8b5f5d29429dc3be03ba	1798692137880
30abc4b144e203f8249d34bb5da88c48e68247970bbe84fed4fb290dc6acf7a6	pce8f9e3eaef2958071f0	1798692137447
36e619c103325e1d9796bac3694b1e6dd22789b9adc1e2058ba9f8a1372557e4	p869bd2a0051c3634b447	1798692136097
aa556d67364cbc771d20863c6752eeb56ed07707fe7024abc864eca078af7796	p42c456ca3569ada66f2f	1798692137198
b1901e050a018c8160a84a1a9684e4c8510e3bc1530fb0ed4acc24ed9e1c1362	p9707491151682c79b39a	1798692136493
f3b163b46a3ff94af26f79fb5cae531516b97e388273d1a282ede737d76c09f7	p729e48233946c71f97d3	1798692136810
\.
COPY boardroom.sittings (room, player, ply, body) FROM stdin;
1B82ZA97	p8b5f5d29429dc3be03ba	0	{"code":"1B82ZA97","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":null}],"seats":[],"your_turn":true,"left":null,"clock":{"per_move":86400},"rated":false,"challenge":{"by":"Bob","waiting":["Hal"],"declined":[]}}
A3FB28DE	p9707491151682c79b39a	0	{"code":"A3FB28DE","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":null}],"seats":[0],"your_turn":false,"left":null,"clock":null,"rated":false,"challenge":{"by":"Bob","waiting":[],"declined":["Dan"]}}
1B82ZA97	p9707491151682c79b39a	0	{"code":"1B82ZA97","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":null}],"seats":[0],"your_turn":false,"left":null,"clock":{"per_move":86400},"rated":false,"challenge":{"by":"Bob","waiting":["Hal"],"declined":[]}}
8G59N2P2	p9707491151682c79b39a	2	{"code":"8G59N2P2","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Ned"}],"seats":[0],"your_turn":true,"left":null,"clock":null,"rated":false,"challenge":null}
HJXHNV03	p729e48233946c71f97d3	1	{"code":"HJXHNV03","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Gil"},{"kind":"human","name":"Cy","registered":true}],"seats":[1],"your_turn":true,"left":null,"clock":null,"rated":false,"challenge":null}
6E7N7AM4	p42c456ca3569ada66f2f	1	{"code":"6E7N7AM4","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Gil"},{"kind":"human","name":"Dan","registered":true}],"seats":[1],"your_turn":true,"left":1000259136284,"clock":{"per_move":259200},"rated":false,"challenge":null}
HXD7QD5A	p869bd2a0051c3634b447	1	{"code":"HXD7QD5A","game":"chess","name":"Chess","settings":"standard","players":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Bob","registered":true}],"seats":[0],"your_turn":false,"left":1000259133124,"clock":{"per_move":259200},"rated":false,"challenge":null}
HXD7QD5A	p9707491151682c79b39a	1	{"code":"HXD7QD5A","game":"chess","name":"Chess","settings":"standard","players":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Bob","registered":true}],"seats":[1],"your_turn":true,"left":1000259133124,"clock":{"per_move":259200},"rated":false,"challenge":null}
NJZBC00F	p869bd2a0051c3634b447	58	{"code":"NJZBC00F","game":"hearts","name":"Hearts","settings":"to 100, first pass left","players":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Gil"},{"kind":"human","name":"Zoë"}],"seats":[0],"your_turn":false,"left":null,"clock":null,"rated":false,"challenge":null}
NJZBC00F	p9707491151682c79b39a	58	{"code":"NJZBC00F","game":"hearts","name":"Hearts","settings":"to 100, first pass left","players":[{"kind":"human","name":"Ann","registered":true},{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Gil"},{"kind":"human","name":"Zoë"}],"seats":[1],"your_turn":false,"left":null,"clock":null,"rated":false,"challenge":null}
AQX7QADN	p869bd2a0051c3634b447	2	{"code":"AQX7QADN","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Ann","registered":true}],"seats":[1],"your_turn":false,"left":1000604730207,"clock":{"per_move":604800},"rated":true,"challenge":null}
AQX7QADN	p9707491151682c79b39a	2	{"code":"AQX7QADN","game":"wild","name":"Wild Tic-Tac-Toe","settings":"","players":[{"kind":"human","name":"Bob","registered":true},{"kind":"human","name":"Ann","registered":true}],"seats":[0],"your_turn":true,"left":1000604730207,"clock":{"per_move":604800},"rated":true,"challenge":null}
\.
COPY boardroom.subscriptions (session, body) FROM stdin;
30abc4b144e203f8249d34bb5da88c48e68247970bbe84fed4fb290dc6acf7a6	{"endpoint":"http://127.0.0.1:25001/eve","keys":{"p256dh":"BBILNTWAzLs2Bvvvrjw6HgApr9dLcugy-pQlABxh5wNhJRaK693WDu5zJzhCk16WGjAVF4Xni1DpwYE3TKpLuY8","auth":"AAAAAAAAAAAAAAAAAAAAAA"}}
\.
COPY boardroom.tournament_events (tournament, seq, made, body) FROM stdin;
92NMVKVG	0	1798692164818	{"game":"wild","game_name":"Wild Tic-Tac-Toe","record_format":"","options":{},"settings":"","seats":2,"script":null,"system":"swiss","double":false,"pair":false,"rated":false,"clock":null,"organiser":"bfb8ac23e8c2edaa3c636620fb48e9c02dc5ae9373caf11033ec83dca3251e53","account":null,"arrangements":{"name":"Cup","rounds":3,"no_show":3}}
92NMVKVG	1	1798692164859	{"entered":{"name":"Ann","kind":"human","key":"p869bd2a0051c3634b447","rating":1662}}
92NMVKVG	2	1798692164909	{"entered":{"name":"Bob","kind":"human","key":"p9707491151682c79b39a","rating":1338}}
92NMVKVG	3	1798692164978	{"entered":{"name":"Deleted player","kind":"human","key":"p6de552d3ff0d1deb4115","rating":null}}
92NMVKVG	4	1798692165069	{"entered":{"name":"Gus","kind":"human","key":"8dd1d126fecda44ac0c529a1581e82c93df310256a0f4baf69bacdc49fe9bc1f","rating":null}}
92NMVKVG	5	1798692165069	{"entered":{"name":"Ida","kind":"human","key":"f7336f77d3ebed3cbc9149a9eed17ec29d10795ab240f21e78ae850f99494c79","rating":null}}
92NMVKVG	6	1798692165069	{"entered":{"name":"Jon","kind":"human","key":"cd9894382e45fabb49742e28646571b0f44435a1e40cbeb97c7fbec3e046155c","rating":null}}
92NMVKVG	7	1798692165069	{"entered":{"name":"Lu","kind":"human","key":"ee9aed775dc1b628fa22ac73664d489110dbbbdad4811d1b85b679fab09a9e87","rating":null}}
92NMVKVG	8	1798692165069	{"entered":{"name":"Max","kind":"human","key":"772ae8d5cb185b8d6f4c0907f06474197996f574aef094d083309abf76ebc500","rating":null}}
92NMVKVG	9	1798692165069	{"entered":{"name":"Ned","kind":"human","key":"a0327c6aa49c2f0a780540ca89263970f24428d806a1d3e1da3bb3257b042beb","rating":null}}
92NMVKVG	10	1798692165069	{"entered":{"name":"Oops","kind":"human","key":"a26fed12e18f2fec4d26fcf389facb9276d1eccfbc1c86dceaebde846f5ea09c","rating":null}}
92NMVKVG	11	1798692165125	{"removed":9}
92NMVKVG	12	1798692165170	{"renamed":{"entrant":6,"name":"Lucía"}}
92NMVKVG	13	1798692165238	{"asked_byes":{"entrant":8,"rounds":[0,2]}}
92NMVKVG	14	1798692165517	{"entrusted":"e45646a7867a4a4eacdc567095370cd37cfd6f9e99f71d3a452f4b7e80db2a8c"}
92NMVKVG	15	1798692167053	{"paired":{"options":{},"boards":[["WSPC85KR",[0,4]],["SDBVBQ83",[5,1]],["C271XYYV",[2,6]],["8KZ1FZJ1",[7,3]]],"byes":[{"entrant":8,"half_points":1,"was_requested":true}]}}
92NMVKVG	16	1798692167092	"opened"
92NMVKVG	17	1798692168297	{"scored":{"room":"WSPC85KR","sheet":{"behind":[0,1]}}}
92NMVKVG	18	1798692168406	{"decided":{"round":0,"board":1,"decision":{"type":"real_board"}}}
92NMVKVG	19	1798692168457	{"scored":{"room":"SDBVBQ83","sheet":{"behind":[]}}}
92NMVKVG	20	1798692169001	{"decided":{"round":0,"board":1,"decision":{"type":"result","winners":[],"absent":[]}}}
92NMVKVG	21	1798692170097	{"scored":{"room":"8KZ1FZJ1","sheet":{"absent":[1],"behind":[0,1]}}}
92NMVKVG	22	1798692172545	{"arranged":{"name":"Winter Cup","no_show":0,"closed":true}}
92NMVKVG	23	1798692172604	{"decided":{"round":0,"board":2,"decision":{"type":"replay"}}}
92NMVKVG	24	1798692172618	{"booked":{"board":2,"room":"X6ZCB9S3"}}
92NMVKVG	25	1798692172669	"opened"
92NMVKVG	26	1798692172722	{"scored":{"room":"C271XYYV","sheet":{"behind":[]}}}
92NMVKVG	27	1798692173774	{"decided":{"round":0,"board":2,"decision":{"type":"result","winners":[6],"absent":[]}}}
92NMVKVG	28	1798692173821	{"scored":{"room":"X6ZCB9S3","sheet":{"absent":[0],"behind":[]}}}
92NMVKVG	29	1798692174857	{"withdrew":{"entrant":7,"by_organiser":false}}
92NMVKVG	30	1798692174897	{"returned":7}
92NMVKVG	31	1798692174928	{"paired":{"options":{},"boards":[["T68HX345",[6,0]],["AMNKFTGH",[1,7]],["MPS4Q7BE",[8,5]],["N8N8NY7T",[3,2]]],"byes":[{"entrant":4,"half_points":2,"was_requested":false}]}}
92NMVKVG	32	1798692174982	"opened"
92NMVKVG	33	1798692175013	"took_back"
92NMVKVG	34	1798692175096	{"scored":{"room":"AMNKFTGH","sheet":{"absent":[0,1],"behind":[]}}}
92NMVKVG	35	1798692175096	{"scored":{"room":"MPS4Q7BE","sheet":{"absent":[0,1],"behind":[]}}}
92NMVKVG	36	1798692175096	{"scored":{"room":"N8N8NY7T","sheet":{"absent":[0,1],"behind":[]}}}
92NMVKVG	37	1798692175096	{"scored":{"room":"T68HX345","sheet":{"absent":[0,1],"behind":[]}}}
92NMVKVG	38	1798692176978	{"withdrew":{"entrant":2,"by_organiser":true}}
92NMVKVG	39	1798692176978	{"forgot":2}
92NMVKVG	40	1798692178798	{"withdrew":{"entrant":5,"by_organiser":true}}
92NMVKVG	41	1798692178830	{"withdrew":{"entrant":7,"by_organiser":true}}
92NMVKVG	42	1798692178902	{"asked_byes":{"entrant":3,"rounds":[1]}}
92NMVKVG	43	1798692178943	{"paired":{"options":{},"boards":[["PA0KHRP9",[6,0]],["8G59N2P2",[1,8]]],"byes":[{"entrant":4,"half_points":2,"was_requested":false},{"entrant":3,"half_points":1,"was_requested":true}]}}
92NMVKVG	44	1798692178973	"opened"
92NMVKVG	45	1798692179377	{"scored":{"room":"PA0KHRP9","sheet":{"behind":[0,1]}}}
92NMVKVG	46	1798692179843	{"reissued":{"entrant":8,"key":"1e7b9bd9d96715c19c0d256144209e1bc7387ef034b4db5eb62403a3783bc5c6"}}
FTDTVVMH	0	1798692179913	{"game":"wager","game_name":"Wager","record_format":"","options":{"players":2,"goal":"highest"},"settings":"2 players, goal highest","seats":2,"script":{"file":"wager.luau","source":"-- Uses cards, dice, secrets and sealed moves. Each assertion is something that a script may rely on.\\nassert(#cards.deck() == 52 and cards.rank(\\"TH\\") == 10 and cards.rank(\\"AS\\") == 14 and cards.suit(\\"QD\\") == \\"D\\")\\nassert(#dice.roll() == 6 and dice.roll(4)[4] == \\"die 4\\" and words(\\"bid 3\\")[2] == 3)\\nassert(lists.sum(lists.range(2, 4)) == 9 and lists.remove({ 1, 2 }, 2) == 2)\\n\\nlocal game = {\\n\\tname = \\"Wager\\",\\n\\tsummary = \\"Each shows a card at once, and adds a hidden die.\\",\\n\\toptions = { { key = \\"players\\", min = 2, max = 3 }, { key = \\"goal\\", values = { \\"highest\\", \\"lowest\\" } } },\\n\\tsecrets = { hands = \\"hands\\", deck = \\"pile\\", cups = \\"dice\\" },\\n\\tboard = { pieces = lists.merge(cards.pieces(), dice.pieces()) },\\n}\\n\\nfunction game.start(options)\\n\\tlocal seats = options.players\\n\\treturn {\\n\\t\\tturn = \\"chance\\",\\n\\t\\tgoal = options.goal,\\n\\t\\tdeck = cards.deck(\\"QKA\\", if seats == 2 then \\"HS\\" else \\"DHS\\"),\\n\\t\\thands = lists.fill(seats, {}),\\n\\t\\tcups = lists.fill(seats, {}),\\n\\t\\tscores = lists.fill(seats, 0),\\n\\t\\tshown = {},\\n\\t\\trounds = {},\\n\\t\\tstep = 0,\\n\\t}\\nend\\n\\nfunction game.chances(state)\\n\\tif state.step < 2 * #state.hands then\\n\\t\\treturn cards.deal(state.deck)\\n\\tend\\n\\treturn if state.step < 3 * #state.hands then dice.roll(2) else { { \\"calm\\", weight = 3 }, \\"storm\\" }\\nend\\n\\nfunction game.play_chance(state, outcome)\\n\\tlocal seats = #state.hands\\n\\tlocal seat = state.step % seats + 1\\n\\tif state.step < 2 * seats then\\n\\t\\ttable.insert(state.hands[seat], cards.take(state.deck, outcome))\\n\\t\\tcards.sort(state.hands[seat])\\n\\telseif state.step < 3 * seats then\\n\\t\\ttable.insert(state.cups[seat], dice.pips(outcome))\\n\\telse\\n\\t\\tstate.stake = if outcome == \\"storm\\" then 2 else 1\\n\\t\\tstate.turn = lists.range(1, seats)\\n\\tend\\n\\tstate.step += 1\\nend\\n\\nfunction game.tell(_, move)\\n\\treturn if move == \\"storm\\" then \\"storm\\" else nil\\nend\\n\\nfunction game.resample(state, _, random)\\n\\tlocal unseen = cards.deck(\\"QKA\\", if #state.hands == 2 then \\"HS\\" else \\"DHS\\")\\n\\tfor _, card in lists.join(state.shown, table.unpack(state.hands)) do\\n\\t\\tif card ~= \\"?\\" then\\n\\t\\t\\tlists.remove(unseen, card)\\n\\t\\tend\\n\\tend\\n\\tfor _, pile in lists.join(state.hands, { state.deck }) do\\n\\t\\tfor index, card in pile do\\n\\t\\t\\tpile[index] = if card == \\"?\\" then table.remove(unseen, random(#unseen)) else card\\n\\t\\tend\\n\\tend\\n\\tfor _, cup in state.cups do\\n\\t\\tcup[1] = if cup[1] == \\"?\\" then random(2) else cup[1]\\n\\tend\\nend\\n\\nfunction game.moves(state, seat)\\n\\treturn lists.map(state.hands[seat], function(card)\\n\\t\\treturn { `show {card}`, picks = { card } }\\n\\tend)\\nend\\n\\nfunction game.play_together(state, moves)\\n\\tlocal round = {}\\n\\tfor seat, move in moves do\\n\\t\\tlocal card = cards.take(state.hands[seat], move)\\n\\t\\ttable.insert(state.shown, card)\\n\\t\\tround[seat] = state.stake * cards.rank(card)\\n\\t\\tstate.scores[seat] += round[seat]\\n\\tend\\n\\ttable.insert(state.rounds, round)\\n\\tif #state.hands[1] > 0 then\\n\\t\\treturn nil\\n\\tend\\n\\tfor seat, cup in state.cups do\\n\\t\\tstate.scores[seat] += cup[1]\\n\\tend\\n\\treturn result[state.goal](state.scores, \\"the cards ran out\\")\\nend\\n\\nfunction game.draw(state, viewer)\\n\\tlocal zones = {\\n\\t\\t{ name = \\"Deck\\", role = \\"pile\\", pieces = state.deck },\\n\\t\\t{\\n\\t\\t\\tname = \\"Shown\\",\\n\\t\\t\\trole = \\"trick\\",\\n\\t\\t\\tpieces = state.shown,\\n\\t\\t\\tplayed_by = lists.map(state.shown, function(_, index)\\n\\t\\t\\t\\treturn (index - 1) % #state.hands + 1\\n\\t\\t\\tend),\\n\\t\\t},\\n\\t}\\n\\tfor seat, cup in state.cups do\\n\\t\\tlocal marked = if #cup > 0 then { 1 } else {}\\n\\t\\tlocal mark = if seat == viewer then \\"lit\\" else \\"spent\\"\\n\\t\\ttable.insert(zones, { name = \\"Cup\\", role = \\"aside\\", seat = seat, pieces = cup, [mark] = marked })\\n\\tend\\n\\tlocal news = if #state.shown > 0 then \\"Player 1 showed first.\\" else nil\\n\\treturn { hands = state.hands, zones = zones, scores = state.scores, rounds = state.rounds, news = news }\\nend\\n\\nreturn game\\n"},"system":"knockout","double":false,"pair":true,"rated":false,"clock":{"bank":36000,"increment":0},"organiser":"53a4b2e2eda53cfae9558927f608fd1ff78908df89be40429cf4c5a1ea302dfb","account":"p869bd2a0051c3634b447","arrangements":{"name":"Duel"}}
FTDTVVMH	1	1798692179965	{"entered":{"name":"random bot","kind":"random","key":null,"rating":null}}
FTDTVVMH	2	1798692180006	{"entered":{"name":"Bob","kind":"human","key":"p9707491151682c79b39a","rating":null}}
FTDTVVMH	3	1798692180060	{"paired":{"options":{"players":2,"goal":"highest"},"boards":[["5A07FGHY",[0,1]]],"byes":[]}}
FTDTVVMH	4	1798692180098	"opened"
FTDTVVMH	5	1798692180323	{"scored":{"room":"5A07FGHY","sheet":{"behind":[0,1]}}}
FTDTVVMH	6	1798692180333	{"booked":{"board":0,"room":"5KJJSS04"}}
FTDTVVMH	7	1798692180364	"opened"
FTDTVVMH	8	1798692182056	{"scored":{"room":"5KJJSS04","sheet":{"behind":[1,0]}}}
TENVYYEX	0	1798692183668	{"game":"chess","game_name":"Chess","record_format":"pgn","options":{"variant":"960"},"settings":"Chess960","seats":2,"script":null,"system":"round-robin","double":true,"pair":false,"rated":true,"clock":{"per_move":86400},"organiser":"913a888891b274f1ed9b347b8abcf28a429b6d2ad98245f0bd1f949d2ef2959e","account":"p9707491151682c79b39a","arrangements":{"name":"League","auto":true,"interval":60}}
TENVYYEX	1	1798692183717	{"entered":{"name":"Ann","kind":"human","key":"p869bd2a0051c3634b447","rating":null}}
92NMVKVG	47	1798692206670	{"arranged":{"rounds":3}}
\.
COPY boardroom.tournament_players (player, tournament) FROM stdin;
p869bd2a0051c3634b447	92NMVKVG
p9707491151682c79b39a	92NMVKVG
p869bd2a0051c3634b447	FTDTVVMH
p9707491151682c79b39a	FTDTVVMH
p869bd2a0051c3634b447	TENVYYEX
p9707491151682c79b39a	TENVYYEX
\.
COPY boardroom.tournaments (code, name, finished, length, changed, due) FROM stdin;
TENVYYEX	League	0	2	1798692183717	9223372036854775807
FTDTVVMH	Duel	1	9	1798692182056	9223372036854775807
92NMVKVG	Winter Cup	0	48	1798692206670	9223372036854775807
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
