// What is said of a mined puzzle. All of it is read off its solution, and the names are the catalog's.

import { sure } from "@taoyuan/duel/pack";
import type { Text } from "@taoyuan/protocol";
import type { Catalog, Event } from "@taoyuan/protocol/duel";
import { LEARNER, RIVAL, SIGNS } from "../board.ts";
import { skillsIn } from "./deeds.ts";

type Lore = Pick<Catalog, "cards" | "kinds" | "skills">;

const FACES: Record<number, string> = { 1: "A", 11: "J", 12: "Q", 13: "K" };

function nameOf({ kinds, skills }: Lore, id: string): Text {
  const kind = kinds.find((each) => each.id === id);
  const { zh, en } = sure(kind ?? skills.find((each) => each.id === id)).name;
  return { zh: kind ? `【${zh}】` : `“${zh}”`, en };
}

const joined = (texts: Text[], zh: string, en: string): Text => ({
  zh: texts.map((text) => text.zh).join(zh),
  en: texts.map((text) => text.en).join(en),
});

/** The event with which the learner starts a step. */
const playIn = (step: Event[]): Event =>
  sure(step.find((event) => (event.type === "used" || event.type === "invoked") && event.seat === LEARNER));

function nameOfPlay(lore: Lore, play: Event): Text {
  const [skill] = skillsIn(play).map((id) => nameOf(lore, id));
  if (play.type !== "used") return sure(skill);
  const card = nameOf(lore, play.card);
  return skill ? { zh: `${card.zh}（借${skill.zh}）`, en: `${card.en} (by ${skill.en})` } : card;
}

/** How long the win is, how it starts, and the skills that come in later. */
export function hintFrom(lore: Lore, [, ...plays]: Event[][]): Text {
  const opening = playIn(sure(plays[0]));
  const first = nameOfPlay(lore, opening);
  const later = [...new Set(plays.flat().flatMap(skillsIn))].filter((id) => !skillsIn(opening).includes(id));
  const names = later.map((id) => nameOf(lore, id));
  const skills = joined(names, "、", " and ");
  return {
    zh: `共 ${plays.length} 步，先用${first.zh}。${skills.zh && `留意${skills.zh}。`}`,
    en: `It takes ${plays.length} plays. Start with ${first.en}.${skills.en && ` Mind ${skills.en}.`}`,
  };
}

/** The learner's plays in order. */
export function outlineOf(lore: Lore, [, ...plays]: Event[][]): Text {
  const names = plays.map((step) => nameOfPlay(lore, playIn(step)));
  return joined(names, " → ", " → ");
}

/** The table shows no ranks in the rival's hand, so the goal does where a contest turns on them. */
export function goalFrom({ cards }: Lore, steps: Event[][]): Text | null {
  if (!steps.flat().some(({ type }) => type === "pindian")) return null;
  const hand = sure(steps[0]).flatMap((event) =>
    event.type === "moved" && event.to === "hand" && event.toSeat === RIVAL ? (event.cards ?? []) : [],
  );
  const faces = hand
    .map((card) => sure(cards.find(({ id }) => id === card)))
    .map(({ suit, rank }) => SIGNS[suit] + (FACES[rank] ?? rank))
    .join(" ");
  return { zh: `在本回合内取胜。对手的手牌是 ${faces}。`, en: `Win this turn. Your rival's hand is ${faces}.` };
}
