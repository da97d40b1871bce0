// A feature is a fact that holds or doesn't, such as "has at least 3 hp". Its key is a hash of its words, so the weights
// depend on no list of heroes or cards. Renaming one loses what was learnt of it.
import type { Duel, Player } from "@taoyuan/duel/pack";

const hashes = new Map<string, number>();

/** 30 bits, so that it stays a small integer. */
export function mix(key: number, more: number): number {
  const mixed = Math.imul(key ^ Math.imul(more + 1, 0x9e3779b1), 0x85ebca6b);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

export function word(text: string | undefined): number {
  if (text === undefined) return 0;
  let hash = hashes.get(text);
  if (hash === undefined) {
    hash = [...text].reduce((key, letter) => mix(key, letter.charCodeAt(0)), 1);
    hashes.set(text, hash);
  }
  return hash;
}

/** Adds "at least 1", "at least 2" and so on, which lets neighbouring counts learn from each other. */
export function countUp(keys: number[], key: number, count: number, most: number): void {
  for (let step = 1; step <= count && step <= most; step++) keys.push(mix(key, step));
}

const SKILL = word("skill");
const HP = word("hp");
const LOST = word("lost");
const HAND = word("hand");
const WEARS = word("wears");
const AWAITS = word("awaits");
const MARK = word("mark");
const PILE = word("pile");
const CHAINED = word("chained");
const FACE_DOWN = word("face down");
const HOLDS = word("holds");
const MAKES = word("makes");

export function addSkills(keys: number[], whose: number, { skills }: Player): void {
  for (const skill of skills) keys.push(mix(mix(whose, SKILL), word(skill)));
}

/** All that the table sees of a player but their skills. `whose` keeps one player's features from another's. */
export function addBody(keys: number[], whose: number, duel: Duel, player: Player): void {
  const { hp, maxHp, marks, piles } = player;
  countUp(keys, mix(whose, HP), hp, 8);
  countUp(keys, mix(whose, LOST), maxHp - hp, 3);
  countUp(keys, mix(whose, HAND), player.hand.length, 12);
  for (const card of player.equipment) keys.push(mix(mix(whose, WEARS), word(duel.card(card).rule.id)));
  for (const { as } of player.judgement) keys.push(mix(mix(whose, AWAITS), word(as)));
  for (const mark in marks) countUp(keys, mix(mix(whose, MARK), word(mark)), marks[mark] ?? 0, 5);
  for (const pile in piles) countUp(keys, mix(mix(whose, PILE), word(pile)), piles[pile]?.length ?? 0, 5);
  if (player.chained) keys.push(mix(whose, CHAINED));
  if (player.faceDown) keys.push(mix(whose, FACE_DOWN));
}

/** What a hand holds, and what its owner's skills can make of it. */
export function addHand(keys: number[], duel: Duel, player: Player): void {
  const from = keys.length;
  function addAnother(key: number): void {
    let nth = 1;
    while (nth < 4 && keys.includes(mix(key, nth), from)) nth++;
    keys.push(mix(key, nth));
  }
  for (const id of player.hand) {
    const card = duel.card(id);
    const { id: name, family } = card.rule;
    addAnother(mix(HOLDS, word(family)));
    if (name !== family) keys.push(mix(HOLDS, word(name)));
    for (const power of player.powers) {
      const { conversions } = power.skill;
      if (!conversions) continue;
      for (const { as, from: source, accepts } of conversions)
        if (source !== "two_hand_cards" && accepts(card, power)) addAnother(mix(MAKES, word(as.family)));
    }
  }
}
