import type { Text } from "@taoyuan/protocol";
import type { CardId, CardInfo, Catalog, HeroInfo, KindInfo, SkillInfo } from "@taoyuan/protocol/duel";

const byId = <T extends { id: string }>(items: T[]): Map<string, T> => new Map(items.map((item) => [item.id, item]));

/** An old replay may name what the catalog no longer has. */
const untranslated = (id: string): Text => ({ zh: id, en: id });

/** The catalog, for looking things up. */
export class Lore {
  readonly catalog: Catalog;
  readonly #kinds: Map<string, KindInfo>;
  readonly #heroes: Map<string, HeroInfo>;
  readonly #skills: Map<string, SkillInfo>;

  constructor(catalog: Catalog) {
    this.catalog = catalog;
    this.#kinds = byId(catalog.kinds);
    this.#heroes = byId(catalog.heroes);
    this.#skills = byId(catalog.skills);
  }

  card(id: CardId): CardInfo {
    const card = this.catalog.cards[id];
    if (!card) throw new Error(`the catalog has no card ${id}`);
    return card;
  }

  kind(id: string): KindInfo {
    const text = untranslated(id);
    return this.#kinds.get(id) ?? { id, name: text, text, type: "basic", prompts: {} };
  }

  kindOf(card: CardId): KindInfo {
    return this.kind(this.card(card).name);
  }

  hero(id: string): HeroInfo {
    const name = untranslated(id);
    const unknown = { kingdom: "qun", gender: "male", hp: 0, pack: "standard", oneOnOne: false } as const;
    return this.#heroes.get(id) ?? { id, name, skills: [], ...unknown };
  }

  /** A hero's skill, or a card's own effect under the card's name. */
  skill(id: string): SkillInfo {
    const { name, text, prompts } = this.kind(id);
    return this.#skills.get(id) ?? { id, name, text, prompts, tags: [], choices: {} };
  }

  isKind(id: string): boolean {
    return this.#kinds.has(id);
  }
}
