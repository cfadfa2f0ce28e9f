import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { sectionOf, type ItemSet } from '../../../content/sets/set.ts';
import { navigate } from '../../../platform/navigation.ts';
import { gentle } from '../../../data/preferences.ts';
import { player } from '../../../data/players.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { LoadFailed, useAwaited } from '../../../ui/loading.tsx';
import { gameCalled } from '../../../play/games.ts';
import { pins, replacePins } from '../../../play/pins/records.ts';
import { useAccent } from '../../../play/page/accent.ts';
import { PlayPage } from '../../../play/page/PlayPage.tsx';
import { ProblemPage } from '../../../ui/frame/ProblemPage.tsx';
import { LookPage } from '../LookPage.tsx';
import { partsOf, setRoute } from '../routes.ts';
import { useAnswers, useRunMode } from '../../../play/runs/run-mode.tsx';
import { SummaryPage, type RunProps } from './SummaryPage.tsx';

/** Keeps the latest run of each set and of each game on the home page, unless its set is there. */
function pinRun({ module, set, section }: RunProps): void {
  const route = setRoute(set.id, 'play', module.id, section);
  if (pins.current.peek().some((pin) => pin.route === route || pin.route === setRoute(set.id)))
    return;
  replacePins({ player: player.peek().id, route, kind: 'set', title: set.title }, (other) => {
    const [, id, , game] = partsOf(other.route);
    return id === set.id || game === module.id;
  });
}

function Playing(props: RunProps): JSX.Element | null {
  const { module, game, set, section } = props;
  useEffect(() => void (set.items.length > 0 && !gentle.value && pinRun(props)), []);
  function finish(): void {
    pins.delete(player.peek().id, setRoute(set.id, 'play', module.id, section));
    navigate(setRoute(set.id, 'summary', module.id, section), { replace: true });
  }
  const mode = useRunMode({ game, set, name: section, finish });
  useAccent(module.accent);
  const answers = useAnswers(set.id, module.id);
  const [looked, setLooked] = useState(!game.dealing.teaches || set.items.length === 0);
  if (looked || set.items.some(({ id }) => answers?.has(id))) {
    return <PlayPage module={module} mode={mode} />;
  }
  return answers ? <LookPage set={set} onStart={() => setLooked(true)} /> : null;
}

/** `#/sets/ID/play/GAME/SECTION` and `#/sets/ID/summary/GAME/SECTION`. The section is optional. */
export function RunPage(props: { set: ItemSet; parts: readonly string[] }): JSX.Element | null {
  const [view, id = '', section = ''] = props.parts;
  const module = gameCalled(id);
  const set = useMemo(() => sectionOf(props.set, section), [props.set, section]);
  const loading = useAwaited(async () => module && module.load(), [module]);
  if (!loading) return null;
  if (!('value' in loading)) return <LoadFailed />;
  const game = loading.value;
  // A game that is on the table can be finished, even once its set has been deleted.
  const isGone = view === 'play' && props.set.items.length === 0;
  if (!module || !game || !(isGone || game.dealing.accepts(set))) {
    return (
      <ProblemPage title={set.title} text={game?.dealing.whyNot?.(set) ?? t('unsuited')}>
        <a class="button" href={`#/${setRoute(set.id)}`}>
          {t('back')}
        </a>
      </ProblemPage>
    );
  }
  const View = view === 'summary' ? SummaryPage : Playing;
  return <View key={`${id}/${section}`} {...{ module, game, set, section }} />;
}
