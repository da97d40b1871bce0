import { limits } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import {
  Button,
  common,
  confirm,
  cx,
  Dialog,
  Panel,
  Row,
  Segmented,
  Stack,
  TextArea,
  useAction,
  useT,
} from "../ui/index.ts";
import styles from "./admin.module.css";
import type { Controls } from "./settings.ts";
import { strings } from "./strings.ts";

const WAYS = ["draining", "paused"] as const;
const words = strings.service;

function StopDialog({ change, onClose }: Pick<Controls, "change"> & { onClose(): void }): ReactNode {
  const t = useT();
  const [service, setService] = useState<(typeof WAYS)[number]>("draining");
  const [stop, busy] = useAction(() => change({ service }).then(onClose));
  const actions = (
    <>
      <Button onClick={onClose}>{t(common.cancel)}</Button>
      <Button variant="primary" busy={busy} onClick={() => stop()}>
        {t(words.stop)}
      </Button>
    </>
  );
  return (
    <Dialog title={t(words.askStop)} {...{ onClose, actions }}>
      <Stack>
        <p>{t(words.stopMeans)}</p>
        <Segmented
          label={t(words.runningGames)}
          hint={t(words.waysMean[service])}
          value={service}
          options={WAYS.map((value) => ({ value, label: t(words.ways[value]) }))}
          onChange={setService}
        />
      </Stack>
    </Dialog>
  );
}

export function Service({ settings: { service }, change, running }: Controls & { running: number }): ReactNode {
  const t = useT();
  const [stopping, setStopping] = useState(false);
  const open = service === "open";
  const [start, starting] = useAction(() => change({ service: "open" }));
  const [switchWay, switching] = useAction(async () => {
    if (service === "paused") return change({ service: "draining" });
    const question = { title: words.askPause, body: words.waysMean.paused, action: words.pauseNow };
    if (await confirm(question)) await change({ service: "paused" });
  });
  return (
    <Panel title={t(words.title)}>
      <Stack>
        <div>
          <p role="status" className={cx(styles.state, !open && styles.stopped)}>
            {t(words.states[service])}
          </p>
          <p className="dim">{t(words.running(running))}</p>
        </div>
        <Row>
          <Button
            variant={open ? "danger" : "primary"}
            busy={starting}
            onClick={() => (open ? setStopping(true) : start())}
          >
            {t(open ? words.stop : words.start)}
          </Button>
          {!open && (
            <Button busy={switching} onClick={() => switchWay()}>
              {t(service === "paused" ? words.letFinish : words.pauseNow)}
            </Button>
          )}
        </Row>
      </Stack>
      {stopping && <StopDialog change={change} onClose={() => setStopping(false)} />}
    </Panel>
  );
}

export function Announcement({ settings: { announcement }, change }: Controls): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState<string | null>(null);
  const text = (draft ?? announcement).trim();
  const tooLong = [...text].length > limits.announcement;
  const [publish, busy] = useAction(async (next: string) => {
    await change({ announcement: next });
    setDraft(null);
  });
  return (
    <Panel title={t(strings.announcement.title)}>
      <Stack gap={10}>
        <TextArea
          label={t(strings.announcement.title)}
          hideLabel
          rows={2}
          placeholder={t(strings.announcement.placeholder)}
          error={tooLong ? t(strings.tooLong(limits.announcement)) : null}
          value={draft ?? announcement}
          onChange={setDraft}
        />
        <Row>
          <Button disabled={!text || tooLong} busy={busy} onClick={() => publish(text)}>
            {t(strings.announcement.publish)}
          </Button>
          {announcement && (
            <Button variant="quiet" onClick={() => publish("")}>
              {t(strings.announcement.remove)}
            </Button>
          )}
        </Row>
      </Stack>
    </Panel>
  );
}
