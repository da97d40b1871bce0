import { expect, test } from "vitest";
import { ONE_BLOW, play, startDuel } from "../../testing/duel.ts";
import { houseSkill, writePack } from "../../testing/packs.ts";
import { refusal, until } from "../../testing/person.ts";
import { HallProcess, storageForTest, taoyuan } from "../../testing/process.ts";

const source = ({ version = 1, hero = "farmer" } = {}) => `
  const words = (en) => ({ zh: en, en });
  export default () => ({
    id: "house", version: ${version}, name: words("House"),
    heroes: [{ id: "${hero}", name: words("Farmer"), kingdom: "qun", gender: "male", hp: 4, skills: [] }],
  });`;

test.each([
  ["is missing", null, /pack\.mjs can't be loaded as a pack/],
  ["throws", "throw new Error('no luck')", /pack\.mjs can't be loaded as a pack: no luck/],
  ["gives no pack", "export default () => ({})", /must return a pack/],
  [
    "takes a built-in hero's id",
    source({ hero: "guan_yu" }),
    /pack\.mjs .*In the pack "house", there is a hero "guan_yu" already/,
  ],
  ["has a skill with no text", houseSkill("text: undefined"), /pack\.mjs .*At skills\.quirk\.text/],
  [
    "has a card that is no card",
    houseSkill("", "cards: [{ rule: { id: 'odd' }, copies: [] }]"),
    /pack\.mjs .*make a card with cardRule/,
  ],
  [
    "labels the engine's mark",
    houseSkill("marks: { slash: words('Mine') }"),
    /pack\.mjs .*there is a mark "slash" already/,
  ],
  ["has bad syntax", "const a = ;", /pack\.mjs .*Unexpected token.*`taoyuan pack check` gives the line/],
  ["imports the kit", "import { draw } from 'taoyuan/pack';", /pack\.mjs .*takes all that it needs from the kit/],
  ["lists its counters", houseSkill("counters: ['fame']"), /At skills\.quirk\.counters: must be \{ its_id: \{ zh, en/],
  [
    "has a pile with no name",
    houseSkill("piles: { jars: words('Jars') }"),
    /At skills\.quirk\.piles\.jars\.name: must be \{ name: \{ zh, en/,
  ],
  [
    "has an async trigger",
    houseSkill("on: { async turnBegun() {} }"),
    /At heroes\.farmer\.skills\.quirk\.on\.turnBegun: it can't be async/,
  ],
  [
    "alters a classic card",
    "export default (kit) => { kit.slash.limit = 9; }",
    /pack\.mjs .*read only property 'limit'/,
  ],
])("a pack that %s stops the start, with one line", async (_, text, line) => {
  const env = { ...(await storageForTest()), PORT: "0", PACKS: writePack(text).path };
  const { code, stderr } = await taoyuan(["serve"], { env });
  expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(line)]]);
});

test("a new version of a pack ends the matches that use it, unrated, and no others; their replays stay", async () => {
  const pack = writePack(source());
  const hall = await HallProcess.start({ ...(await storageForTest()), PACKS: pack.path });
  const [users, others] = [await hall.people(2), await hall.people(2)];
  const using = await startDuel(users, { options: { packs: ["standard", "house"] } });
  const apart = await startDuel(others);
  await play(users, using.match, { moves: 5 });
  await play(others, apart.match, { moves: 5 });
  const before = await users[0].sync(using.match);
  expect([before.info.rated, (await others[0].sync(apart.match)).info.rated]).toEqual([false, true]);

  await hall.stop("SIGKILL");
  pack.write(source({ version: 2 }));
  await hall.launch();
  await until(async () => (await refusal(users[0].sync(using.match))) === "accepted");
  expect(await users[0].sync(using.match)).toMatchObject({
    result: { reason: "rules_changed" },
    events: before.events,
  });
  expect((await play(others, apart.match)).reason).not.toBe("rules_changed");
});

test("each hero's portrait is served as a picture that can run nothing, and the queue takes only the modes that say so", async () => {
  const pack = writePack(source());
  const hall = await HallProcess.start({ ...(await storageForTest()), PACKS: pack.path });
  const person = await hall.person();
  const { heroes, bosses, modes } = await person.call("GET /duel/catalog");
  expect([...heroes, ...bosses].filter(({ portrait }) => !portrait).map(({ id }) => id)).toEqual(["farmer"]);
  const picture = await fetch(hall.url + heroes[0].portrait);
  expect([picture.headers.get("content-type"), picture.headers.get("content-security-policy")]).toEqual([
    "image/svg+xml",
    expect.stringContaining("sandbox"),
  ]);
  expect(await picture.text()).toContain("<svg");
  expect((await fetch(`${hall.url}/portraits/..%2F..%2Fpackage.json`)).status).toBe(404);

  for (const { id: mode, queued } of [...modes, { id: "chess", queued: false }]) {
    const joining = person.request("queue.join", { game: "duel", options: { mode } });
    expect(await refusal(joining), mode).toBe(queued ? "accepted" : "invalid_request");
  }
});

test("a hero and a card have pictures of any usual type, which are served as data", async () => {
  const card = `cards: [{ copies: [{ id: 500, suit: "heart", rank: 1 }],
    rule: kit.equipment("armor", { id: "straw_cape", name: words("Cape"), text: words("Dry") }) }]`;
  const pack = writePack(houseSkill("", card));
  pack.write("<html>not a picture</html>", "farmer.png");
  pack.write('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>', "straw_cape.svg");
  const hall = await HallProcess.start({ ...(await storageForTest()), PACKS: pack.path });
  const { heroes, kinds } = await (await hall.person()).call("GET /duel/catalog");
  for (const [path, type] of [
    [heroes.find(({ id }) => id === "farmer").portrait, "image/png"],
    [kinds.find(({ id }) => id === "straw_cape").picture, "image/svg+xml"],
  ]) {
    expect(Object.fromEntries((await fetch(hall.url + path)).headers)).toMatchObject({
      "content-type": type,
      "x-content-type-options": "nosniff",
      "content-security-policy": expect.stringMatching(/default-src 'none'.*sandbox/),
    });
  }
});

test("once a pack is removed, its running match ends, and a finished one's replay and history still open", async () => {
  const hall = await HallProcess.start({ ...(await storageForTest()), PACKS: writePack(source()).path });
  const [pair, others] = [await hall.people(2), await hall.people(2)];
  const setup = { seats: [{ ...ONE_BLOW.seats[0], hero: "farmer" }, ONE_BLOW.seats[1]] };
  const finished = await startDuel(pair, { options: { packs: ["house"], setup } });
  const result = await play(pair, finished.match);
  const running = await startDuel(others, { options: { packs: ["standard", "house"] } });
  const read = async () => ({
    replay: await pair[0].call("GET /matches/:id", { params: { id: finished.match } }),
    history: await pair[0].call("GET /users/:id/duels", { params: { id: pair[0].id } }),
  });
  const before = await read();
  expect(before.replay).toMatchObject({ result, rated: false });
  expect(JSON.stringify(before.history)).toContain(finished.match);

  await hall.stop("SIGKILL");
  hall.settings.PACKS = "";
  await hall.launch();
  await until(async () => (await refusal(others[0].sync(running.match))) === "accepted");
  expect((await others[0].sync(running.match)).result.reason).toBe("rules_changed");
  expect(await read()).toEqual(before);
});
