import { lazy, type ReactNode, useEffect } from "react";
import { useStore } from "../ui/index.ts";
import { managing } from "./deeds.ts";

const MemberDialog = lazy(() => import("./member-dialog.tsx"));

export function Background(): ReactNode {
  const user = useStore(managing);
  useEffect(() => () => managing.set(null), []);
  return user && <MemberDialog key={user.id} id={user.id} name={user.name} onClose={() => managing.set(null)} />;
}
