// The instant tricks that move cards, heal and chain.
import type { CardId, UnusableReason } from "@taoyuan/protocol/duel";
import { askMust } from "../engine/ask.ts";
import type { Duel } from "../engine/duel.ts";
import type { Flow } from "../engine/flow.ts";
import { heal, setChained } from "../engine/health.ts";
import { adjusted } from "../engine/hooks.ts";
import { discard, draw, gainFromTable, reveal, take } from "../engine/moves.ts";
import { pickFrom, someCards } from "../engine/offers.ts";
import { isWounded } from "../engine/player.ts";
import type { CardRule } from "../engine/rules.ts";
import type { Aim, Player } from "../engine/state.ts";
import { instantTrick } from "./instant.ts";

function refusesEmpty(_: Duel, { hand, equipment, judgement }: Player): UnusableReason | null {
  return hand.length + equipment.length + judgement.length > 0 ? null : "no_target";
}

/** The user picks one card from the target's three zones; none, if nothing is left there. */
function* pickOne(duel: Duel, { use: { user, card }, target }: Aim): Flow<CardId[]> {
  const delayed = target.judgement.map((trick) => trick.card);
  const offers = pickFrom(target, delayed);
  if (!user.alive || offers.length === 0) return [];
  const about = { card: card.rule.id, ask: "pick", source: user.seat, target: target.seat };
  return (yield* askMust(duel, user, { kind: "card", about, offers })).cards;
}

export const dismantle = instantTrick({
  id: "dismantle",
  name: { zh: "过河拆桥", en: "Dismantle" },
  text: {
    zh: "弃置另一名角色手牌、装备区或判定区里的一张牌。",
    en: "Discard one card from another player's hand, equipment or judgement area.",
  },
  prompts: { pick: { zh: "选择{target}的一张牌弃置", en: "Pick a card of {target}'s to discard." } },
  targets: { max: 1 },
  refuses: refusesEmpty,
  *effect(duel, aim) {
    yield* discard(duel, aim.target, yield* pickOne(duel, aim), aim.use.user);
  },
});

export const snatch = instantTrick({
  id: "snatch",
  name: { zh: "顺手牵羊", en: "Snatch" },
  text: {
    zh: "获得距离为1的另一名角色手牌、装备区或判定区里的一张牌。",
    en: "Take one card from the hand, equipment or judgement area of a player at distance 1.",
  },
  prompts: { pick: { zh: "选择{target}的一张牌获得", en: "Pick a card of {target}'s to take." } },
  targets: { max: 1 },
  reach: 1,
  refuses: refusesEmpty,
  *effect(duel, aim) {
    yield* take(duel, aim.use.user, aim.target, yield* pickOne(duel, aim));
  },
});

export const windfall: CardRule = instantTrick({
  id: "windfall",
  name: { zh: "无中生有", en: "Windfall" },
  text: { zh: "摸两张牌。", en: "Draw two cards." },
  targets: "self",
  effect: (duel, { target }) => draw(duel, target, adjusted(target, "cardsDrawn", 2, windfall)),
});

export const peachGarden = instantTrick({
  id: "peach_garden",
  name: { zh: "桃园结义", en: "Peach Garden" },
  text: { zh: "每名已受伤的角色回复1点体力。", en: "Each wounded player heals 1." },
  targets: "everyone",
  affects: isWounded,
  effect: (duel, { target }) => heal(duel, target),
});

export const harvest: CardRule = instantTrick({
  id: "harvest",
  name: { zh: "五谷丰登", en: "Harvest" },
  text: {
    zh: "亮出与存活角色数相同的牌，从你开始，每名角色依次获得其中一张。",
    en: "Turn up one card for each player. Starting with you, each takes one.",
  },
  prompts: { pick: { zh: "五谷丰登：选择一张牌获得", en: "Harvest: take one of these cards." } },
  targets: "everyone",
  begin(duel, use) {
    use.revealed = reveal(duel, use.aims.length);
  },
  *effect(duel, { use, target }) {
    const about = { card: harvest.id, ask: "pick", source: use.user.seat, target: target.seat };
    const offers = [{ cards: someCards(duel.onTable(use.revealed)) }];
    gainFromTable(duel, target, (yield* askMust(duel, target, { kind: "card", about, offers })).cards);
  },
});

export const ironChain = instantTrick({
  id: "iron_chain",
  name: { zh: "铁索连环", en: "Iron Chain" },
  text: {
    zh: "连上或解开一至两名角色。被连上的角色受到火焰或雷电伤害时，其他被连上的角色也受到此伤害，并都解开连环。也可重铸：弃掉此牌，摸一张牌。",
    en: "Chain or unchain one or two players. When a chained player takes fire or thunder damage, every other chained player takes it too, and all are unchained. Or recast it to draw a card.",
  },
  targets: { max: 2, self: true },
  recastable: true,
  effect: (duel, { target }) => setChained(duel, target, !target.chained),
});
