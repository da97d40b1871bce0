import type { Command } from "commander";

export function addWordlistCommand(_: Command): void {}
