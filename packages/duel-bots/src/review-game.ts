// Going through a finished game for one person, a stretch at a time. The rules run it again only to say what they were
// asked: the reviewer gets their events and nothing else.
import { DuelMatch, type DuelTypes, type Ruleset } from "@taoyuan/duel";
import { type Budget, eventsFor, type Input, Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { Reviewed } from "@taoyuan/protocol/duel";
import { hasRealChoice, Reviewer } from "./review.ts";

export interface Stretch {
  seed: string;
  inputs: Input<DuelTypes>[];
  person: Seat;
  /** So many inputs have been gone through, and this is the last chance that they gave. */
  after: number;
  lastChance: number | undefined;
}

/** It judges one decision at least, and more until the budget is spent. How a game is cut up changes no judgement. */
export function reviewStretch(
  rules: Ruleset,
  stretch: Stretch,
  budget: Budget,
): { decisions: Reviewed[]; upTo: number } {
  const { seed, inputs, person, after, lastChance } = stretch;
  const match = new DuelMatch(rules, Random.fromSeed(seed));
  const reviewer = new Reviewer(rules, person);
  const decisions: Reviewed[] = [];
  let seen = 0;
  for (const [place, input] of inputs.entries()) {
    const isOwn = place >= after && input.type === "act" && input.seat === person && !match.hasStandIn(person);
    const prompt = isOwn ? match.prompt(person) : null;
    if (prompt && input.type === "act" && hasRealChoice(prompt)) {
      if (decisions.length > 0 && budget.spent()) return { decisions, upTo: place };
      const last = decisions.at(-1);
      const judgement = reviewer.judge(prompt, input.action, last ? last.chance - last.loss : lastChance);
      const asked = judgement.loss > 0 ? match.explainedPrompt(person) : null;
      decisions.push({ ...judgement, seq: place + 1, seen, prompt: asked ? { ...asked, deadline: null } : undefined });
    }
    for (const event of eventsFor(match.apply(input), person)) {
      reviewer.see(event);
      seen++;
    }
  }
  return { decisions, upTo: inputs.length };
}
