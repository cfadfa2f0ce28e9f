#!/usr/bin/env node
import { Command } from 'commander';
import { autoplayCommand } from './autoplay.ts';
import { exportCommand } from './export.ts';
import { BadInput } from './refusal.ts';
import { replayCommand } from './replay.ts';
import { addServing } from './serve.ts';
import { solveCommand } from './solve.ts';
import { wordsCommand } from './words.ts';

const program = new Command('parlour')
  .description('Five classic games. With no command, serves them and opens a browser.')
  .version(import.meta.env.VERSION)
  .enablePositionalOptions()
  .addCommand(exportCommand)
  .addCommand(solveCommand)
  .addCommand(wordsCommand)
  .addCommand(replayCommand)
  .addCommand(autoplayCommand);
addServing(program);

/** Every refusal is one line, whatever a file's name holds. */
function complain(text: string): void {
  process.stderr.write(`parlour: ${text.trim().replace(/\p{Cc}+/gu, ' ')}\n`);
}

for (const command of [program, ...program.commands]) {
  command.configureOutput({ outputError: (text) => complain(text.replace(/^error: /, '')) });
}

// A reader such as `head` may stop listening early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof BadInput)) throw error;
  complain(error.message);
  process.exitCode = 1;
}
