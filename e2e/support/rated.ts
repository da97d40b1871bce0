import type { Connection } from "@taoyuan/client";
import type { Action, Prompt } from "@taoyuan/protocol/duel";

/** A pass, or else the first option with as little as it takes. */
export function laziest({ id, options }: Prompt): Action {
  const { id: option, cards, targets } = options.find((each) => each.id === "pass") ?? options[0];
  return { prompt: id, option, cards: cards?.from.slice(0, cards.min), targets: targets?.from.slice(0, targets.min) };
}

/** The players pass wherever they may until each has had a turn, so that the game counts for both. */
export async function makeItCount(sockets: Connection[], match: string): Promise<void> {
  for (let turns = 0; turns < 3; ) {
    for (const socket of sockets) {
      const { events, prompt } = await socket.request("match.sync", { match });
      turns = events.filter(({ type }) => type === "turn_began").length;
      if (!prompt || turns >= 3) continue;
      await socket.request("match.act", { match, action: laziest(prompt as unknown as Prompt) });
    }
  }
}
