// An organiser may play, and has no more say over a game's result for that.
import { expect, onTestFinished, test } from "vitest";
import { useHall } from "../testing/hall.ts";
import { refusal } from "../testing/person.ts";
import { Cup } from "../testing/tournament.ts";
import { TournamentStore } from "./store.ts";

const hall = useHall();

async function started(organiser, field, plan) {
  const cup = await Cup.started(organiser, field, plan);
  onTestFinished(() => hall.db.tournament.deleteMany({ where: { id: cup.id } }));
  return cup;
}

test("an organiser neither wins their rated game by removing the opponent, nor gets out of it", async () => {
  const [ann, bob] = await hall.people(2);
  const cup = await started(ann, [ann, bob], { rated: true });
  const { match, id: pairing } = await cup.begin(ann);
  const ways = ["PUT /pairings/:pairing/result", "POST /pairings/:pairing/replay", "POST /end"];
  for (const way of ways) expect(await refusal(cup.order(way, { pairing, body: { winners: [] } }))).toBe("in_match");
  await cup.order("DELETE /entries/:user", { user: bob.id });
  expect((await bob.sync(match)).result).toBeNull();

  await ann.request("match.resign", { match });
  const { standings } = await cup.once(({ state }) => state === "finished");
  expect(standings[0]).toMatchObject({ id: bob.id, trophy: null });
});

test("a replay of a running game that is sent twice voids that game alone", async () => {
  const [organiser, ann, bob] = await hall.people(3);
  const cup = await started(organiser, [ann, bob], { bestOf: 3 });
  await cup.win(ann);
  const { match, id: pairing } = await cup.begin(ann);
  const replay = (named) => refusal(cup.order("POST /pairings/:pairing/replay", { pairing, body: { match: named } }));
  const [{ match: first }] = (await cup.read()).pairings[0].games;
  expect([await replay(first), await replay(match), await replay(match)]).toEqual([
    "stale_prompt",
    "accepted",
    "stale_prompt",
  ]);
  expect((await cup.read()).pairings[0].games.map((game) => Boolean(game.void))).toEqual([false, true]);
});

test("a ruling on a running table gives the points of the role that was dealt there", async () => {
  const [organiser, ...field] = await hall.people(5);
  const cup = await started(organiser, field, { format: "tables", options: { mode: "identity", seats: 4 }, rounds: 1 });
  const { match, id: pairing } = await cup.begin(field[0]);
  const views = await Promise.all(field.map(async (person) => (await person.sync(match)).view));
  const { id } = field[views.findIndex(({ seats, seat }) => seats[seat].role === "renegade")];
  await cup.order("PUT /pairings/:pairing/result", { pairing, body: { winners: [id] } });
  expect((await cup.read()).standings[0]).toMatchObject({ id, score: 5 });
});

test("a game whose calling off was lost is called off later, and one that is awaited is not", async () => {
  const [organiser, ...field] = await hall.people(5);
  const cup = await started(organiser, field, {});
  const [one, other] = (await cup.read()).pairings.map((pairing) => cup.peopleOf(pairing)[0]);
  const [stray, awaited] = [await cup.begin(one), await cup.begin(other)];
  await hall.db.tournamentPairing.update({ where: { id: stray.id }, data: { matchId: null } });
  await new TournamentStore(hall.inside.platform, hall.inside.matches).callOffStrays();
  expect((await one.sync(stray.match)).result.reason).toBe("called_off");
  expect((await other.sync(awaited.match)).result).toBeNull();
});

test("a withdrawal whose resignation was lost resigns when it is sent again", async () => {
  const [ann, bob] = await hall.people(2);
  const cup = await started(ann, [ann, bob], {});
  const { match } = await cup.begin(ann);
  await hall.db.tournamentEntry.updateMany({
    where: { tournamentId: cup.id, userId: bob.id },
    data: { out: "withdrawn" },
  });
  await cup.as(bob, "DELETE /entry");
  expect((await ann.sync(match)).result?.reason).toBe("resigned");
  const { standings } = await cup.once(({ state }) => state === "finished");
  expect(standings[0].id).toBe(ann.id);
});

test("the muted name no tournament, group or season", async () => {
  const ann = await hall.person();
  const { id: group } = await ann.call("POST /groups", { body: { name: "quiet" } });
  const body = { name: "Spring", group, firstDay: "2020-03-01", lastDay: "2020-05-31" };
  const { id } = await ann.call("POST /seasons", { body });
  await hall.db.user.update({ where: { id: ann.id }, data: { mutedUntil: new Date(Date.now() + 3_600_000) } });
  expect(await refusal(Cup.open(ann, [], {}))).toBe("muted");
  expect(await refusal(ann.call("POST /groups", { body: { name: "loud" } }))).toBe("muted");
  expect(await refusal(ann.call("POST /seasons", { body }))).toBe("muted");
  expect(await refusal(ann.call("PATCH /seasons/:id", { params: { id }, body: { name: "loud" } }))).toBe("muted");
});
