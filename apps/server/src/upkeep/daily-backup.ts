import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { DAY } from "../platform/calendar.ts";
import type { Platform } from "../platform/platform.ts";
import { freeBytes, RESERVE_BYTES, writeBackup } from "./backup.ts";
import { DRAFT } from "./backup-format.ts";

const DAILY = /^taoyuan-\d{4}-\d\d-\d\d\.backup$/;
/** The trusted time lags in a hall that is often off. Dates up to this far past it are taken at their word. */
const LAG_MS = 31 * DAY;

const folderOf = ({ config }: Platform): string => join(config.DATA_DIR, "backups");
const nameAt = ({ calendar }: Platform, time: number): string => `taoyuan-${calendar.day(time)}.backup`;

/** Removes what a killed process left. Call it before any daily backup is under way. */
export async function clearDrafts(platform: Platform): Promise<void> {
  const folder = folderOf(platform);
  for (const name of await readdir(folder).catch(() => []))
    if (name.endsWith(`.backup${DRAFT}`)) await rm(join(folder, name), { force: true });
}

/** The daily backups by what their dates are worth, each kind oldest first. */
async function sortOut(platform: Platform): Promise<Record<"believed" | "unproven" | "future", string[]>> {
  const names = (await readdir(folderOf(platform))).filter((name) => DAILY.test(name)).sort();
  const [today, horizon] = [nameAt(platform, Date.now()), nameAt(platform, platform.trustedTime.now() + LAG_MS)];
  return {
    believed: names.filter((name) => name <= today && name <= horizon),
    unproven: names.filter((name) => name <= today && name > horizon),
    future: names.filter((name) => name > today),
  };
}

/** On a tight disk older backups give way to today's, but never the last that is believed, and none in vain. */
async function makeRoom(platform: Platform): Promise<void> {
  const folder = folderOf(platform);
  const { believed } = await sortOut(platform);
  const sizes = await Promise.all(believed.map(async (name) => (await stat(join(folder, name))).size));
  let lacking = RESERVE_BYTES + 1.1 * (sizes.pop() ?? 0) - (await freeBytes(folder));
  const leaving = believed.filter((_, place) => {
    const size = sizes[place];
    if (lacking <= 0 || size === undefined) return false;
    lacking -= size;
    return true;
  });
  if (lacking > 0) throw new Error(`No daily backup was made: ${folder} lacks ${Math.ceil(lacking / 2 ** 20)} MiB.`);
  for (const name of leaving) await rm(join(folder, name));
}

/** Makes today's backup if there is none yet, and only then removes the oldest. */
export async function backUpDaily(platform: Platform): Promise<void> {
  const [folder, today, kept] = [folderOf(platform), nameAt(platform, Date.now()), platform.config.BACKUPS_KEPT];
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).includes(today)) return;
  await makeRoom(platform);
  await writeBackup(platform, join(folder, today));
  // A wrong clock's backups push out only each other. Once it is right, they go when there are enough true ones.
  const { believed, unproven, future } = await sortOut(platform);
  const surplus = [...believed.slice(0, -kept), ...unproven.slice(0, -kept), ...(believed.length < kept ? [] : future)];
  for (const name of surplus) if (name !== today) await rm(join(folder, name));
}
