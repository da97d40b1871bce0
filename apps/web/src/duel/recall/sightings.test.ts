import { expect, test, vi } from "vitest";
import { choose, lore, passUntil, playGames, startPosition } from "../testing/games.ts";
import { countCards } from "./counter.ts";
import { seenHand, sightingsOf } from "./sightings.ts";

vi.setConfig({ testTimeout: 120_000 });

test("in whole games, a card marked sure is in that hand, and one that is counted is not in the deck", () => {
  const met = { sure: 0, unsure: 0, reshuffled: 0 };
  const faults = [];
  playGames(21, ({ action, game, random }) => {
    if (!random.chance(0.1)) return action;
    const { players, deck, discard } = game.match.session.duel;
    for (const viewer of [0, null]) {
      const events = game.events(viewer);
      const seen = sightingsOf(events);
      faults.push(...deck.filter((card) => seen.has(card)), ...discard.filter((card) => !seen.has(card)));
      for (const { seat, hand, equipment } of players) {
        const { sure, unsure } = seenHand(seen, seat);
        faults.push(...sure.filter((card) => !hand.includes(card)), ...equipment.filter((card) => !seen.has(card)));
        if (hand.length === 0) faults.push(...unsure);
        if (viewer !== null) continue;
        met.sure += sure.length;
        met.unsure += unsure.length;
      }
      met.reshuffled += events.some(({ type }) => type === "reshuffled");
      const rows = countCards(events, seen, (card) => lore.card(card).name);
      expect(rows.reduce((sum, { out }) => sum + out, 0)).toBe(seen.size);
    }
    return action;
  });
  expect(faults).toEqual([]);
  expect(Math.min(...Object.values(met))).toBeGreaterThan(20);
});

test("a card seen going into a hand is sure until an unseen one leaves, and only for those who didn't see that", () => {
  const game = startPosition(
    [
      { hero: "liu_bei", hand: ["snatch", "dodge"] },
      { hero: "huang_gai", hand: ["peach"], equipment: ["axe"] },
      { hero: "zhang_fei", hand: [] },
      { hero: "lu_bu", hand: [] },
    ],
    { mode: "identity" },
  );
  const [axe] = game.views[0].seats[1].equipment;
  const seen = (viewer, seat) => seenHand(sightingsOf(game.events(viewer)), seat);
  const answer = (cards, targets) => {
    const { id, options } = game.match.prompt(0);
    const option = options.find(({ cards: bounds, use }) => !use && bounds?.from.includes(cards[0]));
    game.act(0, { prompt: id, option: option.id, cards, targets });
  };
  expect(seen(3, 0)).toEqual({ sure: [], unsure: [] });
  choose(game, 0, { use: "snatch" }, [1]);
  passUntil(game, ({ kind }) => kind === "card");
  answer([axe]);
  expect(seen(3, 0)).toEqual({ sure: [axe], unsure: [] });

  answer([game.hand[1]], [2]);
  expect(seen(3, 0)).toEqual({ sure: [], unsure: [axe] });
  expect(seen(2, 0)).toEqual({ sure: [axe], unsure: [] });
  expect(seen(0, 2)).toEqual({ sure: [game.hand[1]], unsure: [] });
  expect(seen(3, 2)).toEqual({ sure: [], unsure: [] });

  const counted = (viewer) =>
    countCards(game.events(viewer), sightingsOf(game.events(viewer)), (card) => lore.card(card).name)
      .filter(({ out }) => out > 0)
      .map(({ sort, out, all }) => `${sort} ${out}/${all}`)
      .sort();
  expect(counted(3)).toEqual(["axe 1/1", "snatch 1/5"]);
  expect(counted(2)).toEqual(["axe 1/1", "dodge 1/24", "snatch 1/5"]);

  choose(game, 0, { use: "axe" });
  expect(seen(3, 0)).toEqual({ sure: [], unsure: [] });
});
