export { expect } from "@playwright/test";
export { expectAccessible, expectFitsPhone, settled } from "./checks.ts";
export { test } from "./fixtures.ts";
export { PASSWORD, type Person } from "./hall.ts";
export { makeItCount } from "./rated.ts";
