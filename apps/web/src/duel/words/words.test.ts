import { expect, test, vi } from "vitest";
import { begin, offerFor, selectionOf } from "../choice/selection.ts";
import { lore, playGames, startPosition } from "../testing/games.ts";
import { logTeller } from "./log.ts";
import { branchLabel, question, waitingFor } from "./question.ts";
import { plain, Voice } from "./sentence.ts";

vi.setConfig({ testTimeout: 120_000 });

const player = (seat) => `P${seat}`;

/** Fails on a blank in a sentence that has nothing to fill it. */
class StrictVoice extends Voice {
  say(template, slots = {}) {
    for (const [, name] of template[this.language].matchAll(/\{(\w+)\}/g))
      if (slots[name] === undefined || slots[name].length === 0) throw new Error(`no ${name} for "${template.en}"`);
    return super.say(template, slots);
  }
}

const FAULTS = { zh: /[a-z]{2}|[{}_]/, en: /\p{Script=Han}|[{}_]|undefined| {2}| [,.:]|^ | $/u };

function expectWellSaid(said) {
  for (const language of ["zh", "en"]) {
    expect(said[language].size).toBeGreaterThan(500);
    expect([...said[language]].filter((text) => text === "" || FAULTS[language].test(text))).toEqual([]);
  }
}

test("every question in whole games is a full sentence in both languages, and every branch has a label", () => {
  const said = { zh: new Set(), en: new Set() };
  playGames(80, ({ prompt, action, view }) => {
    for (const language of ["zh", "en"]) {
      const voice = new StrictVoice(lore, language, (seat) => view.seats[seat].hero, player);
      said[language].add(plain(waitingFor(voice, { ...view, seat: null, held: [] })));
      const whole = selectionOf(prompt, action);
      for (const selection of [begin(prompt), { ...whole, cards: [], targets: [] }, { ...whole, targets: [] }, whole]) {
        const { answers } = offerFor(prompt, selection);
        said[language].add(plain(question(voice, view, prompt, selection, answers)));
        for (const { option } of prompt.kind === "draft" ? [] : answers)
          if (option.choice || option.via) said[language].add(plain(branchLabel(voice, prompt, option, view.mode)));
      }
    }
    return action;
  });
  expectWellSaid(said);
});

test("so is every line of the log, for a player and for a watcher", () => {
  const said = { zh: new Set(), en: new Set() };
  for (const game of playGames(40))
    for (const language of ["zh", "en"])
      for (const seat of [0, null])
        for (const { sentence } of logTeller(lore, language, player)(game.events(seat)))
          said[language].add(plain(sentence));
  expectWellSaid(said);
});

test("a converted Slash is told, and asked about, in so many words", () => {
  const game = startPosition([
    { hero: "guan_yu", hand: ["peach diamond"] },
    { hero: "cao_cao", hand: ["dodge"] },
  ]);
  const { id, options } = game.match.prompt(0);
  game.act(0, { prompt: id, option: options[0].id, cards: game.hand, targets: [1] });
  const [prompt, view] = [game.match.prompt(1), game.views[1]];
  const told = (language) => {
    const voice = new Voice(lore, language, (seat) => view.seats[seat].hero, player);
    const last = logTeller(lore, language, player)(game.events(1)).pop().sentence;
    return [last, question(voice, view, prompt, begin(prompt), [])].map((each) => plain(each).replace("\uFE0E", ""));
  };
  expect(told("zh")).toEqual([
    "关羽发动「武圣」，将【桃】♦Q当【杀】对曹操使用",
    "关羽对你使用了【杀】，请出一张【闪】",
  ]);
  expect(told("en")).toEqual([
    "Guan Yu uses Peach\u00A0♦Q as Slash on Cao Cao, by Saint of War",
    "Guan Yu uses Slash on you. Answer with a Dodge",
  ]);
});
