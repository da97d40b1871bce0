import magnifier from "virtual:icon/magnifying-glass";
import sunrise from "virtual:icon/sunrise";
import type { Text } from "@taoyuan/protocol";
import { fameBoard } from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useState } from "react";
import { Link, Redirect, Route, Switch } from "wouter";
import { startMatch } from "../../hall/index.ts";
import { useGameOpen } from "../../session/index.ts";
import { Button, Glyph, Icon, LinkButton, Page, Panel, Row, Stack, useAction, useT } from "../../ui/index.ts";
import { CardFace } from "../cards.tsx";
import { Fame } from "../fame.tsx";
import { gameBlurb, gameName, modeNames, summary } from "../names.ts";
import { RulesDialog } from "../rules-dialog.tsx";
import { strings } from "../strings.ts";
import { DailyPage } from "./daily.tsx";
import styles from "./pages.module.css";
import { PracticePage } from "./practice.tsx";
import { Races } from "./races.tsx";
import { RunOptionsButton, useRunOptions } from "./run-options.tsx";

const SAMPLE = { hand: ["1", "2", "3", "4"], solution: "(1 + 2 + 3) × 4 = 24" };

function Solo(): ReactNode {
  const t = useT();
  const open = useGameOpen("twentyfour");
  const options = useRunOptions();
  const [start, busy] = useAction(() => startMatch({ game: "twentyfour", options }));
  return (
    <section className={styles.solo}>
      <div className={styles.sample} aria-hidden="true">
        <div>
          {SAMPLE.hand.map((value) => (
            <CardFace key={value} value={value} />
          ))}
        </div>
        <p>{SAMPLE.solution}</p>
      </div>
      <Stack gap={8}>
        <h2>{t(modeNames.solo)}</h2>
        <p>{t(open ? strings.home.soloBlurb : strings.home.closed)}</p>
        <p className={styles.note}>{t(summary(options))}</p>
        <Row>
          <Button variant="primary" size="large" disabled={!open} busy={busy} onClick={() => start()}>
            {t(strings.home.start)}
          </Button>
          <RunOptionsButton />
        </Row>
      </Stack>
    </section>
  );
}

function Door({ href, icon, name, blurb }: { href: string; icon: string; name: Text; blurb: Text }): ReactNode {
  const t = useT();
  return (
    <Link href={href} className={styles.door}>
      <Icon icon={icon} size={38} />
      <span>
        <b>{t(name)}</b>
        <span className={styles.note}>{t(blurb)}</span>
      </span>
      <Glyph name="right" />
    </Link>
  );
}

function Front(): ReactNode {
  const t = useT();
  const options = useRunOptions();
  const [reading, setReading] = useState(false);
  const rules = <Button onClick={() => setReading(true)}>{t(strings.rules)}</Button>;
  return (
    <Page title={t(gameName)} subtitle={t(gameBlurb)} actions={rules}>
      <div className={styles.front}>
        <Stack gap={16}>
          <Solo />
          <div className={styles.doors}>
            <Door href="/twentyfour/daily" icon={sunrise} name={modeNames.daily} blurb={strings.home.dailyBlurb} />
            <Door
              href="/twentyfour/practice"
              icon={magnifier}
              name={strings.home.practice}
              blurb={strings.home.practiceBlurb}
            />
          </div>
          <Races />
        </Stack>
        <Panel title={t(strings.fame)}>
          <p className={styles.note}>{t(strings.home.fameBlurb(summary(options)))}</p>
          <Fame board={fameBoard(options)} />
        </Panel>
      </div>
      {reading && <RulesDialog options={options} onClose={() => setReading(false)} />}
    </Page>
  );
}

export default function Home(): ReactNode {
  const t = useT();
  const back = (
    <LinkButton href="/twentyfour">
      <Glyph name="left" />
      {t(gameName)}
    </LinkButton>
  );
  return (
    <Switch>
      <Route path="/twentyfour" component={Front} />
      <Route path="/twentyfour/daily">
        <DailyPage back={back} />
      </Route>
      <Route path="/twentyfour/practice">
        <PracticePage back={back} />
      </Route>
      <Redirect href="/twentyfour" replace />
    </Switch>
  );
}
