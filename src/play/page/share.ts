import { makeCode } from '../../engine/link.ts';
import { formatDuration, formatNumber } from '../../platform/messages.ts';
import { addressOf } from '../../platform/navigation.ts';
import { player } from '../../data/players.ts';
import { playText as t } from '../../platform/texts.ts';
import { copyLink, shareText } from '../../ui/overlays/copy.tsx';
import type { EndingWords } from '../../ui/frame/chrome.ts';
import { say } from '../../ui/overlays/say.ts';
import { measureName, nameOf } from '../games.ts';
import type { Session } from '../modes/mode.ts';
import { drawOrLoss, finalScore, makeChallenge, type NamedScore } from './score.ts';

/** The page that offers a friend this deal and its result. `undefined` if no link could hold it. */
export function challengeRoute(session: Session, answers?: NamedScore): string | undefined {
  const [save, score] = [session.toSave(), finalScore(session)];
  const name = session.game.peek()?.isSeated ? player.value.name : '';
  const code = save && score && makeCode(makeChallenge(save, { ...score, name }, answers));
  return code?.ok ? `challenge/${code.value}` : undefined;
}

export function copyChallenge(session: Session): void {
  const route = challengeRoute(session);
  if (route) void copyLink(route);
  else say(t('tooLong.text'));
}

/** Shares a few lines on a finished game. None of them gives the deal away. */
export function share(session: Session, words: EndingWords, streak: number): void {
  const { mode, definition } = session;
  const { id } = definition.rules;
  const [game, score] = [session.game.peek(), finalScore(session)];
  if (!game || !score) return;
  const { stars = 0, measure, par } = game.summary;
  const figure = (label: string, value: number): string =>
    t('share.figure', { label, value: formatNumber(value) });
  const route = mode.shareRoute ? mode.shareRoute(session) : challengeRoute(session);
  const lines = [
    ['Parlour', mode.title ?? nameOf(id), mode.subtitle],
    [game.counts && '⭐'.repeat(stars)],
    [words.share],
    [
      drawOrLoss(score),
      figure(measureName(id, game.summary.best), measure),
      par !== undefined && figure(t('ending.par'), par),
    ],
    [
      `⏱️ ${formatDuration(score.millis)}`,
      streak > 1 && `🔥 ${formatNumber(streak)}`,
      !game.counts && `💡 ${t('score.helped')}`,
    ],
    [route && addressOf(route)],
  ];
  const text = lines.map((parts) => parts.filter(Boolean).join(' · ')).filter(Boolean);
  void shareText(text.join('\n'));
}
