import { type Logger, pino } from "pino";
import type { Config } from "./config.ts";

export type Log = Logger;

/** JSON lines on stderr. Of an error only the stack and code are kept: drivers attach queries and their values. */
export function createLog(level: Config["LOG_LEVEL"]): Log {
  const err = (error: unknown): object =>
    error instanceof Error
      ? { stack: error.stack, code: (error as { code?: unknown }).code }
      : { stack: String(error) };
  return pino({ level, base: undefined, serializers: { err } }, process.stderr);
}
