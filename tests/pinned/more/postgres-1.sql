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
CREATE TABLE boardroom.events (
    seq bigint NOT NULL,
    "time" timestamp with time zone DEFAULT now() NOT NULL,
    uptime bigint NOT NULL,
    room text NOT NULL COLLATE pg_catalog."C",
    entry text NOT NULL
);
CREATE TABLE boardroom.presence (
    server bigint NOT NULL,
    room text NOT NULL COLLATE pg_catalog."C",
    who text NOT NULL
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
COPY boardroom.events (seq, "time", uptime, room, entry) FROM stdin;
0	2026-12-27 11:31:32+00	999999996183	4DH4TXA4	{"save":{"format":"boardroom-save","version":1,"game":"reversi","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":true,"hints":false,"host":"03734a14fcfc6c766f2abb4c1a0fb1027255a0fdd3b859df3d350725c501a7da","clock":null,"seated":[]}
0	2026-12-27 11:31:32+00	999999996192	ADDB210R	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"0c19f179fa2ea783770784ee75f62aaf974c4b8e40dcd99faf9d03a51f5f879f","clock":null,"seated":[]}
1	2026-12-27 11:31:32+00	999999996211	ADDB210R	{"sat":{"seat":0,"key":"edbe77fa592a92b4b44f0cfa05f27bbb8650bf58dc37ead688c5a4c08e444727","name":"Ann"}}
2	2026-12-27 11:31:32+00	999999996214	ADDB210R	{"said":{"name":"Ann","seat":0,"text":"anyone? ♟"}}
3	2026-12-27 11:31:32+00	999999996219	ADDB210R	{"said":{"name":"Wes","seat":null,"text":"<b>hi</b>"}}
0	2026-12-27 11:31:32+00	999999996221	DEWXMXHJ	{"save":{"format":"boardroom-save","version":1,"game":"connect-four","options":{},"seats":["human","easy"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"3d1198e4a13b3ed3b9bf652274ba04fa6b9c8003e47b3d9b6a0cb0663013c168","clock":null,"seated":[]}
1	2026-12-27 11:31:32+00	999999996235	DEWXMXHJ	{"sat":{"seat":0,"key":"edbe77fa592a92b4b44f0cfa05f27bbb8650bf58dc37ead688c5a4c08e444727","name":"Ann"}}
2	2026-12-27 11:31:32+00	999999996236	DEWXMXHJ	{"moved":"4"}
3	2026-12-27 11:31:32+00	999999996239	DEWXMXHJ	{"moved":"2"}
4	2026-12-27 11:31:32+00	999999996240	DEWXMXHJ	{"sought":{"ply":1,"by":0}}
0	2026-12-27 11:31:32+00	999999996241	8J9EDQGX	{"save":{"format":"boardroom-save","version":1,"game":"checkers","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"45cd2be8638ae9f21eae17c1bc9a0cdd4efef71592a4e14cd4ec7f279e29b907","clock":null,"seated":[]}
1	2026-12-27 11:31:32+00	999999996251	8J9EDQGX	{"sat":{"seat":0,"key":"edbe77fa592a92b4b44f0cfa05f27bbb8650bf58dc37ead688c5a4c08e444727","name":"Ann"}}
2	2026-12-27 11:31:32+00	999999996254	8J9EDQGX	{"sat":{"seat":1,"key":"7e3a1bec279f3216180478ccaecad3180ec055b85a34e2366b7306542840a441","name":"Bob"}}
3	2026-12-27 11:31:32+00	999999996255	8J9EDQGX	{"moved":"11-15"}
4	2026-12-27 11:31:32+00	999999996256	8J9EDQGX	{"offered":{"kind":"draw","by":1,"ply":1}}
0	2026-12-27 11:31:32+00	999999996259	JDFR2PBM	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"eae55ace92e442eeb989e0e0c6214cf3ef0e23d39d57082bc1415bff7e873926","clock":null,"seated":[]}
1	2026-12-27 11:31:32+00	999999996272	JDFR2PBM	{"sat":{"seat":0,"key":"edbe77fa592a92b4b44f0cfa05f27bbb8650bf58dc37ead688c5a4c08e444727","name":"Ann"}}
2	2026-12-27 11:31:32+00	999999996274	JDFR2PBM	{"sat":{"seat":1,"key":"7e3a1bec279f3216180478ccaecad3180ec055b85a34e2366b7306542840a441","name":"Bob"}}
3	2026-12-27 11:31:32+00	999999996277	JDFR2PBM	{"moved":"a1=X"}
4	2026-12-27 11:31:32+00	999999996282	JDFR2PBM	{"offered":{"kind":"undo","by":0,"ply":0}}
5	2026-12-27 11:31:32+00	999999996283	JDFR2PBM	{"sought":{"ply":0,"by":0}}
6	2026-12-27 11:31:32+00	999999996284	JDFR2PBM	{"offered":{"kind":"redo","by":0,"ply":1}}
0	2026-12-27 11:31:32+00	999999996285	85Y0XPH6	{"save":{"format":"boardroom-save","version":1,"game":"connect-four","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"48067377f55d13eb4681cb77d5f007339e4c16dc1c6bdf6c5bd8b390276c6a37","clock":null,"seated":[]}
1	2026-12-27 11:31:32+00	999999996291	85Y0XPH6	{"sat":{"seat":0,"key":"edbe77fa592a92b4b44f0cfa05f27bbb8650bf58dc37ead688c5a4c08e444727","name":"Ann"}}
2	2026-12-27 11:31:32+00	999999996297	85Y0XPH6	{"sat":{"seat":1,"key":"7e3a1bec279f3216180478ccaecad3180ec055b85a34e2366b7306542840a441","name":"Bob"}}
3	2026-12-27 11:31:32+00	999999996302	85Y0XPH6	{"moved":"1"}
4	2026-12-27 11:31:32+00	999999996303	85Y0XPH6	{"moved":"2"}
5	2026-12-27 11:31:32+00	999999996304	85Y0XPH6	{"moved":"3"}
6	2026-12-27 11:31:32+00	999999996305	85Y0XPH6	{"offered":{"kind":"seek","by":1,"ply":0}}
0	2026-12-27 11:31:32+00	999999996306	K55G52W4	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"free","public":false,"hints":false,"host":"551ef165d820c0d2245611b5da79a5fdeb0c4b2a69f63f20a9bd7b4d0957d40b","clock":null,"seated":[]}
1	2026-12-27 11:31:32+00	999999996311	K55G52W4	{"sat":{"seat":0,"key":"edbe77fa592a92b4b44f0cfa05f27bbb8650bf58dc37ead688c5a4c08e444727","name":"Ann"}}
2	2026-12-27 11:31:32+00	999999996317	K55G52W4	{"sat":{"seat":1,"key":"7e3a1bec279f3216180478ccaecad3180ec055b85a34e2366b7306542840a441","name":"Bob"}}
3	2026-12-27 11:31:32+00	999999996318	K55G52W4	{"moved":"a1=X"}
4	2026-12-27 11:31:32+00	999999996319	K55G52W4	{"moved":"b1=X"}
5	2026-12-27 11:31:32+00	999999996321	K55G52W4	{"moved":"c1=X"}
0	2026-12-27 11:31:32+00	999999996323	BFTH0HC6	{"save":{"format":"boardroom-save","version":1,"game":"numerical","options":{},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"c26120983b78e2c07ccb07f40beb9fd683a62ff091c14e8252f1d337ce38625a","clock":null,"seated":[]}
1	2026-12-27 11:31:32+00	999999996331	BFTH0HC6	{"sat":{"seat":0,"key":"edbe77fa592a92b4b44f0cfa05f27bbb8650bf58dc37ead688c5a4c08e444727","name":"Ann"}}
2	2026-12-27 11:31:32+00	999999996334	BFTH0HC6	{"sat":{"seat":1,"key":"7e3a1bec279f3216180478ccaecad3180ec055b85a34e2366b7306542840a441","name":"Bob"}}
3	2026-12-27 11:31:32+00	999999996338	BFTH0HC6	{"resigned":1}
0	2026-12-27 11:31:32+00	999999996350	KCTDD6TF	{"save":{"format":"boardroom-save","version":1,"game":"saw","options":{"size":4,"players":2,"polygon":"start"},"seats":["human","human"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"eac35997c8202ee56a7d4a28c4ea1a9612f871f1e479bdf1d53be2c1ee9b69d1","clock":null,"seated":[]}
1	2026-12-27 11:31:32+00	999999996353	KCTDD6TF	{"sat":{"seat":0,"key":"edbe77fa592a92b4b44f0cfa05f27bbb8650bf58dc37ead688c5a4c08e444727","name":"Ann"}}
2	2026-12-27 11:31:32+00	999999996370	KCTDD6TF	{"sat":{"seat":1,"key":"7e3a1bec279f3216180478ccaecad3180ec055b85a34e2366b7306542840a441","name":"Bob"}}
3	2026-12-27 11:31:32+00	999999996371	KCTDD6TF	{"moved":"a1"}
4	2026-12-27 11:31:32+00	999999996372	KCTDD6TF	{"vacated":{"seat":1,"kind":"human"}}
0	2026-12-27 11:31:35+00	999999996374	HMRD01Z7	{"save":{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["random","random"],"moves":[],"undone":[],"fixed":0},"undo":"ask","public":false,"hints":false,"host":"d9941820419a9f2ade52039d60c337dbb848e5c85fa6c054cd10cd8bc486ca6a","clock":null,"seated":[]}
1	2026-12-27 11:31:35+00	999999996377	HMRD01Z7	{"moved":"c1=X"}
2	2026-12-27 11:31:35+00	999999996978	HMRD01Z7	{"moved":"c3=X"}
3	2026-12-27 11:31:35+00	999999997581	HMRD01Z7	{"moved":"b1=O"}
4	2026-12-27 11:31:35+00	999999998183	HMRD01Z7	{"moved":"b2=O"}
5	2026-12-27 11:31:35+00	999999998784	HMRD01Z7	{"moved":"a1=X"}
6	2026-12-27 11:31:35+00	999999999386	HMRD01Z7	{"moved":"c2=O"}
7	2026-12-27 11:31:35+00	999999999989	HMRD01Z7	{"moved":"a2=O"}
\.
COPY boardroom.presence (server, room, who) FROM stdin;
\.
COPY boardroom.rooms (code, number, game, played, card) FROM stdin;
4DH4TXA4	1	reversi	f	{"game":"reversi","name":"Reversi","options":{},"players":[{"kind":"human","name":null},{"kind":"human","name":null}],"clock":null}
ADDB210R	2	wild	f	\N
DEWXMXHJ	3	connect-four	t	\N
8J9EDQGX	4	checkers	t	\N
JDFR2PBM	5	wild	t	\N
85Y0XPH6	6	connect-four	t	\N
K55G52W4	7	wild	t	\N
BFTH0HC6	8	numerical	f	\N
KCTDD6TF	9	saw	t	\N
HMRD01Z7	10	wild	t	\N
\.
COPY boardroom.servers (id, seen) FROM stdin;
\.
COPY boardroom.service (version, uptime, beat) FROM stdin;
1	1000000000000	2026-12-27 11:31:37.682184+00
\.
SELECT pg_catalog.setval('boardroom.rooms_number_seq', 10, true);
SELECT pg_catalog.setval('boardroom.servers_id_seq', 1, false);
ALTER TABLE ONLY boardroom.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY boardroom.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (room, server);
ALTER TABLE ONLY boardroom.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY boardroom.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
CREATE INDEX attended ON boardroom.presence USING btree (server);
CREATE INDEX lobby ON boardroom.rooms USING btree (number) WHERE (card IS NOT NULL);
CREATE INDEX unplayed ON boardroom.rooms USING btree (number) WHERE (NOT played);
ALTER TABLE ONLY boardroom.presence
    ADD CONSTRAINT presence_server_fkey FOREIGN KEY (server) REFERENCES boardroom.servers(id) ON DELETE CASCADE;
