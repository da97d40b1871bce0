// Checks options against the heroes, cards and modes, so that no bad ones reach the engine.
import type { Text } from "@taoyuan/protocol";
import { type CardId, Options, type Role, type Setup } from "@taoyuan/protocol/duel";
import { deckOf, heroPool, holdersOf, seatCount } from "./config.ts";
import type { Ruleset } from "./engine/content.ts";
import { sure } from "./engine/flow.ts";
import type { Mode } from "./engine/mode.ts";

type Problem = [path: (string | number)[], message: string, forPlayers?: Text];
type SetupSeat = Setup["seats"][number];

export function optionsUnder(rules: Ruleset): typeof Options {
  return Options.superRefine(
    (options, context) => {
      for (const [path, message, text] of problems(rules, options))
        context.addIssue({ code: "custom", path, message, params: { text } });
    },
    { when: ({ issues }) => issues.length === 0 },
  );
}

function* problems(rules: Ruleset, options: Options): Iterable<Problem> {
  const { packs = [], banned = [], setup } = options;
  const mode = rules.modes.get(options.mode);
  if (!mode) return yield [["mode"], `must be one of ${[...rules.modes.keys()].join(", ")}`];
  if (options.commanders && !mode.commanders) return yield [["commanders"], `${mode.id} has no commanders`];
  const asked = seatCount(rules, options);
  const { min, max } = mode.seats;
  const countsCommanders = options.commanders && !mode.botsFill && asked === new Set(holdersOf(rules, options)).size;
  if ((asked < min || asked > max) && !countsCommanders)
    return yield [["seats"], `${mode.id} takes ${min === max ? min : `${min} to ${max}`} seats, not ${asked}`];
  const seats = holdersOf(rules, options).length;
  const roles = mode.chosenRoles && !setup ? [...new Set(mode.cast?.(seats))] : [];
  if (options.role !== undefined && !roles.includes(options.role))
    yield [["role"], roles.length > 0 ? `must be one of ${roles.join(", ")}` : "can't be chosen in this game"];
  for (const pack of packs) if (!rules.packs.has(pack)) yield [["packs"], `there is no pack "${pack}"`];
  for (const hero of banned) if (!rules.heroes.has(hero)) yield [["banned"], `there is no hero "${hero}"`];
  if (setup) {
    if (setup.seats.length !== seats)
      yield [["setup", "seats"], `the setup has ${setup.seats.length} seats, not ${seats}`];
    else yield* setupProblems(rules, mode, setup, deckOf(rules, options));
    return;
  }
  const [left, needed] = [heroPool(rules, options).length, mode.heroesNeeded(seats)];
  if (left < needed)
    yield [
      ["packs"],
      `the packs and bans leave ${left} heroes, and this game needs ${needed}`,
      {
        zh: `可用的武将只有 ${left} 名，这一局需要 ${needed} 名。请多选武将包，或少禁几名`,
        en: `This game needs ${needed} heroes, and the packs and bans leave ${left}. Add a pack or lift some bans`,
      },
    ];
}

function* setupProblems(rules: Ruleset, mode: Mode, setup: Setup, stock: CardId[]): Iterable<Problem> {
  const { seats, deck = [], discard = [] } = setup;
  const held = seats.flatMap(({ hand, equipment = [], judgement = [] }) => [...hand, ...equipment, ...judgement]);
  const named = [...held, ...deck, ...discard];
  const stranger = named.find((card) => !stock.includes(card));
  if (stranger !== undefined) return yield [["setup"], `card ${stranger} is not in this game's deck`];
  for (const card of repeated(named)) yield [["setup"], `card ${card} is in two places`];
  for (const hero of repeated(seats.flatMap(({ hero, reserve = [] }) => [hero, ...reserve]))) {
    yield [["setup", "seats"], `the hero "${hero}" appears twice`];
  }

  const roles = seats.flatMap(({ role }) => role ?? []);
  const cast = mode.cast?.(seats.length) ?? [];
  const listed = (list: Role[]): string => (mode.fixedCast ? list : list.toSorted()).join(", ");
  const wanted = listed(cast);
  if (roles.length > 0 && listed(roles) !== wanted) {
    yield [["setup", "seats"], wanted ? `the roles must be ${wanted}, or all left out` : `${mode.id} has no roles`];
  }

  const bonusOf = (role: Role | undefined): number => (role && mode.roles?.[role]?.hpBonus?.(seats.length)) || 0;
  for (const [index, seat] of seats.entries()) {
    const bonus = bonusOf(roles.length === 0 && (index === 0 || mode.fixedCast) ? cast[index] : seat.role);
    for (const message of seatProblems(rules, mode, seat, bonus)) yield [["setup", "seats", index], message];
  }
}

function* seatProblems(rules: Ruleset, mode: Mode, seat: SetupSeat, hpBonus: number): Iterable<string> {
  const { hero, hp, equipment = [], judgement = [], reserve = [] } = seat;
  for (const id of [hero, ...reserve]) if (!rules.heroes.has(id)) yield `there is no hero "${id}"`;
  if (reserve.length > (mode.reserves ?? 0)) yield `${mode.id} has ${mode.reserves ?? "no"} heroes in reserve`;
  const maxHp = (rules.heroes.get(hero)?.hp ?? Infinity) + hpBonus;
  if (hp !== undefined && (hp < 1 || hp > maxHp)) yield `hp must be from 1 to the hero's maximum, not ${hp}`;

  const ruleOf = (card: CardId) => sure(rules.cards[card]).rule;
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
