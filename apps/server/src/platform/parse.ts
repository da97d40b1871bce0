import { type ErrorCode, Refusal, type Text } from "@taoyuan/protocol";
import type { z } from "zod";

/** Parses what came from outside, or refuses it with its first fault. */
export function parse<Output>(schema: z.ZodType<Output>, input: unknown, code: ErrorCode = "invalid_request"): Output {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const text: Text | undefined = issue?.code === "custom" ? issue.params?.text : undefined;
  throw new Refusal(code, text ?? [issue?.path.join("."), issue?.message].filter(Boolean).join(": ").slice(0, 300));
}
