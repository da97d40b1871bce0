import type { BotLevel } from "@taoyuan/protocol";
import { MODES, type Mode } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { Redirect, Route, Switch } from "wouter";
import { botLevels, openTable, startMatch } from "../../hall/index.ts";
import { useGameOpen } from "../../session/index.ts";
import { Button, LinkButton, Page, Row, Segmented, useAction, useT } from "../../ui/index.ts";
import { Portrait } from "../heroes/portrait.tsx";
import { WithLore } from "../with-lore.tsx";
import { duelBlurb, duelName, modeNames } from "../words/modes.ts";
import { modeBlurbs } from "../words/terms.ts";
import styles from "./pages.module.css";
import { Rulebook } from "./rulebook.tsx";
import { strings } from "./strings.ts";

const LEVELS = ["easy", "normal", "hard"] as const;

const FACES: Record<Mode, string[]> = {
  single: ["guan_yu", "lu_bu"],
  kof: ["zhao_yun", "ma_chao", "huang_zhong"],
  team: ["zhou_yu", "zhuge_liang", "sima_yi", "zhen_ji"],
  identity: ["diao_chan", "liu_bei", "cao_cao", "sun_quan", "zhang_jiao"],
};

function ModeCard({ mode, bots }: { mode: Mode; bots: BotLevel }): ReactNode {
  const t = useT();
  const open = useGameOpen("duel");
  const [play, starting] = useAction(() =>
    startMatch({ game: "duel", options: { mode, turnSeconds: 0, collection: true }, bots }),
  );
  const [host, opening] = useAction(() => openTable({ game: "duel", options: { mode } }));
  return (
    <section className={styles.mode} aria-label={t(modeNames[mode])}>
      <div className={styles.faces}>
        {FACES[mode].map((hero) => (
          <Portrait key={hero} hero={hero} />
        ))}
      </div>
      <div className={styles.offer}>
        <h2>{t(modeNames[mode])}</h2>
        <p className="dim">{t(modeBlurbs[mode])}</p>
        <Row>
          <Button
            variant={mode === "single" ? "primary" : "secondary"}
            disabled={!open}
            busy={starting}
            onClick={() => play()}
          >
            {t(strings.playBots)}
          </Button>
          <Button disabled={!open} busy={opening} onClick={() => host()}>
            {t(strings.newTable)}
          </Button>
        </Row>
      </div>
    </section>
  );
}

function Front(): ReactNode {
  const t = useT();
  const [bots, setBots] = useState<BotLevel>("normal");
  const links = (["tutorial", "puzzles", "rules"] as const).map((page) => (
    <LinkButton key={page} href={`/duel/${page}`}>
      {t(strings[page])}
    </LinkButton>
  ));
  return (
    <Page title={t(duelName)} subtitle={t(duelBlurb)} actions={links}>
      <Segmented
        className={styles.level}
        label={t(strings.level)}
        value={bots}
        options={LEVELS.map((value) => ({ value, label: t(botLevels[value]) }))}
        onChange={setBots}
      />
      <div className={styles.modes}>
        {MODES.map((mode) => (
          <ModeCard key={mode} mode={mode} bots={bots} />
        ))}
      </div>
    </Page>
  );
}

function Rules(): ReactNode {
  const t = useT();
  return (
    <Page title={t(strings.rules)} subtitle={t(strings.rulesIntro)}>
      <WithLore>
        <Rulebook />
      </WithLore>
    </Page>
  );
}

export default function DuelHome(): ReactNode {
  return (
    <Switch>
      <Route path="/duel" component={Front} />
      <Route path="/duel/rules" component={Rules} />
      <Redirect href="/duel" replace />
    </Switch>
  );
}
