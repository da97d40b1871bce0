import { limits } from "@taoyuan/protocol";
import { expect, test } from "vitest";
import { cardsNamed, passATurnEach, play, quickWin, startDuel } from "../../../testing/duel.ts";
import { useHall } from "../../../testing/hall.ts";
import { refusal, until } from "../../../testing/person.ts";

const hall = useHall();
const [slash] = cardsNamed("slash");
const setup = {
  seats: [
    { hero: "zhang_fei", hp: 1, hand: [slash] },
    { hero: "guan_yu", hp: 1, hand: [] },
  ],
};

const ask = (person, id) => person.call("GET /matches/:id/review", { params: { id } });
const reviewOf = (person, id) => until(async () => (await ask(person, id)).decisions, 100_000);

/** The first person ends the turn with a sure kill in hand, and resigns. */
async function thrownAway(pair) {
  const { match } = await startDuel(pair, { options: { setup } });
  await pair[0].act(match, { prompt: (await pair[0].sync(match)).prompt.id, option: "pass" });
  expect(await refusal(ask(pair[0], match))).toBe("in_match");
  await pair[0].request("match.resign", { match });
  return match;
}

test("a player gets the blunder with the better move, and nobody else gets that review", async () => {
  const [ann, bob, carl] = await hall.people(3);
  const match = await thrownAway([ann, bob]);
  expect(await Promise.all([ask(ann, match), ask(ann, match)])).toMatchObject([{ done: false }, { done: false }]);
  expect(await reviewOf(ann, match)).toMatchObject([
    {
      seq: 2,
      verdict: "blunder",
      chance: 1,
      best: { cards: [slash] },
      gain: { kind: "wins" },
      prompt: { kind: "play" },
    },
  ]);
  expect(await reviewOf(bob, match)).toEqual([]);
  expect(await refusal(ask(carl, match))).toBe("forbidden");
});

test("a review that a restart cut short is finished without being asked for, and comes out the same", async () => {
  const pair = await hall.people(2);
  const match = await thrownAway(pair);
  const decisions = await reviewOf(pair[0], match);
  const where = { matchId: match };
  await hall.db.review.updateMany({ where, data: { state: "waiting", rows: 1, decisions: [] } });
  await hall.restart();
  await until(async () => (await hall.db.review.findFirst({ where })).state === "done", 100_000);
  expect((await ask(pair[0], match)).decisions).toEqual(decisions);
});

test("an account has only so many reviews waiting, and so many in a day", async () => {
  const pair = await hall.people(2);
  const [ann] = pair;
  const { match } = await quickWin(pair);
  const model = await hall.db.match.findUnique({ where: { id: match }, omit: { result: true } });
  const others = Array.from({ length: limits.reviews.day }, (_, at) => ({ ...model, id: `${match}${at}` }));
  await hall.db.match.createMany({ data: others });
  const have = async (count, data) => {
    await hall.db.review.deleteMany({ where: { userId: ann.id } });
    const rows = others.slice(0, count).map(({ id }) => ({ matchId: id, userId: ann.id, decisions: [], ...data }));
    await hall.db.review.createMany({ data: rows });
    return refusal(ask(ann, match));
  };
  expect(await have(limits.reviews.waiting, { state: "waiting" })).toBe("limit_reached");
  expect(await have(limits.reviews.day, { state: "done" })).toBe("limit_reached");
  expect(await have(limits.reviews.day, { state: "done", askedAt: new Date(0) })).toBe("accepted");
});

test("a game that today's rules can't run again is refused with the cause", async () => {
  const pair = await hall.people(2);
  const match = await thrownAway(pair);
  const where = { matchId_seq: { matchId: match, seq: 1 } };
  const { input } = await hall.db.journalRow.findUnique({ where });
  input.config.pins.packs.gone = 1;
  await hall.db.journalRow.update({ where, data: { input } });
  const failure = await until(
    () =>
      ask(pair[0], match).then(
        () => null,
        (error) => error,
      ),
    100_000,
  );
  expect(failure.code).toBe("invalid_request");
  expect(await refusal(pair[0].request("match.retry", { match, seq: 2 }))).toBe("invalid_request");
});

test("trying again plays on from that moment against the master, with no clock and for nothing", async () => {
  const [ann, bob] = await hall.people(2);
  const lost = await thrownAway([ann, bob]);
  expect(await refusal(bob.request("match.retry", { match: lost, seq: 2 }))).toBe("invalid_request");
  expect(await refusal(ann.request("match.retry", { match: lost, seq: 9 }))).toBe("invalid_request");
  const { match } = await ann.request("match.retry", { match: lost, seq: 2 });
  const { prompt, info } = await ann.sync(match);
  expect([prompt.deadline, info.rated, info.players.map(({ bot }) => bot)]).toEqual([null, false, [null, "master"]]);
  await ann.act(match, { prompt: prompt.id, option: prompt.options[0].id, cards: [slash], targets: [1] });
  expect((await ann.sync(match)).result.winners).toEqual([0]);
  expect(await hall.db.match.findUnique({ where: { id: match } })).toMatchObject({ rewarded: false, private: true });
  expect((await ann.sync(lost)).result.winners).toEqual([1]);
});

test("the second seat tries again from deep in a game, and that match outlives a restart", async () => {
  const [ann, bob] = await hall.people(2);
  const seats = ["xu_chu", "lu_meng"].map((hero) => ({ hero, hand: [] }));
  const { match: first } = await startDuel([ann, bob], { options: { setup: { seats } } });
  await ann.act(first, { prompt: (await ann.sync(first)).prompt.id, option: "pass" });
  const before = await bob.sync(first);
  const { seq } = await bob.act(first, { prompt: before.prompt.id, option: "pass" });
  await bob.request("match.resign", { match: first });
  const { match } = await bob.request("match.retry", { match: first, seq });
  await hall.restart();
  const again = await until(() => bob.sync(match).catch(() => null));
  expect([again.seat, again.view.seats, again.prompt.options]).toEqual([1, before.view.seats, before.prompt.options]);
});

test("trying an ordinary duel again earns no experience, and counts for no hero", async () => {
  const pair = await hall.people(2);
  const [ann] = pair;
  const { match: first } = await startDuel(pair);
  let last;
  const onAck = ({ seat, seq }) => {
    if (seat === 0) last = seq;
  };
  await passATurnEach(pair, first);
  while (!last) await play(pair, first, { moves: 1, onAck });
  await ann.request("match.resign", { match: first });
  const counts = async () => [
    await hall.db.ledgerEntry.count({ where: { userId: ann.id } }),
    await hall.db.heroTally.aggregate({ _sum: { games: true } }),
  ];
  const before = await counts();
  expect(before[0]).toBe(1);
  const { match } = await ann.request("match.retry", { match: first, seq: last });
  await ann.request("match.resign", { match });
  expect(await counts()).toEqual(before);
});
