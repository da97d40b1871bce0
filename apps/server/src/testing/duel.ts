import { setTimeout as sleep } from "node:timers/promises";
import { catalog } from "@taoyuan/duel-packs/testing";
import { Random } from "@taoyuan/game";
import { refusal, until } from "./person.ts";

export const cardsNamed = (name) => catalog.cards.filter((card) => card.name === name).map(({ id }) => id);

const [slash] = cardsNamed("slash");

/** Seat 0 wins by using its one card. */
export const ONE_BLOW = {
  seats: [
    { hero: "zhang_fei", hand: [slash] },
    { hero: "gan_ning", hp: 1, hand: [] },
  ],
};

export async function seatAll([host, ...guests], plan = {}) {
  const options = { mode: "single", turnSeconds: 600, responseSeconds: 600, ...plan.options };
  const { table } = await host.request("table.create", { game: "duel", ...plan, options });
  for (const guest of guests) await guest.request("table.sit", { table: table.id });
  return table.id;
}

export async function startDuel(people, plan) {
  const table = await seatAll(people, plan);
  const { match } = await people[0].request("table.start", { table });
  return { table, match };
}

/** An answer within the prompt's bounds, which seldom passes when it need not. */
export function randomAction(prompt, random = Random.fromText(prompt.id)) {
  const active = prompt.options.filter(({ id }) => id !== "pass");
  const { id, cards, targets } = random.pick(active.length && random.chance(0.85) ? active : prompt.options);
  const choose = (bounds) => bounds && random.sample(bounds.from, random.between(bounds.min, bounds.max));
  return { prompt: prompt.id, option: id, cards: choose(cards), targets: choose(targets) };
}

/** Plays at random to the end, or for so many `moves`. It carries on through outages, as a client does. */
export async function play(people, match, { moves = Number.POSITIVE_INFINITY, onAck = () => {}, pace = () => 0 } = {}) {
  const answered = new Set();
  const positions = () => people.map((person) => person.latest.get(match));
  const waiting = () => positions().findIndex((at, seat) => at?.prompt && !answered.has(`${seat}:${at.prompt.id}`));
  const ended = () => positions().every((at) => at?.result);
  const syncAll = () => Promise.all(people.map((person) => refusal(person.sync(match))));

  for (let made = 0, idle = 0; made < moves && !ended(); ) {
    const seat = waiting();
    if (seat < 0) {
      if (++idle > 60) throw new Error(`match ${match} hangs`);
      await until(() => ended() || waiting() >= 0, 1000).catch(syncAll);
      continue;
    }
    idle = 0;
    const action = randomAction(positions()[seat].prompt);
    if (pace()) await sleep(pace());
    try {
      const { seq } = await people[seat].act(match, action);
      made++;
      onAck({ seat, action, seq });
    } catch (error) {
      if (!["stale_prompt", "unavailable"].includes(error.code)) throw error;
      if (error.code === "unavailable") {
        await sleep(200);
        continue;
      }
    }
    answered.add(`${seat}:${action.prompt}`);
  }
  return positions()[0]?.result ?? null;
}

/** A duel that the second person resigns at once. */
export async function quickWin([winner, loser], plan) {
  const started = await startDuel([winner, loser], plan);
  await loser.request("match.resign", { match: started.match });
  return started;
}

/** Both pass wherever they may, until each has had a turn. */
export async function passATurnEach(pair, match) {
  for (;;) {
    const positions = await Promise.all(pair.map((person) => person.sync(match)));
    if (positions[0].events.filter(({ type }) => type === "turn_began").length > 2) return;
    const seat = positions.findIndex(({ prompt }) => prompt);
    const { prompt } = positions[seat];
    const mayPass = prompt.options.some(({ id }) => id === "pass");
    await pair[seat].act(match, mayPass ? { prompt: prompt.id, option: "pass" } : randomAction(prompt));
  }
}

/** A duel that the second person resigns once it counts for both. */
export async function earnedWin(pair, plan) {
  const started = await startDuel(pair, plan);
  await passATurnEach(pair, started.match);
  await pair[1].request("match.resign", { match: started.match });
  return started;
}
