import { z } from "zod";
import { Bilingual } from "../basics.ts";
import { Card, Count, Name } from "./fields.ts";
import { CARD_TYPES, HERO_PACKS, KINGDOMS, SLOTS, SUITS } from "./terms.ts";

const Texts = z.record(z.string(), Bilingual);

/** One physical card. `name` is that of its kind. */
export const CardInfo = z.object({
  id: Card,
  name: Name,
  suit: z.enum(SUITS),
  rank: z.int().min(1).max(13),
  pack: z.enum(["standard", "maneuver"]),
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
});
export type KindInfo = z.infer<typeof KindInfo>;

/** A hero's skill, or an equipment's under the card's name. */
export const SkillInfo = z.object({
  id: Name,
  name: Bilingual,
  text: Bilingual,
  /** An `action` or `conversion` is started by its owner, so it needs a button. */
  tags: z.array(z.enum(["action", "conversion", "compulsory", "limited", "lord"])),
  /** The sentences of its `skill` prompts, by `about.ask`. An action's `play` says what to select in the play phase. */
  prompts: Texts,
  /** The labels of its options' `choice`s. They may hold `{count}`, as sentences do. */
  choices: Texts,
});
export type SkillInfo = z.infer<typeof SkillInfo>;

export const HeroInfo = z.object({
  id: Name,
  name: Bilingual,
  kingdom: z.enum(KINGDOMS),
  gender: z.enum(["male", "female"]),
  hp: Count,
  pack: z.enum(HERO_PACKS),
  /** Whether `single` and `kof` offer this hero. */
  oneOnOne: z.boolean(),
  skills: z.array(Name),
});
export type HeroInfo = z.infer<typeof HeroInfo>;

/** All that a client needs to show cards, heroes and their prompts. */
export const Catalog = z.object({
  cards: z.array(CardInfo),
  kinds: z.array(KindInfo),
  heroes: z.array(HeroInfo),
  skills: z.array(SkillInfo),
  /** Labels of the marks worth showing on a seat. Other marks are bookkeeping. */
  marks: Texts,
});
export type Catalog = z.infer<typeof Catalog>;
