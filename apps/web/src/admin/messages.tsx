import type { ChatMessage, Report, Text } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { playerName, UserName } from "../hall/index.ts";
import { api, useApi } from "../session/index.ts";
import { Button, formatTime, Panel, Row, Stack, Tag, useAction, useT } from "../ui/index.ts";
import styles from "./admin.module.css";
import { deleteMessage } from "./deeds.ts";
import { ManageButton } from "./member-parts.tsx";
import { Paged } from "./paged.tsx";
import { strings } from "./strings.ts";
import { useLive } from "./use-live.ts";

const words = strings.messages;

function placeOf({ channel }: ChatMessage): Text {
  if (channel === "lobby") return words.lobby;
  if (channel.startsWith("group:")) return words.group;
  return channel.startsWith("table:") ? words.table : words.direct;
}

type EntryProps = { message: ChatMessage; report?: Report; onChange(): void };

function Entry({ message, report, onChange }: EntryProps): ReactNode {
  const t = useT();
  const [remove, removing] = useAction(async () => (await deleteMessage(message)) && onChange());
  const [close, closing] = useAction(async (id: number) => {
    await api.call("DELETE /admin/reports/:id", { params: { id } });
    onChange();
  });
  return (
    <li className={styles.message}>
      <Stack gap={4}>
        <Row>
          {report?.writerGone ? <bdi>{message.from.name}</bdi> : <UserName user={message.from} />}
          <small className="dim">{`${t(placeOf(message))} · ${t(formatTime(message.at))}`}</small>
          {report?.deleted && <Tag tone="red">{t(report.writerGone ? words.writerGone : words.deleted)}</Tag>}
        </Row>
        <p className={styles.said}>
          <bdi>{message.text}</bdi>
        </p>
        {report && (
          <small className="dim">
            {t(words.reportedBy(t(playerName({ name: report.by.name || null, bot: null })), formatTime(report.at)))}
            {report.reason && t(words.because(report.reason))}
          </small>
        )}
      </Stack>
      <Row>
        {!report?.deleted && (
          <Button variant="danger" size="small" busy={removing} onClick={() => remove()}>
            {t(words.remove)}
          </Button>
        )}
        {!report?.writerGone && <ManageButton user={message.from} />}
        {report && (
          <Button size="small" busy={closing} onClick={() => close(report.id)}>
            {t(words.close)}
          </Button>
        )}
      </Row>
    </li>
  );
}

export function Messages(): ReactNode {
  const t = useT();
  const [page, setPage] = useState(1);
  const found = useLive(useApi("GET /admin/messages", { query: { page } }));
  return (
    <Stack>
      <p className="dim">{t(words.privacy)}</p>
      <Panel>
        <Paged label={strings.tabs.messages} empty={words.none} from={found} page={page} onPage={setPage}>
          {({ messages }) => messages.map((each) => <Entry key={each.id} message={each} onChange={found.reload} />)}
        </Paged>
      </Panel>
    </Stack>
  );
}

export function Reports({ onChange }: { onChange(): void }): ReactNode {
  const [page, setPage] = useState(1);
  const found = useLive(useApi("GET /admin/reports", { query: { page } }));
  const changed = (): void => {
    found.reload();
    onChange();
  };
  return (
    <Panel>
      <Paged label={strings.tabs.reports} empty={words.noReports} from={found} page={page} onPage={setPage}>
        {({ reports }) =>
          reports.map((each) => <Entry key={each.id} message={each.message} report={each} onChange={changed} />)
        }
      </Paged>
    </Panel>
  );
}
