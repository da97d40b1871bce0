import { requests, routes } from "@taoyuan/protocol";
import { beforeEach, expect, test } from "vitest";
import { startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal } from "../testing/person.ts";

const hall = useHall();

let admin;
const set = (body) => admin.call("PATCH /admin/settings", { body });
beforeEach(async () => {
  admin ??= await hall.admin();
  await set({ registration: "open", invitationCode: "peach", visitors: "auto" });
});

test.each([
  ["auto", "open", "accepted"],
  ["auto", "invitation", "unauthorized"],
  ["auto", "closed", "unauthorized"],
  ["on", "closed", "accepted"],
  ["off", "open", "unauthorized"],
])("with visitors %s and registration %s, a look at the lobby is %s", async (visitors, registration, outcome) => {
  const member = await hall.person();
  await set({ visitors, registration });
  expect(await refusal((await hall.visitor()).request("lobby.join"))).toBe(outcome);
  expect(await refusal(member.request("lobby.join"))).toBe("accepted");
  expect(await refusal(member.call("GET /leaderboards/duel"))).toBe("accepted");
});

test("a closed hall answers a visitor only at its door", async () => {
  await set({ visitors: "off" });
  const visitor = await hall.visitor();
  const answered = [];
  for (const key of [...Object.keys(routes), "GET /openapi.json"]) {
    const [method, path] = key.split(" ");
    const response = await fetch(`${hall.url}/api/v1${path.replaceAll(":", "")}`, { method });
    if ((await response.json()).error?.code !== "unauthorized") answered.push(key);
  }
  for (const type of Object.keys(requests))
    if ((await refusal(visitor.request(type))) !== "unauthorized") answered.push(type);
  expect(answered).toEqual([
    "GET /hall",
    "POST /auth/register",
    "POST /auth/guest",
    "POST /auth/login",
    "POST /auth/reset",
    "hello",
  ]);
  expect((await fetch(`${hall.url}/healthz`)).status).toBe(200);
});

test.each([
  ["was looking when it closed", () => hall.visitor(), () => {}],
  ["drops their login afterwards", () => hall.person(), (person) => person.request("hello", { token: null })],
])("someone who %s hears no more", async (_, arrive, afterwards) => {
  const [looker, ...pair] = [await arrive(), ...(await hall.people(2))];
  const { table, match } = await startDuel(pair);
  await looker.request("lobby.join");
  await looker.request("table.watch", { table });
  await set({ registration: "closed" });
  await afterwards(looker);
  await looker.heard("hall.status");
  looker.pushes.length = 0;

  for (const channel of ["lobby", `table:${table}`])
    await pair[0].request("chat.send", { channel, text: "members only" });
  await pair[0].request("match.resign", { match });
  await set({ announcement: `round ${match}` });
  await looker.heard("hall.status");
  expect(looker.pushes.map(({ type }) => type)).toEqual(["hall.status"]);
});
