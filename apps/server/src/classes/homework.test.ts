import { classLimits } from "@taoyuan/protocol";
import { describe, expect, test } from "vitest";
import { DAY } from "../platform/calendar.ts";
import { foundGroup, removeFrom, setRole } from "../testing/groups.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal, until } from "../testing/person.ts";

const hall = useHall({ TIME_ZONE: "Asia/Shanghai" });

const FRUIT = { apple: "苹果", pear: "梨", peach: "桃", grape: "葡萄" };

async function setWork(teacher, group, options, title = "水果") {
  const body = { title, options, due: Date.now() + DAY };
  return (await teacher.call("POST /groups/:id/assignments", { params: group.params, body })).id;
}

/** A class with homework on its teacher's private list. */
async function aClass(size, more = {}) {
  const [teacher, ...pupils] = await hall.people(size + 1);
  const group = await foundGroup([teacher, ...pupils], { kind: "class" });
  const file = new Blob([["word\tmeaning", ...Object.entries(FRUIT).map((row) => row.join("\t"))].join("\n")]);
  const { id: bank } = await teacher.call("POST /wordlists", { query: { name: "第一单元" }, file });
  const options = { challenge: "practice", bank, form: "word_meaning", ...more };
  const id = await setWork(teacher, group, options);
  const results = () => teacher.call("GET /assignments/:id/results", { params: { id } });
  const rowOf = async (pupil) => (await results()).rows.find((row) => row.id === pupil.id);
  return { teacher, pupils, group, bank, options, id, results, rowOf };
}

const begin = async (pupil, assignment) => (await pupil.request("assignment.start", { assignment })).match;
const toDo = async (pupil) => (await pupil.call("GET /me/classwork")).assignments.map(({ id }) => id);

/** Answers the open question, rightly unless its word is `missed`, and gives the word. */
async function answer(person, match, missed = []) {
  const { id, text, options } = (await person.sync(match)).prompt;
  const option = options.find((each) => (each.text === FRUIT[text]) !== missed.includes(text));
  await person.act(match, { prompt: id, option: option.id });
  return text;
}

async function doWork(pupil, assignment, missed) {
  const [match, asked] = [await begin(pupil, assignment), []];
  while (!(await pupil.sync(match)).result) asked.push(await answer(pupil, match, missed));
  return asked;
}

