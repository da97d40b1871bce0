import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { Random } from "@taoyuan/game";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../../../../scripts/services.mjs";
import { DAY } from "../platform/calendar.ts";
import { readConfig } from "../platform/config.ts";
import { play, quickWin, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal } from "../testing/person.ts";
import { HallProcess, storageForTest, taoyuan } from "../testing/process.ts";
import { scratchFolder } from "../testing/storage.ts";
import { writeBackup } from "./backup.ts";
import { keepHouse, pruneBotGames, pruneChat } from "./housekeeping.ts";
import { restoreBackup } from "./restore.ts";

const METRICS_PORT = await freePort();
const hall = useHall({ METRICS_PORT: String(METRICS_PORT) });

function scratchFile(name) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return join(path, name);
}

test("a backup of an embedded hall, taken during play, goes on as the same hall on this kind of database", async () => {
  const old = await HallProcess.start(await storageForTest({ embedded: true }));
  const [settled, busy] = [await old.people(2), await old.people(2)];
  const text = `"桃园" \\ {a,b} NULL 🍑`;
  await settled[0].request("chat.send", { channel: "lobby", text });
  const ended = await startDuel(settled);
  await play(settled, ended.match);
  const { match } = await startDuel(settled);
  await play(settled, match, { moves: 4 });

  const file = scratchFile("hall.backup");
  let saved;
  const saving = taoyuan(["backup", file], { env: old.settings }).then((outcome) => (saved = outcome));
  while (!saved) await play(busy, (await startDuel(busy, { rated: false })).match, { pace: () => (saved ? 0 : 20) });
  expect((await saving).stdout).toMatch(/^Saved \d+ rows/);
  expect((await taoyuan(["backup", file], { env: old.settings })).stderr).toMatch(/exists already/);

  const target = await storageForTest();
  expect((await taoyuan(["restore", file], { env: target })).stdout).toMatch(/^Restored \d+ rows/);
  const moved = await HallProcess.start(target);
  const pair = await Promise.all(settled.map((person) => moved.secondTab(person)));
  const facts = async (person) => {
    const { view, seq, events } = await person.sync(match);
    const replay = await person.call("GET /matches/:id", { params: { id: ended.match } });
    return {
      view,
      seq,
      events,
      replay,
      me: await person.call("GET /me"),
      chat: (await person.request("lobby.join")).chat,
    };
  };
  expect(await facts(pair[0])).toEqual(await facts(settled[0]));
  await pair[0].call("POST /auth/login", { body: { name: pair[0].name, password: PASSWORD } });
  await pair[0].request("chat.send", { channel: "lobby", text: "new numbers follow the old" });
  expect((await play(pair, match)).reason).not.toBe("rules_changed");
  expect(moved.output).not.toMatch(/"level":/);

  await moved.stop("SIGTERM");
  expect((await taoyuan(["restore", file], { env: target })).stderr).toMatch(/has accounts already/);
});

