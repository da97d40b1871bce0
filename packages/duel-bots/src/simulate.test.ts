import { DECK, parseScene, rules } from "@taoyuan/duel-packs/testing";
import { expect, test } from "vitest";
import { configFor, playGame, simulate } from "./simulate.ts";

function seatings(simulation, winners) {
  const played = [];
  const tally = simulate(rules, { levels: ["hard", "easy"], seed: "s", ...simulation }, (_, __, levels, seed) => {
    played.push(`${seed}: ${levels.join(" ")}`);
    return { winners, reason: "victory" };
  });
  return { played, ...tally };
}

test("each deal is played twice, with the seats swapped", () => {
  expect(seatings({ mode: "single", games: 3 }, [0])).toMatchObject({
    played: ["s 0: hard easy", "s 0: easy hard", "s 1: hard easy"],
    wins: [2, 1],
  });
});

test("between bots of one level, every game is a new deal", () => {
  const { played } = seatings({ mode: "single", games: 2, levels: ["easy", "easy"] }, [0]);
  expect(played).toEqual(["s 0: easy easy", "s 1: easy easy"]);
});

test("each team takes one level, and its win counts once", () => {
  expect(seatings({ mode: "team", games: 1 }, [1, 2])).toMatchObject({
    played: ["s 0: hard easy easy hard"],
    wins: [0, 1],
  });
});

test("in identity the levels alternate, and every winning seat counts", () => {
  expect(seatings({ mode: "identity", games: 1 }, [0, 1, 4])).toMatchObject({
    played: ["s 0: hard easy hard easy hard"],
    wins: [2, 1],
  });
});

test.each([
  [{ mode: "squad" }, [3, 4, 5], "hard hard hard easy easy easy"],
  [{ mode: "squad", commanders: true }, [1], "hard easy"],
  [{ mode: "hulao" }, [3], "hard hard hard easy"],
])("in %j each side takes one level, though it has roles", (table, winners, levels) => {
  expect(seatings({ ...table, games: 1 }, winners)).toMatchObject({ played: [`s 0: ${levels}`], wins: [0, 1] });
});

test("heroes come from the packs that are named", () => {
  const pools = [];
  simulate(rules, { mode: "single", packs: ["gods"], games: 1, levels: ["easy", "easy"], seed: 1 }, (_, { heroes }) => {
    pools.push(...heroes.map((id) => rules.heroes.get(id).pack));
    return { winners: [], reason: "agreed" };
  });
  expect(new Set(pools)).toEqual(new Set(["gods"]));
});

test("a game with no winner is a draw", () => {
  expect(seatings({ mode: "single", games: 2 }, [])).toMatchObject({ wins: [0, 0], draws: 2 });
});

test("a game that throws is counted, and the rest are played", () => {
  const illegal = { overrule: ({ id }) => ({ prompt: id, option: "nonsense" }) };
  const play = (_, config, levels, seed) => playGame(rules, config, levels, seed, seed === "s 0" ? illegal : {});
  const { failures, wins, draws } = simulate(
    rules,
    { mode: "single", games: 6, levels: ["easy", "easy"], seed: "s" },
    play,
  );
  expect(failures.map(({ game, error }) => [game, error.code])).toEqual([[0, "illegal_action"]]);
  expect(wins[0] + wins[1] + draws).toBe(5);
});

test("a game that goes round in circles is stopped", () => {
  // The Iron Chain can be recast for ever, since it is the only card left to draw.
  const { setup } = parseScene(["wei_yan, hand iron_chain", "lu_bu"]);
  setup.seats[1].hand = DECK.map(({ id }) => id).filter((card) => !setup.seats[0].hand.includes(card));
  const overrule = ({ id, options }) => {
    const { id: option, cards } = options.find(({ choice }) => choice === "recast");
    return { prompt: id, option, cards: cards.from };
  };
  const config = { ...configFor(rules, "single"), setup };
  expect(() => playGame(rules, config, ["random", "random"], "s", { overrule })).toThrow("the game hangs");
  // A bot there gives up after a while, and the game ends.
  expect(playGame(rules, config, ["normal", "normal"], "s").reason).toMatch(/victory|deck_exhausted/);
});

test("a seed repeats a simulation", () => {
  const run = (seed) => simulate(rules, { mode: "single", games: 10, levels: ["normal", "easy"], seed });
  expect(run(1)).toEqual(run(1));
  expect(run(2)).not.toEqual(run(1));
});

test("a seed repeats the hard bot's search", () => {
  const { setup } = parseScene(["guan_yu 1, hand slash duel dodge dismantle", "lu_bu 1, hand dodge slash"]);
  const actions = () => {
    const taken = [];
    playGame(rules, { ...configFor(rules, "single"), setup }, ["hard", "hard"], "s", {
      decided: (_, __, { action }) => taken.push(action),
    });
    return taken;
  };
  expect(actions()).toEqual(actions());
});
