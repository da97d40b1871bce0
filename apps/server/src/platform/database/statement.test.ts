import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { useHall } from "../../testing/hall.ts";
import { migrate, readMigrations } from "./migrate.ts";
import { asJson, bool, int, json, nullable, statement, text, texts, time } from "./statement.ts";

const SOURCE = join(import.meta.dirname, "../..");
const files = readdirSync(SOURCE, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replaceAll("\\", "/"));
const modules = await Promise.all(
  files.filter((file) => file.endsWith("/statements.ts")).map((file) => import(join(SOURCE, file))),
);
const definitions = modules.flatMap((module) => Object.values(module).map(({ definition }) => definition));

const hall = useHall();
let schema;
beforeAll(async () => {
  schema = await PGlite.create();
  await migrate(schema, readMigrations());
});
afterAll(() => schema.close());

/** Where a statement's declared types differ from those that Postgres finds. */
async function mismatches({ text, takes, gives }) {
  const { queryParams, resultFields } = await schema.describeQuery(text);
  const named = async ({ dataTypeID }) =>
    (await schema.query("SELECT format_type($1, NULL) AS type", [dataTypeID])).rows[0].type;
  const found = { takes: {}, gives: {} };
  // A LIMIT takes a bigint, which a number serves for. A column of that type would come back as something else.
  for (const [place, parameter] of queryParams.entries())
    found.takes[Object.keys(takes)[place]] = (await named(parameter)).replace("bigint", "integer");
  for (const field of resultFields) found.gives[field.name] = await named(field);
  return Object.entries({ takes, gives }).flatMap(([side, declared]) =>
    Object.keys({ ...declared, ...found[side] })
      .filter((name) => !declared[name]?.types.includes(found[side][name]))
      .map((name) => `${side} ${name}: ${found[side][name]}`),
  );
}

test.each(definitions)("$name fits the schema", async (definition) => {
  expect(await mismatches(definition)).toEqual([]);
});

test("a statement that doesn't fit is found out", async () => {
  const check = (shape, source) => mismatches(statement("wrong", shape, source).definition);
  const source = `SELECT name, admin FROM "User" WHERE id = $id`;
  expect(await check({ takes: { id: int }, gives: { name: time, banned: bool } }, source)).toEqual([
    "takes id: text",
    "gives name: text",
    "gives banned: undefined",
    "gives admin: boolean",
  ]);
  await expect(check({}, source)).rejects.toThrow("$0");
  await expect(check({}, `SELECT nickname FROM "User"`)).rejects.toThrow("nickname");
});

test("each statement has a name of its own", () => {
  const names = definitions.map(({ name }) => name);
  expect(names).toContain("append");
  expect([...new Set(names)]).toEqual(names);
});

test("only code that works on any table writes SQL outside a feature's statements", () => {
  const exempt = /^generated\/|^platform\/database\/|\/statements\.ts$|\.test\.ts$|(^|\/)testing\//;
  const writesSql = (file) =>
    /\.query[<(]|\$(query|execute)Raw|\bstatement\(/.test(readFileSync(join(SOURCE, file), "utf8"));
  expect(files.filter((file) => !exempt.test(file) && writesSql(file)).sort()).toEqual([
    "upkeep/backup.ts",
    "upkeep/restore.ts",
  ]);
});

test("a statement gives the same through the driver and through Prisma", async () => {
  const shared = { words: texts, count: int, at: time, missing: nullable(text) };
  const echo = statement(
    "echo all",
    { takes: { ...shared, data: asJson() }, gives: { ...shared, data: json() } },
    `SELECT $data::text::json AS data, $words::text[] AS words, $count::int AS count, $at::timestamp AS at,
       $missing::text AS missing`,
  );
  const values = { words: ["桃", "$1"], count: 7, at: new Date(1e12), missing: null, data: { a: [1, "'"] } };
  expect(await echo(hall.inside.platform.sql, values)).toEqual([values]);
  expect(await hall.db.$transaction((tx) => echo(tx, values))).toEqual([values]);
});
