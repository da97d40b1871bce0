import type { Evaluation } from "./evaluation.ts";
import weights from "./weights.json" with { type: "json" };
import { unpack } from "./weights.ts";

let evaluation: Evaluation | undefined;

/** What `npm run bench train` last wrote. It is unpacked when first needed. */
export function shippedEvaluation(): Evaluation {
  evaluation ??= unpack(weights);
  return evaluation;
}
