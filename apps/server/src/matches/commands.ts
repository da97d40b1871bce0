import type { BotSpeed, MatchSync, Player } from "@taoyuan/protocol";
import type { Viewer } from "./sheet.ts";

type Committed = { seq: number };

/** What can be asked of a match, on whichever node it runs, and what each answers. */
interface Commands {
  act: [{ userId: string; action: unknown }, Committed];
  resign: [{ userId: string }, Committed];
  entrust: [{ userId: string }, Committed];
  pace: [{ userId: string; speed: BotSpeed; skip: boolean }, Record<string, never>];
  return: [{ userId: string }, Committed];
  join: [{ player: Player & { id: string } }, Committed];
  call_off: [object, Record<string, never>];
  draw: [{ userId: string; agree: boolean }, Record<string, never>];
  advise: [{ userId: string }, { action: Record<string, unknown>; reason?: Record<string, unknown> }];
  sync: [{ viewer: Viewer; since: number }, MatchSync];
}

export type CommandKind = keyof Commands;
export type Command<Kind extends CommandKind = CommandKind> = {
  [Each in Kind]: { kind: Each } & Commands[Each][0];
}[Kind];
export type Outcome<Kind extends CommandKind = CommandKind> = Commands[Kind][1];
