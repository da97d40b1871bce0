import { constants } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression, defineAlgorithm } from "vite-plugin-compression2";
import { displayFont } from "./plugins/display-font.ts";
import { earlyTheme } from "./plugins/early-theme.ts";
import { icons } from "./plugins/icons.ts";
import { weightLimit } from "./plugins/weight-limit.ts";

const hall = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

/** Writes .br and .gz beside each text file, so that the hall compresses nothing while it serves. */
const precompress = compression({
  include: /\.(js|css|svg|html|json|webmanifest)$/,
  algorithms: ["gzip", defineAlgorithm("brotliCompress", { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } })],
  skipIfLargerOrEqual: false,
});

export default defineConfig({
  plugins: [react(), icons(), displayFont(), earlyTheme(), weightLimit(150_000), precompress],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: ["chrome86", "safari14", "ios14", "firefox90"],
    // Inlined files would count against the script's weight, and the policy allows no font from a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The build makes NOTICES.txt of it.
    license: { fileName: "bundled.json" },
  },
  server: { proxy: { "/api": { target: hall, ws: true }, "/healthz": hall, "/portraits": hall } },
});
