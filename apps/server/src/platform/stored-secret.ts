import type { Db } from "./database/database.ts";
import { newSecret } from "./ids.ts";

/** A secret that the first node to ask makes for all, and for good. */
export async function storedSecret(db: Db, key: string): Promise<string> {
  await db.setting.createMany({ data: { key, value: newSecret() }, skipDuplicates: true });
  return String((await db.setting.findUniqueOrThrow({ where: { key } })).value);
}
