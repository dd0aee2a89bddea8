BEGIN TRANSACTION;
CREATE TABLE attempts (
            number INTEGER PRIMARY KEY,
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            key TEXT NOT NULL,
            day TEXT NOT NULL,
            mode TEXT NOT NULL,
            attempt BLOB NOT NULL,
            UNIQUE (player, key)
        );
INSERT INTO "attempts" VALUES(1,1,'00000000','2027-01-15','chosen',CAST('{"cards":[1,1,1,8],"mode":"chosen","outcome":"solved","ms":4000}' AS BLOB));
INSERT INTO "attempts" VALUES(2,1,'2027-01-15 easy','2027-01-15','daily',CAST('{"cards":[3,1,1,8],"mode":"daily","outcome":"solved","ms":4000}' AS BLOB));
INSERT INTO "attempts" VALUES(3,1,'2027-01-15 medium','2027-01-15','daily',CAST('{"cards":[6,5,3,6],"mode":"daily","outcome":"solved","ms":4000}' AS BLOB));
INSERT INTO "attempts" VALUES(4,1,'2027-01-15 tricky','2027-01-15','daily',CAST('{"cards":[9,7,6,1],"mode":"daily","outcome":"solved","ms":4000}' AS BLOB));
INSERT INTO "attempts" VALUES(5,1,'2027-01-15 hard','2027-01-15','daily',CAST('{"cards":[9,5,2,10],"mode":"daily","outcome":"solved","ms":4000}' AS BLOB));
INSERT INTO "attempts" VALUES(6,1,'2027-01-15 expert','2027-01-15','daily',CAST('{"cards":[5,2,8,2],"mode":"daily","outcome":"solved","ms":4000}' AS BLOB));
CREATE TABLE log (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            entry INTEGER NOT NULL,
            events BLOB NOT NULL,
            PRIMARY KEY (match, entry)
        ) WITHOUT ROWID;
