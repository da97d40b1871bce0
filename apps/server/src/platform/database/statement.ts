// Prisma is the data layer. A statement is for what Prisma can't say, such as a lock, and for what every match does,
// where a query through Prisma costs several times the CPU. A feature keeps its own in its `statements.ts`.
import type { Tx } from "./database.ts";
import type { Prepared, Sql } from "./sql.ts";

/** A value's type here and in Postgres. A test holds each statement to the types that it declares. */
export interface Column<Value> {
  /** As Postgres names them. */
  types: string[];
  send(value: Value): unknown;
  /** For the type checker. */
  value?: Value;
}

const column = <Value>(...types: string[]): Column<Value> => ({ types, send: (value) => value });

export const text = column<string>("text");
export const texts = column<string[]>("text[]");
export const int = column<number>("integer");
export const ints = column<number[]>("integer[]");
export const float = column<number>("double precision");
export const bool = column<boolean>("boolean");
export const bytes = column<Uint8Array>("bytea");
export const time = column<Date>("timestamp without time zone");
export const oneOf = <Value extends string>(type: string): Column<Value> => column(type);
export const nullable = <Value>(of: Column<Value>): Column<Value | null> => of;
export const json = <Value>(): Column<Value> => column("json", "jsonb");
/** A parameter, to be cast as `::text::json`, since the drivers differ in what they make of a JSON one. */
export const asJson = <Value>(): Column<Value> => ({ types: ["text"], send: (value) => JSON.stringify(value) });

type Columns = Record<string, Column<unknown>>;
export type Values<Of extends Columns> = { [Name in keyof Of]: Of[Name] extends Column<infer Value> ? Value : never };

/** The driver, or a transaction of Prisma's. */
export type Connection = Sql | Tx;

export interface Statement<Takes extends Columns, Gives extends Columns> {
  (connection: Connection, values: Values<Takes>): Promise<Values<Gives>[]>;
  definition: Prepared & { takes: Takes; gives: Gives };
}

type None = Record<never, never>;

/** `source` names its parameters, as `$userId`, and its columns, so as to outlast a migration that adds one. */
export function statement<Takes extends Columns = None, Gives extends Columns = None>(
  name: string,
  { takes = {} as Takes, gives = {} as Gives }: { takes?: Takes; gives?: Gives },
  source: string,
): Statement<Takes, Gives> {
  const parameters = Object.entries(takes);
  const text = source.replace(/\$(\w+)/g, (_, named) => `$${parameters.findIndex(([key]) => key === named) + 1}`);
  const definition = { name, text, takes, gives, isSilent: Object.keys(gives).length === 0 };
  function run(connection: Connection, values: Values<Takes>): Promise<Values<Gives>[]> {
    const sent = parameters.map(([key, { send }]) => send(values[key]));
    return "query" in connection ? connection.query(definition, sent) : connection.$queryRawUnsafe(text, ...sent);
  }
  return Object.assign(run, { definition });
}
