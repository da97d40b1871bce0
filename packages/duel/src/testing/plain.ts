// The engine's own tests play with heroes who have no skills, but for one who can Slash again and again.
import { ruleset } from "../index.ts";
import { testing } from "./index.ts";

export const words = (en) => ({ zh: en, en });

export function plainHero(id, fields) {
  return { id, name: words(id), kingdom: "qun", gender: "male", hp: 4, skills: [], ...fields };
}

const tireless = {
  id: "tireless",
  name: words("Tireless"),
  text: words("Use any number of Slashes."),
  adjusts: { useLimit: (limit, _, { family }) => (family === "slash" ? Infinity : limit) },
};

export const plainPack = {
  id: "plain",
  version: 1,
  name: words("Plain"),
  heroes: [
    ...["soldier", "archer", "rider", "guard", "cook"].map((id) => plainHero(id)),
    plainHero("scout", { skills: [tireless] }),
    ...Array.from({ length: 20 }, (_, number) => plainHero(`recruit_${number}`)),
  ],
};

export const { scene } = testing(ruleset([plainPack]));
export * from "./index.ts";
