import {
  cardsOf,
  changeMaxHp,
  discard,
  discardable,
  discardJudgementCard,
  draw,
  gainSkill,
  grantTurn,
  type Hero,
  NOTHING,
  ORDER,
  type Player,
  type Power,
  playable,
  possible,
  retry,
  type Skill,
  someCards,
  sure,
} from "@taoyuan/duel/pack";
import { banish, weighBanishing } from "../forest/cao-pi.ts";

const PATIENCE = "patience";
const PATIENCE_TO_AWAKEN = 4;
const KILLED = "lianpo_killed";
const EXCHANGED = "jilue_exchanged";

const patienceOf = ({ marks }: Player): number => marks[PATIENCE] ?? 0;
const spendPatience = ({ duel, owner }: Power): void => duel.mark(owner, PATIENCE, -1);

const renjie: Skill = {
  id: "renjie",
  name: { zh: "忍戒", en: "Forbearance" },
  text: {
    zh: "你每受到1点伤害，或在弃牌阶段每弃置一张手牌，获得一枚“忍”。",
    en: "You get a Patience for each point of damage you take, and for each hand card you discard in your discard phase.",
  },
  rulings: [
    {
      zh: "其他时候弃置的牌不算。觉醒后仍会获得。",
      en: "Cards discarded at other times give nothing. He goes on getting them after awakening.",
    },
  ],
  counters: { [PATIENCE]: { zh: "忍", en: "Patience" } },
  compulsory: true,
  on: {
    damageTaken: ({ duel, owner }, { amount }) => duel.mark(owner, PATIENCE, amount),
    cardsLost({ duel, owner }, { hand, shed }) {
      const isDiscardPhase = duel.phase === "discard" && duel.turn === owner.seat;
      if (isDiscardPhase && shed.length > 0 && hand.length > 0) duel.mark(owner, PATIENCE, hand.length);
    },
  },
  bot: { whenHurt: 0.7 },
};

const jilue: Skill = {
  id: "jilue",
  name: { zh: "极略", en: "Grand Design" },
  text: {
    zh: "你可以弃一枚“忍”，发动一次“鬼才”“放逐”“集智”或“制衡”，或在出牌阶段获得“完杀”直到回合结束。",
    en: "You may spend a Patience to use Dark Genius, Banish, Gathered Wisdom or Balance of Power once, or in your play phase to have No Quarter for the turn.",
  },
  rulings: [
    {
      zh: "刚因伤害得到的“忍”就可以用来放逐。没有“忍”时不会询问。",
      en: "The Patience just earned by damage can pay for Banish. With none he is not asked.",
    },
    {
      zh: "鬼才：用一张手牌改判。放逐：受到伤害后，令另一名角色按你已损失的体力摸牌并翻面。集智：使用非延时锦囊时摸一张牌。制衡：出牌阶段限一次，弃置任意张牌，再摸等量的牌。",
      en: "Dark Genius changes a judgement with a hand card. Banish, after damage, has another player draw for his lost hp and turn over. Gathered Wisdom draws a card for an instant trick. Balance of Power, once in his play phase, discards cards and draws as many.",
    },
  ],
  prompts: {
    play: { zh: "弃一枚“忍”：换牌，或获得完杀", en: "Spend a Patience to exchange cards, or to have No Quarter." },
    guicai: {
      zh: "是否弃一枚“忍”，打出一张手牌代替{target}的{cause}判定？",
      en: "Spend a Patience to replace {target}'s judgement for {cause} with a hand card?",
    },
    fangzhu: {
      zh: "是否弃一枚“忍”，令一名角色摸{count}张牌并翻面？",
      en: "Spend a Patience to have a player draw {count} and turn over?",
    },
    jizhi: { zh: "是否弃一枚“忍”，摸一张牌？", en: "Spend a Patience to draw a card?" },
  },
  choices: { zhiheng: { zh: "制衡", en: "Balance of Power" }, wansha: { zh: "完杀", en: "No Quarter" } },
  grants: ["wansha"],
  on: {
    damageTaken: (power) =>
      patienceOf(power.owner) > 0 ? banish(power, "fangzhu", () => spendPatience(power)) : NOTHING,
    *cardUsed(power, { card }) {
      if (card.rule.type !== "trick" || patienceOf(power.owner) === 0 || !(yield* power.confirm({ ask: "jizhi" })))
        return;
      spendPatience(power);
      draw(power.duel, power.owner, 1);
    },
  },
  onAnyone: {
    *judging(power, judgement) {
      const { duel, owner } = power;
      const { player, cause, card } = judgement;
      if (patienceOf(owner) === 0) return;
      const about = { ask: "guicai", target: player.seat, cause, cards: [card.id] };
      const answer = yield* power.offer(possible({ cards: someCards(playable(duel, owner, owner.hand)) }), about, {
        secret: true,
      });
      if (!answer) return;
      spendPatience(power);
      yield* discardJudgementCard(duel, player, yield* retry(power, judgement, sure(answer.cards[0])));
    },
  },
  action: {
    offers({ duel, owner }) {
      if (patienceOf(owner) === 0) return [];
      const stock = EXCHANGED in owner.marks ? [] : discardable(duel, owner, cardsOf(owner));
      const exchange = possible({ choice: "zhiheng", cards: someCards(stock, 1, Infinity) });
      return owner.skills.includes("wansha") ? exchange : [...exchange, { choice: "wansha" }];
    },
    *run(power, { option, cards }) {
      const { duel, owner } = power;
      spendPatience(power);
      if (option.choice === "wansha") return yield* gainSkill(duel, owner, "wansha", "turn");
      duel.mark(owner, EXCHANGED);
      yield* discard(duel, owner, cards);
      draw(duel, owner, cards.length);
    },
  },
  bot: {
    order: ORDER.trick - 0.4,
    asks: {
      play(mind, { cards }) {
        const { foes } = mind;
        if (!cards)
          return foes.length > 1 && foes.some(({ hp }) => hp <= 1) && mind.bestSlash() > 0 ? { value: 1 } : null;
        const poor = mind.byWorth(cards.from).filter((card) => mind.worth(card) < 0.9);
        return poor.length > 1 ? { value: 1, cards: poor } : null;
      },
      guicai: (mind, option, about) => mind.retrial(option, about),
      fangzhu: weighBanishing,
      jizhi: ({ me }) => ({ value: patienceOf(me) - 1.5 }),
    },
  },
};

