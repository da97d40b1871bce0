import type { ReactNode } from "react";
import { Sweeper } from "./open-match.ts";
import { ProgressKeeper } from "./progress-keeper.ts";

export default function Background(): ReactNode {
  return (
    <>
      <Sweeper />
      <ProgressKeeper />
    </>
  );
}
