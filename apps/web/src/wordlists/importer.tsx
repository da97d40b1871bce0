import scroll from "virtual:icon/scroll-quill";
import { Refusal } from "@taoyuan/protocol";
import { FILE_TOO_LARGE, listLimits } from "@taoyuan/protocol/wordlists";
import { type ReactNode, useRef, useState } from "react";
import { api } from "../session/index.ts";
import {
  Button,
  cx,
  errorText,
  Icon,
  Panel,
  Stack,
  Tabs,
  TextArea,
  useAction,
  useAddressChoice,
  useT,
} from "../ui/index.ts";
import { PoemInstead } from "./poem-instead.tsx";
import { type Draft, Preview, type Saving } from "./preview.tsx";
import { strings } from "./strings.ts";
import { useFileDrop } from "./use-file-drop.ts";
import styles from "./wordlists.module.css";

/** Says that pasted text is UTF-8, so that the hall need not guess. */
const UTF8_MARK = "\ufeff";

/** What is saved is then what was previewed, even if the file changes on disk meanwhile. */
async function snapshot(file: Blob): Promise<Blob> {
  if (file.size > listLimits.bytes) throw new Refusal("too_large", FILE_TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Refusal("not_found", strings.unreadable)));
  return new Blob([bytes]);
}

const WAYS = ["upload", "paste"] as const;

function FilePicker({ over, busy, onPick }: { over: boolean; busy: boolean; onPick(file: File): void }): ReactNode {
  const t = useT();
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className={cx(styles.drop, over && styles.over)}>
      <Icon icon={scroll} size={44} />
      <Button variant="primary" busy={busy} onClick={() => input.current?.click()}>
        {t(busy ? strings.reading : strings.choose)}
      </Button>
      <span className={styles.orDrop}>{t(strings.orDrop)}</span>
      <small className="dim">{t(strings.formats)}</small>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onPick(target.files[0]);
          // So that the same file, once mended, can be chosen again.
          target.value = "";
        }}
      />
    </div>
  );
}

type Props = { title: string; actions?: ReactNode; form(saving: Saving): ReactNode };

/** From a file or pasted text to a preview, which `form` saves. */
export function Importer({ title, actions, form }: Props): ReactNode {
  const t = useT();
  const [way, setWay] = useAddressChoice("tab", WAYS, "upload");
  const [text, setText] = useState("");
  const [draft, setDraft] = useState<Draft | null>(null);
  const [problem, setProblem] = useState<{ source: string | null; error: unknown } | null>(null);

  const [read, busy] = useAction(async (chosen: Blob, source: string | null) => {
    setProblem(null);
    setDraft(null);
    try {
      const file = await snapshot(chosen);
      const today = new Date();
      const name = source?.replace(/\.\w+$/, "") || t(strings.defaultName(today.getMonth() + 1, today.getDate()));
      const preview = await api.call("POST /wordlists/preview", { query: { entries: "all" }, file });
      setDraft({ file, preview, name: [...name].slice(0, listLimits.name).join("") });
    } catch (error) {
      setProblem({ source, error });
    }
  });
  const pick = (file: File): void => {
    setWay("upload");
    read(file, file.name);
  };
  const over = useFileDrop(pick);

  if (draft) return <Preview draft={draft} form={form} onBack={() => setDraft(null)} />;
  const ways = WAYS.map((value) => ({ value, label: t(strings[value]) }));
  const switchTo = (value: typeof way): void => {
    setWay(value);
    setProblem(null);
  };
  return (
    <Panel title={title} actions={actions}>
      <Tabs label={title} value={way} options={ways} onChange={switchTo}>
        <Stack>
          {problem && (
            <p role="alert" className={styles.problem}>
              {problem.source && <b>{problem.source}</b>}
              {t(errorText(problem.error))}
            </p>
          )}
          {problem && <PoemInstead pasted={problem.source === null ? text : ""} />}
          {way === "upload" ? (
            <FilePicker over={over} busy={busy} onPick={pick} />
          ) : (
            <>
              <TextArea
                label={t(strings.words)}
                hideLabel
                hint={t(strings.pasteHint)}
                placeholder={t(strings.example)}
                rows={8}
                spellCheck={false}
                autoCapitalize="none"
                value={text}
                onChange={setText}
              />
              <Button
                variant="primary"
                disabled={!text.trim()}
                busy={busy}
                onClick={() => read(new Blob([UTF8_MARK, text]), null)}
              >
                {t(busy ? strings.reading : strings.preview)}
              </Button>
            </>
          )}
        </Stack>
      </Tabs>
    </Panel>
  );
}
