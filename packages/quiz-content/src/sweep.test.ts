import { Random } from "@taoyuan/game";
import { hasSlur } from "@taoyuan/quiz/formats";
import { isAccepted, markLine } from "@taoyuan/quiz/questions";
import { library, readContent } from "@taoyuan/quiz/testing/library";
import { describe, expect, test } from "vitest";
import { BY_LETTERS, BY_SHAPE, guessingScores } from "./guessing.ts";
import { chineseSenses, headwords, sensesAndSynsets } from "./testing/sources.ts";

/** A small bank is asked several times over, so that its guessing scores mean something. */
const LEAST_QUESTIONS = 1500;
/** Chance is 25%. At 1,500 questions this is over four standard deviations. */
const GUESSING_MARGIN = 0.05;

const wrongOf = ({ options, answer }) => options.filter((_, place) => place !== answer);
const shared = (one, other) => one.find((item) => other.includes(item));
const quotes = (text, word) => new RegExp(`\\b${word.replaceAll(".", "\\.")}\\b`, "i").test(text);

function neighboursIn(id) {
  const pairs = new Set();
  for (const { sentences } of JSON.parse(readContent(`banks/${id}.json`)).poems) {
    const lines = sentences.join("").split(/[，。？！；：]/);
    for (const [place, line] of lines.entries()) pairs.add(`${line} ${lines[place + 1]}`);
  }
  return pairs;
}

function verseFault(question, pairs) {
  const { cue, options, answer, reveal } = question;
  const clauses = cue.text.split(/[，。？！；：]/);
  const fits = (line) => pairs.has(cue.direction === "next" ? `${clauses.at(-1)} ${line}` : `${line} ${clauses[0]}`);
  if (!fits(options[answer])) return "the answer is not the neighbouring line";
  if (wrongOf(question).some(fits)) return "a second right answer";
  if (new Set(options.map((line) => line.replace(/[^、]/gu, "x"))).size !== 1) return "lines of different shapes";
  if (cue.text.includes(options[answer])) return "the cue holds the answer";
  if (!reveal.sentences[reveal.at].includes(options[answer])) return "the poem shown lacks the answer";
}

function meaningFault(question) {
  const { word, meaning } = question.reveal;
  const senses = [...sensesAndSynsets(word), ...chineseSenses(meaning)];
  if (!shared(question.options[question.answer].split("；"), meaning.split(/；| /)))
    return "the answer is not its meaning";
  if (question.options.some((option) => /[A-Za-z]/.test(option))) return "an option has English in it";
  const sense = shared(wrongOf(question).flatMap(chineseSenses), senses);
  if (sense) return `a wrong option has the sense ${sense}`;
}

function wordFault(question) {
  const { word } = question.reveal;
  if (question.options[question.answer] !== word) return "the answer is not the word";
  if (new Set(question.options.map((option) => option.includes(" "))).size !== 1) return "words among phrases";
  const senses = [...sensesAndSynsets(word), ...chineseSenses(question.cue.text)];
  const sense = shared(wrongOf(question).flatMap(sensesAndSynsets), senses);
  if (sense) return `a wrong option shares ${sense}`;
}

function spellingFault(question) {
  const { word } = question.reveal;
  if (question.options[question.answer] !== word) return "the answer is not the word";
  if (wrongOf(question).some((option) => headwords.has(option.toLowerCase()))) return "a misspelling is a word";
  if (question.options.some((option) => option.length !== word.length)) return "lengths differ";
  const counts = [...word].map((letter, place) => question.options.filter((option) => option[place] === letter).length);
  const letters = [...word].map((_, place) => new Set(question.options.map((option) => option[place])).size);
  if (counts.filter((count) => count !== 4).join() !== "2,2" || Math.max(...letters) !== 2) return "not ab, Ab, aB, AB";
}

function typedFault(question) {
  const { word } = question.reveal;
  if (!isAccepted(question, word) || isAccepted(question, `${word}x`)) return "the checker is wrong";
  if (question.hint.length !== word.length || /[a-z]/i.test(question.hint.slice(1))) return "the hint is wrong";
}

function typedLineFault(question, pairs) {
  const { cue, hint, reveal, accepted, characters } = question;
  const [line] = accepted;
  const clauses = cue.text.split(/[，。？！；：]/);
  if (!pairs.has(cue.direction === "next" ? `${clauses.at(-1)} ${line}` : `${line} ${clauses[0]}`))
    return "the answer is not the neighbouring line";
  if (JSON.stringify(cue).includes(line) && line.length > 2) return "the cue or the title holds the answer";
  if (hint !== line.replace(/[^、]/gu, "□")) return "the hint is wrong";
  if (!reveal.sentences[reveal.at].includes(line)) return "the lines shown lack the answer";
  if (!markLine(line, characters, line).correct || markLine(line, characters, `${line}啊`).correct)
    return "marked wrong";
}

const FAULTS = {
  typed_verse: typedLineFault,
  verse: verseFault,
  word_meaning: meaningFault,
  phrase_meaning: meaningFault,
  meaning_word: wordFault,
  meaning_phrase: wordFault,
  spelling: spellingFault,
  typed_spelling: typedFault,
};

function commonFault({ kind, form, cue, options, reveal }) {
  if (kind === "choice" && (options.length !== 4 || new Set(options).size !== 4)) return "not four different options";
  if (reveal.kind === "term" && options?.some(hasSlur)) return "an option is a slur";
  if (form.endsWith("verse") || form.endsWith("_meaning")) return;
  if (cue.speak || quotes(cue.text, reveal.word) || cue.phonetic === reveal.word) return "the cue gives the word away";
}

describe.each(library.manifest.banks)("$id", ({ id, forms, counts }) => {
  test.each(forms)("every %s question is fair", (form) => {
    const bank = library.bank(id);
    const entries = bank.entries(form);
    const random = Random.fromText(`${id} ${form}`).fork();
    const rounds = form.startsWith("typed") ? 1 : Math.ceil(LEAST_QUESTIONS / entries.length);
    const questions = Array.from({ length: rounds }, () =>
      entries.map((entry) => bank.question(entry, form, random)),
    ).flat();
    const pairs = form.endsWith("verse") && neighboursIn(id);

    const faults = questions.flatMap((question) => {
      const fault = commonFault(question) ?? FAULTS[form](question, pairs);
      return fault ? `${fault}: ${question.cue.text} ${question.options}` : [];
    });
    expect(faults.slice(0, 10)).toEqual([]);
    expect(entries).toHaveLength(counts[form]);
    expect(entries.filter((entry) => bank.find(bank.key(entry), form) !== entry)).toEqual([]);

    if (form.startsWith("typed")) return;
    // Which letters stand out depends on the word, so asking a few dozen words again does not even that out.
    const strategies = entries.length >= LEAST_QUESTIONS ? { ...BY_SHAPE, ...BY_LETTERS } : BY_SHAPE;
    const scores = Object.entries(guessingScores(random.sample(questions, 2 * LEAST_QUESTIONS), strategies));
    expect(scores.filter(([, score]) => Math.abs(score - 0.25) > GUESSING_MARGIN)).toEqual([]);
  });
});
