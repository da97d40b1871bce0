import { z } from "zod";
import { isBlank } from "./text.ts";

/** The id of a user, table, match or anything else that is stored. */
export const Id = z.string().regex(/^[\w-]{1,40}$/);

export const Seat = z.int().min(0).max(255);
export type Seat = number;

/** Milliseconds since the epoch. */
export const Time = z.number();

export const GameId = z.enum(["duel", "twentyfour", "minesweeper", "quiz"]);
export type GameId = z.infer<typeof GameId>;

export const BotLevel = z.enum(["random", "easy", "normal", "hard", "master"]);
export type BotLevel = z.infer<typeof BotLevel>;

/** A draw has no winners. */
export const Result = z.object({ winners: z.array(Seat), reason: z.string(), scores: z.array(z.number()).optional() });
export type Result = z.infer<typeof Result>;

export const UserRef = z.object({ id: Id, name: z.string() });
export type UserRef = z.infer<typeof UserRef>;

/** A game's own options, action, event or view: the game's schema gives its shape. */
export const GameData = z.record(z.string(), z.unknown());

/** The schema of a `Text`. */
export const Bilingual = z.object({ zh: z.string(), en: z.string() });

export const Empty = z.object({});

export const Page = z.coerce.number().int().min(1).max(100_000).default(1);

/** Postgres stores neither U+0000 nor half of a surrogate pair. */
export const StorableText = z
  .string()
  .refine((text) => !/[\0\p{Cs}]/u.test(text), "has a character that can't be stored");

export const ById = z.object({ id: Id });

/** A line as someone typed it: trimmed, and from `min` to `max` code points long. */
export function typedLine(min: number, max: number): z.ZodType<string, string> {
  return StorableText.trim().refine((text) => {
    const { length } = [...text];
    return length >= min && length <= max;
  }, `must have ${min} to ${max} characters`);
}

/** A typed line that has something to read in it. */
export function visibleLine(max: number): z.ZodType<string, string> {
  const text = { zh: "内容不能是空白", en: "There is nothing to read in it" };
  return typedLine(0, max).refine((line) => !isBlank(line), { message: text.en, params: { text } });
}
