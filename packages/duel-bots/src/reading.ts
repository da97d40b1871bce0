import type { Duel } from "@taoyuan/duel";
import type { About, Mind, PrintedCard } from "@taoyuan/duel/pack";
import {
  askedFor,
  type Beliefs,
  type CardRule,
  handLimit,
  type Plan,
  type Player,
  type Power,
  type Skill,
  sure,
  waysToMake,
} from "@taoyuan/duel/pack";
import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { CardId, Element, Option, Pickable } from "@taoyuan/protocol/duel";
import { bestSlash, contest, duelValue, judgementValue, retrial, slashValue } from "./card-sense.ts";
import { baseWorth, gearWorth, handWorth, hpWorth } from "./worth.ts";

/** The chance that an unseen hand card is of a family. Dodges are kept, so there are more than in the deck. */
const SHARE: Record<string, number> = { slash: 0.25, dodge: 0.27 };
/** A player is a friend above this, and a foe below its negative. */
const SURE_SIDE = 0.25;
/** Looking after itself wins a bot more games than hurting a foe by as much. */
const SELF = 1.5;
const TRICK_HARM: Record<string, number> = { indulgence: 2.6, supply_shortage: 1.9 };

/** What a bot answers when a rule of thumb or a skill's hint asks about the table. */
export class Reading implements Mind {
  readonly duel: Duel;
  readonly me: Player;
  readonly beliefs: Beliefs;
  readonly random: Random;
  #foes: Player[] | undefined;
  #friends: Player[] | undefined;

  constructor(duel: Duel, seat: Seat, beliefs: Beliefs, random: Random) {
    this.duel = duel;
    this.me = duel.at(seat);
    this.beliefs = beliefs;
    this.random = random;
  }

  at(seat: Seat | undefined): Player {
    return this.duel.at(sure(seat));
  }

  rule(name: string): CardRule {
    return sure(this.duel.rules.kinds.get(name));
  }

  skill(id: string | undefined): Skill | undefined {
    for (const { powers } of this.duel.players) {
      // An effect goes by the id of its skill, and has none of the hints.
      for (const { skill, mark } of powers) if (skill.id === id && mark === null) return skill;
    }
    return undefined;
  }

  side(player: Player): number {
    const { duel, me } = this;
    // Its care for itself already makes it prefer its own hp to a weighty foe's.
    if (player === me) return Math.max(SELF, duel.mode.bot?.weight?.(me) ?? 1);
    return this.beliefs.side(me, player) * (duel.mode.bot?.weight?.(player) ?? 1);
  }

  get foes(): Player[] {
    this.#foes ??= this.duel.players.filter((player) => player.alive && this.side(player) < -SURE_SIDE);
    return this.#foes;
  }

  get friends(): Player[] {
    this.#friends ??= this.duel.players.filter((player) => player.alive && this.side(player) > SURE_SIDE);
    return this.#friends;
  }

  rivalsOf(player: Player): Player[] {
    return this.side(player) > 0 ? this.foes : this.friends;
  }

  get excess(): number {
    return this.me.hand.length - handLimit(this.me);
  }

  empties(cards: readonly Pickable[]): boolean {
    return cards.length > 0 && this.me.hand.length > 0 && this.me.hand.every((card) => cards.includes(card));
  }

  holds(player: Player, family: string): number {
    const { duel, me } = this;
    if (player === me) {
      const ways = waysToMake(
        duel,
        askedFor(duel, me, "use", (rule) => rule.family === family),
      );
      const count = ways.reduce((sum, way) => sum + (way.count > 0 ? Math.floor(way.from.length / way.count) : 0), 0);
      return Math.min(count, me.hand.length + me.equipment.length);
    }
    const known = this.beliefs.known(me, player);
    let count = (player.hand.length - known.length) * (SHARE[family] ?? 0.05);
    if (player.powers.some(({ skill }) => skill.conversions?.some(({ as }) => as.family === family))) count *= 2;
    for (const card of known) if (duel.card(card).rule.family === family) count++;
    return count;
  }

  mayHold(player: Player, family: string): number {
    const count = this.holds(player, family);
    if (Number.isInteger(count)) return Math.min(1, count);
    return 1 - Math.exp(-1.15 * count);
  }

  wears(player: Player, name: string): boolean {
    return player.equipment.some((card) => this.duel.card(card).name === name);
  }

  trait(player: Player, trait: "whenHurt" | "whenDodging" | "whenStripped" | "duelNeeds"): number {
    let sum = 0;
    for (const { skill } of player.powers) sum += skill.bot?.[trait] ?? 0;
    return sum;
  }

