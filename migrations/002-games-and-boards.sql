-- Splits `matches` into games, puzzle attempts, imported records and their boards.
-- A scope is a server, or a direct-message channel. Play time stands still while nobody can play.

-- Step: Servers and challenges

ALTER TABLE members RENAME COLUMN realmId TO scopeId;
ALTER TABLE rivals RENAME COLUMN realmId TO scopeId;
ALTER TABLE challenges RENAME COLUMN realmId TO scopeId;
ALTER TABLE ladders RENAME COLUMN realmId TO scopeId;
ALTER TABLE members ADD COLUMN locale TEXT; -- of their Discord app, as last seen
ALTER TABLE servers ADD COLUMN locale TEXT; -- that a Community server has chosen at Discord
DROP INDEX membersByRealm;
CREATE INDEX membersByScope ON members (scopeId, hidden);

DELETE FROM challenges WHERE NOT json_valid(terms);
UPDATE challenges SET terms = json_remove(
  json_set(terms, '$.ruleSet', (terms ->> 'variant') || iif(terms ->> 'flying', '-flying', '')), '$.variant', '$.flying'
);

ALTER TABLE challenges ADD COLUMN wishes TEXT; -- JSON: what `/play` was asked for
ALTER TABLE challenges ADD COLUMN place TEXT; -- JSON
ALTER TABLE challenges ADD COLUMN issuedAt INTEGER NOT NULL DEFAULT 0;
UPDATE challenges SET issuedAt = expiresAt - 86400000;
CREATE INDEX challengesOpen ON challenges (scopeId, expiresAt) WHERE opponentId IS NULL;
ALTER TABLE servers ADD COLUMN rolePingedAt INTEGER; -- when its role was last told of a waiting player

CREATE TABLE playTime (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  elapsed INTEGER NOT NULL
) STRICT;
INSERT INTO playTime VALUES (1, coalesce((SELECT connectedAt - downtime FROM uptime), 0));
DROP TABLE uptime;

ALTER TABLE servers ADD COLUMN presence TEXT NOT NULL DEFAULT 'absent'; -- of the bot user: member, outage or absent
UPDATE servers SET presence = iif(cutOffAt IS NULL, 'member', 'outage') WHERE removedAt IS NULL;
-- A server that has only the commands was taken for one that had removed the bot.
UPDATE servers SET removedAt = NULL WHERE removedAt IS NOT NULL
  AND EXISTS (SELECT 1 FROM matches WHERE realmId = servers.id AND reachable AND startedAt > removedAt);

-- Step: Seasons

-- A reset moves a ladder from `scopeId` to `archivedIn`. With neither, it awaits deletion.
ALTER TABLE ladders ADD COLUMN archivedIn TEXT;
ALTER TABLE ladders ADD COLUMN archivedAt INTEGER;
CREATE INDEX laddersArchived ON ladders (archivedIn) WHERE archivedIn IS NOT NULL;
CREATE INDEX laddersRetired ON ladders (id) WHERE scopeId IS NULL AND archivedIn IS NULL;

