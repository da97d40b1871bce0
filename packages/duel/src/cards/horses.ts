import type { Text } from "@taoyuan/protocol";
import type { CardRule } from "../engine/rules.ts";
import { equipment } from "./equipment.ts";

function attackHorse(id: string, name: Text): CardRule {
  return equipment("attack_horse", {
    id,
    name,
    text: { zh: "你到其他角色的距离−1。", en: "Your distance to others is 1 less." },
    compulsory: true,
    adjusts: { distanceToOthers: (distance) => distance - 1 },
  });
}

function defenseHorse(id: string, name: Text): CardRule {
  return equipment("defense_horse", {
    id,
    name,
    text: { zh: "其他角色到你的距离+1。", en: "Others' distance to you is 1 more." },
    compulsory: true,
    adjusts: { distanceFromOthers: (distance) => distance + 1 },
  });
}

export const HORSES = [
  attackHorse("chitu", { zh: "赤兔", en: "Red Hare" }),
  attackHorse("dayuan", { zh: "大宛", en: "Ferghana" }),
  attackHorse("zixing", { zh: "紫骍", en: "Violet Bay" }),
  defenseHorse("dilu", { zh: "的卢", en: "Hex Mark" }),
  defenseHorse("jueying", { zh: "绝影", en: "Shadow Runner" }),
  defenseHorse("zhuahuang", { zh: "爪黄飞电", en: "Golden Hoof" }),
  defenseHorse("hualiu", { zh: "骅骝", en: "Chestnut" }),
];
