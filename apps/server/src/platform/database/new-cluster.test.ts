import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../testing/storage.ts";
import { openEmbedded } from "./embedded.ts";
import { CONTROL, createCluster } from "./new-cluster.ts";

function folder() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

function identityIn(path) {
  const control = readFileSync(join(path, "pg", CONTROL.file));
  return {
    identifier: control.readBigInt64LE(CONTROL.identifier),
    nonce: control.subarray(CONTROL.nonce, CONTROL.checksum),
  };
}

test("a new database holds nothing of any hall, and shares no identity with another", async () => {
  const [first, second] = [folder(), folder()];
  await createCluster(join(first, "pg"));
  const { sql, close } = await openEmbedded(second, []);
  onTestFinished(close);
  expect(await sql.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")).toEqual([
    { tablename: "_prisma_migrations" },
  ]);
  expect(await sql.query("SELECT FROM _prisma_migrations")).toEqual([]);
  expect(await sql.query("SELECT FROM pg_authid WHERE rolpassword IS NOT NULL")).toEqual([]);

  const [one, other] = [first, second].map(identityIn);
  const [{ id }] = await sql.query("SELECT system_identifier::text AS id FROM pg_control_system()");
  expect(BigInt(id)).toBe(other.identifier);
  expect(one.identifier).not.toBe(other.identifier);
  for (let at = 0; at < 32; at += 8) expect(one.nonce.readBigInt64LE(at)).not.toBe(other.nonce.readBigInt64LE(at));
});
