// Events name the card behind a damage, but not the skill. That is told apart here by what was invoked before it.
import type { Seat } from "@taoyuan/protocol";
import type { Event, EventOf } from "@taoyuan/protocol/duel";
import type { Lore } from "../lore.ts";

/** Nothing that was invoked before one of these is still resolving after it. */
const startsAfresh = (event: Event): boolean =>
  event.type === "turn_began" || event.type === "phase_began" || (event.type === "asked" && event.kind === "play");

/** The skill behind the damage at `at`, which had no card: the latest that pitted the two, or else its source's latest. */
export function skillBehind(lore: Lore, events: Event[], at: number): string | undefined {
  const { source, seat: victim } = events[at] as EventOf<"damaged">;
  const pits = (seat: Seat, targets: Seat[] = []): boolean => seat === source && targets.includes(victim);
  let latest: string | undefined;
  for (let before = at - 1; before >= 0; before--) {
    const event = events[before];
    if (!event || startsAfresh(event)) break;
    if (event.type === "pindian" && event.target === source && latest === undefined) return event.skill;
    // Equipment and compulsory skills only follow from a blow.
    if (event.type !== "invoked" || lore.isKind(event.skill) || lore.skill(event.skill).tags.includes("compulsory"))
      continue;
    if (pits(event.seat, event.targets)) return event.skill;
    if (event.seat === source) latest ??= event.skill;
  }
  return latest;
}
