import shield from "virtual:icon/checked-shield";
import { lazy } from "react";
import type { Feature } from "../hall/index.ts";
import { Background } from "./background.tsx";
import { deleteMessage, labels, managing } from "./deeds.ts";

export default {
  // Open to visitors, because the link that makes the first admin leads here.
  routes: [{ path: "/admin/:tab?", Screen: lazy(() => import("./console-page.tsx")) }],
  links: [{ place: "account", label: labels.console, icon: shield, href: "/admin", access: "admin", order: 90 }],
  Background,
  userActions: [{ label: labels.manage, shown: (_, { admin }) => admin, run: managing.set }],
  messageActions: [
    {
      label: labels.deleteMessage,
      // A direct message can be deleted only through its report.
      shown: ({ channel }, { admin }) => admin && !channel.startsWith("user:"),
      run: deleteMessage,
    },
  ],
} satisfies Feature;
