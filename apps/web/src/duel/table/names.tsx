import type { ReactNode } from "react";
import { Button, useT } from "../../ui/index.ts";
import { Explained } from "../explain/explanation.tsx";
import { useScene } from "../scene/scene.ts";
import { useLore } from "../with-lore.tsx";
import styles from "./table.module.css";

/** The cards that a skill can make. They are many, so they lie over the table until one is named. */
export function Names(): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { choice } = useScene();
  if (choice.offer.names.length === 0) return null;
  return (
    <div className={styles.names}>
      {choice.offer.names.map((name) => (
        <Explained key={name} topic={{ kind: name }}>
          <Button size="small" data-pick="branch" onClick={() => choice.pressName(name)}>
            {t(lore.kind(name).name)}
          </Button>
        </Explained>
      ))}
    </div>
  );
}
