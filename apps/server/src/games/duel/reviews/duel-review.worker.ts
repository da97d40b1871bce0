import { reviewStretch, type Stretch } from "@taoyuan/duel-bots";
import { gamesWith } from "../worker-rules.ts";

/** Short, so that little is lost in a restart, and several reviews take turns. */
const STRETCH_MS = 1000;

export type ReviewTask = Stretch & { addOns: string[]; packs: string[] };

export default async function review(task: ReviewTask): Promise<ReturnType<typeof reviewStretch>> {
  const rules = (await gamesWith(task.addOns, task.packs)).rulesWith(task.addOns);
  const until = performance.now() + STRETCH_MS;
  return reviewStretch(rules, task, { spent: () => performance.now() >= until });
}
