import { type ReactNode, useState } from "react";
import { useApi } from "../session/index.ts";
import { formatTime, Panel, Row, Segmented, Stack, useAddressChoice, useT } from "../ui/index.ts";
import styles from "./admin.module.css";
import { Paged } from "./paged.tsx";
import { sentence } from "./sentences.ts";
import { gameName } from "./settings.ts";
import { strings } from "./strings.ts";
import { useLive } from "./use-live.ts";

const words = strings.activity;

export function ActivityLog(): ReactNode {
  const t = useT();
  const [only, setOnly] = useAddressChoice("only", ["all", "admin"], "all");
  const [page, setPage] = useState(1);
  const query = { page, only: only === "admin" ? only : undefined };
  const log = useLive(useApi("GET /admin/activity", { query }));
  return (
    <Stack>
      <Row>
        <Segmented
          label={t(words.filter)}
          hideLabel
          value={only}
          options={[
            { value: "all", label: t(words.everything) },
            { value: "admin", label: t(words.admins) },
          ]}
          onChange={(next) => {
            setOnly(next);
            setPage(1);
          }}
        />
      </Row>
      <Panel>
        <Paged label={strings.tabs.activity} empty={words.none} from={log} page={page} onPage={setPage}>
          {({ entries }) =>
            entries.map((entry) => (
              <li key={entry.id} className={styles.happening}>
                <time dateTime={new Date(entry.at).toISOString()}>{t(formatTime(entry.at))}</time>
                <p className={styles.said}>{t(sentence(entry, gameName))}</p>
              </li>
            ))
          }
        </Paged>
      </Panel>
    </Stack>
  );
}
