import { expect, test } from "./support/index.ts";
import { laziest } from "./support/rated.ts";

/** A whole duel against a hard bot, in which the person passes wherever they may. */
async function playedOut(person) {
  const socket = await person.connect();
  const options = { turnSeconds: 0, collection: false };
  const { match } = await socket.request("match.start", { game: "duel", options, bots: "hard" });
  for (;;) {
    const { events, prompt, result } = await socket.request("match.sync", { match });
    if (result) return events;
    // Both pick a hero at once, and no seed says who is quicker.
    const isEarly = prompt?.kind === "hero" && !events.some(({ type }) => type === "hero_picked");
    if (prompt && !isEarly) await socket.request("match.act", { match, action: laziest(prompt) });
    else await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

test("the same seed gives the same deal and the same moves of a hard bot, and the next game differs", async ({
  hall,
  seed,
}) => {
  const ann = await hall.register();
  const first = await playedOut(ann);
  expect(first.filter(({ type }) => type === "used").length).toBeGreaterThan(1);
  expect(await playedOut(ann)).not.toEqual(first);
  hall.seed(seed);
  expect(await playedOut(ann)).toEqual(first);
});
