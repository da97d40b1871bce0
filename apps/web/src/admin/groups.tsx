import type { ListedGroup } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { UserName } from "../hall/index.ts";
import { api, useApi } from "../session/index.ts";
import { Button, confirm, formatTime, Panel, Row, SearchField, Stack, Switch, useAction, useT } from "../ui/index.ts";
import styles from "./admin.module.css";
import { Paged } from "./paged.tsx";
import { strings } from "./strings.ts";
import { useLive } from "./use-live.ts";
import { useSearch } from "./use-search.ts";

const words = strings.groups;

function Entry({ group, onChange }: { group: ListedGroup; onChange(): void }): ReactNode {
  const t = useT();
  const { id, name, kind, owner, size, invites, rosters, createdAt } = group;
  const [allow] = useAction((body: { invites?: boolean; rosters?: boolean }) =>
    api.call("PATCH /admin/groups/:id", { params: { id }, body }).then(onChange),
  );
  const [close, closing] = useAction(async () => {
    if (await confirm({ title: words.askClose(name), body: words.closeMeans, action: words.close }))
      await api.call("DELETE /admin/groups/:id", { params: { id } }).then(onChange);
  });
  return (
    <li className={styles.message}>
      <Stack gap={2}>
        <p className={styles.said}>
          <bdi>{name}</bdi>
        </p>
        <small className="dim">
          <UserName user={owner} /> · {[words.kinds[kind], words.size(size), formatTime(createdAt)].map(t).join(" · ")}
        </small>
        <div className={styles.permit}>
          <Switch label={t(words.invites)} checked={invites} onChange={(on) => allow({ invites: on })} />
          <Switch label={t(words.rosters)} checked={rosters} onChange={(on) => allow({ rosters: on })} />
        </div>
      </Stack>
      <Row>
        <Button variant="danger" size="small" busy={closing} onClick={() => close()}>
          {t(words.close)}
        </Button>
      </Row>
    </li>
  );
}

export function Groups(): ReactNode {
  const t = useT();
  const { query, field, paging } = useSearch();
  const found = useLive(useApi("GET /admin/groups", { query }));
  return (
    <Stack>
      <p className="dim">{t(words.privacy)}</p>
      <Panel>
        <Stack gap={8}>
          <SearchField label={t(words.search)} {...field} />
          <Paged label={strings.tabs.groups} empty={words.none} from={found} {...paging}>
            {({ groups }) => groups.map((group) => <Entry key={group.id} group={group} onChange={found.reload} />)}
          </Paged>
        </Stack>
      </Panel>
    </Stack>
  );
}
