// A new hall's database is a copy of an empty one that the build made: initdb needs more memory than a small server has.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { extract } from "tar/extract";
import { root } from "../installation.ts";
import { StartupError } from "../startup-error.ts";
import { syncFolder, syncTree } from "./data-folder.ts";

/** Where Postgres 19 keeps the two values that initdb draws, and the checksum of all that comes before it. */
export const CONTROL = { file: "global/pg_control", identifier: 0, nonce: 0x111, checksum: 0x134 };
/** Each file of the log names its cluster too. */
const LOG = { folder: "pg_wal", identifier: 24 };

/** Castagnoli's, where zlib has only the other. */
function crc32c(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
  }
  return ~crc >>> 0;
}

/** So that no two halls share the cluster's identifier or its nonce. */
function drawIdentity(cluster: string): void {
  const control = fs.readFileSync(join(cluster, CONTROL.file));
  const checksum = (): number => crc32c(control.subarray(0, CONTROL.checksum));
  if (checksum() !== control.readUInt32LE(CONTROL.checksum)) throw new Error("pg_control has an unknown layout");
  const identifier = randomBytes(8);
  control.set(identifier, CONTROL.identifier);
  control.set(randomBytes(32), CONTROL.nonce);
  control.writeUInt32LE(checksum(), CONTROL.checksum);
  fs.writeFileSync(join(cluster, CONTROL.file), control);

  for (const entry of fs.readdirSync(join(cluster, LOG.folder), { withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const log = fs.openSync(join(cluster, LOG.folder, entry.name), "r+");
    fs.writeSync(log, identifier, 0, identifier.length, LOG.identifier);
    fs.closeSync(log);
  }
}

/** Made aside and moved into place, so that a first start that is cut short leaves no half database. */
export async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`;
  const file = join(root, "dist/empty-database.tgz");
  fs.rmSync(draft, { recursive: true, force: true });
  try {
    fs.mkdirSync(draft);
    // In small reads, since each is unpacked at once.
    extract({ file, cwd: draft, sync: true, strict: true, preserveOwner: false, maxReadSize: 4096 });
    drawIdentity(draft);
    await syncTree(draft);
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true });
    throw new StartupError(`The database in ${cluster} can't be made: ${(error as Error).message}.`);
  }
  fs.renameSync(draft, cluster);
  await syncFolder(dirname(cluster));
}
