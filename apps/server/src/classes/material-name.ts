import type { Text } from "@taoyuan/protocol";
import type { Setup } from "@taoyuan/protocol/quiz";

/** The bank's name, with its unit if one was chosen. */
export function nameOf(material: Setup["material"]): Text {
  const inFull = (language: keyof Text): string =>
    [material?.name[language], material?.unit].filter(Boolean).join(" · ");
  return { zh: inFull("zh"), en: inFull("en") };
}
