-- A version 1 database in PostgreSQL, with the tables of tables-1.sql. Never edit it.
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
    saved_at double precision NOT NULL
);
INSERT INTO public.upcard_schema VALUES (1);
INSERT INTO public.upcard_tables VALUES ('11111111111111111111111111111111', 0, '{"id":"11111111111111111111111111111111","host":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","secret":"23c6da28eb652f6f3f02a2de9450918791ed5ff11b7a778eee4f37948b0f612b","game":"five-hundred","options":{"players":4,"pack":43,"auction":"pass-is-final","inkles":false,"raising":false,"all_pass":"redeal","misere":"after-seven","misere_rank":"below-8S","open_misere_shown":"after-first-trick","joker_lead":"unled-suit","joker_forced":true,"joker_given_suit":true,"slam_floor":true,"target":500,"must_make_bid":true,"tens_stop":false,"deal_limit":null},"levels":["casual","casual","casual","casual"],"people":[{"key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","name":"Ann","seat":0,"cut":"593a207c1ee7d65e60a1879d0407e6be","stand_in":false},{"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","name":"Bob","seat":1,"cut":"6de9e493598db8dbefad89f13c555277","stand_in":false}],"turn_seconds":null,"rematch":null}', NULL, false, '192.0.2.1', 1798206420.2549562);
INSERT INTO public.upcard_tables VALUES ('22222222222222222222222222222222', 0, '{"id":"22222222222222222222222222222222","host":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","secret":"509478b7022ec09d84b9e8044f230da07ce3642ac490bce5d54033fc8541b20b","game":"oh-hell","options":{"players":4,"pack":"full","schedule":[2,2],"largest_hand":10,"one_card_rounds":"once","largest_rounds":"once","trumps":"turned","no_trump_rounds":[],"bidding":"in-turn","hook":true,"hook_from":1,"first_lead":"dealers-left","must_trump":false,"break_trumps":false,"forehead":false,"bonus":10,"per_bid":0,"per_trick":1,"per_miss":0,"zero_score":null},"levels":["casual","casual","casual","casual"],"people":[{"key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","name":"Ann","seat":0,"cut":"1afa2f30cd3f3cf1de8ec638f23c66fb","stand_in":false},{"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","name":"Bob","seat":1,"cut":"e21008a73378913632b5225f3576f67f","stand_in":false}],"turn_seconds":null,"rematch":null}', '{
 "format": "upcard",
 "version": 1,
 "game": "oh-hell",
 "rules": {
  "players": 4,
  "pack": "full",
  "schedule": [
   2,
   2
  ],
  "largest_hand": 10,
  "one_card_rounds": "once",
  "largest_rounds": "once",
  "trumps": "turned",
  "no_trump_rounds": [],
  "bidding": "in-turn",
  "hook": true,
  "hook_from": 1,
  "first_lead": "dealers-left",
  "must_trump": false,
  "break_trumps": false,
  "forehead": false,
  "bonus": 10,
  "per_bid": 0,
  "per_trick": 1,
  "per_miss": 0,
  "zero_score": null
 },
 "seed": "71110712372742463014553559453690074316953017140887005091148179571313486853610",
 "dealer": 0,
 "scores": [
  0,
  0,
  0,
  0
 ],
 "deals": [
  {
   "cards": "JS 6H | 7C TD | KD AD | 2H KH | TH",
   "actions": "0 0 2 1 7C AD KH JS 2H 6H TD KD"
  },
  {
   "cards": "AD 6H | 9S KS | TC KD | 2S KC | 8D",
   "actions": "1 0 1"
  }
 ],
 "notes": {
  "id": "4632c3144b262aad6904b7e151778f96",
  "players": [
   {
    "name": "Ann",
    "bot": null
   },
   {
    "name": "Bob",
    "bot": null
   },
   {
    "name": "Kristj\u00e1n",
    "bot": "casual"
   },
   {
    "name": "\u00cdris",
    "bot": "casual"
   }
  ],
  "revision": 15,
  "undos": 0,
  "hints": 0,
  "sealed": {}
 }
}
', false, '192.0.2.1', 1798206420.2810357);
INSERT INTO public.upcard_tables VALUES ('33333333333333333333333333333333', 0, '{"id":"33333333333333333333333333333333","host":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","secret":"3172c53b380898ea374b6f43c37476c188e9176559150d31a049db2f637b151d","game":"five-hundred","options":{"players":4,"pack":43,"auction":"pass-is-final","inkles":false,"raising":false,"all_pass":"redeal","misere":"after-seven","misere_rank":"below-8S","open_misere_shown":"before-lead","joker_lead":"no-suit","joker_forced":false,"joker_given_suit":false,"slam_floor":true,"target":500,"must_make_bid":true,"tens_stop":false,"deal_limit":1},"levels":["casual","casual","casual","casual"],"people":[{"key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","name":"Ann","seat":0,"cut":"9e723986ef4611dc58c376430d86ac5d","stand_in":false},{"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","name":"Bob","seat":1,"cut":"a7333a7a9351a4cf8929874626466714","stand_in":false}],"turn_seconds":null,"rematch":null}', '{
 "format": "upcard",
 "version": 1,
 "game": "five-hundred",
 "rules": {
  "players": 4,
  "pack": 43,
  "auction": "pass-is-final",
  "inkles": false,
  "raising": false,
  "all_pass": "redeal",
  "misere": "after-seven",
  "misere_rank": "below-8S",
  "open_misere_shown": "before-lead",
  "joker_lead": "no-suit",
  "joker_forced": false,
  "joker_given_suit": false,
  "slam_floor": true,
  "target": 500,
  "must_make_bid": true,
  "tens_stop": false,
  "deal_limit": 1
 },
 "seed": "86120843769147363075969216209357308363816459145057397687975297238521285374242",
 "dealer": 0,
 "scores": [
  0,
  0,
  0,
  0
 ],
 "deals": [
  {
   "cards": "8S 6C 8C 9C TC 8D KD AD 4H TH | 5S 7S KS 5C QC 6D QD 5H 7H QH | 6S TS JS JC AC TD 8H JH AH JK | 9S QS AS 7C 4D 5D JD 6H 9H KH | KC 7D 9D",
   "actions": "pass 8S pass pass 7D 9D TD JK 9S 8S 5S JS QS 4H 7S JC AS 6C KS AC 7C 8C 5C AH 6H TH 5H KC 4D 9C QC 8H KH 8D 7H 5D KD 6D JH AD QD 6S JD TS 9H TC QH"
  }
 ],
 "notes": {
  "id": "9a4d4045977079af6bbeb2852efe8a20",
  "players": [
   {
    "name": "Ann",
    "bot": null
   },
   {
    "name": "Bob",
    "bot": null
   },
   {
    "name": "Kristj\u00e1n",
    "bot": "casual"
   },
   {
    "name": "\u00cdris",
    "bot": "casual"
   }
  ],
  "revision": 47,
  "undos": 0,
  "hints": 0,
  "sealed": {}
 }
}
', true, '192.0.2.1', 1798206420.3425443);
ALTER TABLE ONLY public.upcard_tables
    ADD CONSTRAINT upcard_tables_pkey PRIMARY KEY (id);
CREATE INDEX upcard_tables_address_idx ON public.upcard_tables USING btree (address);
