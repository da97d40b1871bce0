import type { PuzzleTry } from "@taoyuan/protocol";

/** As "+12" or "−7". */
export function changeOf({ before, after }: NonNullable<PuzzleTry["ratings"]>): string {
  return after < before ? `−${before - after}` : `+${after - before}`;
}
