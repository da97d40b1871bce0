import { resolve } from "node:path";
import { version } from "@taoyuan/server/platform/installation";
import { Command } from "commander";
import { addMinesCommand } from "./mines.ts";
import { addPackCommand } from "./pack/command.ts";
import { restartSparing } from "./restart-sparing.ts";
import { addSimulateCommand } from "./simulate.ts";
import { addTwentyfourCommand } from "./twentyfour.ts";
import { addWordlistCommand } from "./wordlist.ts";

const SETTINGS = `
Settings, from the environment:
  PORT, HOST      where to listen (3000, 127.0.0.1)
  DATA_DIR        the folder of the embedded database
  DATABASE_URL    a Postgres server to use instead
  PUBLIC_URL      the address that invitations carry
The rest are in docs/hosting.md.`;

// Each command imports its code when it runs, so that none pays for the others.
const program = new Command("taoyuan")
  .description("A game hall for the Three Kingdoms card duel, 24-point, minesweeper and quizzes")
  .version(version)
  .addHelpText("after", SETTINGS);

program
  .command("serve", { isDefault: true })
  .description("serve the hall (the default)")
  .option("--lan", "listen on the local network, and print its address with a QR code")
  .allowExcessArguments()
  .action(async (options: { lan?: boolean }, { args: [stray] }: Command) => {
    if (stray) program.error(`error: unknown command '${stray}'. See taoyuan --help.`);
    if (!process.env.DATABASE_URL) restartSparing();
    await (await import("./serve.ts")).serve(options);
  });

const admin = program.command("admin").description("manage accounts, also while the hall runs");
for (const [kind, description] of [
  ["grant", "make an account an admin"],
  ["revoke", "take the admin's role from an account"],
  ["reset-link", "print a one-time link that resets an account's password"],
] as const) {
  admin
    .command(`${kind} <name>`)
    .description(description)
    .action(async (name: string) => (await import("./run-errand.ts")).send({ kind, name }));
}

program
  .command("backup [file]")
  .description("save all of the hall's data to one file, also while it runs")
  .action(async (named?: string) => {
    const file = resolve(named ?? `taoyuan-${new Date().toISOString().slice(0, 19).replace(/\D/g, "")}.backup`);
    await (await import("./run-errand.ts")).send({ kind: "backup", file });
  });

program
  .command("restore <file>")
  .description("fill a new DATA_DIR or DATABASE_URL from a backup")
  .action(async (file: string) => {
    (await import("./v8-settings.ts")).tuneV8("memory");
    const { restoreBackup } = await import("@taoyuan/server/upkeep/restore");
    const { readConfig } = await import("@taoyuan/server/platform/config");
    console.log(`Restored ${await restoreBackup(readConfig(process.env), file)} rows from ${file}`);
  });

const duel = program.command("duel").description("the card duel, with no server");
addSimulateCommand(duel);
duel
  .command("verify <file>")
  .description("rerun a downloaded replay from its seed and inputs")
  .action(async (file: string) => (await import("./verify.ts")).verifyFile(file));

addPackCommand(program);
addTwentyfourCommand(program);
addMinesCommand(program);
addWordlistCommand(program);

try {
  await program.parseAsync(process.argv.slice(2), { from: "user" });
} catch (error) {
  const isExplained = error instanceof Error && ["StartupError", "Refusal"].includes(error.name);
  console.error(isExplained ? error.message : error);
  process.exit(1);
}
