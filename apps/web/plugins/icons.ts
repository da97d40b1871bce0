import { createRequire } from "node:module";
import type { Plugin } from "vite";

const require = createRequire(import.meta.url);
const PREFIX = "virtual:icon/";

type IconSet = { icons: Record<string, { body: string }> };

/** `import sword from "virtual:icon/broadsword"` gives that game icon's path data, and bundles no other. */
export function icons(): Plugin {
  return {
    name: "taoyuan:icons",
    resolveId: { filter: { id: /^virtual:icon\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0virtual:icon\// },
      handler(id) {
        const set: IconSet = require("@iconify-json/game-icons/icons.json");
        const name = id.slice(1 + PREFIX.length);
        const body = set.icons[name]?.body ?? this.error(`game-icons has no icon named "${name}"`);
        // Once paths are joined, a leading relative move would start from the end of the one before.
        const paths = [...body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => `M0 0${path}`);
        return `export default ${JSON.stringify(paths.join(""))};`;
      },
    },
  };
}
