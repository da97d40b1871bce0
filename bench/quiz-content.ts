// What loading a bank and making a question cost, and what guessing scores. Run `npm run build` first.
import { readFileSync } from "node:fs";
import { Random } from "../packages/game/src/index.ts";
import { type Bank, Library, type ListEntry, type Question } from "../packages/quiz/src/questions/index.ts";
import { BY_LETTERS, BY_SHAPE, guessingScores } from "../packages/quiz-content/src/guessing.ts";

const QUESTIONS = 2000;
const library = new Library((name) => readFileSync(new URL(`../dist/content/${name}`, import.meta.url)));
const random = Random.fromText("bench");

function cpuMs<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

function report(name: string, load: () => Bank | null): void {
  const [bank, loading] = cpuMs(load);
  if (!bank) throw new Error(`there is no bank ${name}`);
  console.log(`${name}: ${bank.size} entries, loaded in ${loading.toFixed(0)} ms`);
  for (const form of bank.forms) {
    const ask = (): Question => bank.question(random.pick(bank.entries(form)), form, random);
    const [, first] = cpuMs(ask);
    const [questions, all] = cpuMs(() => Array.from({ length: QUESTIONS }, ask));
    const choices = questions.filter((question) => question.kind === "choice");
    const scores = Object.entries(guessingScores(choices, { ...BY_SHAPE, ...BY_LETTERS }));
    const [strategy, score = 0] = scores.sort(([, one], [, other]) => other - one)[0] ?? [];
    const guessing = choices.length ? `, best guess ${(score * 100).toFixed(1)}% (${strategy})` : "";
    console.log(`  ${form}: first ${first.toFixed(0)} ms, then ${(all / QUESTIONS).toFixed(2)} ms each${guessing}`);
  }
}

function madeUpEntry(): ListEntry {
  const text = (length: number, from: number, range: number): string =>
    String.fromCharCode(...Array.from({ length }, () => from + random.below(range)));
  const senses = Array.from({ length: random.between(1, 5) }, () => text(random.between(1, 5), 0x4e00, 3000));
  return { word: text(random.between(4, 12), 97, 26), meaning: random.pick(["n. ", "v. ", ""]) + senses.join("；") };
}

for (const { id } of library.manifest.banks) report(id, () => library.bank(id));
for (const size of [3, 30, 50_000]) {
  const entries = Array.from({ length: size }, madeUpEntry);
  report(`a list of ${size}`, () => library.fromList(entries));
}
