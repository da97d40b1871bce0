import type { Text } from "@taoyuan/protocol";
import { locales } from "./i18n.ts";

/** A length of time as 1:05. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The time of day if it was today; otherwise the date as well. */
export function formatTime(time: number): Text {
  const date = new Date(time);
  const today = new Date();
  const options: Intl.DateTimeFormatOptions = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  if (date.toDateString() !== today.toDateString()) Object.assign(options, { month: "short", day: "numeric" });
  if (date.getFullYear() !== today.getFullYear()) options.year = "numeric";
  return { zh: date.toLocaleString(locales.zh, options), en: date.toLocaleString(locales.en, options) };
}

/** As a `datetime-local` field has it: the device's own time, or empty. */
export function toTimeField(time: number | null): string {
  return time === null ? "" : new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export const fromTimeField = (typed: string): number | null => (typed ? new Date(typed).getTime() : null);

/** Joins the class names that apply. */
export function cx(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
