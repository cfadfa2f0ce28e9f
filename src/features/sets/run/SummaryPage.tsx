import again from 'icon:arrow-counter-clockwise';
import copy from 'icon:copy';
import play from 'icon:play-fill';
import printer from 'icon:printer';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { mediaName } from '../../../content/sets/media.ts';
import type { Item, ItemSet } from '../../../content/sets/set.ts';
import { navigate } from '../../../platform/navigation.ts';
import { gentle } from '../../../data/preferences.ts';
import { player } from '../../../data/players.ts';
import { setsText as t, uiText as ui } from '../../../platform/texts.ts';
import { BackLink } from '../../../ui/controls/BackLink.tsx';
import { Buttons } from '../../../ui/controls/Button.tsx';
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
import { playableItems } from '../../../play/modes/picker.ts';
import { isMiss, markOf, type Mark } from '../../../play/runs/marks.ts';
import { useAnswers } from '../../../play/runs/run-mode.tsx';
import { placeOf, putBack } from '../../../play/runs/set-run.ts';
import type { LoadedGame } from '../games-for.ts';

/** A longer run shows the missed ones first, and this many in all. */
const MOST_LISTED = 500;

interface Row extends Mark {
  readonly item: Item;
}

/** What was tried in vain at the first try, and whether a word that it failed has been right since. */
function notesOn({ outcome, tries, latest }: Row): string {
  const isMended = outcome !== 'later' && isMiss(outcome) && latest === 'right';
  const notes = [
    tries.length > 0 && t('tried', { tries: tries.join(', ') }),
    isMended && t('outcome.later'),
  ];
  return notes.filter(Boolean).join(' · ');
}

function lineOf(row: Row): string {
  const [{ word, picture = '' }, notes] = [row.item, notesOn(row)];
  return `${word ?? mediaName(picture)}: ${t(`outcome.${row.outcome}`)}${notes && ` (${notes})`}`;
}

function MarkRow({ row }: { readonly row: Row }): JSX.Element {
  const [{ item, outcome }, notes] = [row, notesOn(row)];
  return (
    <li>
      {item.picture && (
        <span class="run-picture">
          <Picture picture={item.picture} alt={item.word ? '' : mediaName(item.picture)} />
        </span>
      )}
      <span class="run-word">
        <bdi>{item.word ?? item.hint}</bdi>
        {notes && <small class="quiet">{notes}</small>}
      </span>
      <MarkChip outcome={outcome} isNamed />
    </li>
  );
}

/** The first tries, to show, copy or print for a teacher. */
function MarkList({ heading, rows }: { heading: string; rows: readonly Row[] }): JSX.Element {
  const commands = [
    {
      label: ui('copy'),
      icon: copy,
      run: () => copyText([heading, ...rows.map(lineOf)].join('\n')),
    },
    { label: t('print'), icon: printer, run: () => print() },
  ];
  return (
    <section class="panel stack run-report printable section">
      <h2 dir="auto">{heading}</h2>
      <ul class="run-marks">
        {rows.map((row) => (
          <MarkRow key={row.item.id} row={row} />
        ))}
      </ul>
      <div class="row">
        <Buttons commands={commands} />
      </div>
    </section>
  );
}

export interface RunProps extends LoadedGame {
  readonly set: ItemSet;
  readonly section: string;
}

/** How a run has gone, item by item. A gentle player is not marked. */
export function SummaryPage({ module, game, set, section }: RunProps): JSX.Element | null {
  const answers = useAnswers(set.id, module.id);
  const items = useMemo(() => playableItems({ game, options: optionsOf(game), set }), [game, set]);
  useAccent(module.accent);
  if (!answers) return null;
  const asked = items
    .map((item) => ({ item, ...markOf(answers, item) }))
    .filter(({ outcome }) => outcome !== 'open');
  const played = asked.filter(({ latest }) => latest !== 'open');
  const missed = gentle.value ? [] : asked.filter(({ missedOn }) => missedOn !== undefined);
  const right = asked.filter(({ outcome }) => outcome === 'right').length;
  const listed = [...new Set([...missed, ...asked])].slice(0, MOST_LISTED);
  const isOver = played.length === items.length;
  const playAgain = (rows: readonly Row[]) => async (): Promise<void> => {
    const chosen = rows.map(({ item }) => item);
    await putBack(placeOf(set.id, module.id), chosen);
    navigate(setRoute(set.id, 'play', module.id, section), { replace: true });
  };
  const canGoOn = !isOver || missed.length > 0;
  const label = isOver ? t('practise', { count: missed.length }) : t('carryOn');
  const commands = [
    canGoOn && { label, icon: play, primary: true, run: playAgain(isOver ? missed : []) },
    { label: t('clear'), icon: again, primary: !canGoOn, run: playAgain(played) },
  ];
  return (
    <Page title={set.title} tools={<BackLink to={setRoute(set.id)} label={t('back')} />}>
      <section class="panel run-result">
        <SetCover set={set} />
        <h2>
          {isOver ? t('allPlayed') : t('progress', { done: played.length, total: items.length })}
        </h2>
        {!gentle.value && (
          <p>
            {nameOf(module.id)} · {t('rightFirstTime', { right, total: asked.length })}
          </p>
        )}
        {missed.length > 0 && <small class="quiet">{t('comeBack')}</small>}
        <div class="row filled">
          <Buttons commands={commands} />
        </div>
      </section>
      {!gentle.value && listed.length > 0 && (
        <MarkList heading={`${playerName(player.value)} · ${set.title}`} rows={listed} />
      )}
    </Page>
  );
}
