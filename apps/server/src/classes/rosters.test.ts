import { classLimits } from "@taoyuan/protocol";
import { describe, expect, onTestFinished, test } from "vitest";
import { foundGroup, removeFrom, setRole } from "../testing/groups.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal, until } from "../testing/person.ts";

const hall = useHall();

const asFile = (text) => new Blob([`\ufeff${text}`]);
const enrol = (teacher, { params }, text) => teacher.call("POST /groups/:id/roster", { params, file: asFile(text) });
const reset = (teacher, { params }, ...pupils) =>
  teacher.call("POST /groups/:id/passwords", { params, body: { users: pupils.map(({ id }) => id) } });
const membersOf = async (person, { params }) => (await person.call("GET /groups/:id", { params })).members;
const manyNames = (count) => Array.from({ length: count }, (_, place) => `同学${place}`).join("\n");

async function logIn({ name, password }, at = hall) {
  return at.connect(await (await at.visitor()).call("POST /auth/login", { body: { name, password } }));
}

async function aClass(text, at = hall) {
  const teacher = await at.person();
  const group = await foundGroup([teacher], { kind: "class" });
  return { teacher, group, slips: text ? (await enrol(teacher, group, text)).accounts : [] };
}

async function withSettings(body, usual) {
  const admin = await hall.admin();
  await admin.call("PATCH /admin/settings", { body });
  onTestFinished(() => admin.call("PATCH /admin/settings", { body: usual }));
  return admin;
}

describe("a roster", () => {
  test("gives namesakes, and names that no account could have, each an account that logs in", async () => {
    await hall.person("刘备");
    const { teacher, group, slips } = await aClass(
      "学号,姓名\n1,刘备\n2,刘备\n3,关\n4,Séan O'Neil-Featherstone\n5,王芳（转入）",
    );
    expect(slips.map(({ name }) => name)).toEqual(["刘备2", "刘备3", "关1", "Séan ONeil Feath", "王芳 转入"]);
    for (const slip of slips) expect((await logIn(slip)).id).toBe(slip.id);
    const aliases = (await membersOf(teacher, group)).flatMap(({ alias }) => alias ?? []);
    expect(aliases.toSorted()).toEqual(["Séan O'Neil-Featherstone", "关", "刘备", "刘备", "王芳（转入）"]);
  });

  test("makes nothing in its preview, nothing twice at a double tap, and later only its newcomers", async () => {
    const { teacher, group } = await aClass();
    const file = asFile("学号,姓名\n1,赵云\n2,马超");
    expect((await teacher.call("POST /groups/:id/roster/preview", { params: group.params, file })).people).toHaveLength(
      2,
    );
    expect(await membersOf(teacher, group)).toHaveLength(1);
    await Promise.allSettled([1, 2].map(() => teacher.call("POST /groups/:id/roster", { params: group.params, file })));
    expect(await membersOf(teacher, group)).toHaveLength(3);

    const monitor = (await membersOf(teacher, group)).find(({ alias }) => alias === "马超");
    const body = { alias: "班长", role: "leader" };
    await teacher.call("PATCH /groups/:id/members/:user", { params: group.about(monitor), body });
    const { accounts, skipped } = await enrol(teacher, group, "学号,姓名\n0,赵云\n1,赵云\n3,马超");
    expect(accounts).toMatchObject([{ alias: "赵云", number: "0" }]);
    expect(skipped.map(({ line, reason }) => [line, reason])).toEqual([
      [3, "member"],
      [4, "member"],
    ]);
  });

  test("needs open registration, or an admin's leave, which no heir gets", async () => {
    const { teacher, group } = await aClass();
    const heir = await hall.person();
    await heir.call("POST /groups/join", { body: { code: group.code } });
    const admin = await withSettings({ registration: "closed" }, { registration: "open" });
    expect(await refusal(enrol(teacher, group, "黄忠"))).toBe("registration_closed");
    await admin.call("PATCH /admin/groups/:id", { params: group.params, body: { invites: true } });
    expect(await refusal(enrol(teacher, group, "黄忠"))).toBe("registration_closed");
    await admin.call("PATCH /admin/groups/:id", { params: group.params, body: { rosters: true } });
    const { accounts } = await enrol(teacher, group, "黄忠");

    await teacher.call("POST /me/deletion", { body: { password: PASSWORD } });
    expect(await refusal(enrol(heir, group, "魏延"))).toBe("registration_closed");
    expect(await refusal(reset(heir, group, ...accounts))).toBe("forbidden");
  });

  test("leaves out a blocked name, and makes 200 accounts at most", async () => {
    await withSettings({ blockedWords: ["坏蛋"] }, { blockedWords: [] });
    const { teacher, group } = await aClass();
    expect(await enrol(teacher, group, "坏蛋\n姜维")).toMatchObject({
      accounts: [{ alias: "姜维" }],
      skipped: [{ reason: "blocked_word" }],
    });
    expect(await refusal(enrol(teacher, group, manyNames(classLimits.roster.accounts + 1)))).toBe("limit_reached");
    expect(await membersOf(teacher, group)).toHaveLength(2);
  });
});

