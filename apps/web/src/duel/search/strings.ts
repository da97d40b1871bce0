import type { Strings } from "../../ui/index.ts";

export const strings = {
  search: { zh: "搜索武将：名字、拼音或首字母", en: "Search by name or initials" },
  nobody: { zh: "没有找到这名武将", en: "No hero matches" },
} satisfies Strings;
