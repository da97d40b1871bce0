// From a position of self-play to one worth proving. The cheapest questions come first. Any may throw `TooDeep`.
import { catalogOf } from "../../packages/duel/src/index.ts";
import { sure } from "../../packages/duel/src/pack.ts";
import { LEARNER, RIVAL } from "../../packages/duel-lessons/src/index.ts";
import { isMissedByBot, openingsOf, SELDOM } from "../../packages/duel-lessons/src/proof/proof.ts";
import { type Effort, Solver, type Win } from "../../packages/duel-lessons/src/proof/solver.ts";
import type { Random } from "../../packages/game/src/index.ts";
import type { CardId, Setup } from "../../packages/protocol/src/duel/index.ts";
import { rules } from "../duel-rules.ts";
import { tableFor } from "./self-play.ts";

const GLANCE: Effort = { branches: 150, anyWin: true };
const STUDY: Effort = { branches: 600 };
const ATTACKS = /slash|duel|barbarians|arrows|fire_attack|dismantle|snatch|wine|borrowed_sword/;
const FEWEST_WAYS = 3;
const IDLE = /dodge|nullify/;
const MOST_CARDS = 4;
const MOST_CHANCE = SELDOM;
/** A card is clutter if the win is as long without it, and hardly likelier at random. */
const CLUTTER_SLACK = 1.25;

const { heroes, skills } = catalogOf(rules);
const STARTED = skills.filter(({ tags }) => tags.includes("action") || tags.includes("conversion"));
/** The heroes with a skill that they start themselves. */
const RESOURCEFUL = new Set(
  heroes.flatMap((hero) => (STARTED.some(({ id }) => hero.skills.includes(id)) ? hero.id : [])),
);

type Laid = Setup["seats"][number];

export interface Candidate {
  setup: Setup;
  win: Win;
}

const changed = (setup: Setup, seat: number, change: Partial<Laid>): Setup => ({
  ...setup,
  seats: setup.seats.map((laid, at) => (at === seat ? { ...laid, ...change } : laid)),
});

function winIn(setup: Setup, effort: Effort): Win | null {
  const position = openingsOf(rules, tableFor(setup))?.[0]?.position;
  return position ? new Solver(rules, effort).solve(position) : null;
}

const nameOf = (card: CardId): string => sure(rules.cards[card]).name;
const isWeapon = (card: CardId): boolean => rules.cards[card]?.rule.slot === "weapon";
const isAttack = (card: CardId): boolean => isWeapon(card) || ATTACKS.test(nameOf(card));

/** Each card that can be used doubles the search, so the mover keeps a few: attacks first, then what a skill may spend. */
function trimmed(mover: Laid, random: Random): Laid | null {
  const { hero, hand, equipment = [] } = mover;
  const isResourceful = RESOURCEFUL.has(hero);
  const attacks = random.shuffled(hand.filter(isAttack)).slice(0, MOST_CARDS);
  const spares = hand.filter((card) => !isAttack(card) && (isResourceful || IDLE.test(nameOf(card))));
  const kept = [...attacks, ...random.shuffled(spares).slice(0, 2)].slice(0, MOST_CARDS + 1);
  const ways = new Set([...attacks, ...equipment.filter(isWeapon)].map(nameOf)).size + (isResourceful ? 1 : 0);
  return ways < FEWEST_WAYS ? null : { ...mover, hand: hand.filter((card) => kept.includes(card)) };
}

/**
 * Few turns have a sure win as they stand. So the rival starts from 1 health and no hand, and gets back cards and health
 * until the bot no longer wins. If a sure win is left then, he also gets back whatever else leaves one.
 */
function tightened(setup: Setup, random: Random): Setup | null {
  const { hand, hp = 1 } = sure(setup.seats[RIVAL]);
  const owed = random.shuffled([...hand, ...Array.from({ length: hp - 1 }, () => "health" as const)]);
  function given(to: Setup, due: (typeof owed)[number]): Setup {
    const laid = sure(to.seats[RIVAL]);
    return changed(to, RIVAL, due === "health" ? { hp: sure(laid.hp) + 1 } : { hand: [...laid.hand, due] });
  }
  let tight = changed(setup, RIVAL, { hp: 1, hand: [] });
  while (!isMissedByBot(rules, tableFor(tight), 1)) {
    if (owed.length === 0) return null;
    tight = given(tight, sure(owed.pop()));
  }
  if (!winIn(tight, GLANCE)) return null;
  for (const due of owed) if (winIn(given(tight, due), GLANCE)) tight = given(tight, due);
  return tight;
}

/** Takes away each card, and each chain, that plays no part. */
export function simplified(candidate: Candidate): Candidate {
  let { setup, win } = candidate;
  function tryWith(seat: number, change: Partial<Laid>): void {
    const simpler = changed(setup, seat, change);
    const same = winIn(simpler, STUDY);
    if (!same || same.plays !== win.plays || same.deeds !== win.deeds) return;
    if (same.chance > Math.min(MOST_CHANCE, candidate.win.chance * CLUTTER_SLACK)) return;
    if (isMissedByBot(rules, tableFor(simpler), 1)) [setup, win] = [simpler, same];
  }
  for (const seat of [RIVAL, LEARNER]) {
    const laid = () => sure(setup.seats[seat]);
    if (laid().chained) tryWith(seat, { chained: undefined });
    for (const zone of ["equipment", "hand"] as const)
      for (const card of laid()[zone] ?? []) tryWith(seat, { [zone]: laid()[zone]?.filter((other) => other !== card) });
  }
  return { setup, win };
}

/** A turn of self-play, cut down to where it has a sure win that the bot may miss. */
export function shaped(turn: Setup, random: Random): Setup | null {
  const mover = trimmed(sure(turn.seats[LEARNER]), random);
  return mover && tightened(changed(turn, LEARNER, mover), random);
}

export function candidateFrom(setup: Setup, fewestPlays: number): Candidate | null {
  const glance = winIn(setup, GLANCE);
  if (!glance || glance.plays < fewestPlays || !isMissedByBot(rules, tableFor(setup), 1)) return null;
  const win = winIn(setup, STUDY);
  return win && win.plays >= fewestPlays && win.chance <= MOST_CHANCE ? { setup, win } : null;
}
