import type { Told } from "@taoyuan/game";
import type { Event, Options, PlayTypes } from "@taoyuan/protocol/twentyfour";

/** `day` names a daily puzzle. A `hintless` run starts with no hints, and earns none. */
export type Config = { options: Options; day?: string; hintless?: true };

export type TwentyfourTypes = PlayTypes & { options: Options; config: Config };

export type Telling = Told<Event>[];
