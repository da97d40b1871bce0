import { type Command, InvalidArgumentError } from "commander";

function games(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1 to 9999.");
  return Number(text);
}

export function addPackCommand(program: Command): void {
  const pack = program.command("pack").description("write a pack of heroes and cards for the duel");
  pack
    .command("new <folder>")
    .description("write a working pack, whose id is the folder's name")
    .action(async (folder: string) => (await import("./new.ts")).writePack(folder));
  pack
    .command("check <folder>")
    .description("load a pack, run its tests, and audit seeded games with it")
    .option("--games <count>", "how many games of each kind, for each hero and mode", games, 2)
    .action(async (folder: string, flags: { games: number }) =>
      (await import("./check.ts")).checkPack(folder, flags.games),
    );
}
