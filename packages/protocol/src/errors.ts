import type { Text } from "./text.ts";

/** Every code that a refusal can carry, with its HTTP status and a sentence for players. */
export const errors = {
  invalid_request: { status: 400, zh: "填写的内容有误", en: "Something in the request is not valid" },
  unauthorized: { status: 401, zh: "请先登录", en: "Please log in first" },
  forbidden: { status: 403, zh: "你不能这样做", en: "You may not do that" },
  not_found: { status: 404, zh: "找不到，可能已经不在了", en: "Not found; it may be gone" },
  too_large: { status: 413, zh: "内容太大了", en: "That is too large" },
  rate_limited: { status: 429, zh: "操作太频繁，请稍后再试", en: "Too many tries; wait a moment" },
  internal: { status: 500, zh: "服务器出错了，请再试一次", en: "The server failed; please try again" },
  unavailable: { status: 503, zh: "暂时连不上，请稍后再试", en: "The hall is out of reach; try again shortly" },

  bad_credentials: { status: 401, zh: "名字或密码不对", en: "Wrong name or password" },
  name_taken: { status: 409, zh: "这个名字已经有人用了", en: "That name is taken" },
  password_needed: { status: 403, zh: "设置密码后才能参加排位", en: "Set a password to play rated games" },
  link_expired: { status: 410, zh: "链接已失效或已用过", en: "The link has expired or was used" },
  registration_closed: { status: 403, zh: "这里暂不开放注册", en: "Registration is closed" },
  invitation_needed: { status: 403, zh: "需要正确的邀请码", en: "A valid invitation code is needed" },
  banned: {
    status: 403,
    zh: "这个账号已被管理员封禁，解封前不能使用",
    en: "This account is banned until an admin lifts the ban",
  },
  muted: { status: 403, zh: "你已被禁言", en: "You are muted" },
  blocked_word: { status: 400, zh: "含有这里不允许的词语", en: "That has a word which is not allowed here" },
  switched_off: { status: 403, zh: "管理员已关闭这项功能", en: "The host has switched this off" },
  no_new_games: { status: 503, zh: "管理员已暂停开新局", en: "The host has stopped new games for now" },
  hall_paused: { status: 503, zh: "管理员已暂停所有对局", en: "The host has paused all games" },
  limit_reached: { status: 409, zh: "数量已达上限", en: "The limit is reached" },

  seat_taken: { status: 409, zh: "这个座位已经有人了", en: "That seat is taken" },
  not_ready: { status: 409, zh: "人还没到齐", en: "Not enough players yet" },
  in_match: { status: 409, zh: "对局还在进行中", en: "A game is still running" },

  stale_prompt: { status: 409, zh: "这一步已经过去了", en: "That moment has passed" },
  illegal_action: { status: 400, zh: "不能这样操作", en: "That move is not allowed" },
  already_played: { status: 409, zh: "今天已经玩过了", en: "You have already played this today" },

  not_enough_coins: { status: 409, zh: "铜钱不够", en: "Not enough coins" },
  already_owned: { status: 409, zh: "已经拥有了", en: "You already own that" },

  stale_version: { status: 409, zh: "刚在别处改过", en: "It has just been changed elsewhere" },
  truncated: {
    status: 400,
    zh: "文件不完整，可能没有下载或复制完",
    en: "The file is cut short; copy or download it again",
  },
  one_column: {
    status: 400,
    zh: "只找到一列：每个单词都需要释义",
    en: "Only one column was found: each word needs a meaning",
  },
  no_entries: { status: 400, zh: "里面没有找到单词和释义", en: "No words with meanings were found in it" },
  bad_encoding: {
    status: 400,
    zh: "文字是乱码，请把原表另存为“CSV UTF-8”或 .xlsx",
    en: "The text is garbled; save the original as “CSV UTF-8” or .xlsx",
  },
  unsupported_format: {
    status: 400,
    zh: "不是能读取的格式，请另存为 CSV 或 .xlsx",
    en: "This format can't be read; save it as CSV or .xlsx",
  },
  damaged: { status: 400, zh: "文件已损坏，请重新保存一份", en: "The file is damaged; save it again" },
} as const satisfies Record<string, Text & { status: number }>;

export type ErrorCode = keyof typeof errors;

/** A request turned down for a reason that its sender may know. It has changed nothing. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: ErrorCode;
  /** Says the reason in both languages, where the code alone is too general. */
  readonly text: Text | undefined;

  constructor(code: ErrorCode, reason: string | Text = errors[code].en) {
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