describe("a pupil's password", () => {
  test("is reset by whoever brought the roster, which ends the old one and is told to the pupil", async () => {
    const { teacher, group, slips } = await aClass("孙权");
    const pupil = await logIn(slips[0]);
    expect((await pupil.call("GET /me/classwork")).reset).toBeNull();
    const { accounts } = await reset(teacher, group, pupil);
    await until(() => pupil.connection.state === "signed_out");
    expect([await refusal(pupil.call("GET /me")), await refusal(logIn(slips[0]))]).toEqual([
      "unauthorized",
      "bad_credentials",
    ]);
    expect((await (await logIn(accounts[0])).call("GET /me/classwork")).reset).toMatchObject({ by: teacher.name });
  });

  test("is out of reach of other leaders, and so is any account that joined, left or has powers", async () => {
    const { teacher, group, slips } = await aClass("周瑜\n鲁肃\n吕蒙\n陆逊\n张昭");
    const [stays, gone, leads, rules, teaches] = slips;
    await foundGroup([await logIn(teaches)], { kind: "class" });
    const [colleague, joiner] = await hall.people(2);
    for (const person of [colleague, joiner]) await person.call("POST /groups/join", { body: { code: group.code } });
    for (const person of [colleague, leads]) await setRole(teacher, group, person, "leader");
    await removeFrom(group, teacher, gone);
    await hall.db.user.update({ where: { id: rules.id }, data: { admin: true } });
    const another = await foundGroup([teacher, await logIn(gone)]);

    expect((await teacher.call("GET /groups/:id/pupils", { params: group.params })).pupils).toMatchObject([
      { id: stays.id },
    ]);
    for (const other of [joiner, gone, leads, rules, teaches])
      expect(await refusal(reset(teacher, group, stays, other))).toBe("forbidden");
    expect([await refusal(reset(colleague, group, stays)), await refusal(reset(teacher, another, gone))]).toEqual([
      "forbidden",
      "forbidden",
    ]);
    expect(await refusal(logIn(stays))).toBe("accepted");
  });
});

test("a pupil is reached only from within their groups, until the teacher allows more", async () => {
  const { teacher, group, slips } = await aClass("曹丕\n曹植");
  const [pupil, classmate, stranger] = [await logIn(slips[0]), await logIn(slips[1]), await hall.person()];
  await pupil.call("PUT /friends/:id", { params: { id: stranger.id } });
  await stranger.call("PUT /friends/:id", { params: { id: pupil.id } });
  const reaches = async (person) => [
    await refusal(person.request("chat.send", { channel: `user:${pupil.id}`, text: "你好" })),
    await refusal(person.request("friend.challenge", { user: pupil.id, game: "duel", options: {} })),
  ];
  expect(await reaches(classmate)).toEqual(["accepted", "accepted"]);
  expect(await reaches(stranger)).toEqual(["forbidden", "forbidden"]);
  await teacher.call("PATCH /groups/:id", { params: group.params, body: { sheltered: false } });
  expect(await reaches(stranger)).toEqual(["accepted", "accepted"]);
  await teacher.call("DELETE /groups/:id", { params: group.params });
  await until(async () => !(await hall.db.group.count({ where: group.params })));
  expect(await reaches(stranger)).toEqual(["forbidden", "forbidden"]);
});

describe("with the limits on", () => {
  const strict = useHall({ RATE_LIMIT: "on" });

  test("a roster counts as that many sign-ups, and one that is refused as one", async () => {
    const { teacher, group, slips } = await aClass(manyNames(classLimits.roster.accounts), strict);
    expect(new Set(slips.map(({ password }) => password)).size).toBe(classLimits.roster.accounts);
    expect(await refusal(enrol(teacher, group, manyNames(100).replaceAll("同学", "新生")))).toBe("rate_limited");
    expect(await refusal(strict.person())).toBe("accepted");
  });
});
