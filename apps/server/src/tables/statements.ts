import type { GameId, UserRef } from "@taoyuan/protocol";
import type { TableSeat } from "../generated/client.ts";
import { bool, int, json, nullable, oneOf, statement, text, texts, time } from "../platform/database/statement.ts";

type Sitter = Pick<TableSeat, "seat" | "userId" | "bot" | "ready" | "agreed"> & {
  /** In UTC, which they don't say. */
  since: string;
  seenAt: string;
  user: (UserRef & { guest: boolean; rating: number | null; ladders: Record<string, number> | null }) | null;
};

/** A table's row with its seats in order. */
const TABLE = {
  id: text,
  number: int,
  name: nullable(text),
  version: int,
  game: oneOf<GameId>('"GameId"'),
  options: json<object>(),
  rated: bool,
  termsVersion: int,
  playedEnoughUntil: nullable(time),
  private: bool,
  groupId: nullable(text),
  hostId: nullable(text),
  removed: texts,
  challengerId: nullable(text),
  challengedId: nullable(text),
  spare: nullable(bool),
  matchId: nullable(text),
  lastMatchId: nullable(text),
  challenged: nullable(json<UserRef>()),
  seats: json<Sitter[]>(),
};

/** Selects it for each row of `t`. */
const TABLE_WITH_SEATS = `id, number, name, version, game, options, rated, "termsVersion", "playedEnoughUntil", private,
  "groupId", "hostId", removed, "challengerId", "challengedId", spare, "matchId", "lastMatchId", (
  SELECT json_build_object('id', u.id, 'name', u.name) FROM "User" u WHERE u.id = t."challengedId") AS challenged, (
  SELECT coalesce(json_agg(json_build_object(
    'seat', s.seat, 'userId', s."userId", 'bot', s.bot, 'ready', s.ready, 'agreed', s.agreed,
    'since', s.since, 'seenAt', s."seenAt",
    'user', (
      SELECT json_build_object('id', u.id, 'name', u.name, 'guest', u."passwordHash" IS NULL, 'rating', (
        SELECT r.rating FROM "Rating" r WHERE r."userId" = u.id), 'ladders', (
        SELECT json_object_agg(l.ladder, l.rating) FROM "LadderRating" l WHERE l."userId" = u.id))
      FROM "User" u WHERE u.id = s."userId")
  ) ORDER BY s.seat), '[]') FROM "TableSeat" s WHERE s."tableId" = t.id) AS seats`;

export const findTable = statement(
  "read table",
  { takes: { id: text }, gives: TABLE },
  `SELECT ${TABLE_WITH_SEATS} FROM "Table" t WHERE id = $id`,
);

export const findChallenges = statement(
  "read challenges",
  { takes: { userId: text }, gives: TABLE },
  `SELECT ${TABLE_WITH_SEATS} FROM "Table" t WHERE "challengedId" = $userId ORDER BY number`,
);

const LISTED = `"groupId" IS NULL AND CASE WHEN $forLobby THEN NOT private ELSE spare IS NULL END`;
/** Playing, or between two games with nobody gone. In a busy hall the latter alone would fill a page. */
const HAS_COMPANY = `CASE WHEN "matchId" IS NOT NULL THEN true WHEN "lastMatchId" IS NULL THEN false ELSE
  (SELECT count(*) FROM "TableSeat" WHERE "tableId" = t.id) >=
  (SELECT greatest(2, count(*)) FROM "MatchPlayer" played WHERE played."matchId" = t."lastMatchId") END`;
const IN_ORDER = `ORDER BY spare DESC NULLS LAST, ${HAS_COMPANY}, number DESC`;

/** The public tables for the lobby, and otherwise the occupied ones. Never a group's. */
export const listTables = statement(
  "list tables",
  { takes: { forLobby: bool, size: int }, gives: { ...TABLE, total: int } },
  `SELECT ${TABLE_WITH_SEATS}, (SELECT count(*)::int FROM "Table" WHERE ${LISTED}) AS total
   FROM (SELECT * FROM "Table" t WHERE ${LISTED} ${IN_ORDER} LIMIT $size) t ${IN_ORDER}`,
);

