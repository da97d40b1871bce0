import type { Seat } from "@taoyuan/protocol";
import { type CardId, type Role, SLOTS } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import { sure } from "./flow.ts";
import { Power } from "./power.ts";
import type { Hero, Hook, Skill } from "./rules.ts";
import type { Player, SeatState } from "./state.ts";

/** Holds a seat while heroes are being chosen. */
const NOBODY: Hero = {
  id: "",
  name: { zh: "未选将", en: "No hero yet" },
  kingdom: "qun",
  gender: "male",
  hp: 0,
  pack: "standard",
  skills: [],
};

export function vacantSeat(role?: Role): SeatState {
  const zones = { hand: [], equipment: [], judgement: [] };
  return { hero: null, hp: 0, maxHp: 0, alive: true, chained: false, role, ...zones, marks: {}, reserve: [] };
}

export function createPlayer(duel: Duel, seat: Seat, state: SeatState): Player {
  const player: Player = {
    seat,
    hero: state.hero === null ? NOBODY : sure(duel.content.heroes.get(state.hero)),
    hp: state.hp,
    maxHp: state.maxHp,
    alive: state.alive,
    chained: state.chained,
    role: state.role,
    hand: state.hand,
    equipment: state.equipment,
    judgement: state.judgement,
    marks: state.marks,
    reserve: state.reserve,
    powers: [],
    listeners: new Map(),
  };
  indexPowers(duel, player);
  return player;
}

export function seatState(player: Player): SeatState {
  const { hero, hp, maxHp, alive, chained, role, hand, equipment, judgement, marks, reserve } = player;
  const id = hero === NOBODY ? null : hero.id;
  return { hero: id, hp, maxHp, alive, chained, role, hand, equipment, judgement, marks, reserve };
}

/** Seats a new hero with empty zones, at full hp unless told otherwise. One that was lined up leaves the line. */
export function enter(duel: Duel, seat: Seat, hero: string, startingHp?: number): Player {
  const { role, reserve } = duel.at(seat);
  const maxHp = sure(duel.content.heroes.get(hero)).hp + (duel.modeRules.hpBonus?.(duel, seat) ?? 0);
  const hp = startingHp ?? maxHp;
  const player = createPlayer(duel, seat, { ...vacantSeat(role), hero, hp, maxHp, reserve: reserve.slice(1) });
  duel.players[seat] = player;
  duel.log?.tell({ type: "hero_entered", seat, hero, hp, maxHp, skills: player.powers.map(({ skill }) => skill.id) });
  return player;
}

/** Lists a player's skills afresh. Equipment that leaves needs no call, since its power then knows it is not in force. */
export function indexPowers(duel: Duel, player: Player): void {
  const powers: Power[] = [];
  for (const skill of player.hero.skills) {
    if (!skill.lord || player.role === "lord") powers.push(new Power(duel, player, skill, null));
  }
  for (const slot of SLOTS) {
    const card = duel.equipped(player, slot);
    if (card?.rule.skill) powers.push(new Power(duel, player, card.rule.skill, card.id));
  }
  const listeners = new Map<Hook, Power[]>();
  for (const power of powers) {
    for (const hook of hooksOf(power.skill)) listeners.set(hook, [...(listeners.get(hook) ?? []), power]);
  }
  player.powers = powers;
  player.listeners = listeners;
}

const knownHooks = new WeakMap<Skill, Hook[]>();

function hooksOf(skill: Skill): Hook[] {
  let hooks = knownHooks.get(skill);
  if (!hooks) {
    const abilities = (["conversions", "alters", "summons", "action", "whileDying"] as const).filter(
      (key) => skill[key],
    );
    hooks = [...abilities, ...(Object.keys({ ...skill.on, ...skill.adjusts, ...skill.vetoes }) as Hook[])];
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

export function lostHp(player: Player): number {
  return player.maxHp - player.hp;
}

export function isWounded(player: Player): boolean {
  return player.hp < player.maxHp;
}

export function hasHandCards(player: Player): boolean {
  return player.hand.length > 0;
}
