import { type ReactNode, useState } from "react";
import { inOrder, NewTableDialog, TableCard } from "../hall/index.ts";
import { useApi, useRefresh } from "../session/index.ts";
import { Button, Empty, Loaded, Row, Stack, useT } from "../ui/index.ts";
import styles from "./groups.module.css";
import { strings } from "./strings.ts";

const words = strings.tables;
const REFRESH_MS = 3000;

export function Tables({ group }: { group: string }): ReactNode {
  const t = useT();
  const found = useApi("GET /groups/:id/tables", { params: { id: group } });
  useRefresh(found, REFRESH_MS);
  const [opening, setOpening] = useState(false);
  return (
    <Stack>
      <Row justify="space-between">
        <Button variant="primary" onClick={() => setOpening(true)}>
          {t(words.open)}
        </Button>
        <small className="dim">{t(words.means)}</small>
      </Row>
      <h2 className="visually-hidden">{t(strings.page.tabs.tables)}</h2>
      <Loaded from={found}>
        {({ tables }) =>
          tables.length === 0 ? (
            <Empty title={t(words.none)} />
          ) : (
            <div className={styles.cards}>
              {inOrder(tables).map((table) => (
                <TableCard key={table.id} table={table} />
              ))}
            </div>
          )
        }
      </Loaded>
      {opening && <NewTableDialog group={group} onClose={() => setOpening(false)} />}
    </Stack>
  );
}
