import { z } from "zod";
import { DAILY_BOARD, STANDARD_SIZES, settingsProblem } from "./board.ts";

const { beginner } = STANDARD_SIZES;

export const Options = z
  .strictObject({
    width: z.number().default(beginner.width),
    height: z.number().default(beginner.height),
    mines: z.number().default(beginner.mines),
    noGuess: z.boolean().default(true),
    daily: z.boolean().default(false).describe("Today's puzzle, which has its own size"),
  })
  .overwrite((options) => (options.daily ? { ...options, ...DAILY_BOARD } : options))
  .superRefine((options, context) => {
    const text = settingsProblem(options);
    if (text) context.addIssue({ code: "custom", message: text.en, params: { text } });
  });
export type Options = z.infer<typeof Options>;

const n = z
  .int()
  .min(0)
  .max(2 ** 31)
  .describe("The seat's own counter: higher than in its last action");
const coordinate = z.int();
const at = { n, x: coordinate, y: coordinate };

export const Action = z.discriminatedUnion("type", [
  z.object({ type: z.literal("open"), ...at }),
  z.object({ type: z.literal("chord"), ...at }).describe("Open the rest around a number that has all its flags"),
  z.object({ type: z.literal("flag"), ...at, on: z.boolean().default(true) }),
  z.object({ type: z.literal("hint"), n }),
]);
export type Action = z.infer<typeof Action>;
