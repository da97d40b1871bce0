import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Fails the build if the script that the lobby loads first is over `limit` gzipped bytes, or if any chunk has zod. */
export function weightLimit(limit: number): Plugin {
  return {
    name: "taoyuan:weight-limit",
    apply: "build",
    enforce: "post",
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const withZod = chunks.find((chunk) => chunk.moduleIds.some((id) => /node_modules[\\/]zod[\\/]/.test(id)));
      if (withZod) this.error(`${withZod.fileName} holds zod. Import only types from files that define schemas.`);

      const firstLoad = new Set(chunks.filter((chunk) => chunk.isEntry));
      for (const { imports } of firstLoad) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) firstLoad.add(chunk);
      }
      const weight = [...firstLoad].reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0);
      const report = `The lobby's first load is ${weight} bytes of gzipped script; the limit is ${limit}.`;
      if (weight > limit) this.error(report);
      this.info(report);
    },
  };
}
