import type { Seat } from "@taoyuan/protocol";
import { type CardId, type Role, SLOTS } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import { type Flow, NOTHING, sure } from "./flow.ts";
import { trigger } from "./hooks.ts";
import { lawsOf } from "./laws.ts";
import { Power } from "./power.ts";
import type { Skill } from "./rules.ts";
import type { Player, SeatState } from "./state.ts";
import { ABILITIES, CARD_BY_CARD, type Hook, type Timing, type Timings } from "./timings.ts";

/** Holds a seat while heroes are being chosen. */
export function vacantSeat(role?: Role): SeatState {
  const body = { skills: [], hp: 0, maxHp: 0, alive: true, chained: false, faceDown: false };
  const zones = { hand: [], equipment: [], judgement: [], piles: {} };
  return {
    hero: null,
    kingdom: "qun",
    gender: "male",
    ...body,
    role,
    ...zones,
    marks: {},
    forms: [],
    form: null,
    reserve: [],
  };
}

const NO_ONLOOKERS: Player["onlookers"] = new Map();

export function createPlayer(duel: Duel, seat: Seat, state: SeatState): Player {
  // Field by field, since a search makes players by the million and a spread is much slower.
  const player: Player = {
    seat,
    hero: state.hero,
    skills: state.skills,
    kingdom: state.kingdom,
    gender: state.gender,
    hp: state.hp,
    maxHp: state.maxHp,
    alive: state.alive,
    chained: state.chained,
    faceDown: state.faceDown,
    role: state.role,
    hand: state.hand,
    equipment: state.equipment,
    judgement: state.judgement,
    piles: state.piles,
    marks: state.marks,
    forms: state.forms,
    form: state.form,
    reserve: state.reserve,
    plight: null,
    powers: [],
    listeners: new Map(),
    onlookers: NO_ONLOOKERS,
  };
  indexPowers(duel, player);
  return player;
}

export function seatState(player: Player): SeatState {
  const { seat: _, plight: __, powers: ___, listeners: ____, onlookers: _____, ...state } = player;
  return state;
}

/** What a hero starts with at this seat, with what the seat's role adds. */
export function outfit(
  duel: Duel,
  { role }: Player,
  hero: string,
): Pick<SeatState, "hero" | "skills" | "kingdom" | "gender" | "maxHp"> {
  const { kingdom, gender, ...printed } = sure(duel.rules.heroes.get(hero));
  const { leads, hpBonus, skills: granted = [] } = (role && duel.mode.roles?.[role]) || {};
  const skills = [...printed.skills.filter(({ lord }) => leads || !lord), ...granted].map(({ id }) => id);
  return { hero, skills, kingdom, gender, maxHp: printed.hp + (hpBonus?.(duel.players.length) ?? 0) };
}

/** Seats a new hero with empty zones, at full hp unless told otherwise. One that was lined up leaves the line. */
export function enter(duel: Duel, seat: Seat, hero: string, startingHp?: number): Player {
  const { role, reserve } = duel.at(seat);
  const { skills, kingdom, gender, maxHp } = outfit(duel, duel.at(seat), hero);
  const hp = startingHp ?? maxHp;
  const state = { ...vacantSeat(role), hero, skills, kingdom, gender, hp, maxHp, reserve: reserve.slice(1) };
  const player = createPlayer(duel, seat, state);
  duel.players[seat] = player;
  duel.noteSeen([hero]);
  duel.log?.tell({ type: "hero_entered", seat, hero, hp, maxHp, skills });
  return player;
}

/** Lists a player's skills afresh. One that goes needs no call, since its power then knows it is not in force. */
export function indexPowers(duel: Duel, player: Player): void {
  const powers = player.skills.map((id) => new Power(duel, player, sure(duel.rules.skills.get(id)), null));
  const laws = lawsOf(duel.mode);
  if (laws) powers.unshift(new Power(duel, player, laws, null));
  for (const slot of SLOTS) {
    const card = duel.equipped(player, slot);
    if (card?.rule.skill) powers.push(new Power(duel, player, card.rule.skill, card.id));
  }
  for (const mark in player.marks) {
    const effect = duel.rules.effects.get(mark);
    if (effect) powers.push(new Power(duel, player, effect, null, mark));
  }
  const listeners = new Map<Hook, Power[]>();
  let onlookers = NO_ONLOOKERS;
  for (const power of powers) {
    const { own, others, forAll } = hooksOf(power.skill);
    for (const hook of forAll) duel.overheard.add(hook);
    for (const hook of own) listeners.set(hook, [...(listeners.get(hook) ?? []), power]);
    for (const timing of others) {
      onlookers = new Map(onlookers).set(timing, [...(onlookers.get(timing) ?? []), power]);
    }
  }
  player.powers = powers;
  player.listeners = listeners;
  player.onlookers = onlookers;
}

/** `forAll` are those that make the engine look at everyone's skills, or at each card apart. */
type Hooks = { own: Hook[]; others: Timing[]; forAll: Hook[] };
const knownHooks = new WeakMap<Skill, Hooks>();

function hooksOf(skill: Skill): Hooks {
  let hooks = knownHooks.get(skill);
  if (!hooks) {
    const { on, onOthers, onAnyone, adjusts, vetoes } = skill;
    const abilities = ABILITIES.filter((key) => skill[key]);
    const own = [...abilities, ...(Object.keys({ ...on, ...onAnyone, ...adjusts, ...vetoes }) as Hook[])];
    const others = Object.keys({ ...onOthers, ...onAnyone }) as Timing[];
    const forAll: Hook[] = [...others];
    if (vetoes?.othersCannotUse) forAll.push("othersCannotUse");
    if (skill.supplies?.byOthers) forAll.push("supplies");
    if (own.some((hook) => CARD_BY_CARD.includes(hook))) forAll.push("bans");
    hooks = { own, others, forAll };
    knownHooks.set(skill, hooks);
  }
  return hooks;
}

/** A player's hand and equipped cards. */
export function cardsOf(player: Player): CardId[] {
  return player.hand.concat(player.equipment);
}

/** The same, and the judgement area. */
export function everythingOf(player: Player): CardId[] {
  return [...cardsOf(player), ...player.judgement.map(({ card }) => card)];
}

export function pileOf(player: Player, pile: string): CardId[] {
  return player.piles[pile] ?? [];
}

/** Hp as skills count and compare it: never below 0. */
export function hpOf(player: Player): number {
  return Math.max(0, player.hp);
}

export function lostHp(player: Player): number {
  return player.maxHp - hpOf(player);
}

export function isWounded(player: Player): boolean {
  return player.hp < player.maxHp;
}

export function hasHandCards(player: Player): boolean {
  return player.hand.length > 0;
}

/** Runs one skill's trigger for a player who may no longer have it. `card` is the one that granted it. */
export function fireOne<T extends Timing>(
  duel: Duel,
  owner: Player,
  skill: Skill,
  timing: T,
  event: Timings[T],
  card: CardId | null = null,
): Flow {
  return owner.alive ? trigger(new Power(duel, owner, skill, card), owner, timing, event) : NOTHING;
}
