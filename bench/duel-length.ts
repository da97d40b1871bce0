// How long `single` would last, from the prompts of real games and an assumed time for each kind of decision.

import { configFor, playGame } from "../packages/duel-bots/src/index.ts";
import { type Action, type Option, PASS, type Prompt } from "../packages/protocol/src/duel/index.ts";
import { rules } from "./duel-rules.ts";

/** What a person who knows the game is assumed to take, taps and animation included. */
const SECONDS = {
  "pick a hero": 10,
  "play a card or skill": 4,
  "end the play phase": 2,
  discard: 4,
  "answer with cards or targets": 3,
  "yes or no": 1.5,
  "nothing to answer with": 1.4,
};
type Effort = keyof typeof SECONDS;

function effortOf({ kind, options }: Prompt, { option }: Action): Effort {
  if (kind === "hero") return "pick a hero";
  if (kind === "play") return option === PASS ? "end the play phase" : "play a card or skill";
  if (kind === "discard") return "discard";
  if (options[0]?.id === PASS) return "nothing to answer with";
  const selects = ({ cards, targets }: Option): boolean => Boolean(cards ?? targets);
  return options.some(selects) ? "answer with cards or targets" : "yes or no";
}

export function length(games: number, seed: string): void {
  const config = configFor(rules, "single");
  const counts = new Map<Effort, number>();
  const minutes = { "two people": [] as number[], "a person and a bot": [] as number[] };
  for (let game = 0; game < games; game++) {
    // Seats that are asked together think together, so each prompt lasts as long as its slowest answer.
    const waits = new Map<number, { people: number; mixed: number }>();
    playGame(rules, config, ["normal", "normal"], `${seed} ${game}`, {
      decided(seat, prompt, { action, pauseMs }) {
        const effort = effortOf(prompt, action);
        counts.set(effort, (counts.get(effort) ?? 0) + 1);
        const { people = 0, mixed = 0 } = waits.get(prompt.id) ?? {};
        const seconds = SECONDS[effort];
        waits.set(prompt.id, {
          people: Math.max(people, seconds),
          mixed: Math.max(mixed, seat === 0 ? seconds : pauseMs / 1000),
        });
      },
    });
    minutes["two people"].push([...waits.values()].reduce((sum, { people }) => sum + people, 0) / 60);
    minutes["a person and a bot"].push([...waits.values()].reduce((sum, { mixed }) => sum + mixed, 0) / 60);
  }
  for (const [effort, count] of counts)
    console.log(`${effort}: ${(count / games).toFixed(1)} a game, at ${SECONDS[effort]} s`);
  for (const [table, lengths] of Object.entries(minutes)) {
    lengths.sort((one, other) => one - other);
    const at = (share: number): string | undefined => lengths[Math.floor(share * games)]?.toFixed(1);
    console.log(`${table}: median ${at(0.5)} minutes, quartiles ${at(0.25)} and ${at(0.75)}, 90% within ${at(0.9)}`);
  }
}
