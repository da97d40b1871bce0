import type { RouteReply } from "@taoyuan/protocol";
import type { Entry, ListSummary } from "@taoyuan/protocol/wordlists";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useParams } from "wouter";
import { SaveSheet } from "../saving/save-sheet.tsx";
import { api, useLoad, useSession } from "../session/index.ts";
import { Empty, LinkButton, Loaded, Page, Panel, Row, SearchField, Stack, useT } from "../ui/index.ts";
import { EntryTable, numbered } from "./entry-table.tsx";
import { myLists } from "./label.ts";
import { OwnerTools } from "./owner-tools.tsx";
import { listSheet } from "./sheet.ts";
import { strings } from "./strings.ts";
import styles from "./wordlists.module.css";

function Entries({ entries }: { entries: Entry[] }): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState("");
  const sought = useDeferredValue(typed.trim().toLowerCase());
  const all = useMemo(() => numbered(entries), [entries]);
  const found = useMemo(
    () =>
      all.filter(({ word, meaning }) => word.toLowerCase().includes(sought) || meaning.toLowerCase().includes(sought)),
    [all, sought],
  );
  return (
    <Panel className={styles.main}>
      <Stack>
        <SearchField label={t(strings.search)} value={typed} onChange={setTyped} />
        {found.length ? (
          <EntryTable key={sought} entries={found} pageSize={50} />
        ) : (
          <Empty title={t(strings.noMatch)} />
        )}
      </Stack>
    </Panel>
  );
}

function List({ loaded }: { loaded: RouteReply<"GET /wordlists/:id"> }): ReactNode {
  const t = useT();
  const { mine, entries } = loaded;
  // A change brings a new summary, so that a long list need not be fetched again.
  const [list, setList] = useState<ListSummary>(loaded);
  return (
    <Stack>
      <div className={styles.listHead}>
        <h2>{list.name}</h2>
        <p className="dim">
          {t(strings.entries(list.size))}
          {!mine && ` · ${t(strings.fromOther)}`}
        </p>
      </div>
      <div className={styles.columns}>
        <Panel>
          <Stack>
            <LinkButton variant="primary" size="large" href={`/quiz?bank=${list.id}`}>
              {t(strings.quizOn)}
            </LinkButton>
            <Row>
              <SaveSheet name={list.name} sheet={() => listSheet(entries)} />
            </Row>
            {mine && <OwnerTools list={list} onChange={setList} />}
          </Stack>
        </Panel>
        <Entries entries={entries} />
      </div>
    </Stack>
  );
}

export default function ListPage(): ReactNode {
  const t = useT();
  const { id } = useParams<{ id: string }>();
  const { account } = useSession();
  const list = useLoad(`${id} ${account?.id}`, () => api.call("GET /wordlists/:id", { params: { id } }));
  return (
    <Page title={t(strings.list)} actions={<LinkButton href="/wordlists">{t(myLists)}</LinkButton>}>
      <Loaded from={list}>{(loaded) => <List key={loaded.id} loaded={loaded} />}</Loaded>
    </Page>
  );
}