INSERT INTO "log" VALUES(1,0,CAST('[{"event":"opened","options":{"opponent":"friend","cards_each":4,"face_cards":false,"level":"learner","handicap":{"pace":["standard","standard"],"head_start":[0,0]},"gentle":"easy","keep_close":true}},{"event":"began","layout":{"piles":[[[5,"diamonds"],[8,"clubs"],[2,"hearts"],[4,"hearts"]],[[1,"hearts"],[3,"hearts"],[6,"clubs"],[6,"spades"]]],"undealt":[[10,"spades"],[6,"diamonds"],[3,"diamonds"],[2,"clubs"],[4,"diamonds"],[10,"clubs"],[1,"spades"],[5,"hearts"],[7,"diamonds"],[1,"diamonds"],[4,"spades"],[1,"clubs"],[7,"hearts"],[3,"clubs"],[6,"hearts"],[8,"diamonds"],[9,"diamonds"],[8,"spades"],[2,"spades"],[4,"clubs"],[5,"spades"],[8,"hearts"],[3,"spades"],[9,"hearts"],[9,"clubs"],[10,"diamonds"],[10,"hearts"],[5,"clubs"],[7,"spades"],[2,"diamonds"],[7,"clubs"],[9,"spades"]],"table":[null,null,null,null]}},{"event":"joined","seat":0,"name":"Gold ♠"}]' AS BLOB));
INSERT INTO "log" VALUES(1,1,CAST('[{"event":"joined","seat":1,"name":""}]' AS BLOB));
INSERT INTO "log" VALUES(1,2,CAST('[{"event":"dealt","table":[[5,"diamonds"],[8,"clubs"],[1,"hearts"],[3,"hearts"]]}]' AS BLOB));
INSERT INTO "log" VALUES(1,3,CAST('[{"event":"slapped","seat":0,"reaction_ms":3000}]' AS BLOB));
INSERT INTO "log" VALUES(1,4,CAST('[{"event":"slapped_second","reaction_ms":3100}]' AS BLOB));
INSERT INTO "log" VALUES(1,5,CAST('[{"event":"judged","outcome":"correct","text":"8 × (5 − 3 + 1)","message":"That makes 24.","steps":["5 − 3 = 2","2 + 1 = 3","8 × 3 = 24"],"solution":null,"loser":1,"collected":[[5,"diamonds"],[8,"clubs"],[3,"hearts"],[1,"hearts"]],"solution_steps":[]},{"event":"adjusted","handicap":{"pace":["standard","standard"],"head_start":[0,23]}}]' AS BLOB));
INSERT INTO "log" VALUES(1,6,CAST('[{"event":"dealt","table":[[2,"hearts"],[4,"hearts"],[6,"clubs"],[6,"spades"]]}]' AS BLOB));
INSERT INTO "log" VALUES(1,7,CAST('[{"event":"slapped","seat":0,"reaction_ms":33950}]' AS BLOB));
INSERT INTO "log" VALUES(1,8,CAST('[{"event":"judged","outcome":"correct","text":"(6 − 4) × 2 × 6","message":"That makes 24.","steps":["6 − 4 = 2","2 × 2 = 4","4 × 6 = 24"],"solution":null,"loser":1,"collected":[[4,"hearts"],[6,"spades"],[6,"clubs"],[2,"hearts"]],"solution_steps":[]},{"event":"ended","winner":0,"resigned":false}]' AS BLOB));
INSERT INTO "log" VALUES(1,9,CAST('[{"event":"began","layout":{"piles":[[[6,"clubs"],[8,"hearts"],[3,"hearts"],[6,"spades"]],[[2,"clubs"],[10,"spades"],[5,"clubs"],[1,"diamonds"]]],"undealt":[[1,"clubs"],[7,"spades"],[2,"diamonds"],[10,"hearts"],[6,"diamonds"],[5,"spades"],[6,"hearts"],[7,"hearts"],[9,"spades"],[5,"diamonds"],[8,"spades"],[9,"clubs"],[10,"diamonds"],[3,"spades"],[7,"diamonds"],[4,"diamonds"],[1,"hearts"],[8,"diamonds"],[3,"diamonds"],[5,"hearts"],[4,"spades"],[10,"clubs"],[2,"hearts"],[3,"clubs"],[8,"clubs"],[1,"spades"],[4,"clubs"],[9,"hearts"],[4,"hearts"],[2,"spades"],[9,"diamonds"],[7,"clubs"]],"table":[null,null,null,null]}}]' AS BLOB));
INSERT INTO "log" VALUES(1,10,CAST('[{"event":"rearranged","layout":{"piles":[[[2,"diamonds"],[3,"spades"],[5,"diamonds"],[5,"hearts"]],[[6,"diamonds"],[1,"diamonds"],[6,"hearts"],[4,"hearts"]]],"undealt":[[8,"spades"],[2,"hearts"],[1,"hearts"],[7,"diamonds"],[5,"clubs"],[7,"hearts"],[4,"clubs"],[8,"clubs"],[1,"clubs"],[5,"spades"],[2,"clubs"],[9,"spades"],[3,"clubs"],[8,"diamonds"],[10,"diamonds"],[6,"spades"],[4,"diamonds"],[8,"hearts"],[10,"hearts"],[6,"clubs"],[3,"hearts"],[10,"spades"],[7,"spades"],[10,"clubs"],[4,"spades"],[9,"diamonds"],[9,"hearts"],[9,"clubs"],[1,"spades"],[2,"spades"],[3,"diamonds"],[7,"clubs"]],"table":[null,null,null,null]}},{"event":"dealt","table":[[2,"diamonds"],[3,"spades"],[6,"diamonds"],[1,"diamonds"]]}]' AS BLOB));
INSERT INTO "log" VALUES(1,11,CAST('[{"event":"paused","seat":1,"away":false,"thought_ms":0}]' AS BLOB));
INSERT INTO "log" VALUES(1,12,CAST('[{"event":"resumed"}]' AS BLOB));
INSERT INTO "log" VALUES(1,13,CAST('[{"event":"said_stuck","seat":0,"place":1}]' AS BLOB));
INSERT INTO "log" VALUES(1,14,CAST('[{"event":"slapped","seat":1,"reaction_ms":31000}]' AS BLOB));
INSERT INTO "log" VALUES(1,15,CAST('[{"event":"judged","outcome":"stopped_writing","text":"","message":"The answer stopped for too long.","steps":[],"solution":"6 × (2 − 1 + 3)","loser":1,"collected":[[2,"diamonds"],[6,"diamonds"],[3,"spades"],[1,"diamonds"]],"solution_steps":["2 − 1 = 1","1 + 3 = 4","6 × 4 = 24"]},{"event":"adjusted","handicap":{"pace":["standard","standard"],"head_start":[0,30]}}]' AS BLOB));
INSERT INTO "log" VALUES(1,16,CAST('[{"event":"dealt","table":[[5,"diamonds"],[5,"hearts"],[6,"hearts"],[4,"hearts"]]}]' AS BLOB));
INSERT INTO "log" VALUES(2,0,CAST('[{"event":"opened","options":{"opponent":"same-screen","cards_each":4,"face_cards":true,"level":"learner","handicap":{"pace":["none","quick"],"head_start":[3,0]},"gentle":null,"keep_close":false}},{"event":"began","layout":{"piles":[[[4,"hearts"],[5,"spades"],[1,"hearts"],[7,"spades"]],[[2,"diamonds"],[7,"hearts"],[10,"spades"],[13,"diamonds"]]],"undealt":[[8,"hearts"],[10,"clubs"],[2,"hearts"],[13,"hearts"],[3,"hearts"],[11,"spades"],[6,"diamonds"],[8,"spades"],[3,"spades"],[4,"clubs"],[5,"hearts"],[1,"diamonds"],[9,"clubs"],[13,"clubs"],[1,"clubs"],[3,"diamonds"],[4,"spades"],[7,"clubs"],[12,"spades"],[11,"hearts"],[8,"clubs"],[12,"hearts"],[11,"clubs"],[13,"spades"],[5,"clubs"],[6,"spades"],[12,"clubs"],[7,"diamonds"],[12,"diamonds"],[9,"hearts"],[11,"diamonds"],[1,"spades"],[10,"diamonds"],[10,"hearts"],[5,"diamonds"],[3,"clubs"],[6,"clubs"],[2,"clubs"],[9,"spades"],[2,"spades"],[9,"diamonds"],[8,"diamonds"],[6,"hearts"],[4,"diamonds"]],"table":[null,null,null,null]}},{"event":"joined","seat":0,"name":""},{"event":"joined","seat":1,"name":""}]' AS BLOB));
INSERT INTO "log" VALUES(2,1,CAST('[{"event":"dealt","table":[[4,"hearts"],[5,"spades"],[2,"diamonds"],[7,"hearts"]]}]' AS BLOB));
INSERT INTO "log" VALUES(2,2,CAST('[{"event":"said_stuck","seat":0,"place":0}]' AS BLOB));
INSERT INTO "log" VALUES(2,3,CAST('[{"event":"swapped","places":[0,3],"solution":"(7 + 5) × (4 − 2)","solution_steps":["7 + 5 = 12","4 − 2 = 2","12 × 2 = 24"]}]' AS BLOB));
INSERT INTO "log" VALUES(2,4,CAST('[{"event":"dealt","table":[[1,"hearts"],[5,"spades"],[2,"diamonds"],[10,"spades"]]}]' AS BLOB));
INSERT INTO "log" VALUES(2,5,CAST('[{"event":"said_stuck","seat":0,"place":0}]' AS BLOB));
INSERT INTO "log" VALUES(2,6,CAST('[{"event":"swapped","places":[0,3],"solution":"5 − 1 + 10 × 2","solution_steps":["5 − 1 = 4","10 × 2 = 20","4 + 20 = 24"]}]' AS BLOB));
INSERT INTO "log" VALUES(2,7,CAST('[{"event":"dealt","table":[[7,"spades"],[5,"spades"],[2,"diamonds"],[13,"diamonds"]]}]' AS BLOB));
INSERT INTO "log" VALUES(2,8,CAST('[{"event":"said_stuck","seat":0,"place":0}]' AS BLOB));
INSERT INTO "log" VALUES(2,9,CAST('[{"event":"swapped","places":[0,3],"solution":"13 × (7 − 5) − 2","solution_steps":["7 − 5 = 2","13 × 2 = 26","26 − 2 = 24"]}]' AS BLOB));
INSERT INTO "log" VALUES(2,10,CAST('[{"event":"dealt","table":[[4,"hearts"],[5,"spades"],[2,"diamonds"],[7,"hearts"]]}]' AS BLOB));
INSERT INTO "log" VALUES(2,11,CAST('[{"event":"said_stuck","seat":0,"place":0}]' AS BLOB));
INSERT INTO "log" VALUES(2,12,CAST('[{"event":"swapped","places":[0,3],"solution":"(7 + 5) × (4 − 2)","solution_steps":["7 + 5 = 12","4 − 2 = 2","12 × 2 = 24"]}]' AS BLOB));
INSERT INTO "log" VALUES(2,13,CAST('[{"event":"dealt","table":[[1,"hearts"],[5,"spades"],[2,"diamonds"],[10,"spades"]]}]' AS BLOB));
INSERT INTO "log" VALUES(2,14,CAST('[{"event":"said_stuck","seat":0,"place":0}]' AS BLOB));
INSERT INTO "log" VALUES(2,15,CAST('[{"event":"swapped","places":[0,3],"solution":"5 − 1 + 10 × 2","solution_steps":["5 − 1 = 4","10 × 2 = 20","4 + 20 = 24"]}]' AS BLOB));
INSERT INTO "log" VALUES(2,16,CAST('[{"event":"dealt","table":[[7,"spades"],[5,"spades"],[2,"diamonds"],[13,"diamonds"]]}]' AS BLOB));
INSERT INTO "log" VALUES(2,17,CAST('[{"event":"said_stuck","seat":0,"place":0}]' AS BLOB));
INSERT INTO "log" VALUES(2,18,CAST('[{"event":"swapped","places":[0,3],"solution":"13 × (7 − 5) − 2","solution_steps":["7 − 5 = 2","13 × 2 = 26","26 − 2 = 24"]}]' AS BLOB));
INSERT INTO "log" VALUES(2,19,CAST('[{"event":"dealt","table":[[4,"hearts"],[5,"spades"],[2,"diamonds"],[7,"hearts"]]}]' AS BLOB));
INSERT INTO "log" VALUES(2,20,CAST('[{"event":"said_stuck","seat":0,"place":0}]' AS BLOB));
INSERT INTO "log" VALUES(2,21,CAST('[{"event":"swapped","places":[0,3],"solution":"(7 + 5) × (4 − 2)","solution_steps":["7 + 5 = 12","4 − 2 = 2","12 × 2 = 24"]}]' AS BLOB));
INSERT INTO "log" VALUES(2,22,CAST('[{"event":"dealt","table":[[1,"hearts"],[5,"spades"],[2,"diamonds"],[10,"spades"]]}]' AS BLOB));
INSERT INTO "log" VALUES(2,23,CAST('[{"event":"said_stuck","seat":0,"place":0}]' AS BLOB));
INSERT INTO "log" VALUES(2,24,CAST('[{"event":"swapped","places":[0,3],"solution":"5 − 1 + 10 × 2","solution_steps":["5 − 1 = 4","10 × 2 = 20","4 + 20 = 24"]},{"event":"reshuffled","layout":{"piles":[[[10,"hearts"],[1,"clubs"],[2,"spades"],[5,"clubs"]],[[9,"clubs"],[3,"spades"],[3,"clubs"],[4,"diamonds"]]],"undealt":[[12,"diamonds"],[12,"clubs"],[6,"hearts"],[13,"clubs"],[10,"clubs"],[7,"diamonds"],[8,"spades"],[8,"hearts"],[1,"spades"],[6,"diamonds"],[12,"spades"],[4,"spades"],[6,"spades"],[12,"hearts"],[11,"hearts"],[5,"hearts"],[7,"hearts"],[11,"spades"],[2,"clubs"],[3,"hearts"],[4,"hearts"],[11,"diamonds"],[9,"diamonds"],[2,"diamonds"],[10,"diamonds"],[11,"clubs"],[7,"clubs"],[1,"hearts"],[8,"diamonds"],[10,"spades"],[13,"spades"],[2,"hearts"],[5,"spades"],[13,"diamonds"],[6,"clubs"],[7,"spades"],[8,"clubs"],[13,"hearts"],[3,"diamonds"],[9,"spades"],[1,"diamonds"],[5,"diamonds"],[4,"clubs"],[9,"hearts"]],"table":[null,null,null,null]}}]' AS BLOB));
INSERT INTO "log" VALUES(2,25,CAST('[{"event":"dealt","table":[[10,"hearts"],[1,"clubs"],[9,"clubs"],[3,"spades"]]}]' AS BLOB));
INSERT INTO "log" VALUES(2,26,CAST('[{"event":"paused","seat":0,"away":false,"thought_ms":0}]' AS BLOB));
INSERT INTO "log" VALUES(3,0,CAST('[{"event":"opened","options":{"opponent":"computer","cards_each":4,"face_cards":false,"level":"sharp","handicap":{"pace":["standard","standard"],"head_start":[0,0]},"gentle":null,"keep_close":false}},{"event":"began","layout":{"piles":[[[7,"spades"],[6,"clubs"],[9,"clubs"],[5,"hearts"]],[[7,"clubs"],[3,"hearts"],[3,"diamonds"],[3,"clubs"]]],"undealt":[[9,"diamonds"],[8,"spades"],[1,"diamonds"],[8,"clubs"],[5,"diamonds"],[1,"clubs"],[6,"hearts"],[10,"spades"],[2,"diamonds"],[9,"hearts"],[10,"clubs"],[8,"hearts"],[5,"clubs"],[1,"spades"],[2,"spades"],[1,"hearts"],[5,"spades"],[3,"spades"],[4,"spades"],[10,"hearts"],[4,"diamonds"],[2,"clubs"],[4,"hearts"],[6,"diamonds"],[10,"diamonds"],[7,"hearts"],[2,"hearts"],[8,"diamonds"],[6,"spades"],[7,"diamonds"],[4,"clubs"],[9,"spades"]],"table":[null,null,null,null]}},{"event":"joined","seat":0,"name":""},{"event":"joined","seat":1,"name":""}]' AS BLOB));
INSERT INTO "log" VALUES(3,1,CAST('[{"event":"dealt","table":[[7,"spades"],[6,"clubs"],[7,"clubs"],[3,"hearts"]]}]' AS BLOB));
INSERT INTO "log" VALUES(3,2,CAST('[{"event":"slapped","seat":0,"reaction_ms":0}]' AS BLOB));
INSERT INTO "log" VALUES(3,3,CAST('[{"event":"judged","outcome":"wrong","text":"99+1","message":"There is no 99 on the table.","steps":["99 + 1 = 100"],"solution":"6 × (3 + 7 ÷ 7)","loser":0,"collected":[[7,"clubs"],[7,"spades"],[3,"hearts"],[6,"clubs"]],"solution_steps":["7 ÷ 7 = 1","3 + 1 = 4","6 × 4 = 24"]}]' AS BLOB));
INSERT INTO "log" VALUES(3,4,CAST('[{"event":"ended","winner":1,"resigned":true}]' AS BLOB));
INSERT INTO "log" VALUES(4,0,CAST('[{"event":"opened","options":{"opponent":"same-screen","cards_each":4,"face_cards":false,"level":"learner","handicap":{"pace":["none","none"],"head_start":[0,0]},"gentle":"easy","keep_close":false}},{"event":"began","layout":{"piles":[[[3,"spades"],[5,"diamonds"],[5,"spades"],[6,"diamonds"]],[[9,"clubs"],[8,"diamonds"],[7,"spades"],[1,"hearts"]]],"undealt":[[6,"hearts"],[10,"hearts"],[1,"spades"],[9,"spades"],[9,"diamonds"],[6,"spades"],[4,"spades"],[2,"diamonds"],[8,"clubs"],[10,"clubs"],[4,"diamonds"],[10,"spades"],[10,"diamonds"],[4,"clubs"],[3,"diamonds"],[2,"clubs"],[8,"hearts"],[5,"hearts"],[3,"clubs"],[7,"clubs"],[2,"hearts"],[9,"hearts"],[7,"hearts"],[6,"clubs"],[4,"hearts"],[1,"diamonds"],[8,"spades"],[1,"clubs"],[5,"clubs"],[3,"hearts"],[7,"diamonds"],[2,"spades"]],"table":[null,null,null,null]}},{"event":"joined","seat":0,"name":""},{"event":"joined","seat":1,"name":""}]' AS BLOB));
INSERT INTO "log" VALUES(4,1,CAST('[{"event":"rearranged","layout":{"piles":[[[3,"hearts"],[5,"spades"],[9,"diamonds"],[10,"hearts"]],[[1,"hearts"],[3,"spades"],[9,"clubs"],[8,"spades"]]],"undealt":[[5,"diamonds"],[7,"clubs"],[2,"spades"],[1,"spades"],[8,"hearts"],[9,"spades"],[6,"diamonds"],[3,"clubs"],[8,"diamonds"],[6,"spades"],[4,"hearts"],[5,"hearts"],[1,"clubs"],[3,"diamonds"],[4,"clubs"],[6,"clubs"],[6,"hearts"],[2,"clubs"],[5,"clubs"],[9,"hearts"],[4,"spades"],[2,"diamonds"],[7,"diamonds"],[8,"clubs"],[4,"diamonds"],[10,"diamonds"],[2,"hearts"],[7,"hearts"],[1,"diamonds"],[7,"spades"],[10,"spades"],[10,"clubs"]],"table":[null,null,null,null]}},{"event":"dealt","table":[[3,"hearts"],[5,"spades"],[1,"hearts"],[3,"spades"]]}]' AS BLOB));
INSERT INTO "log" VALUES(4,2,CAST('[{"event":"slapped","seat":0,"reaction_ms":0}]' AS BLOB));
INSERT INTO "log" VALUES(4,3,CAST('[{"event":"judged","outcome":"gave_up","text":"","message":"There was no answer.","steps":[],"solution":"(3 + 3) × (5 − 1)","loser":0,"collected":[[3,"hearts"],[5,"spades"],[3,"spades"],[1,"hearts"]],"solution_steps":["3 + 3 = 6","5 − 1 = 4","6 × 4 = 24"]}]' AS BLOB));
INSERT INTO "log" VALUES(4,4,CAST('[{"event":"rearranged","layout":{"piles":[[[1,"diamonds"],[4,"spades"],[4,"clubs"],[6,"hearts"],[10,"diamonds"],[8,"clubs"]],[[2,"clubs"],[5,"diamonds"]]],"undealt":[[7,"spades"],[7,"diamonds"],[4,"diamonds"],[6,"diamonds"],[7,"hearts"],[3,"diamonds"],[4,"hearts"],[5,"spades"],[2,"diamonds"],[10,"clubs"],[2,"hearts"],[8,"hearts"],[5,"hearts"],[10,"hearts"],[8,"diamonds"],[7,"clubs"],[2,"spades"],[1,"hearts"],[3,"clubs"],[1,"clubs"],[6,"clubs"],[8,"spades"],[5,"clubs"],[9,"diamonds"],[9,"spades"],[3,"spades"],[6,"spades"],[3,"hearts"],[9,"hearts"],[9,"clubs"],[10,"spades"],[1,"spades"]],"table":[null,null,null,null]}},{"event":"dealt","table":[[1,"diamonds"],[4,"spades"],[2,"clubs"],[5,"diamonds"]]}]' AS BLOB));
INSERT INTO "log" VALUES(4,5,CAST('[{"event":"slapped","seat":1,"reaction_ms":0}]' AS BLOB));
INSERT INTO "log" VALUES(4,6,CAST('[{"event":"judged","outcome":"gave_up","text":"","message":"There was no answer.","steps":[],"solution":"(2 − 1 + 5) × 4","loser":1,"collected":[[5,"diamonds"],[2,"clubs"],[4,"spades"],[1,"diamonds"]],"solution_steps":["2 − 1 = 1","1 + 5 = 6","6 × 4 = 24"]}]' AS BLOB));
INSERT INTO "log" VALUES(4,7,CAST('[{"event":"rearranged","layout":{"piles":[[[7,"diamonds"],[7,"clubs"],[2,"clubs"],[3,"clubs"]],[[8,"hearts"],[2,"hearts"],[10,"spades"],[5,"diamonds"]]],"undealt":[[6,"spades"],[3,"spades"],[9,"diamonds"],[1,"hearts"],[2,"diamonds"],[1,"clubs"],[9,"clubs"],[6,"hearts"],[3,"hearts"],[3,"diamonds"],[8,"diamonds"],[2,"spades"],[10,"diamonds"],[4,"spades"],[7,"spades"],[4,"diamonds"],[6,"diamonds"],[1,"spades"],[4,"hearts"],[5,"spades"],[8,"clubs"],[5,"clubs"],[4,"clubs"],[9,"spades"],[5,"hearts"],[6,"clubs"],[8,"spades"],[9,"hearts"],[10,"clubs"],[7,"hearts"],[1,"diamonds"],[10,"hearts"]],"table":[null,null,null,null]}},{"event":"dealt","table":[[7,"diamonds"],[7,"clubs"],[8,"hearts"],[2,"hearts"]]}]' AS BLOB));
INSERT INTO "log" VALUES(4,8,CAST('[{"event":"slapped","seat":0,"reaction_ms":0}]' AS BLOB));
INSERT INTO "log" VALUES(5,0,CAST('[{"event":"opened","options":{"opponent":"friend","cards_each":4,"face_cards":false,"level":"learner","handicap":{"pace":["standard","standard"],"head_start":[0,0]},"gentle":null,"keep_close":false}},{"event":"began","layout":{"piles":[[[3,"spades"],[9,"clubs"],[2,"diamonds"],[1,"spades"]],[[1,"hearts"],[3,"clubs"],[7,"hearts"],[10,"hearts"]]],"undealt":[[2,"hearts"],[6,"hearts"],[3,"diamonds"],[3,"hearts"],[8,"clubs"],[8,"diamonds"],[10,"diamonds"],[9,"spades"],[10,"clubs"],[1,"diamonds"],[1,"clubs"],[7,"spades"],[8,"spades"],[10,"spades"],[6,"clubs"],[5,"diamonds"],[4,"spades"],[6,"diamonds"],[9,"diamonds"],[7,"diamonds"],[2,"clubs"],[6,"spades"],[5,"hearts"],[4,"diamonds"],[2,"spades"],[7,"clubs"],[5,"clubs"],[5,"spades"],[9,"hearts"],[8,"hearts"],[4,"clubs"],[4,"hearts"]],"table":[null,null,null,null]}},{"event":"joined","seat":0,"name":""}]' AS BLOB));
CREATE TABLE matches (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            code TEXT UNIQUE,
            opened_at INTEGER NOT NULL,
            started INTEGER NOT NULL DEFAULT 0
        );
