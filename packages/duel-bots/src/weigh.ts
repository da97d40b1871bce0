// The rules of thumb for each kind of prompt.

import { legalTargets, type Mind, makeCard, ORDER, type Plan, sure, type Weigh } from "@taoyuan/duel/pack";
import type { About, CardId, Option, PromptKind } from "@taoyuan/protocol/duel";
import { contest, effectOn, elementOf, type Play, senseOf, slashValue } from "./card-sense.ts";
import { hpWorth, upgrade } from "./worth.ts";

/** A card that is used as itself does what it was kept for, so only part of its worth is given up. */
const OWN_USE = 0.6;
const CONVERTED_USE = 1.05;
/** What a skill without hints is taken to be good for. */
const UNHINTED_GAIN = 1.4;

/** The best way to use a card, of all the cards and targets that the option allows. */
function weighUse(mind: Mind, option: Option): Plan {
  const { duel, me } = mind;
  const rule = mind.rule(sure(option.use));
  const share = option.skill === option.via ? OWN_USE : CONVERTED_USE;
  let best: Plan = { value: -Infinity };
  for (const parts of payments(mind, option)) {
    const play: Play = { user: me, rule, parts };
    let plan: Plan;
    if (rule.type === "equipment") plan = { value: upgrade(mind, duel.card(sure(parts[0]))) };
    else if (option.with !== undefined) plan = borrowSword(mind, option, play);
    else if (option.targets) plan = mind.aim({ id: "", targets: option.targets }, (one) => effectOn(mind, one, play));
    else
      plan = {
        value: legalTargets(duel, me, makeCard(duel, rule, parts, me)).reduce(
          (sum, one) => sum + effectOn(mind, one, play),
          0,
        ),
      };
    const value = plan.value - share * mind.cost(parts);
    if (value > best.value) best = { value, cards: parts, targets: plan.targets };
  }
  return best;
}

/** The cheapest cards that make it. A Slash's colour can matter, so the cheapest of the other colour is tried too. */
function payments(mind: Mind, { cards, use }: Option): CardId[][] {
  if (!cards) return [[]];
  const sorted = mind.byWorth(cards.from);
  const cheapest = sorted.slice(0, cards.min);
  if (cards.min > 1 || sorted.length === 1 || use !== "slash") return [cheapest];
  const { color } = mind.duel.card(sure(sorted[0]));
  const other = sorted.find((card) => mind.duel.card(card).color !== color);
  return other === undefined ? [cheapest] : [cheapest, [other]];
}

function borrowSword(mind: Mind, { with: seat, targets }: Option, play: Play): Plan {
  const holder = mind.at(seat);
  const slashes = mind.mayHold(holder, "slash");
  const spoils = (1 - slashes) * (mind.side(holder) < 0 ? 2.2 : -1) - slashes * mind.side(holder);
  const slash = { ...play, user: holder, rule: mind.rule("slash"), parts: [] };
  return mind.aim({ id: "", targets }, (victim) => spoils + slashes * senseOf(slash.rule).effect(mind, victim, slash));
}

const weighPlay: Weigh = (mind, option, about) => {
  if (option.use) return weighUse(mind, option);
  if (option.choice === "recast") return mind.pay(option, 1);
  const skill = sure(mind.skill(option.skill));
  const hint = skill.bot?.asks?.play;
  if (hint) return hint(mind, option, about);
  // Nothing stops an action that is free and unlimited, and its price may be hp.
  const endless = !skill.action?.once && !skill.limited && !option.cards;
  return endless && (mind.beliefs.actions > 0 || mind.me.hp <= 2) ? null : unhinted(mind, option, about);
};

/** When in the play phase an option's moment comes. Cards go as themselves before any is converted. */
export function orderOf(mind: Mind, { use, skill, via, choice }: Option): number {
  if (choice === "recast") return ORDER.prepare;
  if (!use) return mind.skill(skill)?.bot?.order ?? ORDER.draw + 1;
  const rule = mind.rule(use);
  if (rule.type === "equipment") return ORDER.equip;
  return senseOf(rule).order - (skill === via || rule.family === "slash" ? 0 : 0.05);
}

