// The fixture's club, class and tournament, and its puzzles and review.
import { DAY } from "../../platform/calendar.ts";
import { earnedWin, play, startDuel } from "../../testing/duel.ts";
import { foundGroup, removeFrom } from "../../testing/groups.ts";
import { refusal, until } from "../../testing/person.ts";
import { assign, solve } from "../../testing/puzzles.ts";
import { Cup } from "../../testing/tournament.ts";
import { moves } from "./release.ts";

const about = (id) => ({ params: { id } });

async function club({ people: { ma, huang, wei, zhao } }, calendar) {
  const group = await foundGroup([ma, huang, wei]);
  await removeFrom(group, ma, wei);
  await ma.call("PATCH /groups/:id", { params: group.params, body: { approval: true, notice: "周五七点" } });
  await zhao.call("POST /groups/join", { body: { code: group.code } });
  await huang.request("chat.send", { channel: `group:${group.id}`, text: "来一局" });
  const days = { firstDay: calendar.day(Date.now() - DAY), lastDay: calendar.day(Date.now() + 30 * DAY) };
  const season = await ma.call("POST /seasons", { body: { name: "春季赛", group: group.id, ...days } });
  await earnedWin([ma, huang], { group: group.id });
  const cup = await Cup.started(ma, [ma, huang], { group: group.id, format: "knockout" });
  await cup.playOut();
  return {
    lasting: [
      ["huang", "GET /groups/:id/matches", about(group.id)],
      ["huang", "chat.history", { channel: `group:${group.id}` }],
      ["zhao", "GET /groups"],
      ["huang", "GET /tournaments/:id", about(cup.id)],
      ["ma", "GET /users/:id/trophies", about(ma.id)],
      ["ma", "GET /seasons/:id/standings.csv", about(season.id)],
    ],
    dated: [
      ["ma", "GET /groups/:id", about(group.id)],
      ["ma", "GET /seasons/:id", about(season.id)],
    ],
  };
}

async function answerAll(person, match) {
  for (;;) {
    const position = await until(() => person.sync(match).then((now) => (now.prompt || now.result) && now));
    if (position.result) return;
    await person.act(match, moves.quiz(position));
  }
}

async function liveRound(host, pupil, group, options) {
  const live = { ...options, challenge: "live", hostPlays: false, questions: 3 };
  const { table } = await host.request("table.create", { game: "quiz", options: live, group });
  await pupil.request("table.sit", { table: table.id });
  const { match } = await host.request("table.start", { table: table.id });
  for (let seen = await host.sync(match); !seen.result; seen = await host.sync(match)) {
    const position = await pupil.sync(match);
    if (position.prompt) await pupil.act(match, moves.quiz(position));
    else await refusal(host.act(match, { command: "next", step: seen.view.step }));
  }
  for (const person of [pupil, host]) await person.request("table.leave", { table: table.id });
}

async function schoolClass({ people: { host, ma, zhao } }) {
  const group = await foundGroup([ma, zhao], { name: "七（2）班", kind: "class" });
  const { params } = group;
  await host.call("PATCH /admin/groups/:id", { params, body: { invites: true } });
  await ma.call("POST /groups/:id/roster", { params, file: new Blob(["学号,姓名\n1,姜维\n"]) });
  const poem = await ma.call("POST /passages", { body: { name: "江雪", text: "千山鸟飞绝，万径人踪灭。" } });
  const options = { challenge: "practice", bank: "grade1", form: "word_meaning", to: 12 };
  const body = { title: "第一单元", options, due: Date.now() + DAY };
  const work = await ma.call("POST /groups/:id/assignments", { params, body });
  await answerAll(zhao, (await zhao.request("assignment.start", { assignment: work.id })).match);
  await liveRound(ma, zhao, group.id, options);
  return {
    lasting: [
      ["ma", "GET /passages/:id", about(poem.id)],
      ["ma", "GET /groups/:id/pupils", { params }],
      ["ma", "GET /assignments/:id/results", about(work.id)],
    ],
    dated: [["ma", "GET /groups/:id/marks", { params }]],
  };
}

async function training({ people: { ma, huang, wei } }, db) {
  await wei.call("POST /duel/solved", { body: { solved: ["slash"] } });
  await wei.call("PUT /me/presets", { body: { game: "duel", name: "快棋", options: { mode: "single" } } });
  const puzzle = await assign(db, wei, (await wei.call("GET /duel/puzzles")).daily.day, 0);
  await solve(wei, (await wei.call("POST /duel/puzzles/tries", { body: {} })).match, puzzle);

  const { match } = await earnedWin([huang, wei]);
  await until(async () => (await wei.call("GET /matches/:id/review", about(match))).done, 100_000);
  const three = [ma, huang, wei];
  await play(three, (await startDuel(three, { options: { mode: "landlord" } })).match);
  return {
    lasting: [
      ["wei", "GET /duel/solved"],
      ["wei", "GET /me/presets"],
      ["wei", "GET /duel/puzzles/:id", about(puzzle.id)],
      ["wei", "GET /matches/:id/review", about(match)],
    ],
    dated: [
      ["wei", "GET /duel/puzzles"],
      ["wei", "GET /leaderboards/duel", { query: { mode: "landlord" } }],
    ],
  };
}

/** Returns what to ask about them, as `questions` does. */
export async function organise(hall, company) {
  const made = [
    await club(company, hall.inside.platform.calendar),
    await schoolClass(company),
    await training(company, hall.db),
  ];
  return { lasting: made.flatMap(({ lasting }) => lasting), dated: made.flatMap(({ dated }) => dated) };
}
