import type { ReactNode } from "react";
import { UserName } from "../hall/index.ts";
import { useApi } from "../session/index.ts";
import { Avatar, Panel, SearchField, Stack, useT } from "../ui/index.ts";
import styles from "./admin.module.css";
import { ManageButton, MemberFacts } from "./member-parts.tsx";
import { Paged } from "./paged.tsx";
import { strings } from "./strings.ts";
import { useLive } from "./use-live.ts";
import { useSearch } from "./use-search.ts";

export function Members(): ReactNode {
  const t = useT();
  const { query, field, paging } = useSearch();
  const found = useLive(useApi("GET /admin/users", { query }));

  return (
    <Panel>
      <Stack gap={8}>
        <SearchField label={t(strings.members.search)} {...field} />
        <Paged label={strings.tabs.accounts} empty={strings.members.none} from={found} {...paging}>
          {({ users }) =>
            users.map((member) => (
              <li key={member.id} className={styles.member}>
                <Avatar name={member.name} />
                <Stack gap={2}>
                  <p>
                    <UserName user={member} />
                  </p>
                  <MemberFacts member={member} />
                </Stack>
                <ManageButton user={member} />
              </li>
            ))
          }
        </Paged>
      </Stack>
    </Panel>
  );
}
