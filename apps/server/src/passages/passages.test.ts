import { passageLimits } from "@taoyuan/protocol/passages";
import { expect, test } from "vitest";
import { cardId } from "../games/quiz/outcomes.ts";
import { useHall } from "../testing/hall.ts";
import { refusal } from "../testing/person.ts";

const hall = useHall();

const MOSS = "苔\n清 袁枚\n白日不到处，青春恰自来。\n苔花如米小，也学牡丹开。";
const SNOW = "《江雪》\n千山鸟飞绝，万径人踪灭。";

const paste = (owner, text = MOSS) => owner.call("POST /passages", { body: { name: "本周背诵", text } });
const correct = (owner, id, text, version) =>
  owner.call("PUT /passages/:id/text", { params: { id }, body: { text, version } });
const share = (owner, id, shared = true) => owner.call("PATCH /passages/:id", { params: { id }, body: { shared } });
const piecesOf = async (person, id) => (await person.call("GET /quiz/banks/:id/pieces", { params: { id } })).pieces;
const start = async (person, options) => (await person.request("match.start", { game: "quiz", options })).match;
const practise = (person, bank, more) => start(person, { challenge: "practice", bank, form: "typed_verse", ...more });
const cardsOf = async (person) => (await person.call("GET /quiz/book")).cards;

/** Types, for each cue, what `answers` has for it, or nothing. */
async function finish(person, match, answers = {}) {
  for (;;) {
    const { prompt, view } = await person.sync(match);
    if (!prompt) return view.solved;
    const text = answers[prompt.text] ?? "";
    const option = prompt.options.find((each) => each.text === text) ?? prompt.options[0];
    await person.act(match, option ? { prompt: prompt.id, option: option.id } : { prompt: prompt.id, text });
  }
}

test("a pasted poem is a bank for its owner, and for others only while it is shared", async () => {
  const [ann, ben] = await hall.people(2);
  const { id } = await paste(ann, `${MOSS}\n注释\n只给自己看的话。`);
  const { banks } = await ann.call("GET /quiz/banks");
  expect(banks.at(-1)).toMatchObject({ id, subject: null, size: 4, pieces: 1, counts: { verse: 4, typed_verse: 4 } });
  expect(await refusal(practise(ben, id))).toBe("not_found");

  await share(ann, id);
  expect(await ben.call("GET /passages/:id", { params: { id } })).toMatchObject({
    mine: false,
    text: null,
    pieces: [{ title: "苔", author: "袁枚" }],
  });
  const solved = await finish(ben, await practise(ben, id), { 苔花如米小: "也學牡丹開。", 白日不到处: "青春洽自来" });
  expect(solved.filter(({ mark }) => mark.correct)).toHaveLength(1);
  expect(solved.find(({ answer }) => answer === "青春恰自来").mark.slips).toEqual({ given: [2], answer: [2] });
  expect((await ann.call("GET /me/export")).passages).toMatchObject([
    { id, text: expect.stringContaining("只给自己") },
  ]);
});

test("a correction keeps the link and the pieces' ids, books follow it, and a stale one is refused", async () => {
  const [ann, ben] = await hall.people(2);
  const { id, version } = await paste(ann, MOSS.replace("恰", "洽"));
  const [moss] = await piecesOf(ann, id);
  await share(ann, id);
  const match = await practise(ben, id, { from: 1, to: 2 });
  await finish(ben, match);
  await share(ann, id, false);

  await correct(ann, id, `${SNOW}\n${MOSS}`, version);
  expect(await refusal(correct(ann, id, SNOW, version))).toBe("stale_version");
  expect(await piecesOf(ann, id)).toMatchObject([{ title: "江雪" }, { id: moss.id, from: 3, to: 6 }]);
  expect((await cardsOf(ben)).map(({ front, back }) => front + back)).toEqual(Array(2).fill("白日不到处青春恰自来"));
  expect((await ben.sync(match)).view.solved.map(({ answer }) => answer)).toContain("青春洽自来");

  await finish(ben, await start(ben, { challenge: "review" }), { 白日不到处: "青春恰自来", 青春恰自来: "白日不到处" });
  expect(await ben.call("GET /quiz/book")).toMatchObject({ size: 2, dueToday: 0 });
});

test("a run and a book outlive the text, and a restart", async () => {
  const ann = await hall.person();
  const { id } = await paste(ann, SNOW);
  const match = await practise(ann, id);
  await ann.act(match, { prompt: 1, text: "千山万径" });
  await ann.call("DELETE /passages/:id", { params: { id } });
  await hall.restart();
  const again = await hall.secondTab(ann);
  await expect.poll(() => refusal(again.sync(match)), { timeout: 20_000 }).toBe("accepted");
  expect(await finish(again, match)).toHaveLength(2);

  const answers = { 千山鸟飞绝: "万径人踪灭", 万径人踪灭: "千山鸟飞绝" };
  const reviewed = await finish(again, await start(again, { challenge: "review" }), answers);
  expect(reviewed.map(({ mark, reveal }) => [mark.correct, reveal.title])).toEqual(Array(2).fill([true, "江雪"]));
  expect(await again.call("GET /quiz/book")).toMatchObject({ size: 2, dueToday: 0 });
});

