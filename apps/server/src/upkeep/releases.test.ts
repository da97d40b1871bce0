// Data that any release made must open in this one. See docs/releasing.md.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { Api } from "@taoyuan/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { packJournals } from "../matches/packing.ts";
import { DAY } from "../platform/calendar.ts";
import { readConfig } from "../platform/config.ts";
import { readMigrations } from "../platform/database/migrate.ts";
import { version } from "../platform/installation.ts";
import { play } from "../testing/duel.ts";
import { TEST_SETTINGS, TestHall } from "../testing/hall.ts";
import { refusal, until } from "../testing/person.ts";
import { storageForTest } from "../testing/process.ts";
import { restoreBackup } from "./restore.ts";
import { makeRelease } from "./testing/make-release.ts";
import { ask, FIXTURES, folderFormat, moves, TIME_ZONE } from "./testing/release.ts";

async function openHall(storage) {
  const hall = new TestHall();
  await hall.open({ ...TEST_SETTINGS, ...storage, TIME_ZONE });
  onTestFinished(async () => {
    hall.dismiss();
    await hall.inside.close();
  });
  return hall;
}

/** The clock runs on from there, so the day on which the test runs plays no part. */
function travelTo(now) {
  vi.useFakeTimers({ now, toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

test.runIf(process.env.MAKE_FIXTURE)(`make the fixture of ${version}`, async () => {
  await makeRelease(await openHall(await storageForTest({ embedded: true })));
});

const kept = readdirSync(FIXTURES).filter((name) => name.endsWith(".backup"));

describe.each([...new Set([...kept.map((name) => basename(name, ".backup")), version])])("data of %s", (release) => {
  const readFacts = () => JSON.parse(readFileSync(join(FIXTURES, `${release}.json`), "utf8"));

  test("has its migrations here unchanged, or its database would be refused", () => {
    const { migrations } = readFacts();
    expect(readMigrations().slice(0, migrations.length)).toMatchObject(migrations);
  });

  test("opens whole on the day that it was made and years later, and its matches go on", async () => {
    const facts = readFacts();
    const storage = await storageForTest();
    rmSync(join(storage.DATA_DIR, "pg"), { recursive: true, force: true }); // it has today's schema already
    await restoreBackup(readConfig(storage), join(FIXTURES, `${release}.backup`));
    travelTo(facts.madeAt);
    const hall = await openHall(storage);
    if (!storage.DATABASE_URL) {
      const why = "this PGlite can't open the release's DATA_DIR: see docs/releasing.md";
      expect(await folderFormat(hall.inside.platform), why).toEqual(facts.folderFormat);
    }

    const { running } = facts;
    const people = {};
    const { heroes: known } = facts.answers.find(({ what }) => what === "GET /collection").reply;
    const isKnown = (hero) => known.some(({ id }) => id === hero);
    /** A later release may have more to collect. */
    function withoutNewHeroes(reply) {
      if (reply.cardBacks) return { ...reply, heroes: reply.heroes.filter(({ id }) => isKnown(id)) };
      return reply.unlocked ? { ...reply, unlocked: reply.unlocked.filter(isKnown) } : reply;
    }

    async function compare(answers) {
      for (const { match } of running)
        await until(async () => (await refusal(people.liu.sync(match))) !== "unavailable");
      for (const { who, what, input, reply } of answers) {
        // A later release may say more.
        const today = withoutNewHeroes(await ask(people[who], what, input));
        expect(today, `${what} ${JSON.stringify(input ?? {})}`).toMatchObject(reply);
      }
    }

    for (const { who, token, ...user } of facts.people) people[who] = await hall.connect({ token, user });
    await compare(facts.answers);
    const heroesPlayed = (await hall.db.ledgerEntry.findMany({ where: { kind: "match" } })).map(({ userId, subject }) =>
      hall.db.matchPlayer.findFirst({ where: { userId, matchId: subject } }),
    );
    const { _sum } = await hall.db.heroTally.aggregate({ _sum: { games: true } });
    expect(_sum.games).toBe((await Promise.all(heroesPlayed)).flatMap(({ heroes }) => heroes).length);
    const { password } = facts.people.find(({ who }) => who === "zhang");
    const reset = await new Api(hall.url).call("POST /auth/reset", { body: { code: facts.resetCode, password } });
    expect(reset.user.id).toBe(people.zhang.id);

    // From here on its finished duels are read packed.
    await packJournals(hall.inside.platform, new Date(Date.now() + DAY));
    const finished = await hall.db.match.findMany({ where: { game: "duel", endedAt: { not: null } } });
    expect(finished.length).toBeGreaterThan(0);
    expect(await hall.db.journalRow.count({ where: { matchId: { in: finished.map(({ id }) => id) } } })).toBe(0);

    hall.dismiss();
    await hall.inside.close();
    travelTo(facts.madeAt + 5 * 365 * DAY);
    await hall.open(hall.settings);
    for (const { who, name, password } of facts.people.filter(({ password }) => password)) {
      people[who] = await hall.connect(await new Api(hall.url).call("POST /auth/login", { body: { name, password } }));
    }
    await compare(facts.answers.filter(({ dated }) => !dated));

    const { liu, guan } = people;
    for (const { game, match } of running) {
      const position = await liu.sync(match);
      if (game !== "duel") {
        expect(await liu.act(match, moves[game](position)), game).toEqual({ seq: position.seq + 1 });
        continue;
      }
      const games = async () => liu.call("GET /me").then(({ wins, losses, draws }) => wins + losses + draws);
      const before = await games();
      await guan.sync(match);
      await play([liu, guan], match, { moves: 10 });
      expect((await liu.sync(match)).seq).toBeGreaterThan(position.seq);
      await refusal(guan.request("match.resign", { match })); // unless those moves ended it
      expect(await games()).toBe(before + 1);
    }
  });
});
