import { ALLEGIANCES, Catalog } from "@taoyuan/protocol/duel";
import { CLASSIC_CARDS, CLASSIC_KINDS, printCard } from "./cards/index.ts";
import { catalogOf } from "./catalog.ts";
import type { CardKind, Pack, Ruleset } from "./engine/content.ts";
import type { Mode } from "./engine/mode.ts";
import type { CardRule, Hero, Skill } from "./engine/rules.ts";
import { CLASSIC_MODES } from "./modes/index.ts";

/** The name under which a match pins the engine with its own cards. No pack may take it. */
export const CLASSIC = "classic";

const ID = /^[a-z][a-z0-9_]{0,39}$/;

/** Says what is wrong with a pack, in one line. */
export class RulesetError extends Error {}

function define<Item extends { id: string }>(known: Map<string, Item>, what: string, item: Item): void {
  if (!ID.test(item.id))
    throw new RulesetError(`the ${what} "${item.id}" needs an id of up to 40 small letters, digits and underscores`);
  if (known.has(item.id)) throw new RulesetError(`there is a ${what} "${item.id}" already`);
  known.set(item.id, item);
}

/** A skill may be on several heroes. `pack` is null for the classic ones. */
function addSkill(rules: Ruleset, skill: Skill | string, pack: Pack | null): void {
  if (typeof skill === "string" || rules.skills.get(skill.id) === skill) return;
  define(rules.skills, "skill", skill);
  if (pack) rules.packOf.set(skill, pack);
  if (skill.limited || skill.awakening) rules.lasting.add(skill.id);
  for (const counter of Object.keys(skill.counters ?? {})) {
    rules.lasting.add(counter);
    rules.counters.add(counter);
  }
  for (const [mark, { label: _, untilNextTurn, ...passives }] of Object.entries(skill.effects ?? {})) {
    if (rules.effects.has(mark)) throw new RulesetError(`there is an effect "${mark}" already`);
    rules.effects.set(mark, { id: skill.id, name: skill.name, text: skill.text, ...passives });
    if (untilNextTurn) for (const marks of [rules.lasting, rules.untilNextTurn]) marks.add(mark);
  }
  for (const [pile, { secret }] of Object.entries(skill.piles ?? {})) {
    if ([...rules.skills.values()].some((other) => other !== skill && other.piles?.[pile]))
      throw new RulesetError(`there is a pile "${pile}" already`);
    if (secret) rules.secretPiles.add(pile);
  }
  for (const granted of skill.grants ?? []) addSkill(rules, granted, pack);
}

function addKind(rules: Ruleset, rule: CardRule, pack: Pack | null): void {
  if (rules.kinds.get(rule.id) === rule) return;
  define(rules.kinds, "card", rule);
  if (rule.rescues) rules.cures.push(rule);
  if (rule.skill) addSkill(rules, rule.skill, pack);
}

function addCards(rules: Ruleset, { rule, copies }: CardKind, pack: Pack): void {
  addKind(rules, rule, pack);
  for (const copy of copies) {
    if (rules.cards[copy.id]) throw new RulesetError(`there is a card with the id ${copy.id} already`);
    rules.cards[copy.id] = printCard({ ...copy, name: rule.id, pack: pack.id }, rule);
  }
}

function addMode(rules: Ruleset, mode: Mode, pack: Pack | null): void {
  define(rules.modes, "mode", mode);
  if (pack) rules.packOf.set(mode, pack);
  for (const counter of Object.keys({ ...mode.counters, ...mode.marks })) rules.lasting.add(counter);
  for (const skill of [...Object.values(mode.roles ?? {}), ...(mode.bosses ?? [])].flatMap(({ skills = [] }) => skills))
    addSkill(rules, skill, pack);
}

export function skillNamed(rules: Ruleset, skill: Skill | string, by: Hero | Skill): Skill {
  const found = typeof skill === "string" ? rules.skills.get(skill) : skill;
  if (!found) throw new RulesetError(`"${by.id}" names the skill "${skill}", which no pack has`);
  return found;
}

export function hasHousePacks({ packs }: Ruleset): boolean {
  return [...packs.values()].some(({ house }) => house);
}

function within(pack: Pack, add: () => void): void {
  try {
    add();
  } catch (error) {
    throw error instanceof RulesetError ? new RulesetError(`In the pack "${pack.id}", ${error.message}.`) : error;
  }
}

/** All that a client is told must fit the protocol, and have its words in both languages. */
function checkCatalog(rules: Ruleset): void {
  function refuse(where: PropertyKey[], problem: string): never {
    let part: unknown = catalog;
    const names = where.map((key) => {
      part = (part as Record<PropertyKey, unknown>)[key];
      return typeof key === "number" ? ((part as { id?: string } | undefined)?.id ?? key) : key;
    });
    throw new RulesetError(`At ${names.join(".")}: ${problem}.`);
  }
  function checkWords(part: unknown, where: PropertyKey[]): void {
    if (part === "") refuse(where, "the text is empty");
    if (typeof part !== "object" || part === null) return;
    for (const [key, inner] of Array.isArray(part) ? part.entries() : Object.entries(part))
      checkWords(inner, [...where, key]);
  }
  const catalog = catalogOf(rules);
  const issue = Catalog.safeParse(catalog).error?.issues[0];
  if (issue) refuse(issue.path, issue.message);
  checkWords(catalog, []);
}

/** The classic cards and modes, with these packs. It throws a `RulesetError` unless they all fit together. */
export function ruleset(packs: Pack[]): Ruleset {
  const rules: Ruleset = {
    packs: new Map(),
    cards: [...CLASSIC_CARDS],
    kinds: new Map(),
    cures: [],
    heroes: new Map(),
    skills: new Map(),
    modes: new Map(),
    packOf: new Map(),
    lasting: new Set(),
    counters: new Set(),
    effects: new Map(),
    untilNextTurn: new Set(),
    secretPiles: new Set(),
  };
  for (const rule of CLASSIC_KINDS) addKind(rules, rule, null);
  for (const mode of CLASSIC_MODES) addMode(rules, mode, null);
  for (const pack of packs) {
    within(pack, () => {
      if (pack.id === CLASSIC) throw new RulesetError("the id is kept for the engine's own cards");
      define(rules.packs, "pack", pack);
      for (const skill of pack.heroes.flatMap(({ skills }) => skills)) addSkill(rules, skill, pack);
      for (const kind of pack.cards ?? []) addCards(rules, kind, pack);
      for (const mode of pack.modes ?? []) addMode(rules, mode, pack);
    });
  }

  // Only now, since a pack may name the skills of one that comes after it.
  const entries = packs.flatMap((pack) => {
    const bosses = (pack.modes ?? []).flatMap(({ bosses = [] }) => bosses.map((hero) => ({ ...hero, boss: true })));
    return [...pack.heroes, ...bosses].map((hero) => ({ pack, hero }));
  });
  for (const { pack, hero } of entries.toSorted(
    (a, b) => ALLEGIANCES.indexOf(a.hero.kingdom) - ALLEGIANCES.indexOf(b.hero.kingdom),
  )) {
    within(pack, () => {
      const skills = hero.skills.map((skill) => skillNamed(rules, skill, hero));
      define(rules.heroes, "hero", { ...hero, pack: pack.id, skills });
    });
  }
  for (const [owner, pack] of rules.packOf) {
    if ("grants" in owner) within(pack, () => owner.grants?.map((skill) => skillNamed(rules, skill, owner)));
  }
  checkCatalog(rules);
  return rules;
}
