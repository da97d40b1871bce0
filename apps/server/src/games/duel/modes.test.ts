// The modes with an opening of their own, as the hall runs them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyView, reduce } from "@taoyuan/protocol/duel";
import { describe, expect, test, vi } from "vitest";
import { play, randomAction, seatAll, startDuel } from "../../testing/duel.ts";
import { useHall } from "../../testing/hall.ts";
import { refusal, until } from "../../testing/person.ts";
import { HallProcess, storageForTest, taoyuan } from "../../testing/process.ts";
import { letPass, useTestTime } from "../../testing/time.ts";

const hall = useHall();

const levels = ({ info }) => info.players.map(({ bot }) => bot);

test.each([
  [{ mode: "landlord" }, 3, [0]],
  [{ mode: "squad" }, 6, [0]],
  [{ mode: "squad", commanders: true }, 2, [0, 1, 2]],
  [{ mode: "hulao" }, 4, [0]],
  [{ mode: "hulao", seats: 1, commanders: true }, 2, [0, 1, 2]],
])("against bots, %j has %i players, all but one at the level asked for", async (options, count, held) => {
  const person = await hall.person();
  const { match } = await person.request("match.start", { game: "duel", options, bots: "easy" });
  const position = await person.sync(match);
  expect([levels(position), position.view.held]).toEqual([[null, ...Array(count - 1).fill("easy")], held]);
  await person.request("match.resign", { match });
});

test("at Hulao Pass the hall supplies the boss and a missing ally, and people keep their seats", async () => {
  const [host, guest] = await hall.people(2);
  const table = await seatAll([host], { options: { mode: "hulao" } });
  expect(await refusal(guest.request("table.sit", { table, seat: 3 }))).not.toBe("accepted");
  await guest.request("table.sit", { table, seat: 2 });
  const { match } = await host.request("table.start", { table });
  const position = await guest.sync(match);
  expect([levels(position), position.view.seat]).toEqual([[null, "normal", null, "normal"], 2]);
  expect(await refusal(host.request("match.draw", { match, agree: true }))).toBe("forbidden");

  await host.request("match.resign", { match });
  expect((await guest.sync(match)).view).toMatchObject({
    result: null,
    seats: [{ alive: true, standIn: "left" }, {}, {}, {}],
  });
  await guest.request("match.resign", { match });
  expect((await guest.sync(match)).result).toEqual({ winners: [], reason: "abandoned" });
});

test("a leader's stand-in drafts, lines up and names who acts", async () => {
  const [host, leader] = await hall.people(2);
  const table = await seatAll([host, leader], { options: { mode: "squad" } });
  for (const seat of [2, 3, 4, 5]) await host.request("table.addBot", { table, seat, level: "easy" });
  const { match } = await host.request("table.start", { table });
  await leader.request("match.resign", { match });
  await until(async () => (await host.sync(match)).view.round > 0);
  const { events } = await host.sync(match);
  expect(events.filter(({ type, seat }) => type === "drafted" && seat === 1)).toHaveLength(8);
  expect(events.filter(({ type }) => type === "timed_out")).toEqual([]);
  await host.request("match.resign", { match });
});

test("between commanders, resigning loses an unrated game", async () => {
  const pair = await hall.people(2);
  const { match } = await startDuel(pair, { options: { mode: "squad", commanders: true } });
  await pair[0].request("match.resign", { match });
  expect(await pair[1].sync(match)).toMatchObject({
    info: { rated: false },
    result: { winners: [1], reason: "resigned" },
    view: { result: { winners: [3, 4, 5] } },
  });
});

test("a watcher hears the bids, and sees no offer", async () => {
  const [watcher, ...three] = await hall.people(4);
  const { table, match } = await startDuel(three, { options: { mode: "landlord" } });
  await watcher.request("table.watch", { table });
  const [seat] = (await watcher.sync(match)).view.waiting.seats;
  const { prompt } = await three[seat].sync(match);
  await three[seat].act(match, randomAction({ ...prompt, options: prompt.options.slice(2, 3) }));
  const { seats } = (await watcher.sync(match)).view;
  expect(seats[seat]).toMatchObject({ said: "bid_3", role: "landlord" });
  expect(seats.flatMap(({ offer = [] }) => offer)).toEqual([]);
});

test("a commander who lets three clocks run out loses, with no stand-in", async () => {
  const [cool, warm] = await hall.people(2);
  useTestTime();
  const { match } = await startDuel([cool, warm], { options: { mode: "squad", commanders: true, turnSeconds: 60 } });
  const lapses = async () => (await cool.sync(match)).events.filter(({ type }) => type === "timed_out").length;
  for (let count = 1; count <= 3; count++) {
    for (let { prompt } = await cool.sync(match); prompt; { prompt } = await cool.sync(match))
      await cool.act(match, randomAction(prompt));
    letPass(hall, 62_000);
    await until(async () => (await lapses()) === count);
  }
  const { result, events } = await warm.sync(match);
  expect([result, events.filter(({ type }) => type === "stood_in")]).toEqual([{ winners: [0], reason: "timeout" }, []]);
});

