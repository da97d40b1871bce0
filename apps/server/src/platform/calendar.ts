export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Days and weeks in the hall's time zone, named YYYY-MM-DD. */
export class Calendar {
  readonly #format: Intl.DateTimeFormat;

  constructor(timeZone: string) {
    this.#format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short" });
  }

  day(time: number): string {
    return this.#format.format(time);
  }

  /** The first moment of the next day. Every time zone's midnight falls on a quarter of an hour. */
  endOfDay(time: number): Date {
    const [today, quarter] = [this.day(time), 15 * MINUTE];
    let end = time - (time % quarter);
    while (this.day(end) === today) end += quarter;
    return new Date(end);
  }

  /** The first moment of a day, and that of the day after it. No time zone is a day away from UTC. */
  bounds(day: string): { start: Date; end: Date } {
    let start = new Date(Date.parse(day) - DAY);
    while (this.day(start.getTime()) < day) start = this.endOfDay(start.getTime());
    return { start, end: this.endOfDay(start.getTime()) };
  }

  /** A week is named for its Monday. */
  week(time: number): string {
    const day = new Date(this.day(time));
    return new Date(day.getTime() - ((day.getUTCDay() + 6) % 7) * DAY).toISOString().slice(0, 10);
  }
}
