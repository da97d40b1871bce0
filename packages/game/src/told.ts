import type { Seat } from "@taoyuan/protocol";

/** An event, who may see it (everyone, if absent), and what the others see in its place (nothing, if absent). */
export type Told<Event> = { event: Event; seenBy?: Seat[]; otherwise?: Event };

/** The one gate for secrets: the events as a seat may see them, or a spectator for null. */
export function eventsFor<Event>(told: readonly Told<Event>[], seat: Seat | null): Event[] {
  const events: Event[] = [];
  for (const { event, seenBy, otherwise } of told) {
    if (!seenBy || (seat !== null && seenBy.includes(seat))) events.push(event);
    else if (otherwise) events.push(otherwise);
  }
  return events;
}