/** Takes a skill to be good for its owner and bad for whomever it names, and pays for it with the cheapest cards. */
const unhinted: Weigh = (mind, option, about) => {
  if (option.with !== undefined && option.cards && !option.targets)
    return mind.strip(mind.at(option.with), option.cards.from);
  if (option.use && option.targets) return weighUse(mind, option);
  if (option.targets) return mind.aim(option, (target) => -UNHINTED_GAIN * mind.side(target));
  const named = about.target === undefined || about.target === mind.me.seat ? null : mind.at(about.target);
  if (about.need === "slash" && named) return mind.pay(option, slashValue(mind, named, option.use));
  return mind.pay(option, named ? -UNHINTED_GAIN * mind.side(named) : UNHINTED_GAIN);
};

const weighResponse: Weigh = (mind, option, { need, card = "", count = 1 }) => {
  const { me } = mind;
  if (!option.cards) return { value: 9 }; // others are asked to pay
  const reward = need === "dodge" ? mind.trait(me, "whenDodging") : 0;
  if (mind.holds(me, sure(need)) < count || mind.harm(me, 1, elementOf(card)) === 0) return mind.pay(option, reward);
  return mind.pay(option, reward + Math.max(2.65, -mind.harm(me)));
};

const weighNullify: Weigh = (mind, option, { card, source, target, count = 0 }) => {
  const rule = mind.rule(sure(card));
  const play: Play = { user: mind.at(source ?? target), rule, parts: [] };
  const effect = effectOn(mind, mind.at(target), play);
  return mind.pay(option, (count % 2 === 0 ? -effect : effect) + 0.1);
};

const weighRescue: Weigh = (mind, option, about) => {
  const hint = mind.skill(option.skill)?.bot?.rescue;
  if (hint) return hint(mind, option, about);
  const { me } = mind;
  const { target, count = 1 } = about;
  const dying = mind.at(target);
  const cures = mind.holds(me, "peach") + (dying === me ? mind.holds(me, "wine") : 0);
  // A skill that saves its owner is kept for when the cards fall short.
  if (!option.use && dying === me) return { ...mind.pay(option, 0), value: cures < count ? 20 : 0.1 };
  if (dying === me) return mind.pay(option, option.use === "wine" ? 12 : 10);
  const hopeless = option.use && option.cards && cures + dying.hand.length / 4 < count;
  return hopeless ? null : mind.pay(option, mind.side(dying) * (hpWorth(1) + 2));
};

/** Beside a friend who started it, the bot is glad to lose. */
const weighPindian: Weigh = (mind, option, about) => {
  const hinted = mind.skill(about.skill)?.bot?.contest?.(mind, option, about);
  if (hinted) return hinted;
  const starter = mind.at(about.source);
  return starter !== mind.me && mind.side(starter) > 0
    ? mind.pay(option, 0)
    : { value: 0, cards: [contest(mind).card] };
};

const weighSkill: Weigh = (mind, option, about) => {
  const hint = mind.skill(about.skill)?.bot?.asks?.[sure(about.ask)];
  if (hint) return hint(mind, option, about);
  if (about.ask === "help") return mind.pay(option, 2 * mind.side(mind.at(about.source)));
  return unhinted(mind, option, about);
};

function weighCard(mind: Mind, option: Option, about: About): Plan | null {
  const { duel, me } = mind;
  if (about.card === "harvest") return { value: 1, cards: mind.byWorth(sure(option.cards).from).slice(-1) };
  if (about.ask === "burn") return mind.pay(option, mind.harm(mind.at(about.target), 1, "fire"));
  if (about.card !== "borrowed_sword") return unhinted(mind, option, about);
  const weapon = duel.equipped(me, "weapon");
  const kept = weapon && mind.side(mind.at(about.source)) < 0 ? mind.lossOf(me, weapon.id) + 1 : 0;
  return mind.pay(option, kept + slashValue(mind, mind.at(about.target), option.use));
}

const weighRedraw: Weigh = (mind, { choice }) => {
  const { me } = mind;
  return {
    value: choice === "redraw" ? me.hand.length : me.hand.reduce((sum, card) => sum + mind.lossOf(me, card), 0),
  };
};

export const WEIGHS: Record<Exclude<PromptKind, "hero" | "draft" | "lineup">, Weigh> = {
  play: weighPlay,
  discard: (mind, option) => mind.pay(option, 0),
  respond: weighResponse,
  nullify: weighNullify,
  rescue: weighRescue,
  pindian: weighPindian,
  skill: weighSkill,
  card: weighCard,
  mode: (mind, option, about) => (mind.duel.mode.bot?.asks?.[about.ask ?? ""] ?? unhinted)(mind, option, about),
  redraw: weighRedraw,
  kingdom: () => ({ value: 0 }),
};
