import { type ReactNode, useEffect, useState } from "react";
import { connection, useSession } from "../../session/index.ts";
import { Button, Dialog, Spinner, useT } from "../../ui/index.ts";
import styles from "./app.module.css";
import { strings } from "./strings.ts";

/** Logging in makes a new socket too, and a blink of the network is not worth a notice. */
const PATIENCE_MS = 2000;

export function ConnectionNotice(): ReactNode {
  const t = useT();
  const { state } = useSession();
  const down = state === "offline" || state === "connecting";
  const [long, setLong] = useState(false);

  useEffect(() => {
    if (!down) return setLong(false);
    const timer = setTimeout(() => setLong(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [down]);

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
