import { createReadStream, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { type Migration, readMigrations } from "../platform/database/migrate.ts";
import { StartupError } from "../platform/startup-error.ts";
import { Chunk, FORMAT, Foot, Head } from "./backup-format.ts";

const CAUSES = {
  foreign: "is not a Taoyuan backup. Give the file as `taoyuan backup` wrote it, neither unpacked nor packed again.",
  short: "is cut short. Copy it again, or use another backup.",
  damaged: "is damaged. Copy it again, or use another backup.",
  newer: "was made by a newer Taoyuan. Upgrade to restore it.",
  irregular: "is a folder or a pipe. Name the backup's file.",
};

export const unfit = (file: string, cause: keyof typeof CAUSES): StartupError =>
  new StartupError(`${file} ${CAUSES[cause]}`);

async function* readLines(file: string): AsyncGenerator<string, undefined> {
  let unfinished = "";
  try {
    if (!statSync(file).isFile()) throw unfit(file, "irregular");
    for await (const piece of pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8")) {
      const lines: string[] = piece.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new StartupError(`${file} can't be read (${code}).`);
    throw unfit(file, code === "Z_BUF_ERROR" ? "short" : message === "incorrect header check" ? "foreign" : "damaged");
  }
  yield unfinished;
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function migrationsOf(file: string, firstValue: unknown): Migration[] {
  const { data: format } = Head.pick({ taoyuanBackup: true }).safeParse(firstValue);
  if (!format) throw unfit(file, "foreign");
  if (format.taoyuanBackup > FORMAT) throw unfit(file, "newer");
  const { data: head } = Head.safeParse(firstValue);
  if (!head) throw unfit(file, "damaged");
  const known = readMigrations().slice(0, head.migrations.length);
  if (head.migrations.some((name, place) => name !== known[place]?.name)) throw unfit(file, "newer");
  return known;
}

/**
 * Hands each chunk to `take`, and returns the migrations that the backup's hall had and the number of rows. Damage may
 * show only at the end, where gzip keeps its checksum.
 */
export async function readBackup(
  file: string,
  take?: (chunk: Chunk) => Promise<void>,
): Promise<{ migrations: Migration[]; total: number }> {
  let migrations: Migration[] | undefined;
  let total: number | undefined;
  let count = 0;
  for await (const line of readLines(file)) {
    if (!line.trim()) continue;
    const value = parsed(line);
    if (!migrations) {
      migrations = migrationsOf(file, value);
      continue;
    }
    if (total !== undefined) throw unfit(file, "damaged");
    const { data: chunk } = Chunk.safeParse(value);
    if (chunk) {
      count += chunk.rows.length;
      await take?.(chunk);
    } else {
      total = Foot.safeParse(value).data?.total;
      if (total !== count) throw unfit(file, "damaged");
    }
  }
  if (!migrations || total === undefined) throw unfit(file, "short");
  return { migrations, total };
}