describe("a backup that can't be restored", () => {
  const packed = (lines) => gzipSync(`${lines.join("\n")}\n`);

  async function backUp() {
    const file = scratchFile("hall.backup");
    await writeBackup(hall.inside.platform, file);
    const whole = readFileSync(file);
    return { file, whole, lines: String(gunzipSync(whole)).trimEnd().split("\n") };
  }

  test("is refused with its cause before any folder is made", async () => {
    await quickWin(await hall.people(2));
    const { file, whole, lines } = await backUp();
    const [head, ...rest] = lines;
    const config = readConfig({ DATA_DIR: scratchFile("new") });
    const random = Random.fromText("damage");
    const spoiled = (at) => whole.map((byte, place) => (place >= at && place < at + 4 ? ~byte : byte));
    for (const [bytes, message] of [
      ["just some text", "is not a Taoyuan backup"],
      [gunzipSync(whole), "neither unpacked nor packed again"],
      [gzipSync(whole), "neither unpacked nor packed again"],
      ...[0, 1, whole.length - 1].map((length) => [whole.subarray(0, length), "is cut short"]),
      ...Array.from({ length: 30 }, () => [whole.subarray(0, random.below(whole.length)), "is cut short"]),
      [packed(lines.slice(0, -1)), "is cut short"],
      [spoiled(whole.length - 8), "is damaged"],
      // From past gzip's header, some of whose bytes mean nothing.
      ...Array.from({ length: 60 }, () => [spoiled(random.between(10, whole.length - 4)), /is (damaged|cut|not a)/]),
      [packed([head, ...rest.slice(1)]), "is damaged"],
      [packed([head, "{}", ...rest]), "is damaged"],
      [packed(lines.map((line) => line.replace('"rows":[["', '"rows":[["extra","'))), "is damaged"],
      [Buffer.concat([whole, whole]), "is damaged"],
      [packed([head.replace("]", ',"99990101000000_later"]'), ...rest]), "made by a newer Taoyuan"],
      [packed(['{"taoyuanBackup":2}']), "made by a newer Taoyuan"],
    ]) {
      writeFileSync(file, bytes);
      await expect(restoreBackup(config, file)).rejects.toThrow(message);
    }
    await expect(restoreBackup(config, `${file}.missing`)).rejects.toThrow("can't be read (ENOENT)");
    await expect(restoreBackup(config, dirname(file))).rejects.toThrow("is a folder");
    await expect(writeBackup(hall.inside.platform, join(file, "inside"))).rejects.toThrow("can't be written");
    expect(existsSync(config.DATA_DIR)).toBe(false);
  });

  test("leaves no row behind if the database refuses its last ones", async () => {
    await quickWin(await hall.people(2));
    const { file, lines } = await backUp();
    const config = readConfig(await storageForTest());
    const [journal, foot] = lines.slice(-2);
    for (const [bytes, message] of [
      [packed([...lines.slice(0, -2), journal.replace('"1"', '"one"'), foot]), /^Nothing was .* JournalRow\. .*"one"/],
      [packed(lines.map((line) => line.replace(/"\d{4}-\d\d-\d\d /, '"01/02/2027 '))), "date that is not YYYY-MM-DD"],
      [packed(['{"taoyuanBackup":1,"migrations":[]}', '{"total":0}']), "from an older version than this hall's data"],
    ]) {
      writeFileSync(file, bytes);
      await expect(restoreBackup(config, file)).rejects.toThrow(message);
    }
    writeFileSync(file, gzipSync(lines.join("\r\n\r\n")));
    expect(await restoreBackup(config, file)).toBe(JSON.parse(foot).total);
  });
});

test("pruning takes old chat and old games against bots, and nothing else", async () => {
  const [person, other] = await hall.people(2);
  const say = (channel, text) => person.request("chat.send", { channel, text });
  const botGame = async () => (await person.request("match.start", { game: "duel", options: {}, bots: "easy" })).match;
  await say("lobby", "old");
  await say(`user:${other.id}`, "unread");
  const [oldGame, running, betweenPeople] = [await botGame(), await botGame(), (await quickWin([person, other])).match];
  await person.request("match.resign", { match: oldGame });
  const longAgo = new Date(Date.now() - 31 * DAY);
  await hall.db.chatMessage.updateMany({ data: { at: longAgo } });
  await hall.db.match.updateMany({ where: { endedAt: { not: null } }, data: { endedAt: longAgo } });
  await say("lobby", "recent");
  const recentGame = await botGame();
  await person.request("match.resign", { match: recentGame });

  // A clock that is briefly a year ahead makes nothing older.
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 365 * DAY);
  onTestFinished(() => clock.mockRestore());
  await pruneChat(hall.inside.platform, 30);
  await pruneBotGames(hall.inside.platform, 30);
  clock.mockRestore();
  expect((await hall.db.chatMessage.findMany()).map(({ text }) => text).sort()).toEqual(["recent", "unread"]);
  const fates = [oldGame, running, betweenPeople, recentGame].map((match) => refusal(person.sync(match)));
  expect(await Promise.all(fates)).toEqual(["not_found", "accepted", "accepted", "accepted"]);
  expect(await hall.db.journalRow.count({ where: { matchId: oldGame } })).toBe(0);
});

test("by default nothing is pruned", () => {
  const chores = [];
  const every = (_, name) => chores.push(name);
  keepHouse({ config: readConfig({}), chores: { every } });
  expect(chores).toEqual([]);
  keepHouse({ config: readConfig({ PRUNE_CHAT_DAYS: "30" }), chores: { every } });
  expect(chores).toEqual(["prune chat"]);
});

test("metrics count moves, on their own port only", async () => {
  const moves = async () => {
    const page = await (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
    return Number(/^taoyuan_journal_rows_total (\d+)$/m.exec(page)[1]);
  };
  const pair = await hall.people(2);
  const { match } = await startDuel(pair);
  const before = await moves();
  await play(pair, match, { moves: 2 });
  expect((await moves()) - before).toBeGreaterThanOrEqual(2);
  expect(await (await fetch(`${hall.url}/metrics`)).text()).not.toContain("taoyuan_");
});