-- Only of archives that are gone. Other months' champions are read from the standings.
CREATE TABLE monthTrophies (
  userId TEXT NOT NULL,
  scopeId TEXT NOT NULL,
  month TEXT NOT NULL,
  variant TEXT NOT NULL,
  PRIMARY KEY (userId, scopeId, month, variant),
  FOREIGN KEY (userId, scopeId) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX monthTrophiesByScope ON monthTrophies (scopeId);

CREATE TABLE tournamentTrophies (
  userId TEXT NOT NULL,
  scopeId TEXT NOT NULL,
  tournamentId INTEGER NOT NULL,
  title TEXT NOT NULL,
  place INTEGER NOT NULL,
  wonAt INTEGER NOT NULL,
  PRIMARY KEY (userId, scopeId, tournamentId),
  FOREIGN KEY (userId, scopeId) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX tournamentTrophiesByEvent ON tournamentTrophies (scopeId, tournamentId);

-- How far each server that has asked for news has got: see `NewsProgress`.
CREATE TABLE news (
  scopeId TEXT PRIMARY KEY,
  locale TEXT NOT NULL,
  month TEXT,
  day INTEGER,
  dueAt INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX newsDue ON news (dueAt) WHERE dueAt IS NOT NULL;

-- Hiding, erasing or a changed result may give the month that was announced another champion.
CREATE TRIGGER monthChanged AFTER UPDATE ON standings WHEN old.season != 'all' BEGIN
  UPDATE news SET dueAt = 0
    WHERE month = old.season AND scopeId = (SELECT coalesce(scopeId, archivedIn) FROM ladders WHERE id = old.ladderId);
END;

CREATE TRIGGER monthLeft AFTER DELETE ON standings WHEN old.season != 'all' BEGIN
  UPDATE news SET dueAt = 0
    WHERE month = old.season AND scopeId = (SELECT coalesce(scopeId, archivedIn) FROM ladders WHERE id = old.ladderId);
END;

CREATE TABLE roleGrants (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  userId TEXT NOT NULL,
  scopeId TEXT NOT NULL,
  roleId TEXT NOT NULL,
  month TEXT, -- NULL: to be taken back
  isDue INTEGER NOT NULL, -- whether Discord has yet to follow
  UNIQUE (userId, scopeId, roleId),
  FOREIGN KEY (userId, scopeId) REFERENCES members ON DELETE CASCADE
) STRICT;
CREATE INDEX roleGrantsByScope ON roleGrants (scopeId);
CREATE INDEX roleGrantsDue ON roleGrants (id) WHERE isDue = 1;

-- How many have solved each day's puzzle in each server.
CREATE TABLE solverCounts (
  day INTEGER NOT NULL,
  scopeId TEXT NOT NULL,
  solvers INTEGER NOT NULL,
  PRIMARY KEY (day, scopeId)
) STRICT, WITHOUT ROWID;

-- Step: Game numbers

-- Games, puzzle attempts and records share one series of numbers. Deleting a number deletes all that hangs on it.
CREATE TABLE numbers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scopeId TEXT NOT NULL,
  createdAt INTEGER NOT NULL
) STRICT;
INSERT INTO numbers SELECT id, realmId, startedAt FROM matches;
DELETE FROM sqlite_sequence WHERE name = 'numbers';
INSERT INTO sqlite_sequence SELECT 'numbers', seq FROM sqlite_sequence WHERE name = 'matches';
CREATE INDEX numbersByScope ON numbers (scopeId);

-- What could not be read is kept here, out of the way, for the host to look at.
CREATE TABLE damagedRows (
  id INTEGER PRIMARY KEY REFERENCES numbers ON DELETE CASCADE,
  content TEXT NOT NULL -- JSON: the row as it stood
) STRICT;
INSERT INTO damagedRows
SELECT id, json_object('kind', kind, 'white', white, 'black', black, 'variant', variant, 'flying', flying,
  'start', start, 'moves', moves, 'state', state, 'ending', ending)
FROM matches WHERE CASE
  WHEN NOT json_valid(state) OR NOT json_valid(coalesce(ending, '{}')) THEN 1
  -- A value of the wrong type would be refused by its column, and a missing one would reopen a game or lose its clock.
  ELSE json_type(state, '$.clock.since') IS NOT 'integer'
    OR typeof(state ->> 'level') NOT IN ('integer', 'null')
    OR typeof(ending ->> 'winner') NOT IN ('integer', 'null')
    OR (ending ->> 'reason' IS NULL) != (endedAt IS NULL)
END;
DELETE FROM matches WHERE id IN (SELECT id FROM damagedRows);

-- Step: Games

CREATE TABLE games (
  id INTEGER PRIMARY KEY REFERENCES numbers ON DELETE CASCADE,
  scopeId TEXT NOT NULL,
  source TEXT NOT NULL,
  white TEXT NOT NULL, -- a user id, 'computer' or 'anonymous'
  black TEXT NOT NULL,
  level INTEGER, -- the computer's
  rated INTEGER NOT NULL,
  series TEXT, -- JSON: points won in the earlier games of a run of rematches
  startedAt INTEGER NOT NULL,
  presentAt TEXT, -- JSON: when each side last moved, or asked for the game. NULL: as it started
  ruleSet TEXT NOT NULL,
  start TEXT, -- NULL: the usual start

  moves TEXT NOT NULL, -- the truth: turns in notation, split by spaces
  draft TEXT NOT NULL, -- the unfinished turn
  revision INTEGER NOT NULL, -- rises with every change to the board; buttons carry it
  clock TEXT, -- JSON
  offers TEXT NOT NULL, -- JSON
  idleSince INTEGER NOT NULL, -- in play time

  isLive INTEGER NOT NULL, -- these four follow from the rest, and are kept to be searched
  turn INTEGER NOT NULL,
  computerToMove INTEGER NOT NULL,
  alarmAt INTEGER, -- in play time

  endedAt INTEGER,
  reason TEXT,
  winner INTEGER,
  ratingChanges TEXT, -- JSON
  rematchId INTEGER
) STRICT;
INSERT INTO games
SELECT id, realmId, iif(kind = 'people', 'challenge', 'computer'), white, black, state ->> 'level', rated,
  state -> 'series', startedAt, NULL, variant || iif(flying, '-flying', ''), start, moves, draft, revision,
  iif(kind = 'people', json_set(state -> 'clock', '$.used', 0), NULL), coalesce(state -> 'offers', '[]'),
  coalesce(state ->> '$.clock.since', 0), coalesce(state ->> '$.clock.control' LIKE '%+%', 0), turn, computerToMove,
  iif(endedAt IS NULL, coalesce(alarmAt, 0), NULL), endedAt, ending ->> 'reason', ending ->> 'winner',
  ending -> 'ratings', rematchId
FROM matches WHERE kind IN ('people', 'computer');

-- Clocks wait where the board never appeared, and where they stood still because the server was cut off.
CREATE TEMP TABLE waiting AS
SELECT matches.id, iif(messageId IS NULL, 0, cutOffAt) AS stoppedAt
FROM matches INDEXED BY matchesRunning LEFT JOIN servers ON servers.id = realmId
WHERE endedAt IS NULL AND kind = 'people' AND (messageId IS NULL OR (reachable AND cutOffAt IS NOT NULL));
UPDATE games SET
  clock = json_set(clock, '$.used', max(0, stoppedAt - (clock ->> 'since')), '$.since', NULL),
  idleSince = elapsed,
  alarmAt = elapsed + 14 * 86400000
FROM waiting, playTime WHERE waiting.id = games.id;
ALTER TABLE servers DROP COLUMN cutOffAt;

-- Step: Indexes of games

CREATE INDEX gamesByWhite ON games (white, scopeId, endedAt);
CREATE INDEX gamesByBlack ON games (black, scopeId, endedAt);
CREATE INDEX gamesRunning ON games (scopeId) WHERE endedAt IS NULL;
CREATE INDEX gamesByAlarm ON games (alarmAt) WHERE alarmAt IS NOT NULL;
CREATE INDEX gamesAwaitingComputer ON games (id) WHERE computerToMove = 1;
CREATE INDEX gamesWithoutMoves ON games (endedAt) WHERE moves = '' AND endedAt IS NOT NULL;

-- Step: Puzzles, records and reviews

CREATE TABLE puzzleAttempts (
  id INTEGER PRIMARY KEY REFERENCES numbers ON DELETE CASCADE,
  scopeId TEXT NOT NULL,
  userId TEXT NOT NULL,
  puzzle TEXT NOT NULL, -- JSON
  startedAt INTEGER NOT NULL,
  ruleSet TEXT NOT NULL,
  start TEXT,

  moves TEXT NOT NULL,
  draft TEXT NOT NULL,
  revision INTEGER NOT NULL,
  slip TEXT, -- the last try, if it was wrong
  hint TEXT, -- JSON
  score TEXT NOT NULL, -- JSON: wrong moves, hints and the rating
  expiresAt INTEGER NOT NULL, -- in play time
  turn INTEGER NOT NULL, -- these three follow from the rest, and are kept to be searched
  color INTEGER NOT NULL,
  computerToMove INTEGER NOT NULL,

  endedAt INTEGER,
  result TEXT, -- solved, unsolved or putAway
  isShared INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO puzzleAttempts
SELECT id, realmId, iif(white = 'computer', black, white),
  json_set(json_remove(coalesce(state -> 'puzzle', '{}'), '$.slip', '$.theme'), '$.goal', 'win', '$.asked', 1,
    '$.isPlayedOut', json('true'), '$.themes', json_array(state ->> '$.puzzle.theme'), '$.rating', NULL,
    '$.mistake', NULL, '$.wish', json_object('difficulty', state ->> '$.puzzle.difficulty', 'topic', NULL)),
  startedAt, variant || iif(flying, '-flying', ''), start, moves, draft, revision, state ->> '$.puzzle.slip', NULL, '{}',
  coalesce(alarmAt, 0), turn, white = 'computer', computerToMove, endedAt,
  iif(endedAt IS NULL, NULL, iif(ending ->> 'winner' = (white = 'computer'), 'solved', 'unsolved')), 0
FROM matches WHERE kind = 'puzzle';
CREATE INDEX puzzleAttemptsByUser ON puzzleAttempts (userId, scopeId, endedAt);
CREATE INDEX puzzleAttemptsByExpiry ON puzzleAttempts (expiresAt) WHERE endedAt IS NULL;
CREATE INDEX puzzleAttemptsAwaitingComputer ON puzzleAttempts (id) WHERE computerToMove = 1;
CREATE INDEX puzzleAttemptsWithoutMoves ON puzzleAttempts (endedAt) WHERE moves = '' AND endedAt IS NOT NULL;

-- Both go by a puzzle's position. A puzzle has no row here until somebody's try has counted.
CREATE TABLE puzzleRatings (
  position TEXT PRIMARY KEY,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE puzzlesSeen (
  userId TEXT NOT NULL,
  position TEXT NOT NULL,
  PRIMARY KEY (userId, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE records (
  id INTEGER PRIMARY KEY REFERENCES numbers ON DELETE CASCADE,
  scopeId TEXT NOT NULL,
  userId TEXT NOT NULL, -- who imported it
  importedAt INTEGER NOT NULL,
  whiteName TEXT NOT NULL, -- empty if the record gives none
  blackName TEXT NOT NULL,
  event TEXT NOT NULL, -- these two tags are empty too if it gives none
  date TEXT NOT NULL,
  reason TEXT NOT NULL,
  winner INTEGER,
  ruleSet TEXT NOT NULL,
  start TEXT,
  moves TEXT NOT NULL,
  variations TEXT NOT NULL -- split by commas: the ply at which each leaves the game, then its turns
) STRICT;
INSERT INTO records
SELECT id, realmId, white, startedAt, coalesce(state ->> '$.names[0]', ''), coalesce(state ->> '$.names[1]', ''),
  '', '',
  coalesce(ending ->> 'reason', 'unfinished'), ending ->> 'winner', variant || iif(flying, '-flying', ''), start, moves,
  ''
FROM matches WHERE kind = 'import';
CREATE INDEX recordsByUser ON records (userId, scopeId, importedAt);

ALTER TABLE reviews RENAME TO oldReviews;
CREATE TABLE reviews (
  id INTEGER PRIMARY KEY REFERENCES numbers ON DELETE CASCADE,
  review TEXT NOT NULL -- JSON
) STRICT;
INSERT INTO reviews SELECT matchId, review FROM oldReviews;
DROP TABLE oldReviews;

-- Step: Boards

-- Where each number's board is, and what it shows: see `BoardStatus`.
CREATE TABLE boards (
  id INTEGER PRIMARY KEY REFERENCES numbers ON DELETE CASCADE,
  channelId TEXT NOT NULL,
  fallbackId TEXT,
  messageId TEXT,
  locale TEXT NOT NULL,
  latestRevision INTEGER NOT NULL,
  shownRevision INTEGER NOT NULL,
  seenRevision INTEGER NOT NULL,
  owedSince INTEGER, -- in play time
  notice TEXT,
  copyColor INTEGER,
  copyChannelId TEXT,
  originId TEXT,
  originMessageId TEXT
) STRICT;
INSERT INTO boards (id, channelId, messageId, locale, latestRevision, shownRevision, seenRevision, owedSince, notice)
SELECT matches.id, channelId, messageId, locale, iif(kind = 'import', 0, revision),
  iif(kind = 'import', 0, revision - unannounced), iif(kind = 'import', 0, revision - unannounced),
  iif(unannounced, elapsed, NULL), iif(unannounced AND kind = 'people', 'ending', NULL)
FROM matches, playTime;
UPDATE boards SET owedSince = (SELECT elapsed FROM playTime), seenRevision = -1 WHERE id IN (SELECT id FROM waiting);
DROP TABLE waiting;
CREATE INDEX boardsOwed ON boards (channelId) WHERE owedSince IS NOT NULL OR notice IS NOT NULL;

-- Messages beside a board, which are edited or deleted when their subject moves on: see `SideMessage`.
CREATE TABLE sideMessages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scopeId TEXT NOT NULL,
  channelId TEXT NOT NULL,
  messageId TEXT NOT NULL UNIQUE,
  locale TEXT NOT NULL,
  gameId INTEGER REFERENCES numbers ON DELETE CASCADE,
  challengeId INTEGER,
  subject TEXT NOT NULL, -- JSON
  digest TEXT NOT NULL,
  isDue INTEGER NOT NULL -- whether it may be out of date
) STRICT;
CREATE INDEX sideMessagesByGame ON sideMessages (gameId);
CREATE INDEX sideMessagesByChallenge ON sideMessages (challengeId) WHERE challengeId IS NOT NULL;
CREATE INDEX sideMessagesDue ON sideMessages (id) WHERE isDue = 1;

CREATE TRIGGER challengeClosed AFTER DELETE ON challenges BEGIN
  UPDATE sideMessages SET isDue = 1 WHERE challengeId = old.id;
END;

-- Messages that the bot posts or keeps up to date apart from any one game: see `Announcement`.
CREATE TABLE announcements (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scopeId TEXT NOT NULL,
  channelId TEXT NOT NULL,
  messageId TEXT,
  locale TEXT NOT NULL,
  label TEXT NOT NULL,
  topic TEXT NOT NULL, -- JSON, which names no user
  digest TEXT NOT NULL,
  changes INTEGER NOT NULL,
  expiresAt INTEGER NOT NULL,
  triedAt INTEGER
) STRICT;
CREATE INDEX announcementsByLabel ON announcements (scopeId, label);
CREATE INDEX announcementsDue ON announcements (id) WHERE changes > 0;
CREATE INDEX announcementsByExpiry ON announcements (expiresAt);

-- Step: Rulings

ALTER TABLE games ADD COLUMN hint TEXT; -- JSON: the move that the board marks
ALTER TABLE games ADD COLUMN ratingBasis TEXT; -- JSON: see `RatingBasis`

-- What arbiters have done: see `Ruling`.
CREATE TABLE rulings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scopeId TEXT NOT NULL,
  madeAt INTEGER NOT NULL,
  arbiterId TEXT NOT NULL,
  arbiterName TEXT,
  act TEXT NOT NULL, -- JSON, which names no user
  firstId TEXT, -- these two are whom it concerns
  secondId TEXT,
  reason TEXT
) STRICT;
CREATE INDEX rulingsByScope ON rulings (scopeId);
CREATE INDEX rulingsByArbiter ON rulings (arbiterId);
CREATE INDEX rulingsByFirst ON rulings (firstId);
CREATE INDEX rulingsBySecond ON rulings (secondId);
-- Step: Tournaments

CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY,
  scopeId TEXT NOT NULL,
  channelId TEXT NOT NULL,
  locale TEXT NOT NULL,
  organiserId TEXT NOT NULL,
  terms TEXT NOT NULL, -- JSON
  createdAt INTEGER NOT NULL,
  plannedAt INTEGER,
  hasTables INTEGER NOT NULL,
  hasEvent INTEGER NOT NULL,
  eventId TEXT,
  emptyWeeks INTEGER NOT NULL,

  revision INTEGER NOT NULL DEFAULT 0,
  state TEXT NOT NULL DEFAULT 'open',
  startsAt INTEGER,
  endsAt INTEGER,
  nextRoundAt INTEGER,
  pausedAt INTEGER,
  cutShortBy TEXT,

  dueAt INTEGER DEFAULT 0, -- when its next step may be due
  needsPreparing INTEGER NOT NULL DEFAULT 1 -- whether a thread or its event may be missing
) STRICT;
CREATE INDEX tournamentsByChannel ON tournaments (channelId, createdAt);
CREATE INDEX tournamentsByScope ON tournaments (scopeId);
CREATE INDEX tournamentsByOrganiser ON tournaments (organiserId);
CREATE INDEX tournamentsUnfinished ON tournaments (scopeId) WHERE state IN ('open', 'checkIn', 'running');
CREATE INDEX tournamentsDue ON tournaments (dueAt) WHERE dueAt IS NOT NULL;
CREATE INDEX tournamentsToPrepare ON tournaments (id) WHERE needsPreparing = 1;

CREATE TABLE entrants (
  tournamentId INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  number INTEGER NOT NULL,
  userId TEXT NOT NULL, -- or 'anonymous'
  seed INTEGER NOT NULL,
  status TEXT NOT NULL,
  absences INTEGER NOT NULL,
  presentAt INTEGER NOT NULL,
  PRIMARY KEY (tournamentId, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrantsByUser ON entrants (userId, tournamentId);

CREATE TABLE tournamentPairings (
  id INTEGER PRIMARY KEY,
  tournamentId INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  round INTEGER NOT NULL,
  "table" INTEGER NOT NULL,
  stage TEXT NOT NULL,
  white INTEGER NOT NULL, -- entrants' numbers
  black INTEGER,
  gameId INTEGER UNIQUE, -- a game without moves is cleared away, and its result stays here
  result TEXT,
  isQuickDraw INTEGER NOT NULL,
  dueAt INTEGER NOT NULL -- in play time
) STRICT;
CREATE INDEX tournamentPairingsByTournament ON tournamentPairings (tournamentId);
CREATE INDEX tournamentPairingsRunning ON tournamentPairings (dueAt) WHERE result IS NULL;

CREATE TABLE tournamentThreads (
  tournamentId INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  number INTEGER NOT NULL,
  threadId TEXT NOT NULL,
  PRIMARY KEY (tournamentId, number)
) STRICT, WITHOUT ROWID;

-- Step: Fair play

-- These tables outlast an erasure, so they name users by pseudonym: a hash of the id, keyed with this secret.
CREATE TABLE pseudonymKey (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  secret BLOB NOT NULL
) STRICT;
INSERT INTO pseudonymKey VALUES (1, randomblob(32));

CREATE TABLE pairings (
  player TEXT NOT NULL,
  ladderId INTEGER NOT NULL,
  variant TEXT NOT NULL,
  season TEXT NOT NULL,
  opponent TEXT NOT NULL,
  games INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  PRIMARY KEY (player, ladderId, variant, season, opponent)
) STRICT, WITHOUT ROWID;
CREATE INDEX pairingsByOpponent ON pairings (opponent);
CREATE INDEX pairingsByLadder ON pairings (ladderId);
CREATE INDEX pairingsByMonth ON pairings (season) WHERE season != 'all';

CREATE TABLE blocks (
  player TEXT NOT NULL,
  blocked TEXT NOT NULL,
  PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocksByBlocked ON blocks (blocked);

CREATE TABLE strikes (
  player TEXT NOT NULL,
  kind TEXT NOT NULL,
  target TEXT, -- whom a challenge named
  expiresAt INTEGER NOT NULL
) STRICT;
CREATE INDEX strikesByPlayer ON strikes (player, kind, expiresAt);
CREATE INDEX strikesByTarget ON strikes (target);
CREATE INDEX strikesByExpiry ON strikes (expiresAt);

CREATE TABLE hiddenMarks (
  player TEXT NOT NULL,
  scopeId TEXT NOT NULL,
  PRIMARY KEY (player, scopeId)
) STRICT, WITHOUT ROWID;
CREATE INDEX hiddenMarksByScope ON hiddenMarks (scopeId);

CREATE TABLE erasures (
  player TEXT PRIMARY KEY,
  expiresAt INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX erasuresByExpiry ON erasures (expiresAt);

-- By this an erasure finds the imports of a user's games.
CREATE INDEX recordsByOpening ON records (substr(moves, 1, 35));

-- Step: Analysis boards and openings

CREATE TABLE analyses (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  userId TEXT NOT NULL,
  scopeId TEXT NOT NULL,
  gameId INTEGER REFERENCES numbers ON DELETE SET NULL,
  ruleSet TEXT NOT NULL,
  start TEXT,
  moves TEXT NOT NULL, -- the main line
  variations TEXT NOT NULL, -- as in `records`
  path TEXT NOT NULL, -- to the position on show, written as a variation
  draft TEXT NOT NULL,
  page TEXT NOT NULL, -- JSON
  revision INTEGER NOT NULL,
  usedAt INTEGER NOT NULL
) STRICT;
CREATE INDEX analysesByUser ON analyses (userId);
CREATE INDEX analysesByGame ON analyses (gameId);
CREATE INDEX analysesByAge ON analyses (usedAt);

-- Each channel has its own books, so that nobody learns of games that they cannot see.
CREATE TABLE openingBooks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scopeId TEXT NOT NULL,
  variant TEXT NOT NULL,
  channelId TEXT NOT NULL,
  UNIQUE (scopeId, variant, channelId)
) STRICT;

CREATE TABLE openingMoves (
  bookId INTEGER NOT NULL,
  position INTEGER NOT NULL, -- these two are keys: see `Opening`
  move INTEGER NOT NULL,
  white INTEGER NOT NULL, -- games won
  draws INTEGER NOT NULL,
  black INTEGER NOT NULL,
  PRIMARY KEY (bookId, position, move)
) STRICT, WITHOUT ROWID;

-- How each finished game between people is counted, so that a ruling can undo it. Upkeep works off those that are due.
CREATE TABLE openingEntries (
  id INTEGER PRIMARY KEY REFERENCES numbers ON DELETE CASCADE,
  isDue INTEGER NOT NULL,
  bookId INTEGER, -- NULL: not counted
  winner INTEGER
) STRICT;
INSERT INTO openingEntries (id, isDue) SELECT id, 1 FROM games WHERE source = 'challenge' AND endedAt IS NOT NULL;
CREATE INDEX openingEntriesDue ON openingEntries (id) WHERE isDue = 1;

-- Step: Clearing up

-- Emptied first, since dropping it whole fills the temporary folder.
DELETE FROM matches;
DROP TABLE matches;
