// What each player has done to each other, and left undone.
import type { Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Seat } from "@taoyuan/protocol";
import type { Event, EventOf, View } from "@taoyuan/protocol/duel";

export interface Deed {
  actor: Seat;
  other: Seat;
  what: string;
  times: number;
}

/** What a card's effect does for its target, by family. Dismantle and Snatch depend on the card that they take. */
const KINDNESS: Record<string, number> = {
  slash: -1,
  duel: -1,
  fire_attack: -1,
  indulgence: -1.2,
  supply_shortage: -1,
  barbarians: -1,
  arrows: -1,
  peach: 1.5,
  windfall: 1,
  harvest: 0.5,
  peach_garden: 1,
};

export class Deeds {
  /** `favours[a][b]`: the help that a has given b, less the harm, by rules of thumb. */
  readonly favours: number[][];
  /** Goes up with every deed. */
  count = 0;
  readonly #rules: Ruleset;
  readonly #done = new Map<string, Deed>();
  /** The open call for a rescue, until it is answered. */
  #call: { rescuer: Seat; dying: Seat } | null = null;
  #lord: Seat = 0;

  constructor(rules: Ruleset, seats: number) {
    this.#rules = rules;
    this.favours = Array.from({ length: seats }, () => Array(seats).fill(0));
  }

  get done(): Deed[] {
    return [...this.#done.values()];
  }

  /** `view` is as it was before the event. */
  see(event: Event, view: View): void {
    const about = view.waiting?.about;
    this.#lord = view.first ?? 0;
    if (event.type === "used") this.#seeUse(event, view);
    else if (event.type === "moved") this.#seeMove(event);
    else if (event.type === "played" && about?.ask === "help") this.#note(event.seat, about.source, "lent", 1);
    else if (event.type === "damaged" && !event.card && !event.spread) this.#note(event.source, event.seat, "hurt", -1);
    else if (event.type === "invoked") {
      const intent = this.#rules.skills.get(event.skill)?.bot?.intent?.(event.choice) ?? 0;
      for (const target of event.targets ?? [])
        this.#note(event.seat, target, intent > 0 ? "aided" : intent < 0 ? "hindered" : "named", intent);
    } else if (event.type === "asked" || event.type === "died") this.#seeCall(event, view);
    else if (event.type === "turn_began" && view.turn !== null) this.#note(view.turn, this.#lord, "had a turn");
  }

  #seeCall(event: EventOf<"asked" | "died">, { seats }: View): void {
    const { rescuer, dying } = this.#call ?? {};
    if (rescuer !== undefined)
      this.#note(rescuer, dying, sure(seats[rescuer]).handCount > 2 ? "let lie, rich" : "let lie");
    const isCall = event.type === "asked" && event.kind === "rescue";
    this.#call = isCall ? { rescuer: sure(event.seats[0]), dying: sure(event.about?.target) } : null;
  }

  #seeUse({ seat, card, targets }: EventOf<"used">, { waiting, seats }: View): void {
    const rule = sure(this.#rules.kinds.get(card));
    if (seat === this.#call?.rescuer) this.#call = null;
    if (card === "nullify") {
      const { card: trick = "", target, count = 0 } = waiting?.about ?? {};
      const kindness = (KINDNESS[trick] ?? -0.5) * (count % 2 === 0 ? -1 : 1);
      this.#note(seat, target, kindness > 0 ? "shielded" : "foiled", kindness);
      return;
    }
    // A card that another player made them use says nothing.
    if (!waiting?.seats.includes(seat) || waiting.kind === "card") return;
    const kindness = KINDNESS[rule.family] ?? 0;
    const sweeps = rule.targets === "others" || rule.targets === "everyone";
    for (const target of targets) {
      if (!sweeps) this.#note(seat, target, kindness > 0 ? "healed" : kindness < 0 ? "attacked" : "aimed at", kindness);
      // One that hits everyone says something only of those who can't afford it.
      else if (sure(seats[target]).hp <= 1) this.#note(seat, target, kindness > 0 ? "relieved" : "endangered");
    }
  }

  #seeMove({ reason, from, fromSeat, toSeat, by }: EventOf<"moved">): void {
    if (reason === "give") this.#note(by ?? fromSeat, toSeat, "gave", 1);
    if (reason !== "gain" && reason !== "discard") return;
    if (from === "judgement") this.#note(by ?? toSeat, fromSeat, "freed", 1);
    else this.#note(by ?? toSeat, fromSeat, "stripped", -0.7);
  }

  #note(actor: Seat | undefined, other: Seat | undefined, deed: string, kindness = 0): void {
    if (actor === undefined || other === undefined || actor === other) return;
    // A deed is judged by how the other had treated the lord until then, since the actor knew no more.
    const toLord = sure(this.favours[other]?.[this.#lord]);
    const repute =
      other === this.#lord ? "the lord" : toLord < 0 ? "his foe" : toLord > 0 ? "his friend" : "a stranger";
    const what = `${deed}: ${repute}`;
    const key = `${actor} ${other} ${what}`;
    this.#done.set(key, { actor, other, what, times: (this.#done.get(key)?.times ?? 0) + 1 });
    const favours = sure(this.favours[actor]);
    favours[other] = sure(favours[other]) + kindness;
    this.count++;
  }
}
