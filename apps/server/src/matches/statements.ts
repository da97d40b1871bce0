import type { GameTypes, Input, Told } from "@taoyuan/game";
import type { AbortReason } from "@taoyuan/protocol";
import {
  asJson,
  bool,
  bytes,
  int,
  ints,
  json,
  nullable,
  statement,
  text,
  texts,
  time,
} from "../platform/database/statement.ts";

/** The hall's own last word on a match. The game never sees it. */
type Abort = { type: "abort"; at: number; reason: AbortReason };

const ROW = { matchId: text, seq: int, input: json<Input | Abort>(), told: json<Told<GameTypes["event"]>[]>() };
const ROWS = `SELECT "matchId", seq, input, told FROM "JournalRow"`;

/** A revoked lease lets nothing in. A row that is there already is left out, and fails no neighbour. */
export const appendRows = statement(
  "append",
  { takes: { leaseId: text, matchIds: texts, seqs: ints, inputs: text, tolds: text }, gives: { matchId: text } },
  `WITH lease AS (SELECT FROM "Lease" WHERE id = $leaseId FOR KEY SHARE)
   INSERT INTO "JournalRow" ("matchId", seq, input, told)
   SELECT id, seq, input::json, told::json
   FROM unnest($matchIds::text[], $seqs::int[], string_to_array($inputs, chr(10)), string_to_array($tolds, chr(10)))
     AS row(id, seq, input, told)
   WHERE EXISTS (SELECT FROM lease)
   ON CONFLICT DO NOTHING RETURNING "matchId"`,
);

/** It waits for the same table as a move does, and writes nothing. */
export const probeJournal = statement("probe journal", {}, `DELETE FROM "JournalRow" WHERE false`);

export const readFirstPages = statement(
  "read first pages",
  { takes: { matchIds: texts, upTo: int }, gives: ROW },
  `${ROWS} WHERE "matchId" = ANY($matchIds::text[]) AND seq <= $upTo ORDER BY "matchId", seq`,
);

export const readPage = statement(
  "read journal",
  { takes: { matchId: text, after: int, upTo: int }, gives: ROW },
  `${ROWS} WHERE "matchId" = $matchId AND seq > $after AND seq <= $upTo ORDER BY seq`,
);

export const dueToPack = statement(
  "due to pack",
  { takes: { after: text, endedBy: time, most: int }, gives: { matchId: text } },
  `SELECT "matchId" FROM "JournalToPack" JOIN "Match" ON id = "matchId"
   WHERE "matchId" > $after AND id > $after AND "endedAt" <= $endedBy ORDER BY "matchId" LIMIT $most`,
);

/** The rows as they are stored, never parsed. A raw line break in JSON can only be white space. */
export const readLines = statement(
  "read journal's lines",
  { takes: { matchId: text, after: int, most: int }, gives: { seq: int, line: text } },
  `SELECT seq, replace('{"seq":' || seq || ',"input":' || input::text || ',"told":' || told::text || '}', chr(10), ' ') AS line
   FROM "JournalRow" WHERE "matchId" = $matchId AND seq > $after ORDER BY seq LIMIT $most`,
);

/** It does nothing if another node was first, or the match has been deleted. */
export const storePacked = statement(
  "store packed journal",
  { takes: { matchId: text, rows: bytes } },
  `WITH taken AS (
     DELETE FROM "JournalToPack" WHERE "matchId" = (SELECT id FROM "Match" WHERE id = $matchId FOR KEY SHARE)
     RETURNING "matchId"
   ), packed AS (
     INSERT INTO "PackedJournal" ("matchId", rows) SELECT "matchId", $rows::bytea FROM taken
   )
   DELETE FROM "JournalRow" WHERE "matchId" = (SELECT "matchId" FROM taken)`,
);

export const readPacked = statement(
  "read packed journal",
  { takes: { matchId: text }, gives: { rows: bytes } },
  `SELECT rows FROM "PackedJournal" WHERE "matchId" = $matchId`,
);

const MATCH = `id, game, version, seed, options, terms, rated, rewarded, private, "groupId", "sealedUntil", "tableId",
  "originKind", "originId", "leaseId", "startedAt"`;
const PLAYER = `"matchId", seat, "userId", bot, rating, "cardBack", once, heroes`;

export const beginMatch = statement(
  "begin match",
  { takes: { row: asJson<object>() } },
  `INSERT INTO "Match" (${MATCH}) SELECT ${MATCH} FROM json_populate_record(NULL::"Match", $row::text::json)`,
);

export const seatPlayers = statement(
  "seat players",
  { takes: { rows: asJson<object[]>() } },
  `INSERT INTO "MatchPlayer" (${PLAYER}) SELECT ${PLAYER} FROM json_populate_recordset(NULL::"MatchPlayer", $rows::text::json)`,
);

/** Only duels are packed: they are most of a hall's data, and the quiz goes on querying its rows. */
export const endMatch = statement(
  "end match",
  {
    takes: { id: text, at: time, result: asJson<object>(), rated: bool, finals: asJson<object[]>() },
    gives: { seat: int, userId: nullable(text) },
  },
  `WITH ended AS (
     UPDATE "Match" SET "endedAt" = $at, result = $result::text::json, rated = $rated, "leaseId" = NULL WHERE id = $id
     RETURNING id, game
   ), queued AS (
     INSERT INTO "JournalToPack" ("matchId") SELECT id FROM ended WHERE game = 'duel'
   )
   UPDATE "MatchPlayer" player SET "endedAt" = $at, outcome = final.outcome, heroes = final.heroes
   FROM json_populate_recordset(NULL::"MatchPlayer", $finals::text::json) final
   WHERE player."matchId" = $id AND player.seat = final.seat
   RETURNING player.seat, player."userId"`,
);

export const adoptOrphans = statement(
  "adopt matches",
  { takes: { leaseId: text }, gives: { id: text } },
  `UPDATE "Match" SET "leaseId" = $leaseId
   WHERE id IN (SELECT id FROM "Match" WHERE "leaseId" IS NULL AND "endedAt" IS NULL FOR NO KEY UPDATE SKIP LOCKED)
   RETURNING id`,
);
