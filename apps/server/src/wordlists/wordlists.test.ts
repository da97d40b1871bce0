import { Readable } from "node:stream";
import { PGlite } from "@electric-sql/pglite";
import { toCsv } from "@taoyuan/protocol";
import { listLimits } from "@taoyuan/protocol/wordlists";
import { expected, fixture, fixturePath, longList } from "@taoyuan/wordlists/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { listSheet } from "../../../web/src/wordlists/sheet.ts";
import { migrate, readMigrations } from "../platform/database/migrate.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal } from "../testing/person.ts";
import { taoyuan } from "../testing/process.ts";
import { Importer } from "./importer.ts";
import { WordLists } from "./lists.ts";
import { readParts, toParts } from "./parts.ts";

const hall = useHall();

const upload = (person, file, name = "Unit 1") =>
  person.call("POST /wordlists", { query: { name }, file: new Blob([file]) });
const open = (person, id) => person.call("GET /wordlists/:id", { params: { id } });
const change = (person, id, body) => person.call("PATCH /wordlists/:id", { params: { id }, body });
const remove = (person, id) => person.call("DELETE /wordlists/:id", { params: { id } });
const listsOf = async (person) => (await person.call("GET /wordlists")).lists;

test("a preview saves nothing; an import is listed, renamed, exported with the account, and deleted", async () => {
  const ann = await hall.person();
  const { entries } = expected["title-and-gaps.csv"];
  const file = fixture("title-and-gaps.csv");
  const skipped = [{ line: 1, reason: "heading", text: "七年级上册 Unit 1 单词表" }];
  const preview = await ann.call("POST /wordlists/preview", { file: new Blob([file]) });
  expect(preview).toEqual({ size: 12, entries, skipped, warnings: [], leftOut: [] });
  expect(await listsOf(ann)).toEqual([]);

  const { id, ...report } = await upload(ann, file);
  expect(report).toEqual({ size: 12, skipped, warnings: [], leftOut: [] });
  await change(ann, id, { name: "<b>七上</b>" });
  expect(await listsOf(ann)).toMatchObject([{ id, name: "<b>七上</b>", size: 12, shared: false }]);
  expect(await open(ann, id)).toMatchObject({ mine: true, entries, createdAt: expect.closeTo(Date.now(), -6) });
  expect(await ann.call("GET /me/export")).toMatchObject({ wordLists: [{ id, entries }] });

  await remove(ann, id);
  expect(await refusal(open(ann, id))).toBe("not_found");
});

test("others read a list only while it is shared, and never change it", async () => {
  const [ann, bob, visitor] = await Promise.all([hall.person(), hall.person(), hall.visitor()]);
  const { id } = await upload(ann, fixture("workbook.xlsx"));
  const asOthers = () => Promise.all([bob, visitor].map((person) => refusal(open(person, id))));
  expect(await asOthers()).toEqual(["not_found", "not_found"]);

  await change(ann, id, { shared: true });
  expect(await open(visitor, id)).toMatchObject({ mine: false, size: 12 });
  expect(await refusal(change(bob, id, { name: "mine" }))).toBe("not_found");
  expect(await refusal(remove(bob, id))).toBe("not_found");
  expect(await listsOf(bob)).toEqual([]);
  expect(await listsOf(ann)).toMatchObject([{ name: "Unit 1" }]);

  await change(ann, id, { shared: false });
  expect(await asOthers()).toEqual(["not_found", "not_found"]);
});

test("an exported list reads back unchanged", async () => {
  const ann = await hall.person();
  const awkward = [
    ["=1+1", "", "+等于二"],
    ["-less", "-ləs", "@无"],
    ["'=2", "", 'a, "b"; c\td'],
    ["bold", "", "&lt;b&gt;粗&lt;/b&gt; &amp;amp;"],
    ["word", "", "meaning"],
    ["Unit 1", "", "第一单元"],
    ["苹果", "", "apple"],
    ["nul\0\ud800", "", "空"],
    ["null\0", "", "空😀"],
  ].map(([name, usphone, trans]) => ({ name, usphone, trans }));
  const { entries } = await open(ann, (await upload(ann, JSON.stringify(awkward))).id);
  expect(entries).toHaveLength(awkward.length - 1);
  const exported = toCsv(listSheet(entries));
  expect(exported).toContain(`"'=1+1"`);
  expect((await open(ann, (await upload(ann, exported)).id)).entries).toEqual(entries);
});

test("a refusal has its cause as its code, and saves nothing", async () => {
  const ann = await hall.person();
  expect(await refusal(upload(ann, fixture("refuse-truncated.txt")))).toBe("truncated");
  expect(await refusal(upload(ann, ""))).toBe("no_entries");
  expect(await refusal(upload(ann, Buffer.alloc(listLimits.bytes + 1)))).toBe("too_large");
  expect(await refusal(upload(await hall.visitor(), "cat,猫"))).toBe("unauthorized");
  for (const name of [" ", "\u200b", "a\0", "名".repeat(listLimits.name + 1)]) {
    expect(await refusal(upload(ann, "cat,猫", name))).toBe("invalid_request");
  }
  expect(await listsOf(ann)).toEqual([]);
});

