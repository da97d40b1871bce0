// Learning habits from games that are watched with every secret in view, by two logistic regressions: of a hidden card's
// family on its holder's clues, and of the casting of roles on everyone's deeds.
import { CLASSIC_DECK, type Config, type Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { eventsFor, Random, type Told } from "@taoyuan/game";
import type { BotLevel, Seat } from "@taoyuan/protocol";
import { type CardId, type Event, emptyView, type Role, reduce } from "@taoyuan/protocol/duel";
import { Clues } from "../clues.ts";
import type { Deed } from "../deeds.ts";
import { cardScore, castingScore, type Habits, pairOf, weightOf } from "../learnt/habits.ts";
import { softmax } from "../learnt/table.ts";
import { playGame } from "../simulate.ts";
import { byManners, type Casting, Suspicion } from "../suspicion.ts";

const PASSES = 2;
const RATE = 0.16;
/** What a new weight is slowed by, so that what was seen once learns little. */
const INERTIA = 1;
/** Of the turns, the share whose start is looked at. */
const SAMPLED = 0.3;

interface Seen {
  cards: { clues: string[]; family: string }[];
  courts: { done: Deed[]; castings: Casting[]; truth: Role[] }[];
}

export function learnHabits(rules: Ruleset, games: Config[], seed: string): Habits {
  const random = Random.fromText(seed);
  const seen: Seen = { cards: [], courts: [] };
  for (const [game, config] of games.entries()) {
    const levels = Array<BotLevel>(config.seats).fill("normal");
    playGame(rules, config, levels, `${seed} ${game}`, { told: watcher(rules, seen, random) });
  }

  const habits: Habits = { clues: {}, deeds: {} };
  const inertias: Habits = { clues: {}, deeds: {} };
  function step(table: keyof Habits, row: string, column: string, slope: number): void {
    const [weights, slowed] = [rowOf(habits[table], row), rowOf(inertias[table], row)];
    const inertia = (slowed[column] ?? INERTIA) + slope ** 2;
    slowed[column] = inertia;
    weights[column] = (weights[column] ?? 0) + (RATE * slope) / Math.sqrt(inertia);
  }
  const stock = CLASSIC_DECK.map((card) => sure(rules.cards[card]).rule.family);
  const families = [...new Set(stock)];
  const priors = families.map((family) => Math.log(stock.filter((other) => other === family).length));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { clues, family: truth } of random.shuffled(seen.cards)) {
      const chances = softmax(families.map((family, at) => sure(priors[at]) + cardScore(habits, clues, family)));
      for (const [at, family] of families.entries())
        for (const clue of clues) step("clues", clue, family, 4 * (Number(family === truth) - sure(chances[at])));
    }
    for (const { done, castings, truth } of random.shuffled(seen.courts)) {
      const chances = softmax(
        castings.map(({ roles, chance }) => Math.log(chance) + castingScore(habits, done, roles)),
      );
      for (const deed of done) {
        const slopes = new Map([[pairOf(deed, truth), 1]]);
        for (const [at, { roles }] of castings.entries())
          slopes.set(pairOf(deed, roles), (slopes.get(pairOf(deed, roles)) ?? 0) - sure(chances[at]));
        for (const [pair, slope] of slopes) step("deeds", deed.what, pair, weightOf(deed) * slope);
      }
    }
  }
  return JSON.parse(
    JSON.stringify(habits, (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value)),
  );
}

function rowOf(table: Habits["clues"], row: string): Record<string, number> {
  table[row] ??= {};
  return table[row];
}

/** Follows one game as a spectator does, and notes the truth beside what was to be seen. */
function watcher(rules: Ruleset, seen: Seen, random: Random): (told: Told<Event>[]) => void {
  const clues = new Clues(rules);
  const hidden = new Map<CardId, { seat: Seat; clues: string[] }>();
  const truth: Role[] = [];
  let suspicion: Suspicion | null = null;
  let view = emptyView(null);

  function note(): void {
    for (const [card, { clues }] of hidden)
      if (clues.length > 0) seen.cards.push({ clues: [...clues], family: sure(rules.cards[card]).rule.family });
    const castings = suspicion?.castings(view) ?? [];
    if (suspicion && castings.length > 1) seen.courts.push({ done: suspicion.deeds.done, castings, truth });
  }

  return (told) => {
    for (const each of told) {
      const { event: whole } = each;
      if (whole.type === "role_dealt") truth[whole.seat] = whole.role;
      const [event] = eventsFor([each], null);
      if (!event) continue;
      if (event.type === "started") suspicion = Suspicion.at(rules, event, byManners);
      suspicion?.see(event, view);
      for (const [seat, clue] of clues.see(event, view))
        for (const card of hidden.values()) if (card.seat === seat && !card.clues.includes(clue)) card.clues.push(clue);
      for (const card of whole.type === "moved" ? sure(whole.cards) : []) {
        hidden.delete(card);
        if (whole.type === "moved" && whole.to === "hand" && each.seenBy)
          hidden.set(card, { seat: sure(whole.toSeat), clues: [] });
      }
      view = reduce(view, event);
      if (event.type === "turn_began" && random.chance(SAMPLED)) note();
    }
  };
}
