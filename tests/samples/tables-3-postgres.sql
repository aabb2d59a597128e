-- A version 3 database in PostgreSQL, with the tables of tables-3.sql. Never edit it.
CREATE TABLE public.upcard_chats (
    id text NOT NULL,
    lines text NOT NULL
);
CREATE TABLE public.upcard_codes (
    id text NOT NULL,
    code text NOT NULL,
    until double precision NOT NULL
);
CREATE TABLE public.upcard_days (
    midnight double precision NOT NULL,
    ran_at double precision NOT NULL
);
CREATE TABLE public.upcard_guesses (
    address text NOT NULL,
    made_at double precision NOT NULL
);
CREATE TABLE public.upcard_keys (
    name text NOT NULL,
    key text NOT NULL
);
CREATE TABLE public.upcard_relay (
    password text NOT NULL
);
CREATE TABLE public.upcard_schema (
    version integer NOT NULL
);
CREATE TABLE public.upcard_tables (
    id text NOT NULL,
    version integer NOT NULL,
    seating text NOT NULL,
    record text,
    finished boolean NOT NULL,
    address text NOT NULL,
    saved_at double precision NOT NULL,
    lasting boolean DEFAULT false NOT NULL,
    listed boolean DEFAULT false NOT NULL,
    moving boolean DEFAULT false NOT NULL
);
INSERT INTO public.upcard_chats VALUES ('bf16bbaaee11d0e4e3ee9e96ce1602a4', '[{"line":{"number":1799043774444,"name":"Bob","text":"Sunday at 7? ♥","time":1799043774.4445834},"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","nonce":"98fd5b8b407f212b"}]');
INSERT INTO public.upcard_keys VALUES ('vapid', 'i4iO1BXdgZfjuWIkF7OWHQI_tAH8QsdVfz_xh8QwYYY');
INSERT INTO public.upcard_relay VALUES ('f4a7a482-a5ab-48f3-84b1-8ab7289514bd');
INSERT INTO public.upcard_schema VALUES (1);
INSERT INTO public.upcard_schema VALUES (2);
INSERT INTO public.upcard_schema VALUES (3);
INSERT INTO public.upcard_tables VALUES ('bf16bbaaee11d0e4e3ee9e96ce1602a4', 36, '{"id":"bf16bbaaee11d0e4e3ee9e96ce1602a4","host":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","secret":"5811751404b0ad685b2f7fef4dba39dd699288f9fc1eb391677c9f654dbe6f51","game":"euchre","options":{"players":4,"joker":false,"farmers_hand":false,"stick_the_dealer":true,"must_hold_suit":false,"no_trumps":false,"dealers_partner_alone":false,"loners_left_leads":false,"defend_alone":false,"target":10,"deal_limit":1},"levels":["casual","casual","casual","casual"],"people":[{"key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","name":"Ann","seat":0,"left_seat":null,"seen_hand_in":null,"cut":"e25aab8c54196e3fa9663db04029e0cd","stand_in":false,"handover":"","handover_until":1799044373.3727312,"joined_at":1799043773.3675768,"subscription":{"endpoint":"https://127.0.0.1/to/Ann","p256dh":"BL0WielqoZdt3bPN8zZ_9p17M6A72vBYG3xqe5_pocyjJylhmEXH88Q66zjp0mGGcBwMsnVGIVgZ7VYe4_E6F-g","auth":"LEmY5gNvUCSzhLgxW3bjkA","title":"Your turn","body":"Für Ann"},"subscribed_on":"127.0.0.1"},{"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","name":"Bob","seat":1,"left_seat":null,"seen_hand_in":null,"cut":"70c83a4e6b452b134b31ec5257e5851d","stand_in":false,"handover":"","handover_until":0.0,"joined_at":1799043773.4012115,"subscription":null,"subscribed_on":""},{"key":"cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c","name":"Cy","seat":2,"left_seat":null,"seen_hand_in":null,"cut":"","stand_in":false,"handover":"","handover_until":0.0,"joined_at":1799043774.3905225,"subscription":null,"subscribed_on":""},{"key":"e29442e61ad354e5cb0831e2e8359e8fb50cf024ad5a8f407c8f9de63bdf7371","name":"Wes","seat":null,"left_seat":null,"seen_hand_in":null,"cut":"","stand_in":false,"handover":"","handover_until":0.0,"joined_at":1799043774.4178114,"subscription":null,"subscribed_on":""}],"knocks":[{"id":"63072a90224c92e7","key":"dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6","name":"Ed","seat":3,"back":false,"until":4952660271.168032,"agreed":["3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547"]}],"guarded":true,"dealt_cuts":["e25aab8c54196e3fa9663db04029e0cd","70c83a4e6b452b134b31ec5257e5851d","",""],"turn_seconds":null,"slow":true,"moved_at":1799060271.1530225,"open":false,"deals_at":null,"chat":true,"call":"https://meet.example/family","rematch":null,"follows":"42bc30b79b94f3087398b49013e12aea","preset":"euchre","rules_name":"","other_rules":{"oh-hell":{"preset":"oh-hell","options":{"players":3,"pack":"full","schedule":[1],"largest_hand":10,"one_card_rounds":"once","largest_rounds":"once","trumps":"turned","no_trump_rounds":[],"bidding":"in-turn","hook":true,"hook_from":1,"first_lead":"dealers-left","must_trump":false,"break_trumps":false,"forehead":false,"bonus":10,"per_bid":0,"per_trick":1,"per_miss":0,"zero_score":null},"name":""}},"tallies":[{"names":["Ann"],"games":1,"wins":1},{"names":["Bob"],"games":1,"wins":0}]}', '{"format":"upcard","version":1,"game":"euchre","rules":{"players":4,"joker":false,"farmers_hand":false,"stick_the_dealer":true,"must_hold_suit":false,"no_trumps":false,"dealers_partner_alone":false,"loners_left_leads":false,"defend_alone":false,"target":10,"deal_limit":1},"seed":"23951356785551136176627648749486825426429594093048891244438543758525494156185","dealer":3,"scores":[0,0,0,0],"deals":[{"cards":"JS AS KC AC KH | 9C TD JD QD AD | TS QS TC JC QH | 9S KS QC TH AH | KD","actions":""}],"notes":{"preset":"euchre","sittings":[{"seat":2,"name":"Kristj\u00e1n","bot":"casual","since":0},{"seat":2,"name":"Cy","bot":null,"since":0},{"seat":3,"name":"\u00cdris","bot":"casual","since":0},{"seat":3,"name":"Di","bot":null,"since":0},{"seat":3,"name":"Kristj\u00e1n","bot":"casual","since":0}],"id":"ad207816553c0e2953eb230e6a7f326d","revision":3,"undos":0,"hints":0,"sealed":{},"players":[{"name":"Ann","bot":null},{"name":"Bob","bot":null},{"name":"Cy","bot":null},{"name":"Kristj\u00e1n","bot":"casual"}]}}', false, '192.0.2.1', 1799060271.1736555, true, false, false);
INSERT INTO public.upcard_tables VALUES ('42bc30b79b94f3087398b49013e12aea', 0, '{"id":"42bc30b79b94f3087398b49013e12aea","host":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","secret":"c942ab9def3992ccccf1f6474882305a94c89c1299f711c3ce1f59d9e3a746cf","game":"oh-hell","options":{"players":3,"pack":"full","schedule":[1],"largest_hand":10,"one_card_rounds":"once","largest_rounds":"once","trumps":"turned","no_trump_rounds":[],"bidding":"in-turn","hook":true,"hook_from":1,"first_lead":"dealers-left","must_trump":false,"break_trumps":false,"forehead":false,"bonus":10,"per_bid":0,"per_trick":1,"per_miss":0,"zero_score":null},"levels":["casual","casual","casual"],"people":[{"key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","name":"Ann","seat":0,"left_seat":null,"seen_hand_in":null,"cut":"e25aab8c54196e3fa9663db04029e0cd","stand_in":false,"handover":"","handover_until":1799044373.3727312,"joined_at":1799043773.3675768,"subscription":null,"subscribed_on":""},{"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","name":"Bob","seat":1,"left_seat":null,"seen_hand_in":null,"cut":"70c83a4e6b452b134b31ec5257e5851d","stand_in":false,"handover":"","handover_until":0.0,"joined_at":1799043773.4012115,"subscription":null,"subscribed_on":""}],"knocks":[],"guarded":false,"dealt_cuts":[],"turn_seconds":null,"slow":false,"moved_at":0.0,"open":false,"deals_at":null,"chat":false,"call":null,"rematch":"bf16bbaaee11d0e4e3ee9e96ce1602a4","follows":null,"preset":"oh-hell","rules_name":"","other_rules":{},"tallies":[]}', '{"format":"upcard","version":1,"game":"oh-hell","rules":{"players":3,"pack":"full","schedule":[1],"largest_hand":10,"one_card_rounds":"once","largest_rounds":"once","trumps":"turned","no_trump_rounds":[],"bidding":"in-turn","hook":true,"hook_from":1,"first_lead":"dealers-left","must_trump":false,"break_trumps":false,"forehead":false,"bonus":10,"per_bid":0,"per_trick":1,"per_miss":0,"zero_score":null},"seed":"29520992212164730137949927889436253210308498416053199172669202179406062221246","dealer":1,"scores":[0,0,0],"deals":[{"cards":"KS | 4S | 7S | 3H","actions":"1 0 1 7S KS 4S"}],"notes":{"preset":"oh-hell","generation":2,"id":"2c40109c69c52a37eb34d5c9738da554","revision":6,"undos":0,"hints":0,"sealed":{},"players":[{"name":"Ann","bot":null},{"name":"Bob","bot":null},{"name":"Kristj\u00e1n","bot":"casual"}]}}', true, '192.0.2.1', 1799043774.2831368, false, false, false);
ALTER TABLE ONLY public.upcard_chats
    ADD CONSTRAINT upcard_chats_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.upcard_codes
    ADD CONSTRAINT upcard_codes_code_key UNIQUE (code);
ALTER TABLE ONLY public.upcard_codes
    ADD CONSTRAINT upcard_codes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.upcard_days
    ADD CONSTRAINT upcard_days_pkey PRIMARY KEY (midnight);
ALTER TABLE ONLY public.upcard_keys
    ADD CONSTRAINT upcard_keys_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.upcard_tables
    ADD CONSTRAINT upcard_tables_pkey PRIMARY KEY (id);
CREATE INDEX upcard_tables_address_idx ON public.upcard_tables USING btree (address);
CREATE INDEX upcard_tables_id_idx ON public.upcard_tables USING btree (id) WHERE listed;
CREATE INDEX upcard_tables_id_idx1 ON public.upcard_tables USING btree (id) WHERE moving;
ALTER TABLE ONLY public.upcard_chats
    ADD CONSTRAINT upcard_chats_id_fkey FOREIGN KEY (id) REFERENCES public.upcard_tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.upcard_codes
    ADD CONSTRAINT upcard_codes_id_fkey FOREIGN KEY (id) REFERENCES public.upcard_tables(id) ON DELETE CASCADE;
