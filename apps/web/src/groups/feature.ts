import banner from "virtual:icon/flying-flag";
import { lazy } from "react";
import type { Feature } from "../hall/index.ts";
import { api } from "../session/index.ts";
import { channelsLed, labels, mayHaveHomework, requestsWaiting } from "./standing.ts";

export default {
  routes: [
    { path: "/groups", Screen: lazy(() => import("./groups-page.tsx")), access: "player" },
    { path: "/groups/:id/:tab?", Screen: lazy(() => import("./group-page.tsx")), access: "player" },
    { path: "/join", Screen: lazy(() => import("./join-page.tsx")), outside: true },
  ],
  links: [
    {
      place: "nav",
      label: labels.groups,
      icon: banner,
      href: "/groups",
      access: "player",
      order: 28,
      badge: requestsWaiting,
    },
  ],
  Background: lazy(() => import("./background.tsx")),
  front: { shown: mayHaveHomework, Panel: lazy(() => import("../classes/front.tsx")) },
  messageActions: [
    {
      label: labels.deleteMessage,
      shown: ({ channel }) => channelsLed.get().includes(channel),
      run: ({ channel, id }) =>
        api.call("DELETE /groups/:id/messages/:message", { params: { id: channel.split(":")[1] ?? "", message: id } }),
    },
  ],
} satisfies Feature;
