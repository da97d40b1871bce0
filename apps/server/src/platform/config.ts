import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { DatabaseUrl } from "./database-url.ts";
import { isClone, root } from "./installation.ts";
import { StartupError } from "./startup-error.ts";

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be an address like ${example}` });
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const ADDRESS_OR_RANGE = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

/** How many proxies stand in front, or their addresses. "on" is one, so that a client can't name its own address. */
const TrustProxy = z.string().transform((text, context): false | number | string[] => {
  if (/^(off|false|0)$/i.test(text)) return false;
  if (/^(on|true)$/i.test(text)) return 1;
  if (/^\d$/.test(text)) return Number(text);
  const proxies = text.split(",").map((proxy) => proxy.trim());
  if (proxies.every((proxy) => ADDRESS_OR_RANGE.safeParse(proxy).success)) return proxies;
  context.addIssue("must be on, off, the number of proxies, or their addresses");
  return z.NEVER;
});

const Settings = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .default(isClone ? join(root, "data") : envPaths("taoyuan", { suffix: "" }).data),
  DATABASE_URL: DatabaseUrl.optional(),
  REDIS_URL: url(/^rediss?$/, "redis://host:6379").optional(),
  JWT_SECRET: z.string().min(16, "must have 16 characters or more").optional(),
  PUBLIC_URL: url(/^https?$/, "https://hall.example.org")
    .pipe(
      z
        .string()
        .refine((text) => new URL(text).pathname === "/", "must have no path: the hall needs a host name of its own"),
    )
    .transform((text) => new URL(text).origin)
    .optional(),
  TRUST_PROXY: TrustProxy.default(false),
  RATE_LIMIT: z.enum(["on", "off"], "must be on or off").default("on"),
  BCRYPT_COST: wholeNumber(4, 15).default(12),
  BACKUPS_KEPT: wholeNumber(0, 365).default(3),
  PRUNE_CHAT_DAYS: wholeNumber(1, 36_500).optional(),
  PRUNE_BOT_GAMES_DAYS: wholeNumber(1, 36_500).optional(),
  METRICS_PORT: wholeNumber(1, 65535).optional(),
  METRICS_HOST: z.string().default("127.0.0.1"),
  BOT_PACE: wholeNumber(0, 500).default(100),
  PACKS: z
    .string()
    .transform((list) => list.split(",").flatMap((folder) => (folder.trim() ? resolve(folder.trim()) : [])))
    .default([]),
  TIME_ZONE: z
    .string()
    .refine(isTimeZone, "must be a time zone like Asia/Shanghai")
    .default(Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC"),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("warn"),
});

export type Config = z.infer<typeof Settings>;

/** Reads the settings. An empty one counts as unset. Values are never repeated in an error: some are secret. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data, error } = Settings.safeParse(Object.fromEntries(given));
  if (!data) throw new StartupError(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(" "));
  if (data.REDIS_URL && !data.DATABASE_URL) {
    throw new StartupError("REDIS_URL needs DATABASE_URL too: several nodes can't share the embedded database.");
  }
  return data;
}