INSERT INTO "matches" VALUES(1,'ab17b27a76f2119a14b3','KFJ93P',1800001000,1);
INSERT INTO "matches" VALUES(2,'a15eb89459c66aae95bd',NULL,1800001073,1);
INSERT INTO "matches" VALUES(3,'e996d9bce8d93fbb4e7a',NULL,1800001083,1);
INSERT INTO "matches" VALUES(4,'87a90420e96685228f2e',NULL,1800001085,1);
INSERT INTO "matches" VALUES(5,'9216173011a41eae09ca','FYMXF7',1800001088,0);
CREATE TABLE players (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            owner BLOB NOT NULL,
            name TEXT NOT NULL,
            best_sprint INTEGER NOT NULL DEFAULT 0
        );
INSERT INTO "players" VALUES(1,X'6C09D9DD5B2A1AFB9B3650E0B87127EDD05EF8F3F69113AD9E9F887B82EC222E','',7);
CREATE TABLE streak_days (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            day TEXT NOT NULL,
            PRIMARY KEY (player, day)
        ) WITHOUT ROWID;
INSERT INTO "streak_days" VALUES(1,'2027-01-15');
CREATE TABLE tallies (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            day TEXT NOT NULL,
            tier TEXT NOT NULL,
            played INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            solved_ms INTEGER NOT NULL,
            PRIMARY KEY (player, day, tier)
        ) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(1,'2027-01-15','easy',2,2,8000);
