export { expect } from "@playwright/test";
export { expectAccessible, expectFitsPhone } from "./checks.ts";
export { test } from "./fixtures.ts";
export { PASSWORD, type Person } from "./hall.ts";
