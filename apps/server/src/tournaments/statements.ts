import type { Game, Rules, Verdict } from "@taoyuan/tournaments";
import type { TournamentExit } from "../generated/client.ts";
import {
  asJson,
  bool,
  int,
  json,
  nullable,
  oneOf,
  statement,
  text,
  texts,
  time,
} from "../platform/database/statement.ts";

const PAIRING = {
  id: text,
  round: int,
  board: int,
  players: texts,
  games: json<Game[]>(),
  verdict: nullable(json<Verdict>()),
  matchId: nullable(text),
  tableId: nullable(text),
  dueAt: nullable(time),
};
const PAIRINGS = `SELECT id, round, board, players, games, verdict, "matchId", "tableId", "dueAt" FROM "TournamentPairing"`;

export const lockTournament = statement(
  "tournament: lock",
  { takes: { id: text } },
  `SELECT FROM "Tournament" WHERE id = $id FOR NO KEY UPDATE`,
);

/** For the transactions of a match's start and end, which are the driver's. It takes the lock too. */
export const touchTournament = statement(
  "tournament: touch",
  { takes: { id: text }, gives: { rules: json<Rules>(), waitMinutes: int, paused: bool } },
  `UPDATE "Tournament" SET version = version + 1 WHERE id = $id RETURNING rules, "waitMinutes", paused`,
);

/** All of a tournament's, or some. Every edit reads them, and through Prisma a full field would hold up moves. */
export const readEntries = statement(
  "tournament: entries",
  {
    takes: { tournamentId: text, ids: nullable(texts) },
    gives: {
      id: text,
      userId: nullable(text),
      name: text,
      alias: nullable(text),
      checkedIn: bool,
      seed: nullable(int),
      ready: bool,
      out: nullable(oneOf<TournamentExit>("text")),
      trophy: nullable(int),
    },
  },
  `SELECT e.id, e."userId", coalesce((SELECT name FROM "User" WHERE id = e."userId"), '') AS name,
     (SELECT alias FROM "GroupMember" WHERE "groupId" = t."groupId" AND "userId" = e."userId"),
     "checkedIn", seed, ready, "out"::text, trophy
   FROM "Tournament" t JOIN "TournamentEntry" e ON e."tournamentId" = t.id
   WHERE t.id = $tournamentId AND ($ids::text[] IS NULL OR e.id = ANY($ids::text[])) ORDER BY "enteredAt", e.id`,
);

export const addPairings = statement(
  "tournament: add pairings",
  { takes: { rows: asJson<object[]>() } },
  `INSERT INTO "TournamentPairing" (id, "tournamentId", round, board, players, games, verdict, done, "dueAt")
   SELECT id, "tournamentId", round, board, players, games, verdict, verdict IS NOT NULL, "dueAt"
   FROM json_populate_recordset(NULL::"TournamentPairing", $rows::text::json)`,
);

export const readRounds = statement(
  "tournament: rounds",
  { takes: { tournamentId: text, from: int, to: int }, gives: PAIRING },
  `${PAIRINGS} WHERE "tournamentId" = $tournamentId AND round BETWEEN $from AND $to ORDER BY round, board`,
);

export const readOpenPairings = statement(
  "tournament: open pairings",
  { takes: { tournamentId: text }, gives: PAIRING },
  `${PAIRINGS} WHERE "tournamentId" = $tournamentId AND NOT done ORDER BY board`,
);

export const readPairingOfMatch = statement(
  "tournament: pairing of a match",
  { takes: { matchId: text }, gives: PAIRING },
  `${PAIRINGS} WHERE "matchId" = $matchId`,
);

/** The game that was running, if any, no longer counts. */
export const writePairing = statement(
  "tournament: write pairing",
  { takes: { row: asJson<object>() } },
  `UPDATE "TournamentPairing" stored SET players = fresh.players, games = fresh.games, verdict = fresh.verdict,
     done = fresh.verdict IS NOT NULL, "dueAt" = fresh."dueAt", "matchId" = NULL, "tableId" = NULL
   FROM json_populate_record(NULL::"TournamentPairing", $row::text::json) fresh WHERE stored.id = fresh.id`,
);

export const claimPairing = statement(
  "tournament: claim pairing",
  { takes: { id: text, matchId: text, tableId: text }, gives: { id: text } },
  `UPDATE "TournamentPairing" SET "matchId" = $matchId, "tableId" = $tableId, "dueAt" = NULL
   WHERE id = $id AND NOT done AND "matchId" IS NULL RETURNING id`,
);

/** Gives the entries as they were. */
export const spendReadiness = statement(
  "tournament: spend readiness",
  { takes: { ids: texts }, gives: { id: text, ready: bool, isOut: bool } },
  `WITH spent AS (UPDATE "TournamentEntry" SET ready = false WHERE id = ANY($ids::text[]) AND ready)
   SELECT id, ready, "out" IS NOT NULL AS "isOut" FROM "TournamentEntry" WHERE id = ANY($ids::text[])`,
);

/** Asked as every match starts. */
export const readyEntriesOf = statement(
  "tournament: ready entries",
  { takes: { userIds: texts }, gives: { id: text, tournamentId: text } },
  `SELECT id, "tournamentId" FROM "TournamentEntry" WHERE "userId" = ANY($userIds::text[]) AND ready`,
);

/** Of the entry `e` in the tournament `t`: its account is deleted or banned, or has left the group. */
const IS_GONE = `e."out" IS NULL AND NOT EXISTS (
  SELECT FROM "User" u WHERE u.id = e."userId" AND NOT u.banned AND NOT u.leaving AND (t."groupId" IS NULL
    OR EXISTS (SELECT FROM "GroupMember" m WHERE m."groupId" = t."groupId" AND m."userId" = u.id)))`;

export const goneEntries = statement(
  "tournament: gone entries",
  { takes: { id: text }, gives: { id: text } },
  `SELECT e.id FROM "Tournament" t JOIN "TournamentEntry" e ON e."tournamentId" = t.id WHERE t.id = $id AND ${IS_GONE}`,
);

/** Those in which there may be something to do, whatever a node was doing when it stopped. */
export const tournamentsDue = statement(
  "tournament: due",
  { takes: { now: time, checkInBy: time }, gives: { id: text } },
  `SELECT id FROM "Tournament" t WHERE state IN ('open', 'running') AND (
     EXISTS (SELECT FROM "TournamentEntry" e WHERE e."tournamentId" = t.id AND ${IS_GONE})
     OR state = 'open' AND ("startsAt" <= $now OR "checkIn" = 'later' AND "startsAt" <= $checkInBy)
     OR state = 'running' AND NOT paused AND (
       NOT EXISTS (SELECT FROM "TournamentPairing" p WHERE p."tournamentId" = t.id AND NOT done)
       OR EXISTS (
         SELECT FROM "TournamentPairing" p WHERE p."tournamentId" = t.id AND NOT done AND "matchId" IS NULL AND (
           "dueAt" <= $now
           OR NOT EXISTS (SELECT FROM "TournamentEntry" e WHERE e.id = ANY(p.players) AND "out" IS NULL AND NOT ready)))))`,
);

export const seedEntries = statement(
  "tournament: seed",
  { takes: { ids: texts } },
  `UPDATE "TournamentEntry" SET seed = array_position($ids::text[], id) WHERE id = ANY($ids::text[])`,
);
