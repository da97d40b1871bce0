import gate from "virtual:icon/pagoda";
import type { ReactNode } from "react";
import { Icon, LinkButton, useT, useTitle } from "../../ui/index.ts";
import styles from "./frame.module.css";
import { strings } from "./strings.ts";

/** A whole screen that has one thing to say. Without children it offers the lobby. */
export function Notice({ title, text, children }: { title: string; text?: string; children?: ReactNode }): ReactNode {
  const t = useT();
  useTitle(title);
  return (
    <div className={styles.notice}>
      <Icon icon={gate} size={96} />
      <h1>{title}</h1>
      {text && <p className="dim">{text}</p>}
      {children ?? <LinkButton href="/">{t(strings.toLobby)}</LinkButton>}
    </div>
  );
}

export function NotFound(): ReactNode {
  const t = useT();
  return <Notice title={t(strings.notFoundTitle)} text={t(strings.notFound)} />;
}
