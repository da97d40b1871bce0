import { duelBots } from "@taoyuan/duel-bots";
import { DECK, rules, startTable } from "@taoyuan/duel-packs/testing";
import { eventsFor, Random } from "@taoyuan/game";
import { LEARNER, optionsFor, RIVAL_LEVEL } from "../index.ts";

const RIVAL = 1;

/** A board's match against the bot that the hall seats there. */
export function practice(board, seed = 1) {
  const table = startTable(optionsFor(board, DECK), { seed, bots: [null, RIVAL_LEVEL] });
  const bot = duelBots(rules).create(RIVAL_LEVEL, RIVAL, Random.fromText(`rival ${seed}`));
  let seen = 0;
  return Object.assign(table, {
    /** The bot plays until the learner is asked. Null once the match is over. */
    nextPrompt() {
      while (table.waiting.includes(RIVAL)) {
        for (const event of eventsFor(table.told.slice(seen), RIVAL)) bot.see(event);
        seen = table.told.length;
        table.act(RIVAL, bot.decide(table.match.prompt(RIVAL)).action);
      }
      return table.match.prompt(LEARNER);
    },
    isWon: () => table.match.result()?.winners.includes(LEARNER) ?? false,
  });
}
