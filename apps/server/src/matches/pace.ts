import type { BotSpeed, Seat } from "@taoyuan/protocol";

/** The share of its usual pause that a bot keeps. */
const SHARES: Record<BotSpeed, number> = { slow: 1.6, normal: 1, fast: 0.35 };

/** How fast the people of one match want its bots to move. */
export class Pace {
  readonly #wishes = new Map<Seat, { speed: BotSpeed; skip: boolean }>();

  wish(seat: Seat, speed: BotSpeed, skip: boolean): void {
    this.#wishes.set(seat, { speed, skip });
  }

  /** The slowest that any of the `people` wants: 0 only if all are out of the game, and have asked to skip the rest. */
  share(people: Seat[], isOut: (seat: Seat) => boolean): number {
    const shares = people.map((seat) => {
      const { speed = "normal", skip = false } = this.#wishes.get(seat) ?? {};
      return skip && isOut(seat) ? 0 : SHARES[speed];
    });
    return Math.max(0, ...shares);
  }
}
