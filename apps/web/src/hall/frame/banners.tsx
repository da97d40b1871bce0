import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useSession } from "../../session/index.ts";
import { common, cx, IconButton, LinkButton, Tag, useT } from "../../ui/index.ts";
import { gameOf } from "../plugins.ts";
import { useAnnouncement } from "./announcement.ts";
import styles from "./frame.module.css";
import { strings } from "./strings.ts";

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
  const announcement = useAnnouncement();
  if (!hall) return null;
  return (
    <>
      {hall.service !== "open" && (
        <div role="alert" className={cx(styles.banner, styles.stopped)}>
          <p>{t(strings[hall.service])}</p>
        </div>
      )}
      {announcement && (
        <div role="status" className={styles.banner}>
          <p>
            <Tag tone="gold">{t(strings.announcement)}</Tag> {announcement.text}
          </p>
          <IconButton glyph="close" label={t(common.close)} onClick={announcement.dismiss} />
        </div>
      )}
      <WayBack />
    </>
  );
}
