import {
  cardsOf,
  discard,
  type Hero,
  type Player,
  pickFrom,
  pileOf,
  putOnPile,
  type Skill,
  slash,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const GRUDGES = "grudges";

const xiansi: Skill = {
  id: "xiansi",
  name: { zh: "陷嗣", en: "Doomed Heir" },
  text: {
    zh: "准备阶段，你可以把至多两名角色的各一张牌置为你的“逆”。其他角色能对你使用【杀】时，可以弃置两张“逆”，视为对你使用一张【杀】。",
    en: "In your prepare phase you may take one card each from up to two players as Grudges. Another player who could Slash you may discard two Grudges to do so.",
  },
  rulings: [
    { zh: "可以选自己的牌。", en: "He may be one of the two." },
    {
      zh: "他不能拒绝这张【杀】。它没有颜色，只能以他为目标，照常受范围和次数限制，不能用来打出。",
      en: "He can't refuse that Slash. It has no colour and no other target, needs range, counts toward the limit as usual, and can't be played for a Duel or a Raid.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动陷嗣，把至多两名角色的各一张牌置为“逆”？",
      en: "Doomed Heir: take a card from up to two players as Grudges?",
    },
    pick: { zh: "选择{target}的一张牌置为“逆”", en: "Pick a card of {target}'s to become a Grudge." },
  },
  piles: { [GRUDGES]: { name: { zh: "逆", en: "Grudges" } } },
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "prepare") return;
      const holders = duel.living().filter((player) => cardsOf(player).length > 0);
      const answer = holders.length > 0 && (yield* power.offer([{ targets: somePlayers(holders, 2) }]));
      if (!answer) return;
      for (const target of duel.inActionOrder(answer.targets)) {
        if (!owner.alive || cardsOf(target).length === 0) continue;
        const offers = target === owner ? [{ cards: someCards(cardsOf(owner)) }] : pickFrom(target);
        const { cards } = yield* power.askMust(owner, offers, { ask: "pick", target: target.seat });
        yield* putOnPile(duel, owner, GRUDGES, cards, target);
      }
    },
  },
  supplies: {
    byOthers: true,
    recipes: ({ owner }, { verb }) =>
      verb === "use" ? [{ rule: slash, from: pileOf(owner, GRUDGES), count: 2, face: "price", only: owner }] : [],
    *procure({ duel, owner }, { cards }) {
      yield* discard(duel, owner, cards);
      return [];
    },
  },
  bot: {
    intent: () => -1,
    asks: {
      invoke(mind, option) {
        const best = (target: Player): number =>
          Math.max(...pickFrom(target).map(({ cards }) => mind.strip(target, sure(cards).from).value));
        // Each Grudge is half a Slash for his foes.
        return mind.aim(option, (target) => (target === mind.me ? -1 : best(target) - (mind.me.hp > 1 ? 0.4 : 1)));
      },
    },
  },
};

export const liuFeng: Hero = {
  id: "liu_feng",
  name: { zh: "刘封", en: "Liu Feng" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [xiansi],
  level: 18,
};
