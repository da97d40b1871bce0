import { z } from "zod";

export const GroupRole = z.enum(["owner", "leader", "member"]);
export type GroupRole = z.infer<typeof GroupRole>;
