import type { MatchRecord, Seat } from "@taoyuan/protocol";
import type { Event } from "@taoyuan/protocol/duel";
import { type ReactNode, useMemo, useState } from "react";
import { useParams } from "wouter";
import { MatchBar } from "../../hall/index.ts";
import { canDownload, download } from "../../saving/download.ts";
import { api, requireLogin, useApi, useSession } from "../../session/index.ts";
import {
  Button,
  Dialog,
  Empty,
  IconButton,
  LinkButton,
  Loaded,
  readAddress,
  Stack,
  useAction,
  useT,
  useTitle,
} from "../../ui/index.ts";
import { Summary } from "../result/summary.tsx";
import { playerName } from "../scene/sitters.ts";
import { strings as duelStrings } from "../strings.ts";
import { DuelTable } from "../table/duel-table.tsx";
import { DuelScreen } from "../table/screen.tsx";
import { useLore, WithLore } from "../with-lore.tsx";
import { Controls } from "./controls.tsx";
import { framesOf, seedMatches } from "./reel.ts";
import styles from "./replay.module.css";
import { ShareDialog } from "./share.tsx";
import { strings } from "./strings.ts";
import { usePlayback } from "./use-playback.ts";

const QUIET = { away: [], drawOffers: [], drawable: false, paused: false };

/** The events as one person saw them, or all of them for null. */
type Angle = { seat: Seat | null; events: Event[] };

const angleOf = (record: MatchRecord, seat: Seat | null): Angle => ({ seat, events: (record.events ?? []) as Event[] });
const fileName = ({ id }: MatchRecord): string => `taoyuan-${id}.json`;

function ProofDialog({ record, good, onClose }: { record: MatchRecord; good: boolean; onClose(): void }): ReactNode {
  const t = useT();
  const lines = [
    [strings.hash, record.seedHash],
    [strings.seed, record.seed],
    [strings.rerun, `taoyuan duel verify ${fileName(record)}`],
  ] as const;
  return (
    <Dialog title={t(strings.fairness)} onClose={onClose}>
      <Stack gap={10}>
        <p className={good ? styles.good : styles.bad}>{t(good ? strings.seedGoodMeans : strings.seedBadMeans)}</p>
        {lines.map(([label, code]) => (
          <p key={label.en}>
            <span className="dim">{t(label)}</span>
            <code className={styles.code}>{code}</code>
          </p>
        ))}
      </Stack>
    </Dialog>
  );
}

