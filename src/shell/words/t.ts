import { catalogue } from '../../platform/messages.ts';
import type enLists from '../../content/lists/messages/en.json';
import type en from './messages/en.json';

export const t = catalogue<typeof en>('words');
/** What the reader has to say. */
export const tLists = catalogue<typeof enLists>('lists');
