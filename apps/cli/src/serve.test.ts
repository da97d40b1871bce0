import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "@taoyuan/server/platform/installation";
import { play, startDuel } from "@taoyuan/server/testing/duel";
import { refusal, until } from "@taoyuan/server/testing/person";
import { HallProcess, storageForTest, taoyuan } from "@taoyuan/server/testing/process";
import { describe, expect, test } from "vitest";
import { freePort } from "../../../scripts/services.mjs";
import { banner } from "./banner.ts";

async function expectOneLine(args, env, line) {
  const { code, stdout, stderr } = await taoyuan(args, { env });
  expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    code: 1,
    stdout: "",
    lines: [expect.stringMatching(line)],
  });
}

test("--version and --help need no hall", async () => {
  expect((await taoyuan(["--version"])).stdout).toBe(`${version}\n`);
  expect((await taoyuan(["--help"])).stdout).toMatch(/serve[\s\S]*admin[\s\S]*duel/);
});

test("a hall on the local network prints its address, a QR code and a word on the firewall", () => {
  const lines = banner({ HOST: "192.168.1.23" }, 3000, null);
  expect(lines).toContain("open or scan http://192.168.1.23:3000");
  expect(lines).toContain("firewall");
  expect(lines.split("\n").length).toBeGreaterThan(25);
});

describe("a hall that can't start says why in one line", () => {
  test("a bad setting or command", async () => {
    await expectOneLine([], { PORT: "eighty" }, /^PORT must be a whole number/);
    await expectOneLine(["sevre"], {}, /unknown command 'sevre'/);
  });

  test("an unreachable database", async () => {
    const DATABASE_URL = `postgresql://hall:hunter2@127.0.0.1:${await freePort()}/hall`;
    await expectOneLine([], { DATABASE_URL }, /^The database at 127.0.0.1:\d+ can't be reached: (?!.*hunter2)/);
  });

  test("its data or its port in use", async () => {
    const first = await HallProcess.start(await storageForTest());
    await expectOneLine([], { ...first.settings, PORT: "0" }, /^Another Taoyuan is using/);
    await expectOneLine([], { ...first.settings, ...(await storageForTest()) }, /^Port \d+ is in use/);
    expect((await fetch(`${first.url}/healthz`)).status).toBe(200);
  });
});

test("after kill -9, players are back where they were, no acknowledged move is lost, and each result counts once", async () => {
  const hall = await HallProcess.start(await storageForTest());
  const duels = [];
  for (let count = 0; count < 4; count++) {
    const pair = await hall.people(2);
    duels.push({ pair, acks: [], ...(await startDuel(pair)) });
  }
  const everyone = duels.flatMap(({ pair, match }) => pair.map((person) => ({ person, match })));
  async function crash() {
    await hall.stop("SIGKILL");
    await hall.launch();
  }
  const positions = () =>
    Promise.all(
      everyone.map(async ({ person, match }) => {
        await until(() => person.connection.state === "online");
        const { seq, view, events, prompt } = await person.sync(match);
        return { seq, view, events, prompt: { ...prompt, deadline: null } };
      }),
    );

  await Promise.all(
    duels.map(({ pair, match, acks }) => play(pair, match, { moves: 6, onAck: (ack) => acks.push(ack) })),
  );
  const before = await positions();
  await crash();
  expect(await positions()).toEqual(before);

  let acknowledged = 0;
  let crashed;
  const onAck = (acks) => (ack) => {
    acks.push(ack);
    if (++acknowledged === 20) crashed = crash();
  };
  await Promise.all(duels.map(({ pair, match, acks }) => play(pair, match, { onAck: onAck(acks) })));
  await crashed;
  expect(crashed).toBeDefined();
  for (const { pair, match, acks } of duels) {
    const { inputs } = await pair[0].call("GET /matches/:id", { params: { id: match } });
    expect(acks.map(({ seq }) => inputs[seq - 1])).toMatchObject(
      acks.map(({ seat, action }) => ({ seat, action: { prompt: action.prompt, option: action.option } })),
    );
  }
  for (const { person } of everyone) {
    const { wins, losses, draws } = await person.call("GET /me");
    expect(wins + losses + draws).toBe(1);
  }
});

test("the shell grants the admin's role and resets passwords, while the hall runs and while it doesn't", async () => {
  const hall = await HallProcess.start(await storageForTest());
  const shell = (...args) => taoyuan(["admin", ...args], { env: hall.settings });
  const [first, second] = [await hall.person("孔明"), await hall.person()];
  expect(hall.output).toMatch(/\/admin#[\w-]{40}/);
  expect((await shell("grant", "孔明")).stdout).toContain("孔明 is now an admin");
  expect(await refusal(first.call("GET /admin/overview"))).toBe("accepted");
  await expectOneLine(["admin", "grant", "nobody"], hall.settings, /^No account is named nobody/);

  await hall.stop("SIGKILL");
  const [, code] = (await shell("reset-link", second.name)).stdout.trim().split("#");
  await hall.launch();
  expect(hall.output).not.toContain("/admin#");
  expect((await first.call("POST /auth/reset", { body: { code, password: "remembered now" } })).user.id).toBe(
    second.id,
  );
  expect(await hall.stop("SIGTERM")).toBe(0);
});

test("duel verify accepts the replays that 0.1.0 gave out", async () => {
  const { answers } = JSON.parse(
    readFileSync(new URL("../../server/src/upkeep/fixtures/0.1.0.json", import.meta.url), "utf8"),
  );
  const replays = answers.map(({ reply }) => reply).filter(({ game, inputs }) => game === "duel" && inputs);
  const file = join((await storageForTest()).DATA_DIR, "replay.json");
  expect(replays.length).toBeGreaterThan(0);
  for (const replay of replays) {
    writeFileSync(file, JSON.stringify(replay));
    expect((await taoyuan(["duel", "verify", file])).stdout).toMatch(/^Verified/);
  }
});

test("duel verify accepts a true replay, and says what is wrong with any other", async () => {
  const hall = await HallProcess.start(await storageForTest());
  const pair = await hall.people(2);
  const { match } = await startDuel(pair);
  await play(pair, match);
  const replay = await pair[0].call("GET /matches/:id", { params: { id: match } });
  const file = join(hall.settings.DATA_DIR, "replay.json");
  const verify = ["duel", "verify", file];

  for (const encoding of ["utf8", "utf16le"]) {
    writeFileSync(file, `\ufeff${JSON.stringify(replay, null, 2)}`, encoding);
    expect((await taoyuan(verify)).stdout).toMatch(/^Verified/);
  }
  for (const [change, line] of [
    [{ seed: "0".repeat(64) }, /the seed is not the one/],
    [{ events: replay.events.toSpliced(5, 1) }, /event \d+ is not what the rules give/],
    [{ inputs: replay.inputs.slice(0, -1) }, /the inputs account for only/],
    [{ result: { ...replay.result, winners: [0, 1] } }, /the result is not/],
    [{ seed: undefined }, /not the replay of a finished duel/],
  ]) {
    writeFileSync(file, JSON.stringify({ ...replay, ...change }));
    await expectOneLine(verify, {}, line);
  }
  writeFileSync(file, readFileSync(file).subarray(0, 100));
  await expectOneLine(verify, {}, /is not JSON/);
});
