import { RULES } from "@taoyuan/protocol/quiz";
import { describe, expect, test } from "vitest";
import { DAY } from "../../platform/calendar.ts";
import { newId } from "../../platform/ids.ts";
import { useHall } from "../../testing/hall.ts";
import { refusal, until } from "../../testing/person.ts";
import { reschedule } from "./schedule.ts";

const hall = useHall({ TIME_ZONE: "Asia/Shanghai" });

const FRUIT = { apple: "苹果", pear: "梨", peach: "桃", grape: "葡萄" };

async function listOf(owner, { shared = false, words = FRUIT } = {}) {
  const entries = Object.entries(words).map(([word, meaning]) => ({ word, phonetic: "", meaning }));
  const data = { id: newId(), ownerId: owner.id, name: "水果", shared, size: entries.length, entries };
  return (await hall.db.wordList.create({ data })).id;
}

const start = async (person, options) => (await person.request("match.start", { game: "quiz", options })).match;
const bookOf = (person) => person.call("GET /quiz/book");

/** Answers the open question on FRUIT, rightly unless its word is `missed`. */
async function answer(person, match, missed = []) {
  const { id, text, options } = (await person.sync(match)).prompt;
  const option = options.find((each) => (each.text === FRUIT[text]) !== missed.includes(text));
  await person.act(match, { prompt: id, option: option.id });
}

async function finish(person, match, missed) {
  while (!(await person.sync(match)).result) await answer(person, match, missed);
  return person.sync(match);
}

async function practise(person, bank, missed) {
  return finish(person, await start(person, { challenge: "practice", bank, form: "word_meaning" }), missed);
}

describe("banks", () => {
  test("a list is a bank for its owner, and for others only once it is shared", async () => {
    const [ann, ben] = await hall.people(2);
    const id = await listOf(ann);
    const options = { challenge: "race", bank: id, form: "word_meaning" };
    const listed = async (person) => (await person.call("GET /quiz/banks")).banks.find((bank) => bank.id === id);
    const tries = () =>
      Promise.all([
        refusal(start(ben, options)),
        refusal(ben.call("GET /quiz/banks/:id", { params: { id } })),
        refusal(ben.call("GET /quiz/banks/:id/range", { params: { id }, query: { form: "spelling" } })),
      ]);
    expect(await listed(ann)).toMatchObject({ subject: null, size: 4, counts: { word_meaning: 4 } });
    expect(await tries()).toEqual(["not_found", "not_found", "not_found"]);
    await hall.db.wordList.update({ where: { id }, data: { shared: true } });
    expect(await tries()).toEqual(["accepted", "accepted", "accepted"]);
    expect(await listed(ben)).toBeUndefined();
  });

  test("a range names its ends", async () => {
    const ann = await hall.person();
    const call = { params: { id: await listOf(ann) }, query: { form: "word_meaning", from: 2, to: 3 } };
    expect(await ann.call("GET /quiz/banks/:id/range", call)).toEqual({ count: 2, first: "pear", last: "peach" });
  });

  test.each([
    { challenge: "race", bank: "tang", form: "spelling" },
    { challenge: "race", bank: "tang", form: "verse", from: 9, to: 8 },
    { challenge: "live", bank: "tang", form: "verse" },
  ])("%o can't be played alone", async (options) => {
    expect(await refusal(start(await hall.person(), options))).toBe("invalid_request");
  });

  test("only the whole of a built-in bank has standings", async () => {
    const ann = await hall.person();
    const boardOf = async (more) => {
      const match = await start(ann, { challenge: "timed", bank: "grade1", form: "spelling", ...more });
      return (await ann.sync(match)).view.setup.board;
    };
    expect(await boardOf({})).toBe("quiz:timed:grade1:spelling");
    expect(await boardOf({ to: 20 })).toBeNull();
    expect(await boardOf({ bank: await listOf(ann) })).toBeNull();
  });

  test("a run outlives its list and a restart, past the questions that were written out", async () => {
    const ann = await hall.person();
    const bank = await listOf(ann);
    const match = await start(ann, { challenge: "flawless", bank, form: "word_meaning" });
    for (let count = 0; count < 52; count++) await answer(ann, match);
    await hall.db.wordList.delete({ where: { id: bank } });
    await hall.restart();
    const again = await hall.secondTab(ann);
    await until(async () => (await refusal(again.sync(match))) === "accepted");
    await answer(again, match);
    const { result } = await finish(again, match, Object.keys(FRUIT));
    expect(result).toMatchObject({ reason: "mistake", scores: [53] });
  });
});

