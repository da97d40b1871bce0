import { Readable } from "node:stream";
import { toCsv } from "@taoyuan/protocol";
import { listLimits } from "@taoyuan/protocol/wordlists";
import { longList } from "@taoyuan/wordlists/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { listSheet } from "../../../web/src/wordlists/sheet.ts";
import { useHall } from "../testing/hall.ts";
import { refusal, until } from "../testing/person.ts";
import { readParts } from "./parts.ts";
import { Revisions } from "./revisions.ts";

const hall = useHall();

const entriesOf = (meanings) => Object.entries(meanings).map(([word, meaning]) => ({ word, phonetic: "", meaning }));
const WORDS = entriesOf({ apple: "苹果", brige: "乔", pear: "梨" });
const [APPLE, , PEAR] = WORDS;
const BRIDGE = { word: "bridge", phonetic: "", meaning: "桥" };

const create = async (owner, entries = WORDS) =>
  (await owner.call("POST /wordlists/entries", { query: { name: "七上" }, body: { entries } })).id;
const open = (person, id) => person.call("GET /wordlists/:id", { params: { id } });
const put = (person, id, entries, version) =>
  person.call("PUT /wordlists/:id/entries", { params: { id }, body: { entries, version } });
const patch = (person, id, version, ...changes) =>
  person.call("PATCH /wordlists/:id/entries", { params: { id }, body: { version, changes } });
const share = (owner, id, shared = true) => owner.call("PATCH /wordlists/:id", { params: { id }, body: { shared } });
const versionsOf = async (listId) =>
  (await hall.db.wordListPart.groupBy({ by: "version", where: { listId }, orderBy: { version: "asc" } })).map(
    ({ version }) => version,
  );

async function block(...blockedWords) {
  const admin = await hall.admin();
  const set = (words) => admin.call("PATCH /admin/settings", { body: { blockedWords: words } });
  onTestFinished(() => set([]));
  await set(blockedWords);
}

test("rows are corrected, added and removed under the same link, and the quiz has them at once", async () => {
  const ann = await hall.person();
  const id = await create(ann);
  const bank = () => ann.call("GET /quiz/banks/:id", { params: { id } });
  expect(await bank()).toMatchObject({ size: 3, units: [] });
  const typed = { word: " give\nup ", phonetic: "/ɡɪv/", meaning: "放弃\0", unit: "=U2", example: 'Say "no", then.' };
  const changes = [
    { op: "set", place: 2, entry: { ...BRIDGE, unit: " " } },
    { op: "remove", place: 1 },
    { op: "add", place: 3, entry: typed },
  ];
  expect(await patch(ann, id, 1, ...changes)).toMatchObject({ id, version: 2, size: 3 });
  const { entries } = await open(ann, id);
  expect(entries).toEqual([BRIDGE, PEAR, { ...typed, word: "give up", phonetic: "ɡɪv", meaning: "放弃" }]);
  expect(await bank()).toMatchObject({ units: [{ name: "=U2", size: 1 }], counts: { entry_meaning: 3 } });

  const file = new Blob([toCsv(listSheet(entries.toReversed()))]);
  const replace = (version) => ann.call("PUT /wordlists/:id/file", { params: { id }, query: { version }, file });
  expect(await refusal(replace(1))).toBe("stale_version");
  expect(await replace(2)).toMatchObject({ id, version: 3, skipped: [] });
  expect((await open(ann, id)).entries).toEqual(entries.toReversed());
});

test("a bad change names its row, and changes nothing", async () => {
  const ann = await hall.person();
  const id = await create(ann);
  await expect(put(ann, id, [APPLE, { ...PEAR, meaning: "\u200b" }])).rejects.toThrow("Entry 2: No meaning");
  const long = { op: "add", place: 1, entry: { ...PEAR, example: "长".repeat(listLimits.example + 1) } };
  await expect(patch(ann, id, 1, long)).rejects.toThrow("Entry 1: The example is over");
  await expect(patch(ann, id, 1, { op: "remove", place: 1 }, { op: "remove", place: 3 })).rejects.toThrow("no entry 3");
  expect(await refusal(put(ann, id, []))).toBe("no_entries");
  expect(await refusal(put(ann, id, [{ word: 1 }]))).toBe("invalid_request");

  await hall.db.wordList.create({
    data: { id: ann.id, ownerId: ann.id, name: "", size: listLimits.entriesPerAccount - 3 },
  });
  expect(await refusal(put(ann, id, [...WORDS, BRIDGE]))).toBe("limit_reached");
  expect(await open(ann, id)).toMatchObject({ version: 1, entries: WORDS });
  expect(await versionsOf(id)).toEqual([1]);
});

test("of two edits at once, one is kept and the other is told", async () => {
  const ann = await hall.person();
  const id = await create(ann);
  const outcomes = await Promise.all([[APPLE], [PEAR]].map((entries) => refusal(put(ann, id, entries, 1))));
  expect(outcomes.toSorted()).toEqual(["accepted", "stale_version"]);
  expect((await open(ann, id)).entries).toEqual([outcomes[0] === "accepted" ? APPLE : PEAR]);
  expect(await refusal(put(ann, id, WORDS, 1))).toBe("stale_version");
  expect(await refusal(patch(ann, id, 1, { op: "add", place: 1, entry: BRIDGE }))).toBe("stale_version");
});

