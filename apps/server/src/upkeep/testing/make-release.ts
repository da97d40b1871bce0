import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cardBacks } from "@taoyuan/protocol";
import { expect } from "vitest";
import { Prisma } from "../../generated/client.ts";
import { packJournals } from "../../matches/packing.ts";
import { readMigrations } from "../../platform/database/migrate.ts";
import { version } from "../../platform/installation.ts";
import { ONE_BLOW, passATurnEach, play, startDuel } from "../../testing/duel.ts";
import { PASSWORD } from "../../testing/person.ts";
import { writeBackup } from "../backup.ts";
import { organise } from "./make-groups.ts";
import { ask, FIXTURES, folderFormat, moves } from "./release.ts";

const FRUIT =
  "word,phonetic,meaning\napple,ˈæpl,苹果\npear,peə,梨\npeach,piːtʃ,桃 🍑\ngrape,ɡreɪp,葡萄\nplum,plʌm,李\n";

/** Accounts, and all that people and their host leave behind without playing. */
async function gather(hall) {
  const people = {
    host: await hall.admin(),
    liu: await hall.person("刘玄德"),
    guan: await hall.person("Guan Yu"),
    zhang: await hall.person("Zhang Fei"),
    guest: await hall.guest("过客"),
    ma: await hall.person("马孟起"),
    huang: await hall.person("黄汉升"),
    wei: await hall.person("Wei Yan"),
    zhao: await hall.person("赵子龙"),
  };
  const { host, liu, guan, zhang, guest } = people;
  const about = ({ id }, body) => ({ params: { id }, body });
  const say = async (person, channel, text) => (await person.request("chat.send", { channel, text })).message;

  await (await hall.person("Mi Fang")).call("POST /auth/logout");
  await liu.call("PATCH /me/details", { body: { birthday: "2001-02-03", gender: "male", email: "liu@example.org" } });
  await zhang.call("PUT /friends/:id", about(host));
  await host.call("PUT /friends/:id", about(zhang));
  await liu.call("PUT /friends/:id", about(zhang));
  await say(liu, "lobby", `"桃园" \\ {a,b} NULL 🍑`);
  await say(guan, `user:${liu.id}`, "unread");
  await liu.request("chat.report", { message: (await say(guest, "lobby", "reported")).id, reason: "rude" });
  await host.call("DELETE /admin/messages/:id", about(await say(guest, "lobby", "deleted")));
  await zhang.call("PUT /blocks/:id", about(guest));
  await host.call("POST /admin/users/:id/mute", about(guest, { minutes: 60 }));
  await host.call("PATCH /admin/settings", {
    body: { registration: "invitation", invitationCode: "oath", announcement: "欢迎", blockedWords: ["traitor"] },
  });
  await host.request("queue.join", { game: "duel", options: { mode: "kof" } });
  const { path } = await host.call("POST /admin/users/:id/reset-link", about(zhang));

  const upload = async (name) => (await liu.call("POST /wordlists", { query: { name }, file: new Blob([FRUIT]) })).id;
  const lists = [await upload("水果"), await upload("shared")];
  await liu.call("PATCH /wordlists/:id", { params: { id: lists[1] }, body: { shared: true } });
  return { people, lists, resetCode: path.split("#")[1] };
}

/** Finished and running matches of each game, with the ratings, scores, mistakes and coins that follow. */
async function playAll({ liu, guan }, bank) {
  async function alone(game, options, count, person = liu) {
    const { match } = await person.request("match.start", { game, options });
    for (let made = 0; made < count; made++) {
      const position = await person.sync(match);
      if (position.result) break;
      await person.act(match, moves[game](position));
    }
    return match;
  }
  async function resigned(person, match) {
    if (!(await person.sync(match)).result) await person.request("match.resign", { match });
    return match;
  }
  /** Long enough to earn coins. Its loser gives up, so that the fixture stays small. */
  async function shortDuel() {
    const { match } = await startDuel([liu, guan]);
    while ((await liu.sync(match)).view.round < 2 && !(await play([liu, guan], match, { moves: 1 })));
    return resigned(guan, match);
  }

  const practice = { challenge: "practice", bank, form: "word_meaning" };
  const verse = { challenge: "race", bank: "tang", form: "verse" };
  // A book that no running quiz can add to.
  await resigned(guan, await alone("quiz", verse, 12, guan));
  const finished = [
    await resigned(liu, await alone("twentyfour", {}, 3)),
    await resigned(liu, await alone("twentyfour", { mode: "daily" }, 3)),
    await alone("minesweeper", {}, 100),
    await alone("quiz", practice, 100),
    await resigned(liu, await alone("quiz", verse, 3)),
  ];
  const againstBot = { game: "duel", options: { turnSeconds: 0, setup: ONE_BLOW }, bots: "easy" };
  finished.push((await liu.request("match.start", againstBot)).match);
  await play([liu], finished.at(-1));
  for (let duels = 0; duels < 10 && (await liu.call("GET /me")).coins < cardBacks.jade.price; duels++) {
    finished.push(await shortDuel());
  }
  await liu.call("POST /collection/purchases", { body: { kind: "card_back", item: "jade" } });
  await liu.call("PUT /collection/card-back", { body: { item: "jade" } });

  const { table, match } = await startDuel([liu, guan]);
  await passATurnEach([liu, guan], match); // so that it counts however it ends
  await play([liu, guan], match, { moves: 4 });
  await guan.request("chat.send", { channel: `table:${table}`, text: "to be continued" });
  const running = {
    duel: match,
    twentyfour: await alone("twentyfour", {}, 2),
    minesweeper: await alone("minesweeper", { width: 16, height: 16, mines: 40 }, 2),
    quiz: await alone("quiz", practice, 2),
  };
  for (const id of Object.values(running)) expect((await liu.sync(id)).result).toBeNull();
  await liu.call("GET /quiz/book"); // leaves a bookmark in the running quiz
  return { table, finished, running };
}

