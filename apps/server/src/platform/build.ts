import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readMigrations } from "./database/migrate.ts";
import { root } from "./installation.ts";

let known: string | undefined;

/** Seven hex digits that differ between any two programs: a version's number stays the same from commit to commit. */
export function buildId(): string {
  if (known) return known;
  const hash = createHash("sha256");
  const bundle = join(root, "dist/server");
  for (const name of readdirSync(bundle).sort())
    if (name.endsWith(".js")) hash.update(readFileSync(join(bundle, name)));
  for (const { checksum } of readMigrations()) hash.update(checksum);
  known = hash.digest("hex").slice(0, 7);
  return known;
}
