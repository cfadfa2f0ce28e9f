import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { findSet, SET_RECORDS, type OwnSet } from '../../content/sets/library.ts';
import { sectionOf, type ItemSet } from '../../content/sets/set.ts';
import { type RouteProps } from '../../platform/navigation.ts';
import { setsText as t } from '../../platform/texts.ts';
import { useRecords } from '../../ui/loading.tsx';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { CardsPage } from './CardsPage.tsx';
import { LookPage } from './LookPage.tsx';
import { partsOf, setRoute } from './routes.ts';
import './SetsPage.css';
import { LibraryPage } from './LibraryPage.tsx';
import { SetPage } from './SetPage.tsx';
import { EditPage } from './editor/EditPage.tsx';
import { SharePage } from './SharePage.tsx';
import { RunPage } from './run/RunPage.tsx';

/** A run's pages have their game's colour. */
function isRun([view]: readonly string[]): boolean {
  return view === 'play' || view === 'summary';
}

function pageOf(set: ItemSet, parts: readonly string[]): JSX.Element {
  const [view, section] = parts;
  if (isRun(parts)) return <RunPage set={set} parts={parts} />;
  if (view === 'edit' && !set.builtIn) return <EditPage set={set as OwnSet} />;
  const part = {
    set: sectionOf(set, section),
    back: setRoute(set.id, section && 'section', section),
  };
  if (view === 'look') return <LookPage {...part} />;
  if (view === 'share') return <SharePage {...part} section={section} />;
  if (view === 'cards') return <CardsPage {...part} />;
  return <SetPage set={set} section={section} manage={view === 'manage'} />;
}

function OneSet({ id, parts }: { id: string; parts: readonly string[] }): JSX.Element | null {
  const found = useRecords(SET_RECORDS, async () => ({ set: await findSet(id) }), [id]);
  if (!found) return null;
  if (found.set) return pageOf(found.set, parts);
  if (parts[0] === 'play') return pageOf({ id, title: t('title'), language: '', items: [] }, parts);
  return (
    <ProblemPage title={t('title')} text={t('gone')}>
      <a class="button" href="#/sets">
        {t('allSets')}
      </a>
    </ProblemPage>
  );
}

/** `#/sets` and `#/words`, and a set's own pages under either: `#/sets/ID/PAGE/SECTION`. */
export function SetsPage({ rest, photos }: RouteProps & { photos?: boolean }): JSX.Element {
  const [id = '', ...parts] = partsOf(rest);
  useLayoutEffect(() => void scrollTo(0, 0), [id, parts[0] === 'section' ? undefined : parts[0]]);
  return (
    <div class={isRun(parts) ? undefined : 'sets'}>
      {id ? <OneSet key={id} id={id} parts={parts} /> : <LibraryPage photos={photos} />}
    </div>
  );
}

/** `#/photos` is the library, open at making a set of photos. */
export function PhotosPage({ rest }: RouteProps): JSX.Element {
  return <SetsPage rest={rest} photos />;
}