describe("the book of mistakes", () => {
  test("a mistake is due today until it is reviewed rightly, even if its list is gone", async () => {
    const ann = await hall.person();
    const bank = await listOf(ann);
    await practise(ann, bank, ["pear", "grape"]);
    expect(await bookOf(ann)).toMatchObject({ size: 2, dueToday: 2 });
    await hall.db.wordList.delete({ where: { id: bank } });

    const { view } = await finish(ann, await start(ann, { challenge: "review" }), ["pear"]);
    expect(view.solved).toHaveLength(2);
    expect((await bookOf(ann)).cards).toMatchObject([
      { front: "pear", back: "梨", source: { zh: "水果" }, misses: 2, dueToday: true },
      { front: "grape", misses: 1, dueToday: false },
    ]);
    await finish(ann, await start(ann, { challenge: "review" }));
    expect(await refusal(start(ann, { challenge: "review" }))).toBe("not_found");
  });

  test("a missed line of verse is asked again, and leaves the book if the content loses it", async () => {
    const ann = await hall.person();
    const match = await start(ann, { challenge: "race", bank: "tang", form: "verse" });
    let missed;
    while (!missed) {
      await ann.act(match, { prompt: (await ann.sync(match)).prompt.id, option: "a" });
      missed = (await ann.sync(match)).view.solved.find(({ mark }) => !mark.correct);
    }
    await ann.request("match.resign", { match });
    expect((await ann.sync(await start(ann, { challenge: "review" }))).prompt.text).toBe(missed.question.text);

    await hall.db.reviewCard.updateMany({ where: { userId: ann.id }, data: { key: "next 没有这一句" } });
    expect(await refusal(start(ann, { challenge: "review" }))).toBe("not_found");
    expect((await bookOf(ann)).size).toBe(0);
  });

  test("today ends at the hall's midnight", async () => {
    const ann = await hall.person();
    await practise(ann, await listOf(ann), ["pear"]);
    const eightHours = DAY / 3;
    const midnight = Math.ceil((Date.now() + eightHours) / DAY) * DAY - eightHours;
    const dueTodayAt = async (time) => {
      await hall.db.reviewCard.updateMany({ where: { userId: ann.id }, data: { due: new Date(time) } });
      return (await bookOf(ann)).dueToday;
    };
    expect([await dueTodayAt(midnight - 1), await dueTodayAt(midnight)]).toEqual([1, 0]);
  });

  test("each right review puts the next further off, and a miss brings it back to now", () => {
    let at = new Date("2030-01-01");
    let { memory } = reschedule(null, true, at);
    const gaps = [];
    for (let review = 0; review < 4; review++) {
      const next = reschedule(JSON.parse(JSON.stringify(memory)), false, at);
      gaps.push((next.due - at) / DAY);
      [memory, at] = [next.memory, next.due];
    }
    expect(gaps[0]).toBe(1);
    for (const review of [1, 2, 3]) expect(gaps[review]).toBeGreaterThan(gaps[review - 1]);
    expect(reschedule(memory, true, at).due).toEqual(at);
  });

  test("a book is its owner's alone to prune and export", async () => {
    const [ann, ben] = await hall.people(2);
    await practise(ann, await listOf(ann), ["pear"]);
    const [{ id }] = (await bookOf(ann)).cards;
    await ben.call("DELETE /quiz/book/:id", { params: { id } });
    const [number, text] = [expect.any(Number), expect.any(String)];
    expect((await ann.call("GET /me/export")).bookOfMistakes).toContainEqual({
      ...{ id: text, bank: text, form: text, key: "pear", front: "pear", back: "梨" },
      ...{ phonetic: "peə", source: { zh: "水果", en: "水果" } },
      ...{ misses: 1, due: number, reviews: 1, lapses: 0, stability: number, difficulty: number, reviewedAt: number },
    });
    await ann.call("DELETE /quiz/book/:id", { params: { id } });
    expect((await bookOf(ann)).size).toBe(0);
  });

  test("a full book takes no new entries", async () => {
    const ann = await hall.person();
    await hall.db.$executeRaw`
      INSERT INTO "ReviewCard" ("userId", id, bank, form, key, note, memory, misses, due)
      SELECT ${ann.id}, n::text, 'tang', 'verse', '', '{}', '{}', 1, now()
      FROM generate_series(2, ${RULES.bookSize}::int) AS n`;
    await practise(ann, await listOf(ann), ["pear", "grape"]);
    expect(await hall.db.reviewCard.count({ where: { userId: ann.id } })).toBe(RULES.bookSize);
  });
});

test("a live round takes a latecomer, fills the books, and keeps its secrets afterwards", async () => {
  const [host, ann, ben, outsider] = await hall.people(4);
  const bank = await listOf(host);
  const options = {
    challenge: "live",
    bank,
    form: "word_meaning",
    to: 1,
    questions: 1,
    seconds: 120,
    hostPlays: false,
  };
  const { table } = await host.request("table.create", { game: "quiz", options });
  expect(JSON.stringify(table)).not.toContain(bank);
  await ann.request("table.sit", { table: table.id });
  const { match } = await host.request("table.start", { table: table.id });
  const moveOnFrom = async (phase) => {
    const { view } = await host.sync(match);
    if (view.phase === phase) await refusal(host.act(match, { command: "next", step: view.step }));
  };
  await moveOnFrom("counting_in");
  await ben.request("table.sit", { table: table.id });
  await answer(ann, match);
  await answer(ben, match, ["apple"]);
  await moveOnFrom("standings");
  expect((await ann.sync(match)).result.winners).toEqual([1]);
  expect([(await bookOf(ann)).size, (await bookOf(ben)).size]).toEqual([0, 1]);

  const recordFor = (person, query) => person.call("GET /matches/:id", { params: { id: match }, query });
  const asBen = await recordFor(ann, { seat: 2 });
  expect(asBen.inputs).toBeUndefined();
  expect(asBen.events.filter((event) => "given" in event || "marks" in event || "wrong" in event)).toMatchObject([
    { type: "chose" },
    { type: "answered", correct: true },
  ]);
  const { marks } = (await recordFor(host)).events.find(({ type }) => type === "marked");
  expect(marks).toMatchObject([null, { correct: true }, { correct: false }]);
  expect(await refusal(recordFor(outsider))).toBe("not_found");
  expect((await host.call("GET /quiz/rounds")).rounds).toMatchObject([{ match, form: "word_meaning" }]);
  expect((await outsider.call("GET /quiz/rounds")).rounds).toEqual([]);
});
