// What ten times the work would gain `master`. Whole games with that much would take days to tell it apart from chance, so
// it is estimated at each decision of games with the hall's work. The judge is the master's own model, so an error in that
// doesn't show, and counts in favour of the longer search.
import { sure } from "../../packages/duel/src/pack.ts";
import { byHabits } from "../../packages/duel-bots/src/learnt/habits.ts";
import { MOST_WORK, type Question, questionAt } from "../../packages/duel-bots/src/master/master.ts";
import { type Contender, contender, measuredGap } from "../../packages/duel-bots/src/master/study.ts";
import { Memory } from "../../packages/duel-bots/src/memory.ts";
import { eventsFor, Random } from "../../packages/game/src/index.ts";
import { rules } from "../duel-rules.ts";
import { type Entrant, entrant, meanOf, tableOf, winnersOf } from "./contests.ts";
import { firstRelease } from "./first-release.ts";

/** Two answers that differ are compared in so many fresh guessed games, from the third turn after to the sixth. */
const [GUESSES, LATER] = [400, [0, 0, 0.25, 0.25, 0.25, 0.25]];

/** The hall's answer, and the answer when that search goes on. */
function answersTo({ contenders, study: open }: Question): [Contender, Contender] {
  const study = contenders.length > 1 ? open() : null;
  if (!study) return [sure(contenders[0]), sure(contenders[0])];
  const usual = study.best(contenders, () => study.work >= MOST_WORK);
  if (study.work < MOST_WORK) return [usual, usual];
  // Those that dropped out have fewer trials than the rest.
  const field = contenders.filter(({ chances }) => chances.length >= usual.chances.length - 1);
  const whole = Math.min(...field.map(({ chances }) => chances.length));
  for (const { chances } of field) chances.length = whole;
  return [usual, study.best(field, () => study.work >= 10 * MOST_WORK)];
}

export async function tenfold(games: number, seed: string): Promise<void> {
  const first = await firstRelease();
  const config = tableOf("single", first.heroes);
  const random = Random.fromText(seed);
  const gains: number[] = [];
  let [decisions, changed] = [0, 0];
  for (let game = 1; game <= games; game++) {
    const memory = new Memory(rules, 0, byHabits);
    let gain = 0;
    const master: Entrant = {
      see(told) {
        for (const event of eventsFor(told, 0)) memory.see(event);
      },
      answer(prompt) {
        const question = sure(questionAt(memory, 0, prompt, random));
        const [usual, longer] = answersTo(question);
        if (question.contenders.length > 1) decisions++;
        if (longer !== usual) {
          const judge = sure(questionAt(memory, 0, prompt, random, LATER)?.study());
          const [one, other] = [contender(longer.choice, 0), contender(usual.choice, 0)];
          for (let guess = 0; guess < GUESSES; guess++) judge.tryAll([one, other]);
          gain += measuredGap(one, other).mean;
          changed++;
        }
        return { prompt: prompt.id, ...usual.choice };
      },
    };
    winnersOf(config, [master, entrant(first.hard(1, `${seed} ${game}`), 1)], `${seed} ${game}`, false);
    gains.push(gain);
    if (game > 1) console.log(`${game} games: ${changed} of ${decisions} answers change, for ${meanOf(gains)} a game`);
  }
}
