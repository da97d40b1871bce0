import { Refusal } from "@taoyuan/protocol";
import { type BankInfo, type Form, type Menu, ROUND_DEFAULTS, RULES } from "@taoyuan/protocol/quiz";
import { useState } from "react";
import { api, type Resource, useLoad } from "../../session/index.ts";
import { createSavedStore } from "../../ui/index.ts";

/** What a quiz asks about. */
export type Material = { bank: string; form: Form; from?: number; to?: number; unit?: string; pieces?: string[] };

/** Clears a range from options, before another is spread over them. */
export const NO_RANGE = { from: undefined, to: undefined, unit: undefined, pieces: undefined, keys: undefined };

/** A line takes longer to type than to choose, so a round's clock follows the form until its host sets it. */
export function secondsFor(form: Form, before?: { form: Form; seconds: number }): number {
  const usual = (each: Form): number => (each === "typed_verse" ? RULES.flawless.typedSeconds : ROUND_DEFAULTS.seconds);
  return before && before.seconds !== usual(before.form) ? before.seconds : usual(form);
}

/** The last choice on this device. */
export const lastMaterial = createSavedStore<Material>("quiz.material", { bank: "tang", form: "verse" });

/** The menu, with the list that was `wanted` at first if it is someone else's and shared. */
export function useMenu(wanted: string): Resource<Menu> {
  const [id] = useState(wanted);
  return useLoad(`quiz menu ${id}`, async () => {
    const menu = await api.call("GET /quiz/banks");
    const banks = [...menu.banks];
    try {
      if (!banks.some((bank) => bank.id === id)) banks.push(await api.call("GET /quiz/banks/:id", { params: { id } }));
    } catch (error) {
      if (!(error instanceof Refusal && ["not_found", "invalid_request"].includes(error.code))) throw error;
    }
    return { ...menu, banks: banks.filter(({ forms }) => forms.length > 0) };
  });
}

/** The nearest thing to `wanted` that the menu offers. Null if it offers nothing. */
export function settle({ banks }: Menu, wanted: Material): { material: Material; bank: BankInfo } | null {
  const bank = banks.find(({ id }) => id === wanted.bank) ?? banks[0];
  const form = bank?.forms.includes(wanted.form) ? wanted.form : bank?.forms[0];
  if (!bank || !form) return null;
  const { from, to, pieces }: Partial<Material> = bank.id === wanted.bank ? wanted : {};
  const unit = bank.id === wanted.bank ? bank.units?.find(({ name }) => name === wanted.unit)?.name : undefined;
  return {
    bank,
    material: { bank: bank.id, form, from, to, unit, pieces: (bank.pieces ?? 0) > 1 ? pieces : undefined },
  };
}
