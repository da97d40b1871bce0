import type { Bots } from "@taoyuan/game";
import type { DuelTypes } from "../match.ts";
import { randomAction } from "./random.ts";

export const bots: Bots<DuelTypes> = {
  create: (_level, _seat, random) => ({
    see() {},
    decide: (prompt) => ({ action: randomAction(prompt, random), pauseMs: random.between(300, 900) }),
  }),
};
