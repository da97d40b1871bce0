import type { Mode } from "@taoyuan/protocol/duel";
import { createContext, type ReactNode, useContext } from "react";
import { api, createLasting, useLasting } from "../session/index.ts";
import { Loaded, useStore } from "../ui/index.ts";
import { Lore } from "./lore.ts";

const lasting = createLasting(async () => new Lore(await api.call("GET /duel/catalog")));

/** Shows its children once the catalog is here. All that draws a card or a hero must be inside one. */
export function WithLore({ children }: { children: ReactNode }): ReactNode {
  return <Loaded from={useLasting(lasting)}>{() => children}</Loaded>;
}

/** For what stands around a `WithLore`, such as a dialog's buttons. Null until the catalog is here. */
export function useLoadedLore(): Lore | null {
  return useStore(lasting.known);
}

/** The mode that is being played, which may give cards and skills other texts. */
export const ModeInPlay = createContext<Mode | null>(null);

export function useLore(): Lore {
  const [lore, mode] = [useStore(lasting.known), useContext(ModeInPlay)];
  if (!lore) throw new Error("useLore needs a WithLore around it");
  return mode === null ? lore : lore.under(mode);
}
