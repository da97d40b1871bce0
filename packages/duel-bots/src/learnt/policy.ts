// Which answer is likeliest to be best, at a glance and from what one seat knows. It starts from the rules of thumb, and
// self-play teaches it where they are wrong.
import type { Mind, Player } from "@taoyuan/duel/pack";
import type { Seat } from "@taoyuan/protocol";
import { type About, PASS, type Pickable, type Prompt } from "@taoyuan/protocol/duel";
import type { Move } from "../normal.ts";
import { addBody, addHand, addSkills, countUp, mix, word } from "./features.ts";
import { rectify, type Table } from "./table.ts";

/** The first is always 1. */
export const STATE_WIDTH = 24;
/** The head start of the answer by rules of thumb. */
export const USUAL = 0.5;
/** What a point of score is worth in the chance of winning. */
export const POINT = 0.02;
export const ANY_STATE = word("any state");

const ME = word("me");
const RIVAL = word("rival");
const POST = word("post");
const FRIENDS = word("friends");
const FOES = word("foes");
const EXCESS = word("excess");
const MY_TURN = word("my turn");
const MAY_HOLD = word("may hold");
const BY_RULE = word("by rule");
const PRICED = word("priced");
const COUNT = word("count");
const TARGET = word("target");
const SOURCE = word("source");
const SPENDS = word("spends");
const STRIPS = word("strips");
const UNSEEN = word("unseen");

/** A prompt as the policy reads it. The first of the moves is the usual one. */
export interface Dilemma {
  state: number[];
  moves: number[][];
}

export function dilemmaOf(mind: Mind, prompt: Prompt, moves: Move[]): Dilemma {
  return { state: stateOf(mind), moves: moves.map((move, place) => featuresOf(mind, prompt, move, place === 0)) };
}

function stateOf(mind: Mind): number[] {
  const { duel, me, foes, friends } = mind;
  // A bot knows its own role, so this reads nothing hidden.
  const keys = [ANY_STATE, mix(mix(POST, word(duel.mode.id)), word(me.role))];
  addSkills(keys, ME, me);
  addBody(keys, ME, duel, me);
  addHand(keys, duel, me);
  countUp(keys, FOES, foes.length, 3);
  countUp(keys, FRIENDS, friends.length - 1, 2);
  countUp(keys, EXCESS, mind.excess + 2, 5);
  if (duel.turn === me.seat) keys.push(MY_TURN);
  let rival: Player | undefined;
  for (const foe of foes) if (!rival || foe.hp < rival.hp) rival = foe;
  if (!rival) return keys;
  addSkills(keys, RIVAL, rival);
  addBody(keys, RIVAL, duel, rival);
  for (const card of mind.beliefs.known(me, rival)) keys.push(mix(MAY_HOLD, word(duel.card(card).rule.family)));
  return keys;
}

/** From a sworn foe, 0, to the bot itself, 5. */
function stanceTo(mind: Mind, player: Player): number {
  if (player === mind.me) return 5;
  const side = mind.side(player);
  return side < -1.2 ? 0 : side < -0.5 ? 1 : side < 0.5 ? 2 : side < 1.2 ? 3 : 4;
}

/** Finer near 0, where the rules of thumb change their mind. */
function priceBand(value: number): number {
  return Math.round(Math.sign(value) * Math.min(5, Math.ceil(2 * Math.sqrt(Math.abs(value))))) + 5;
}

