import type { ReactNode } from "react";
import { api, useLoad } from "../session/index.ts";
import { createStore, Loaded, useStore } from "../ui/index.ts";
import { Lore } from "./lore.ts";

const known = createStore<Lore | null>(null);

async function load(): Promise<Lore> {
  const lore = new Lore(await api.call("GET /duel/catalog"));
  known.set(lore);
  return lore;
}

/** Shows its children once the catalog is here. All that draws a card or a hero must be inside one. */
export function WithLore({ children }: { children: ReactNode }): ReactNode {
  const data = useStore(known);
  const loading = useLoad(data ? null : "catalog", load);
  return <Loaded from={{ ...loading, data }}>{() => children}</Loaded>;
}

export function useLore(): Lore {
  const lore = useStore(known);
  if (!lore) throw new Error("useLore needs a WithLore around it");
  return lore;
}
