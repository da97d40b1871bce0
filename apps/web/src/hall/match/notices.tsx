import type { Seat, Text } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { connection, serverNow, useSession } from "../../session/index.ts";
import { Button, common, cx, formatDuration, Glyph, useAction, usePressGuard, useT, useTick } from "../../ui/index.ts";
import { useAnnouncement } from "../frame/announcement.ts";
import { playerName } from "../people/names.ts";
import type { MatchFacts } from "./context.ts";
import styles from "./match.module.css";
import { strings } from "./strings.ts";

/** In a class's quiz round someone is always away; the notices must not cover the game. */
const MOST_AWAY_SHOWN = 2;

type NoticesProps = {
  position: MatchFacts;
  /** Hangs under the `MatchBar`, over the game. Otherwise it takes room where it stands. */
  floating?: boolean;
};

/** One line, so that it takes little of a phone's screen from the game. A tap shows the rest. */
function FromHost({ text, onClose }: { text: string; onClose(): void }): ReactNode {
  const t = useT();
  const [whole, setWhole] = useState(false);
  return (
    <p role="status" className={styles.fromHost}>
      <button type="button" aria-expanded={whole} onClick={() => setWhole(!whole)}>
        {text}
      </button>
      <button type="button" aria-label={t(common.close)} onClick={onClose}>
        <Glyph name="close" />
      </button>
    </p>
  );
}

/** Says what the host announces, that the hall is closing or paused, who is away, and who offers a draw. */
export function Notices({ position: { info, status, seat }, floating }: NoticesProps): ReactNode {
  const t = useT();
  const [answer] = useAction((agree: boolean) => connection.request("match.draw", { match: info.id, agree }));
  const announcement = useAnnouncement();
  const draining = useSession().hall?.service === "draining";
  const [knowsOfClosing, setKnowsOfClosing] = useState(false);
  if (knowsOfClosing && !draining) setKnowsOfClosing(false);
  const closing = draining && !knowsOfClosing;
  const away = status.away.filter((each) => each.seat !== seat).slice(0, MOST_AWAY_SHOWN);
  useTick(away.some(({ until }) => until !== null) ? 1000 : null);

  const nameAt = (other: Seat): Text => playerName(info.players[other] ?? { name: null, bot: null });
  const offerer = seat === null || status.drawOffers.includes(seat) ? undefined : status.drawOffers[0];
  const guard = usePressGuard(offerer ?? null); // the opponent chooses when it comes up over the game
  if (!status.paused && away.length === 0 && offerer === undefined && !announcement && !closing) return null;
  return (
    <div className={cx(styles.notices, floating ? styles.floating : styles.inline)} data-notices>
      {closing && <FromHost text={t(strings.closing)} onClose={() => setKnowsOfClosing(true)} />}
      {announcement && <FromHost text={t(strings.announced(announcement.text))} onClose={announcement.dismiss} />}
      {status.paused && <p role="alert">{t(strings.paused)}</p>}
      {away.map(({ seat: other, until }) => (
        <p key={other}>
          {t(
            until === null
              ? strings.away(nameAt(other))
              : strings.forfeitsIn(nameAt(other), formatDuration(until - serverNow())),
          )}
        </p>
      ))}
      {offerer !== undefined && (
        <p role="alert">
          {t(strings.drawOffered(nameAt(offerer)))}
          <Button size="small" onClick={() => answer(true)} {...guard.props}>
            {t(strings.accept)}
          </Button>
          <Button size="small" onClick={() => answer(false)} {...guard.props}>
            {t(strings.decline)}
          </Button>
        </p>
      )}
    </div>
  );
}
