// Seeded games with the pack, each hero featured in turn.
import { isDeepStrictEqual } from "node:util";
import type { Pack, Ruleset } from "@taoyuan/duel";
import { auditSecrecy, auditSoundness, type Trial } from "@taoyuan/duel/audit";
import { type Skill, sure } from "@taoyuan/duel/pack";
import { playWithBots } from "./bot-game.ts";
import { attempt, type Order, report } from "./reports.ts";

/** One on one, open teams and hidden roles. */
const MODES = ["single", "team", "identity"];
/** Each is short, and takes the view of one player. */
const SECRECY_GAMES = 10;
/** For each seat. A search guesses at hidden cards, which a skill may not expect, and a few are enough to show that. */
const SEARCHES = 2;

/** Games that one line of the report stands for. */
type Series = { subject: string; modes: string[]; featuring: string[] };
type Audit = { games: string; count: number; play(trial: Trial): void };

function seriesOf(rules: Ruleset, { heroes, cards = [], modes = [] }: Pack): Series[] {
  const own = modes.map(({ id }) => id);
  return [
    ...heroes.map(({ id }) => ({
      subject: `the hero ${id}`,
      modes: [...MODES, ...own].filter((mode) => rules.modes.get(mode)?.offers?.(sure(rules.heroes.get(id))) ?? true),
      featuring: [id],
    })),
    ...(cards.length > 0 ? [{ subject: "the pack's cards", modes: MODES, featuring: [] }] : []),
    ...own.map((id) => ({ subject: `the mode ${id}`, modes: [id], featuring: [] })),
  ];
}

function withoutHints<Value>(skills: Skill[], work: () => Value): Value {
  const hinted = skills.flatMap((skill) => (skill.bot ? { skill, bot: skill.bot } : []));
  for (const { skill } of hinted) skill.bot = undefined;
  try {
    return work();
  } finally {
    for (const { skill, bot } of hinted) skill.bot = bot;
  }
}

/** `used` gathers the skills and cards that bots chose to use. */
function auditsOf(rules: Ruleset, skills: Skill[], used: Set<unknown>): Audit[] {
  function playTwice(trial: Trial): void {
    const events = playWithBots(rules, trial, SEARCHES);
    if (!isDeepStrictEqual(events, playWithBots(rules, trial))) {
      throw new Error(
        "The same game came out differently a second time.\nUse duel.random for chance, and keep state in marks and piles, never in variables.",
      );
    }
    for (const event of events) {
      if ("skill" in event) used.add(event.skill);
      if (event.type === "used" || event.type === "played") used.add(event.card);
    }
  }
  const unhinted: Audit = {
    games: "game between bots with no hints",
    count: 1,
    play: (trial) => withoutHints(skills, () => playWithBots(rules, trial)),
  };
  return [
    { games: "random game", count: 1, play: (trial) => auditSoundness(rules, trial) },
    { games: "game between bots", count: 1, play: playTwice },
    ...(skills.some(({ bot }) => bot) ? [unhinted] : []),
    { games: "game that looks for leaks", count: SECRECY_GAMES, play: (trial) => auditSecrecy(rules, trial) },
  ];
}

/** Gives how many games were played, or null at the first fault. */
async function play(order: Order, series: Series, audits: Audit[], packs: string[]): Promise<number | null> {
  const { subject, modes, featuring } = series;
  let played = 0;
  for (const audit of audits) {
    for (const mode of modes) {
      for (let game = 1; game <= audit.count * order.games; game++, played++) {
        const trial = { options: { mode, packs }, seed: `${subject} ${mode} ${game}`, featuring };
        const doing = `${subject}, in a ${audit.games} (${mode}, number ${game})`;
        if (!(await attempt(order, doing, () => audit.play(trial)))) return null;
      }
    }
  }
  return played;
}

export async function auditGames(order: Order, rules: Ruleset, pack: Pack, skills: Skill[]): Promise<void> {
  const packs = [...rules.packs.values()].flatMap(({ id, optional }) => (optional && id !== pack.id ? [] : id));
  const used = new Set<unknown>();
  const audits = auditsOf(rules, skills, used);
  for (const series of seriesOf(rules, pack)) {
    const played = await play(order, series, audits, packs);
    // Every hero of the pack may be dealt in any game, so one fault would be told many times.
    if (played === null) return;
    report("ok", `${series.subject}: ${played} games are sound, keep their secrets, and are played by bots`);
  }
  const chosen = [
    ...skills.filter(
      ({ action, conversions, supplies, prompts }) => action || conversions || supplies || prompts?.invoke,
    ),
    ...(pack.cards ?? []).map(({ rule }) => rule),
  ];
  for (const id of new Set(chosen.map(({ id }) => id)))
    if (!used.has(id)) report("note", `no bot used ${id} in these games; see "Hints for bots" in the manual`);
}