describe("homework", () => {
  test("is on each pupil's first page until it is done, and the teacher sees tries, best and what was missed", async () => {
    const { teacher, pupils, id, results, rowOf } = await aClass(3);
    const [ann, ben, cai] = pupils;
    await cai.heard("assignment.changed");
    await doWork(ann, id, ["pear", "peach"]);
    for (const missed of [["pear"], [], ["pear"]]) await doWork(ben, id, missed);
    await doWork(teacher, id, ["apple"]);
    expect([await toDo(ann), await toDo(cai), await toDo(teacher)]).toEqual([[], [id], []]);
    expect([await rowOf(ann), await rowOf(ben), await rowOf(cai)]).toMatchObject([
      { tries: 1, best: { right: 2, asked: 4 }, late: false },
      { tries: 3, best: { right: 4, asked: 4 } },
      { tries: 0, best: null, doneAt: null },
    ]);
    expect((await results()).missed.map(({ front, back, count }) => [front, back, count])).toEqual([
      ["pear", "梨", 2],
      ["peach", "桃", 1],
    ]);
    const seenBy = (person) => person.call("GET /assignments/:id", { params: { id } });
    expect(await seenBy(ann)).toMatchObject({ questions: 4, own: { best: { right: 2 } }, class: null });
    expect((await seenBy(teacher)).class).toEqual({ done: 2, size: 3 });
  });

  test("opens a private list only through itself, and only while one is in the class", async () => {
    const {
      teacher,
      pupils: [ann],
      group,
      bank,
      options,
      id,
    } = await aClass(1);
    await doWork(ann, id);
    const tries = [
      () => ann.call("GET /wordlists/:id", { params: { id: bank } }),
      () => ann.request("match.start", { game: "quiz", options }),
      async () => setWork(ann, await foundGroup([ann]), options),
      () => removeFrom(group, teacher, ann).then(() => begin(ann, id)),
    ];
    for (const attempt of tries) expect(await refusal(attempt())).toBe("not_found");
  });

  test("that is left halfway goes on where it was: after a double tap, a restart, a stop or a day's absence", async () => {
    const {
      pupils: [ann],
      id,
      rowOf,
      results,
    } = await aClass(1);
    const [match, twin] = await Promise.all([begin(ann, id), begin(ann, id)]);
    expect(twin).toBe(match);
    const asked = [await answer(ann, match, Object.keys(FRUIT))];
    const { greeting } = ann.connection;
    await hall.restart();
    await until(() => ann.connection.greeting !== greeting && ann.connection.state === "online");
    expect(await begin(ann, id)).toBe(match);
    await ann.request("match.resign", { match });
    expect(await rowOf(ann)).toMatchObject({ tries: 1, best: null, halfway: true });

    const second = await begin(ann, id);
    asked.push(await answer(ann, second));
    // As for a deserted match, the hall ends it with no word from the rules.
    await hall.inside.matches.send(second, { kind: "call_off" });
    asked.push(...(await doWork(ann, id)));
    expect(asked.toSorted()).toEqual(Object.keys(FRUIT).toSorted());
    expect(await rowOf(ann)).toMatchObject({ tries: 1, best: { right: 3, asked: 4 }, halfway: false });
    expect((await results()).missed).toMatchObject([{ front: asked[0] }]);
  });

  test("against the clock counts a try that is given up, and begins the next afresh", async () => {
    const {
      pupils: [ann],
      id,
      rowOf,
    } = await aClass(1, { challenge: "flawless" });
    const match = await begin(ann, id);
    await answer(ann, match);
    await ann.request("match.resign", { match });
    expect(await rowOf(ann)).toMatchObject({ tries: 1, best: null, halfway: false });
    await doWork(ann, id, Object.keys(FRUIT));
    expect(await rowOf(ann)).toMatchObject({ tries: 2, best: { right: 0, asked: 1 } });
  });

  test("is late if first finished after its time, until the teacher gives more", async () => {
    const {
      teacher,
      pupils: [ann, ben],
      id,
      rowOf,
    } = await aClass(2);
    await doWork(ann, id, ["pear"]);
    const { doneAt } = await rowOf(ann);
    await hall.db.assignment.update({ where: { id }, data: { due: new Date(doneAt) } });
    for (const pupil of [ann, ben]) await doWork(pupil, id);
    expect([(await rowOf(ann)).late, (await rowOf(ben)).late]).toEqual([false, true]);
    const move = (due) => teacher.call("PATCH /assignments/:id", { params: { id }, body: { due } });
    for (const days of [-1, classLimits.daysAhead + 1])
      expect(await refusal(move(Date.now() + days * DAY))).toBe("invalid_request");
    await move(Date.now() + DAY);
    expect((await rowOf(ben)).late).toBe(false);
  });

  test("keeps its results when its list goes, and a running try ends quietly when it goes itself", async () => {
    const {
      teacher,
      pupils: [ann, ben],
      bank,
      id,
      rowOf,
      results,
    } = await aClass(2);
    await doWork(ann, id, ["pear"]);
    const match = await begin(ben, id);
    await teacher.call("DELETE /wordlists/:id", { params: { id: bank } });
    expect(await refusal(begin(ann, id))).toBe("not_ready");
    expect([(await rowOf(ann)).best, (await results()).again]).toEqual([{ right: 3, asked: 4 }, null]);
    await teacher.call("DELETE /assignments/:id", { params: { id } });
    for (const _ of Object.keys(FRUIT)) await answer(ben, match, ["pear"]);
    expect([(await ben.sync(match)).result.reason, await toDo(ben)]).toEqual(["finished", []]);
  });

  test("enters no hall of fame, even on a whole bank", async () => {
    const { teacher, pupils, group } = await aClass(1);
    const id = await setWork(teacher, group, { challenge: "timed", bank: "grade1", form: "word_meaning" });
    expect((await pupils[0].sync(await begin(pupils[0], id))).view.setup.board).toBeNull();
  });

  test("stops asking a teacher's private list once they are out, and no pupil inherits the results", async () => {
    const { teacher, pupils, group, id } = await aClass(3);
    const [head, ann] = pupils;
    await doWork(ann, id);
    await setRole(teacher, group, head, "owner");
    await removeFrom(group, head, teacher);
    expect(await refusal(begin(ann, id))).toBe("not_ready");
    await head.call("POST /me/deletion", { body: { password: PASSWORD } });
    expect((await ann.call("GET /groups/:id", { params: group.params })).role).toBe("owner");
    expect((await ann.call("GET /groups/:id/marks", { params: group.params })).columns).toEqual([]);
  });

  test("is refused at once where it would ask nothing", async () => {
    const { teacher, group, options } = await aClass(0);
    expect(await refusal(setWork(teacher, group, { ...options, from: 9 }))).toBe("invalid_request");
  });

  test("is in its pupil's export, and goes with their account", async () => {
    const {
      pupils: [ann],
      id,
      results,
    } = await aClass(1);
    await doWork(ann, id, ["pear"]);
    expect((await ann.call("GET /me/export")).classwork.tries).toMatchObject([
      { assignment: { id }, state: "done", right: 3 },
    ]);
    await ann.call("POST /me/deletion", { body: { password: PASSWORD } });
    expect(await results()).toEqual({ rows: [], missed: [], again: null });
  });
});

