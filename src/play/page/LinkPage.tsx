import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parseSaveLink } from '../../engine/link.ts';
import type { Result } from '../../engine/result.ts';
import type { Save } from '../../engine/save.ts';
import { explain } from '../../platform/messages.ts';
import { LoadFailed, useAwaited } from '../../ui/loading.tsx';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import type { RouteProps } from '../../platform/navigation.ts';
import { playText as t } from '../../platform/texts.ts';
import { checkSave, offerSave } from './incoming.ts';

async function readLink(code: string): Promise<Result<Save>> {
  const save = parseSaveLink(code);
  return save.ok ? checkSave(save.value) : save;
}

/** `#/play/CODE`. The game's page replaces it in the history, so Back and reload do not reopen it. */
export function LinkPage({ rest }: RouteProps): JSX.Element | null {
  const loading = useAwaited(() => readLink(rest), [rest]);
  const link = loading && 'value' in loading ? loading.value : undefined;
  useLayoutEffect(() => {
    if (link?.ok) offerSave(link.value, { replace: true });
  }, [link]);
  if (loading && !link) return <LoadFailed />;
  if (!link || link.ok) return null;
  return <ProblemPage title={t('cannotOpen')} text={explain(link.problem)} />;
}
