import type { MatchStatus, Seat } from "@taoyuan/protocol";
import { DAY, MINUTE } from "../platform/calendar.ts";

const FORFEIT_MS = 2 * MINUTE;
/** How long a match waits once everyone has gone. One without a table is in nobody's way. */
export const DESERTED_MS = { atTable: 10 * MINUTE, alone: DAY };

export interface AttendanceTerms {
  /** Whether someone who stays away while another waits gives up the match. */
  forfeits: boolean;
  desertedMs: number;
}

type Verdict = { at: number; seat: Seat | "everyone" };

/** Which of a match's people are disconnected, and when that will count against them. Times are running times. */
export class Attendance {
  readonly #terms: AttendanceTerms;
  readonly #now: () => number;
  /** Since when each person has been away; null while present. */
  readonly #awaySince = new Map<Seat, number | null>();

  constructor(terms: AttendanceTerms, now: () => number) {
    this.#terms = terms;
    this.#now = now;
  }

  mark(seat: Seat, present: boolean): void {
    // After an outage that cut everyone off, the first one back must not win by being first.
    if (present && this.next()?.seat === "everyone") this.restart();
    this.#awaySince.set(seat, present ? null : (this.#awaySince.get(seat) ?? this.#now()));
  }

  /** For someone who has resigned. */
  excuse(seat: Seat): void {
    this.#awaySince.delete(seat);
  }

  /** Starts every countdown again, as after a pause. */
  restart(): void {
    for (const [seat, since] of this.#awaySince) if (since !== null) this.#awaySince.set(seat, this.#now());
  }

  away(): MatchStatus["away"] {
    return this.#absences().map(([seat, since]) => ({ seat, until: this.#terms.forfeits ? since + FORFEIT_MS : null }));
  }

  /** The next time that an absence ends something, if nobody comes or goes before then. */
  next(): Verdict | null {
    const absences = this.#absences().sort(([, a], [, b]) => a - b);
    const [first] = absences;
    const last = absences.at(-1);
    if (!first || !last) return null;
    if (absences.length === this.#awaySince.size) return { at: last[1] + this.#terms.desertedMs, seat: "everyone" };
    return this.#terms.forfeits ? { at: first[1] + FORFEIT_MS, seat: first[0] } : null;
  }

  #absences(): [Seat, number][] {
    return [...this.#awaySince].filter((entry): entry is [Seat, number] => entry[1] !== null);
  }
}
