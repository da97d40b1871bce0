import type { Catalog, HeroInfo, KindInfo, ModeInfo, SkillInfo } from "@taoyuan/protocol/duel";
import type { Ruleset } from "./engine/content.ts";
import type { Mode } from "./engine/mode.ts";
import type { CardRule, PackedHero, Skill } from "./engine/rules.ts";

/** What clients are told of a ruleset. `pictureOf` gives the path at which the hall serves a picture. */
export function catalogOf(
  rules: Ruleset,
  pictureOf: (of: "hero" | "card", id: string) => string | undefined = () => undefined,
): Catalog {
  const [kinds, skills, modes] = [[...rules.kinds.values()], [...rules.skills.values()], [...rules.modes.values()]];
  const labels = [...kinds, ...skills]
    .map(({ marks }) => marks)
    .concat([...skills, ...modes].map(({ counters }) => counters))
    .concat(skills.map(({ counts }) => counts));
  for (const [mark, { label }] of skills.flatMap(({ effects = {} }) => Object.entries(effects)))
    labels.push({ [mark]: label });
  for (const [mark, label] of modes.flatMap(({ marks = {} }) => Object.entries(marks)))
    if (label) labels.push({ [mark]: label });
  const heroes = [...rules.heroes.values()];
  const pictured = (hero: PackedHero): HeroInfo => ({
    ...describeHero(hero),
    portrait: pictureOf("hero", hero.id) ?? null,
  });
  // A table has nothing to choose in a pack that only brings modes.
  const packs = [...rules.packs.values()].filter((pack) => pack.heroes.length > 0 || pack.cards || !pack.modes);
  return {
    cards: rules.cards.flatMap((card) =>
      card ? { id: card.id, name: card.name, suit: card.suit, rank: card.rank, pack: card.pack } : [],
    ),
    kinds: kinds.map((kind) => ({ ...describeKind(kind), picture: pictureOf("card", kind.id) })),
    heroes: heroes.filter(({ boss }) => !boss).map(pictured),
    bosses: heroes.filter(({ boss }) => boss).map(pictured),
    skills: skills.map(describeSkill),
    marks: Object.assign({}, ...labels),
    counters: [...skills, ...modes].flatMap(({ counters = {} }) => Object.keys(counters)),
    counts: skills.flatMap(({ counts = {} }) => Object.keys(counts)),
    piles: Object.fromEntries(
      skills.flatMap(({ piles = {} }) => Object.entries(piles).map(([id, { name }]) => [id, name])),
    ),
    packs: packs.map(({ id, name, version, house, optional }) => ({
      id,
      name,
      version,
      byDefault: !house && !optional,
    })),
    unranked: [],
    modes: modes.map((mode) => describeMode(rules, mode)),
  };
}

function describeKind({ id, name, text, type, slot, range, prompts = {} }: CardRule): KindInfo {
  return { id, name, text, type, slot, range, prompts };
}

function describeHero({
  id,
  name,
  kingdom,
  gender,
  hp,
  pack,
  needsCompany,
  skills,
}: PackedHero): Omit<HeroInfo, "portrait"> {
  return { id, name, kingdom, gender, hp, pack, oneOnOne: !needsCompany, skills: skills.map((skill) => skill.id) };
}

function describeSkill(skill: Skill): SkillInfo {
  const { id, name, text, prompts = {}, choices = {}, grants = [], rulings = [] } = skill;
  const tags: SkillInfo["tags"] = [];
  if (skill.action || skill.rescue) tags.push("action");
  if (skill.conversions || skill.supplies || skill.summons || skill.alters) tags.push("conversion");
  if (skill.compulsory) tags.push("compulsory");
  if (skill.limited) tags.push("limited");
  if (skill.awakening) tags.push("awakening");
  if (skill.lord) tags.push("lord");
  return {
    id,
    name,
    text,
    tags,
    prompts,
    choices,
    grants: grants.map((each) => (typeof each === "string" ? each : each.id)),
    rulings,
  };
}

function postsOf(mode: Mode): ModeInfo["posts"] {
  const { usual } = mode.seats;
  const cast = mode.fixedCast ? mode.cast?.(usual) : undefined;
  return Array.from({ length: mode.teamOf || cast ? usual : 0 }, (_, seat) => ({
    team: mode.teamOf?.(seat),
    role: cast?.[seat],
  }));
}

function describeMode({ heroes, packOf }: Ruleset, mode: Mode): ModeInfo {
  const { id, name, blurb, text, seats, roles = {}, faces = [], prompts = {}, choices = {} } = mode;
  const ranked = Boolean(mode.ranked && !packOf.get(mode)?.house);
  return {
    id,
    name,
    blurb,
    text,
    seats,
    botsFill: Boolean(mode.botsFill),
    commanders: mode.commanders,
    namesFirst: Boolean(mode.namesFirst),
    sides: mode.sides ?? [],
    posts: postsOf(mode),
    texts: mode.texts ?? {},
    chosenRoles: Boolean(mode.chosenRoles),
    swaps: Boolean(mode.swaps),
    ranked,
    queued: ranked || Boolean(mode.queued),
    ladder: ranked && seats.usual > 2,
    roles: Object.entries(roles).map(([role, { name, goal, hidden = false, leads = false, skills = [] }]) => ({
      id: role,
      name,
      goal,
      hidden,
      leads,
      skills: skills.map((skill) => skill.id),
    })),
    leftOut: [...heroes.values()].filter((hero) => !hero.boss && mode.offers?.(hero) === false).map((hero) => hero.id),
    bosses: (mode.bosses ?? []).map((hero) => hero.id),
    faces: faces.filter((hero) => heroes.has(hero)),
    prompts,
    choices,
  };
}
