import { type ErrorBody, Refusal, type RouteKey, type RouteOf, type RouteReply } from "@taoyuan/protocol";

type Sent<Schema> = Schema extends { _zod: { input: infer Input } } ? Input : never;

/** What a call to a route takes: its path's `params`, its `query`, and a JSON `body` or a `file`. */
export type RouteInput<Key extends RouteKey> = (RouteOf<Key> extends { params: infer Schema }
  ? { params: Sent<Schema> }
  : unknown) &
  (RouteOf<Key> extends { query: infer Schema } ? { query?: Sent<Schema> } : unknown) &
  (RouteOf<Key> extends { body: infer Schema } ? { body: Sent<Schema> } : unknown) &
  (RouteOf<Key> extends { upload: number } ? { file: Blob } : unknown);

export type RouteArguments<Key extends RouteKey> =
  object extends RouteInput<Key> ? [input?: RouteInput<Key>] : [input: RouteInput<Key>];

type Parts = { params?: Record<string, unknown>; query?: Record<string, unknown>; body?: unknown; file?: Blob };

/** The hall's HTTP routes. A refusal, or a hall that can't be reached, rejects with a `Refusal`. */
export class Api {
  readonly url: string;
  token: string | null;

  constructor(url: string, token: string | null = null) {
    this.url = url.replace(/\/$/, "");
    this.token = token;
  }

  async call<Key extends RouteKey>(key: Key, ...[input]: RouteArguments<Key>): Promise<RouteReply<Key>> {
    const { params = {}, query = {}, body, file } = (input ?? {}) as Parts;
    const [method, pattern = ""] = key.split(" ");
    const url = new URL(
      `${this.url}/api/v1${pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(String(params[name])))}`,
    );
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, String(value));

    const headers: Record<string, string> = {};
    if (this.token) headers.authorization = `Bearer ${this.token}`;
    if (file || body) headers["content-type"] = file ? "application/octet-stream" : "application/json";

    const response = await fetch(url, { method, headers, body: file ?? JSON.stringify(body) }).catch(() => null);
    const isCsv = response?.headers.get("content-type")?.startsWith("text/csv");
    // Decoding drops the byte order mark, which Excel needs.
    const read = isCsv ? response?.text().then((text) => `\ufeff${text}`) : response?.json();
    const reply: unknown = await read?.catch(() => null);
    if (response?.ok && reply) return reply as RouteReply<Key>;
    const error = (reply as { error?: ErrorBody } | null | undefined)?.error;
    throw error?.code ? Refusal.from(error) : new Refusal("unavailable", "the hall can't be reached");
  }
}