  harm(target: Player, amount = 1, element: Element = "normal"): number {
    if (this.#isWarded(target, element)) return 0;
    let value = this.#blow(target, amount, element);
    if (element === "normal" || !target.chained) return value;
    for (const other of this.duel.others(target))
      if (other.chained && !this.#isWarded(other, element)) value += this.#blow(other, amount, element);
    return value;
  }

  #isWarded({ listeners }: Player, element: Element): boolean {
    const wards = ({ skill, inForce }: Power): boolean => inForce && !!this.skill(skill.id)?.bot?.wards?.(element);
    return listeners.get("damageComing")?.some(wards) ?? false;
  }

  #blow(target: Player, base: number, element: Element): number {
    let amount = element === "fire" && this.wears(target, "vine_armor") ? base + 1 : base;
    if (amount > 1 && this.wears(target, "silver_lion")) amount = 1;
    const consolation = target.hp > amount ? this.trait(target, "whenHurt") : 0;
    return -this.side(target) * Math.max(0.5, hpWorth(target.hp, amount) - consolation);
  }

  heal(target: Player): number {
    return target.hp < target.maxHp ? this.side(target) * hpWorth(target.hp + 1) : 0;
  }

  lossOf(owner: Player, card: Pickable): number {
    if (card === "hand") return owner.hand.length <= 2 ? 1.1 : 1.05;
    const trick = owner.judgement.find((placed) => placed.card === card);
    // Lightning goes round and may strike anyone, which suits whoever is behind.
    if (trick?.as === "lightning") return this.side(owner) < 0 && owner.hp <= this.me.hp ? 1.3 : -0.2;
    if (trick) return -(TRICK_HARM[trick.as] ?? 1);
    const printed = this.duel.card(card);
    const heals = printed.name === "silver_lion" && owner.hp < owner.maxHp ? hpWorth(owner.hp + 1) : 0;
    return gearWorth(this, owner, printed) - heals - this.trait(owner, "whenStripped");
  }

  plainWorth(card: CardId): number {
    const { duel, me } = this;
    if (me.equipment.includes(card)) return this.lossOf(me, card);
    const printed = duel.read(me, card);
    let worth = handWorth(this, printed);
    for (const { skill } of me.powers) worth += skill.bot?.keeps?.(printed, this) ?? 0;
    return worth;
  }

  worth(card: CardId): number {
    let worth = this.plainWorth(card);
    if (this.me.equipment.includes(card)) return worth;
    for (const power of this.me.powers) {
      for (const { as, from, accepts } of power.skill.conversions ?? []) {
        if (from !== "two_hand_cards" && accepts(this.duel.card(card), power))
          worth = Math.max(worth, 0.8 * baseWorth(as)) + 0.05;
      }
    }
    return worth;
  }

  byWorth(cards: readonly Pickable[]): CardId[] {
    const own = cards.filter((card) => card !== "hand");
    if (own.length < 2) return own;
    const priced = own.map((card) => ({ card, worth: this.worth(card) }));
    return priced.sort((one, other) => one.worth - other.worth).map(({ card }) => card);
  }

  cost(cards: readonly CardId[]): number {
    const { duel, me } = this;
    let spare = duel.turn === me.seat && duel.phase === "play" ? this.excess : 0;
    let cost = 0;
    for (const card of cards) {
      if (me.hand.includes(card)) cost += this.plainWorth(card) * (spare-- > 0 ? 0.55 : 1);
      else if (!this.#isOnAnothersPile(card)) cost += this.plainWorth(card);
    }
    return cost;
  }

  #isOnAnothersPile(card: CardId): boolean {
    const holds = ({ piles }: Player): boolean => Object.values(piles).some((pile) => pile.includes(card));
    return this.duel.players.some((player) => player !== this.me && holds(player));
  }

  pay(option: Option, gain: number, targets?: Seat[]): Plan {
    if (!option.cards) return { value: gain, targets };
    const cards = this.byWorth(option.cards.from).slice(0, option.cards.min);
    return { value: gain - this.cost(cards), cards, targets };
  }

  aim(option: Option, gain: (target: Player) => number): Plan {
    const { from, min, max } = sure(option.targets);
    const rated = from.map((seat) => ({ seat, value: gain(this.at(seat)) }));
    if (rated.length > 1) rated.sort((one, other) => other.value - one.value);
    const chosen = rated.filter(({ value }, place) => place < min || (place < max && value > 0));
    const total = chosen.reduce((sum, { value }) => sum + value, 0);
    const targets = chosen.map(({ seat }) => seat);
    return this.pay(option, total, targets);
  }

  strip(owner: Player, from: readonly Pickable[]): Plan {
    let best: Plan = { value: -Infinity };
    for (const card of from) {
      const value = -this.side(owner) * this.lossOf(owner, card);
      if (value > best.value) best = { value, cards: [card] };
    }
    return best;
  }

  slashValue(target: Player, name?: string): number {
    return slashValue(this, target, name);
  }

  bestSlash(): number {
    return bestSlash(this);
  }

  duelValue(user: Player, target: Player, parts?: CardId[]): number {
    return duelValue(this, user, target, parts);
  }

  judgementValue(cause: string, card: PrintedCard, judged: Player): number {
    return judgementValue(this, cause, card, judged);
  }

  contest(): ReturnType<Mind["contest"]> {
    return contest(this);
  }

  retrial(option: Option, about: About): Plan {
    return retrial(this, option, about);
  }
}
