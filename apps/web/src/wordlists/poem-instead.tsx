import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { Button, type Strings, useT } from "../ui/index.ts";

const strings = {
  pasted: { zh: "这像是古诗文：用它出题", en: "This looks like a poem: make a quiz of it" },
  file: { zh: "如果是古诗文，请粘贴到“我的诗文”", en: "A poem or a passage is pasted in “My poems”" },
} satisfies Strings;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Shown with a refusal. `pasted` is empty where a file was refused. */
export function PoemInstead({ pasted }: { pasted: string }): ReactNode {
  const t = useT();
  if (!pasted) return <Link href="/passages">{t(strings.file)}</Link>;
  if (count(pasted, /[\u3400-\u9fff]/g) <= count(pasted, /[a-z]+/gi)) return null;
  return (
    <Button variant="primary" onClick={() => navigate("/passages", { state: { pasted } })}>
      {t(strings.pasted)}
    </Button>
  );
}
