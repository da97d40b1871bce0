import trophy from "virtual:icon/trophy-cup";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link } from "wouter";
import { requirePassword, useApi, useRefresh } from "../session/index.ts";
import { Button, Empty, Loaded, Pager, Panel, Tag, useAction, useT } from "../ui/index.ts";
import { Facts, StateTag } from "./facts.tsx";
import { strings } from "./strings.ts";
import styles from "./tournaments.module.css";

const NewDialog = lazy(() => import("./new-dialog.tsx"));
const REFRESH_MS = 15_000;

export function NewTournamentButton({ group }: { group?: string }): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const [open] = useAction(async () => setOpen(await requirePassword()));
  return (
    <>
      <Button variant={group ? "secondary" : "primary"} size={group ? "small" : "normal"} onClick={() => open()}>
        {t(strings.form.create)}
      </Button>
      <Suspense>{isOpen && <NewDialog group={group} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

/** One group's tournaments, present and past; or the hall's, with those of the viewer's groups. */
export function TournamentList({ group }: { group?: string }): ReactNode {
  const t = useT();
  const [page, setPage] = useState(1);
  const list = useApi("GET /tournaments", { query: { group, page } });
  useRefresh(list, REFRESH_MS);
  return (
    <Loaded from={list}>
      {({ tournaments, more }) => (
        <>
          {tournaments.length === 0 && <Empty icon={trophy} title={t(strings.none)} />}
          <ul className={styles.list}>
            {tournaments.map((cover) => (
              <li key={cover.id}>
                <Link href={`/tournaments/${cover.id}`}>
                  <strong>
                    <bdi>{cover.name}</bdi> {!group && cover.group && <Tag>{cover.group.name}</Tag>}
                  </strong>
                  <StateTag {...cover} />
                  <small>
                    <Facts cover={cover} />
                  </small>
                </Link>
              </li>
            ))}
          </ul>
          <Pager page={page} more={more} onChange={setPage} />
        </>
      )}
    </Loaded>
  );
}

/** For a group's page. */
export function GroupTournaments({ group, inCharge }: { group: string; inCharge: boolean }): ReactNode {
  const t = useT();
  return (
    <Panel title={t(strings.title)} actions={inCharge && <NewTournamentButton group={group} />}>
      <TournamentList group={group} />
    </Panel>
  );
}
