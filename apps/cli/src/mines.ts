import { type Command, InvalidArgumentError } from "commander";
import type { BoardFlags } from "./mines-settings.ts";
import { languageOption, wholeNumber } from "./terminal.ts";

const EXAMPLES = `
Examples:
  taoyuan mines                           9×9 with 10 mines, solvable without a guess
  taoyuan mines --size 30x16 --mines 99   see taoyuan mines play --help
  taoyuan mines generate --size 30x16 --mines 99 --first 15,8 --count 100 --seed 1`;

function pair(pattern: RegExp, example: string): (typed: string) => [number, number] {
  return (typed) => {
    const [, one, other] = pattern.exec(typed) ?? [];
    if (one === undefined) throw new InvalidArgumentError(`Write it like ${example}.`);
    return [Number(one), Number(other)];
  };
}

function withBoardFlags(command: Command): Command {
  return command
    .option("--size <width>x<height>", "from 5x5 to 50x50 (default: 9x9)", pair(/^(\d+)[x×*](\d+)$/i, "30x16"))
    .option("--mines <count>", "(default: a standard size's own, or 15% of the cells)", wholeNumber(1, 2499))
    .option("--seed <text>", "the same seed gives the same boards (default: a random one)");
}

export function addMinesCommand(program: Command): void {
  const mines = program.command("mines").description("minesweeper, with no server").addHelpText("after", EXAMPLES);

  withBoardFlags(mines.command("play", { isDefault: true }))
    .description("play in this terminal (the default)")
    .option("--chance", "lay the mines by pure chance, so that a guess may be needed")
    .addOption(languageOption())
    .action(async (flags: BoardFlags) => (await import("./mines-play.ts")).playMines(flags));

  withBoardFlags(mines.command("generate"))
    .description("print no-guess boards, one JSON line each")
    .option("--first <x>,<y>", "the first click, counted from 0 (default: the middle)", pair(/^(\d+),(\d+)$/, "15,8"))
    .option("--count <boards>", "how many", wholeNumber(1, 1_000_000), 1)
    .action(async (flags) => (await import("./mines-generate.ts")).printBoards(flags));
}
