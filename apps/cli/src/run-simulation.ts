import { optionsUnder } from "@taoyuan/duel";
import { simulate, type Tally } from "@taoyuan/duel-bots";
import { BotLevel } from "@taoyuan/protocol";
import { loadPacks } from "@taoyuan/server/games/duel/packs";
import { readConfig } from "@taoyuan/server/platform/config";
import type { Command } from "commander";
import { z } from "zod";

const MOST_GAMES = 1_000_000;
const FAILURES_SHOWN = 3;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(min, error).max(max, error));
}

const List = z.string().transform((text) => text.split(",").map((item) => item.trim()));

const LEVELS_ERROR = `must be two of ${BotLevel.options.join(", ")}, with a comma between`;

const Flags = z.object({
  mode: z.string(),
  seats: wholeNumber(1, 8).optional(),
  packs: List.optional(),
  games: wholeNumber(1, MOST_GAMES),
  bots: List.pipe(z.array(z.enum(BotLevel.options, LEVELS_ERROR)).length(2, LEVELS_ERROR)),
  seed: z.string().min(1, "must not be empty").max(200, "must be at most 200 characters"),
  json: z.boolean().default(false),
});
type Flags = z.infer<typeof Flags>;

export async function run(given: object, command: Command): Promise<void> {
  const { data: flags, error } = Flags.safeParse(given);
  if (!flags) command.error(`error: --${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}`);
  const { mode, packs, games, bots: levels, seed } = flags;
  const { rules } = await loadPacks(readConfig(process.env).PACKS);
  const chosen = rules.modes.get(mode);
  if (!chosen) command.error(`error: --mode must be one of ${[...rules.modes.keys()].join(", ")}`);
  const { min, max, usual } = chosen.seats;
  const { seats = usual } = flags;
  if (seats < min || seats > max)
    command.error(`error: --seats must be ${min === max ? min : `from ${min} to ${max}`} in ${mode}`);
  if (packs?.some((pack) => !rules.packs.has(pack)))
    command.error(`error: --packs must be among ${[...rules.packs.keys()].join(", ")}`);
  const problem = optionsUnder(rules).safeParse({ mode, seats, packs }).error?.issues[0];
  if (problem) command.error(`error: --${problem.path.join(".")}: ${problem.message}`);

  const began = performance.now();
  const tally = simulate(rules, { mode, seats, packs, games, levels, seed });
  const seconds = Math.round(performance.now() - began) / 1000;
  const { wins, draws, decisions, failures } = tally;
  for (const { game, error } of failures.slice(0, FAILURES_SHOWN)) console.error(`Game ${game + 1} failed:`, error);
  const errors = failures.length;
  console.log(
    flags.json
      ? JSON.stringify({ games, wins, draws, errors, decisions, seconds })
      : report(flags, tally, seconds, Boolean(chosen.roles && !chosen.teamOf)),
  );
  if (errors > 0) process.exitCode = 1;
}

function report(
  { mode, bots, seed }: Flags,
  { games, wins, draws, decisions, failures }: Tally,
  seconds: number,
  bySeat: boolean,
): string {
  const whole = bySeat ? wins.reduce((sum, count) => sum + count) : games;
  const row = (label: string, count: number, note = ""): string =>
    `  ${label.padEnd(7)}${String(count).padStart(8)}  ${note}`.trimEnd();
  const share = (count: number): string =>
    `${((100 * count) / (whole || 1)).toFixed(1)}% of ${bySeat ? "winning seats" : "games"}`;
  return [
    `${games} ${games === 1 ? "game" : "games"} of ${mode}, seed ${seed}`,
    ...wins.map((count, level) => row(bots[level] ?? "", count, share(count))),
    row("draws", draws),
    row("errors", failures.length),
    `${decisions} decisions in ${seconds.toFixed(1)} s`,
  ].join("\n");
}
