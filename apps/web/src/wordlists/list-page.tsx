import { type ReactNode, useState } from "react";
import { useParams } from "wouter";
import { SaveSheet } from "../saving/save-sheet.tsx";
import { api, useLoad, useSession } from "../session/index.ts";
import { Button, LinkButton, Loaded, Page, Panel, Row, Stack, useT } from "../ui/index.ts";
import { editsOf, type ListEdits, type WholeList } from "./edits.ts";
import { type Editing, EntryDialog } from "./entry-dialog.tsx";
import { EntryTable } from "./entry-table.tsx";
import { myLists } from "./label.ts";
import { OwnerTools } from "./owner-tools.tsx";
import { Replacer } from "./replacer.tsx";
import { listSheet } from "./sheet.ts";
import { strings } from "./strings.ts";
import styles from "./wordlists.module.css";

function List({ list, edits }: { list: WholeList; edits: ListEdits }): ReactNode {
  const t = useT();
  const { mine, entries } = list;
  const [editing, setEditing] = useState<Editing | null>(null);
  const [replacing, setReplacing] = useState(false);
  return (
    <Stack>
      <div className={styles.listHead}>
        <h2>{list.name}</h2>
        <p className="dim">
          {t(strings.entries(list.size))}
          {!mine && ` · ${t(strings.fromOther)}`}
        </p>
      </div>
      {replacing ? (
        <Replacer list={list} replace={edits.replace} onClose={() => setReplacing(false)} />
      ) : (
        <div className={styles.columns}>
          <Panel>
            <Stack>
              <LinkButton variant="primary" size="large" href={`/quiz?bank=${list.id}`}>
                {t(strings.quizOn)}
              </LinkButton>
              <Row>
                <SaveSheet name={list.name} sheet={() => listSheet(entries)} />
                {mine && <Button onClick={() => setReplacing(true)}>{t(strings.replace)}</Button>}
              </Row>
              {mine && <OwnerTools list={list} onChange={edits.note} />}
            </Stack>
          </Panel>
          <Panel className={styles.main}>
            <EntryTable entries={entries} pageSize={50} onEdit={mine ? setEditing : undefined} />
          </Panel>
        </div>
      )}
      {editing && (
        <EntryDialog entries={entries} editing={editing} onSave={edits.change} onClose={() => setEditing(null)} />
      )}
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
      <Loaded from={list}>{(loaded) => <List key={loaded.id} list={loaded} edits={editsOf(loaded, list)} />}</Loaded>
    </Page>
  );
}
