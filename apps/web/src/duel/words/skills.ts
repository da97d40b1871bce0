// The log's words for what only heroes' skills bring about.
import type { Event, EventOf } from "@taoyuan/protocol/duel";
import type { Sentence, Voice } from "./sentence.ts";

function claimSettled(voice: Voice, event: EventOf<"claim_settled">): Sentence {
  const say = voice.sayer({ face: voice.cards([event.cardId]), card: voice.kind(event.card) });
  if (event.doubters.length === 0) return say("无人质疑，翻开是{face}", "Nobody doubts it. It is {face}");
  if (!event.true) return say("翻开是{face}：是假的，{card}作废", "It is {face}: a lie, so the {card} is void");
  return event.works
    ? say("翻开是{face}：是真的", "It is {face}: true")
    : say("翻开是{face}：是真的，但被质疑而作废", "It is {face}: true, but void for being doubted");
}

export function aboutSkills(voice: Voice, event: Event): Sentence | null {
  if (!("seat" in event)) return null;
  const say = voice.sayer({
    who: voice.seat(event.seat),
    skill: "skill" in event ? voice.skill(event.skill) : [],
    card: "card" in event ? voice.kind(event.card) : [],
  });
  switch (event.type) {
    case "turn_granted":
      return say("{who}将进行一个额外回合", "{who} will have an extra turn");
    case "looked": {
      const seen = say("{who}观看了{whose}的手牌", "{who} looks at {whose}'s hand", { whose: voice.seat(event.at) });
      return event.cards?.length
        ? say("{seen}：{cards}", "{seen}: {cards}", { seen, cards: voice.cards(event.cards) })
        : seen;
    }
    case "claimed": {
      const others = event.targets.filter((target) => target !== event.seat);
      const on = others.length > 0 ? say("，目标是{them}", " on {them}", { them: voice.seats(others) }) : "";
      return say("{who}发动{skill}，声称{card}{on}", "{who} claims {card}{on}, by {skill}", { on });
    }
    case "claim_settled":
      return claimSettled(voice, event);
    case "retargeted":
      return event.added
        ? say("{who}也成为{card}的目标", "{card} now targets {who} too")
        : say("{who}不再是{card}的目标", "{card} no longer targets {who}");
    case "averted":
      if (event.to === undefined) return say("因{skill}，{who}没有受到伤害", "{skill} keeps the damage from {who}");
      return say("{who}把伤害转移给{to}", "{who} passes the damage to {to}", { to: voice.seat(event.to) });
    case "forms_changed": {
      if (event.count === 0) return say("{who}失去了所有化身", "{who} loses all forms");
      if (!event.heroes)
        return say("{who}现有 {count} 个化身", "{who}'s forms now number {count}", { count: event.count });
      return say("{who}的化身：{heroes}", "{who}'s forms: {heroes}", {
        heroes: voice.list(event.heroes.map((hero) => voice.hero(hero))),
      });
    }
    case "form_shown":
      return say("{who}化身为{hero}", "{who} takes the form of {hero}", { hero: voice.hero(event.hero) });
    default:
      return null;
  }
}
