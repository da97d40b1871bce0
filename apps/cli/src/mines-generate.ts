import { once } from "node:events";
import { generate } from "@taoyuan/minesweeper";
import { Refusal } from "@taoyuan/protocol";
import { type BoardFlags, readBoardFlags } from "./mines-settings.ts";
import { quitWhenOutputCloses } from "./terminal.ts";

export async function printBoards(flags: BoardFlags & { first?: [number, number]; count: number }): Promise<void> {
  const { settings, random } = readBoardFlags(flags, "en");
  const { width, height } = settings;
  const [x, y] = flags.first ?? [Math.floor(width / 2), Math.floor(height / 2)];
  if (x >= width || y >= height) {
    throw new Refusal("invalid_request", `--first is off the board, which runs from 0,0 to ${width - 1},${height - 1}`);
  }
  quitWhenOutputCloses();
  for (let printed = 0; printed < flags.count; printed++) {
    const mines = generate(settings, y * width + x, random).map((cell) => [cell % width, Math.floor(cell / width)]);
    const line = JSON.stringify({ width, height, first: [x, y], mines });
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
  }
}
