import type { Language } from "@taoyuan/protocol";
import { locales } from "../ui/index.ts";

export function formatDay(time: number, language: Language): string {
  return new Date(time).toLocaleDateString(locales[language], { year: "numeric", month: "short", day: "numeric" });
}
