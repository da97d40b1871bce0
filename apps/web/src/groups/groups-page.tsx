import banner from "virtual:icon/flying-flag";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { api, requirePassword, useSession } from "../session/index.ts";
import { Badge, Button, Empty, Glyph, LinkButton, Loaded, Page, Panel, useAction, useT } from "../ui/index.ts";
import { FoundDialog } from "./charter-dialogs.tsx";
import { Entry } from "./entry.tsx";
import styles from "./groups.module.css";
import { labels } from "./standing.ts";
import { strings } from "./strings.ts";
import { useOwnGroups } from "./use-groups.ts";

const words = strings.list;

export default function GroupsPage(): ReactNode {
  const t = useT();
  const user = useSession().account?.id ?? "";
  const own = useOwnGroups();
  const [founding, setFounding] = useState(false);
  const [withdraw] = useAction((id: string) => api.call("DELETE /groups/:id/requests/:user", { params: { id, user } }));
  const actions = (
    <>
      <LinkButton href="/join">{t(words.join)}</LinkButton>
      <Button variant="primary" onClick={async () => setFounding(await requirePassword())}>
        {t(words.found)}
      </Button>
    </>
  );
  return (
    <Page narrow title={t(labels.groups)} subtitle={t(strings.subtitle)} actions={actions}>
      <Panel>
        <Loaded from={own}>
          {({ groups, asked }) =>
            groups.length + asked.length === 0 ? (
              <Empty icon={banner} title={t(words.none)} />
            ) : (
              <ul className={styles.list} aria-label={t(labels.groups)}>
                {groups.map(({ id, name, kind, role, size, requests }) => (
                  <li key={id}>
                    <Link href={`/groups/${id}${requests ? "/members" : ""}`} className={styles.entry}>
                      <Entry
                        name={name}
                        title={<bdi>{name}</bdi>}
                        note={[strings.kinds[kind], strings.size(size), strings.roles[role]].map(t).join(" · ")}
                      >
                        <Badge count={requests} />
                        <Glyph name="right" />
                      </Entry>
                    </Link>
                  </li>
                ))}
                {asked.map(({ id, name }) => (
                  <li key={id} className={styles.entry}>
                    <Entry name={name} title={<bdi>{name}</bdi>} note={t(words.waiting)}>
                      <Button size="small" onClick={() => withdraw(id)}>
                        {t(words.withdraw)}
                      </Button>
                    </Entry>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </Panel>
      {founding && <FoundDialog onClose={() => setFounding(false)} />}
    </Page>
  );
}
