import trophy from 'icon:trophy';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ok, type Result } from '../../engine/result.ts';
import type { GameModule } from '../../games/module.ts';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { player } from '../../platform/storage/players.ts';
import { ChromeContext } from '../../ui/frame/chrome.ts';
import { LoadFailed, useAwaited, withMessages } from '../../ui/loading.tsx';
import { ProblemPage } from '../ProblemPage.tsx';
import { useAccent } from './accent.ts';
import { chromeFor, useExportOffer } from './chrome.ts';
import type { Seat } from './GamePage.tsx';
import { hostFor } from './host.ts';
import { pinned, type Occasion } from './occasion.ts';
import { acceptSave } from './offers.ts';
import { scoreOn } from './score.ts';
import { t } from './t.ts';
import { openTable, useRunningClock } from './tables.ts';

/** Long enough to see the last move land before the result covers it. */
const RESULT_DELAY_MILLIS = 1400;

interface OccasionProps {
  readonly module: GameModule;
  readonly occasion: Occasion;
}

async function takeSeat({ module, occasion }: OccasionProps): Promise<Result<Seat>> {
  const game = await withMessages(module.load());
  const table = await openTable(game, {
    player: player.value.id,
    game: module.id,
    slot: occasion.slot,
  });
  if (!table.game.peek()) {
    const dealt = await occasion.deal();
    if (!dealt.ok) return dealt;
    await acceptSave(table, game, dealt.value);
  }
  return ok({ game, table });
}

/** A game's own screens, round a daily puzzle or a challenge. */
export function OccasionPage(props: OccasionProps): JSX.Element | null {
  const { module, occasion } = props;
  const seat = useAwaited(() => takeSeat(props), [module, occasion.slot]);
  useAccent(module.accent);
  if (!seat) return null;
  if (!('value' in seat)) return <LoadFailed />;
  if (seat.value.ok) return <Seated seat={seat.value.value} occasion={occasion} />;
  return <ProblemPage title={t('cannotOpen')} text={explain(seat.value.problem)} />;
}

function Seated({ seat, occasion }: { seat: Seat; occasion: Occasion }): JSX.Element {
  const { game, table } = seat;
  const { id } = game.rules;
  const [page, go] = useState('');
  // A game that starts its next round by itself must not sweep the result away.
  const resultDue = useRef(false);
  const fixed = useMemo(() => pinned(table, id, () => !resultDue.current), [table]);
  const over = table.game.value?.status !== 'playing';
  useRunningClock(table);
  useExportOffer(game, table, true);

  async function showResult(): Promise<void> {
    const score = scoreOn(table, id);
    resultDue.current = true;
    if (score) await occasion.showResult(score);
    resultDue.current = false;
  }

  useLayoutEffect(() => {
    if (!over) return undefined;
    resultDue.current = true;
    const delay = table.game.peek()?.cause === 'restored' ? 0 : RESULT_DELAY_MILLIS;
    const timer = setTimeout(() => void showResult(), delay);
    return () => clearTimeout(timer);
  }, [over]);

  function leaveOccasion(): void {
    if (!resultDue.current) navigate(id);
  }

  const chrome = chromeFor(game, table, true);
  const result = {
    label: t('score.result'),
    icon: trophy,
    disabled: !over,
    run: () => void showResult(),
  };
  return (
    <ChromeContext.Provider
      value={{ ...chrome, title: occasion.title, menu: [result, ...chrome.menu] }}
    >
      <game.Screen table={fixed} host={{ ...hostFor(id, page), go, leaveOccasion }} />
    </ChromeContext.Provider>
  );
}
