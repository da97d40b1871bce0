// DATABASE_URL, read as libpq reads it. The driver's own reader differs, and passes over what it doesn't know.
import { z } from "zod";

const among = <const Values extends [string, ...string[]]>(name: string, values: Values) =>
  z.enum(values, `takes for ${name} only ${values.join(", ")}`);
const seconds = (name: string): z.ZodString => z.string().regex(/^\d{1,6}$/, `must have whole seconds for ${name}`);
const isPort = (port: string): boolean => /^\d+$/.test(port) && Number(port) >= 1 && Number(port) <= 65535;

export const SslMode = among("sslmode", ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"]);

/** libpq's keywords and values, as far as the hall can do what they say. */
const KEYWORDS = {
  host: z.string(),
  port: z.string().refine(isPort, "must have a port from 1 to 65535. In a password, write / as %2F"),
  dbname: z.string(),
  user: z.string(),
  password: z.string(),
  options: z.string(),
  application_name: z.string(),
  connect_timeout: seconds("connect_timeout"),
  keepalives: among("keepalives", ["0", "1"]),
  keepalives_idle: seconds("keepalives_idle"),
  client_encoding: z.string().regex(/^utf-?8$/i, "takes for client_encoding only UTF8"),
  target_session_attrs: among("target_session_attrs", ["any"]),
  gssencmode: among("gssencmode", ["disable"]),
  channel_binding: among("channel_binding", ["disable", "prefer"]),
  sslmode: SslMode,
  sslrootcert: z.string(),
  sslcrl: z.string(),
  sslcert: z.string(),
  sslkey: z.string(),
  sslpassword: z.string(),
};

const Address = z.object(KEYWORDS).partial();
export type DatabaseAddress = z.infer<typeof Address>;

const PARTS =
  /^postgres(?:ql)?:\/\/(?:(?<user>[^:/]*)(?::(?<password>[^/]*))?@)?(?<server>[^/?]*)(?:\/(?<dbname>[^?]*))?(?:\?(?<query>.*))?$/;
const SERVER = /^(?:\[(?<ipv6>[^\]]+)\]|(?<host>[^:]*))(?::(?<port>.*))?$/;

const SCHEMA =
  "has schema, which is Prisma's and not Postgres's. Remove it: the hall's tables are in the user's default schema";

/** The keywords and their values, or what is wrong. An empty value counts as unset. */
function keywordsOf(url: string): Record<string, string> | string {
  const { server = "", query = "", ...parts } = PARTS.exec(url)?.groups ?? {};
  if (!("dbname" in parts)) return "must be an address like postgresql://user:password@host:5432/taoyuan";
  const { ipv6, host = ipv6, port } = SERVER.exec(server)?.groups ?? {};
  const parameters = query.split("&").flatMap((pair) => (pair ? [pair.split(/=(.*)/, 2)] : []));
  if (parameters.some((pair) => pair.length < 2)) return "has a parameter with no value";

  const keywords: Record<string, string> = {};
  for (const [name = "", escaped] of [...Object.entries({ ...parts, host, port }), ...parameters]) {
    if (name === "schema") return SCHEMA;
    if (name === "ssl" && escaped === "true") keywords.sslmode = "require";
    else if (!Object.hasOwn(KEYWORDS, name))
      return `has ${/^\w+$/.test(name) ? name : "a parameter"}, which the hall doesn't support`;
    else if (escaped) keywords[name] = decodeURIComponent(escaped);
  }
  return `${keywords.host}${keywords.port}`.includes(",") ? "must name one host" : keywords;
}

export const DatabaseUrl = z.string().transform((url, context): DatabaseAddress => {
  let fault: string | undefined;
  try {
    const keywords = keywordsOf(url);
    const { data, error } = Address.safeParse(keywords);
    if (data) return data;
    fault = typeof keywords === "string" ? keywords : error.issues[0]?.message;
  } catch {
    fault = "has a % that begins no escape of UTF-8. Write % itself as %25";
  }
  context.addIssue(fault ?? "can't be read");
  return z.NEVER;
});
