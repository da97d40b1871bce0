import type { Ruleset } from "@taoyuan/duel";
import { type Choice, type DuelTypes, randomAction } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Bot, Bots, Budget, Random } from "@taoyuan/game";
import type { BotLevel, Seat } from "@taoyuan/protocol";
import { PASS, type Prompt } from "@taoyuan/protocol/duel";
import { easyChoice } from "./easy.ts";
import { hardChoice, isSearched } from "./hard.ts";
import { Memory } from "./memory.ts";
import { normalChoice, PASSING } from "./normal.ts";
import { pauseAt } from "./pace.ts";
import { openingChoice, pickHero } from "./picks.ts";

/** By how many points of win rate each level misjudges a hero. It also keeps `normal` from always taking the same few. */
const WHIMS = { random: 100, easy: 100, normal: 15, hard: 0 };

export function duelBots(rules: Ruleset): Bots<DuelTypes> {
  return {
    create: (level, person, random) => createBot(new Memory(rules, person), level, random),
    searches: (level, prompt) => level === "hard" && isSearched(prompt),
  };
}

/** Each seat's own prompt, with the ids that the rules gave its options, for a bot that holds several seats. */
function promptsWithin(prompt: Prompt): { seat: Seat; own: Prompt; ids: Map<string, string> }[] {
  const pass = prompt.options.filter(({ id }) => id === PASS);
  return [...new Set(prompt.options.flatMap(({ seat }) => seat ?? []))].map((seat) => {
    const options = prompt.options.filter((option) => option.seat === seat);
    const own = {
      ...prompt,
      seat,
      options: [...options.map((option, place) => ({ ...option, id: String(place) })), ...pass],
    };
    return { seat, own, ids: new Map(options.map(({ id }, place) => [String(place), id])) };
  });
}

function createBot(memory: Memory, level: BotLevel, random: Random): Bot<DuelTypes> {
  // Pauses have their own source, or how much was drawn for earlier choices would show in them.
  const pace = random.fork();

  function chooseAt(seat: Seat, prompt: Prompt, budget: Budget | undefined): Choice {
    const { kind } = prompt;
    if (kind === "hero" || kind === "draft" || kind === "lineup")
      return pickHero(memory.rules, memory.view, prompt, WHIMS[level], random);
    // Until the heroes have entered there is no table to read.
    if (kind === "kingdom" || memory.view.seats.some(({ hero }) => hero === null))
      return openingChoice(memory.rules, memory.view, prompt, WHIMS[level], random) ?? randomAction(prompt, random);
    const mind = memory.mind(seat, random);
    if (level === "easy") return easyChoice(mind, prompt);
    return level === "hard" && isSearched(prompt)
      ? hardChoice(memory, mind, prompt, budget)
      : normalChoice(mind, prompt);
  }

  function choose(prompt: Prompt, budget: Budget | undefined): Choice {
    if (level === "random") return randomAction(prompt, random);
    if (prompt.options[0]?.id === PASS) return PASSING;
    if (prompt.seat === undefined) return chooseAt(sure(memory.view.seat), prompt, budget);
    for (const { seat, own, ids } of promptsWithin(prompt)) {
      const choice = chooseAt(seat, own, budget);
      if (choice.option !== PASS) return { ...choice, option: sure(ids.get(choice.option)) };
    }
    return PASSING;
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
