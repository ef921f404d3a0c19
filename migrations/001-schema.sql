-- A realm is a server, or a direct-message channel. Nothing is ever looked up across realms, except by its owner
-- to download or erase it. Times are milliseconds since 1970. Booleans are 0 or 1.

CREATE TABLE servers (
  id TEXT PRIMARY KEY,
  settings TEXT NOT NULL DEFAULT '{}', -- JSON: only what differs from the defaults
  removedAt INTEGER,
  cutOffAt INTEGER -- in play time: since when it has been removed, or in an outage
) STRICT, WITHOUT ROWID;
CREATE INDEX serversRemoved ON servers (removedAt) WHERE removedAt IS NOT NULL;

CREATE TABLE players (
  id TEXT PRIMARY KEY,
  profile TEXT NOT NULL -- JSON: preferences and puzzle progress
) STRICT, WITHOUT ROWID;

CREATE TABLE members (
  userId TEXT NOT NULL,
  realmId TEXT NOT NULL,
  name TEXT NOT NULL,
  hidden INTEGER NOT NULL DEFAULT 0,
  wins INTEGER NOT NULL DEFAULT 0,
  draws INTEGER NOT NULL DEFAULT 0,
  losses INTEGER NOT NULL DEFAULT 0,
  streak INTEGER NOT NULL DEFAULT 0,
  bestLevel INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (userId, realmId)
) STRICT, WITHOUT ROWID;
CREATE INDEX membersByRealm ON members (realmId, hidden);

-- Head-to-head results: each pair stands twice, once from each side.
CREATE TABLE rivals (
  userId TEXT NOT NULL,
  realmId TEXT NOT NULL,
  rivalId TEXT NOT NULL,
  wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  PRIMARY KEY (userId, realmId, rivalId),
  FOREIGN KEY (userId, realmId) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- AUTOINCREMENT here and below: an old button must never reach a newer row with the same id.
CREATE TABLE challenges (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  realmId TEXT NOT NULL,
  challengerId TEXT NOT NULL,
  opponentId TEXT, -- NULL: open to anyone
  terms TEXT NOT NULL, -- JSON
  rematchOf INTEGER UNIQUE,
  expiresAt INTEGER NOT NULL
) STRICT;
CREATE INDEX challengesByChallenger ON challenges (challengerId, expiresAt);
CREATE INDEX challengesByOpponent ON challenges (opponentId);
CREATE INDEX challengesByExpiry ON challenges (expiresAt);

CREATE TABLE matches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('people', 'computer', 'puzzle', 'import')),
  realmId TEXT NOT NULL,
  white TEXT NOT NULL, -- a user id, 'computer' or 'anonymous'
  black TEXT NOT NULL,
  variant TEXT NOT NULL,
  flying INTEGER NOT NULL,
  start TEXT, -- NULL: the usual start
  rated INTEGER NOT NULL,
  reachable INTEGER NOT NULL, -- whether the bot may post here unasked
  startedAt INTEGER NOT NULL,

  channelId TEXT NOT NULL, -- where the newest board is
  messageId TEXT,
  locale TEXT NOT NULL,

  moves TEXT NOT NULL, -- the truth: turns in notation, split by spaces
  draft TEXT NOT NULL, -- the unfinished turn
  revision INTEGER NOT NULL, -- rises with every change to the board; buttons carry it
  state TEXT NOT NULL, -- JSON: clock, offers, and what belongs to the kind
  turn INTEGER NOT NULL, -- these three follow from the rest, and are kept to be searched
  computerToMove INTEGER NOT NULL,
  alarmAt INTEGER, -- in play time: see `uptime`

  ending TEXT, -- JSON
  endedAt INTEGER,
  unannounced INTEGER NOT NULL DEFAULT 0, -- ended, and the last board has not been shown
  rematchId INTEGER
) STRICT;
CREATE INDEX matchesByWhite ON matches (white, realmId, endedAt, id, kind);
CREATE INDEX matchesByBlack ON matches (black, realmId, endedAt, id, kind);
CREATE INDEX matchesByRealm ON matches (realmId);
CREATE INDEX matchesRunning ON matches (channelId) WHERE endedAt IS NULL;
CREATE INDEX matchesByAlarm ON matches (alarmAt) WHERE alarmAt IS NOT NULL;
CREATE INDEX matchesOwed ON matches (id) WHERE computerToMove = 1;
CREATE INDEX matchesUnannouncedToWhite ON matches (white, realmId) WHERE unannounced = 1;
CREATE INDEX matchesUnannouncedToBlack ON matches (black, realmId) WHERE unannounced = 1;

CREATE TABLE reviews (
  matchId INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  review TEXT NOT NULL -- JSON
) STRICT;

-- A server's ratings hang on its ladder, so that a reset is one write. A ladder without a realm awaits deletion.
CREATE TABLE ladders (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  realmId TEXT UNIQUE
) STRICT;

CREATE TABLE ratings (
  userId TEXT NOT NULL,
  ladderId INTEGER NOT NULL,
  variant TEXT NOT NULL,
  rating REAL NOT NULL, -- these three as they stood after the last game
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  playedAt INTEGER NOT NULL,
  history TEXT NOT NULL, -- JSON: the latest ratings, for the chart
  agesAt INTEGER, -- when idleness next lowers the standing
  PRIMARY KEY (userId, ladderId, variant)
) STRICT;
CREATE INDEX ratingsByLadder ON ratings (ladderId);
CREATE INDEX ratingsByAge ON ratings (agesAt) WHERE agesAt IS NOT NULL;

CREATE TABLE standings (
  userId TEXT NOT NULL,
  ladderId INTEGER NOT NULL,
  variant TEXT NOT NULL,
  season TEXT NOT NULL, -- 'all', or a month such as '2027-01'
  score INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  hidden INTEGER NOT NULL,
  PRIMARY KEY (userId, ladderId, variant, season)
) STRICT, WITHOUT ROWID;
CREATE INDEX standingsByScore ON standings (ladderId, variant, season, hidden, score, userId);

-- How many shown players have each score. A rank is a sum over scores, however many players there are.
CREATE TABLE tallies (
  ladderId INTEGER NOT NULL REFERENCES ladders ON DELETE CASCADE,
  variant TEXT NOT NULL,
  season TEXT NOT NULL,
  score INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (ladderId, variant, season, score)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER standingAdded AFTER INSERT ON standings BEGIN
  INSERT INTO tallies VALUES (new.ladderId, new.variant, new.season, new.score, 1 - new.hidden)
    ON CONFLICT DO UPDATE SET players = players + excluded.players;
END;

CREATE TRIGGER standingChanged AFTER UPDATE ON standings BEGIN
  INSERT INTO tallies VALUES
    (old.ladderId, old.variant, old.season, old.score, old.hidden - 1),
    (new.ladderId, new.variant, new.season, new.score, 1 - new.hidden)
    ON CONFLICT DO UPDATE SET players = players + excluded.players;
END;

CREATE TRIGGER standingRemoved AFTER DELETE ON standings BEGIN
  UPDATE tallies SET players = players - 1 + old.hidden
    WHERE (ladderId, variant, season, score) = (old.ladderId, old.variant, old.season, old.score);
END;

-- Clocks run on play time: wall time less all downtime. An outage is then one write, not one for each game.
CREATE TABLE uptime (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  connectedAt INTEGER NOT NULL, -- the last moment at which Discord was known to be in reach
  downtime INTEGER NOT NULL
) STRICT;
