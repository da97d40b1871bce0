import cards from "virtual:icon/card-pick";
import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [{ path: "/collection/:tab?", Screen: lazy(() => import("./collection-page.tsx")) }],
  links: [{ place: "nav", label: { zh: "图鉴", en: "Collection" }, icon: cards, href: "/collection", order: 25 }],
} satisfies Feature;
