import type { Text } from "@taoyuan/protocol";
import type { Form } from "@taoyuan/protocol/quiz";
import { dotted, formNames } from "../names.ts";

/** What a quiz asks, as in "Book 1 · Unit 3 · Typed spelling". */
export function materialName({ name, unit, form }: { name: Text; unit?: string; form: Form }): Text {
  return dotted(name, ...(unit ? [{ zh: unit, en: unit }] : []), formNames[form]);
}