const baiyin: Skill = {
  id: "baiyin",
  name: { zh: "拜印", en: "Take the Seal" },
  text: {
    zh: "准备阶段，若你有至少四枚“忍”，你减1点体力上限，获得“极略”。",
    en: "In your prepare phase, if you have four Patience or more, lose 1 max hp and gain Grand Design.",
  },
  rulings: [{ zh: "觉醒不消耗“忍”。", en: "Awakening spends none of them." }],
  awakening: true,
  grants: [jilue],
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "prepare" || patienceOf(owner) < PATIENCE_TO_AWAKEN) return;
      power.spend();
      yield* changeMaxHp(duel, owner, -1);
      yield* gainSkill(duel, owner, jilue.id);
    },
  },
};

const lianpo: Skill = {
  id: "lianpo",
  name: { zh: "连破", en: "Victory on Victory" },
  text: {
    zh: "任何回合结束后，若你在该回合杀死过角色，你可以进行一个额外回合。",
    en: "After any turn in which you killed a player, you may take an extra turn.",
  },
  rulings: [
    {
      zh: "杀死几人都只有一个额外回合；在额外回合里再杀人，可以再来一个。",
      en: "It is one turn, however many he killed. A kill in it earns another.",
    },
  ],
  prompts: { invoke: { zh: "是否发动连破，进行一个额外回合？", en: "Victory on Victory: take an extra turn?" } },
  counters: { [KILLED]: { zh: "连破", en: "Kills" } },
  onOthers: { died: ({ duel, owner }, { killer }) => (killer === owner ? duel.mark(owner, KILLED) : undefined) },
  onAnyone: {
    *turnEnded(power) {
      const { duel, owner } = power;
      if (!(KILLED in owner.marks)) return;
      duel.unmark(owner, KILLED);
      if (yield* power.confirm()) grantTurn(duel, owner);
    },
  },
};

export const shenSimaYi: Hero = {
  id: "shen_sima_yi",
  name: { zh: "神司马懿", en: "God Sima Yi" },
  kingdom: "god",
  gender: "male",
  hp: 4,
  skills: [renjie, baiyin, lianpo],
  level: 25,
};
