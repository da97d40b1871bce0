import notebook from "virtual:icon/notebook";
import { lazy } from "react";
import type { Feature } from "../hall/index.ts";
import { myLists } from "./label.ts";

export default {
  routes: [
    { path: "/wordlists", Screen: lazy(() => import("./lists-page.tsx")), access: "player" },
    { path: "/wordlists/:id", Screen: lazy(() => import("./list-page.tsx")) },
  ],
  links: [{ place: "account", label: myLists, icon: notebook, href: "/wordlists", access: "player", order: 35 }],
} satisfies Feature;
