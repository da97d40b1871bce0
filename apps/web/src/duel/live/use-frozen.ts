import { useState } from "react";

/** The value as it was when `frozen` became true, for as long as that lasts. */
export function useFrozen<Value>(value: Value, frozen: boolean): Value {
  const [kept, keep] = useState<{ value: Value } | null>(null);
  if (frozen !== (kept !== null)) keep(frozen ? { value } : null);
  return frozen && kept ? kept.value : value;
}
