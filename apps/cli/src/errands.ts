import { Refusal } from "@taoyuan/protocol";
import { Accounts } from "@taoyuan/server/accounts/accounts";
import { resetPath, setAdmin } from "@taoyuan/server/admin/roles";
import type { Platform } from "@taoyuan/server/platform/platform";
import { writeBackup } from "@taoyuan/server/upkeep/backup";
import type { Errand } from "./errand.ts";

/** Returns the line to print. `url` is where the hall is served. */
export async function runErrand(platform: Platform, errand: Errand, url: string): Promise<string> {
  if (errand.kind === "backup") return `Saved ${await writeBackup(platform, errand.file)} rows to ${errand.file}`;
  const { kind, name } = errand;
  const user = await (await Accounts.open(platform)).named(name);
  if (!user) throw new Refusal("not_found", `No account is named ${name}.`);
  if (kind === "reset-link") {
    return `${user.name} can set a new password here, once, within a day:\n${url}${await resetPath(platform.db, user.id, null)}`;
  }
  await setAdmin(platform, user.id, kind === "grant");
  return kind === "grant"
    ? `${user.name} is now an admin. The console is at ${url}/admin`
    : `${user.name} is no longer an admin.`;
}
