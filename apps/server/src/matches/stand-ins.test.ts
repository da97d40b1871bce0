// Handing a seat to a bot, and the bots' pace.
import { describe, expect, test } from "vitest";
import { cardsNamed, play, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal, until } from "../testing/person.ts";
import { Pace } from "./pace.ts";

describe("an entrusted seat", () => {
  const hall = useHall();
  const standIn = async (person, match, seat) => (await person.sync(match)).view.seats[seat].standIn;

  test("is the bot's through a double tap and a restart, until it is taken back", async () => {
    const [ann, bob] = await hall.people(2);
    const { match } = await startDuel([ann, bob], { rated: false });
    await Promise.all([0, 1].map(() => ann.request("match.entrust", { match })));
    await bob.heard("match.update", ({ events }) => events.some(({ type }) => type === "hero_picked"));
    await hall.restart();
    for (const person of [ann, bob]) await until(async () => (await refusal(person.sync(match))) === "accepted");
    expect(await standIn(bob, match, 0)).toBe("entrusted");
    await ann.request("match.return", { match });
    expect(await standIn(bob, match, 0)).toBeUndefined();
  });

  test("earns nothing if the bot did most of the playing", async () => {
    const [ann, bob] = await hall.people(2);
    const { match } = await startDuel([ann, bob], { rated: false });
    await ann.request("match.entrust", { match });
    await play([bob], match);
    const earned = async (person) => (await person.call("GET /me")).xp > 0;
    expect([await earned(ann), await earned(bob)]).toEqual([false, true]);
  });

  test("is refused in a rated game, and in a race", async () => {
    const [ann, bob] = await hall.people(2);
    const { match } = await startDuel([ann, bob]);
    expect(await refusal(ann.request("match.entrust", { match }))).toBe("forbidden");
    const race = await bob.request("match.start", { game: "twentyfour", options: {}, bots: "easy" });
    expect(await refusal(bob.request("match.entrust", race))).toBe("forbidden");
    expect(await refusal(bob.request("match.pace", { ...race, speed: "slow" }))).toBe("forbidden");
  });
});

describe("the bots' pace", () => {
  // Each of their answers would take seconds, and a game many minutes.
  const hall = useHall({ BOT_PACE: "500" });

  test("is the slowest that anyone wants, and nothing only once all are out and skip", () => {
    const pace = new Pace();
    const share = (...out) => pace.share([0, 1], (seat) => out.includes(seat));
    pace.wish(0, "fast", true);
    expect([share(), share(0, 1)]).toEqual([1, 1]);
    pace.wish(1, "fast", true);
    expect([share(), share(0), share(0, 1)]).toEqual([0.35, 0.35, 0]);
  });

  test("lets a dead player among bots skip to the end", async () => {
    const ann = await hall.person();
    const seats = [
      { hero: "huang_gai", hp: 1, hand: [] },
      ...["gan_ning", "zhang_fei", "guan_yu"].map((hero, place) => ({ hero, hand: [cardsNamed("slash")[place]] })),
    ];
    const options = { mode: "team", turnSeconds: 0, setup: { seats, openHands: true } };
    const { match } = await ann.request("match.start", { game: "duel", options, bots: "hard" });
    await ann.request("match.pace", { match, speed: "slow", skip: true });
    const { prompt } = await ann.sync(match);
    await ann.act(match, { prompt: prompt.id, option: prompt.options.find(({ skill }) => skill === "kurou").id });
    const { result } = await ann.heard("match.update", (update) => update.result);
    expect([result.reason, (await ann.sync(match)).view.seats[0].alive]).toEqual([
      expect.stringMatching(/victory|round_limit/),
      false,
    ]);
  });
});
