import type { Text } from "@taoyuan/protocol";
import type { Gain } from "@taoyuan/protocol/duel";

/** A share from 0 to 1 as whole points of a percentage. */
export const points = (share: number): number => Math.round(100 * share);

/** What a move gains, as a sentence about it. */
export function gainText({ kind, amount }: Gain): Text {
  const [share, count] = [points(amount), Number(amount.toFixed(1))];
  const cards = count === 1 ? "card" : "cards";
  switch (kind) {
    case "wins":
      if (share >= 100) return { zh: "这样当场就能获胜。", en: "It wins on the spot." };
      return { zh: `这样当场获胜的机会多 ${share}%。`, en: `It wins on the spot ${share} more times in 100.` };
    case "survives":
      if (share >= 100) return { zh: "这样才能活下来。", en: "It keeps you alive." };
      return { zh: `这样活过本回合的机会多 ${share}%。`, en: `You live through the turn ${share} more times in 100.` };
    case "fells":
      return { zh: `这样击败一名敌人的机会多 ${share}%。`, en: `It fells a foe ${share} more times in 100.` };
    case "spares":
      return { zh: `这样保住一名同伴的机会多 ${share}%。`, en: `It saves a friend ${share} more times in 100.` };
    case "hurts":
      return {
        zh: `这样平均多让敌方失去 ${count} 点体力。`,
        en: `On average it costs the other side ${count} more health.`,
      };
    case "keeps_health":
      return { zh: `这样己方平均多留 ${count} 点体力。`, en: `On average it leaves your side ${count} more health.` };
    case "strips":
      return {
        zh: `这样平均多让敌方失去 ${count} 张牌。`,
        en: `On average it costs the other side ${count} more ${cards}.`,
      };
    case "keeps_cards":
      return { zh: `这样己方平均多留 ${count} 张牌。`, en: `On average it leaves your side ${count} more ${cards}.` };
    case "prospects":
      if (share < 1) return { zh: "几种走法相差不大。", en: "There is little between the choices here." };
      return {
        zh: `这样往后更有利，胜率约高 ${share}%。`,
        en: `It leaves you better placed, by about ${share} in 100.`,
      };
  }
}
