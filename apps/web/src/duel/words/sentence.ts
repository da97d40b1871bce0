import type { Language, Seat, Text } from "@taoyuan/protocol";
import type { CardId, Suit } from "@taoyuan/protocol/duel";
import type { Lore } from "../lore.ts";
import { rankSign, suitNames, suitSigns } from "./terms.ts";

/** A stretch of a sentence. Names stand out, and `topic` is what hovering over one explains. */
export interface Part {
  text: string;
  tone?: "hero" | "card" | "skill" | "red" | "black";
  topic?: Topic;
}
export type Sentence = Part[];

/** Something that can be explained. */
export type Topic = { kind: string } | { skill: string } | { hero: string };

export type Slots = Record<string, Sentence | string | number | undefined>;

/** Says a sentence that is given in both languages. */
export type Say = (zh: string, en: string, slots?: Slots) => Sentence;

export const plain = (sentence: Sentence): string => sentence.map(({ text }) => text).join("");

/** Makes sentences about one table in one language. */
export class Voice {
  readonly lore: Lore;
  readonly language: Language;
  readonly #heroAt: (seat: Seat) => string | null;
  readonly #playerAt: (seat: Seat) => string;

  constructor(lore: Lore, language: Language, heroAt: (seat: Seat) => string | null, playerAt: (seat: Seat) => string) {
    this.lore = lore;
    this.language = language;
    this.#heroAt = heroAt;
    this.#playerAt = playerAt;
  }

  /** Fills each `{name}` of the template from `slots`. */
  say(template: Text, slots: Slots = {}): Sentence {
    return template[this.language].split(/\{(\w+)\}/).flatMap((piece, at) => {
      const filling = at % 2 === 0 ? piece : (slots[piece] ?? "");
      if (typeof filling === "object") return filling;
      return filling === "" ? [] : [{ text: String(filling) }];
    });
  }

  /** For several sentences that share some slots. */
  sayer(common: Slots): Say {
    return (zh, en, slots) => this.say({ zh, en }, { ...common, ...slots });
  }

  list(items: Sentence[]): Sentence {
    const comma = { text: this.language === "zh" ? "、" : ", " };
    return items.flatMap((item, at) => (at === 0 ? item : [comma, ...item]));
  }

  /** A seat goes by its hero's name, or until it has one by its player's. */
  seat(seat: Seat | undefined): Sentence {
    if (seat === undefined) return [];
    const hero = this.#heroAt(seat);
    return hero === null ? [{ text: this.#playerAt(seat), tone: "hero" }] : this.hero(hero);
  }

  seats(seats: Seat[]): Sentence {
    return this.list(seats.map((seat) => this.seat(seat)));
  }

  player(seat: Seat): Sentence {
    return [{ text: this.#playerAt(seat), tone: "hero" }];
  }

  hero(id: string): Sentence {
    return [{ text: this.lore.hero(id).name[this.language], tone: "hero", topic: { hero: id } }];
  }

  kind(id: string | undefined): Sentence {
    if (id === undefined) return [];
    const name = this.lore.kind(id).name[this.language];
    return [{ text: this.language === "zh" ? `【${name}】` : name, tone: "card", topic: { kind: id } }];
  }

  /** A hero's skill, or a card's effect. */
  skill(id: string | undefined): Sentence {
    if (id === undefined || this.lore.isKind(id)) return this.kind(id);
    const name = this.lore.skill(id).name[this.language];
    return [{ text: this.language === "zh" ? `「${name}」` : name, tone: "skill", topic: { skill: id } }];
  }

  pile(id: string): Sentence {
    const name = this.lore.pileName(id)[this.language];
    return [{ text: this.language === "zh" ? `“${name}”` : name, tone: "skill" }];
  }

  suit(suit: Suit | undefined): Sentence {
    return suit ? [{ text: `${suitSigns[suit]}${suitNames[suit][this.language]}`, tone: colourOf(suit) }] : [];
  }

  /** Physical cards, each with its suit and rank. */
  cards(ids: CardId[]): Sentence {
    return this.list(
      ids.map((id) => {
        const { name, suit, rank } = this.lore.card(id);
        if (!suit) return this.kind(name);
        const index = `${this.language === "zh" ? "" : "\u00A0"}${suitSigns[suit]}${rankSign(rank)}`;
        return [...this.kind(name), { text: index, tone: colourOf(suit) }];
      }),
    );
  }

  /** "3 cards", for cards that the viewer doesn't see. */
  count(count: number): Sentence {
    return this.say({ zh: " {count} 张牌", en: count === 1 ? "a card" : "{count} cards" }, { count });
  }
}

export const colourOf = (suit: Suit): "red" | "black" => (suit === "heart" || suit === "diamond" ? "red" : "black");
