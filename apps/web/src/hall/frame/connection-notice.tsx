import { type ReactNode, useEffect, useState } from "react";
import { connect, connection, logOut, useSession } from "../../session/index.ts";
import { Button, confirm, Dialog, Spinner, useT } from "../../ui/index.ts";
import styles from "./frame.module.css";
import { strings } from "./strings.ts";

/** Logging in makes a new socket too, and a blink of the network is not worth a notice. */
const PATIENCE_MS = 2000;

function Banned({ checking }: { checking: boolean }): ReactNode {
  const t = useT();
  const leave = async (): Promise<void> => {
    if (await confirm({ title: strings.logOutTitle, body: strings.bannedLogOutBody, action: strings.logOut })) logOut();
  };
  const actions = (
    <>
      <Button onClick={leave}>{t(strings.logOut)}</Button>
      <Button variant="primary" busy={checking} onClick={connect}>
        {t(strings.checkAgain)}
      </Button>
    </>
  );
  return (
    <Dialog title={t(strings.bannedTitle)} actions={actions}>
      <p>{t(strings.banned)}</p>
    </Dialog>
  );
}

export function ConnectionNotice(): ReactNode {
  const t = useT();
  const { state, banned } = useSession();
  const down = state === "offline" || state === "connecting";
  const [long, setLong] = useState(false);

  useEffect(() => {
    if (!down) return setLong(false);
    const timer = setTimeout(() => setLong(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [down]);

  if (banned) return <Banned checking={down} />;
  if (state === "kicked") {
    const again = <Button onClick={() => connection.connect()}>{t(strings.reconnect)}</Button>;
    return (
      <Dialog title={t(strings.kickedTitle)} actions={again}>
        <p>{t(strings.kicked)}</p>
      </Dialog>
    );
  }
  if (!down || !long) return null;
  return (
    <p role="alert" className={styles.offline}>
      <Spinner />
      {t(strings.offline)}
    </p>
  );
}
