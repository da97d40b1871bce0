import type { Event } from "@taoyuan/protocol/duel";
import { skillsIn } from "../mined/deeds.ts";
import type { Win } from "./solver.ts";

/** Points of rating. They are a judgement, which a hall's own players then correct. */
const POINTS = { base: 700, eachHalving: 90, eachPlay: 70, eachAnswer: 25, eachSkill: 50 };

/** From how seldom random play finds the win, how long it is, and how many skills it takes in. */
export function firstRating({ chance, plays, deeds }: Win, solution: Event[][]): number {
  const skills = new Set(solution.flat().flatMap(skillsIn)).size;
  const points =
    POINTS.base +
    POINTS.eachHalving * -Math.log2(chance) +
    POINTS.eachPlay * plays +
    POINTS.eachAnswer * (deeds - plays) +
    POINTS.eachSkill * skills;
  return 10 * Math.round(points / 10);
}
