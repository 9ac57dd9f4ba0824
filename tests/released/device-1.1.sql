CREATE TABLE spieltisch_records (
      table_id text NOT NULL,
      number integer NOT NULL,
      written_at bigint NOT NULL,
      body text NOT NULL,
      PRIMARY KEY (table_id, number)
    );
INSERT INTO "spieltisch_records" VALUES('Z7S5MR76KG',0,1798927067387,'{"game":"kartentreppe","seed":"e528d36314132b690efdc1797d6a5c8c","setup":{"players":[{"name":"Ann"},{"name":"?"}],"first":0,"online":true},"hints":true,"creator":"wgbaZmk0iTHDnxlhrZkRIAXdpj5cCYQ06diDCM4LOzA","places":[{"player":{"name":"Ann"},"key":"wgbaZmk0iTHDnxlhrZkRIAXdpj5cCYQ06diDCM4LOzA"},{"player":null,"key":null}]}');
INSERT INTO "spieltisch_records" VALUES('Z7S5MR76KG',1,1798927076107,'{"type":"join","key":"FDgF0A4mXi0AWU-aSxXjwzogOBJPf7g0WbJ_FQXgwFk","name":"Ben"}');
INSERT INTO "spieltisch_records" VALUES('Z7S5MR76KG',2,1798927080327,'{"type":"moved","moves":["discard KC"],"isOver":false}');
INSERT INTO "spieltisch_records" VALUES('Z7S5MR76KG',3,1798927085835,'{"type":"moved","moves":["resign"],"isOver":true}');
INSERT INTO "spieltisch_records" VALUES('BPG8GDDN3P',0,1798927093333,'{"game":"blackjack","seed":"c65d1bac997ee4827e37c18a1d18ea07","setup":{"players":[{"name":"Ann","chips":1000},{"name":"?","chips":1000}],"rules":{"decks":1,"dealerHitsSoft17":false,"blackjackPays":"3:2","doubleAfterSplit":true,"maxHands":4,"insurance":false,"surrender":false,"penetration":0,"holeCard":true,"doubleOn":"any"},"online":true},"hints":true,"creator":"LSyWyXDQhTsNge740TOOtxJiexV7-d-8rg5qKJvrFKA","places":[{"player":{"name":"Ann"},"key":"LSyWyXDQhTsNge740TOOtxJiexV7-d-8rg5qKJvrFKA"},{"player":null,"key":null}]}');
INSERT INTO "spieltisch_records" VALUES('BPG8GDDN3P',1,1798927096103,'{"type":"join","key":"uJkjsmzN007RzJ6iBBEzMjdPikhtJNMFBn4_aDXBqnM","name":"Ben"}');
INSERT INTO "spieltisch_records" VALUES('BPG8GDDN3P',2,1798927097956,'{"type":"moved","moves":["bet 10 seat 1"],"isOver":false}');
INSERT INTO "spieltisch_records" VALUES('BPG8GDDN3P',3,1798927101455,'{"type":"moved","moves":["leave"],"isOver":false}');
INSERT INTO "spieltisch_records" VALUES('BPG8GDDN3P',4,1798927105486,'{"type":"moved","moves":["leave"],"isOver":true}');
INSERT INTO "spieltisch_records" VALUES('74BJ422WJC',0,1798927113081,'{"game":"chess","seed":"48d56d9d5755d0e4d60a81dc207a08af","setup":{"players":[{"name":"Ann"},{"name":"?"}]},"hints":true,"creator":"g91pqDXaMzCM5lxThe4Z-tYBFM8XV14jmUAID6H5c60","places":[{"player":{"name":"Ann"},"key":"g91pqDXaMzCM5lxThe4Z-tYBFM8XV14jmUAID6H5c60"},{"player":null,"key":null}]}');
INSERT INTO "spieltisch_records" VALUES('74BJ422WJC',1,1798927116430,'{"type":"join","key":"fZobe3djFVhovM_3MN6TcxTYQoQl1fsupj6ZJlT5lYY","name":"Ben"}');
INSERT INTO "spieltisch_records" VALUES('74BJ422WJC',2,1798927120581,'{"type":"moved","moves":["e4"],"isOver":false}');
INSERT INTO "spieltisch_records" VALUES('74BJ422WJC',3,1798927122967,'{"type":"moved","moves":["c5"],"isOver":false}');
CREATE TABLE spieltisch_schema (version integer NOT NULL);
INSERT INTO "spieltisch_schema" VALUES(1);
CREATE INDEX spieltisch_tables ON spieltisch_records (written_at) WHERE number = 0;
