import { errors, type Language, Refusal, type Text } from "@taoyuan/protocol";
import { createSavedStore, useStore } from "./store.ts";

/** The shape of a folder's strings.ts. A string with blanks is a function. */
export type Strings = { [name: string]: Text | ((...values: never[]) => Text) | Strings };

export type Translate = (text: Text) => string;

const browsersLanguage: Language = /^zh\b/i.test(globalThis.navigator?.language ?? "") ? "zh" : "en";
export const language = createSavedStore<Language>("language", browsersLanguage);

const translators: Record<Language, Translate> = { zh: (text) => text.zh, en: (text) => text.en };
export const locales: Record<Language, string> = { zh: "zh-CN", en: "en" };

export function useLanguage(): Language {
  return useStore(language) === "zh" ? "zh" : "en";
}

export function useT(): Translate {
  return translators[useLanguage()];
}

/** What to tell a player about anything that was thrown. */
export function errorText(error: unknown): Text {
  return error instanceof Refusal ? (error.text ?? errors[error.code] ?? errors.internal) : errors.internal;
}
