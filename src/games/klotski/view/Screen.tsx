import external from 'icon:arrow-square-out';
import type { JSX } from 'preact';
import { Icon } from '../../../ui/controls/Icon.tsx';
import { MainMenu } from './MainMenu.tsx';
import { Play } from './Play.tsx';
import type { Props } from './starting.ts';
import { t } from './words.ts';
import { Collection, OwnLevels } from './Collection.tsx';
import { Editor } from './Editor.tsx';

/** `#/klotski` is the board once there is a game. The other pages lie under it. */
export function Screen(props: Props): JSX.Element {
  const { page } = props.host;
  const game = props.session.game.value;
  if (game && (page === '' || props.session.gentle)) return <Play {...props} game={game} />;
  if (page === 'collection') return <Collection {...props} />;
  if (page === 'levels') return <OwnLevels {...props} />;
  return page === 'editor' ? <Editor {...props} /> : <MainMenu {...props} />;
}

export function Help({ gentle }: { readonly gentle: boolean }): JSX.Element {
  if (gentle) return <p>{t('help.controls')}</p>;
  return (
    <>
      <p>{t('help.rules')}</p>
      <p>{t('help.boards')}</p>
      <p>{t('help.controls')}</p>
      <p>{t('help.stars')}</p>
      <p>{t('help.story')}</p>
      <div class="row">
        <a
          class="button"
          href="https://en.wikipedia.org/wiki/Klotski"
          target="_blank"
          rel="noreferrer"
        >
          <Icon path={external} />
          {t('moreInfo')}
        </a>
      </div>
    </>
  );
}
