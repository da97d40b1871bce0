import type { Told } from "@taoyuan/game";
import type { Event, Options, PlayTypes } from "@taoyuan/protocol/twentyfour";

/** `day` names a daily puzzle. */
export type Config = { options: Options; day?: string };

export type TwentyfourTypes = PlayTypes & { options: Options; config: Config };

export type Telling = Told<Event>[];
