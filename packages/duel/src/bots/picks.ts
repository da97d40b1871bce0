import type { Random } from "@taoyuan/game";
import type { Option, Prompt, View } from "@taoyuan/protocol/duel";
import { content } from "../content.ts";
import type { Choice } from "../engine/session.ts";

const AVERAGE = 50;
const LORD_SKILL = 12;

/** The strongest hero on offer, when each strength is misjudged by up to `whim`. A face-down hero is an average one. */
export function pickHero(view: View, { options }: Prompt, whim: number, random: Random): Choice {
  const isLord = view.seat !== null && view.seats[view.seat]?.role === "lord";
  function strength({ hero: id = "" }: Option): number {
    const hero = content.heroes.get(id);
    const base = (view.seats.length === 2 ? hero?.strength?.alone : hero?.strength?.inCompany) ?? AVERAGE;
    return base + (isLord && hero?.skills.some(({ lord }) => lord) ? LORD_SKILL : 0);
  }
  const rated = options.map((option) => ({ option, rating: strength(option) + random.between(-whim, whim) }));
  return { option: rated.reduce((best, other) => (other.rating > best.rating ? other : best)).option.id };
}
