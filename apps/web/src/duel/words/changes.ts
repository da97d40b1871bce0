// The log's words for what changes a seat from how it began.
import type { Seat } from "@taoyuan/protocol";
import type { Event, EventOf, SeatView } from "@taoyuan/protocol/duel";
import type { Sentence, Voice } from "./sentence.ts";
import { genderNames, kingdomNames } from "./terms.ts";

/** Events give skills and marks whole, so what is new shows only against what was there. */
export type Had = Pick<SeatView, "hero" | "skills" | "marks">;

export function remember(seats: Map<Seat, Had>, event: Event): void {
  if (event.type === "hero_entered") seats.set(event.seat, { hero: event.hero, skills: event.skills, marks: {} });
  else if (event.type === "skills_changed" || event.type === "marked" || event.type === "hero_changed")
    seats.set(event.seat, { hero: null, skills: [], marks: {}, ...seats.get(event.seat), ...event });
}

function skillsChanged(voice: Voice, { seat, skills }: EventOf<"skills_changed">, had: string[]): Sentence | null {
  const beyond = (these: string[], those: string[]): Sentence =>
    voice.list(these.filter((id) => !those.includes(id)).map((id) => voice.skill(id)));
  const [gained, lost] = [beyond(skills, had), beyond(had, skills)];
  const say = voice.sayer({ who: voice.seat(seat), gained, lost });
  if (gained.length === 0) return lost.length > 0 ? say("{who}失去技能{lost}", "{who} loses the skill {lost}") : null;
  if (lost.length === 0) return say("{who}获得技能{gained}", "{who} gains the skill {gained}");
  return say("{who}失去{lost}，获得{gained}", "{who} loses {lost} and gains {gained}");
}

/** A mark of this turn alone goes untold: the card or skill that left it has its line. */
function countersChanged(voice: Voice, { seat, marks }: EventOf<"marked">, had: Had["marks"]): Sentence | null {
  const { catalog } = voice.lore;
  const counts = Object.entries(catalog.marks)
    .filter(([id]) => catalog.counters.includes(id) && (marks[id] ?? 0) !== (had[id] ?? 0))
    .map(([id, name]) =>
      voice.say(
        { zh: "「{name}」变为 {count}", en: "{name} {count}" },
        { name: [{ text: name[voice.language] }], count: marks[id] ?? 0 },
      ),
    );
  const slots = { who: voice.seat(seat), counts: voice.list(counts) };
  return counts.length > 0 ? voice.say({ zh: "{who}的{counts}", en: "{who} now has {counts}" }, slots) : null;
}

export function aboutChanges(voice: Voice, event: Event, seats: Map<Seat, Had>): Sentence | null {
  if (!("seat" in event)) return null;
  const { skills = [], marks = {} } = seats.get(event.seat) ?? {};
  const say = voice.sayer({ who: voice.seat(event.seat) });
  switch (event.type) {
    case "skills_changed":
      return skillsChanged(voice, event, skills);
    case "marked":
      return countersChanged(voice, event, marks);
    case "max_hp_changed":
      return say("{who}的体力上限变为 {max}，体力 {hp}", "{who}'s maximum health is now {max}, with {hp} left", {
        max: event.maxHp,
        hp: event.hp,
      });
    case "hero_changed":
      return say("{who}化为{hero}，体力 {hp}", "{who} becomes {hero}, with {hp} health", {
        hero: voice.hero(event.hero),
        hp: event.hp,
      });
    case "revived":
      return say("{who}重返战场，体力 {hp}", "{who} returns to the fight, with {hp} health", { hp: event.hp });
    case "turned_over":
      return event.faceDown ? say("{who}翻面", "{who} turns face down") : say("{who}翻回正面", "{who} turns face up");
    case "turn_missed":
      return say("{who}跳过这个回合", "{who} misses this turn");
    case "became":
      return say("{who}现在视为{kingdom}势力的{gender}性角色", "{who} now counts as {kingdom}, {gender}", {
        kingdom: voice.say(kingdomNames[event.kingdom]),
        gender: voice.say(genderNames[event.gender]),
      });
    default:
      return null;
  }
}
