import { cardBacks, type CardBack as Design } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { CardBack } from "../duel/parts.ts";
import { api, refreshMe } from "../session/index.ts";
import { Button, Stack, useAction, useT } from "../ui/index.ts";
import { BuyButton, type Gallery } from "./buy-button.tsx";
import styles from "./collection.module.css";
import { strings } from "./strings.ts";

export function Backs(gallery: Gallery): ReactNode {
  const t = useT();
  const { collection, onChange } = gallery;
  const [choose] = useAction(async (item: string) => {
    if (item === collection.cardBack) return;
    onChange(await api.call("PUT /collection/card-back", { body: { item } }));
    await refreshMe();
  });
  return (
    <Stack>
      <p className="dim">{t(strings.backsMean)}</p>
      <ul className={styles.backs}>
        {collection.cardBacks.map((back) => {
          const { name } = cardBacks[back.id as Design];
          const chosen = back.id === collection.cardBack;
          return (
            <li key={back.id} aria-label={t(name)} aria-current={chosen}>
              <CardBack design={back.id} width={96} />
              <h2>{t(name)}</h2>
              <small className="dim">{t(back.owned ? strings.owned : strings.coins(back.price))}</small>
              {back.owned ? (
                <Button variant={chosen ? "quiet" : "secondary"} aria-disabled={chosen} onClick={() => choose(back.id)}>
                  {t(chosen ? strings.inUse : strings.use)}
                </Button>
              ) : (
                <BuyButton kind="card_back" item={back} name={name} {...gallery} />
              )}
            </li>
          );
        })}
      </ul>
    </Stack>
  );
}
