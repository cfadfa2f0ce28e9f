// The two shelves of levels: the traditional ones, and the player's own.
import back from 'icon:arrow-left';
import plus from 'icon:plus';
import trash from 'icon:trash';
import type { ComponentChildren, JSX } from 'preact';
import { BinLink } from '../../../ui/controls/BinLink.tsx';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { Page } from '../../../ui/frame/Page.tsx';
import { moveFocus } from '../../../ui/input/arrow-keys.ts';
import { say } from '../../../ui/overlays/say.ts';
import type { Puzzle } from '../layout.ts';
import { COLLECTION } from '../levels.ts';
import { ownLevels, type OwnLevel } from '../records.ts';
import './Collection.css';
import { Record, tallyOf } from './MainMenu.tsx';
import { nameOf, newLevel, openLevel, useOwnLevels } from './own-levels.ts';
import { begin, type Props } from './starting.ts';
import { Thumbnail } from './Tray.tsx';
import { t } from './words.ts';

interface LevelCardProps {
  readonly puzzle: Puzzle;
  readonly name: string;
  readonly onChoose: () => void;
  readonly children?: ComponentChildren;
}

function LevelCard({ puzzle, name, onChoose, children }: LevelCardProps): JSX.Element {
  return (
    <button type="button" class="panel lifts" onClick={onChoose}>
      <span class="klotski-thumbnail">
        <Thumbnail setup={puzzle} />
      </span>
      <span class="klotski-name" dir="auto">
        {name}
      </span>
      {children}
    </button>
  );
}

function Shelf({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <ul class="klotski-collection" onKeyDown={(event) => moveFocus(event, 'button')}>
      {children}
    </ul>
  );
}

function mainMenuButton({ host }: Props): JSX.Element {
  return (
    <Button kind="quiet" icon={back} onClick={() => host.go('menu')}>
      {t('mainMenu')}
    </Button>
  );
}

export function Collection(props: Props): JSX.Element {
  const { session } = props;
  const solved = COLLECTION.filter(({ layout }) => tallyOf(session, layout)?.best !== undefined);
  return (
    <Page wide title={t('collection')} tools={mainMenuButton(props)}>
      <p class="quiet">{t('solvedCount', { solved: solved.length, count: COLLECTION.length })}</p>
      <Shelf>
        {COLLECTION.map((level) => (
          <li key={level.id}>
            <LevelCard
              puzzle={level}
              name={t(`layout.${level.id}`)}
              onChoose={() => begin(props, { layout: level.layout })}
            >
              <span class="quiet" lang="zh-Hans" aria-hidden="true">
                {level.chinese}
              </span>
              <Record fewest={level.fewest} tally={tallyOf(session, level.layout)} />
            </LevelCard>
          </li>
        ))}
      </Shelf>
    </Page>
  );
}

function remove(level: OwnLevel): void {
  ownLevels.delete(level.player, level.id);
  say(t('edit.deleted', { name: nameOf(level) }), {
    label: t('undo'),
    run: () => ownLevels.restore(level.player, level.id),
  });
}

export function OwnLevels(props: Props): JSX.Element {
  const { host } = props;
  const levels = useOwnLevels();
  return (
    <Page wide title={t('edit.levels')} tools={mainMenuButton(props)}>
      <div class="row">
        <Button kind="primary" icon={plus} onClick={() => openLevel(host, newLevel())}>
          {t('edit.new')}
        </Button>
        <BinLink stores={['klotski-levels']} />
      </div>
      {levels?.length === 0 && <p class="quiet">{t('edit.none')}</p>}
      <Shelf>
        {levels?.map((level) => (
          <li key={level.id}>
            <LevelCard
              puzzle={level.puzzle}
              name={nameOf(level)}
              onChoose={() => openLevel(host, level)}
            />
            <IconButton
              icon={trash}
              label={t('edit.delete', { name: nameOf(level) })}
              onClick={() => remove(level)}
            />
          </li>
        ))}
      </Shelf>
    </Page>
  );
}
