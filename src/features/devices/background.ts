// Part of the home page, so it only decides whether there is a link to run.
import type { BackgroundWork } from '../../platform/background.ts';
import { linkRecords } from '../../relay/link/records.ts';
import { RELAY_URL } from '../../relay/site.ts';

export const linksWork: BackgroundWork = {
  isNeeded: () => RELAY_URL && linkRecords.current.value[0],
  async run() {
    await import('../backup/all-records.ts');
    (await import('../../relay/link/links.ts')).runLinks();
  },
};
