import type { Mode } from "../engine/mode.ts";
import { identity } from "./identity.ts";
import { kof } from "./kof.ts";
import { landlord } from "./landlord/mode.ts";
import { single } from "./single.ts";
import { squad } from "./squad/mode.ts";
import { team } from "./team.ts";

export const CLASSIC_MODES: Mode[] = [single, kof, team, identity, landlord, squad];
