import * as v from 'valibot';
import { defineRecord } from '../../data/define-record.ts';

/** When a whole backup was last saved on this device. There is one record. */
export const lastBackup = defineRecord({
  store: 'last-backup',
  key: ['id'],
  schema: v.object({ id: v.literal('device'), savedAt: v.number() }),
  local: true,
});
