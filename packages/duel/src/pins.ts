// A match names the versions of all that it uses, and is played under those or not at all.
import { CARD_COUNT, type CardId, type Setup } from "@taoyuan/protocol/duel";
import type { Pack, Ruleset } from "./engine/content.ts";
import { sure } from "./engine/flow.ts";
import type { Skill } from "./engine/rules.ts";
import { CLASSIC, skillNamed } from "./ruleset.ts";

/** Goes up when the engine or a classic card would make other events of the same inputs. */
const CLASSIC_VERSION = 1;

export interface Pins {
  packs: Record<string, number>;
  mode: number;
}

type Contents = { mode: string; heroes: string[]; setup?: Setup; deck?: CardId[]; pins?: Pins };

function heroesOf(rules: Ruleset, { heroes, setup }: Contents): string[] {
  if (!setup) return heroes;
  const cast = setup.seats.flatMap(({ hero, reserve = [] }) => [hero, ...reserve]);
  return cast.some((id) => rules.heroes.get(id)?.skills.some(({ borrows }) => borrows)) ? [...cast, ...heroes] : cast;
}

/** The packs of the match's heroes, cards and mode, and of every skill that those have or can grant. */
export function packsUsed(rules: Ruleset, contents: Contents): Pack[] {
  const mode = sure(rules.modes.get(contents.mode));
  const bosses = (mode.bosses ?? []).map(({ id }) => id);
  const heroes = [...heroesOf(rules, contents), ...bosses].map((id) => sure(rules.heroes.get(id)));
  const cards = (contents.deck ?? []).filter((id) => id >= CARD_COUNT).map((id) => sure(rules.cards[id]));
  const skills = new Set<Skill>([
    ...[...heroes, ...Object.values(mode.roles ?? {})].flatMap(({ skills = [] }) => skills),
    ...cards.flatMap(({ rule }) => rule.skill ?? []),
  ]);
  for (const skill of skills) for (const granted of skill.grants ?? []) skills.add(skillNamed(rules, granted, skill));
  const packs = [...heroes, ...cards].map(({ pack }) => rules.packs.get(pack));
  return [...new Set([...packs, ...[mode, ...skills].map((each) => rules.packOf.get(each))])].flatMap(
    (pack) => pack ?? [],
  );
}

export function pinsOf(rules: Ruleset, contents: Contents): Pins {
  const packs = packsUsed(rules, contents).map(({ id, version }) => [id, version]);
  return {
    packs: { [CLASSIC]: CLASSIC_VERSION, ...Object.fromEntries(packs) },
    mode: sure(rules.modes.get(contents.mode)).version,
  };
}

/** Why the match can't be played under this ruleset, or null if it can. */
export function whyOutdated(rules: Ruleset, contents: Contents): string | null {
  const mode = rules.modes.get(contents.mode);
  const lost = mode ? heroesOf(rules, contents).find((id) => !rules.heroes.has(id)) : contents.mode;
  if (!mode || lost) return `it uses "${lost}", which no pack here has`;
  const firstVersions = (): Pins => ({
    packs: Object.fromEntries(Object.keys(pinsOf(rules, contents).packs).map((id) => [id, 1])),
    mode: 1,
  });
  const pins = contents.pins ?? firstVersions();
  if (pins.mode !== mode.version)
    return `it uses version ${pins.mode} of the mode "${mode.id}", and this is ${mode.version}`;
  for (const [id, pinned] of Object.entries(pins.packs)) {
    const version = id === CLASSIC ? CLASSIC_VERSION : rules.packs.get(id)?.version;
    if (version !== pinned)
      return `it uses version ${pinned} of the pack "${id}", and ${version ? `this is ${version}` : "that isn't here"}`;
  }
  return null;
}
