import { type PassageSummary, passageLimits } from "@taoyuan/protocol/passages";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate, useHistoryState } from "wouter/use-browser-location";
import { api, useApi } from "../session/index.ts";
import { Empty, formatTime, LinkButton, Loaded, Page, Panel, Tag, useT } from "../ui/index.ts";
import { NameForm } from "../wordlists/name-form.tsx";
import { strings as lists } from "../wordlists/strings.ts";
import shared from "../wordlists/wordlists.module.css";
import { Editor, type Previewed } from "./editor.tsx";
import { strings } from "./strings.ts";

function Saved({ passages }: { passages: PassageSummary[] }): ReactNode {
  const t = useT();
  if (!passages.length) return <Empty title={t(strings.none)} />;
  return (
    <ul className={shared.lists}>
      {passages.map(({ id, name, size, shared: isShared, createdAt }) => (
        <li key={id}>
          <Link href={`/passages/${id}`} className={shared.listLink}>
            <b>{name}</b>
            <small className="dim">
              {t(strings.lines(size))} · {t(formatTime(createdAt))}{" "}
              {isShared && <Tag tone="jade">{t(lists.shared)}</Tag>}
            </small>
          </Link>
          <LinkButton href={`/quiz?bank=${id}`}>{t(lists.quiz)}</LinkButton>
        </li>
      ))}
    </ul>
  );
}

/** The name stands above every question, so a first line would not do for one. */
function Naming({ text, reading: { pieces }, back }: Previewed): ReactNode {
  const t = useT();
  const today = new Date();
  const title = pieces[0]?.title;
  const byTitle = title && (pieces.length > 1 ? t(strings.several(title, pieces.length)) : title);
  const suggested = byTitle || t(strings.defaultName(today.getMonth() + 1, today.getDate()));
  const save = async (name: string): Promise<void> => {
    const { id } = await api.call("POST /passages", { body: { name, text } });
    history.replaceState(null, "");
    navigate(`/passages/${id}`);
  };
  return (
    <NameForm
      label={t(strings.name)}
      initial={[...suggested].slice(0, passageLimits.name).join("")}
      hint={t(lists.privateAtFirst)}
      leave={t(lists.back)}
      onLeave={back}
      onSave={save}
    />
  );
}

export default function PassagesPage(): ReactNode {
  const t = useT();
  const mine = useApi("GET /passages");
  // The importer of word lists hands on a poem that was pasted there.
  const handed = useHistoryState<{ pasted?: string } | null>();
  const back = <LinkButton href="/quiz">{t(lists.toQuiz)}</LinkButton>;
  return (
    <Page title={t(strings.mine)} subtitle={t(strings.blurb)} actions={back}>
      <div className={shared.columns}>
        <Panel title={t(strings.add)}>
          <Editor initial={handed?.pasted ?? ""} form={(previewed) => <Naming {...previewed} />} />
        </Panel>
        <Panel title={t(strings.saved)}>
          <Loaded from={mine}>{({ passages }) => <Saved passages={passages} />}</Loaded>
        </Panel>
      </div>
    </Page>
  );
}
