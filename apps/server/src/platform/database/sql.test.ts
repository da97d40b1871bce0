import { expect, test } from "vitest";
import { useHall } from "../../testing/hall.ts";
import { isDuplicate, isMissingRow } from "./database.ts";

const hall = useHall();
const sql = () => hall.inside.platform.sql;
const prepared = (name, text) => ({ name, text });
const PUT = prepared("put", `INSERT INTO "Setting" VALUES ($1, '1')`);
const isStored = async (key) => (await hall.db.setting.count({ where: { key } })) === 1;

test("a transaction commits whole or not at all", async () => {
  const refusal = new Error("no");
  const refused = sql().transaction((tx) => tx.query(PUT, ["refused"]).then(() => Promise.reject(refusal)));
  await expect(refused).rejects.toBe(refusal);
  expect(await sql().transaction((tx) => tx.query(PUT, ["kept"]).then(() => "value"))).toBe("value");
  expect([await isStored("refused"), await isStored("kept")]).toEqual([false, true]);
});

test("a transaction that can't commit says so, even if its work hid the cause", async () => {
  await sql().query("CREATE TABLE twins (name text UNIQUE DEFERRABLE INITIALLY DEFERRED)");
  await expect(sql().transaction((tx) => tx.query("INSERT INTO twins VALUES ('a'), ('a')"))).rejects.toThrow();
  const hiding = sql().transaction(async (tx) => {
    await tx.query(PUT, ["hidden"]);
    await tx.query(PUT, ["hidden"]).catch(() => {});
  });
  await expect(hiding).rejects.toThrow();
  expect(await isStored("hidden")).toBe(false);
});

const SILENT_PUT = { ...PUT, isSilent: true };
const GET = prepared("get", `SELECT key FROM "Setting" WHERE key = $1`);

test("statements that are awaited together run in the order of their calls", async () => {
  const found = await sql().transaction((tx) =>
    Promise.all([GET, SILENT_PUT, GET].map((statement) => tx.query(statement, ["ordered"]))),
  );
  expect(found).toEqual([[], [], [{ key: "ordered" }]]);
});

test.each([
  ["the commit", () => {}],
  ["a read", (tx) => tx.query(GET, ["any"])],
])("a silent statement's failure undoes its transaction, and is told as itself when %s follows", async (key, next) => {
  async function twice(tx) {
    await tx.query(SILENT_PUT, [key]);
    await tx.query(SILENT_PUT, [key]);
    await next(tx);
  }
  // A server's errors may or may not come in one packet.
  for (let tries = 0; tries < 30; tries++) expect(await sql().transaction(twice).catch(isDuplicate)).toBe(true);
  expect(await isStored(key)).toBe(false);
});

test("no write outlives a transaction that is refused while it is on its way", async () => {
  let late;
  const refused = sql().transaction((tx) => {
    late = tx;
    return Promise.all([tx.query(SILENT_PUT, ["hasty"]), Promise.reject(new Error("no"))]);
  });
  await expect(refused).rejects.toThrow("no");
  await expect(late.query(SILENT_PUT, ["late"])).rejects.toThrow();
  expect([await isStored("hasty"), await isStored("late")]).toEqual([false, false]);
});

test("a prepared statement outlasts its errors, which are told apart as Prisma's are", async () => {
  const LINK = prepared("link", `INSERT INTO "Link" VALUES ($1, $2, $3)`);
  const link = (code, userId) => sql().query(LINK, [code, userId, new Date()]);
  const kindOf = (error) => [isDuplicate(error), isMissingRow(error)];
  expect(await link("a", "nobody").catch(kindOf)).toEqual([false, true]);
  expect(await link("a", null)).toEqual([]);
  expect(await link("a", null).catch(kindOf)).toEqual([true, false]);
  expect(await link("b", null)).toEqual([]);
});

test("text travels unchanged, alone and in lists", async () => {
  const texts = ["桃园", 'a "b", {c}', "back\\slash", "'", "NULL", ""];
  const ECHO = prepared("echo", "SELECT $1::text[] AS texts, $2::text AS text");
  for (const text of texts) expect(await sql().query(ECHO, [texts, text])).toEqual([{ texts, text }]);
});

test("a time means the same as to Prisma, whatever this machine's zone", async () => {
  expect(new Date().getTimezoneOffset()).not.toBe(0);
  const expiresAt = new Date("2030-01-02T03:04:05.678Z");
  await sql().query(prepared("expire", `INSERT INTO "Link" VALUES ('time', NULL, $1)`), [expiresAt]);
  const READ = prepared("expiry", `SELECT "expiresAt" FROM "Link" WHERE "codeHash" = 'time'`);
  expect(await hall.db.link.findUnique({ where: { codeHash: "time" } })).toMatchObject({ expiresAt });
  expect(await sql().query(READ)).toEqual([{ expiresAt }]);
});
