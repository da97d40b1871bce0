import type { Language } from "@taoyuan/protocol";
import { bounds, type Options } from "@taoyuan/protocol/twentyfour";
import type { Command } from "commander";
import { languageOf, languageOption, wholeNumber } from "./terminal.ts";

type Flags = Partial<Options> & { target: number; lang?: Language; seed?: string };

const within = ({ min, max }: { min: number; max: number }): ((typed: string) => number) => wholeNumber(min, max);

export function addTwentyfourCommand(program: Command): void {
  const game = program
    .command("24")
    .description("play 24-point in this terminal, with no server")
    .option("--min <number>", "the lowest number (default: 1)", within(bounds.number))
    .option("--max <number>", "the highest number (default: 13)", within(bounds.number))
    .option("--target <number>", "the number to make", within(bounds.target), 24)
    .option("--solvable", "deal only hands that have a solution")
    .option("--seconds <seconds>", "a time limit for each hand", within(bounds.seconds))
    .option("--seed <text>", "deal the same boards again; such a run is not ranked")
    .addOption(languageOption())
    .action(async ({ lang, seed, ...options }: Flags) => {
      await (await import("./twentyfour-play.ts")).play(options, languageOf(lang), seed);
    });

  game
    .command("solve")
    .description("print every distinct solution of a hand, one a line")
    .argument("<numbers...>", "four numbers from 1 to 99, or A J Q K")
    .configureHelp({ showGlobalOptions: true })
    .action(async (typed: string[]) => {
      const { target, lang } = game.opts<Flags>();
      (await import("./twentyfour-solve.ts")).printSolutions(typed, target, languageOf(lang));
    });
}
