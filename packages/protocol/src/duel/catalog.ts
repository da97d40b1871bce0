import { z } from "zod";
import { Bilingual } from "../basics.ts";
import { Card, Count, Name } from "./fields.ts";
import { ALLEGIANCES, CARD_TYPES, GENDERS, SLOTS, SUITS } from "./terms.ts";

const Texts = z.record(z.string(), Bilingual);

/** One physical card. `name` is that of its kind. */
export const CardInfo = z.object({
  id: Card,
  name: Name,
  suit: z.enum(SUITS),
  rank: z.int().min(1).max(13),
  pack: Name,
});
export type CardInfo = z.infer<typeof CardInfo>;

/** What all cards of one name share. `id` is that name. */
export const KindInfo = z.object({
  id: Name,
  name: Bilingual,
  text: Bilingual,
  type: z.enum(CARD_TYPES),
  slot: z.enum(SLOTS).optional(),
  /** A weapon's attack range. */
  range: Count.optional(),
  /** The sentences of its `card` prompts, by `about.ask`. */
  prompts: Texts,
  /** The path of a picture on the hall, if the card's pack has one. */
  picture: z.string().optional(),
});
export type KindInfo = z.infer<typeof KindInfo>;

/** A hero's skill, or an equipment's under the card's name. */
export const SkillInfo = z.object({
  id: Name,
  name: Bilingual,
  text: Bilingual,
  /** An `action` or `conversion` is started by its owner, so it needs a button. */
  tags: z.array(z.enum(["action", "conversion", "compulsory", "limited", "awakening", "lord"])),
  /** The sentences of its `skill` prompts, by `about.ask`. An action's `play` says what to select in the play phase. */
  prompts: Texts,
  /** The labels of its options' `choice`s. They may hold `{count}`, as sentences do. */
  choices: Texts,
  /** The skills that it can give. */
  grants: z.array(Name),
  /** How its edge cases are decided. */
  rulings: z.array(Bilingual),
});
export type SkillInfo = z.infer<typeof SkillInfo>;

export const HeroInfo = z.object({
  id: Name,
  name: Bilingual,
  kingdom: z.enum(ALLEGIANCES),
  gender: z.enum(GENDERS),
  hp: Count,
  pack: Name,
  /** Whether the hero suits a game of two. Each mode's `leftOut` says whom it doesn't offer. */
  oneOnOne: z.boolean(),
  skills: z.array(Name),
  /** The path of a picture on the hall. */
  portrait: z.string().nullable(),
});
export type HeroInfo = z.infer<typeof HeroInfo>;

export const PackInfo = z.object({
  id: Name,
  name: Bilingual,
  version: z.int().min(1),
  /** Whether a table has it unless its options name the packs. */
  byDefault: z.boolean(),
});
export type PackInfo = z.infer<typeof PackInfo>;

/** A `hidden` role is known only to its holder, until they die. One that `leads` has its hero's lord skills. */
export const RoleInfo = z.object({
  id: Name,
  name: Bilingual,
  goal: Bilingual,
  hidden: z.boolean(),
  leads: z.boolean(),
  /** What its holder has besides their hero's. */
  skills: z.array(Name),
});
export type RoleInfo = z.infer<typeof RoleInfo>;

export const ModeInfo = z.object({
  id: Name,
  name: Bilingual,
  /** One line, and the mode's rules in full. */
  blurb: Bilingual,
  text: Bilingual,
  /** How many seats it takes, and how many it has unless the options say. */
  seats: z.object({ min: Count, max: Count, usual: Count }),
  /** Whether `seats` counts only the places for people, and the hall's bots take the game's other seats. */
  botsFill: z.boolean(),
  /** What the option `commanders` does, if the mode takes it. */
  commanders: Bilingual.optional(),
  /** Whether its opening decides who moves first, so that `started.first` is only where that begins. */
  namesFirst: z.boolean(),
  /** The names of its sides, by team, if they have any. */
  sides: z.array(Bilingual),
  /** Each seat's team and role, as far as sitting there decides them. */
  posts: z.array(z.object({ team: Count.optional(), role: Name.optional() })),
  /** What the cards and skills that it changes say in it, by id. */
  texts: Texts,
  /** Whether it takes the options `role` and `swap`. */
  chosenRoles: z.boolean(),
  swaps: z.boolean(),
  /** Whether its games may be rated, whether the queue takes it, and whether it has ratings of its own. */
  ranked: z.boolean(),
  queued: z.boolean(),
  ladder: z.boolean(),
  roles: z.array(RoleInfo),
  leftOut: z.array(Name),
  /** Those of the catalog's `bosses` that it seats. */
  bosses: z.array(Name),
  /** Heroes whose portraits can stand for it. */
  faces: z.array(Name),
  /** The sentences of its `mode` prompts, by `about.ask`, and the labels of their options' `choice`s. */
  prompts: Texts,
  choices: Texts,
});
export type ModeInfo = z.infer<typeof ModeInfo>;

/** All that a client needs to show cards, heroes, modes and their prompts. */
export const Catalog = z.object({
  cards: z.array(CardInfo),
  kinds: z.array(KindInfo),
  heroes: z.array(HeroInfo),
  /** The heroes that modes bring for themselves. Nobody is offered one, or owns one. */
  bosses: z.array(HeroInfo),
  skills: z.array(SkillInfo),
  /** Labels of the marks worth showing on a seat. Other marks are bookkeeping. */
  marks: Texts,
  /** Those of `marks` that outlast the turn, and whose number is worth showing. */
  counters: z.array(Name),
  /** Those of `marks` that end with the turn, and whose number is worth showing. */
  counts: z.array(Name),
  /** The names of the piles that skills keep beside a hero. */
  piles: Texts,
  packs: z.array(PackInfo),
  /** The heroes that a rated game between two leaves out. */
  unranked: z.array(Name),
  /** The first is the default. */
  modes: z.array(ModeInfo),
});
export type Catalog = z.infer<typeof Catalog>;
