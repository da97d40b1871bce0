import scroll from "virtual:icon/scroll-unfurled";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { errorText, useT } from "./i18n.ts";
import { Icon } from "./icon.tsx";
import styles from "./layout.module.css";
import { strings } from "./strings.ts";

export function Spinner(): ReactNode {
  return <span className={styles.spinner} aria-hidden="true" />;
}

export function Loading(): ReactNode {
  const t = useT();
  return (
    <div className={`${styles.state} ${styles.late}`} role="status">
      <Spinner />
      <p>{t(strings.loading)}</p>
    </div>
  );
}

/** Says that there is nothing here, and its children say what to do about it. */
export function Empty({
  icon = scroll,
  title,
  children,
}: {
  icon?: string;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.state}>
      <Icon icon={icon} size={44} />
      <p>{title}</p>
      {children}
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry?(): void }): ReactNode {
  const t = useT();
  return (
    <div role="alert">
      <Empty title={t(errorText(error))}>{onRetry && <Button onClick={onRetry}>{t(strings.retry)}</Button>}</Empty>
    </div>
  );
}

export type Loadable<Data> = { data: Data | null; error: unknown; reload(): void };

/** Shows what a hook has loaded, or else its loading or error state. */
export function Loaded<Data>({ from, children }: { from: Loadable<Data>; children(data: Data): ReactNode }): ReactNode {
  if (from.data !== null) return children(from.data);
  return from.error ? <ErrorState error={from.error} onRetry={from.reload} /> : <Loading />;
}
