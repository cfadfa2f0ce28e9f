import busy from 'icon:arrows-clockwise';
import settled from 'icon:checks';
import offline from 'icon:cloud-slash';
import trouble from 'icon:warning-circle';
import type { JSX } from 'preact';
import { setHeads, setMedia } from '../../content/sets/records.ts';
import { mediaOf } from '../../data/declarations.ts';
import { isLive, type StoredRecord } from '../../data/stored-record.ts';
import type { Values } from '../../engine/result.ts';
import { explain, formatList } from '../../platform/messages.ts';
import { binText as bin, linkText as t } from '../../platform/texts.ts';
import type { Link } from '../../relay/link/link.ts';
import { ProgressBar } from '../../ui/controls/fields.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { standingOf } from './standing.ts';

const ICONS = { busy, settled, offline, trouble };

/** The sets that have these files, and how many photos and voices they make. */
async function ownersOf(links: readonly Link[], files: ReadonlySet<string>): Promise<Values> {
  const isLeft = (record: StoredRecord): boolean =>
    links.some(({ player }) => player.peek() === record.key[1]) &&
    isLive(record) &&
    mediaOf(record).some((name) => files.has(name));
  const [photos = [], voices = []] = await Promise.all(
    [setMedia.picture, setMedia.voice].map(async (kind) =>
      ((await kind.stored()) as StoredRecord[]).filter(isLeft),
    ),
  );
  const sets = new Set([...photos, ...voices].map(({ key }) => key[2]));
  const heads = (await setHeads.all()).filter(({ id }) => sets.has(id));
  const titles = heads.map(({ title }) => title || bin('unnamed'));
  // What no set has any more is in Recently deleted.
  const names = formatList(titles.length > 0 ? titles : [bin('title')]);
  return { sets: names, photos: photos.length, voices: voices.length };
}

function PastLimit({ links }: { readonly links: readonly Link[] }): JSX.Element | undefined {
  const files = links.flatMap(({ media }) => media.onlyHere.value.pastLimit);
  const values = useLoaded(
    async () => (files.length > 0 ? ownersOf(links, new Set(files)) : undefined),
    [files.join()],
  );
  return values && <Warning text={t('pastLimit', values)} />;
}

interface StandingProps {
  readonly links: readonly Link[];
  /** The page is waiting for this, so a screen reader is told as it changes. */
  readonly isAwaited?: boolean;
}

/** One line on how things stand, and what is only on this device for want of space. */
export function StandingLine({ links, isAwaited }: StandingProps): JSX.Element {
  const standing = standingOf(links);
  const text = explain(standing);
  return (
    <>
      <div class="devices-standing" data-mood={standing.mood}>
        <Icon path={ICONS[standing.mood]} />
        <p role={isAwaited ? 'status' : undefined}>{text}</p>
        {standing.fraction !== undefined && (
          <ProgressBar label={text} fraction={standing.fraction} />
        )}
      </div>
      <PastLimit links={links} />
    </>
  );
}
