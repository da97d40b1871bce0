import { expect, test } from "vitest";
import { CROWD } from "../../platform/socket/crowds.ts";
import { useHall } from "../../testing/hall.ts";
import { refusal, until } from "../../testing/person.ts";

const hall = useHall();

const LIVE = { challenge: "live", bank: "grade1", form: "word_meaning", seconds: 120, hostPlays: false };
const openTable = async (host, options) =>
  (await host.request("table.create", { game: "quiz", options: { ...LIVE, ...options } })).table.id;

test("every round is kept under the name that its list had, for those who were in it", async () => {
  const [host, ann, outsider] = await hall.people(3);
  const file = new Blob(["word,meaning,unit\ncat,猫,第三单元"]);
  const { id: bank } = await host.call("POST /wordlists", { query: { name: "七上" }, file });
  const table = await openTable(host, { bank, unit: "第三单元" });
  await ann.request("table.sit", { table });
  const played = [];
  for (let count = 0; count < 12; count++) {
    const { match } = await host.request("table.start", { table });
    await host.request("match.resign", { match });
    played.push(match);
  }
  await host.call("DELETE /wordlists/:id", { params: { id: bank } });

  const pages = await Promise.all([1, 2].map((page) => ann.call("GET /quiz/rounds", { query: { page } })));
  expect(pages.map(({ rounds, more }) => [rounds.length, more])).toEqual([
    [10, true],
    [2, false],
  ]);
  expect(pages.flatMap(({ rounds }) => rounds.map(({ match }) => match)).sort()).toEqual(played.sort());
  expect(pages[1].rounds[1]).toMatchObject({ bankName: { zh: "七上" }, unit: "第三单元" });
  expect(JSON.stringify(pages)).not.toContain(bank);
  const shown = [await outsider.request("table.watch", { table }), await outsider.call("GET /quiz/rounds")];
  expect(JSON.stringify(shown)).not.toMatch(new RegExp(`${bank}|七上|单元`));
});

test("a pupil who dropped out, or left the table, comes back to their own seat, also after a restart", async () => {
  const [host, ann, ben] = await hall.people(3);
  const table = await openTable(host);
  for (const pupil of [ann, ben]) await pupil.request("table.sit", { table });
  const { match } = await host.request("table.start", { table });
  await refusal(host.act(match, { command: "next", step: 1 }));
  await ann.request("match.resign", { match });
  await ben.request("table.leave", { table });
  expect(await refusal(ann.act(match, { prompt: 1, option: "a" }))).toBe("stale_prompt");
  await ann.request("table.sit", { table });

  await hall.restart();
  const [annAgain, benAgain] = await Promise.all([ann, ben].map((pupil) => hall.secondTab(pupil)));
  await until(async () => (await refusal(annAgain.sync(match))) === "accepted");
  await benAgain.request("table.sit", { table });
  for (const pupil of [annAgain, benAgain]) await pupil.act(match, { prompt: 1, option: "a" });
  const { seat, view, info } = await benAgain.sync(match);
  expect([seat, view.left, view.solved[0].mark.given, info.players.length]).toEqual([2, [], "a", 3]);
});

test("a crowd hears of all who came, at the table and in the round", async () => {
  const [host, late, ...pupils] = await hall.people(CROWD + 5);
  const table = await openTable(host);
  const seatedIn = (push) => push.table.seats.filter(Boolean).length;
  for (const pupil of pupils) await pupil.request("table.sit", { table });
  await host.heard("table.update", (push) => seatedIn(push) === CROWD + 4);
  await host.request("table.start", { table });
  await late.request("table.sit", { table });
  await host.heard("table.update", (push) => seatedIn(push) === CROWD + 5);
  expect((await host.heard("match.players")).players.at(-1)).toMatchObject({ id: late.id });
});
