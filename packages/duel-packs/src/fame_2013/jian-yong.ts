import {
  addTarget,
  candidates,
  cardsWhere,
  type Flow,
  gainFromTable,
  type Hero,
  harvest,
  hasHandCards,
  ironChain,
  nullify,
  type Offer,
  objectionToTarget,
  type Player,
  type Power,
  peach,
  peachGarden,
  pindian,
  possible,
  removeTarget,
  type Skill,
  somePlayers,
  sure,
  typeOf,
  type Use,
  windfall,
  wine,
} from "@taoyuan/duel/pack";

const WON = "qiaoshui_won";
const LOST = "qiaoshui_lost";
const KIND = [windfall, peach, peachGarden, harvest];

const qiaoshui: Skill = {
  id: "qiaoshui",
  name: { zh: "巧说", en: "Silver Tongue" },
  text: {
    zh: "出牌阶段开始时，你可以与另一名角色拼点。若你赢，本回合你使用的下一张基本牌或非延时锦囊可以增加或减少一个目标；否则本回合你不能使用锦囊。",
    en: "As your play phase starts you may start a rank contest. If you win, your next basic card or instant trick this turn may gain or lose a target. If not, you can use no tricks this turn.",
  },
  rulings: [
    {
      zh: "增加的目标须合法，但不限距离，【无中生有】和【桃】也能加别人；【借刀杀人】要再指定被杀者。至少保留一个目标。",
      en: "An added target must be legal, but at any distance, and Windfall and Peach can add others. Borrowed Sword needs a victim for them too. The last target can't be removed.",
    },
    {
      zh: "【酒】、【闪】、【无懈可击】和救人的【桃】不能改目标，但会用掉机会；装备和延时锦囊不会。",
      en: "Wine, Dodge, Nullify and a rescue Peach can't be changed, but use up the chance. Equipment and delayed tricks don't use it up.",
    },
    {
      zh: "没赢时【无懈可击】和延时锦囊也不能用，但可以重铸。",
      en: "The ban includes Nullify and delayed tricks, but not recasting.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动巧说，与一名角色拼点？", en: "Silver Tongue: start a rank contest?" },
    adjust: {
      zh: "巧说：是否为{card}增加或减少一个目标？",
      en: "Silver Tongue: add a target to your {card}, or remove one?",
    },
  },
  choices: { add: { zh: "增加目标", en: "Add a target" }, remove: { zh: "减少目标", en: "Remove a target" } },
  effects: {
    [WON]: { label: { zh: "巧说·胜", en: "Persuasive" }, on: { cardPaid: adjust } },
    [LOST]: {
      label: { zh: "巧说·负", en: "Tongue-tied" },
      vetoes: { cannotUse: (_, rule) => typeOf({ rule }) === "trick" },
    },
  },
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "play" || !hasHandCards(owner)) return;
      const answer = yield* power.offer(possible({ targets: somePlayers(duel.others(owner).filter(hasHandCards)) }));
      if (answer) duel.mark(owner, (yield* pindian(power, sure(answer.targets[0]))) ? WON : LOST);
    },
  },
  bot: {
    intent: (choice) => (choice ? 0 : -0.5),
    asks: {
      // Easy Manner gives him a card back either way, so only his tricks are at stake.
      invoke(mind, option) {
        const { duel, me } = mind;
        const { chance } = mind.contest();
        const tricks = cardsWhere(duel, me, me.hand, (card) => typeOf(card) === "trick" && card.rule !== nullify);
        const risk = (1 - chance) * 0.7 * mind.cost(tricks);
        return mind.aim(option, (rival) => 0.4 * chance - mind.side(rival) - risk);
      },
      adjust(mind, option, { card }) {
        const rule = mind.rule(sure(card));
        const helps = (target: Player): boolean => KIND.includes(rule) || (rule === ironChain && target.chained);
        const sign = option.choice === "add" ? 1 : -1;
        const holder = option.with === undefined ? 0 : -2 * mind.side(mind.at(option.with));
        return mind.aim(option, (target) => holder + sign * mind.side(target) * (helps(target) ? 1 : -1));
      },
    },
  },
};

function* adjust(power: Power, use: Use): Flow {
  const { duel, owner } = power;
  const { rule } = use.card;
  if (rule.type !== "basic" && rule.type !== "trick") return;
  duel.unmark(owner, WON);
  if (use.aims.length === 0 || rule === wine || (rule === peach && !use.asAction)) return;

  const aimed = use.aims.map(({ target }) => target);
  const fresh = (rule.targets === "self" ? duel.living() : candidates(duel, owner, rule)).filter(
    (other) => !aimed.includes(other) && !objectionToTarget(duel, owner, use.card, other, true),
  );
  const { victims } = rule;
  const offers: Offer[] = victims
    ? fresh.map((holder) => ({ choice: "add", with: holder.seat, targets: somePlayers(victims(duel, holder)) }))
    : possible({ choice: "add", targets: somePlayers(fresh) });
  if (aimed.length > 1) offers.push({ choice: "remove", targets: somePlayers(aimed) });
  const answer = yield* power.offer(offers, { ask: "adjust", card: rule.id }, { secret: false });
  if (!answer) return;

  const { option } = answer;
  const chosen = sure(answer.targets[0]);
  if (option.choice === "remove") removeTarget(duel, use, chosen);
  else if (option.with === undefined) addTarget(duel, use, chosen);
  else addTarget(duel, use, duel.at(option.with), chosen);
}

const zongshiJy: Skill = {
  id: "zongshi_jy",
  name: { zh: "纵适", en: "Easy Manner" },
  text: {
    zh: "你拼点后，若你赢，可以获得对方的拼点牌；否则可以收回自己的。",
    en: "After a rank contest of yours, you may take the other player's card if you won, and your own if you didn't.",
  },
  rulings: [
    {
      zh: "别人发起的拼点也算。平局时收回自己的牌。",
      en: "It works whoever started the contest. A tie returns his own card.",
    },
  ],
  prompts: { invoke: { zh: "是否发动纵适，获得这张拼点牌？", en: "Easy Manner: take this card?" } },
  onAnyone: {
    *contested(power, { players, cards: both, winner }) {
      const { duel, owner } = power;
      const place = players.indexOf(owner);
      if (place < 0) return;
      const cards = duel.onTable([sure(both[winner === owner ? 1 - place : place])]);
      if (cards.length > 0 && (yield* power.confirm({ cards }))) gainFromTable(duel, owner, cards);
    },
  },
};

export const jianYong: Hero = {
  id: "jian_yong",
  name: { zh: "简雍", en: "Jian Yong" },
  kingdom: "shu",
  gender: "male",
  hp: 3,
  skills: [qiaoshui, zongshiJy],
  level: 24,
};
