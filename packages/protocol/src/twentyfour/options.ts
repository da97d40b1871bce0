import { z } from "zod";
import { bounds, defaultOptions, isRace, type Mode, RACES } from "./terms.ts";

export type Options = {
  mode: Mode;
  min: number;
  max: number;
  target: number;
  /** Whether every hand has a solution. */
  solvable: boolean;
  /** For each hand; 0 is no clock. */
  seconds: number;
  rounds: number;
};

const within = ({ min, max }: { min: number; max: number }): z.ZodInt => z.int().min(min).max(max);

export const CardNumber = within(bounds.number);
export const Target = within(bounds.target);

export const ResolvedOptions = z.object({
  mode: z.enum(["solo", "daily", ...RACES]),
  min: CardNumber,
  max: CardNumber,
  target: Target,
  solvable: z.boolean(),
  seconds: z.literal(0).or(within(bounds.seconds)),
  rounds: within(bounds.rounds),
});

const EMPTY_RANGE = { zh: "最大的数要比最小的数大", en: "The highest number must be above the lowest" };

/** What is left out takes the mode's default, and so does what the mode doesn't let one choose. */
function resolve({ mode = "solo", ...chosen }: Partial<Options>): Options {
  const defaults = defaultOptions[mode];
  if (mode === "daily") return defaults;
  return {
    mode,
    min: chosen.min ?? defaults.min,
    max: chosen.max ?? defaults.max,
    target: chosen.target ?? defaults.target,
    solvable: mode === "most" || mode === "fill" || (chosen.solvable ?? defaults.solvable),
    seconds: chosen.seconds ?? defaults.seconds,
    rounds: (isRace(mode) && chosen.rounds) || defaults.rounds,
  };
}

export const Options: z.ZodType<Options> = z
  .strictObject(ResolvedOptions.shape)
  .partial()
  .transform(resolve)
  .refine(({ min, max }) => min < max, {
    abort: true,
    message: EMPTY_RANGE.en,
    params: { text: EMPTY_RANGE },
  })
  .refine(({ mode, seconds }) => seconds > 0 || !isRace(mode), { path: ["seconds"], message: "a race needs a clock" });
