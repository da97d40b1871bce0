import { RULES } from "@taoyuan/protocol/quiz";
import { describe, expect, test } from "vitest";
import { Calendar, DAY } from "../../platform/calendar.ts";
import { readMigrations } from "../../platform/database/migrate.ts";
import { useHall } from "../../testing/hall.ts";
import { refusal, until } from "../../testing/person.ts";
import { reschedule } from "./schedule.ts";

const hall = useHall({ TIME_ZONE: "Asia/Shanghai" });

const FRUIT = { apple: "苹果", pear: "梨", peach: "桃", grape: "葡萄" };

async function listOf(owner, { words = Object.entries(FRUIT) } = {}) {
  const file = new Blob([["word\tmeaning", ...words.map((row) => row.join("\t"))].join("\n")]);
  return (await owner.call("POST /wordlists", { query: { name: "水果" }, file })).id;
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

  test("a range counts a list's entries as its page does, though a word is in it twice", async () => {
    const ann = await hall.person();
    const words = [
      ["light", "光"],
      ["apple", "苹果"],
      ["light", "轻的"],
      ["pear", "梨"],
      ["peach", "桃"],
    ];
    const id = await listOf(ann, { words });
    const range = (from, to) =>
      ann.call("GET /quiz/banks/:id/range", { params: { id }, query: { form: "word_meaning", from, to } });
    expect(await ann.call("GET /quiz/banks/:id", { params: { id } })).toMatchObject({ size: 5 });
    expect(await range(3, 4)).toEqual({ count: 2, first: "light", last: "pear" });
    expect(await range(1, 3)).toEqual({ count: 2, first: "light", last: "light" });
    expect(await range(5, 5)).toEqual({ count: 1, first: "peach", last: "peach" });

    const match = await start(ann, { challenge: "practice", bank: id, form: "word_meaning", from: 3, to: 4 });
    const { view } = await finish(ann, match, ["light"]);
    const asked = view.solved.map(({ reveal }) => `${reveal.word} ${reveal.meaning}`);
    expect(asked.sort()).toEqual(["light 轻的；光", "pear 梨"]);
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

    const note = {
      front: "一句失传的诗",
      phonetic: null,
      back: "和它的下一句",
      source: { zh: "佚名《佚诗》", en: "佚名《佚诗》" },
    };
    await hall.db.reviewCard.updateMany({ where: { userId: ann.id }, data: { key: "next 没有这一句", note } });
    expect(await refusal(start(ann, { challenge: "review" }))).toBe("not_found");
    expect((await bookOf(ann)).size).toBe(0);
  });

  test("today ends at the hall's midnight", async () => {
    const ann = await hall.person();
    await practise(ann, await listOf(ann), ["pear"]);
    await bookOf(ann); // reading the book waits for its cards
    const eightHours = DAY / 3;
    const midnight = Math.ceil((Date.now() + eightHours) / DAY) * DAY - eightHours;
    const dueTodayAt = async (time) => {
      await hall.db.reviewCard.updateMany({ where: { userId: ann.id }, data: { due: new Date(time) } });
      return (await bookOf(ann)).dueToday;
    };
    expect([await dueTodayAt(midnight - 1), await dueTodayAt(midnight)]).toEqual([1, 0]);
  });

  test("each right review puts the next further off, and a miss brings it back to now", () => {
    const utc = new Calendar("UTC");
    let at = new Date("2030-01-01");
    let { memory } = reschedule(null, true, at, utc);
    const gaps = [];
    for (let review = 0; review < 4; review++) {
      const next = reschedule(JSON.parse(JSON.stringify(memory)), false, at, utc);
      gaps.push((next.due - at) / DAY);
      [memory, at] = [next.memory, next.due];
    }
    expect(gaps[0]).toBe(1);
    for (const review of [1, 2, 3]) expect(gaps[review]).toBeGreaterThan(gaps[review - 1]);
    expect(reschedule(memory, true, at, utc).due).toEqual(at);
  });

  test("a review is spaced by the hall's days, wherever UTC's midnight falls", () => {
    const review = (zone, missedAt, rightAt) => {
      const calendar = new Calendar(zone);
      const { memory } = reschedule(null, true, new Date(missedAt), calendar);
      const next = reschedule(JSON.parse(JSON.stringify(memory)), false, new Date(rightAt), calendar);
      return { stability: next.memory.stability, day: calendar.day(next.due.getTime()) };
    };
    const sameDay = review("UTC", "2030-01-01T07:00Z", "2030-01-01T09:00Z");
    const nextDay = review("UTC", "2030-01-01T21:00Z", "2030-01-02T07:00Z");
    expect(nextDay.stability).toBeGreaterThan(sameDay.stability);
    expect(review("Asia/Shanghai", "2030-01-01T07:00+08:00", "2030-01-01T09:00+08:00")).toEqual(sameDay);
    expect(review("Asia/Shanghai", "2030-01-01T21:00+08:00", "2030-01-02T07:00+08:00")).toEqual(nextDay);
    // The next day has 23 hours.
    expect(review("America/New_York", "2030-03-09T23:20-05:00", "2030-03-09T23:30-05:00").day).toBe("2030-03-10");
  });

  test("has a miss at once, and only once, though its practice is left open", async () => {
    const ann = await hall.person();
    const match = await start(ann, { challenge: "practice", bank: await listOf(ann), form: "word_meaning" });
    const misses = async (person) => (await bookOf(person)).cards.map((card) => card.misses);
    const all = Object.keys(FRUIT);
    await answer(ann, match, all);
    expect(await Promise.all([misses(ann), misses(ann), misses(ann)])).toEqual([[1], [1], [1]]);
    await answer(ann, match, all);
    expect((await ann.call("GET /me/export")).bookOfMistakes).toHaveLength(2);

    // A review that is left open counts too, and the end of the practice doesn't undo it.
    const review = await start(ann, { challenge: "review" });
    await answer(ann, review);
    expect(await bookOf(ann)).toMatchObject({ size: 2, dueToday: 1 });
    await hall.restart();
    const again = await hall.secondTab(ann);
    await until(async () => (await refusal(again.sync(match))) === "accepted");
    await finish(again, match, all);
    expect([await misses(again), (await bookOf(again)).dueToday]).toEqual([[1, 1, 1, 1], 3]);
    expect(await hall.db.bookmark.count({ where: { matchId: match } })).toBe(0);
  });

  test("counts a word once a match, however often it is missed and the book is read", async () => {
    const ann = await hall.person();
    const match = await start(ann, { challenge: "race", bank: await listOf(ann), form: "word_meaning", to: 1 });
    for (let count = 0; count < 2; count++) {
      await answer(ann, match, ["apple"]);
      expect((await bookOf(ann)).cards).toMatchObject([{ front: "apple", misses: 1 }]);
    }
  });

  test("gets every miss of a class, which takes many turns", async () => {
    const [host, ...pupils] = await hall.people(25);
    const options = { challenge: "live", bank: "cet4", form: "word_meaning", seconds: 120, hostPlays: false };
    const { table } = await host.request("table.create", { game: "quiz", options });
    for (const pupil of pupils) await pupil.request("table.sit", { table: table.id });
    const { match } = await host.request("table.start", { table: table.id });
    for (let { view, result } = await host.sync(match); !result; { view, result } = await host.sync(match)) {
      if (view.solved.length === 7) expect((await bookOf(pupils[0])).size).toBe(7);
      await refusal(host.act(match, { command: "next", step: view.step }));
    }
    const books = await Promise.all(pupils.map(bookOf));
    expect(books.map(({ cards }) => cards.map((card) => card.misses))).toEqual(pupils.map(() => Array(20).fill(1)));
  });

  test("reviews English definitions among English ones, from the list while it is there", async () => {
    const ann = await hall.person();
    const words = Object.entries({ cat: "a pet that purrs", run: "to move fast", red: "like blood", sun: "our star" });
    const bank = await listOf(ann, { words });
    const practice = await start(ann, { challenge: "practice", bank, form: "word_meaning", to: 1 });
    const { id, options } = (await ann.sync(practice)).prompt;
    await ann.act(practice, { prompt: id, option: options.find(({ text }) => text !== words[0][1]).id });
    const offered = async () =>
      (await ann.sync(await start(ann, { challenge: "review" }))).prompt.options.map(({ text }) => text);
    expect((await offered()).sort()).toEqual(words.map(([, meaning]) => meaning).sort());
    await ann.call("DELETE /wordlists/:id", { params: { id: bank } });
    expect((await offered()).join(" | ")).toMatch(/^[a-z ,'|-]+$/);
  });

  test("tells a pupil nothing more of a teacher's private list", async () => {
    const [teacher, ann] = await hall.people(2);
    const words = ["zorp", "blick", "quang", "frell"].map((word, place) => [word, Object.values(FRUIT)[place]]);
    const bank = await listOf(teacher, { words });
    const note = { front: "zorp", phonetic: null, back: "苹果", source: { zh: "", en: "" } };
    const card = { id: "1", bank, form: "meaning_word", key: "zorp", note, memory: {}, misses: 1, due: new Date() };
    await hall.db.reviewCard.create({ data: { ...card, userId: ann.id } });
    const { prompt } = await ann.sync(await start(ann, { challenge: "review" }));
    expect(JSON.stringify(prompt)).not.toMatch(/blick|quang|frell/);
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

  test("a full book makes room from what is best learnt", async () => {
    const ann = await hall.person();
    // All but two are known worse than a new mistake is.
    await hall.db.$executeRaw`
      INSERT INTO "ReviewCard" ("userId", id, bank, form, key, note, memory, misses, due)
      SELECT ${ann.id}, n::text, 'tang', 'verse', '', '{}',
        json_build_object('stability', CASE n WHEN 70 THEN 300 WHEN 80 THEN 20 ELSE 0.01 END), 1, now() + n * interval '1 s'
      FROM generate_series(1, ${RULES.bookSize}::int) AS n`;
    await practise(ann, await listOf(ann), ["pear", "grape", "peach"]);
    const kept = (await ann.call("GET /me/export")).bookOfMistakes;
    expect(kept).toHaveLength(RULES.bookSize);
    expect(kept.flatMap(({ front }) => front ?? []).sort()).toEqual(["grape", "peach", "pear"]);
    expect(kept.map(({ id }) => id).filter((id) => ["1", "2", "70", "80"].includes(id))).toEqual(["2"]);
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
  await host.request("table.leave", { table: table.id });
  const pupilsView = [await ann.sync(match), await recordFor(ann, { seat: 0 }), await ann.call("GET /me/export")];
  expect(JSON.stringify(pupilsView)).not.toMatch(/"marks":\[|"correct":false/);
  expect((await host.sync(match)).view.solved[0].marks).toEqual(marks);
  expect(await refusal(recordFor(outsider))).toBe("not_found");
  expect((await host.call("GET /quiz/rounds")).rounds).toMatchObject([{ match, form: "word_meaning" }]);
  expect((await outsider.call("GET /quiz/rounds")).rounds).toEqual([]);
});

test("a race of 0 ms from an older hall goes, and no other score with it", async () => {
  const [ann, bob] = await hall.people(2);
  const run = ({ id }, challenge, score) => ({ userId: id, board: `quiz:${challenge}:tang:verse`, score });
  const kept = [run(bob, "race", -90_000), run(ann, "timed", 0)];
  await hall.db.score.createMany({
    data: [run(ann, "race", 0), ...kept].map((each) => ({ ...each, detail: {}, matchId: "gone", at: new Date() })),
  });

  const { statements } = readMigrations().find(({ name }) => name.endsWith("void_impossible_times"));
  for (const statement of statements.split(/;\n/))
    if (statement.trim()) await hall.inside.platform.sql.query(statement);
  const where = { userId: { in: [ann.id, bob.id] } };
  expect(await hall.db.score.findMany({ where, orderBy: { board: "asc" } })).toMatchObject(kept);
});
