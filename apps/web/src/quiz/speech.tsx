import { type ReactNode, useSyncExternalStore } from "react";
import { IconButton, useT } from "../ui/index.ts";
import { strings } from "./play/strings.ts";

/** WeChat's browser has none. */
const synthesis = (): SpeechSynthesis | undefined => window.speechSynthesis;

/** A voice on the device comes first: it needs no network, and tells nobody what is read. */
function englishVoice(): SpeechSynthesisVoice | undefined {
  const voices = (synthesis()?.getVoices() ?? []).filter(({ lang }) => /^en([-_]|$)/i.test(lang));
  const rank = ({ localService, lang, default: usual }: SpeechSynthesisVoice): number =>
    4 * Number(localService) + 2 * Number(usual) + Number(/GB/i.test(lang));
  return voices.sort((a, b) => rank(b) - rank(a))[0];
}

function onVoices(listener: () => void): () => void {
  // Before Safari 16 it is no event target.
  synthesis()?.addEventListener?.("voiceschanged", listener);
  return () => synthesis()?.removeEventListener?.("voiceschanged", listener);
}

export function speak(text: string): void {
  const voice = englishVoice();
  if (!voice) return;
  synthesis()?.cancel();
  synthesis()?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }));
}

/** Voices may arrive some time after the page. */
export function useHasVoice(): boolean {
  return useSyncExternalStore(onVoices, () => englishVoice() !== undefined);
}

/** Nothing where the browser has no English voice. */
export function SpeakButton({ text, className }: { text: string; className?: string }): ReactNode {
  const t = useT();
  const hasVoice = useHasVoice();
  return (
    hasVoice && <IconButton glyph="sound" label={t(strings.speak)} className={className} onClick={() => speak(text)} />
  );
}
