import { limits } from "./limits.ts";
import type { Text } from "./text.ts";

// Letters and digits of any script with up to two marks each, and a few joiners between them.
const SHAPE = /^[\p{L}\p{N}]\p{M}{0,2}(?:[ _.·-]?[\p{L}\p{N}]\p{M}{0,2})*_?$/u;
// Some invisible characters are letters or marks, such as the Hangul filler and the variation selectors.
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** A name as it is stored and shown: full-width letters become plain ones, and outer spaces go. */
export function tidyName(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/^ +| +$/g, "")
    .replace(/[・•]/g, "·");
}

/** What is wrong with a tidied name, if anything. */
export function nameProblem(name: string): Text | null {
  const { min, max } = limits.name;
  const { length } = [...name];
  if (length < min || length > max) {
    return { zh: `名字需要 ${min} 到 ${max} 个字`, en: `A name has ${min} to ${max} characters` };
  }
  if (INVISIBLE.test(name) || !SHAPE.test(name)) {
    return {
      zh: "名字只能用文字和数字，中间可以有空格或 _ . - ·",
      en: "A name is made of letters and digits, with a space or _ . - · between them",
    };
  }
  return null;
}

export function passwordProblem(password: string): Text | null {
  const { min, max } = limits.password;
  const { length } = [...password];
  if (length >= min && length <= max) return null;
  return { zh: `密码需要 ${min} 到 ${max} 个字符`, en: `A password has ${min} to ${max} characters` };
}
