import type { Bot, Bots, Budget, Random } from "@taoyuan/game";
import type { BotLevel, Seat } from "@taoyuan/protocol";
import { PASS, type Prompt } from "@taoyuan/protocol/duel";
import type { Choice } from "../engine/session.ts";
import type { DuelTypes } from "../match.ts";
import { easyChoice } from "./easy.ts";
import { hardChoice, isSearched } from "./hard.ts";
import { Memory } from "./memory.ts";
import { normalChoice, PASSING } from "./normal.ts";
import { pauseAt } from "./pace.ts";
import { pickHero } from "./picks.ts";
import { randomAction } from "./random.ts";

/** By how many points of win rate each level misjudges a hero. It also keeps `normal` from always taking the same few. */
const WHIMS = { easy: 100, normal: 15, hard: 0 };

export const bots: Bots<DuelTypes> = {
  create: createBot,
  searches: (level, prompt) => level === "hard" && isSearched(prompt),
};

function createBot(level: BotLevel, seat: Seat, random: Random): Bot<DuelTypes> {
  const memory = new Memory(seat);
  // Pauses have their own source, or how much was drawn for earlier choices would show in them.
  const pace = random.fork();

  function choose(prompt: Prompt, budget: Budget | undefined): Choice {
    const { kind, options } = prompt;
    if (level === "random") return randomAction(prompt, random);
    if (options[0]?.id === PASS) return PASSING;
    if (kind === "hero" || kind === "draft" || kind === "lineup")
      return pickHero(memory.view, prompt, WHIMS[level], random);
    const mind = memory.mind(random);
    if (level === "easy") return easyChoice(mind, prompt);
    return level === "hard" && isSearched(prompt)
      ? hardChoice(memory, mind, prompt, budget)
      : normalChoice(mind, prompt);
  }

  return {
    see(event) {
      if (level !== "random") memory.see(event);
    },
    decide(prompt, budget) {
      const { option, cards, targets } = choose(prompt, budget);
      return { action: { prompt: prompt.id, option, cards, targets }, pauseMs: pauseAt(prompt.kind, pace) };
    },
  };
}
