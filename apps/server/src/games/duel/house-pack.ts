// Reading a pack from a folder of the host's.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { types } from "node:util";
import type { Pack, Ruleset } from "@taoyuan/duel";
import * as kit from "@taoyuan/duel/pack";
import { CARD_COUNT } from "@taoyuan/protocol/duel";
import { z } from "zod";
import { withinTime } from "./within-time.ts";

const DEFINING_MS = 5000;

export const packFile = (folder: string): string => join(folder, "pack.mjs");

/** Enough for the engine to take it apart. The ruleset then checks its ids, numbers and texts. */
const Id = z.string("must be text");
const Skills = z.array(
  z.union([Id, z.object({ id: Id })], "must be a skill with an id, or the id of one"),
  "must be a list",
);
const CardKind = z.object({
  rule: z.object({ id: Id, family: z.string("is missing: make a card with cardRule, instantTrick or equipment") }),
  copies: z.array(z.object({ id: z.int().min(CARD_COUNT, `must be from ${CARD_COUNT} to 9999`) })),
});
const Outline = z.object({
  id: Id,
  heroes: z.array(z.object({ id: Id, hp: z.int().min(1, "must be at least 1"), skills: Skills })),
  cards: z.array(CardKind).optional(),
  modes: z.array(z.object({ id: Id })).optional(),
});

const Labels = z.record(z.string(), z.object({}, "must be { zh, en }"), "must be { its_id: { zh, en } }").optional();
const PILE = "must be { name: { zh, en } }";
/** The catalog is made of these in another shape, so its own check would name places that the author never wrote. */
const Keeping = z.object({
  marks: Labels,
  counters: Labels,
  piles: z.record(z.string(), z.object({ name: z.object({}, PILE) }, PILE), "must be { its_id: { name } }").optional(),
});

function check(schema: z.ZodType, value: unknown, ...where: string[]): void {
  const issue = schema.safeParse(value).error?.issues[0];
  if (issue) throw new Error(`At ${[...where, ...issue.path].join(".")}: ${issue.message}.`);
}

/** The engine waits for no promise, so the rest of an async function would run outside its match's guard. */
function refuseAsync(part: unknown, where: string[], seen: Set<unknown>): void {
  if (types.isAsyncFunction(part))
    throw new Error(`At ${where.join(".")}: it can't be async. Make it a generator, with yield* in place of await.`);
  if (typeof part !== "object" || part === null || seen.has(part)) return;
  seen.add(part);
  for (const [key, inner] of Object.entries(part))
    refuseAsync(inner, [...where, Array.isArray(part) ? (inner?.id ?? key) : key], seen);
}

/** Node's own words for the two commonest faults leave an author none the wiser. */
function explain(error: unknown): never {
  if (error instanceof SyntaxError) throw new Error(`${error.message} (\`taoyuan pack check\` gives the line)`);
  if (error instanceof Error && error.message.includes("Cannot find package 'taoyuan'"))
    throw new Error("it imports taoyuan, but a pack takes all that it needs from the kit, its function's argument");
  throw error;
}

/** The hall hands a pack the authors' entry, so that the pack uses the running engine and needs nothing installed. */
export async function importPack(folder: string): Promise<Pack> {
  const file = packFile(folder);
  if (!existsSync(file)) throw new Error("there is no such file");
  const { default: define }: { default?(entry: typeof kit): Pack | undefined } = await import(
    pathToFileURL(file).href
  ).catch(explain);
  if (typeof define !== "function") throw new Error("its default export must be a function that returns a pack");
  const pack = withinTime(DEFINING_MS, () => define(kit));
  if (!Array.isArray(pack?.heroes)) throw new Error("its default export must return a pack, with a list of heroes");
  check(Outline, pack);
  for (const skill of pack.heroes.flatMap(({ skills }) => skills))
    if (typeof skill !== "string") check(Keeping, skill, "skills", skill.id);
  refuseAsync(pack, [], new Set());
  return { ...pack, house: true };
}

/** A client has one table of labels for marks, so a pack that labelled another's would show in games without it. */
export function checkMarks({ skills, kinds, modes, packOf }: Ruleset, pack: Pack): void {
  const owners = [...skills.values(), ...kinds.values(), ...modes.values()];
  const own = new Set<object>(pack.cards?.map(({ rule }) => rule));
  for (const [owner, of] of packOf) if (of === pack) own.add(owner);
  const marksOf = ({
    marks,
    counters,
    effects,
  }: {
    id: string;
    marks?: object;
    counters?: object;
    effects?: object;
  }): string[] => Object.keys({ ...marks, ...counters, ...effects });
  // The engine counts uses in marks that have the id of the skill or the card.
  const taken = new Set(owners.flatMap((owner) => (own.has(owner) ? [] : [owner.id, ...marksOf(owner)])));
  const clash = owners.flatMap((owner) => (own.has(owner) ? marksOf(owner) : [])).find((mark) => taken.has(mark));
  if (clash) throw new Error(`In the pack "${pack.id}", there is a mark "${clash}" already.`);
}
