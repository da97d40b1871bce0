// DATABASE_URL against a real server, with psql as the judge of what each address means.
import { execFile, execFileSync } from "node:child_process";
import { appendFileSync, chmodSync, chownSync, existsSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { findInitdb, findProgram } from "../../../../scripts/programs.mjs";
import { startPostgres } from "../../../../scripts/services.mjs";
import { readConfig } from "../platform/config.ts";
import { openDatabase } from "../platform/database/open.ts";
import { PostgresServer } from "../platform/database/postgres-server.ts";
import { createLog } from "../platform/log.ts";

const psql = findInitdb() && join(dirname(realpathSync(findInitdb())), "psql");
const HOW = "SELECT CASE WHEN ssl THEN 'ssl' ELSE 'plain' END AS how FROM pg_stat_ssl WHERE pid = pg_backend_pid()";
const MODES = ["", "disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

describe.runIf(psql && existsSync(psql) && findProgram(["openssl"]))("DATABASE_URL", () => {
  let postgres;
  const file = (name) => join(postgres.folder, name);
  const addressOf = (DATABASE_URL) => readConfig({ DATABASE_URL }).DATABASE_URL;

  beforeAll(async () => {
    postgres = await startPostgres();
    vi.stubEnv("HOME", postgres.folder); // so that no certificate of this user's plays a part
    const { uid, gid } = statSync(postgres.folder);
    for (const [name, address] of [
      ["server", "127.0.0.1"],
      ["elsewhere", "127.0.0.2"],
      ["taoyuan", "127.0.0.3"],
    ]) {
      const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", file(`${name}.key`)];
      const subject = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=IP:${address}`];
      execFileSync("openssl", ["req", "-x509", ...key, ...subject, "-out", file(`${name}.crt`)], { stdio: "ignore" });
      chmodSync(file(`${name}.key`), 0o600);
      if (name !== "taoyuan") chownSync(file(`${name}.key`), uid, gid);
    }
  });
  afterAll(() => {
    vi.unstubAllEnvs();
    postgres.remove();
  });

  function serve({ certificate, admits = "host", by = "trust" }) {
    postgres.stop();
    const files = `ssl_cert_file = '${certificate}.crt'\nssl_key_file = '${certificate}.key'\nssl_ca_file = 'taoyuan.crt'`;
    appendFileSync(file("postgresql.conf"), certificate ? `ssl = on\n${files}\n` : "ssl = off\n");
    writeFileSync(file("pg_hba.conf"), `${admits} all all 127.0.0.1/32 ${by}\n`);
    postgres.start();
  }

  async function byHall(url) {
    const client = await new PostgresServer(addressOf(url)).connect().catch((error) => {
      expect(error.name).toBe("StartupError");
    });
    return client ? (await client.query(HOW).finally(() => client.end())).rows[0].how : "refused";
  }

  const byPsql = (url) =>
    promisify(execFile)(psql, ["-XwAtc", HOW, url]).then(
      ({ stdout }) => stdout.trim(),
      () => "refused",
    );

  test.each([
    ["without SSL", {}, ["plain", "refused"]],
    ["with SSL", { certificate: "server" }, ["plain", "refused", "ssl"]],
    ["with another host's certificate", { certificate: "elsewhere" }, ["plain", "refused", "ssl"]],
    ["that admits only SSL", { certificate: "server", admits: "hostssl" }, ["refused", "ssl"]],
    ["that admits no SSL", { certificate: "server", admits: "hostnossl" }, ["plain", "refused"]],
  ])("each sslmode does what it does in psql, on a server %s", async (_, setup, outcomes) => {
    serve(setup);
    const seen = new Set();
    for (const root of ["", ...["server", "elsewhere"].map((name) => `sslrootcert=${file(`${name}.crt`)}`)]) {
      for (const mode of MODES) {
        const url = `${postgres.url}?${[root, mode && `sslmode=${mode}`].filter(Boolean).join("&")}`;
        const meant = await byPsql(url);
        expect(await byHall(url), url).toBe(meant);
        seen.add(meant);
      }
    }
    expect([...seen].sort()).toEqual(outcomes);
  });

  test("a password with signs in it arrives, and a wrong one is named as the cause", async () => {
    serve({ certificate: "server" });
    await promisify(execFile)(psql, ["-Xc", "ALTER ROLE taoyuan PASSWORD 'a+b#c@d/桃'", postgres.url]);
    serve({ certificate: "server", by: "scram-sha-256" });
    const url = postgres.url.replace("@", ":a+b#c%40d%2F%E6%A1%83@");
    expect([await byPsql(url), await byHall(url)]).toEqual(["ssl", "ssl"]);
    const wrong = new PostgresServer(addressOf(postgres.url.replace("@", ":wrong@")));
    await expect(wrong.connect()).rejects.toThrow(/reached: password authentication failed for user "taoyuan"\.$/);
  });

  test("all of a hall's connections go the same way, with its certificate and its options", async () => {
    serve({ certificate: "server", admits: "hostssl", by: "cert" });
    const query = `sslmode=allow&sslcert=${file("taoyuan.crt")}&sslkey=${file("taoyuan.key")}&options=-c%20work_mem%3D7MB`;
    const config = readConfig({ DATABASE_URL: `${postgres.url}?${query}` });
    const { db, sql, prioritySql, close } = await openDatabase(config, "sole", createLog("error"));
    onTestFinished(close);
    expect(await db.user.count()).toBe(0);
    for (const pool of [sql, prioritySql]) {
      expect(
        await pool.query("SELECT current_setting('work_mem') AS own, current_setting('lock_timeout') AS halls"),
      ).toEqual([{ own: "7MB", halls: "10s" }]);
    }
  });
});
