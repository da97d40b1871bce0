import {
  type CardId,
  draw,
  type Flow,
  give,
  type Hero,
  inAttackRange,
  loseHp,
  type Mind,
  type Player,
  type Power,
  pickFrom,
  possible,
  requestUse,
  type Skill,
  slash,
  someCards,
  somePlayers,
  sure,
  take,
  without,
} from "@taoyuan/duel/pack";
import { nameVictim } from "./name-victim.ts";

const enyuan: Skill = {
  id: "enyuan",
  name: { zh: "恩怨", en: "Debts Repaid" },
  text: {
    zh: "你一次获得另一名角色至少两张牌后，可以令其摸一张牌。你每受到其他角色的1点伤害，可以令其交给你一张手牌，否则其失去1点体力。",
    en: "When you get two or more of another player's cards at once, you may let them draw one. For each point of damage another player deals you, you may make them give you a hand card or lose 1 hp.",
  },
  rulings: [
    {
      zh: "没有手牌的伤害来源只能失去体力。分两次各得一张牌不算。",
      en: "A source with no hand card loses the hp. Two gifts of one card each earn no draw.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动恩怨，令{target}交给你一张手牌或失去1点体力？",
      en: "Debts Repaid: make {target} give you a hand card or lose 1 hp?",
    },
    thank: { zh: "是否发动恩怨，令{target}摸一张牌？", en: "Debts Repaid: let {target} draw a card?" },
    give: { zh: "交给{source}一张手牌，否则失去1点体力", en: "Give {source} a hand card, or lose 1 hp." },
  },
  on: {
    *damageTaken(power, { source, amount }) {
      const { duel, owner } = power;
      if (!source || source === owner) return;
      for (let point = 0; point < amount && source.alive; point++) {
        if (!(yield* power.confirm({ target: source.seat }))) continue;
        const offers = possible({ cards: someCards(source.hand) });
        const gift = yield* power.askMay(source, offers, { ask: "give", source: owner.seat });
        yield* gift ? give(duel, source, owner, gift.cards) : loseHp(duel, source);
      }
    },
  },
  onOthers: {
    *afterLoss(power, { hand, equipment, to, receiver }, loser) {
      if (receiver !== power.owner || to !== "hand" || hand.length + equipment.length < 2 || !loser.alive) return;
      if (yield* power.confirm({ ask: "thank", target: loser.seat })) draw(power.duel, loser, 1);
    },
  },
  bot: {
    whenHurt: 1.3,
    asks: {
      thank: (mind, _, { target }) => ({ value: mind.side(mind.at(target)) }),
      give: (mind, option, { source }) => mind.pay(option, 0.6 * mind.side(mind.at(source)) - mind.harm(mind.me)),
    },
  },
};

const xuanhuo: Skill = {
  id: "xuanhuo",
  name: { zh: "眩惑", en: "Dazzle" },
  text: {
    zh: "摸牌阶段，你可以不摸牌，改为令另一名角色摸两张牌，再指定一名其能杀到的角色。除非其对该角色使用【杀】，否则你获得其两张牌。",
    en: "Instead of your draw, you may have another player draw two, and name someone whom they can Slash. Unless they do, you take two of their cards.",
  },
  rulings: [
    {
      zh: "可以指定他自己。无人可指定时，直接获得两张牌。",
      en: "He may name himself. If nobody can be named, he takes the cards.",
    },
    {
      zh: "两张牌都选定后才一起获得，因此会触发恩怨。",
      en: "He picks both cards before he sees either, and takes them together, which sets off Debts Repaid.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动眩惑，放弃摸牌，改为令另一名角色摸两张牌？",
      en: "Dazzle: have another player draw two in place of your draw?",
    },
    name: { zh: "指定{source}要杀的角色", en: "Name whom {source} is to Slash." },
    slash: {
      zh: "对{target}使用一张【杀】，否则{source}获得你的两张牌",
      en: "Slash {target}, or {source} takes two of your cards.",
    },
    pick: {
      zh: "选择{target}的一张牌获得（还要选{count}张）",
      en: "Pick a card of {target}'s to take ({count} to go).",
    },
  },
  on: {
    *drawing(power, drawing) {
      const { duel, owner } = power;
      const answer = !drawing.replaced && (yield* power.offer([{ targets: somePlayers(duel.others(owner)) }]));
      if (!answer) return;
      drawing.replaced = true;
      const dupe = sure(answer.targets[0]);
      draw(duel, dupe, 2);

      const victim = yield* nameVictim(power, dupe);
      if (victim) {
        const about = power.about({ ask: "slash", source: owner.seat, target: victim.seat });
        if (yield* requestUse(duel, dupe, { need: slash, kind: "skill", about, target: victim })) return;
      }
      if (owner.alive) yield* take(duel, owner, dupe, yield* pickTwo(power, dupe));
    },
  },
  bot: {
    asks: {
      invoke: (mind, option) => mind.aim(option, (dupe) => dazzleValue(mind, dupe)),
      name: (mind, option) => mind.aim(option, (victim) => mind.slashValue(victim)),
      slash: (mind, option, { source, target }) =>
        mind.pay(option, mind.slashValue(mind.at(target), option.use) + (mind.side(mind.at(source)) < 0 ? 3.5 : 0)),
    },
  },
};

/** A hand card is drawn by lot only after both picks, so that the first tells him nothing. */
function* pickTwo(power: Power, dupe: Player): Flow<CardId[]> {
  const gear: CardId[] = [];
  let unseen = 0;
  for (let count = 2; count > 0; count--) {
    const offers = without(dupe, [...gear, ...dupe.hand.slice(0, unseen)], () => pickFrom(dupe));
    if (offers.length === 0) break;
    const { cards } = yield* power.askMust(power.owner, offers, { ask: "pick", target: dupe.seat, count });
    if (dupe.equipment.includes(sure(cards[0]))) gear.push(...cards);
    else unseen++;
  }
  return [...gear, ...power.duel.random.sample(dupe.hand, unseen)];
}

/** Beside a plain draw. A friend gains a card by enyuan; a foe is worth it for their equipment, if they can't strike. */
function dazzleValue(mind: Mind, dupe: Player): number {
  if (mind.side(dupe) > 0) return mind.side(dupe) - 0.5;
  const spoils = dupe.equipment.map((card) => Math.max(0, mind.lossOf(dupe, card) - 1));
  const gain = 2 * spoils.reduce((sum, each) => sum + each, 0) - 0.3;
  const strikes = inAttackRange(mind.duel, dupe).length > 0 ? 1 - 0.72 ** (dupe.hand.length + 2) : 0;
  return (1 - strikes) * gain - strikes * 4;
}

export const faZheng: Hero = {
  id: "fa_zheng",
  name: { zh: "法正", en: "Fa Zheng" },
  kingdom: "shu",
  gender: "male",
  hp: 3,
  skills: [enyuan, xuanhuo],
  level: 20,
};
