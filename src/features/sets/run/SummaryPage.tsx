import again from 'icon:arrow-counter-clockwise';
import copy from 'icon:copy';
import play from 'icon:play-fill';
import printer from 'icon:printer';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { mediaName } from '../../../content/sets/media.ts';
import type { Item, ItemSet } from '../../../content/sets/set.ts';
import type { Game, GameModule } from '../../../games/contract.ts';
import { navigate } from '../../../platform/navigation.ts';
import { gentle } from '../../../data/preferences.ts';
import { player } from '../../../data/players.ts';
import { setsText as t, uiText as ui } from '../../../platform/texts.ts';
import { BackLink } from '../../../ui/controls/BackLink.tsx';
import { Button } from '../../../ui/controls/Button.tsx';
import { copyText } from '../../../ui/overlays/copy.tsx';
import { Page } from '../../../ui/frame/Page.tsx';
import { Picture } from '../../../ui/sets/Picture.tsx';
import { SetCover } from '../../../ui/sets/SetCover.tsx';
import { nameOf } from '../../../play/games.ts';
import { optionsOf } from '../../../play/modes/dealing.ts';
import { useAccent } from '../../../play/page/accent.ts';
import { playerName } from '../../../play/player-name.ts';
import { setRoute } from '../routes.ts';
import { MarkChip } from '../../../play/runs/MarkChip.tsx';
import {
  isMissed,
  isPlayed,
  playableItems,
  type Mark,
  type Marks,
} from '../../../play/runs/marks.ts';
import { reopen, useMarks } from '../../../play/runs/run-mode.tsx';

/** A longer run shows the missed ones first, and this many in all. */
const MOST_LISTED = 500;

function MarkRow({
  item,
  mark,
}: {
  readonly item: Item;
  readonly mark: Mark | undefined;
}): JSX.Element {
  const { outcome = 'open', tries = [] } = mark ?? {};
  return (
    <li>
      {item.picture && (
        <span class="run-picture">
          <Picture picture={item.picture} alt={item.word ? '' : mediaName(item.picture)} />
        </span>
      )}
      <span class="run-word">
        <bdi>{item.word ?? item.hint}</bdi>
        {tries.length > 0 && <small class="quiet">{t('tried', { tries: tries.join(', ') })}</small>}
      </span>
      <MarkChip outcome={outcome} isNamed />
    </li>
  );
}

interface MarkListProps {
  readonly heading: string;
  readonly items: readonly Item[];
  readonly marks: Marks;
}

/** The marks, to show, copy or print for a teacher. */
function MarkList({ heading, items, marks }: MarkListProps): JSX.Element {
  function lineOf({ id, word, picture = '' }: Item): string {
    const { outcome = 'open', tries = [] } = marks.get(id) ?? {};
    const tried = tries.length > 0 ? ` (${t('tried', { tries: tries.join(', ') })})` : '';
    return `${word ?? mediaName(picture)}: ${t(`outcome.${outcome}`)}${tried}`;
  }
  return (
    <section class="panel stack run-report printable section">
      <h2 dir="auto">{heading}</h2>
      <ul class="run-marks">
        {items.map((item) => (
          <MarkRow key={item.id} item={item} mark={marks.get(item.id)} />
        ))}
      </ul>
      <div class="row">
        <Button
          icon={copy}
          onClick={() => void copyText([heading, ...items.map(lineOf)].join('\n'))}
        >
          {ui('copy')}
        </Button>
        <Button icon={printer} onClick={() => print()}>
          {t('print')}
        </Button>
      </div>
    </section>
  );
}

interface SummaryProps {
  readonly module: GameModule;
  readonly game: Game;
  readonly set: ItemSet;
  readonly section: string;
}

/** How a run has gone, item by item. A gentle player is not marked. */
export function SummaryPage({ module, game, set, section }: SummaryProps): JSX.Element | null {
  const marks = useMarks(set.id, module.id);
  const items = useMemo(() => playableItems(game, optionsOf(game), set), [game, set]);
  useAccent(module.accent);
  if (!marks) return null;
  const played = items.filter(({ id }) => isPlayed(marks.get(id)));
  const missed = gentle.value ? [] : played.filter(({ id }) => isMissed(marks.get(id)));
  const listed = [...new Set([...missed, ...played])].slice(0, MOST_LISTED);
  const isOver = played.length === items.length;
  const playAgain = (again: readonly Item[]) => (): void =>
    void reopen(set.id, module.id, again).then(() =>
      navigate(setRoute(set.id, 'play', module.id, section), { replace: true }),
    );
  const canPractise = isOver && missed.length > 0;
  return (
    <Page title={set.title} tools={<BackLink to={setRoute(set.id)} label={t('back')} />}>
      <section class="panel run-result">
        <SetCover set={set} />
        <h2>
          {isOver ? t('allPlayed') : t('progress', { done: played.length, total: items.length })}
        </h2>
        {!gentle.value && (
          <p>
            {nameOf(module.id)} ·{' '}
            {t('rightFirstTime', { right: played.length - missed.length, total: played.length })}
          </p>
        )}
        {missed.length > 0 && <small class="quiet">{t('comeBack')}</small>}
        <div class="row filled">
          {(canPractise || !isOver) && (
            <Button kind="primary" icon={play} onClick={playAgain(isOver ? missed : [])}>
              {isOver ? t('practise', { count: missed.length }) : t('carryOn')}
            </Button>
          )}
          <Button
            kind={isOver && !canPractise ? 'primary' : 'plain'}
            icon={again}
            onClick={playAgain(played)}
          >
            {t('clear')}
          </Button>
        </div>
      </section>
      {!gentle.value && listed.length > 0 && (
        <MarkList
          heading={`${playerName(player.value)} · ${set.title}`}
          items={listed}
          marks={marks}
        />
      )}
    </Page>
  );
}
