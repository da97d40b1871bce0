import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { play, startDuel } from "../../testing/duel.ts";
import { refusal, until } from "../../testing/person.ts";
import { HallProcess, storageForTest } from "../../testing/process.ts";

/** After SIGUSR2, this call fails for every file. */
const failing = (call, code) => `
  import fs from "node:fs";
  const real = fs.${call};
  process.on("SIGUSR2", () => {
    fs.${call} = (file, ...rest) => {
      if (file > 2) throw Object.assign(new Error("injected"), { code: "${code}" });
      return real(file, ...rest);
    };
    console.log("failing");
  });`;

test.skipIf(process.platform === "win32" || process.env.TEST_DATABASE_URL).each([
  ["writeSync", "ENOSPC", "the disk is full (ENOSPC)"],
  ["fsyncSync", "EIO", "the disk is failing (EIO)"],
  ["writeSync", "EPERM", "could not write to log file"],
])("when %s fails with %s, the hall says why and exits, and its games go on later", async (call, code, cause) => {
  const storage = await storageForTest({ embedded: true });
  const fault = join(storage.DATA_DIR, "fault.mjs");
  writeFileSync(fault, failing(call, code));
  const hall = await HallProcess.start({ ...storage, NODE_OPTIONS: `--import ${pathToFileURL(fault)}` });
  const pair = await hall.people(2);
  const { match } = await startDuel(pair);
  await play(pair, match, { moves: 3 });
  const { seq } = await pair[0].sync(match);

  process.kill(hall.pid, "SIGUSR2");
  await until(() => hall.output.includes("failing"));
  expect(await refusal(pair[0].call("PATCH /me/details", { body: { phone: "13800138000" } }))).toBe("unavailable");
  expect(await hall.ended()).toBe(1);
  expect(hall.output.trimEnd().split("\n").at(-1)).toContain(`can't go on: ${cause}`);

  await hall.launch();
  await until(async () => (await refusal(pair[0].sync(match))) === "accepted");
  expect(pair[0].latest.get(match).seq).toBe(seq);
  await play(pair, match, { moves: 1 });
  expect(await hall.stop("SIGTERM")).toBe(0);
});
