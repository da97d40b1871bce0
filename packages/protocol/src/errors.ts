import type { Text } from "./text.ts";

/** Every code that a refusal can carry, with its HTTP status. Clients translate the code. */
export const errorStatus = {
  invalid_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,

  bad_credentials: 401,
  name_taken: 409,
  password_needed: 403,
  link_expired: 410,
  registration_closed: 403,
  invitation_needed: 403,
  banned: 403,
  muted: 403,
  blocked_word: 400,
  switched_off: 403,
  hall_stopped: 503,
  limit_reached: 409,

  seat_taken: 409,
  not_ready: 409,
  in_match: 409,

  stale_prompt: 409,
  illegal_action: 400,
  already_played: 409,

  not_enough_coins: 409,
  already_owned: 409,
} as const;

export type ErrorCode = keyof typeof errorStatus;

/** A request turned down for a reason that its sender may know. It has changed nothing. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: ErrorCode;
  /** Says the reason in both languages, where the code alone is too general. */
  readonly text: Text | undefined;

  constructor(code: ErrorCode, reason: string | Text = code.replaceAll("_", " ")) {
    super(typeof reason === "string" ? reason : reason.en);
    this.code = code;
    this.text = typeof reason === "string" ? undefined : reason;
  }

  toJSON(): ErrorBody {
    return { code: this.code, message: this.message, text: this.text };
  }

  static from({ code, message, text }: ErrorBody): Refusal {
    return new Refusal(code, text ?? message);
  }
}

export type ErrorBody = { code: ErrorCode; message: string; text?: Text };
