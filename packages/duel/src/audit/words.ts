import type { Text } from "@taoyuan/protocol";
import type { About, Prompt } from "@taoyuan/protocol/duel";
import type { Duel } from "../engine/duel.ts";
import { check } from "./trial.ts";

/** The protocol itself names the choices of these. */
const OWN_CHOICES: Prompt["kind"][] = ["hero", "draft", "kingdom", "redraw"];

/** The catalog alone must be enough to put the prompt into words. */
export function checkWords({ rules, mode }: Duel, { kind, about = {}, options }: Prompt): void {
  function has(text: Text | undefined, what: string): void {
    check(text, `there is no text for ${what}`);
    for (const [, key] of `${text.zh}${text.en}`.matchAll(/{(\w+)}/g))
      check(about[key as keyof About] !== undefined, `the text for ${what} has {${key}}, and the question doesn't`);
  }
  const { skill: asker = "", card = "", ask = "" } = about;
  if (kind === "skill") has(rules.skills.get(asker)?.prompts?.[ask], `the prompt "${ask}" of ${asker}`);
  if (kind === "card") has(rules.kinds.get(card)?.prompts?.[ask], `the prompt "${ask}" of ${card}`);
  if (kind === "mode" || (kind === "lineup" && ask)) has(mode.prompts?.[ask], `the prompt "${ask}" of ${mode.id}`);
  for (const { skill, choice, use } of OWN_CHOICES.includes(kind) ? [] : options) {
    const owner = kind === "mode" ? mode : rules.skills.get(skill ?? asker);
    if (choice && choice !== "recast") has(owner?.choices?.[choice], `the choice "${choice}" of ${owner?.id}`);
    else if (kind === "play" && skill && !use && !choice) has(owner?.prompts?.play, `the prompt "play" of ${skill}`);
  }
}
