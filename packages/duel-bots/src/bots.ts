import type { Ruleset } from "@taoyuan/duel";
import { type Choice, type DuelTypes, randomAction } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Bot, Bots, Budget, Random } from "@taoyuan/game";
import type { BotLevel, Seat } from "@taoyuan/protocol";
import { type Gain, PASS, type Prompt } from "@taoyuan/protocol/duel";
import { easyChoice } from "./easy.ts";
import { hardChoice, isSearched } from "./hard.ts";
import { byHabits } from "./learnt/habits.ts";
import { masterChoice, questionAt } from "./master/master.ts";
import { Memory } from "./memory.ts";
import { normalChoice, PASSING } from "./normal.ts";
import { promptsWithin } from "./own-prompts.ts";
import { pauseAt } from "./pace.ts";
import { isPick, openingChoice, pickHero } from "./picks.ts";
import { byManners } from "./suspicion.ts";

/** By how many points of win rate each level misjudges a hero. It also keeps `normal` from always taking the same few. */
const WHIMS = { random: 100, easy: 100, normal: 15, hard: 0, master: 0 };

type Reasoned = Choice & { gain?: Gain };

export function duelBots(rules: Ruleset): Bots<DuelTypes> {
  return {
    create: (level, person, random) =>
      createBot(new Memory(rules, person, level === "master" ? byHabits : byManners), level, random),
    thinkingMs: { hard: 300, master: 600 },
    searches: (level, prompt) =>
      level === "master" ? prompt.options[0]?.id !== PASS : level === "hard" && isSearched(prompt),
  };
}

function createBot(memory: Memory, level: BotLevel, random: Random): Bot<DuelTypes> {
  // Pauses have their own source, or how much was drawn for earlier choices would show in them.
  const pace = random.fork();

  function chooseAt(seat: Seat, prompt: Prompt, budget: Budget | undefined): Reasoned {
    const question = level === "master" && questionAt(memory, seat, prompt, random);
    if (question) return masterChoice(question, budget);
    if (isPick(prompt)) return pickHero(memory.rules, memory.view, prompt, WHIMS[level], random);
    // Until the heroes have entered there is no table to read.
    if (prompt.kind === "kingdom" || memory.view.seats.some(({ hero }) => hero === null))
      return openingChoice(memory.rules, memory.view, prompt, WHIMS[level], random) ?? randomAction(prompt, random);
    const mind = memory.mind(seat, random);
    if (level === "easy") return easyChoice(mind, prompt);
    return level === "hard" && isSearched(prompt)
      ? hardChoice(memory, mind, prompt, budget)
      : normalChoice(mind, prompt);
  }

  function choose(prompt: Prompt, budget: Budget | undefined): Reasoned {
    if (level === "random") return randomAction(prompt, random);
    let choice: Reasoned = PASSING;
    for (const { seat, own, ids } of promptsWithin(prompt, sure(memory.view.seat))) {
      choice = chooseAt(seat, own, budget);
      if (choice.option !== PASS) return { ...choice, option: sure(ids.get(choice.option)) };
    }
    return choice;
  }

  return {
    see(event) {
      if (level !== "random") memory.see(event);
    },
    decide(prompt, budget) {
      const { option, cards, targets, gain } = choose(prompt, budget);
      return {
        action: { prompt: prompt.id, option, cards, targets },
        pauseMs: pauseAt(prompt.kind, pace),
        reason: gain,
      };
    },
  };
}
