import cup from "virtual:icon/trophy-cup";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useApi } from "../session/index.ts";
import { formatTime, Icon, Panel, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";
import styles from "./tournaments.module.css";

export function Medal({ place }: { place: number }): ReactNode {
  return (
    <span className={styles.medal} data-place={place}>
      <Icon icon={cup} />
    </span>
  );
}

/** For a profile. Nothing, for someone who has none that the viewer may know of. */
export function Trophies({ user }: { user: string }): ReactNode {
  const t = useT();
  const trophies = useApi("GET /users/:id/trophies", { params: { id: user } }).data?.trophies;
  if (!trophies?.length) return null;
  return (
    <Panel title={t(strings.trophies)}>
      <ul className={styles.trophies}>
        {trophies.map(({ tournament, name, group, place, entrants, at }) => (
          <li key={tournament}>
            <Medal place={place} />
            <div>
              <Link href={`/tournaments/${tournament}`}>
                <bdi>{name}</bdi>
              </Link>
              <small>
                {[t(strings.place(place)), t(strings.entrants(entrants)), group?.name, t(formatTime(at))]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
