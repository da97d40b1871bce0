import { type ReactNode, useEffect } from "react";
import { useLocation, useParams } from "wouter";
import { WithLore } from "../duel/parts.ts";
import { refreshMe, requireLogin, useApi, useSession } from "../session/index.ts";
import { Button, LinkButton, Loaded, Page, Panel, Tabs, useT } from "../ui/index.ts";
import { Backs } from "./backs.tsx";
import { Cards } from "./cards.tsx";
import styles from "./collection.module.css";
import { Heroes } from "./heroes.tsx";
import { Purse } from "./purse.tsx";
import { strings } from "./strings.ts";

const TABS = ["heroes", "cards", "backs"] as const;
const SHELVES = { heroes: Heroes, cards: Cards, backs: Backs };

export default function CollectionPage(): ReactNode {
  const t = useT();
  const [, navigate] = useLocation();
  const params = useParams();
  const tab = TABS.find((each) => each === params.tab) ?? "heroes";
  const Shown = SHELVES[tab];
  const { hall, account, me } = useSession();
  const loaded = useApi("GET /collection");
  const { data, reload } = loaded;

  // The two are loaded apart, and a game that ends or a purchase on another device leaves one of them behind.
  const behind = me !== null && data !== null && (me.coins !== data.coins || me.level !== data.level);
  useEffect(() => {
    if (!behind) return;
    reload();
    void refreshMe();
  }, [behind, reload]);

  return (
    <Page title={t(strings.title)} subtitle={t(strings.subtitle)}>
      <Purse>
        <LinkButton href="/settings/ledger">{t(strings.ledger)}</LinkButton>
      </Purse>
      {hall && !account && (
        <Panel className={styles.invitation}>
          <p>{t(strings.visitor)}</p>
          <Button onClick={requireLogin}>{t(strings.logIn)}</Button>
        </Panel>
      )}
      <div>
        <Tabs
          label={t(strings.title)}
          value={tab}
          options={TABS.map((value) => ({ value, label: t(strings.tabs[value]) }))}
          onChange={(next) => navigate(`/collection/${next}`, { replace: true })}
        >
          <WithLore>
            <Loaded from={loaded}>{(collection) => <Shown collection={collection} onChange={loaded.set} />}</Loaded>
          </WithLore>
        </Tabs>
      </div>
    </Page>
  );
}