function featuresOf(mind: Mind, { kind, about }: Prompt, move: Move, isUsual: boolean): number[] {
  const { option, value, cards, targets } = move;
  const asked = mix(mix(word(kind), word(about?.skill ?? about?.card)), word(about?.ask));
  const what = option.use ? mind.rule(option.use).family : (option.skill ?? (option.id === PASS ? "pass" : "accept"));
  const verb = mix(mix(asked, word(what)), word(option.choice));
  const broadly = mix(word(kind), Number(option.id === PASS));
  const keys = [verb, mix(mix(broadly, BY_RULE), Number(isUsual)), mix(mix(verb, BY_RULE), Number(isUsual))];
  if (option.id === PASS) return keys;

  const band = priceBand(value);
  keys.push(mix(mix(broadly, PRICED), band), mix(mix(verb, PRICED), band >> 1));
  if (option.use && (option.skill || option.use !== what)) keys.push(mix(word(option.use), word(option.skill)));
  if (about) addQuestion(keys, mind, verb, about);
  if (option.cards && option.cards.min < option.cards.max) countUp(keys, mix(verb, COUNT), cards?.length ?? 0, 4);
  if (option.targets && option.targets.min < option.targets.max)
    keys.push(mix(mix(verb, TARGET), targets?.length ?? 0));
  for (const card of cards ?? []) addCard(keys, mind, option.use && !option.skill ? 0 : verb, card, option.with);
  for (const seat of targets ?? []) addTarget(keys, mind, verb, mind.at(seat));
  return keys;
}

function addQuestion(keys: number[], mind: Mind, verb: number, { source, target, count = 0 }: About): void {
  if (source !== undefined) keys.push(mix(mix(verb, SOURCE), stanceTo(mind, mind.at(source))));
  if (target !== undefined) keys.push(mix(mix(mix(verb, COUNT), count % 2), 10 + stanceTo(mind, mind.at(target))));
}

/** `verb` is 0 for a card that is used as itself. */
function addCard(keys: number[], mind: Mind, verb: number, card: Pickable, owner: Seat | undefined): void {
  const { duel, me } = mind;
  const isMine = card !== "hand" && (me.hand.includes(card) || me.equipment.includes(card));
  if (card === "hand" || !isMine) {
    const name = card === "hand" ? UNSEEN : word(duel.card(card).rule.family);
    const stance = owner === undefined ? mix(verb, 0) : stanceTo(mind, mind.at(owner));
    keys.push(mix(mix(STRIPS, stance), name));
    return;
  }
  const { rule, suit, color, rank } = duel.card(card);
  let alike = 0;
  for (const other of me.hand) if (duel.card(other).rule.family === rule.family) alike++;
  keys.push(
    mix(mix(mix(SPENDS, Number(verb === 0)), word(rule.family)), me.hand.includes(card) ? Math.min(alike, 3) : 0),
  );
  if (verb !== 0) keys.push(mix(verb, word(suit)), mix(mix(verb, SPENDS), rank >> 2));
  else if (rule.family === "slash") keys.push(mix(SPENDS, word(color)));
}

function addTarget(keys: number[], mind: Mind, verb: number, target: Player): void {
  const stance = stanceTo(mind, target);
  const aim = mix(mix(verb, TARGET), 10 + stance);
  keys.push(aim);
  // With one foe, the state says all the rest.
  if (stance === 5 || mind.duel.players.length === 2) return;
  const side = mix(TARGET, stance < 2 ? 0 : stance < 3 ? 1 : 2);
  keys.push(mix(aim, Math.min(target.hp, 3)), mix(aim, 10 + Math.min(target.hand.length, 3)));
  keys.push(mix(side, Math.min(target.hp, 4)), mix(side, 10 + Math.min(4, mind.duel.turnsAway(target))));
  addSkills(keys, side, target);
}

export class Policy {
  readonly #tables: Record<"states" | "moves", Table>;
  /** What the last call made of the state, which training reads. */
  readonly state = new Float64Array(STATE_WIDTH);

  constructor(tables: Record<"states" | "moves", Table>) {
    this.#tables = tables;
  }

  /** One for each move. */
  scores({ state: facts, moves }: Dilemma): number[] {
    const { state } = this;
    const tables = this.#tables;
    tables.states.sum(facts, state);
    rectify(state);
    state[0] = 1;
    return moves.map((keys, place) => {
      let score = place === 0 ? USUAL : 0;
      for (const key of keys) score += tables.moves.dot(key, state);
      return score;
    });
  }
}
