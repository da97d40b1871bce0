import type { Command } from "commander";

export function addTwentyfourCommand(_: Command): void {}
