import type { Collection, Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { api, refreshMe, requireLogin, useSession } from "../session/index.ts";
import { Button, confirm, playSound, toast, useAction, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

/** What the gallery's tabs show, and how they pass on the hall's reply to a change. */
export type Gallery = { collection: Collection; onChange(collection: Collection): void };

type BuyButtonProps = Gallery & { kind: "hero" | "card_back"; item: { id: string; price: number }; name: Text };

export function BuyButton({ kind, item: { id, price }, name, collection, onChange }: BuyButtonProps): ReactNode {
  const t = useT();
  const { account } = useSession();
  const missing = account ? price - collection.coins : 0;
  const [buy, busy] = useAction(async () => {
    if (!account) return requireLogin();
    const body = strings.buyMeans(price, collection.coins);
    if (!(await confirm({ title: strings.askBuy(name), body, action: strings.confirmBuy }))) return;
    // Refused or not: a refusal means that another device has spent from the purse.
    onChange(await api.call("POST /collection/purchases", { body: { kind, item: id } }).finally(refreshMe));
    playSound("good");
    toast(strings.bought(name));
  });
  return (
    <Button
      variant={kind === "hero" ? "primary" : "secondary"}
      disabled={missing > 0}
      busy={busy}
      onClick={() => buy()}
    >
      {t(missing > 0 ? strings.short(missing) : strings.buy(price))}
    </Button>
  );
}
