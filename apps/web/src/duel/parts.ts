// What other screens may draw of the duel. Put `WithLore` around them; only `CardBack` does without.
export { CardBack } from "./cards/card-back.tsx";
export { CardFace, typeOf } from "./cards/card-face.tsx";
export { HeroCard } from "./heroes/hero-card.tsx";
export { Portrait } from "./heroes/portrait.tsx";
export { SkillList } from "./heroes/skill-list.tsx";
export { heroPath } from "./names.ts";
export { HeroSearchField, useHeroSearch } from "./search/hero-search.tsx";
export { useLore, WithLore } from "./with-lore.tsx";
export { kingdomNames, typeNames } from "./words/terms.ts";
