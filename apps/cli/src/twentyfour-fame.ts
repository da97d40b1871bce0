import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";

const Entry = z.object({ board: z.string(), score: z.int(), level: z.int(), day: z.iso.date() });
export type Entry = z.infer<typeof Entry>;

const SHOWN = 10;

function readEntry(line: string): Entry[] {
  try {
    return [Entry.parse(JSON.parse(line))];
  } catch {
    return []; // a damaged line costs only its own run
  }
}

/** The best runs with one set of options in this terminal's hall of fame: a file with one JSON line a run. */
export function bestRuns(file: string, board: string): Entry[] {
  const entries = existsSync(file) ? readFileSync(file, "utf8").split("\n").flatMap(readEntry) : [];
  return entries
    .filter((entry) => entry.board === board)
    .sort((a, b) => b.score - a.score)
    .slice(0, SHOWN);
}

export function recordRun(file: string, entry: Entry): void {
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, `${JSON.stringify(entry)}\n`);
}
