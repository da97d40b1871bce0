import gears from "virtual:icon/gears";
import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [{ path: "/settings/:tab?", Screen: lazy(() => import("./settings-page.tsx")), access: "player" }],
  links: [
    {
      place: "account",
      label: { zh: "个人中心", en: "Settings" },
      icon: gears,
      href: "/settings",
      access: "player",
      order: 30,
    },
  ],
} satisfies Feature;
