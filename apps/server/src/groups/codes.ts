import { newId } from "../platform/ids.ts";

/** 50 random bits. */
export const newCode = (): string => newId().slice(0, 10);

/** A code as it is stored, however it was typed or read out. */
export const tidyCode = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");
