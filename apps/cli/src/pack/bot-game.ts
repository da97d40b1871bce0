import { optionsUnder, type Ruleset, resolveConfig } from "@taoyuan/duel";
import type { Trial } from "@taoyuan/duel/audit";
import { duelBots, playGame } from "@taoyuan/duel-bots";
import { eventsFor, Random } from "@taoyuan/game";
import type { BotLevel } from "@taoyuan/protocol";
import type { Event } from "@taoyuan/protocol/duel";

/** A game between normal bots, who take the featured heroes. A hard bot also thinks over each seat's first `searches` moves. */
export function playWithBots(rules: Ruleset, { options, seed, featuring = [] }: Trial, searches = 0): Event[] {
  const config = resolveConfig(rules, optionsUnder(rules).parse(options));
  if (featuring.length > 0) config.owned = config.owned.map(() => featuring);
  const levels = Array<BotLevel>(new Set(config.holders).size || config.seats).fill("normal");
  const bots = duelBots(rules);
  const searchers = levels.map((_, seat) => ({
    bot: bots.create("hard", seat, Random.fromText(seed)),
    left: searches,
  }));
  const events: Event[] = [];
  playGame(rules, config, levels, seed, {
    overrule({ id, options }) {
      const wanted = options.find(({ hero, gains }) => hero && !gains && featuring.includes(hero));
      return wanted && { prompt: id, option: wanted.id };
    },
    told(told) {
      // A skill could go on changing a list that it has put in an event.
      events.push(...structuredClone(told.map(({ event }) => event)));
      for (const [seat, { bot, left }] of searchers.entries())
        if (left > 0) for (const event of eventsFor(told, seat)) bot.see(event);
    },
    decided(seat, prompt) {
      const searcher = searchers[seat];
      if (!searcher || !bots.searches?.("hard", prompt) || searcher.left-- <= 0) return;
      let guesses = 0;
      searcher.bot.decide(prompt, { spent: () => guesses++ > 0 });
    },
  });
  return events;
}
