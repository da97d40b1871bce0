// What `npm run bench train` last wrote. Each is unpacked when first needed.

import duelling from "../learnt/duelling.json" with { type: "json" };
import { unpackDuelling } from "../learnt/duelling-weights.ts";
import weights from "../learnt/weights.json" with { type: "json" };
import { unpack } from "../learnt/weights.ts";
import { byInstinct, byThumb, type Duelling, type Style } from "./style.ts";

let [general, forTwo]: [Style?, Duelling?] = [];

export function generalStyle(): Style {
  general ??= byThumb(unpack(weights));
  return general;
}

export function duellingStyle(): Duelling {
  forTwo ??= byInstinct(unpackDuelling(duelling));
  return forTwo;
}
