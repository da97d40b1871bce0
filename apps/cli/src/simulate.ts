import type { Command } from "commander";

export function addSimulateCommand(duel: Command): void {
  duel
    .command("simulate")
    .description("have bots play each other, swapping seats")
    .option("--mode <mode>", "single, kof, team, identity, landlord, squad or hulao", "single")
    .option("--seats <count>", "in identity, 4 to 8 (default: 5)")
    .option("--packs <ids>", "the packs that heroes come from, with commas between (default: all but gods)")
    .option("--games <count>", "how many games to play", "100")
    .option("--bots <levels>", "two of random, easy, normal and hard, with a comma between", "normal,random")
    .option("--seed <seed>", "any text; the same seed gives the same games", "1")
    .option("--json", "print one line of JSON")
    .action(async (flags: object, command: Command) => (await import("./run-simulation.ts")).run(flags, command));
}