test("cards of lines that an upgrade corrected follow them, and join those of the new reading", async () => {
  const ann = await hall.person();
  const { id } = (await piecesOf(ann, "song")).find(({ title }) => title.startsWith("醉花阴"));
  await finish(ann, await practise(ann, "song", { pieces: [id] }));
  await cardsOf(ann); // reading the book waits for its cards
  const source = { zh: "李清照《醉花阴·薄雾浓云愁永昼》", en: "李清照《醉花阴·薄雾浓云愁永昼》" };
  const note = { front: "帘卷西风", phonetic: null, back: "人似黄花瘦", source };
  const [card] = await hall.db.reviewCard.findMany({ where: { userId: ann.id, key: "previous 人比黄花瘦" } });
  await hall.db.reviewCard.deleteMany({ where: { userId: ann.id, id: { not: card.id } } });
  const old = (form, key) => ({ ...card, id: cardId("song", form, key), form, key, note });
  await hall.db.reviewCard.createMany({
    data: [
      old("verse", "next 帘卷西风"),
      old("verse", "previous 人似黄花瘦"),
      old("typed_verse", "previous 人似黄花瘦"),
    ],
  });

  const answers = { 帘卷西风: "人比黄花瘦", 人比黄花瘦: "帘卷西风" };
  const solved = await finish(ann, await start(ann, { challenge: "review" }), answers);
  expect(solved.map(({ mark }) => mark.correct)).toEqual([true, true, true]);
  const cards = (await cardsOf(ann)).map(({ form, back, misses, dueToday }) => `${form} ${back} ${misses} ${dueToday}`);
  expect(cards.sort()).toEqual([
    "typed_verse 人比黄花瘦 2 false",
    "verse 人比黄花瘦 1 false",
    "verse 人比黄花瘦 1 false",
  ]);
});

test("chosen poems have no standings, and a bank of words has no pieces", async () => {
  const ann = await hall.person();
  const [{ id }] = await piecesOf(ann, "school_junior");
  const boardOf = async (more) => {
    const match = await start(ann, { challenge: "timed", bank: "school_junior", form: "typed_verse", ...more });
    return (await ann.sync(match)).view.setup.board;
  };
  expect([await boardOf({}), await boardOf({ pieces: [id] })]).toEqual(["quiz:timed:school_junior:typed_verse", null]);
  expect(await piecesOf(ann, "grade1")).toEqual([]);
});

test("a text with a blocked word is for its owner alone", async () => {
  const [ann, admin] = [await hall.person(), await hall.admin()];
  await admin.call("PATCH /admin/settings", { body: { blockedWords: ["牡丹"] } });
  const [{ id }, clean] = [await paste(ann), await paste(ann, SNOW)];
  await share(ann, clean.id);
  const { table } = await ann.request("table.create", {
    game: "quiz",
    options: { challenge: "live", bank: id, form: "verse" },
  });
  const tries = [share(ann, id), correct(ann, clean.id, MOSS), ann.request("table.start", { table: table.id })];
  expect(await Promise.all(tries.map(refusal))).toEqual(Array(3).fill("blocked_word"));
  expect(JSON.stringify(table)).not.toContain(id);
  await admin.call("PATCH /admin/settings", { body: { blockedWords: [] } });
});

test("what is too long, too many or not to be asked is refused, and nothing is saved", async () => {
  const ann = await hall.person();
  const texts = ["山，".repeat(passageLimits.text), "一句话", "好，好，好。", "apple 苹果\npear 梨"];
  for (const text of texts) expect(await refusal(paste(ann, text))).toBe("invalid_request");
  expect((await ann.call("GET /passages")).passages).toEqual([]);

  const { id } = await paste(ann);
  const row = await hall.db.passage.findUnique({ where: { id } });
  await hall.db.passage.createMany({
    data: Array.from({ length: passageLimits.perAccount - 2 }, (_, n) => ({ ...row, id: `${id}${n}` })),
  });
  expect((await Promise.all([paste(ann), paste(ann)].map(refusal))).sort()).toEqual(["accepted", "limit_reached"]);
});

test("homework on a piece of a private text is asked from the corrected text, and opens nothing else of it", async () => {
  const [teacher, pupil] = await hall.people(2);
  const group = await teacher.call("POST /groups", { body: { name: "三班" } });
  await pupil.call("POST /groups/join", { body: { code: group.code } });
  const { id } = await paste(teacher, `${MOSS}\n${SNOW}`);
  const options = {
    challenge: "practice",
    bank: id,
    form: "typed_verse",
    pieces: [(await piecesOf(teacher, id))[1].id],
  };
  const body = { title: "默写", options, due: Date.now() + 86_400_000 };
  const assignment = (await teacher.call("POST /groups/:id/assignments", { params: { id: group.id }, body })).id;
  await correct(teacher, id, `${SNOW}\n${MOSS}`);

  const { match } = await pupil.request("assignment.start", { assignment });
  expect(await finish(pupil, match, { 千山鸟飞绝: "万径人踪灭" })).toHaveLength(2);
  const { missed } = await teacher.call("GET /assignments/:id/results", { params: { id: assignment } });
  expect(missed).toMatchObject([{ front: "千山鸟飞绝", back: "万径人踪灭", count: 1 }]);
  expect(await refusal(pupil.call("GET /passages/:id", { params: { id } }))).toBe("not_found");
});
