import { useState } from "react";
import { navigate, useSearch } from "wouter/use-browser-location";

export const readAddress = (name: string): string | null => new URLSearchParams(location.search).get(name);

/** Sets or removes parts of the query. It adds no step to the history, so Back leaves the page, and returns to it as it was. */
export function writeAddress(changes: Record<string, string | null>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  try {
    if (url.href !== location.href) navigate(url.pathname + url.search + url.hash, { replace: true });
  } catch {
    // Safari refuses more than 100 changes in 30 seconds.
  }
}

/** A tab or a filter that lives in the address. `usual` is left out of it, and stands in for what isn't in `values`. */
export function useAddressChoice<Value extends string>(
  name: string,
  values: readonly Value[],
  usual: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const written = new URLSearchParams(useSearch()).get(name);
  return [
    values.find((value) => value === written) ?? usual,
    (value) => writeAddress({ [name]: value === usual ? null : value }),
  ];
}

/** What is typed in a search field, copied to the address under `name`. With null it is plain state, as in a dialog. */
export function useAddressText(name: string | null): [string, (text: string) => void] {
  const [text, setText] = useState(() => (name && readAddress(name)) ?? "");
  const type = (typed: string): void => {
    setText(typed);
    if (name) writeAddress({ [name]: typed });
  };
  return [text, type];
}
