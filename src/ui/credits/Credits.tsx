import type { ComponentChildren, JSX } from 'preact';
import type { Result } from '../../engine/result.ts';
import { explain, message } from '../../platform/messages.ts';
import { creditsText as t } from '../../platform/texts.ts';
import { useLoaded } from '../loading.tsx';
import {
  fetchCredits,
  MAKER_KINDS,
  type Credits,
  type Maker,
  type Member,
} from './credits-file.ts';
import './Credits.css';

/** `undefined` until the file has been read. */
export function useCredits(): Result<Credits> | undefined {
  return useLoaded(fetchCredits, []);
}

function TeamMember({ name, role, mascotOf }: Member): JSX.Element {
  const part = mascotOf ? t('mascot', { game: message(`${mascotOf}.cover.name`) }) : role;
  return (
    <li class="spread">
      <bdi>{name}</bdi> {part && <small class="quiet">{part}</small>}
    </li>
  );
}

interface TeamProps {
  readonly credits: Result<Credits>;
  readonly children?: ComponentChildren;
}

/** The team's name, picture and members, or what is wrong with the credits file. */
export function Team({ credits, children }: TeamProps): JSX.Element {
  if (!credits.ok) return <p class="panel">{explain(credits.problem)}</p>;
  const { team, picture, members } = credits.value;
  return (
    <section class="panel stack team section" aria-label={t('title')}>
      <h2 dir="auto">{team}</h2>
      {picture && <img src={picture} alt={t('picture', { team })} />}
      <ul>
        {members.map((member, index) => (
          <TeamMember key={index} {...(typeof member === 'string' ? { name: member } : member)} />
        ))}
      </ul>
      {children}
    </section>
  );
}

export function Makers({ makers }: { readonly makers: readonly Maker[] }): JSX.Element {
  const kinds = MAKER_KINDS.filter((kind) => makers.some((maker) => maker.kind === kind));
  return (
    <dl class="makers">
      {kinds.map((kind) => (
        <div key={kind}>
          <dt class="quiet">{t(kind)}</dt>
          {makers
            .filter((maker) => maker.kind === kind)
            .map(({ work, by, licence }) => (
              <dd key={work}>
                {t('made', { work, by })} <small class="quiet">{licence}</small>
              </dd>
            ))}
        </div>
      ))}
    </dl>
  );
}