function Replay({ record, heldKey }: { record: MatchRecord; heldKey: string | undefined }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { account } = useSession();
  const { id, players, result } = record;
  const [angle, setAngle] = useState(() => angleOf(record, null));
  const [dialog, setDialog] = useState<"angle" | "results" | "proof" | "share" | null>(null);
  const frames = useMemo(() => framesOf(angle.events, angle.seat), [angle]);
  const playback = usePlayback(frames.length - 1);
  const good = useMemo(() => seedMatches(record.seed ?? "", record.seedHash), [record]);
  const [look] = useAction(async (seat: Seat | null) => {
    const seen =
      seat === null ? record : await api.call("GET /matches/:id", { params: { id }, query: { seat, key: heldKey } });
    setAngle(angleOf(seen, seat));
    setDialog(null);
  });
  const frame = frames[playback.step];
  const events = useMemo(() => angle.events.slice(0, frame?.count), [angle, frame]);
  if (!frame) return null;

  const position = { view: frame.view, events, prompt: null, players };
  const angleName = (seat: Seat | null): string => t(seat === null ? strings.allOpen : playerName(players, seat));
  const share = (): void => {
    playback.seek(playback.step);
    setDialog("share");
  };
  // The file may be passed on, so it has no key: neither the replay's, nor a private table's id.
  const kept = { ...record, key: undefined, table: record.private ? null : record.table };
  const save = (): void => download(fileName(record), JSON.stringify(kept), "application/json");
  const own = players.findIndex((player) => player.id !== null && player.id === account?.id);
  const menu = (
    <>
      {own >= 0 && (
        <LinkButton variant="quiet" href={`/review/${id}`}>
          {t(duelStrings.review)}
        </LinkButton>
      )}
      <Button variant="quiet" onClick={() => setDialog("results")}>
        {t(duelStrings.results)}
      </Button>
      <Button variant="quiet" className={good ? styles.good : styles.bad} onClick={() => setDialog("proof")}>
        {t(good ? strings.seedGood : strings.seedBad)}
      </Button>
      <Button variant="quiet" onClick={share}>
        {t(strings.share)}
      </Button>
      {canDownload() && (
        <Button variant="quiet" onClick={save}>
          {t(strings.download)}
        </Button>
      )}
    </>
  );
  const title = [t(strings.title), t(lore.mode(frame.view.mode).name), angleName(angle.seat)].join(" · ");
  const header = (buttons: ReactNode): ReactNode => (
    <MatchBar position={{ info: record, status: QUIET, seat: null, result }} {...{ title, menu }}>
      <IconButton glyph="eye" label={t(strings.viewAs)} onClick={() => setDialog("angle")} />
      {buttons}
    </MatchBar>
  );
  return (
    <DuelScreen position={position} header={header}>
      <DuelTable
        key={angle.seat}
        position={position}
        behind={Math.max(0, own)}
        bar={<Controls playback={playback} />}
      />
      {dialog === "proof" && <ProofDialog record={record} good={good} onClose={() => setDialog(null)} />}
      {dialog === "results" && (
        <Dialog wide={frame.view.seats.length > 4} title={t(duelStrings.over)} onClose={() => setDialog(null)}>
          <Summary view={(frames[frames.length - 1] ?? frame).view} events={angle.events} {...{ players, result }} />
        </Dialog>
      )}
      {dialog === "share" && (
        <ShareDialog match={id} step={playback.step + 1} heldKey={heldKey} onClose={() => setDialog(null)} />
      )}
      {dialog === "angle" && (
        <Dialog title={t(strings.viewAs)} onClose={() => setDialog(null)}>
          <Stack gap={8}>
            {[null, ...players.keys()].map((seat) => (
              <Button
                key={seat}
                variant={seat === angle.seat ? "primary" : "secondary"}
                aria-pressed={seat === angle.seat}
                onClick={() => look(seat)}
              >
                {angleName(seat)}
              </Button>
            ))}
          </Stack>
        </Dialog>
      )}
    </DuelScreen>
  );
}

function NoReplay({ record }: { record: MatchRecord }): ReactNode {
  const t = useT();
  const running = record.result === null;
  return (
    <Empty title={t(running ? strings.running : strings.notADuel)}>
      <LinkButton href={running ? `/match/${record.id}` : "/"}>
        {t(running ? strings.watch : duelStrings.toLobby)}
      </LinkButton>
    </Empty>
  );
}

export default function ReplayPage(): ReactNode {
  const t = useT();
  const { id = "" } = useParams();
  // A chat app may take the punctuation after a link for part of it.
  const heldKey = /^[\w-]{1,40}/.exec(readAddress("key") ?? "")?.[0];
  const viewer = useSession().account?.id;
  const loading = useApi("GET /matches/:id", { params: { id }, query: { key: heldKey } });
  const closed = loading.error?.code === "not_found";
  const [logIn] = useAction(async () => (await requireLogin()) && loading.reload());
  useTitle(strings.title);
  const record = loading.data;
  if (record?.game === "duel" && record.events?.length)
    return (
      <WithLore>
        <Replay key={id} record={record} heldKey={heldKey} />
      </WithLore>
    );
  return (
    <>
      <MatchBar position={null} title={t(strings.title)} />
      <main>
        {closed ? (
          <Empty title={t(strings.closed)}>
            {!viewer && <Button onClick={() => logIn()}>{t(strings.logIn)}</Button>}
            <LinkButton href="/">{t(duelStrings.toLobby)}</LinkButton>
          </Empty>
        ) : (
          <Loaded from={loading}>{(other) => <NoReplay record={other} />}</Loaded>
        )}
      </main>
    </>
  );
}
