import type { HallStatus } from "./hall.ts";

export function visitorsMayLook({ visitors, registration }: Pick<HallStatus, "visitors" | "registration">): boolean {
  return visitors === "auto" ? registration === "open" : visitors === "on";
}
