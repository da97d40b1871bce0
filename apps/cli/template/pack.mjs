/** @import { Kit, Pack, Skill } from "taoyuan/pack" */

/**
 * The hall calls this with all that a pack is made of. Ids are shared by all packs, so each starts with this one's.
 * @param {Kit} kit
 * @returns {Pack}
 */
export default function define({ draw }) {
  /** @type {Skill} */
  const gleaning = {
    id: "my_pack_gleaning",
    name: { zh: "拾穗", en: "Gleaning" },
    text: { zh: "你受到伤害后，可以摸一张牌。", en: "After you take damage, you may draw a card." },
    prompts: { invoke: { zh: "是否发动拾穗，摸一张牌？", en: "Gleaning: draw a card?" } },
    on: {
      *damageTaken(power) {
        if (yield* power.confirm()) draw(power.duel, power.owner, 1);
      },
    },
  };

  return {
    id: "my_pack",
    version: 1,
    name: { zh: "my_pack", en: "my_pack" },
    heroes: [
      {
        id: "my_pack_farmer",
        name: { zh: "老农", en: "Old Farmer" },
        kingdom: "qun",
        gender: "male",
        hp: 4,
        skills: [gleaning],
      },
    ],
  };
}
