import { Refusal, type Request, type RequestType, requests } from "@taoyuan/protocol";
import { z } from "zod";
import { type Gate, needsLogin } from "../gate.ts";
import type { Handlers } from "../handlers.ts";
import type { Log } from "../log.ts";
import { parse } from "../parse.ts";
import { asRefusal } from "../refusals.ts";
import { Allowance } from "./allowance.ts";
import type { Client } from "./client.ts";

const Envelope = z.object({ id: z.int(), type: z.string() });
const POLICY_VIOLATION = 1008;

type AnyHandler = (fields: unknown, call: { userId: string | null; client: Client }) => unknown;

function readJson(frame: string): unknown {
  try {
    return JSON.parse(frame);
  } catch {
    return undefined;
  }
}

/** Returns the function that answers one socket's frames. */
export function createDispatcher(
  client: Client,
  handlers: Handlers,
  gate: Gate,
  limited: boolean,
  log: Log,
): (frame: string) => void {
  const allowance = limited ? new Allowance() : null;
  /** Requests sent right behind a hello wait for it, so that they come from its user. */
  let greeting: Promise<void> | null = null;

  function refuse(re: number | null, error: unknown): void {
    client.send(JSON.stringify({ re, ok: false, error: asRefusal(error, log) }));
  }

  async function answer(re: number, type: string, message: unknown): Promise<void> {
    try {
      if (!Object.hasOwn(requests, type)) throw new Refusal("invalid_request", "no request has this type");
      const { access, fields }: Request = requests[type as RequestType];
      if (!client.userId && needsLogin(gate, access)) throw new Refusal("unauthorized");
      const parsed = parse(fields, message);
      const reply = await (handlers[type as RequestType] as AnyHandler)(parsed, { userId: client.userId, client });
      client.send(JSON.stringify({ re, ok: true, ...(reply as object) }));
    } catch (error) {
      refuse(re, error);
    }
  }

  return (frame) => {
    if (!client.isOpen) return;
    const message = readJson(frame);
    const { data: envelope } = Envelope.safeParse(message);
    const verdict = allowance?.spend(envelope?.type === "match.act" ? "move" : "other") ?? "granted";
    if (verdict === "flood") return client.close(POLICY_VIOLATION);
    if (!envelope) {
      const re = Envelope.pick({ id: true }).safeParse(message).data?.id ?? null;
      return refuse(re, new Refusal("invalid_request", "a request is a JSON object with an integer id and a type"));
    }
    const { id, type } = envelope;
    if (verdict === "refused") return refuse(id, new Refusal("rate_limited"));

    const answered = greeting ? greeting.then(() => answer(id, type, message)) : answer(id, type, message);
    if (type !== "hello") return;
    greeting = answered;
    void answered.then(() => {
      if (greeting === answered) greeting = null;
    });
  };
}
