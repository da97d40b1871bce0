import { type PassageReading, passageLimits, type Remark, remarks } from "@taoyuan/protocol/passages";
import { type ReactNode, useState } from "react";
import { api } from "../session/index.ts";
import { Button, errorText, Row, Stack, TextArea, useAction, useT } from "../ui/index.ts";
import { strings as lists } from "../wordlists/strings.ts";
import shared from "../wordlists/wordlists.module.css";
import { Pieces } from "./pieces.tsx";
import { strings } from "./strings.ts";

const EXAMPLE = "江雪\n唐 柳宗元\n千山鸟飞绝，万径人踪灭。\n孤舟蓑笠翁，独钓寒江雪。";
const REMARKS_SHOWN = 8;

function Remarks({ all }: { all: Remark[] }): ReactNode {
  const t = useT();
  if (!all.length) return null;
  return (
    <section className={shared.notes}>
      <h3>{t(strings.remarks)}</h3>
      <ul>
        {all.slice(0, REMARKS_SHOWN).map(({ reason, text }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a note may repeat, and they never move
          <li key={place}>
            <span>
              {text} <small className="dim">{t(remarks[reason])}</small>
            </span>
          </li>
        ))}
      </ul>
      {all.length > REMARKS_SHOWN && <p className="dim">{t(strings.moreRemarks(all.length - REMARKS_SHOWN))}</p>}
    </section>
  );
}

export type Previewed = { text: string; reading: PassageReading; back(): void };

type Props = { initial: string; leave?: ReactNode; form(previewed: Previewed): ReactNode };

/** From pasted text to a preview, which `form` saves. */
export function Editor({ initial, leave, form }: Props): ReactNode {
  const t = useT();
  const [text, setText] = useState(initial);
  const [read, setRead] = useState<{ text: string; reading: PassageReading } | null>(null);
  const [problem, setProblem] = useState<unknown>(null);
  const [preview, busy] = useAction(async () => {
    setProblem(null);
    await api
      .call("POST /passages/preview", { body: { text } })
      .then((reading) => setRead({ text, reading }), setProblem);
  });

  if (read) {
    return (
      <Stack>
        <p className="dim">{t(strings.check)}</p>
        <Remarks all={read.reading.remarks} />
        <Pieces pieces={read.reading.pieces} />
        {form({ ...read, back: () => setRead(null) })}
      </Stack>
    );
  }
  const { length } = [...text];
  const tooLong = length > passageLimits.text ? strings.length(length) : null;
  const error = tooLong ?? (problem ? errorText(problem) : null);
  return (
    <Stack>
      <TextArea
        label={t(strings.text)}
        hideLabel
        hint={t(strings.hint)}
        error={error && t(error)}
        placeholder={EXAMPLE}
        rows={10}
        lang="zh"
        spellCheck={false}
        value={text}
        onChange={setText}
      />
      <Row justify="flex-end">
        {leave}
        <Button variant="primary" disabled={!text.trim() || tooLong !== null} busy={busy} onClick={() => preview()}>
          {t(lists.preview)}
        </Button>
      </Row>
    </Stack>
  );
}
