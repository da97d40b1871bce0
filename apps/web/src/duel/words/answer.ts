import { type Action, type Mode, PASS, type Prompt } from "@taoyuan/protocol/duel";
import { branchLabel, passLabel } from "./question.ts";
import type { Sentence, Voice } from "./sentence.ts";

/** An answer in a few words, such as "Slash ♠7 → Guan Yu". */
export function answerWords(voice: Voice, mode: Mode | null, prompt: Prompt, action: Action): Sentence {
  const option = prompt.options.find(({ id }) => id === action.option);
  if (!option || option.id === PASS) return voice.say(passLabel(prompt, voice.lore.mode(mode)));
  const { cards = [], targets = [] } = action;
  const skill = option.skill ?? (prompt.kind === "skill" ? prompt.about?.skill : undefined);
  const seen = cards.filter((card) => card !== "hand");
  const isConverted = option.use !== undefined && (skill !== undefined || seen.length === 0);
  const parts = [
    option.hero === undefined ? [] : voice.hero(option.hero),
    prompt.kind === "discard" ? voice.say({ zh: "弃置", en: "Discard" }) : voice.skill(skill),
    voice.cards(seen),
    seen.length < cards.length ? voice.say({ zh: "一张手牌", en: "a hand card" }) : [],
    isConverted ? voice.say({ zh: "当{use}", en: "as {use}" }, { use: voice.kind(option.use) }) : [],
    (option.choice !== undefined && branchLabel(voice, prompt, option, mode)) || [],
    targets.length > 0 ? [{ text: "→ " }, ...voice.seats(targets)] : [],
  ].filter(({ length }) => length > 0);
  if (parts.length === 0)
    return voice.say(
      prompt.kind === "draft" ? { zh: "暗置的武将", en: "A face-down hero" } : { zh: "确定", en: "Accept" },
    );
  return parts.flatMap((part, at) => (at === 0 ? part : [{ text: " " }, ...part]));
}