async function playRound(host, pupils, group, options, missedBy = new Map()) {
  const live = { ...options, challenge: "live", hostPlays: false };
  const { table } = await host.request("table.create", { game: "quiz", options: live, group: group.id });
  for (const pupil of pupils) await pupil.request("table.sit", { table: table.id });
  const { match } = await host.request("table.start", { table: table.id });
  const asked = [];
  for (let seen = await host.sync(match); !seen.result; seen = await host.sync(match)) {
    if (!(await pupils[0].sync(match)).prompt)
      await refusal(host.act(match, { command: "next", step: seen.view.step }));
    else for (const pupil of pupils) asked.push(await answer(pupil, match, missedBy.get(pupil)));
  }
  for (const person of [...pupils, host]) await person.request("table.leave", { table: table.id });
  return { table, asked };
}

test("the most missed make the next homework or round, which shows none of them beforehand", async () => {
  const {
    teacher,
    pupils: [ann],
    group,
    id,
    results,
  } = await aClass(1);
  await doWork(ann, id, ["pear", "grape"]);
  const { again } = await results();
  const next = await setWork(teacher, group, again);
  const { info } = await ann.sync(await begin(ann, next));
  expect((await doWork(ann, next)).toSorted()).toEqual(["grape", "pear"]);
  const { table, asked } = await playRound(teacher, [ann], group, again);
  expect(asked.toSorted()).toEqual(["grape", "pear"]);
  expect(JSON.stringify([info, table])).not.toMatch(/pear|grape/);
});

test("a term's table has each pupil against homework and leaders' rounds, and a pupil gets only their own row", async () => {
  const {
    teacher,
    pupils: [ann, ben, cai],
    group,
    options,
    id,
  } = await aClass(3);
  for (const [pupil, alias] of [
    [ann, "=安"],
    [ben, "本"],
    [cai, "蔡"],
  ])
    await teacher.call("PATCH /groups/:id/members/:user", { params: group.about(pupil), body: { alias } });
  await doWork(ann, id, ["pear"]);
  await playRound(teacher, [ann, ben], group, options, new Map([[ben, ["apple", "pear"]]]));
  await teacher.call("PATCH /wordlists/:id", { params: { id: options.bank }, body: { shared: true } });
  await playRound(cai, [ben], group, { ...options, questions: 1 });

  const term = (person, query) => person.call("GET /groups/:id/marks", { params: group.params, query });
  const { columns, rows } = await term(teacher);
  expect(columns.map(({ kind, title }) => [kind, title.zh])).toEqual([
    ["round", "第一单元"],
    ["assignment", "水果"],
  ]);
  expect(
    rows.map(({ alias, marks }) => [alias, ...marks.map((mark) => mark && `${mark.right}/${mark.asked}`)]),
  ).toEqual([
    ["=安", "4/4", "3/4"],
    ["本", "2/4", null],
    ["蔡", null, null],
  ]);
  expect((await term(ben)).rows).toEqual([rows[1]]);
  const [today, tomorrow] = columns.map(({ at }) => hall.inside.platform.calendar.day(at));
  expect([(await term(teacher, { to: today })).columns, (await term(teacher, { from: tomorrow })).columns]).toEqual(
    columns.map((column) => [column]),
  );

  const lines = async (route, params) => (await teacher.call(route, { params })).slice(1).trimEnd().split("\r\n");
  expect(await lines("GET /groups/:id/marks.csv", group.params)).toEqual([
    `"学号","姓名","账号","${today} 同场竞答 第一单元 (4)","${tomorrow} 水果 (4)","逾期未交","迟交次数"`,
    `"","'=安","${ann.name}",4,3,0,0`,
    `"","本","${ben.name}",2,"",0,0`,
    `"","蔡","${cai.name}","","",0,0`,
  ]);
  expect(await lines("GET /assignments/:id/results.csv", { id })).toEqual([
    '"学号","姓名","账号","状态","次数","答对","题数","完成日期"',
    expect.stringContaining(`"","'=安","${ann.name}","已完成",1,3,4,"20`),
    `"","本","${ben.name}","未开始",0,"","",""`,
    `"","蔡","${cai.name}","未开始",0,"","",""`,
    "",
    '"错得最多","释义或下句","答错人数"',
    '"pear","梨",1',
  ]);
  await teacher.call("DELETE /groups/:id/rounds/:match", { params: { id: group.id, match: columns[0].id } });
  await hall.db.assignment.update({ where: { id }, data: { due: new Date(Date.now() - DAY) } });
  expect((await lines("GET /groups/:id/marks.csv", group.params)).slice(1, 3)).toEqual([
    `"","'=安","${ann.name}",3,0,1`,
    `"","本","${ben.name}","",1,0`,
  ]);
  await setRole(teacher, group, ann, "leader");
  expect((await ann.call("GET /groups/:id/marks", { params: group.params })).rows).toHaveLength(2);
});
