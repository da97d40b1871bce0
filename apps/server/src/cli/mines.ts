import type { Command } from "commander";

export function addMinesCommand(_: Command): void {}
