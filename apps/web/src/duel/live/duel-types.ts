import type { Position } from "@taoyuan/client";
import type { Action, Event, Prompt, View } from "@taoyuan/protocol/duel";

export type DuelTypes = { view: View; event: Event; prompt: Prompt; action: Action };
export type DuelPosition = Position<DuelTypes>;
