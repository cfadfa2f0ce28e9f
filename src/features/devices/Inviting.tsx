// The first device's side of an introduction.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../engine/result.ts';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { linkText as t, uiText as ui } from '../../platform/texts.ts';
import { linksOf } from '../../relay/link/links.ts';
import type { Room } from '../../relay/room.ts';
import type { Identity } from '../../relay/seal.ts';
import { Button, SlowButton } from '../../ui/controls/Button.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Invitation } from '../links/Invitation.tsx';
import { showNewCode } from './choosing.tsx';
import { hostStage, numberFor, type Asker } from './introduction.ts';
import { accept, endInvitation } from './linking.ts';
import { namesOf } from './notes.tsx';
import { troubleIn } from './standing.ts';
import { StandingLine } from './StandingLine.tsx';
import { ShortNumber, Step } from './Step.tsx';

interface InvitingProps {
  readonly room: Room;
  readonly own: Identity;
  readonly players: string[];
}

function toList(): void {
  navigate('link', { replace: true });
}

function Asked({ room, asker, players }: InvitingProps & { asker: Asker }): JSX.Element {
  const [problem, setProblem] = useState<Problem>();
  async function agree(): Promise<void> {
    const accepted = await accept(room, asker, players);
    setProblem(accepted.ok ? undefined : accepted.problem);
  }
  return (
    <Step title={t('asked', { name: asker.name })}>
      <ShortNumber number={numberFor(room.device, asker.id)} />
      <p>{t('asked.text', { names: namesOf(players) })}</p>
      {problem && <Warning refusal text={explain(problem)} />}
      <div class="row filled">
        <Button onClick={toList}>{t('asked.no')}</Button>
        <SlowButton kind="primary" run={agree}>
          {t('asked.yes')}
        </SlowButton>
      </div>
    </Step>
  );
}

export function Inviting(props: InvitingProps): ComponentChildren {
  const { room, own, players } = props;
  const links = players.flatMap((player) => linksOf(player).slice(0, 1));
  const rooms = links.map((link) => link.room);
  // How it ended stays on screen after the room has been erased.
  const outcome = useRef<'linked' | 'crowded'>(undefined);
  const stage = outcome.current ? { at: outcome.current } : hostStage(room, own, rooms);
  if (stage.at === 'linked' || stage.at === 'crowded') outcome.current = stage.at;
  useEffect(() => void (outcome.current && endInvitation(room.code)), [outcome.current]);
  useEffect(() => () => void endInvitation(room.code), []);

  const problem = troubleIn(room);
  const trouble = problem && <Warning refusal text={explain(problem)} />;
  const cancel = <Button onClick={toList}>{ui('cancel')}</Button>;
  switch (stage.at) {
    case 'inviting':
      return (
        <Step title={t('inviting', { names: namesOf(players) })}>
          <Invitation page="link" code={room.code} text={t('inviting.text')} />
          {trouble}
          {cancel}
        </Step>
      );
    case 'looking':
      return <Step title={t('standing.connecting')}>{trouble}</Step>;
    case 'asked':
      return [<Asked key={stage.asker.id} {...props} asker={stage.asker} />, trouble];
    case 'answered':
      return (
        <Step title={t('answered', { name: stage.asker.name })}>
          <p>{t('keepOpen')}</p>
          {trouble ?? <StandingLine links={links} />}
          <Button onClick={toList}>{ui('close')}</Button>
        </Step>
      );
    case 'linked':
      return (
        <Step title={t('linked')}>
          <p>{t('linked.text')}</p>
          <StandingLine links={links} isAwaited />
          <Button kind="primary" onClick={toList}>
            {t('done')}
          </Button>
        </Step>
      );
    default:
      return (
        <Step title={t('add')}>
          <Warning refusal text={t(`problem.${stage.at}`)} />
          <div class="row filled">
            {cancel}
            <SlowButton kind="primary" run={() => showNewCode(players, true)}>
              {t('again')}
            </SlowButton>
          </div>
        </Step>
      );
  }
}
