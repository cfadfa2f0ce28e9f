import cards from 'icon:cards';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { travellingId } from '../../content/sets/encoding.ts';
import { findSet } from '../../content/sets/library.ts';
import type { ItemSet } from '../../content/sets/set.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { Game, GameModule } from '../../games/contract.ts';
import { newId } from '../../platform/chance.ts';
import { explain, message } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import type { Room } from '../../relay/room.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { Button, SlowButton } from '../../ui/controls/Button.tsx';
import { Choice, Switch } from '../../ui/controls/fields.tsx';
import { onDemand } from '../../ui/loading.tsx';
import { Dialog, tell } from '../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../ui/overlays/overlays.tsx';
import { pickSet } from '../../ui/sets/SetPicker.tsx';
import { nameOf } from '../../play/games.ts';
import { drawGame, gentleOptions, seated, storedOptions } from '../../play/modes/dealing.ts';
import { ownId, peopleOf, personOf, type Member } from './members.ts';
import { Avatar, personAt } from './People.tsx';
import { packDeal } from './table-media.ts';
import { nextRank, routeOf, TABLE_PREFIX_LENGTH, type NewTable, type Table } from './tables.ts';

interface Plan {
  readonly kind: Table['kind'];
  readonly members: readonly Member[];
  /** The ids of those whom the game helps along. */
  readonly helped: readonly string[];
  /** A place in the game's `presets`. */
  readonly size: number;
  readonly set: ItemSet | undefined;
}

/** The host sets a secret for the others, and so takes no seat. */
function setsSecret(game: Game, kind: Table['kind']): boolean {
  return kind === 'turns' && game.dealing.turns?.secret !== undefined;
}

/** With a gentle player at the table, everyone gets the easiest of their levels. */
function gentleLevelOf(game: Game, members: readonly Member[]): number | undefined {
  return members.flatMap(({ gentle }) => gentle?.[game.rules.id] ?? []).sort((a, b) => a - b)[0];
}

async function deal(
  game: Game,
  plan: Plan,
): Promise<{ setup: unknown; set?: ItemSet | undefined }> {
  const level = gentleLevelOf(game, plan.members);
  const chosen = { ...storedOptions(game).value, ...game.dealing.presets?.()[plan.size]?.options };
  const options = level === undefined ? chosen : gentleOptions(game, chosen, level);
  if (setsSecret(game, plan.kind)) return { setup: await game.dealing.turns?.secret?.(options) };
  return drawGame(game, options, plan.set);
}

/** Deals, and puts the game on the room's table. Gives its id, unless the host thought again. */
async function startTable(room: Room, game: Game, plan: Plan): Promise<Result<string | undefined>> {
  const { setup, set } = await deal(game, plan);
  if (setup === undefined) return ok(undefined);
  const packed = set ? await packDeal(set, setup) : ok(undefined);
  if (!packed.ok) return packed;
  const file = packed.value;
  const { kind, members, helped, size } = plan;
  const seats = members.map(({ id, name }) => ({ name, handicap: helped.includes(id) }));
  const table: NewTable = {
    game: game.rules.id,
    kind,
    setup: seated(game, setup, kind === 'turns' ? seats : undefined),
    seats: members.map(({ id, name }) => ({ member: id, name })),
    host: ownId(room),
    ...(set && file && { set: travellingId(set), hasFile: true }),
    choices: { size, set: plan.set?.id, helped: [...helped] },
    startedAt: Date.now(),
    rank: nextRank(room),
  };
  const id = room.device.slice(0, TABLE_PREFIX_LENGTH) + newId();
  const put = room.put(`table/${id}`, table, file && { file });
  return put.ok ? ok(id) : put;
}

function toggled(ids: readonly string[], id: string, isIn: boolean): string[] {
  return [...ids.filter((other) => other !== id), ...(isIn ? [id] : [])];
}

interface NewGameProps {
  readonly room: Room;
  readonly module: GameModule;
  readonly game: Game;
  /** A game to play again, with the same people and choices. */
  readonly like: Table | undefined;
  /** That game's set, if it is on this device. */
  readonly lastSet: ItemSet | undefined;
  readonly onClose: () => void;
}