/**
 * Each is [who asks, what, with which input, the match that must still run for the answer to hold]. The answers to the
 * `dated` ones change with the date.
 */
function questions({ people: { liu, guan }, lists }, { table, finished, running }, boards) {
  const byId = (what) => (id) => ["liu", what, { params: { id } }];
  return {
    lasting: [
      ...["GET /me", "GET /me/details", "GET /me/ledger", "GET /collection", "GET /wordlists"].map((at) => ["liu", at]),
      ...lists.map(byId("GET /wordlists/:id")),
      ["guan", "GET /wordlists/:id", { params: { id: lists[1] } }],
      ...finished.flatMap((id) => ["GET /matches/:id", "GET /matches/:id/rewards"].map((at) => byId(at)(id))),
      ...Object.values(running).map((match) => ["liu", "match.sync", { match }, match]),
      ["guan", "match.sync", { match: running.duel }, running.duel],
      ["guan", "table.watch", { table }, running.duel],
      [...byId("GET /users/:id/duels")(liu.id), running.duel],
      ["guan", "chat.history", { channel: `table:${table}` }],
      ...boards.map((board) => ["liu", "GET /leaderboards/scores", { query: { board } }]),
      ["zhang", "GET /friends"],
      ["liu", "chat.conversations"],
      ["liu", "chat.history", { channel: `user:${guan.id}` }],
      ["guan", "chat.history", { channel: "lobby" }],
      ...["settings", "reports", "messages"].map((part) => ["host", `GET /admin/${part}`]),
    ],
    dated: [
      ["guest", "GET /me"],
      byId("GET /users/:id")(liu.id),
      ...["all", "week"].map((period) => ["liu", "GET /leaderboards/duel", { query: { period } }]),
      ["liu", "GET /24/daily"],
      ["guan", "GET /quiz/book"],
      ["host", "GET /admin/users"],
      ["host", "GET /admin/activity", { query: { only: "admin" } }],
    ],
  };
}

/** One answer a line, since a replay laid out in full takes thousands. */
function layOut({ answers, ...rest }) {
  const lines = answers.map((answer) => `    ${JSON.stringify(answer)}`).join(",\n");
  return `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "answers": [\n${lines}\n  ]\n}\n`;
}

/** Uses an empty embedded hall as people would, and saves its backup beside what it then answers. */
export async function makeRelease(hall) {
  const company = await gather(hall);
  const { people, lists, resetCode } = company;
  const organised = await organise(hall, company);
  const played = await playAll(people, lists[0]);
  // The first duel is packed, and the later ones wait for it.
  const { _min: first } = await hall.db.match.aggregate({ where: { game: "duel" }, _min: { endedAt: true } });
  await packJournals(hall.inside.platform, first.endedAt);

  const empty = [];
  for (const table of Object.values(Prisma.ModelName)) {
    if (!(await hall.db.$queryRawUnsafe(`SELECT 1 FROM "${table}" LIMIT 1`)).length) empty.push(table);
  }
  expect(empty, "the fixture should have a row in every table").toEqual([]);
  const boards = (await hall.db.score.findMany()).map(({ board }) => board);
  const answers = [];
  for (const [kind, asked] of Object.entries(questions(company, played, boards))) {
    for (const [who, what, input, during] of [...asked, ...organised[kind]]) {
      answers.push({ who, what, input, during, dated: kind === "dated", reply: await ask(people[who], what, input) });
    }
  }

  const backup = join(FIXTURES, `${version}.backup`);
  rmSync(backup, { force: true });
  await writeBackup(hall.inside.platform, backup);
  const facts = {
    madeAt: Date.now(),
    folderFormat: await folderFormat(hall.inside.platform),
    migrations: readMigrations().map(({ name, checksum }) => ({ name, checksum })),
    people: Object.entries(people).map(([who, { id, name, token }]) => {
      return { who, id, name, token, password: who === "guest" ? null : PASSWORD };
    }),
    resetCode,
    running: Object.entries(played.running).map(([game, match]) => {
      return { game, match, rules: hall.inside.findGame(game).game.version };
    }),
    answers,
  };
  writeFileSync(join(FIXTURES, `${version}.json`), layOut(facts));
}
