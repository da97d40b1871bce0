import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { displayFont } from "./plugins/display-font.ts";
import { icons } from "./plugins/icons.ts";
import { precompress } from "./plugins/precompress.ts";
import { weightLimit } from "./plugins/weight-limit.ts";

const hall = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  plugins: [react(), icons(), displayFont(), weightLimit(150_000), precompress()],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: ["chrome86", "safari14", "ios14", "firefox90"],
    // Inlined files would count against the script's weight, and the policy allows no font from a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: { proxy: { "/api": { target: hall, ws: true }, "/healthz": hall } },
});
