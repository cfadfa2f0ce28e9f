// The questions before anything is linked or unlinked: for whom, and what it means.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { player, players } from '../../data/players.ts';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { binText as bin, linkText as t, uiText as ui } from '../../platform/texts.ts';
import { distinctName } from '../../play/player-name.ts';
import { links, unlink } from '../../relay/link/links.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Switch } from '../../ui/controls/fields.tsx';
import { Dialog, tell } from '../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../ui/overlays/overlays.tsx';
import { say } from '../../ui/overlays/say.ts';
import { invite, linkPlayers, needsNewSheet } from './linking.ts';

/** The players whose sheets `#/link/sheet` shows. */
export const sheetsFor = signal<readonly string[]>([]);

interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  /** The ids of the players to choose among, and of those who are chosen to begin with. */
  readonly among?: readonly string[];
  readonly first?: readonly string[];
}

function nameOf(id: string): string {
  const found = players.value.find((one) => one.id === id);
  return found ? distinctName(found) : bin('title');
}

function Choosing(props: Question & { close: (chosen?: string[]) => void }): JSX.Element {
  const { title, text, yes, close, among = players.value.map(({ id }) => id) } = props;
  const [marked, mark] = useState(props.first ?? [player.value.id]);
  const chosen = among.filter((id) => among.length === 1 || marked.includes(id));
  const actions = (
    <>
      <Button autofocus onClick={() => close()}>
        {ui('cancel')}
      </Button>
      <Button kind="primary" disabled={chosen.length === 0} onClick={() => close(chosen)}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={() => close()} actions={actions}>
      <p>{text}</p>
      {among.length > 1 && (
        <fieldset class="field">
          <legend class="field-label">{t('who')}</legend>
          {among.map((id) => (
            <Switch
              key={id}
              label={nameOf(id)}
              value={marked.includes(id)}
              onChange={(on) => mark(on ? [...marked, id] : marked.filter((one) => one !== id))}
            />
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}

let isAsking = false;

/** A second tap, while the code loads or the answer is carried out, does nothing. */
async function askThen(question: Question, act: (chosen: string[]) => unknown): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  try {
    const chosen = await openDialog<string[]>((close) => <Choosing {...question} close={close} />);
    if (chosen) await act(chosen);
  } finally {
    isAsking = false;
  }
}

export async function showNewCode(chosen: readonly string[], replace = false): Promise<void> {
  const code = await invite(chosen);
  if (code.ok) navigate(`link/${code.value}`, { replace });
  else void tell(t('add'), explain(code.problem));
}

export function offerLinking(): Promise<void> {
  return askThen({ title: t('add'), text: t('add.text'), yes: t('add.yes') }, showNewCode);
}

export function offerSheet(): Promise<void> {
  const outdated = links.peek().flatMap((link) => (needsNewSheet(link) ? link.player.peek() : []));
  const question = { title: t('sheet.make'), text: t('sheet.ask'), yes: t('sheet.yes') };
  return askThen({ ...question, ...(outdated[0] && { first: outdated }) }, async (chosen) => {
    const made = await linkPlayers(chosen);
    if (!made.ok) return void tell(question.title, explain(made.problem));
    sheetsFor.value = chosen;
    navigate('link/sheet');
  });
}

export function offerUnlinking(): Promise<void> {
  const among = [...new Set(links.peek().map((link) => link.player.peek()))];
  const question = { title: t('unlink'), text: t('unlink.text'), yes: t('unlink.yes'), among };
  return askThen(question, async (chosen) => {
    const ending = links.peek().filter((link) => chosen.includes(link.player.peek()));
    await Promise.all(ending.map(unlink));
    say(t('unlink.done'));
  });
}
