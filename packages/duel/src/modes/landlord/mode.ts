import { askMay } from "../../engine/ask.ts";
import type { Duel } from "../../engine/duel.ts";
import { type Flow, sure } from "../../engine/flow.ts";
import { heal } from "../../engine/health.ts";
import type { Mode } from "../../engine/mode.ts";
import { draw } from "../../engine/moves.ts";
import { isWounded } from "../../engine/player.ts";
import { giveRole, nameFirst, tellDecision } from "../../engine/seating.ts";
import type { Player } from "../../engine/state.ts";
import { dealHeroes, dealOffers, OFFER_SIZE, pickAmong, pickHeroes, showOffers } from "../choosing.ts";
import { bahu, feiyang } from "./skills.ts";

const BIDS = ["bid_1", "bid_2", "bid_3"];
const EXTRA_HEROES = 2;
/** The win rate that a bot wants of its best hero before it makes each bid. */
const WORTH_BIDDING = [56, 60, 65];

/** One against two: the highest bidder is the landlord. */
export const landlord: Mode = {
  id: "landlord",
  version: 1,
  name: { zh: "斗地主", en: "Landlord" },
  blurb: { zh: "三人叫分，一个地主对两个农民", en: "Three bid, and the highest takes on the other two" },
  text: {
    zh: [
      "三人各得三名候选武将，然后依次叫分：不叫，或叫比前面更高的 1、2、3 分。叫分最高的是地主，所叫的分就是底分；都不叫，则第一个被问到的人以 1 分当地主。",
      "地主多得两名候选武将，多 1 点体力，拥有「飞扬」和「跋扈」，并且先行动。两个农民互相看不到手牌和候选武将。没有主公技。",
      "一个农民阵亡时，另一个可以摸两张牌或回复 1 点体力。地主阵亡则农民一起获胜，两个农民都阵亡则地主获胜。每个农民得失一份底分，地主得失两份；平局不计分。",
    ].join("\n"),
    en: [
      "Each of three players is dealt three heroes. Then each in turn passes, or bids 1, 2 or 3, above any earlier bid. The highest bidder is the landlord, and that bid is the stake. If all pass, the first one asked is landlord at a stake of 1.",
      "The landlord gets two more heroes to pick from, one more health, the skills Soaring and Domineering, and the first turn. The two peasants don't see each other's hands or heroes on offer. There are no lord skills.",
      "When a peasant falls, the other may draw two cards or heal 1. The peasants win together when the landlord falls, and the landlord wins when both have fallen. Each peasant wins or loses the stake, and the landlord twice that. A draw scores nothing.",
    ].join("\n"),
  },
  faces: ["huang_gai", "dong_zhuo", "xu_chu"],
  prompts: {
    bid: { zh: "叫分：最高的当地主，以一敌二", en: "Bid to be the landlord, alone against two?" },
    awaiting_bid: { zh: "等待{who}叫分", en: "Waiting for {who} to bid" },
    reward: { zh: "队友阵亡：摸两张牌，或回复 1 点体力", en: "The other peasant has fallen. Take your pick." },
  },
  choices: {
    no_bid: { zh: "不叫", en: "Pass" },
    bid_1: { zh: "叫 1 分", en: "Bid 1" },
    bid_2: { zh: "叫 2 分", en: "Bid 2" },
    bid_3: { zh: "叫 3 分", en: "Bid 3" },
    draw: { zh: "摸两张牌", en: "Draw 2" },
    heal: { zh: "回复 1 点体力", en: "Heal 1" },
  },
  counters: { stake: { zh: "底分", en: "Stake" } },
  seats: { min: 3, max: 3, usual: 3 },
  ranked: true,
  roles: {
    landlord: {
      name: { zh: "地主", en: "Landlord" },
      goal: { zh: "击败两个农民。", en: "Defeat both peasants." },
      hpBonus: () => 1,
      skills: [feiyang, bahu],
    },
    peasant: {
      name: { zh: "农民", en: "Peasant" },
      goal: { zh: "和另一个农民一起击败地主。", en: "Bring down the landlord, with the other peasant." },
    },
  },
  cast: () => ["landlord", "peasant", "peasant"],
  namesFirst: true,
  heroesNeeded: (seats) => seats * OFFER_SIZE + EXTRA_HEROES,
  chosenRoles: true,
  swaps: true,
  *chooseHeroes(duel, pools) {
    const dealt = pools.freeChoice ? null : dealOffers(duel, duel.living(), pools);
    if (dealt) showOffers(duel, dealt);
    const { bidder, stake } = pools.wish ? { bidder: duel.at(duel.first), stake: 1 } : yield* auction(duel);
    nameFirst(duel, bidder.seat);
    for (const player of duel.living()) giveRole(duel, player.seat, player === bidder ? "landlord" : "peasant");

    if (dealt) {
      const taken = [...dealt.values()].flat();
      const free = pools.heroes.filter((hero) => !taken.includes(hero));
      const more = dealHeroes(duel, free, pools.owned[bidder.seat], EXTRA_HEROES);
      // The new ones go first, where a small screen shows them.
      yield* pickAmong(duel, dealt.set(bidder, [...more, ...sure(dealt.get(bidder))]), pools);
    } else yield* pickHeroes(duel, duel.living(), pools);
    duel.mark(duel.at(bidder.seat), "stake", stake);
  },
  winners(duel, dead) {
    if (dead.role === "peasant" && duel.living().length > 1) return null;
    return duel.players.filter(({ role }) => role !== dead.role).map(({ seat }) => seat);
  },
  *afterDeath(duel) {
    const survivor = duel.living().find(({ role }) => role === "peasant");
    if (!survivor) return;
    const offers = isWounded(survivor) ? [{ choice: "draw" }, { choice: "heal" }] : [{ choice: "draw" }];
    const answer = yield* askMay(duel, survivor, { kind: "mode", about: { ask: "reward" }, offers });
    if (answer?.option.choice === "draw") draw(duel, survivor, 2);
    else if (answer) yield* heal(duel, survivor);
  },
  scores({ players }, winners) {
    // A set position has had no bidding.
    const stake = players.find(({ role }) => role === "landlord")?.marks.stake ?? 1;
    return players.map(({ seat, role }) =>
      winners.length === 0 ? 0 : (winners.includes(seat) ? stake : -stake) * (role === "landlord" ? 2 : 1),
    );
  },
  bot: {
    opening: {
      bid({ offer }, { choice = "" }) {
        const level = BIDS.indexOf(choice);
        const margin = Math.max(50, ...offer) - sure(WORTH_BIDDING[level]);
        return margin < 0 ? margin : 1 + level;
      },
    },
    asks: {
      reward: (mind, { choice }) => ({ value: choice === "heal" ? mind.heal(mind.me) : 2 * mind.side(mind.me) }),
    },
  },
};

/** Once round the ring, from the player who was drawn. */
function* auction(duel: Duel): Flow<{ bidder: Player; stake: number }> {
  let [bidder, highest] = [duel.at(duel.first), 0];
  for (const player of duel.living()) {
    if (highest === BIDS.length) break;
    const offers = BIDS.slice(highest).map((choice) => ({ choice }));
    const bid = (yield* askMay(duel, player, { kind: "mode", about: { ask: "bid" }, offers }))?.option.choice;
    tellDecision(duel, player, bid ?? "no_bid");
    if (bid) [bidder, highest] = [player, BIDS.indexOf(bid) + 1];
  }
  return { bidder, stake: Math.max(1, highest) };
}
