import friends from "virtual:icon/three-friends";
import type { UserRef } from "@taoyuan/protocol";
import { lazy } from "react";
import { navigate } from "wouter/use-browser-location";
import type { Feature, MenuAction } from "../hall/index.ts";
import { befriend, block, challenging, type Relation, relationTo, unblock, unfriend, waiting } from "./circle.ts";
import { labels } from "./labels.ts";
import { collectChallenges } from "./received.ts";

collectChallenges();

function when(...relations: Relation[]): MenuAction<UserRef>["shown"] {
  return (user) => relations.includes(relationTo(user.id));
}

const unlessBlocked = when("stranger", "incoming", "outgoing", "friend");

export default {
  routes: [{ path: "/friends/:id?", Screen: lazy(() => import("./friends-page.tsx")), access: "player" }],
  links: [
    {
      place: "nav",
      label: labels.friends,
      icon: friends,
      href: "/friends",
      access: "player",
      order: 30,
      badge: waiting,
    },
  ],
  Background: lazy(() => import("./background.tsx")),
  userActions: [
    { label: labels.add, shown: when("stranger"), run: befriend },
    { label: labels.acceptRequest, shown: when("incoming"), run: befriend },
    { label: labels.challenge, shown: unlessBlocked, run: challenging.set },
    { label: labels.message, shown: unlessBlocked, run: ({ id }) => navigate(`/friends/${id}`) },
    { label: labels.withdrawRequest, shown: when("outgoing"), run: unfriend },
    { label: labels.remove, shown: when("friend"), run: unfriend },
    { label: labels.block, shown: unlessBlocked, run: block },
    { label: labels.unblock, shown: when("blocked"), run: unblock },
  ],
} satisfies Feature;
