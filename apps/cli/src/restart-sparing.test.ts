import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "@taoyuan/server/platform/installation";
import { HallProcess, storageForTest } from "@taoyuan/server/testing/process";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchEnv } from "../../../scripts/server-process.mjs";

const embedded = () => storageForTest({ embedded: true });
const threshold = (pid) =>
  /(?:^|\0)MALLOC_MMAP_THRESHOLD_=(\d+)/.exec(readFileSync(`/proc/${pid}/environ`, "utf8"))?.[1];

describe.runIf(process.platform === "linux")("an embedded hall's allocator", () => {
  test("is the sparing one where Node can restart in place, and the hall keeps its process and its signals", async () => {
    const hall = await HallProcess.start(await embedded());
    expect(threshold(hall.pid)).toBe(process.execve ? "131072" : undefined);
    expect(hall.output.match(/is open at/g)).toHaveLength(1);
    expect(hall.output).not.toMatch(/Warning/);
    expect(await hall.stop("SIGTERM")).toBe(0);
  });

  test.runIf(process.execve)("is left as the host set it", async () => {
    const hall = await HallProcess.start({ ...(await embedded()), MALLOC_MMAP_THRESHOLD_: "262144" });
    expect(threshold(hall.pid)).toBe("262144");
  });

  test.runIf(process.execve)("is left alone under a manager, which keeps its channel", async () => {
    const env = { ...scratchEnv, ...(await embedded()), PORT: "0" };
    const child = fork(join(root, "bin/taoyuan.js"), { env, execArgv: [], silent: true });
    onTestFinished(() => (child.kill("SIGKILL") ? once(child, "exit") : undefined));
    await once(child.stdout, "data");
    expect([child.connected, threshold(child.pid)]).toEqual([true, undefined]);
  });
});
