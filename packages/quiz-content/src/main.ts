import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { deriveContent } from "./derive.ts";

const folder = process.argv[2] ?? fileURLToPath(new URL("../../../dist/content", import.meta.url));
const files = deriveContent();

// Each file is replaced whole, since a running server or a test may read it meanwhile.
for (const [name, bytes] of files) {
  const path = join(folder, name);
  const draft = `${folder}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, bytes);
  renameSync(draft, path);
}
for (const name of readdirSync(join(folder, "banks"))) {
  if (!files.has(`banks/${name}`)) rmSync(join(folder, "banks", name), { force: true });
}
