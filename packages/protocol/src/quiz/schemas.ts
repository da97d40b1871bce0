import { z } from "zod";
import { Id, StorableText, typedLine } from "../basics.ts";
import type { Text } from "../text.ts";
import { listLimits } from "../wordlists/terms.ts";
import { CHALLENGES, FORMS, ROUND_DEFAULTS, RULES } from "./terms.ts";

const Place = z.int().min(1).max(1_000_000);
const within = ({ min, max }: { min: number; max: number }): z.ZodInt => z.int().min(min).max(max);

const material = {
  bank: Id.describe("A built-in bank, or a word list or a pasted text that is shared or the caller's own"),
  form: z.enum(FORMS),
  from: Place.optional().describe("The first entry to ask about, counted from 1"),
  to: Place.optional().describe("The last entry to ask about"),
  keys: z
    .array(StorableText.max(RULES.keys.length))
    .min(1)
    .max(RULES.keys.count)
    .optional()
    .describe("Only these entries, by the `key` that an assignment's results give them"),
  pieces: z.array(Id).min(1).max(RULES.mostPieces).optional().describe("Only these poems of a bank of verse, by id"),
  unit: typedLine(1, listLimits.unit).optional().describe("Only the entries of a word list's unit of this name"),
};

export const RunOptions = z.strictObject({ challenge: z.enum([...CHALLENGES, "practice"]), ...material });
export type RunOptions = z.infer<typeof RunOptions>;

const LiveOptions = z.strictObject({
  challenge: z.literal("live"),
  ...material,
  questions: within(RULES.live.questions).default(ROUND_DEFAULTS.questions),
  seconds: within(RULES.live.seconds).default(ROUND_DEFAULTS.seconds),
  hostPlays: z.boolean().default(ROUND_DEFAULTS.hostPlays),
});
export type LiveOptions = z.infer<typeof LiveOptions>;

export const Options = z.discriminatedUnion("challenge", [
  RunOptions,
  // A table shows its bank's name among the options, and a host sends back what it shows.
  LiveOptions.extend({ bankName: z.unknown().optional() }).transform(({ bankName: _, ...options }) => options),
  z.strictObject({ challenge: z.literal("review") }),
]);
export type Options = z.infer<typeof Options>;

/** What a round's table shows. A word list's id is its link, so a table shows no id, name or unit of one. */
export type ShownLiveOptions = Omit<LiveOptions, "bank" | "unit" | "keys"> & {
  bank: string | null;
  unit?: string | null;
  bankName?: Text;
  /** They give the answers away. */
  keys?: null;
};

export const Action = z.union([
  z.object({ prompt: z.int(), option: z.string().max(10) }),
  z.object({ prompt: z.int(), text: StorableText.max(RULES.typedLength) }).describe("A typed spelling or line"),
  z.object({ command: z.enum(["pause", "resume"]) }).describe("The host's"),
  z.object({ command: z.literal("next"), step: z.int() }).describe("The host cuts the view's `step` short"),
]);
export type Action = z.infer<typeof Action>;
