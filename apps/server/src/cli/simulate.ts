import type { Command } from "commander";

export function addSimulateCommand(_: Command): void {}
