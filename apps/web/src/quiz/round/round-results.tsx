import { type ReactNode, useState } from "react";
import { AfterMatch } from "../../hall/index.ts";
import { Button, Panel, useT } from "../../ui/index.ts";
import { materialName } from "../play/material-name.ts";
import { Mistakes } from "../play/mistakes.tsx";
import styles from "../play/play.module.css";
import type { Playing } from "../play/playing.ts";
import { strings as play } from "../play/strings.ts";
import { ranksOf } from "./ranks.ts";
import { Report } from "./report.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { strings } from "./strings.ts";

const TOP = 10;

export function RoundResults({ position, setup: { material, host } }: Omit<Playing, "act">): ReactNode {
  const t = useT();
  const { view, seat } = position;
  const [all, setAll] = useState(false);
  const players = ranksOf(view).length;
  return (
    <div className={styles.results}>
      <Panel className={styles.summary}>
        <h2>
          <span role="status">{t(view.ending ? strings.over : play.aborted)}</span>
        </h2>
        {material && <p className="dim">{t(materialName(material))}</p>}
        <Scoreboard position={position} top={all ? undefined : TOP} />
        {players > TOP && !all && (
          <Button variant="quiet" onClick={() => setAll(true)}>
            {t(strings.showAll(players))}
          </Button>
        )}
        <AfterMatch position={position} />
      </Panel>
      {seat === host?.seat && <Report position={position} />}
      <Mistakes solved={view.solved} />
    </div>
  );
}
