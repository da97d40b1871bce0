import {
  cardsOf,
  cardsWhere,
  declared,
  draw,
  give,
  type Hero,
  isSlash,
  ORDER,
  possible,
  type Skill,
  slash,
  someCards,
  somePlayers,
  sure,
  typeOf,
  useCard,
  useOffers,
  virtualWay,
} from "@taoyuan/duel/pack";
import { nameVictim } from "./name-victim.ts";

const mingce: Skill = {
  id: "mingce",
  name: { zh: "明策", en: "Clear Counsel" },
  text: {
    zh: "出牌阶段限一次，展示并交给另一名角色一张【杀】或装备牌，再指定一名其能杀到的角色。其选择：视为对该角色使用【杀】，或摸一张牌。",
    en: "Once in your play phase, show and give another player a Slash or an equipment card, and name someone whom they can Slash. They either Slash that player for free, or draw a card.",
  },
  rulings: [
    {
      zh: "给出的牌进入手牌并归其所有，所以武器不增加范围。【杀】的使用者和伤害来源是对方。",
      en: "They keep the gift either way. It goes to their hand, so a weapon adds no range. The Slash and its damage are theirs.",
    },
    {
      zh: "可以指定他自己。无人可指定时，对方摸一张牌。",
      en: "He may name himself. If nobody can be named, they draw.",
    },
  ],
  prompts: {
    play: { zh: "选择一张【杀】或装备牌，交给另一名角色", en: "Choose a Slash or an equipment card, and who gets it." },
    name: { zh: "指定{source}要杀的角色", en: "Name whom {source} is to Slash." },
    slash: {
      zh: "是否视为对{target}使用一张【杀】？否则摸一张牌",
      en: "Slash {target} for free? If not, draw a card.",
    },
  },
  action: {
    once: true,
    offers({ duel, owner }) {
      const gifts = cardsWhere(duel, owner, cardsOf(owner), (card) => isSlash(card) || typeOf(card) === "equipment");
      return possible({ cards: someCards(gifts), targets: somePlayers(duel.others(owner)) });
    },
    *run(power, { cards, targets }) {
      const { duel, owner } = power;
      const agent = sure(targets[0]);
      yield* give(duel, owner, agent, cards, true);
      const target = yield* nameVictim(power, agent);
      if (!target) return draw(duel, agent, 1);

      const offers = useOffers(duel, agent, virtualWay(slash, mingce.id), { target });
      const about = { ask: "slash", source: owner.seat, target: target.seat };
      const answer = yield* power.askMay(agent, offers, about, { secret: false });
      if (answer) yield* useCard(duel, agent, declared(duel, answer), { targets: [target] });
      else draw(duel, agent, 1);
    },
  },
  bot: {
    order: ORDER.late,
    asks: {
      play: (mind, option) => mind.aim(option, (agent) => 2.2 * mind.side(agent)),
      name: (mind, option) => mind.aim(option, (victim) => mind.slashValue(victim)),
      slash: (mind, { use }, { target }) => ({ value: mind.slashValue(mind.at(target), use) - 1 }),
    },
  },
};

const SHELTERED = "zhichi_sheltered";

const zhichi: Skill = {
  id: "zhichi",
  name: { zh: "智迟", en: "Late Wisdom" },
  text: {
    zh: "你在回合外受到伤害后，本回合【杀】和非延时锦囊对你无效。",
    en: "After you take damage outside your turn, Slashes and instant tricks have no effect on you for the rest of that turn.",
  },
  rulings: [
    {
      zh: "他仍能成为目标，【桃园结义】和【五谷丰登】也对他无效。技能伤害、传导的伤害和延时锦囊照常生效。",
      en: "He can still be targeted, and Peach Garden and Harvest pass him over too. Skills, damage along the chains and delayed tricks still reach him.",
    },
  ],
  compulsory: true,
  effects: {
    [SHELTERED]: {
      label: { zh: "智迟", en: "Late Wisdom" },
      vetoes: { unaffectedBy: (_, card) => isSlash(card) || card.rule.type === "trick" },
    },
  },
  on: {
    damageTaken(power) {
      const { duel, owner } = power;
      if (duel.turn === owner.seat || SHELTERED in owner.marks) return;
      power.announce();
      duel.mark(owner, SHELTERED);
    },
  },
};

export const chenGong: Hero = {
  id: "chen_gong",
  name: { zh: "陈宫", en: "Chen Gong" },
  kingdom: "qun",
  gender: "male",
  hp: 3,
  skills: [mingce, zhichi],
  level: 22,
  needsCompany: true,
};
