import person from "virtual:icon/person";
import { lazy } from "react";
import type { Feature } from "../hall/index.ts";

export default {
  routes: [{ path: "/users/:id", Screen: lazy(() => import("./profile-page.tsx")) }],
  links: [
    {
      place: "account",
      label: { zh: "我的战绩", en: "My profile" },
      icon: person,
      href: ({ id }) => `/users/${id}`,
      order: 10,
    },
  ],
} satisfies Feature;
