import type { z } from "zod";

/** Who may call: anyone at all, visitors too where the hall lets them look, any account, or an admin. */
export type Access = "anyone" | "visitor" | "player" | "admin";

/** An HTTP route, listed under "METHOD /path". The server's handler, the SDK and the reference all read this. */
export interface Route {
  summary: string;
  access: Access;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The `body` may have so many bytes. Its handler gets them as they came, to parse in another thread. */
  large?: number;
  /** In place of `body`: the route takes a file of up to so many bytes, as application/octet-stream. */
  upload?: number;
  /** The reply is a CSV file, and `reply` a string. */
  csv?: true;
  reply: z.ZodType;
}

/** A socket request, listed under its `type`. */
export interface Request {
  summary: string;
  access: Access;
  fields: z.ZodType;
  reply: z.ZodType;
}

export type Routes = Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Route>;
export type Requests = Record<string, Request>;
