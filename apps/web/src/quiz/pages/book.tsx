import notebook from "virtual:icon/notebook";
import type { RouteReply } from "@taoyuan/protocol";
import { type BookCard, isVerse, RULES } from "@taoyuan/protocol/quiz";
import { type ReactNode, useState } from "react";
import { startMatch } from "../../hall/index.ts";
import { api, useApi, useGameOpen, useSession } from "../../session/index.ts";
import {
  Button,
  confirm,
  Empty,
  IconButton,
  LinkButton,
  Loaded,
  locales,
  Page,
  Pager,
  Panel,
  Stack,
  Tag,
  useAction,
  useLanguage,
  useT,
} from "../../ui/index.ts";
import { bookName, dotted, formNames } from "../names.ts";
import { Word } from "../play/reveal.tsx";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

type Book = RouteReply<"GET /quiz/book">;

function Due({ book: { dueToday, size }, primary }: { book: Book; primary?: boolean }): ReactNode {
  const t = useT();
  const open = useGameOpen("quiz");
  const [review, busy] = useAction(() => startMatch({ game: "quiz", options: { challenge: "review" } }));
  return (
    <div className={styles.due}>
      <p>
        <strong>{t(dueToday ? strings.dueToday(dueToday) : strings.nothingDue)}</strong>
        <small className="dim">{t(strings.bookSize(size))}</small>
        {size >= RULES.bookSize && <small className="dim">{t(strings.bookFull)}</small>}
      </p>
      {dueToday > 0 && (
        <Button variant={primary ? "primary" : "secondary"} disabled={!open} busy={busy} onClick={() => review()}>
          {t(strings.review)}
        </Button>
      )}
    </div>
  );
}

/** The book's corner of the menu. */
export function BookPanel(): ReactNode {
  const t = useT();
  const { data } = useApi(useSession().account && "GET /quiz/book", {});
  const link = data && (
    <LinkButton size="small" variant="quiet" href="/quiz/book">
      {t(strings.openBook)}
    </LinkButton>
  );
  return (
    <Panel title={t(bookName)} actions={link} className={data?.dueToday ? styles.pressing : undefined}>
      {data?.size ? <Due book={data} /> : <p className="dim">{t(strings.bookBlurb)}</p>}
    </Panel>
  );
}

function Entry({ card, onRemoved }: { card: BookCard; onRemoved(): void }): ReactNode {
  const t = useT();
  const locale = locales[useLanguage()];
  const { id, front, phonetic, back, example, source, form, misses, dueDay, dueToday } = card;
  const [remove, busy] = useAction(async () => {
    if (!(await confirm({ title: strings.removeTitle, body: { zh: front, en: front } }))) return;
    await api.call("DELETE /quiz/book/:id", { params: { id } });
    onRemoved();
  });
  const day = new Date(dueDay).toLocaleDateString(locale, { month: "short", day: "numeric", timeZone: "UTC" });
  return (
    <li>
      <div>
        {isVerse(form) ? (
          <p lang="zh" className={styles.verse}>
            <span>{front}</span> <span>{back}</span>
          </p>
        ) : (
          <Word word={front} phonetic={phonetic} />
        )}
        {!isVerse(form) && <p>{back}</p>}
        {example && <p className="dim">{example}</p>}
        <small className="dim">{t(dotted(source, formNames[form], strings.misses(misses)))}</small>
      </div>
      {dueToday ? <Tag tone="gold">{t(strings.today)}</Tag> : <Tag>{day}</Tag>}
      <IconButton glyph="close" label={t(strings.remove(front))} busy={busy} onClick={() => remove()} />
    </li>
  );
}

export default function BookPage(): ReactNode {
  const t = useT();
  const [page, setPage] = useState(1);
  const book = useApi("GET /quiz/book", { query: { page } });
  if (page > 1 && book.data?.cards.length === 0) setPage(page - 1);
  const toQuiz = <LinkButton href="/quiz">{t(strings.toQuiz)}</LinkButton>;
  return (
    <Page narrow title={t(bookName)} subtitle={t(strings.bookBlurb)} actions={toQuiz}>
      <Panel>
        <Loaded from={book}>
          {(data) =>
            data.size === 0 ? (
              <Empty icon={notebook} title={t(strings.emptyBook)} />
            ) : (
              <Stack>
                <Due book={data} primary />
                <ul className={styles.entries}>
                  {data.cards.map((card) => (
                    <Entry key={card.id} card={card} onRemoved={book.reload} />
                  ))}
                </ul>
                <Pager page={page} more={data.more} onChange={setPage} />
              </Stack>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
