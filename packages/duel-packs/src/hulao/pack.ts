import type { Pack } from "@taoyuan/duel/pack";
import { hulaoPass } from "./mode.ts";

/** The mode is a pack because its boss has skills of the standard heroes. */
export const hulao: Pack = { id: "hulao", version: 1, name: hulaoPass.name, heroes: [], modes: [hulaoPass] };
