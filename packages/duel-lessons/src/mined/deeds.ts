import type { Event } from "@taoyuan/protocol/duel";

/** The skills of heroes and of equipment that an event names. */
export function skillsIn(event: Event): string[] {
  if (event.type === "used") return [event.skill ?? [], event.via ?? []].flat();
  return event.type === "played" || event.type === "invoked" ? [event.skill ?? []].flat() : [];
}
