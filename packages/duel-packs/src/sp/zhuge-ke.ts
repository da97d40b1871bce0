import {
  type Card,
  type CardId,
  cardsOf,
  dealDamage,
  discard,
  discardable,
  dodge,
  type Hero,
  hpOf,
  inAttackRange,
  isBanned,
  loseHp,
  makeCard,
  type Offer,
  ORDER,
  paying,
  peach,
  peek,
  possible,
  relocate,
  type Skill,
  slash,
  someCards,
  somePlayers,
  sure,
  typeOf,
  wine,
} from "@taoyuan/duel/pack";

const aocai: Skill = {
  id: "aocai",
  name: { zh: "傲才", en: "Proud Talent" },
  text: {
    zh: "你在回合外需要使用或打出基本牌时，可以观看牌堆顶的两张牌，并用其中一张所需的牌响应。",
    en: "When you are asked for a basic card outside your turn, you may look at the top two cards of the deck, and answer with one that fits.",
  },
  rulings: [
    {
      zh: "没有手牌也能发动。没用其中的牌时，仍能用别的办法响应；剩下的牌顺序不变。",
      en: "It works with no hand. If he takes neither he may still answer another way, and the rest stay in order.",
    },
    {
      zh: "在八卦阵之后。无双的每张【闪】、决斗的每张【杀】、每次求桃都是新的机会。",
      en: "It comes after Eight Trigrams. Each Dodge against Lü Bu, each Slash of a Duel and each asking for rescue is a new chance.",
    },
  ],
  prompts: { take: { zh: "傲才：是否用其中一张牌响应？", en: "Proud Talent: answer with one of these cards?" } },
  choices: { neither: { zh: "都不用", en: "Neither" } },
  supplies: {
    recipes({ duel, owner }, { wanted }) {
      // One look serves for all that is wanted, so it goes by the first name.
      const rule = duel.turn === owner.seat ? undefined : [slash, dodge, peach, wine].find(wanted);
      return rule ? [{ rule, from: [], count: 0 }] : [];
    },
    *procure(power, { option }, { verb, wanted }) {
      const { duel, owner } = power;
      const asFound = (id: CardId): Card => makeCard(duel, duel.card(id).rule, [id]);
      power.announce();
      const fitting = peek(duel, owner, 2).filter((id) => {
        const card = asFound(id);
        return typeOf(card) === "basic" && wanted(card.rule) && !isBanned(owner, card, verb);
      });
      const offers = possible({ cards: someCards(fitting) }, { choice: "neither" });
      const { cards } = yield* power.askMust(owner, offers, { ask: "take" }, { secret: true });
      if (cards.length === 0) return null;

      relocate(duel, { cards, from: "deck", to: "table", reason: "reveal" });
      const card = asFound(sure(cards[0]));
      // The Fan alters only a plain Slash.
      return option.via && card.rule === slash ? cards : { card, skill: aocai.id };
    },
  },
  bot: { asks: { take: (_, { cards }) => ({ value: cards ? 1 : 0, cards: cards?.from.slice(0, 1) }) } },
};

const SPENT = "duwu_spent";

const duwu: Skill = {
  id: "duwu",
  name: { zh: "黩武", en: "Warmonger" },
  text: {
    zh: "出牌阶段，你可以选择攻击范围内的一名角色，弃置等同于其体力的牌，对其造成1点伤害。若其因此濒死，结算后你失去1点体力，且本回合不能再发动。",
    en: "In your play phase, choose a player in your attack range and discard as many cards as their hp to deal them 1 damage. If it leaves them dying, you then lose 1 hp and can't do so again this turn.",
  },
  rulings: [
    {
      zh: "无论对方获救还是阵亡，他都要失去体力。范围按弃牌之后计算。",
      en: "He loses the hp whether they are rescued or die. Range is measured without the discarded cards.",
    },
  ],
  prompts: {
    play: { zh: "选择一名角色，并弃置等同于其体力的牌", en: "Choose a player, and as many cards as their hp." },
  },
  marks: { [SPENT]: { zh: "黩武·已止", en: "War-weary" } },
  action: {
    offers({ duel, owner }) {
      if (SPENT in owner.marks) return [];
      const stock = discardable(duel, owner, cardsOf(owner));
      return [...new Set(inAttackRange(duel, owner).map(hpOf))].flatMap((hp) => {
        const aim = (): Offer[] =>
          possible({ targets: somePlayers(inAttackRange(duel, owner).filter((other) => hpOf(other) === hp)) });
        return hp === 0 ? aim() : paying(owner, stock, hp, aim);
      });
    },
    *run({ duel, owner }, { cards, targets }) {
      yield* discard(duel, owner, cards);
      const { felled } = yield* dealDamage(duel, { source: owner, target: sure(targets[0]) });
      if (!felled || !owner.alive) return;
      duel.mark(owner, SPENT);
      yield* loseHp(duel, owner);
    },
  },
  bot: {
    order: ORDER.late,
    asks: {
      play(mind, option) {
        // The last foe's death ends the game before he pays.
        const price = mind.harm(mind.me) * (mind.foes.length > 1 ? 0.6 : 0.25);
        return mind.aim(option, (target) => mind.harm(target) + (target.hp <= 1 ? price : 0));
      },
    },
  },
};

export const zhugeKe: Hero = {
  id: "zhuge_ke",
  name: { zh: "诸葛恪", en: "Zhuge Ke" },
  kingdom: "wu",
  gender: "male",
  hp: 3,
  skills: [aocai, duwu],
  level: 19,
};