function NewGame({ room, module, game, like, lastSet, onClose }: NewGameProps): JSX.Element {
  const { turns } = game.dealing;
  const sizes = game.dealing.presets?.() ?? [];
  const everyone = peopleOf(room);
  const [kind, setKind] = useState(like?.kind ?? (turns ? 'turns' : 'race'));
  const [size, setSize] = useState(like?.choices?.size ?? 1);
  const [set, setSet] = useState(lastSet);
  const [helped, setHelped] = useState<readonly string[]>(
    like?.choices?.helped.flatMap((id) => personAt(room, id)?.id ?? []) ?? [],
  );
  const [playing, setPlaying] = useState<readonly string[]>(() =>
    like
      ? [like.host, ...like.seats.map(({ member }) => member)].map((id) => personOf(room, id))
      : everyone.map(({ person }) => person),
  );
  const isSecret = setsSecret(game, kind);
  const hasHandicap = kind === 'turns' && !isSecret;
  const others = everyone.filter(({ id }) => id !== ownId(room));
  const self = isSecret ? [] : everyone.filter(({ id }) => id === ownId(room));
  const members = [...self, ...others.filter(({ person }) => playing.includes(person))];
  const most = kind === 'turns' ? (turns?.mostSeats ?? 0) : Infinity;
  const isGentle = gentleLevelOf(game, members) !== undefined;
  const fault =
    (members.length === self.length && t('new.nobody')) ||
    (members.length > most && t('new.tooMany', { count: most }));

  async function start(): Promise<void> {
    const id = await startTable(room, game, { kind, members, helped, set, size });
    if (!id.ok) await tell(t('cannotSend'), explain(id.problem));
    else if (id.value) navigate(routeOf(room, { id: id.value }));
  }

  async function chooseSet(): Promise<void> {
    setSet((await pickSet({ accepts: game.dealing.accepts })) ?? set);
  }

  const startButton = (
    <SlowButton kind="primary" disabled={Boolean(fault)} run={start}>
      {t('new.start')}
    </SlowButton>
  );
  return (
    <div style={{ '--accent': module.accent }}>
      <Dialog title={nameOf(module.id)} onClose={onClose} actions={startButton}>
        {turns && (
          <Choice
            hideLabel
            label={t('new.how')}
            value={kind}
            onChange={setKind}
            options={(['turns', 'race'] as const).map((value) => ({ value, label: t(value) }))}
          />
        )}
        <p class="quiet">{t(isSecret ? 'new.secret' : `new.${kind}`)}</p>
        {sizes.length > 1 && !isGentle && (
          <Choice
            label={t('new.size')}
            value={size}
            onChange={setSize}
            options={sizes.map(({ label }, value) => ({ value, label }))}
          />
        )}
        {game.dealing.setOf && !isSecret && (
          <Button icon={cards} onClick={() => void chooseSet()}>
            <bdi>{set?.title ?? t('new.set')}</bdi>
          </Button>
        )}
        <fieldset class="field new-game-people">
          <legend class="field-label">{t('new.who')}</legend>
          {others.map((member) => (
            <div key={member.id}>
              <Avatar member={member} />
              <Switch
                label={member.name}
                value={playing.includes(member.person)}
                onChange={(isIn) => setPlaying(toggled(playing, member.person, isIn))}
              />
            </div>
          ))}
        </fieldset>
        {hasHandicap && (
          <fieldset class="field">
            <legend class="field-label">{t('new.handicap')}</legend>
            <div class="row">
              {members.map(({ id, name }) => (
                <Button
                  key={id}
                  aria-pressed={helped.includes(id)}
                  onClick={() => setHelped(toggled(helped, id, !helped.includes(id)))}
                >
                  <bdi>{name}</bdi>
                </Button>
              ))}
            </div>
          </fieldset>
        )}
        {hasHandicap && helped.length > 0 && (
          <p class="quiet">{message(`${module.id}.handicapNote`)}</p>
        )}
        <p role="status">{fault || (isGentle && t('new.gentle'))}</p>
      </Dialog>
    </div>
  );
}

/** Asks how a game is to be played and by whom, then starts it and goes to it. */
export function askForNewGame(room: Room, module: GameModule, like?: Table): void {
  const setId = like?.choices?.set;
  const loading = Promise.all([module.load(), setId === undefined ? undefined : findSet(setId)]);
  onDemand(loading, ([game, lastSet]) =>
    openDialog((close) => (
      <NewGame {...{ room, module, game, like, lastSet }} onClose={() => close()} />
    )),
  );
}