export const listGroupTables = statement(
  "list group tables",
  { takes: { groupId: text, size: int }, gives: TABLE },
  `SELECT ${TABLE_WITH_SEATS} FROM "Table" t WHERE "groupId" = $groupId AND NOT private ${IN_ORDER} LIMIT $size`,
);

/** A row if the table is a group's, and the user is neither in that group nor seated there. */
export const findHiddenTable = statement(
  "find hidden table",
  { takes: { id: text, userId: nullable(text) }, gives: { id: text } },
  `SELECT id FROM "Table" t WHERE id = $id AND "groupId" IS NOT NULL
     AND NOT EXISTS (SELECT FROM "GroupMember" WHERE "groupId" = t."groupId" AND "userId" = $userId)
     AND NOT EXISTS (SELECT FROM "TableSeat" WHERE "tableId" = t.id AND "userId" = $userId)`,
);

export const findSeat = statement(
  "find seat",
  { takes: { userId: text }, gives: { id: text, matchId: nullable(text) } },
  `SELECT id, "matchId" FROM "TableSeat" JOIN "Table" ON id = "tableId" WHERE "userId" = $userId`,
);

export const findSpare = statement("find spare table", { gives: { id: text } }, `SELECT id FROM "Table" WHERE spare`);

/** Whether the one challenged takes it: from a friend, or from anyone. */
export const takesChallenge = statement(
  "takes challenge",
  { takes: { fromId: text, toId: text }, gives: { id: text } },
  `SELECT id FROM "User" WHERE id = $toId AND id <> $fromId AND (challenges = 'anyone' OR EXISTS (
     SELECT FROM "Friendship" WHERE accepted AND ("fromId", "toId") IN (($fromId, $toId), ($toId, $fromId))))`,
);

const EDITED = `id = ANY(ARRAY(SELECT "tableId" FROM "TableSeat" WHERE "userId" = ANY($movers::text[])) || $tableId::text)`;

export const lockTables = statement(
  "lock tables",
  { takes: { tableId: nullable(text), movers: texts }, gives: { id: text } },
  `SELECT id FROM "Table" WHERE ${EDITED} ORDER BY id FOR UPDATE`,
);

/** Apart from the lock, so that it sees the edits for which that waited. */
export const readEdited = statement(
  "read edited tables",
  { takes: { tableId: nullable(text), movers: texts }, gives: TABLE },
  `SELECT ${TABLE_WITH_SEATS} FROM "Table" t WHERE ${EDITED} ORDER BY id`,
);

/** The seats wait for the table's lock, as in every edit. Consent is for one game. */
export const claimTable = statement(
  "claim table",
  { takes: { id: text, version: int, matchId: text, challengedId: nullable(text) }, gives: { id: text } },
  `WITH claimed AS (
     UPDATE "Table" SET "matchId" = $matchId, "challengedId" = $challengedId, version = version + 1
     WHERE id = $id AND version = $version RETURNING id
   ), spent AS (
     UPDATE "TableSeat" SET ready = false, agreed = false
     WHERE "tableId" = (SELECT id FROM claimed) AND (ready OR agreed)
   )
   SELECT id FROM claimed`,
);

export const releaseTable = statement(
  "release table",
  { takes: { id: text, lastMatchId: text } },
  `UPDATE "Table" SET "matchId" = NULL, "lastMatchId" = $lastMatchId, version = version + 1 WHERE id = $id`,
);

export const restTable = statement(
  "rest table",
  { takes: { id: text, until: time } },
  `UPDATE "Table" SET "playedEnoughUntil" = $until WHERE id = $id`,
);

/**
 * Also brings back a time that a wrong clock put ahead, which would keep its seat until then. It passes over a seat that
 * is being edited, so it can't deadlock with the edit.
 */
export const markSeen = statement(
  "mark seats seen",
  { takes: { userIds: texts, at: time } },
  `UPDATE "TableSeat" SET "seenAt" = $at WHERE "userId" IN (
     SELECT "userId" FROM "TableSeat" WHERE "userId" = ANY($userIds::text[]) OR "seenAt" > $at FOR UPDATE SKIP LOCKED)`,
);
