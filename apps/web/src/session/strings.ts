import type { Strings } from "../ui/index.ts";

export const strings = {
  signedOut: { zh: "登录已失效，请重新登录", en: "You have been logged out. Please log in again" },
} satisfies Strings;