test("the longest list is kept whole, and an account has room for only so much", async () => {
  const [ann, bob] = await hall.people(2);
  const hold = (person, count, size) =>
    hall.db.wordList.createMany({
      data: Array.from({ length: count }, (_, index) => ({
        id: person.id + index,
        ownerId: person.id,
        name: "old",
        size,
      })),
    });
  await hold(ann, 1, listLimits.entriesPerAccount - listLimits.entries);
  const { entries } = await open(ann, (await upload(ann, longList(listLimits.entries))).id);
  expect([entries.length, entries.at(-1).word]).toEqual([50_000, "word49999"]);
  expect(await refusal(upload(ann, "cat,猫"))).toBe("limit_reached");

  await hold(bob, listLimits.listsPerAccount - 1, 1);
  const both = await Promise.all([refusal(upload(bob, "cat,猫")), refusal(upload(bob, "dog,狗"))]);
  expect(both.sort()).toEqual(["accepted", "limit_reached"]);
});

describe("a list in parts", () => {
  const partsOf = (listId) => hall.db.wordListPart.count({ where: { listId } });

  test("is seen by nobody until it is whole, and is swept away if it never will be", async () => {
    const ann = await hall.person();
    const [kept, cut] = [(await upload(ann, longList(600))).id, (await upload(ann, longList(600))).id];
    await hall.db.wordList.update({ where: { id: cut }, data: { ready: false } });
    expect(await listsOf(ann)).toMatchObject([{ id: kept }]);
    const bank = ann.call("GET /quiz/banks/:id", { params: { id: cut } });
    expect(await Promise.all([open(ann, cut), bank].map(refusal))).toEqual(["not_found", "not_found"]);

    const lists = new WordLists(hall.inside.platform, null);
    await lists.sweep();
    expect(await partsOf(cut)).toBe(3);
    await hall.db.wordList.updateMany({ where: { ownerId: ann.id }, data: { createdAt: new Date(0) } });
    await lists.sweep();
    expect([await partsOf(kept), await partsOf(cut)]).toEqual([3, 0]);
  });

  test("is never taken for whole when it is deleted while being read", async () => {
    const ann = await hall.person();
    const list = await upload(ann, longList(5000));
    const parts = readParts(hall.inside.platform.sql, { ...list, version: 1 });
    await parts.next();
    await remove(ann, list.id);
    expect(await refusal(Readable.from(parts).toArray())).toBe("not_found");
    expect(await partsOf(list.id)).toBe(0);
  });

  test("goes with its owner's account", async () => {
    const ann = await hall.person();
    const { id } = await upload(ann, longList(600));
    await ann.call("POST /me/deletion", { body: { password: PASSWORD } });
    expect(await partsOf(id)).toBe(0);
  });

  test("is made of a list that was stored as one value", async () => {
    const migrations = readMigrations();
    const database = await PGlite.create();
    onTestFinished(() => database.close());
    await migrate(database, migrations.slice(0, 1));
    const entries = Array.from({ length: 2600 }, (_, n) => ({ word: `w${n}`, phonetic: "", meaning: `"\\${n}😀` }));
    await database.exec("SET session_replication_role = replica"); // it needs no owner
    const stored = `INSERT INTO "WordList" (id, "ownerId", name, size, entries) VALUES ('old', '', '', $1, $2::text::json)`;
    await database.query(stored, [entries.length, JSON.stringify(entries)]);
    await migrate(database, migrations);
    const { rows } = await database.query(`SELECT entries::text FROM "WordListPart" ORDER BY place`);
    expect(rows.map((row) => row.entries)).toEqual(toParts(entries));
  });
});

describe("the reading process", () => {
  const long = Buffer.from(longList(listLimits.entries));

  test.each([{ seconds: 0.001 }, { heapMb: 16 }])("is stopped past %o", async (bound) => {
    await expect(new Importer(bound).read(long)).rejects.toThrow(/time or memory/);
  });

  test("ends alone when one allocation bursts its heap", async () => {
    const importer = new Importer();
    const json = Buffer.from(`{"entries":[${"{},".repeat(4_000_000)}{}]}`);
    await expect(importer.take({ json })).rejects.toThrow(/time or memory/);
    expect((await importer.read(Buffer.from("cat,猫"))).size).toBe(1);
  });

  test.each([{ waitingFiles: 1 }, { waitingBytes: 10 }])("has a queue of %o, which frees up", async (bound) => {
    const importer = new Importer(bound);
    const read = () => refusal(importer.read(Buffer.from("cat,猫")));
    expect([...(await Promise.all([read(), read()])), await read()]).toEqual(["accepted", "unavailable", "accepted"]);
  });
});

test("taoyuan wordlist check prints what would be read, or the cause", async () => {
  const check = (name) => taoyuan(["wordlist", "check", "--lang", "en", fixturePath(name)]);
  const { code, stdout, stderr } = await check("title-and-gaps.csv");
  expect(code).toBe(0);
  expect(stdout).toBe(expected["clean.csv"].entries.map((entry) => `${Object.values(entry).join("\t")}\n`).join(""));
  expect(stderr).toBe("line 1: Looks like a title or a note: 七年级上册 Unit 1 单词表\n12 read, 1 skipped\n");
  expect(await check("refuse-one-column.csv")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("one_column"),
  });
  expect(await check("absent.csv")).toMatchObject({ code: 1, stderr: expect.stringContaining("can't be opened") });
});
