// Checks options against the heroes, cards and modes, so that no bad ones reach the engine.
import { type CardId, MODE_SEATS, type Mode, Options, type Setup } from "@taoyuan/protocol/duel";
import { heroPool, seatCount } from "./config.ts";
import { content } from "./content.ts";
import { sure } from "./engine/flow.ts";
import { lordsBonus, rolesFor } from "./modes/identity.ts";

type Problem = [path: (string | number)[], message: string];
type SetupSeat = Setup["seats"][number];

export const checkedOptions = Options.superRefine(
  (options, context) => {
    for (const [path, message] of problems(options)) context.addIssue({ code: "custom", path, message });
  },
  { when: ({ issues }) => issues.length === 0 },
);

function* problems(options: Options): Iterable<Problem> {
  const { mode, banned = [], setup } = options;
  const seats = seatCount(options);
  const { min, max } = MODE_SEATS[mode];
  if (seats < min || seats > max) {
    yield [["seats"], `${mode} takes ${min === max ? min : `${min} to ${max}`} seats, not ${seats}`];
    return;
  }
  for (const hero of banned) if (!content.heroes.has(hero)) yield [["banned"], `there is no hero "${hero}"`];
  if (setup) {
    if (setup.seats.length !== seats)
      yield [["setup", "seats"], `the setup has ${setup.seats.length} seats, not ${seats}`];
    else yield* setupProblems(mode, setup);
    return;
  }
  const [left, needed] = [heroPool(options).length, content.modes[mode].heroesNeeded(seats)];
  if (left < needed) yield [["packs"], `the packs and bans leave ${left} heroes, and this game needs ${needed}`];
}

function* setupProblems(mode: Mode, { seats, deck = [], discard = [] }: Setup): Iterable<Problem> {
  const held = seats.flatMap(({ hand, equipment = [], judgement = [] }) => [...hand, ...equipment, ...judgement]);
  for (const card of repeated([...held, ...deck, ...discard])) yield [["setup"], `card ${card} is in two places`];
  for (const hero of repeated(seats.flatMap(({ hero, reserve = [] }) => [hero, ...reserve]))) {
    yield [["setup", "seats"], `the hero "${hero}" appears twice`];
  }

  const roles = seats.flatMap(({ role }) => role ?? []);
  const wanted = mode === "identity" ? rolesFor(seats.length).sort().join(", ") : "";
  if (roles.length > 0 && roles.sort().join(", ") !== wanted) {
    yield [["setup", "seats"], wanted ? `the roles must be ${wanted}, or all left out` : `${mode} has no roles`];
  }

  for (const [index, seat] of seats.entries()) {
    const isLord = mode === "identity" && (roles.length > 0 ? seat.role === "lord" : index === 0);
    for (const message of seatProblems(mode, seat, isLord ? lordsBonus(seats.length) : 0)) {
      yield [["setup", "seats", index], message];
    }
  }
}

function* seatProblems(mode: Mode, seat: SetupSeat, hpBonus: number): Iterable<string> {
  const { hero, hp, equipment = [], judgement = [], reserve = [] } = seat;
  for (const id of [hero, ...reserve]) if (!content.heroes.has(id)) yield `there is no hero "${id}"`;
  if (reserve.length > 0 && mode !== "kof") yield `${mode} has no heroes in reserve`;
  const maxHp = (content.heroes.get(hero)?.hp ?? Infinity) + hpBonus;
  if (hp !== undefined && (hp < 1 || hp > maxHp)) yield `hp must be from 1 to the hero's maximum, not ${hp}`;

  const ruleOf = (card: CardId) => sure(content.cards[card]).rule;
  for (const card of equipment) if (!ruleOf(card).slot) yield `card ${card} (${ruleOf(card).id}) is not equipment`;
  for (const slot of repeated(equipment.flatMap((card) => ruleOf(card).slot ?? [])))
    yield `the ${slot} slot has two cards`;
  for (const card of judgement) {
    if (ruleOf(card).type !== "delayed") yield `card ${card} (${ruleOf(card).id}) is not a delayed trick`;
  }
  for (const name of repeated(judgement.map((card) => ruleOf(card).id))) yield `the judgement area has ${name} twice`;
}

function repeated<T>(items: T[]): Set<T> {
  return new Set(items.filter((item, index) => items.indexOf(item) !== index));
}
