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
  readonly #kept = new LRUCache<string, { rules: Ruleset; game: Game<DuelTypes> }>({ max: RULESETS_KEPT });

  constructor(rules: Ruleset) {
    this.#rules = rules;
  }

  of({ pins }: Pick<Config, "pins">): Game<DuelTypes> {
    return this.with(Object.keys(pins?.packs ?? {}));
  }

  /** A pack that isn't loaded is left out, and the match then refuses to start. */
  with(ids: string[]): Game<DuelTypes> {
    const { game } = this.#find(ids);
    return game.addOns ? guarded(game) : game;
  }

  rulesWith(ids: string[]): Ruleset {
    return this.#find(ids).rules;
  }

  #find(ids: string[]): { rules: Ruleset; game: Game<DuelTypes> } {
    const packs = [...this.#rules.packs.values()].filter(({ id, house }) => !house || ids.includes(id));
    const addOns = packs.flatMap(({ id, house }) => (house ? id : []));
    let found = this.#kept.get(addOns.join());
    if (!found) {
      const rules = packs.length === this.#rules.packs.size ? this.#rules : ruleset(packs);
      const game = { ...duelGame(rules), bots: { ...duelBots(rules), advises: true } };
      found = { rules, game: addOns.length > 0 ? { ...game, addOns } : game };
      this.#kept.set(addOns.join(), found);
    }
    return found;
  }
}
