import { type ReactNode, useEffect, useState } from "react";
import { UserName } from "../hall/index.ts";
import { useApi } from "../session/index.ts";
import { Avatar, Panel, SearchField, Stack, useT } from "../ui/index.ts";
import styles from "./admin.module.css";
import { ManageButton, MemberFacts } from "./member-parts.tsx";
import { Paged } from "./paged.tsx";
import { strings } from "./strings.ts";
import { useLive } from "./use-live.ts";

const TYPING_MS = 250;
const LONGEST_SEARCH = 100;

export function Members(): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState({ name: "", page: 1 });
  const found = useLive(useApi("GET /admin/users", { query }));
  useEffect(() => {
    const timer = setTimeout(() => setQuery((old) => (old.name === typed ? old : { name: typed, page: 1 })), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Panel>
      <Stack gap={8}>
        <SearchField label={t(strings.members.search)} maxLength={LONGEST_SEARCH} value={typed} onChange={setTyped} />
        <Paged
          label={strings.tabs.accounts}
          empty={strings.members.none}
          from={found}
          page={query.page}
          onPage={(page) => setQuery({ ...query, page })}
        >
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
