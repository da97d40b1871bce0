import type { ChoiceQuestion } from "@taoyuan/quiz/questions";

/** A way to choose without knowing the answer: it picks among the options that it scores highest. */
type Strategy = (option: string, options: string[], place: number) => number;

function total<T>(items: T[], score: (item: T) => number): number {
  return items.reduce((sum, item) => sum + score(item), 0);
}

const oddness: Strategy = (option, options) => total(options, (other) => Math.abs(other.length - option.length));

export const BY_SHAPE: Record<string, Strategy> = {
  first: (_option, _options, place) => -place,
  last: (_option, _options, place) => place,
  longest: (option) => option.length,
  shortest: (option) => -option.length,
  "odd length": oddness,
  "usual length": (...choice) => -oddness(...choice),
  "most senses": (option) => option.split("；").length,
};

export const BY_LETTERS: Record<string, Strategy> = {
  "most like the others": (option, options) =>
    total(options, (other) => [...option].filter((letter, at) => other[at] === letter).length) - option.length,
  "least like the others": (option, options) =>
    option.length - total(options, (other) => [...option].filter((letter) => other.includes(letter)).length),
};

/** The share of `questions` that each strategy gets right, on average over its ties. Chance is a quarter. */
export function guessingScores(
  questions: ChoiceQuestion[],
  strategies: Record<string, Strategy>,
): Record<string, number> {
  const scoreOf = (strategy: Strategy): number =>
    total(questions, ({ options, answer }) => {
      const values = options.map((option, place) => strategy(option, options, place));
      const best = Math.max(...values);
      return values[answer] === best ? 1 / values.filter((value) => value === best).length : 0;
    }) / questions.length;
  return Object.fromEntries(Object.entries(strategies).map(([name, strategy]) => [name, scoreOf(strategy)]));
}
