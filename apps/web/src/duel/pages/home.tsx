import type { ModeInfo } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { Link, Redirect, Route, Switch, useSearch } from "wouter";
import { openTable } from "../../hall/index.ts";
import { useGameOpen } from "../../session/index.ts";
import { Button, LinkButton, Page, Row, useAction, useT } from "../../ui/index.ts";
import { Portrait } from "../heroes/portrait.tsx";
import { duelName } from "../names.ts";
import { useLore, WithLore } from "../with-lore.tsx";
import BotDialog from "./bot-dialog.tsx";
import { HeroPage } from "./hero-page.tsx";
import styles from "./pages.module.css";
import { Rulebook } from "./rulebook.tsx";
import { strings } from "./strings.ts";

function ModeCard({ info, main }: { info: ModeInfo; main: boolean }): ReactNode {
  const { id: mode, name, blurb, faces } = info;
  const t = useT();
  const open = useGameOpen("duel");
  const [choosing, setChoosing] = useState(false);
  const [host, opening] = useAction(() => openTable({ game: "duel", options: { mode } }));
  return (
    <section className={styles.mode} aria-label={t(name)}>
      <div className={styles.faces}>
        {(faces.length > 0 ? faces : [null]).map((hero) => (
          <Portrait key={hero} hero={hero} />
        ))}
      </div>
      <div className={styles.offer}>
        <h2>{t(name)}</h2>
        <p className="dim">
          {t(blurb)} · <Link href={`/duel/rules?mode=${mode}`}>{t(strings.howToPlay)}</Link>
        </p>
        <Row>
          <Button variant={main ? "primary" : "secondary"} disabled={!open} onClick={() => setChoosing(true)}>
            {t(strings.playBots)}
          </Button>
          <Button disabled={!open} busy={opening} onClick={() => host()}>
            {t(strings.newTable)}
          </Button>
        </Row>
      </div>
      {choosing && <BotDialog mode={mode} onClose={() => setChoosing(false)} />}
    </section>
  );
}

function Front(): ReactNode {
  const t = useT();
  const { heroes, cards, modes } = useLore().catalog;
  const links = (["tutorial", "puzzles", "rules"] as const).map((page) => (
    <LinkButton key={page} href={`/duel/${page}`}>
      {t(strings[page])}
    </LinkButton>
  ));
  return (
    <Page title={t(duelName)} subtitle={t(strings.contents(heroes.length, cards.length, modes.length))} actions={links}>
      <div className={styles.modes}>
        {modes.map((mode, place) => (
          <ModeCard key={mode.id} info={mode} main={place === 0} />
        ))}
      </div>
    </Page>
  );
}

function Rules(): ReactNode {
  const t = useT();
  const mode = new URLSearchParams(useSearch()).get("mode");
  return (
    <Page title={t(strings.rules)} subtitle={t(strings.rulesIntro)}>
      <WithLore>
        <Rulebook mode={mode} onPage />
      </WithLore>
    </Page>
  );
}

export default function DuelHome(): ReactNode {
  return (
    <Switch>
      <Route path="/duel">
        <WithLore>
          <Front />
        </WithLore>
      </Route>
      <Route path="/duel/rules" component={Rules} />
      <Route path="/duel/heroes/:id">
        {({ id }) => (
          <WithLore>
            <HeroPage hero={id} />
          </WithLore>
        )}
      </Route>
      <Redirect href="/duel" replace />
    </Switch>
  );
}
