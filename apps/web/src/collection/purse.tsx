import coins from "virtual:icon/two-coins";
import type { ReactNode } from "react";
import { LevelBar } from "../profile/level-bar.tsx";
import { useMe } from "../session/index.ts";
import { Icon, Panel, useT } from "../ui/index.ts";
import styles from "./collection.module.css";
import { strings } from "./strings.ts";

/** The player's level and coins, and a button. */
export function Purse({ children }: { children: ReactNode }): ReactNode {
  const t = useT();
  const me = useMe();
  if (!me) return null;
  return (
    <Panel className={styles.purse}>
      <LevelBar {...me} />
      <strong className={styles.coins}>
        <Icon icon={coins} size={24} /> {t(strings.coins(me.coins))}
      </strong>
      {children}
    </Panel>
  );
}
