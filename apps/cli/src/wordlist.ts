import type { Command } from "commander";
import { languageOption } from "./terminal.ts";
import type { CheckFlags } from "./wordlist-check.ts";

export function addWordlistCommand(program: Command): void {
  program
    .command("wordlist")
    .description("word lists for the quiz, with no server")
    .command("check <file>")
    .description("print the entries that an import would read, and on stderr the rows that it would skip")
    .option("--json", "print {entries, skipped, leftOut, warnings}")
    .addOption(languageOption())
    .action(async (file: string, flags: CheckFlags) => (await import("./wordlist-check.ts")).checkList(file, flags));
}