test("at Hulao Pass a bot stands in at both seats of someone who is late, until they return", async () => {
  const [late, quick] = await hall.people(2);
  useTestTime();
  const options = { mode: "hulao", seats: 2, commanders: true, turnSeconds: 60 };
  const { match } = await startDuel([late, quick], { options });
  await quick.act(match, randomAction((await quick.sync(match)).prompt));
  letPass(hall, 62_000);
  const standIns = async () => (await quick.sync(match)).view.seats.map(({ standIn }) => standIn ?? null);
  await until(async () => (await standIns())[0]);
  expect(await standIns()).toEqual(["away", null, "away", null]);
  await late.request("match.return", { match });
  expect(await standIns()).toEqual([null, null, null, null]);
  for (const person of [late, quick]) await person.request("match.resign", { match });
});

describe.each([
  [{ mode: "landlord" }, 3],
  [{ mode: "squad" }, 6],
  [{ mode: "squad", commanders: true }, 2],
  [{ mode: "hulao", seats: 2, commanders: true }, 2],
])("%j", (options, count) => {
  // No skill of these heroes shows a card on its way from one hidden place to another.
  const plan = { options: { ...options, packs: ["standard"], banned: ["zhou_yu"] } };
  const HIDDEN = ["hand", "deck"];
  const isSecret = (event) =>
    event.type === "heroes_offered" ||
    (event.type === "hero_picked" && event.hero) ||
    (["hand_opened", "peeked", "looked"].includes(event.type) && event.cards) ||
    (event.type === "moved" && event.cards && HIDDEN.includes(event.from) && HIDDEN.includes(event.to));

  test("a reload finds the same table and the same question, in the opening and in play", async () => {
    const people = await hall.people(count);
    const { match } = await startDuel(people, plan);
    for (const moves of [1, 16, 12]) {
      await play(people, match, { moves });
      for (const [place, person] of people.entries()) {
        const reloaded = await hall.secondTab(person);
        // The boss may move between the two looks.
        await vi.waitFor(async () => {
          const updates = await person.got("match.update");
          const { view, prompt } = await reloaded.sync(match);
          const followed = updates.flatMap(({ events }) => events).reduce(reduce, emptyView(place));
          expect([view, prompt]).toEqual([followed, updates.at(-1).prompt]);
        }, 15_000);
      }
    }
    for (const person of people) await refusal(person.request("match.resign", { match }));
  });

  test("a watcher follows it to the end and learns no secret, and the replay has them all", async () => {
    const [watcher, ...people] = await hall.people(count + 1);
    const table = await seatAll(people, plan);
    await watcher.request("table.watch", { table });
    const { match } = await people[0].request("table.start", { table });
    const result = await play(people, match);
    expect(result.reason).toMatch(/^(victory|round_limit|deck_exhausted)$/);

    await watcher.heard("match.update", (update) => update.result);
    const updates = await watcher.got("match.update");
    const heard = updates.flatMap(({ events }) => events);
    expect([heard.filter(isSecret), updates.filter(({ prompt }) => prompt)]).toEqual([[], []]);
    expect(heard.filter(({ type }) => type === "hero_entered").length).toBeGreaterThanOrEqual(3);

    const replayOf = (query) => watcher.call("GET /matches/:id", { params: { id: match }, query });
    const whole = await replayOf();
    expect([whole.result, whole.events.some(isSecret)]).toEqual([result, true]);
    for (const [seat, person] of people.entries())
      expect((await replayOf({ seat })).events).toEqual((await person.sync(match)).events);
  }, 180_000);
});

test("each mode outlives a crash, in its opening and in play, and its replay is verified", async () => {
  const own = await HallProcess.start({ ...(await storageForTest()), BOT_PACE: "0" });
  const tables = [];
  for (const [count, options] of [
    [3, { mode: "landlord" }],
    [2, { mode: "squad", commanders: true }],
    [2, { mode: "hulao", seats: 2, commanders: true }],
  ]) {
    const people = await own.people(count);
    tables.push({ people, ...(await startDuel(people, { options })) });
  }

  for (const moves of [1, 30]) {
    for (const { people, match } of tables) await play(people, match, { moves });
    const before = await Promise.all(tables.map(({ people, match }) => people[0].sync(match)));
    await own.stop("SIGKILL");
    await own.launch();
    for (const [place, { people, match }] of tables.entries()) {
      await until(async () => (await refusal(people[0].sync(match))) === "accepted");
      const { events } = before[place];
      expect((await people[0].sync(match)).events.slice(0, events.length)).toEqual(events);
    }
  }

  for (const { people, match } of tables) {
    expect((await play(people, match)).reason).toMatch(/^(victory|round_limit|deck_exhausted)$/);
    const file = join(own.settings.DATA_DIR, "replay.json");
    writeFileSync(file, JSON.stringify(await people[0].call("GET /matches/:id", { params: { id: match } })));
    expect((await taoyuan(["duel", "verify", file])).stdout).toMatch(/^Verified/);
  }
}, 240_000);