INSERT INTO "tallies" VALUES(1,'2027-01-15','expert',1,1,4000);
INSERT INTO "tallies" VALUES(1,'2027-01-15','hard',1,1,4000);
INSERT INTO "tallies" VALUES(1,'2027-01-15','medium',1,1,4000);
INSERT INTO "tallies" VALUES(1,'2027-01-15','tricky',1,1,4000);
CREATE TABLE tokens (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            hash BLOB NOT NULL,
            seat INTEGER,
            PRIMARY KEY (match, hash)
        ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(1,X'823CE72B786E8BB8A55935B8372670DC100AAAF8B68BA262D34537D20519E083',0);
INSERT INTO "tokens" VALUES(1,X'B3D618AEEDC17B1EFB9299CABA6814941E2F0D07CCC5AE6E823B6585A06ECDF0',1);
INSERT INTO "tokens" VALUES(2,X'6DCB4D84562AD6B2420FC36DB372405D4740CA8BCD05F7EC48AEF9AA5870BA2E',NULL);
INSERT INTO "tokens" VALUES(3,X'3DF4B5CE6C742166D56583383D93E1A1C050584344D6C5B24EFBF688BD9159C0',0);
INSERT INTO "tokens" VALUES(4,X'8B0CCECF2272253D053C78EC454CE3102FAC634009B3D67D82399E13F1E38D9F',NULL);
INSERT INTO "tokens" VALUES(5,X'D4407EB590B955CCC2DE6450312E2DEB49F44262313B1736004CD4FA220A3FD5',0);
CREATE INDEX unstarted ON matches (opened_at) WHERE NOT started;
CREATE INDEX owners ON players (owner);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',5);
INSERT INTO "sqlite_sequence" VALUES('players',1);
COMMIT;
PRAGMA application_id = 1413886516;
PRAGMA user_version = 1;
