// All the types that an author's editor knows, as the module "taoyuan/pack". The build makes taoyuan.d.ts of this.
import type * as kit from "@taoyuan/duel/pack";
import type { Scene, Script } from "@taoyuan/duel/scenes";

export type * from "@taoyuan/duel/pack";

/** What the default export of `pack.mjs` is handed. */
export type Kit = typeof kit;

/** What the default export of each `*.test.mjs` is handed. */
export interface TestKit {
  test(name: string, run: () => void | Promise<void>): void;
  /** A position, one seat a string, such as `"zhang_fei 3, hand slash♠7 dodge, equipped axe"`. It is A's play phase. */
  scene(...script: Script): Scene;
  /** Fails the test unless the two are deeply equal. */
  same(actual: unknown, expected: unknown): void;
}
