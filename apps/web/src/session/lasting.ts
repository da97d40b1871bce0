import { createStore, type Loadable, type Store, useStore } from "../ui/index.ts";
import { useLoad } from "./hooks.ts";

/** What is the same for everyone and for the whole visit, so that it is asked for only once. */
export interface Lasting<Data> {
  known: Store<Data | null>;
  get(): Promise<Data>;
}

export function createLasting<Data>(load: () => Promise<Data>): Lasting<Data> {
  const known = createStore<Data | null>(null);
  let asked: Promise<Data> | null = null;
  function get(): Promise<Data> {
    if (!asked) {
      asked = load();
      asked.then(known.set, () => {
        asked = null;
      });
    }
    return asked;
  }
  return { known, get };
}

export function useLasting<Data>({ known, get }: Lasting<Data>): Loadable<Data> {
  const data = useStore(known);
  return { ...useLoad(data ? null : "lasting", get), data };
}
