#!/usr/bin/env node
import { runCommand } from './program.ts';
import { reportError } from './reportError.ts';

process.on('uncaughtException', (error) => {
  reportError(error);
  process.exit();
});

void runCommand(process.argv.slice(2));
