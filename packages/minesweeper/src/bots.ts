import type { Bots, Random } from "@taoyuan/game";
import type { BotLevel } from "@taoyuan/protocol";
import { emptyView, neighboursOf, reduce, type View } from "@taoyuan/protocol/minesweeper";
import { advise } from "./advise.ts";
import type { MinesweeperTypes } from "./types.ts";

/** Bots differ only in pace: the mean pause before each cell. */
const PAUSE_MS: Record<BotLevel, number> = { random: 1500, easy: 2600, normal: 1300, hard: 550, master: 350 };

/** Away from the numbers if it can be, since most covered cells beside them are mines by now. */
function guess(view: View, random: Random): number {
  const isCovered = (cell: number): boolean => (view.cells[cell] as number) < 0;
  const covered = [...view.cells.keys()].filter(isCovered);
  const inland = covered.filter((cell) => neighboursOf(view, cell).every(isCovered));
  return random.pick(inland.length > 0 ? inland : covered);
}

export const bots: Bots<MinesweeperTypes> = {
  create(level, seat, random) {
    let view = emptyView(seat);
    let last: number | null = null;
    return {
      see(event) {
        view = reduce(view, event);
      },
      decide({ n }) {
        const advice = level === "random" || view.beganAt === null ? null : advise(view, last ?? view.start ?? 0);
        last = advice?.kind === "safe" ? advice.cell : guess(view, random);
        return {
          action: { type: "open", n, x: last % view.width, y: Math.floor(last / view.width) },
          pauseMs: (PAUSE_MS[level] * random.between(50, 150)) / 100,
        };
      },
    };
  },
};
