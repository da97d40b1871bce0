import {
  bounds,
  describeSolutions,
  explain,
  HAND_SIZE,
  type Judgement,
  SOLUTIONS_PAGE,
  typeset,
} from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useState } from "react";
import { api, useApi } from "../../session/index.ts";
import { Button, Empty, Field, Loaded, Page, Pager, Panel, Stack, Switch, useAction, useT } from "../../ui/index.ts";
import { CardFace } from "../cards.tsx";
import { strings } from "../strings.ts";
import { TargetField } from "./options-form.tsx";
import styles from "./pages.module.css";

type Question = { numbers: number[]; target: number };

const PAD = Array.from({ length: 13 }, (_, step) => step + 1);

function Solutions({ numbers, target }: Question): ReactNode {
  const t = useT();
  const [page, setPage] = useState(1);
  const found = useApi("GET /24/solutions", { query: { numbers: numbers.join(), target, page } });
  return (
    <Loaded from={found}>
      {({ total, solutions }) => (
        <>
          <div role="status">
            {total === 0 ? <Empty title={t(describeSolutions(numbers, 0))} /> : t(describeSolutions(numbers, total))}
          </div>
          <ol className={styles.list} start={(page - 1) * SOLUTIONS_PAGE + 1} aria-label={t(strings.solutions)}>
            {solutions.map((solution) => (
              <li key={solution}>
                {typeset(solution)} <span className="dim">= {target}</span>
              </li>
            ))}
          </ol>
          <Pager page={page} more={page * SOLUTIONS_PAGE < total} onChange={setPage} />
        </>
      )}
    </Loaded>
  );
}

function Checker({ numbers, target }: Question): ReactNode {
  const t = useT();
  const [answer, setAnswer] = useState("");
  const [judged, setJudged] = useState<{ answer: string; judgement: Judgement } | null>(null);
  const [check, busy] = useAction(async () =>
    setJudged({ answer, judgement: await api.call("POST /24/check", { body: { numbers, target, answer } }) }),
  );
  const judgement = judged?.answer === answer ? judged.judgement : null;
  return (
    <form
      className={styles.checker}
      onSubmit={(event) => {
        event.preventDefault();
        check();
      }}
    >
      <Field
        label={t(strings.practice.ownAnswer)}
        value={answer}
        maxLength={bounds.answerLength}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onChange={setAnswer}
      />
      <Button type="submit" busy={busy}>
        {t(strings.practice.check)}
      </Button>
      <p role="status" className={judgement?.verdict === "correct" ? styles.right : styles.wrong}>
        {judgement && t(judgement.verdict === "correct" ? strings.practice.right : explain(judgement, target))}
      </p>
    </form>
  );
}

export function PracticePage({ back }: { back: ReactNode }): ReactNode {
  const t = useT();
  const [numbers, setNumbers] = useState([3, 3, 8, 8]);
  const [place, setPlace] = useState(0);
  const [target, setTarget] = useState(24);
  const [shown, setShown] = useState(true);
  const put = (at: number, number: number): void =>
    setNumbers(numbers.map((old, each) => (each === at ? number : old)));
  const complete = numbers.every((number) => number > 0);
  const question = `${numbers} ${target}`;

  return (
    <Page title={t(strings.home.practice)} actions={back}>
      <div className={styles.halves}>
        <Panel>
          <Stack>
            <div className={styles.chosen}>
              {numbers.map((number, each) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a place is what stays the same
                <div key={each} className={each === place ? styles.current : undefined}>
                  <CardFace value="" />
                  <input
                    aria-label={t(strings.practice.card(each + 1))}
                    inputMode="numeric"
                    maxLength={String(bounds.number.max).length}
                    value={number || ""}
                    onFocus={({ target: field }) => {
                      setPlace(each);
                      field.select();
                    }}
                    onChange={({ target: { value } }) => put(each, Number(value.normalize("NFKC").replace(/\D/g, "")))}
                  />
                </div>
              ))}
            </div>
            <fieldset className={styles.pad} aria-label={t(strings.practice.pad)}>
              {PAD.map((number) => (
                <Button
                  key={number}
                  onClick={() => {
                    put(place, number);
                    setPlace((place + 1) % HAND_SIZE);
                  }}
                >
                  {number}
                </Button>
              ))}
              <Button onClick={() => setNumbers(numbers.map(() => 1 + Math.floor(Math.random() * PAD.length)))}>
                {t(strings.practice.random)}
              </Button>
            </fieldset>
            <div className={styles.setting}>
              <TargetField target={target} onChange={setTarget} />
              <Switch label={t(strings.practice.show)} checked={shown} onChange={setShown} />
            </div>
          </Stack>
        </Panel>
        <Panel>
          {!complete && <Empty title={t(strings.practice.incomplete)} />}
          {complete && (
            <Stack key={question} gap={10}>
              {shown ? <Solutions {...{ numbers, target }} /> : <Empty title={t(strings.practice.hidden)} />}
              <Checker {...{ numbers, target }} />
            </Stack>
          )}
        </Panel>
      </div>
    </Page>
  );
}
