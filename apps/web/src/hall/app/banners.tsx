import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useSession } from "../../session/index.ts";
import { common, createSavedStore, cx, IconButton, LinkButton, Tag, useStore, useT } from "../../ui/index.ts";
import { gameOf } from "../plugins.ts";
import styles from "./app.module.css";
import { strings } from "./strings.ts";

const dismissed = createSavedStore("dismissedAnnouncement", "");

/** The way back to one's running match, or else to one's table. */
function WayBack(): ReactNode {
  const t = useT();
  const [path] = useLocation();
  const { running, table } = useSession();
  // A solo game can wait, so only the lobby and its own home page mention it.
  const solo = running.filter(({ game }) => path === "/" || path === `/${game}`).pop();
  const match = table ? running.find((each) => each.table === table) : solo;
  const tableId = match ? match.table : table;
  const href = tableId ? `/table/${tableId}` : match && `/match/${match.id}`;
  if (!href || href === path) return null;
  const game = match && gameOf(match.game);
  return (
    <div className={cx(styles.banner, styles.wayBack)}>
      <p>
        {game && <Tag tone="jade">{t(game.name)}</Tag>} {t(match ? strings.running : strings.seated)}
      </p>
      <LinkButton size="small" href={href}>
        {t(match ? strings.resume : strings.toTable)}
      </LinkButton>
    </div>
  );
}

export function Banners(): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const read = useStore(dismissed);
  if (!hall) return null;
  return (
    <>
      {hall.service !== "open" && (
        <div role="alert" className={cx(styles.banner, styles.stopped)}>
          <p>{t(strings[hall.service])}</p>
        </div>
      )}
      {hall.announcement && hall.announcement !== read && (
        <div role="status" className={styles.banner}>
          <p>
            <Tag tone="gold">{t(strings.announcement)}</Tag> {hall.announcement}
          </p>
          <IconButton glyph="close" label={t(common.close)} onClick={() => dismissed.set(hall.announcement)} />
        </div>
      )}
      <WayBack />
    </>
  );
}