test("a reader keeps the version that they began, and what a crash left is never read, and is swept", async () => {
  const ann = await hall.person();
  const { id } = await ann.call("POST /wordlists", { query: { name: "长" }, file: new Blob([longList(2000)]) });
  await hall.db.wordList.update({ where: { id }, data: { lastVersion: 2 } });
  await hall.db.wordListPart.create({ data: { listId: id, version: 2, place: 0, entries: [PEAR] } });
  const before = await open(ann, id);
  expect(before.entries).toHaveLength(2000);

  const reading = readParts(hall.inside.platform.sql, before);
  const { value: first } = await reading.next();
  // It is far past the size of other bodies.
  const entries = before.entries.toReversed();
  expect(await put(ann, id, entries, 1)).toMatchObject({ version: 3, entries });
  expect([first, ...(await Readable.from(reading).toArray())].flatMap((part) => JSON.parse(part))).toEqual(
    before.entries,
  );

  const revisions = new Revisions(hall.inside.platform);
  await revisions.sweep();
  expect(await versionsOf(id)).toEqual([1, 2, 3]);
  await hall.db.wordList.update({ where: { id }, data: { writtenAt: new Date(0) } });
  await revisions.sweep();
  expect(await versionsOf(id)).toEqual([3]);
});

test("a shared list takes no blocked word, even in an example", async () => {
  const ann = await hall.person();
  const id = await create(ann);
  await share(ann, id);
  await block("坏话");
  expect(await refusal(put(ann, id, [{ ...APPLE, example: "一句坏话" }]))).toBe("blocked_word");
});

describe("quizzes and books", () => {
  const start = async (person, bank, more) =>
    (
      await person.request("match.start", {
        game: "quiz",
        options: { challenge: "practice", bank, form: "typed_spelling", ...more },
      })
    ).match;
  async function missAll(person, match) {
    for (let { prompt } = await person.sync(match); prompt; { prompt } = await person.sync(match)) {
      await person.act(match, { prompt: prompt.id, text: "" });
    }
    return (await person.sync(match)).view;
  }
  const bookOf = async (person) =>
    (await person.call("GET /quiz/book")).cards.map(({ front, back, misses }) => `${front} ${back} ${misses}`).sort();

  test("a unit is asked by its name, with its words and phrases together", async () => {
    const ann = await hall.person();
    const phrase = { word: "give up", meaning: "放弃", unit: "二" };
    const id = await create(ann, [{ ...APPLE, unit: "二" }, { ...PEAR, unit: "一" }, phrase]);
    const query = { form: "entry_meaning", unit: "二" };
    const range = await ann.call("GET /quiz/banks/:id/range", { params: { id }, query });
    expect(range).toEqual({ count: 2, first: "apple", last: "give up" });
    expect((await ann.sync(await start(ann, id, query))).view.setup).toMatchObject({ questions: 2, material: query });
    await expect(start(ann, id, { unit: "三" })).rejects.toThrow("no such unit");
    expect(await refusal(start(ann, "grade1", { unit: "二" }))).toBe("invalid_request");
  });

  test("everyone's book follows a correction and keeps what was removed, and results stay as they were", async () => {
    const [ann, ben, cai] = await hall.people(3);
    const id = await create(ann);
    await share(ann, id);
    const [done, running] = [await start(ben, id), await start(cai, id)];
    const result = await missAll(ben, done);
    expect(await bookOf(ben)).toEqual(["apple 苹果 1", "brige 乔 1", "pear 梨 1"]);

    await put(ann, id, [{ ...APPLE, meaning: "n. 苹果" }, BRIDGE]);
    const corrected = ["apple n. 苹果 1", "bridge 桥 1", "pear 梨 1"];
    await missAll(cai, running);
    expect(await bookOf(cai)).toEqual(corrected);
    await missAll(cai, await start(cai, id, { keys: ["brige"] }));
    expect(await bookOf(cai)).toContain("bridge 桥 2");

    // Ben's book has them though he opens it only when the list is gone.
    await until(() => hall.db.reviewCard.count({ where: { userId: ben.id, key: "bridge" } }));
    await ann.call("DELETE /wordlists/:id", { params: { id } });
    expect(await bookOf(ben)).toEqual(corrected);
    expect((await ben.sync(done)).view).toEqual(result);
  });

  test("two spellings become one card, and a word that becomes a phrase is still reviewed", async () => {
    const ann = await hall.person();
    const id = await create(ann, entriesOf({ "give up": "放弃", giveup: "戒掉" }));
    await missAll(ann, await start(ann, id));
    await bookOf(ann);
    await hall.db.reviewCard.updateMany({ where: { userId: ann.id, key: "giveup" }, data: { misses: 2 } });
    const practice = await start(ann, id, { form: "word_meaning" });
    const { id: prompt, options } = (await ann.sync(practice)).prompt;
    await ann.act(practice, { prompt, option: options.find(({ text }) => text !== "戒掉").id });

    await patch(ann, id, 1, { op: "set", place: 2, entry: { word: "give up", meaning: "戒掉" } });
    expect(await bookOf(ann)).toEqual(["give up 放弃；戒掉 1", "give up 放弃；戒掉 3"]);
    const { match } = await ann.request("match.start", { game: "quiz", options: { challenge: "review" } });
    expect((await ann.sync(match)).view.setup.questions).toBe(2);
  });

  test("a blocked word doesn't reach other people's books through a private list", async () => {
    const [ann, ben] = await hall.people(2);
    const id = await create(ann, [APPLE]);
    await share(ann, id);
    for (const person of [ann, ben]) await missAll(person, await start(person, id));
    await share(ann, id, false);
    await block("坏话");
    await put(ann, id, [{ ...APPLE, meaning: "坏话" }]);
    expect([await bookOf(ann), await bookOf(ben)]).toEqual([["apple 坏话 1"], ["apple 苹果 1"]]);
  });
});
