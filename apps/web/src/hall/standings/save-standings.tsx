import type { Language } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { SaveFile } from "../../saving/save-file.tsx";
import { requireLogin } from "../../session/index.ts";
import { Row, useT } from "../../ui/index.ts";
import styles from "./standings.module.css";
import { strings } from "./strings.ts";

/** Downloads standings that the hall writes as CSV, which takes a login. */
export function SaveStandings({ name, load }: { name: string; load(language: Language): Promise<string> }): ReactNode {
  const t = useT();
  return (
    <Row justify="flex-end" className={styles.save}>
      <SaveFile
        name={name}
        label={t(strings.download)}
        load={async (language) => ((await requireLogin()) ? load(language) : null)}
      />
    </Row>
  );
}
