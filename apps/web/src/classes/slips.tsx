import type { Group, Sheet, Slip } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { navigate } from "wouter/use-browser-location";
import { publicLink } from "../hall/index.ts";
import { QrCode } from "../hall/panels.ts";
import { SaveSheet } from "../saving/save-sheet.tsx";
import { useSession } from "../session/index.ts";
import { Button, confirm, Panel, Row, Stack, useAction, useT } from "../ui/index.ts";
import styles from "./classes.module.css";
import { strings } from "./strings.ts";

const words = strings.slips;

/** The hall keeps no password, so this tab holds the slips through a reload, until they are done with or it closes. */
export function useSlips(group: string): [Slip[], (slips: Slip[]) => void] {
  const key = `taoyuan.slips.${useSession().account?.id}.${group}`;
  const [slips, setSlips] = useState<Slip[]>(() => JSON.parse(sessionStorage.getItem(key) ?? "[]"));
  return [
    slips,
    (next) => {
      setSlips(next);
      sessionStorage.setItem(key, JSON.stringify(next));
    },
  ];
}

type SlipsProps = { group: Group; slips: Slip[] };

function Cards({ group, slips, hall }: SlipsProps & { hall: string | null }): ReactNode {
  const t = useT();
  const card = ({ id, alias, name, number, password }: Slip): ReactNode => (
    <li key={id} className={styles.slip}>
      <Stack gap={2}>
        <p>
          <b>{alias ?? name}</b> <small>{[number, group.name].join(" ")}</small>
        </p>
        <p>
          {t(words.account)} <bdi>{name}</bdi>
        </p>
        <p>
          {t(words.password)} <code>{password}</code>
        </p>
        <small>{hall}</small>
      </Stack>
      {hall && <QrCode text={`${hall}/slip#${password}:${encodeURIComponent(name)}`} label={t(words.qr(name))} />}
    </li>
  );
  return (
    <ul className={styles.slips} aria-label={t(words.title)}>
      {slips.map(card)}
    </ul>
  );
}

export function Slips({ group, slips, onDone }: SlipsProps & { onDone(): void }): ReactNode {
  const t = useT();
  const hall = publicLink("", useSession().hall?.publicUrl ?? null, location.origin);
  useEffect(() => {
    document.body.dataset.slips = "";
    return () => document.body.removeAttribute("data-slips");
  }, []);
  const [finish] = useAction(async () => {
    if (!(await confirm({ title: words.askDone, body: words.doneMeans, action: words.done }))) return;
    onDone();
    navigate(`/groups/${group.id}/members`);
  });
  const sheet = (): Sheet => [
    [strings.number, strings.name, words.account, words.password].map(t),
    ...slips.map(({ number, alias, name, password }) => [number ?? "", alias ?? name, name, password]),
  ];
  const cards = <Cards {...{ group, slips, hall }} />;
  return (
    <Panel title={t(words.title)}>
      <Stack>
        <p role="status">{t(words.once)}</p>
        {!hall && <p className="dim">{t(words.local)}</p>}
        <Row>
          <Button variant="primary" onClick={() => print()}>
            {t(words.print)}
          </Button>
          <SaveSheet name={`${group.name} ${t(words.title)}`} sheet={sheet} />
          <Button onClick={() => finish()}>{t(words.done)}</Button>
        </Row>
        {cards}
      </Stack>
      {createPortal(<div className={styles.paper}>{cards}</div>, document.body)}
    </Panel>
  );
}
