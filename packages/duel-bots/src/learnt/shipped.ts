import { type Model, unpack } from "./model.ts";
import weights from "./weights.json" with { type: "json" };

let model: Model | undefined;

/** What `npm run bench train` last wrote. It is unpacked when first needed. */
export function shippedModel(): Model {
  model ??= unpack(weights);
  return model;
}
