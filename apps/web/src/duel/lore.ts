import type { Text } from "@taoyuan/protocol";
import type {
  CardId,
  CardInfo,
  Catalog,
  HeroInfo,
  KindInfo,
  Mode,
  ModeInfo,
  Role,
  RoleInfo,
  SkillInfo,
} from "@taoyuan/protocol/duel";
import { untranslated } from "./names.ts";

const byId = <T extends { id: unknown }>(items: T[]): Map<T["id"], T> => new Map(items.map((item) => [item.id, item]));

/** A card of a pack that has left the hall. */
type LostCard = { id: CardId; name: string; suit: null; rank: null };

/** The catalog, for looking things up. What it doesn't have goes by its id. */
export class Lore {
  readonly catalog: Catalog;
  readonly #cards: Map<CardId, CardInfo>;
  readonly #kinds: Map<string, KindInfo>;
  readonly #heroes: Map<string, HeroInfo>;
  readonly #skills: Map<string, SkillInfo>;
  readonly #underModes = new Map<Mode | null, Lore>();

  constructor(catalog: Catalog) {
    this.catalog = catalog;
    this.#cards = byId(catalog.cards);
    this.#kinds = byId(catalog.kinds);
    this.#heroes = byId([...catalog.heroes, ...catalog.bosses]);
    this.#skills = byId(catalog.skills);
  }

  /** With cards and skills worded as they work in this mode. */
  under(mode: Mode | null): Lore {
    const known = this.#underModes.get(mode);
    if (known) return known;
    const { texts } = this.mode(mode);
    const reworded = <T extends { id: string; text: Text }>(items: T[]): T[] =>
      items.map((item) => ({ ...item, text: texts[item.id] ?? item.text }));
    const { catalog } = this;
    const lore = new Lore({ ...catalog, kinds: reworded(catalog.kinds), skills: reworded(catalog.skills) });
    this.#underModes.set(mode, lore);
    return lore;
  }

  card(id: CardId): CardInfo | LostCard {
    return this.#cards.get(id) ?? { id, name: `#${id}`, suit: null, rank: null };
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
    const unknown = { kingdom: "qun", gender: "male", hp: 0, pack: "", oneOnOne: true, portrait: null } as const;
    return this.#heroes.get(id) ?? { id, name, skills: [], ...unknown };
  }

  /** A hero's skill, or a card's own effect under the card's name. */
  skill(id: string): SkillInfo {
    const { name, text, prompts } = this.kind(id);
    return this.#skills.get(id) ?? { id, name, text, prompts, tags: [], choices: {}, grants: [], rulings: [] };
  }

  mode(id: Mode | null): ModeInfo {
    const name = untranslated(id ?? "");
    const seats = { min: 0, max: 0, usual: 0 };
    const flags = { ranked: false, queued: false, ladder: false, botsFill: false, namesFirst: false };
    const unknown = {
      seats,
      ...flags,
      roles: [],
      sides: [],
      posts: [],
      leftOut: [],
      bosses: [],
      faces: [],
      prompts: {},
      choices: {},
      texts: {},
      chosenRoles: false,
      swaps: false,
    };
    return (
      this.catalog.modes.find((mode) => mode.id === id) ?? { id: id ?? "", name, blurb: name, text: name, ...unknown }
    );
  }

  role(mode: Mode | null, id: Role): RoleInfo {
    const unknown = { id, name: untranslated(id), goal: untranslated(""), hidden: false, leads: false, skills: [] };
    return this.mode(mode).roles.find((role) => role.id === id) ?? unknown;
  }

  packName(id: string): Text {
    return this.catalog.packs.find((pack) => pack.id === id)?.name ?? untranslated(id);
  }

  pileName(id: string): Text {
    return this.catalog.piles[id] ?? untranslated(id);
  }

  isHero(id: string): boolean {
    return this.#heroes.has(id);
  }

  isKind(id: string): boolean {
    return this.#kinds.has(id);
  }
}
