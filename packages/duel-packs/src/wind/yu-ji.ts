import {
  arrows,
  barbarians,
  borrowedSword,
  clearTable,
  type Duel,
  dismantle,
  dodge,
  draw,
  duelCard,
  type Flow,
  fireAttack,
  fireSlash,
  type Hero,
  harvest,
  ironChain,
  loseHp,
  nullify,
  type Option,
  type Player,
  type Power,
  peach,
  peachGarden,
  putOnPile,
  relocate,
  type Skill,
  slash,
  snatch,
  sure,
  thunderSlash,
  windfall,
  wine,
} from "@taoyuan/duel/pack";

const CLAIM = "claim";
const TRICKS = [duelCard, dismantle, snatch, windfall, borrowedSword, barbarians, arrows, peachGarden, harvest];
const CLAIMABLE = [slash, fireSlash, thunderSlash, dodge, peach, wine, ...TRICKS, nullify, fireAttack, ironChain];
/** The share of true claims above which a bot expects no doubt: from a foe with hp to spare, and from one with none. */
const TRUSTED = 0.6;
const TOO_DEAR_TO_DOUBT = 0.2;

const guhuo: Skill = {
  id: "guhuo",
  name: { zh: "蛊惑", en: "Beguile" },
  text: {
    zh: "你可以扣置一张手牌，声称它是任意基本牌或非延时锦囊，并使用或打出。其他角色可以质疑。无人质疑则生效；有人质疑时，若为假，质疑者各摸一张牌，此牌作废；若为真，质疑者各失去1点体力，此牌是♥才生效。",
    en: "You may use or play a hand card face down as any basic card or instant trick. The others may doubt it. Undoubted, it works. If it is doubted and false, each doubter draws a card, and it is void. If it is true, each doubter loses 1 hp, and it works only if it is ♥.",
  },
  rulings: [
    {
      zh: "声称的牌按无颜色判断是否合法，不能声称重铸。【杀】的属性也是声称的一部分。",
      en: "The claim must be legal for a card of no colour, and can't be a recast. A Slash's element is part of the claim.",
    },
    {
      zh: "作废的牌不计入次数，也不消耗【酒】；他可以再次响应。",
      en: "A void card counts toward no limit and spends no Wine. He may answer again.",
    },
    {
      zh: "看得到他手牌的队友，以及体力不足1的角色，不能质疑。",
      en: "A teammate who sees his hand can't doubt, nor can anyone with no hp.",
    },
    {
      zh: "声称的【无懈可击】作废后，所有人重新获得这次响应的机会。",
      en: "After a void Nullify, the same window opens again for everyone.",
    },
    {
      zh: "配合朱雀羽扇时，声称的是普通【杀】。只能声称经典牌堆里的牌。",
      en: "With the Fan, what he claims is a plain Slash. Only the classic deck's cards can be claimed.",
    },
  ],
  prompts: {
    doubt: {
      zh: "{source}声称扣置的牌是{card}。是否质疑？",
      en: "{source} says that the face-down card is {card}. Do you doubt it?",
    },
  },
  choices: { doubt: { zh: "质疑", en: "Doubt" } },
  piles: { [CLAIM]: { name: { zh: "蛊惑", en: "Claim" }, secret: true } },
  supplies: {
    again: true,
    recipes: ({ owner }) => CLAIMABLE.map((rule) => ({ rule, from: owner.hand, count: 1, face: "hidden" })),
    *procure(power, { option, cards, targets: chosen }, _, aimed) {
      const { duel, owner } = power;
      const [card, cardId, { seat }] = [claimOf(duel, option), sure(cards[0]), owner];
      // Those who may doubt a Borrowed Sword must know its victim too.
      const targets = (option.with === undefined ? aimed : [...aimed, ...chosen]).map((target) => target.seat);
      duel.log?.tell({ type: "claimed", seat, skill: guhuo.id, card, targets });
      yield* putOnPile(duel, owner, CLAIM, cards);
      const doubters = yield* gatherDoubts(power, card);

      relocate(duel, { cards, from: owner, to: "table", reason: "reveal" });
      const { name, suit } = duel.card(cardId);
      const isTrue = name === card;
      const works = doubters.length === 0 || (isTrue && suit === "heart");
      const seats = doubters.map((doubter) => doubter.seat);
      duel.log?.tell({ type: "claim_settled", seat, card, cardId, doubters: seats, true: isTrue, works });
      for (const doubter of doubters) {
        if (isTrue) yield* loseHp(duel, doubter);
        else draw(duel, doubter, 1);
      }
      if (works) return cards;
      clearTable(duel, cards);
      return null;
    },
  },
  bot: {
    // A true ♥ punishes a doubter and works all the same. A bluff only feeds a foe who has no reason to believe it.
    bonus({ duel, me, foes, beliefs }, option, [card]) {
      if (option.skill !== guhuo.id || !option.use || typeof card !== "number") return 0;
      const { name, suit, rule } = duel.card(card);
      const believed = beliefs.honesty(me) >= (foes.some(({ hp }) => hp > 1) ? TRUSTED : TOO_DEAR_TO_DOUBT);
      if (name !== claimOf(duel, option)) return believed ? -0.6 : -100;
      if (suit === "heart") return 1.2;
      // A doubt costs them the hp that the Slash might have, and can't be dodged.
      return rule.family === "slash" && !believed ? 1 : -0.2;
    },
    asks: {
      doubt(mind, _, { source }) {
        const claimant = mind.at(source);
        const honesty = mind.beliefs.honesty(claimant);
        // A lie that is caught brings a card and spoils theirs. Some noise keeps the bot from being read.
        const caught = 1 - 1.8 * mind.side(claimant) + mind.random.between(-5, 5) / 10;
        return { value: (1 - honesty) * caught + honesty * mind.harm(mind.me) * (mind.me.hp > 1 ? 1 : 3) };
      },
    },
  },
};

/** The Fan makes a Fire Slash of what is claimed to be a plain one. */
function claimOf({ rules }: Duel, { use, via }: Option): string {
  return rules.skills.get(via ?? "")?.alters?.from.id ?? sure(use);
}

function* gatherDoubts(power: Power, card: string): Flow<Player[]> {
  const { duel, owner } = power;
  const confidants = duel.confidants(owner);
  const doubters: Player[] = [];
  for (const other of duel.others(owner)) {
    if (other.hp < 1 || confidants.includes(other.seat)) continue;
    const doubt = yield* power.askMay(other, [{ choice: "doubt" }], { ask: "doubt", source: owner.seat, card });
    if (!doubt) continue;
    power.tellChoice(doubt);
    doubters.push(other);
  }
  return doubters;
}

export const yuJi: Hero = {
  id: "yu_ji",
  name: { zh: "于吉", en: "Yu Ji" },
  kingdom: "qun",
  gender: "male",
  hp: 3,
  skills: [guhuo],
  level: 22,
};
