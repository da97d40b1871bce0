import type { Account, RequestOf, RequestReply, RequestType, RouteKey, RouteOf, RouteReply } from "@taoyuan/protocol";
import type { z } from "zod";
import type { CsvFile } from "./http/csv-file.ts";
import type { JsonStream } from "./http/json-stream.ts";
import type { Client } from "./socket/client.ts";

type Parsed<Definition, Part extends string> =
  Definition extends Record<Part, z.ZodType> ? z.output<Definition[Part]> : undefined;

/** Only a handler that visitors may call has to think of a missing caller. */
type CallerOf<Definition, Known> = Definition extends { access: "anyone" | "visitor" } ? Known | null : Known;

export interface RouteCall<Key extends RouteKey> {
  params: Parsed<RouteOf<Key>, "params">;
  query: Parsed<RouteOf<Key>, "query">;
  body: RouteOf<Key> extends { upload: number } | { large: number } ? Buffer : Parsed<RouteOf<Key>, "body">;
  caller: CallerOf<RouteOf<Key>, Account>;
  token: CallerOf<RouteOf<Key>, string>;
  address: string;
}

interface RequestCall<Type extends RequestType> {
  userId: CallerOf<RequestOf<Type>, string>;
  client: Client;
}

type Eventually<Value> = Value | Promise<Value>;

/** One function for each route and socket request of the protocol. Each feature supplies its own. */
export type Handlers = {
  [Key in RouteKey]: (
    call: RouteCall<Key>,
  ) => Eventually<RouteOf<Key> extends { csv: true } ? CsvFile : RouteReply<Key> | JsonStream>;
} & {
  [Type in RequestType]: (
    fields: Parsed<RequestOf<Type>, "fields">,
    call: RequestCall<Type>,
  ) => Eventually<RequestReply<Type>>;
};

/** The handlers whose keys match a pattern, such as `chat.${string}`. */
export type HandlersFor<Pattern extends string> = Pick<Handlers, Extract<keyof Handlers, Pattern>>;
