import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { showTheme } from "../src/ui/show-theme.ts";

const SAVED = '(() => { try { return JSON.parse(localStorage.getItem("taoyuan.theme")); } catch {} })()';

/**
 * Sets the theme before the first paint, which the client's own script comes too late for.
 * The policy forbids an inline script, so it is a file, named by its content so that browsers keep it.
 */
export function earlyTheme(): Plugin {
  const source = `(${showTheme})(${SAVED});\n`;
  const fileName = `assets/theme-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
  return {
    name: "taoyuan:early-theme",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "asset", fileName, source });
    },
    transformIndexHtml: () => [{ tag: "script", attrs: { src: `/${fileName}` }, injectTo: "head" }],
  };
}
