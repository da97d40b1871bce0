import type { Text } from "@taoyuan/protocol";
import type { Strings } from "../ui/index.ts";

const coins = (count: number): string => (count === 1 ? "1 coin" : `${count} coins`);

export const strings = {
  title: { zh: "图鉴", en: "Collection" },
  subtitle: {
    zh: "排位始终开放全部武将，胜负与收藏无关",
    en: "Rated games always use the whole pool of heroes, so nothing bought wins one",
  },
  tabs: {
    heroes: { zh: "武将", en: "Heroes" },
    cards: { zh: "卡牌", en: "Cards" },
    backs: { zh: "牌背", en: "Card backs" },
  },
  coins: (count: number) => ({ zh: `${count} 铜钱`, en: coins(count) }),
  ledger: { zh: "收支记录", en: "Ledger" },
  visitor: {
    zh: "每打完一局都有经验和铜钱。登录后就能开始收集。",
    en: "Every finished game earns experience and coins. Log in to start collecting.",
  },
  logIn: { zh: "登录", en: "Log in" },

  heroesMean: {
    zh: "升级解锁武将，也可以用铜钱提前购买。拥有的武将用于人机对战，以及桌主要求使用收藏的牌桌。",
    en: "Levels unlock heroes, and coins buy them early. Yours are offered in quick games against bots, and at tables whose host asks for it.",
  },
  kingdom: { zh: "势力", en: "Kingdom" },
  all: { zh: "全部", en: "All" },
  ownedHeroes: (owned: number, all: number) => ({ zh: `已拥有 ${owned}/${all}`, en: `Owned: ${owned} of ${all}` }),
  heroPage: { zh: "细则与战绩", en: "Rulings and record" },
  lockedHeroes: { zh: "尚未解锁", en: "Still locked" },
  owned: { zh: "已拥有", en: "Owned" },
  terms: (level: number, price: number) => ({
    zh: `${level} 级或 ${price} 铜钱`,
    en: `Level ${level} or ${coins(price)}`,
  }),
  unlocksAt: (level: number, price: number) => ({
    zh: `升到 ${level} 级自动解锁，或现在花 ${price} 铜钱购买。`,
    en: `Yours for nothing at level ${level}, or now for ${coins(price)}.`,
  }),
  health: (hp: number) => ({ zh: `体力 ${hp}`, en: `${hp} health` }),
  pack: (name: Text) => ({ zh: `${name.zh}包`, en: `${name.en} pack` }),
  notOneOnOne: { zh: "只在多人局中出场", en: "Only in games of four or more" },

  buy: (price: number) => ({ zh: `${price} 铜钱购买`, en: `Buy for ${coins(price)}` }),
  short: (missing: number) => ({ zh: `还差 ${missing} 铜钱`, en: `${coins(missing)} short` }),
  askBuy: (name: Text) => ({ zh: `购买「${name.zh}」？`, en: `Buy ${name.en}?` }),
  buyMeans: (price: number, purse: number) => ({
    zh: `花费 ${price} 铜钱，还剩 ${purse - price}。`,
    en: `It costs ${coins(price)}, which leaves you ${purse - price}.`,
  }),
  confirmBuy: { zh: "购买", en: "Buy" },
  bought: (name: Text) => ({ zh: `「${name.zh}」归你了`, en: `${name.en} is yours` }),

  cardsMean: (count: number) => ({
    zh: `所有人共用同一副 ${count} 张的牌，不需要解锁。`,
    en: `Everyone draws from the same ${count} cards. None needs unlocking.`,
  }),
  copies: (count: number) => ({ zh: `${count} 张`, en: count === 1 ? "1 copy" : `${count} copies` }),
  range: (range: number) => ({ zh: `攻击范围 ${range}`, en: `Range ${range}` }),

  backsMean: {
    zh: "对手看到的你的手牌，就是这个样子。",
    en: "This is how your hand looks to the others at the table.",
  },
  use: { zh: "使用", en: "Use" },
  inUse: { zh: "使用中", en: "In use" },
} satisfies Strings;
