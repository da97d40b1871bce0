import type { Strings } from "../../ui/index.ts";

export const strings = {
  goneTitle: { zh: "人去桌空", en: "This table is gone" },
  gone: { zh: "这张桌子已经散了。去大厅另找一桌吧。", en: "Everyone has left it. Find another in the lobby." },
  unseated: { zh: "你已不在这张桌子的座位上", en: "You no longer have a seat at this table" },
} satisfies Strings;
