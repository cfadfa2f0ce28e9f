import { Command } from 'commander';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput, cannot } from './refusal.ts';
import { relayAddress, SITE, withRelay } from './site.ts';

/** A file that marks a folder as an earlier export, which may be brought up to date. */
const MARK = 'licences/parlour.txt';
/** A team may edit this on its site, so an update leaves it as it is. */
const CREDITS = 'credits.json';

async function exportSite(folder: string, { relay }: { relay?: string }): Promise<void> {
  const refuse = (error: unknown): never => {
    throw cannot(`write to ${folder}`, error);
  };
  await mkdir(folder, { recursive: true }).catch(refuse);
  const there = await readdir(folder).catch(refuse);
  const ours = await readdir(SITE);
  const clash = there.find((name) => ours.includes(name));
  if (clash && !existsSync(join(folder, MARK))) {
    throw new BadInput(
      `${folder} already holds ${clash}, which would be overwritten. Choose another folder.`,
    );
  }
  const keepCredits = there.includes(CREDITS);
  const filter = (file: string): boolean => !keepCredits || file !== join(SITE, CREDITS);
  await cp(SITE, folder, { recursive: true, filter }).catch(refuse);
  for (const [name, text] of Object.entries(await withRelay(relay))) {
    await writeFile(join(folder, name), text).catch(refuse);
  }
  console.log(`Wrote Parlour to ${folder}. Any web host can serve it, under any path.`);
  if (keepCredits) console.log(`The ${CREDITS} that was there is kept.`);
}

export const exportCommand = new Command('export')
  .description('write the static site, for any web host')
  .argument('<dir>', 'the folder to write to')
  .option('--relay <url>', 'the MQTT broker that its rooms use', relayAddress)
  .action(exportSite);
