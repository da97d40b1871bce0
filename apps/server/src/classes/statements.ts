import type { Classmate, Progress, Score } from "@taoyuan/protocol";
import type { Setup } from "@taoyuan/protocol/quiz";
import type { QuizTypes } from "@taoyuan/quiz";
import {
  asJson,
  bool,
  int,
  ints,
  json,
  nullable,
  statement,
  text,
  texts,
  time,
} from "../platform/database/statement.ts";

// Those that give one row do so since, through Prisma, a full class's would hold up moves.

export const readClassmates = statement(
  "read classmates",
  { takes: { groupId: text }, gives: { classmates: json<Classmate[]>() } },
  `SELECT coalesce(json_agg(json_build_object(
     'id', member."userId", 'name', (SELECT name FROM "User" WHERE id = member."userId"), 'alias', alias,
     'number', (SELECT number FROM "Pupil" WHERE "userId" = member."userId" AND "groupId" = $groupId)
   )), '[]') AS classmates FROM "GroupMember" member WHERE "groupId" = $groupId AND role = 'member'`,
);

/** Every member of any role, as a roster named them if one did. */
export const readEnrolled = statement(
  "read enrolled",
  { takes: { groupId: text }, gives: { alias: nullable(text), number: nullable(text) } },
  `SELECT coalesce("listedAs", alias) AS alias, number FROM "GroupMember" LEFT JOIN "Pupil" USING ("groupId", "userId")
   WHERE "groupId" = $groupId`,
);

export const replacePasswords = statement(
  "replace passwords",
  { takes: { ids: texts, hashes: texts } },
  `UPDATE "User" SET "passwordHash" = given.hash, "tokenVersion" = "tokenVersion" + 1
   FROM unnest($ids::text[], $hashes::text[]) AS given(id, hash) WHERE "User".id = given.id`,
);

/** By person: everyone who has begun, or only the one who is named. */
export const readProgress = statement(
  "read progress",
  {
    takes: { assignmentId: text, userId: nullable(text) },
    gives: { people: json<Record<string, Omit<Progress, "late">>>() },
  },
  `SELECT coalesce(json_object_agg("userId", progress), '{}') AS people FROM (
     SELECT "userId", json_build_object(
       'tries', count(*),
       'best', (array_agg(json_build_object('right', "right", 'asked', asked) ORDER BY 2 * "right" - asked DESC, "right" DESC)
         FILTER (WHERE state = 'done'))[1],
       'doneAt', (extract(epoch FROM min("endedAt") FILTER (WHERE state = 'done')) * 1000)::bigint,
       'halfway', bool_or(state IN ('running', 'paused'))
     ) AS progress FROM "AssignmentTry"
     WHERE "assignmentId" = $assignmentId AND ($userId::text IS NULL OR "userId" = $userId) GROUP BY "userId") each`,
);

export const countDone = statement(
  "count done",
  { takes: { assignmentId: text, groupId: text }, gives: { done: int, size: int } },
  `SELECT count(*)::int AS size, (count(*) FILTER (WHERE "userId" IN (
     SELECT "userId" FROM "AssignmentTry" WHERE "assignmentId" = $assignmentId AND state = 'done')))::int AS done
   FROM "GroupMember" WHERE "groupId" = $groupId AND role = 'member'`,
);

export const readMostMissed = statement(
  "read most missed",
  {
    takes: { assignmentId: text, groupId: text, limit: int },
    gives: { key: text, front: text, back: text, count: int },
  },
  `SELECT key, max(front) AS front, max(back) AS back, count(*)::int AS count FROM "AssignmentMiss"
   WHERE "assignmentId" = $assignmentId
     AND "userId" IN (SELECT "userId" FROM "GroupMember" WHERE "groupId" = $groupId AND role = 'member')
   GROUP BY key ORDER BY count(*) DESC, key LIMIT $limit`,
);

