import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { newId } from "../platform/ids.ts";
import { root } from "../platform/installation.ts";

export const TEMPLATE = join(root, ".cache/test-data");

/** Set by `npm test` for its second pass, which runs the same tests on a Postgres server. */
const postgresUrl = process.env.TEST_DATABASE_URL;

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "taoyuan-test-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) };
}

async function administer(statement) {
  const client = new pg.Client({ connectionString: postgresUrl });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The settings of an empty hall's data, on the kind of database that this pass tests. */
export async function scratchStorage({ embedded = !postgresUrl } = {}) {
  const folder = scratchFolder();
  if (embedded) {
    cpSync(TEMPLATE, folder.path, { recursive: true });
    return { settings: { DATA_DIR: folder.path }, remove: async () => folder.remove() };
  }
  const name = `test_${newId()}`;
  await administer(`CREATE DATABASE ${name}`);
  return {
    settings: { DATA_DIR: folder.path, DATABASE_URL: new URL(name, postgresUrl).href },
    async remove() {
      folder.remove();
      await administer(`DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}
