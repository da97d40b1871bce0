import type { ListSummary } from "@taoyuan/protocol/wordlists";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { api, useApi } from "../session/index.ts";
import { Empty, formatTime, LinkButton, Loaded, Page, Panel, Tag, useT } from "../ui/index.ts";
import { Importer } from "./importer.tsx";
import { myLists } from "./label.ts";
import { NameForm } from "./name-form.tsx";
import type { Saving } from "./preview.tsx";
import { strings } from "./strings.ts";
import styles from "./wordlists.module.css";

function Lists({ lists }: { lists: ListSummary[] }): ReactNode {
  const t = useT();
  if (!lists.length) return <Empty title={t(strings.none)} />;
  return (
    <ul className={styles.lists}>
      {lists.map(({ id, name, size, shared, createdAt }) => (
        <li key={id}>
          <Link href={`/wordlists/${id}`} className={styles.listLink}>
            <b>{name}</b>
            <small className="dim">
              {t(strings.entries(size))} · {t(formatTime(createdAt))}{" "}
              {shared && <Tag tone="jade">{t(strings.shared)}</Tag>}
            </small>
          </Link>
          <LinkButton href={`/quiz?bank=${id}`}>{t(strings.quiz)}</LinkButton>
        </li>
      ))}
    </ul>
  );
}

function NewList({ name: initial, file, entries, onBack }: Saving): ReactNode {
  const t = useT();
  const save = async (name: string): Promise<void> => {
    const query = { name };
    const { id } = await (file
      ? api.call("POST /wordlists", { query, file })
      : api.call("POST /wordlists/entries", { query, body: { entries } }));
    navigate(`/wordlists/${id}`);
  };
  return (
    <NameForm
      initial={initial}
      hint={t(strings.privateAtFirst)}
      leave={t(strings.back)}
      onLeave={onBack}
      onSave={save}
    />
  );
}

export default function ListsPage(): ReactNode {
  const t = useT();
  const mine = useApi("GET /wordlists");
  const back = <LinkButton href="/quiz">{t(strings.toQuiz)}</LinkButton>;
  return (
    <Page title={t(myLists)} subtitle={t(strings.blurb)} actions={back}>
      <div className={styles.columns}>
        <Importer title={t(strings.add)} form={(saving) => <NewList {...saving} />} />
        <Panel title={t(strings.saved)}>
          <Loaded from={mine}>{({ lists }) => <Lists lists={lists} />}</Loaded>
        </Panel>
      </div>
    </Page>
  );
}
