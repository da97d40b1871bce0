import { type Config, type DuelTypes, duelGame, type Ruleset, ruleset } from "@taoyuan/duel";
import { duelBots } from "@taoyuan/duel-bots";
import type { Game } from "@taoyuan/game";
import { LRUCache } from "lru-cache";
import { guarded } from "./guarded.ts";

const RULESETS_KEPT = 32;

/**
 * The duel as each match plays it: with the built-in packs, and only those of the host's that the match uses. So a
 * pack changes nothing in any other match, and only its own matches pay for being guarded.
 */
export class DuelGames {
  readonly #rules: Ruleset;
  readonly #games = new LRUCache<string, Game<DuelTypes>>({ max: RULESETS_KEPT });

  constructor(rules: Ruleset) {
    this.#rules = rules;
  }

  of({ pins }: Pick<Config, "pins">): Game<DuelTypes> {
    return this.with(Object.keys(pins?.packs ?? {}));
  }

  /** A pack that isn't loaded is left out, and the match then refuses to start. */
  with(ids: string[]): Game<DuelTypes> {
    const packs = [...this.#rules.packs.values()].filter(({ id, house }) => !house || ids.includes(id));
    const addOns = packs.flatMap(({ id, house }) => (house ? id : []));
    let game = this.#games.get(addOns.join());
    if (!game) {
      const rules = packs.length === this.#rules.packs.size ? this.#rules : ruleset(packs);
      game = { ...duelGame(rules), bots: { ...duelBots(rules), advises: true } };
      this.#games.set(addOns.join(), game);
    }
    return addOns.length > 0 ? guarded({ ...game, addOns }) : game;
  }
}
