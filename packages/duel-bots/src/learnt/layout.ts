// A game as the evaluation reads it, at the first play prompt of a turn. Every hand is read, so it is for a guessed game.
import { attackRange, type CardRule, type Duel, distance, OPENING_HAND, type Player, sure } from "@taoyuan/duel/pack";
import { MOST_SEATS } from "@taoyuan/protocol/duel";
import { campsOf } from "../sides.ts";
import { countUp, mix, word } from "./features.ts";

export const ALIVE = word("alive");
export const OF_THE_FOE = word("of the foe");
const DEAD = word("dead");
const WAITING = word("waiting");
const POST = word("post");
const PLACE = word("place");
export const REACHES = word("reaches");
const REACHED = word("reached");
const LATE = word("late");
const SKILLS = word("skills");
const CONSOLED = word("consoled");
const ALONE = word("alone");
const IN_COMPANY = word("in company");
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
const TO_PLAY = word("to play");

export interface Layout {
  /** The features of each seat, and then of each hero in a line-up. */
  seats: number[][];
  /** The camp of each, numbered without gaps. */
  camps: number[];
}

/** The skills of the seat `stranger` are left out, by which training prepares for heroes that it never meets. */
export function layoutOf(duel: Duel, stranger?: number): Layout {
  const camps = campsOf(duel);
  const living = duel.living();
  const [reaches, reached] = [camps.map(() => 0), camps.map(() => 0)];
  for (const player of living) {
    const range = attackRange(duel, player);
    for (const foe of living) {
      if (camps[foe.seat] === camps[player.seat] || distance(duel, player, foe) > range) continue;
      reaches[player.seat] = (reaches[player.seat] as number) + 1;
      reached[foe.seat] = (reached[foe.seat] as number) + 1;
    }
  }
  const company = living.length === 2 ? ALONE : IN_COMPANY;

  const seats = duel.players.map((player) => {
    const { seat } = player;
    const post = mix(mix(POST, word(duel.mode.id)), word(player.role));
    const keys = [post, mix(post, 100 * duel.players.length + living.length)];
    addMarks(keys, player);
    if (!player.alive) return [...keys, DEAD, mix(post, DEAD)];
    keys.push(ALIVE, mix(mix(PLACE, living.length), living.indexOf(player)), mix(SKILLS, player.skills.length));
    if (seat !== stranger) addSkills(keys, player.skills, company);
    if (player.powers.some(({ skill }) => skill.bot?.whenHurt)) keys.push(CONSOLED);
    if (player.role) keys.push(mix(mix(post, ALIVE), Math.min(player.hp, 8)));
    addBody(keys, duel, player);
    addHand(keys, duel, player, seat === duel.turn);
    countUp(keys, REACHES, reaches[seat] ?? 0, 2);
    countUp(keys, REACHED, reached[seat] ?? 0, 3);
    addLateness(keys, duel);
    return keys;
  });

  for (const { seat, reserve } of duel.players) {
    for (const id of reserve) {
      const { hp, skills } = sure(duel.rules.heroes.get(id));
      const keys = [WAITING, ALIVE];
      addSkills(
        keys,
        skills.flatMap((skill) => (skill.lord ? [] : skill.id)),
        company,
      );
      countUp(keys, HP, hp, 8);
      countUp(keys, HAND, OPENING_HAND, 12);
      seats.push(keys);
      camps.push(sure(camps[seat]));
    }
  }
  return { seats: seats.slice(0, MOST_SEATS), camps: camps.slice(0, MOST_SEATS) };
}

/** Between two heroes each is also read against the other, so that a card can be worth more for what it meets. */
export function faceToFace({ seats, camps }: Layout): Layout {
  const facing = seats.map((own, seat) => {
    const keys = own.slice();
    for (const key of sure(seats[1 - seat])) keys.push(mix(OF_THE_FOE, key));
    return keys;
  });
  return { seats: facing, camps };
}

export function kindOf({ slot, family }: CardRule): number {
  return word(slot ?? family);
}

export function addLateness(keys: number[], { round, lastRound }: Duel): void {
  countUp(keys, LATE, Math.floor((6 * round) / lastRound), 5);
}

export function addMarks(keys: number[], { marks }: Player): void {
  for (const mark in marks) countUp(keys, mix(MARK, word(mark)), marks[mark] ?? 0, 5);
}

function addSkills(keys: number[], skills: string[], company: number): void {
  for (const skill of skills) keys.push(mix(ALIVE, word(skill)), mix(company, word(skill)));
}

export function addBody(keys: number[], duel: Duel, player: Player): void {
  const { hp, maxHp, piles } = player;
  countUp(keys, HP, hp, 8);
  countUp(keys, LOST, maxHp - hp, 3);
  countUp(keys, HAND, player.hand.length, 12);
  for (const card of player.equipment) {
    const { id, slot } = duel.card(card).rule;
    keys.push(mix(WEARS, word(slot)));
    if (slot === "weapon" || slot === "armor") keys.push(mix(WEARS, word(id)));
  }
  for (const { as } of player.judgement) keys.push(mix(AWAITS, word(as)));
  for (const pile in piles) countUp(keys, mix(PILE, word(pile)), piles[pile]?.length ?? 0, 5);
  if (player.chained) keys.push(CHAINED);
  if (player.faceDown) keys.push(FACE_DOWN);
}

/** What a hand holds, and what its owner's skills can make of it. A card is worth more to whoever is about to play. */
export function addHand(keys: number[], duel: Duel, player: Player, isToPlay: boolean): void {
  const from = keys.length;
  function addAnother(key: number): void {
    let nth = 1;
    while (nth < 4 && keys.includes(mix(key, nth), from)) nth++;
    keys.push(mix(key, nth));
  }
  for (const id of player.hand) {
    const card = duel.card(id);
    const { id: name, family, slot } = card.rule;
    const kind = kindOf(card.rule);
    addAnother(mix(HOLDS, kind));
    if (isToPlay) addAnother(mix(TO_PLAY, kind));
    if (slot ? slot === "weapon" || slot === "armor" : name !== family) keys.push(mix(HOLDS, word(name)));
    for (const power of player.powers) {
      for (const { as, from: source, accepts } of power.skill.conversions ?? [])
        if (source !== "two_hand_cards" && accepts(card, power)) addAnother(mix(MAKES, word(as.family)));
    }
  }
}
