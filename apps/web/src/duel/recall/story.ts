// How a game went, from events that every viewer gets.
import type { Seat } from "@taoyuan/protocol";
import type { Event, EventOf, Role } from "@taoyuan/protocol/duel";
import type { Lore } from "../lore.ts";
import { skillBehind } from "./blame.ts";

/** `id` is a card's name or a skill's. */
export type Cause = { by: "card" | "skill"; id: string } | { by: "hp_loss" | "max_hp" | "unknown" };

/** A seat, with the hero that it had at the time. */
export type Fighter = { seat: Seat; hero: string | null };

export interface Fall {
  /** The index of its event. */
  at: number;
  round: number;
  victim: Fighter;
  role: Role | undefined;
  killer: Fighter | undefined;
  cause: Cause;
  /** The damage came along the chains. */
  spread: boolean;
}

/** Damage that a seat dealt to others and took, the health that it got back, and the others that it felled. */
export type Tally = Record<"dealt" | "taken" | "healed" | "kills", number>;

export interface Story {
  falls: Fall[];
  /** By seat. */
  tallies: Tally[];
  /** The seats that were given up to a bot while still in the fight. */
  quitters: Seat[];
}

const UNKNOWN: Cause = { by: "unknown" };

function causeAt(lore: Lore, events: Event[], at: number): Cause {
  const event = events[at];
  if (event?.type === "hp_lost") return { by: "hp_loss" };
  if (event?.type === "max_hp_changed") return { by: "max_hp" };
  if (event?.type === "judged") return { by: lore.isKind(event.cause) ? "card" : "skill", id: event.cause };
  if (event?.type !== "damaged") return UNKNOWN;
  if (event.card) return { by: "card", id: event.card };
  const id = skillBehind(lore, events, at);
  return id ? { by: "skill", id } : UNKNOWN;
}

function tally(tallies: Tally[], event: Event): void {
  const add = (seat: Seat | undefined, what: keyof Tally, amount: number): void => {
    const row = tallies[seat ?? -1];
    if (row) row[what] += amount;
  };
  if (event.type === "healed") add(event.seat, "healed", event.amount);
  if (event.type === "damaged") add(event.seat, "taken", event.amount);
  if (event.type === "damaged" && event.source !== event.seat) add(event.source, "dealt", event.amount);
  if (event.type === "died" && event.killer !== event.seat) add(event.killer, "kills", 1);
}

export function storyOf(lore: Lore, events: Event[]): Story {
  const seats = events[0]?.type === "started" ? events[0].seats : 0;
  const tallies = Array.from({ length: seats }, () => ({ dealt: 0, taken: 0, healed: 0, kills: 0 }));
  const story: Story = { falls: [], tallies, quitters: [] };
  const heroes = new Map<Seat, string>();
  const dead = new Set<Seat>();
  // By seat, as indexes of events: the last wound, the one that it is dying of, and what could kill it outright.
  const [wounds, mortal, dooms] = [new Map<Seat, number>(), new Map<Seat, number>(), new Map<Seat, number>()];
  let round = 1;

  const fighter = (seat: Seat): Fighter => ({ seat, hero: heroes.get(seat) ?? null });
  function fall({ seat, killer, role }: EventOf<"died">, at: number): Fall {
    const blow = mortal.get(seat) ?? dooms.get(seat) ?? -1;
    const wound = events[blow];
    return {
      at,
      round,
      victim: fighter(seat),
      role,
      killer: killer === undefined ? undefined : fighter(killer),
      cause: causeAt(lore, events, blow),
      spread: wound?.type === "damaged" && wound.spread === true,
    };
  }

  events.forEach((event, at) => {
    tally(tallies, event);
    switch (event.type) {
      case "turn_began":
        round = event.round;
        for (const each of [wounds, mortal, dooms]) each.clear();
        break;
      case "hero_entered":
      case "hero_changed":
      case "revived":
        if ("hero" in event) heroes.set(event.seat, event.hero);
        dead.delete(event.seat);
        break;
      case "damaged":
      case "hp_lost":
        wounds.set(event.seat, at);
        break;
      case "dying":
        mortal.set(event.seat, wounds.get(event.seat) ?? -1);
        break;
      case "healed":
        if (event.hp > 0) mortal.delete(event.seat);
        break;
      case "judged":
      case "max_hp_changed":
        if (event.type === "judged" ? event.hit : event.maxHp === 0) dooms.set(event.seat, at);
        break;
      case "died":
        story.falls.push(fall(event, at));
        mortal.delete(event.seat);
        dead.add(event.seat);
        break;
      case "stood_in":
        if (event.left && !dead.has(event.seat)) story.quitters.push(event.seat);
        break;
    }
  });
  return story;
}
