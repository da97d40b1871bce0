import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { HOUR } from "@taoyuan/server/platform/calendar";
import { scratchFolder } from "@taoyuan/server/testing/storage";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../../../scripts/services.mjs";
import { knock, openSideDoor } from "./side-door.ts";

const ERRAND = { kind: "backup", file: "hall.backup" };

function dataDir(port) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  if (port) writeFileSync(join(path, "running.json"), JSON.stringify({ port, key: "key" }));
  return path;
}

test("a command waits for an errand that takes an hour", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], shouldClearNativeTimers: true });
  onTestFinished(() => vi.useRealTimers());
  const folder = dataDir();
  onTestFinished(await openSideDoor(folder, () => vi.advanceTimersByTimeAsync(HOUR).then(() => "Saved")));
  expect(await knock(folder, ERRAND)).toBe("Saved");
});

test("a hall that dies during an errand is told from one that isn't running", async () => {
  const dying = createServer((_, response) => response.write("{", () => response.destroy()));
  await once(dying.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => dying.close());
  await expect(knock(dataDir(dying.address().port), ERRAND)).rejects.toThrow("The hall stopped before it had finished");
  expect([await knock(dataDir(await freePort()), ERRAND), await knock(dataDir(), ERRAND)]).toEqual([null, null]);
});
