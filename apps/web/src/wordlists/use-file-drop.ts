import { useEffect, useState } from "react";
import { useLatest } from "../ui/index.ts";

/** Takes a file dropped anywhere, as a near miss would make the browser leave the page. True while one is held over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [over, setOver] = useState(false);
  const latest = useLatest(onFile);
  useEffect(() => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) latest.current(file);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) window.addEventListener(type, listener);
    return () => {
      for (const type of types) window.removeEventListener(type, listener);
    };
  }, [latest]);
  return over;
}