export const readRoundMarks = statement(
  "read round marks",
  { takes: { matchId: text }, gives: { people: json<Record<string, Score["right"]>>() } },
  `SELECT coalesce(json_object_agg("userId", "right"), '{}') AS people FROM "ClassRoundMark" WHERE "matchId" = $matchId`,
);

/** It gives no row if the person has an unfinished try, or may no longer do the work. */
export const beginTry = statement(
  "begin try",
  { takes: { matchId: text, assignmentId: text, userId: text, now: time }, gives: { id: text } },
  `INSERT INTO "AssignmentTry" (id, "assignmentId", "userId", "matchId", state, "startedAt")
   SELECT $matchId::text, id, "userId", $matchId::text, 'running', $now::timestamp
   FROM "Assignment" JOIN "GroupMember" USING ("groupId")
   WHERE id = $assignmentId AND "userId" = $userId AND NOT EXISTS (
     SELECT FROM "AssignmentTry"
     WHERE "assignmentId" = $assignmentId AND "userId" = $userId AND state IN ('running', 'paused'))
   FOR KEY SHARE OF "Assignment" RETURNING id`,
);

export const resumeTry = statement(
  "resume try",
  { takes: { pausedIn: text, matchId: text }, gives: { id: text } },
  `UPDATE "AssignmentTry" SET state = 'running', "matchId" = $matchId, rest = NULL
   WHERE "matchId" = $pausedIn AND state = 'paused' RETURNING id`,
);

/** Before its tries, in the order in which deleting it locks them. */
export const holdAssignment = statement(
  "hold assignment",
  { takes: { id: text }, gives: { id: text } },
  `SELECT id FROM "Assignment" WHERE id = $id FOR KEY SHARE`,
);

export const readPaper = statement(
  "read quiz paper",
  { takes: { matchId: text }, gives: { config: json<QuizTypes["config"]>() } },
  `SELECT input->'config' AS config FROM "JournalRow" WHERE "matchId" = $matchId AND seq = 1`,
);

export const readSetup = statement(
  "read quiz setup",
  { takes: { matchId: text }, gives: { setup: json<Setup>() } },
  `SELECT told->0->'event' AS setup FROM "JournalRow" WHERE "matchId" = $matchId AND seq = 1`,
);

export const endSitting = statement(
  "end sitting",
  {
    takes: { matchId: text, state: text, right: int, asked: int, rest: asJson<QuizTypes["config"] | null>(), at: time },
  },
  `UPDATE "AssignmentTry" SET state = $state::text::"TryState", "right" = "right" + $right, asked = asked + $asked,
     rest = nullif($rest::text, 'null')::json, "endedAt" = $at
   WHERE "matchId" = $matchId`,
);

export const noteMisses = statement(
  "note misses",
  { takes: { assignmentId: text, userId: text, keys: texts, fronts: texts, backs: texts } },
  `INSERT INTO "AssignmentMiss" ("assignmentId", "userId", key, front, back)
   SELECT $assignmentId::text, $userId::text, * FROM unnest($keys::text[], $fronts::text[], $backs::text[])
   ON CONFLICT DO NOTHING`,
);

export const isLeader = statement(
  "is leader",
  { takes: { groupId: text, userId: text }, gives: { leads: bool } },
  `SELECT role <> 'member' AS leads FROM "GroupMember" WHERE "groupId" = $groupId AND "userId" = $userId FOR SHARE`,
);

export const keepRound = statement(
  "keep round",
  {
    takes: {
      matchId: text,
      groupId: text,
      bankName: asJson<object>(),
      asked: int,
      at: time,
      userIds: texts,
      rights: ints,
    },
  },
  `WITH round AS (
     INSERT INTO "ClassRound" ("matchId", "groupId", "bankName", asked, "endedAt")
     VALUES ($matchId, $groupId, $bankName::text::json, $asked, $at))
   INSERT INTO "ClassRoundMark" ("matchId", "userId", "right")
   SELECT $matchId, id, sum(marks) FROM unnest($userIds::text[], $rights::int[]) AS seat(id, marks) GROUP BY id`,
);
