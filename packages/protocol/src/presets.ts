import { z } from "zod";
import { GameData, GameId, visibleLine } from "./basics.ts";
import type { Routes } from "./endpoint.ts";
import { limits } from "./limits.ts";

const PresetName = z.object({ game: GameId, name: visibleLine(limits.presetName) });

const Preset = PresetName.extend({ options: GameData });
export type Preset = z.infer<typeof Preset>;

const Presets = z.object({ presets: z.array(Preset) });

export const presetRoutes = {
  "GET /me/presets": { summary: "The caller's named sets of options", access: "player", reply: Presets },
  "PUT /me/presets": {
    summary: "Keep a game's options under a name, in place of any that have it",
    access: "player",
    body: Preset,
    reply: Presets,
  },
  "DELETE /me/presets": { summary: "Forget a set of options", access: "player", query: PresetName, reply: Presets },
} as const satisfies Routes;
