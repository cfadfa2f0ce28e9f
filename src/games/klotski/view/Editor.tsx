import back from 'icon:arrow-left';
import undo from 'icon:arrow-u-up-left';
import arrows from 'icon:arrows-out';
import eraser from 'icon:eraser';
import keyboard from 'icon:keyboard';
import link from 'icon:link';
import play from 'icon:play';
import plus from 'icon:plus';
import squares from 'icon:squares-four';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { unwrap } from '../../../engine/result.ts';
import { currentPlayerId } from '../../../data/define-record.ts';
import { explain, formatNumber } from '../../../platform/messages.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { Form, Slider, TextField } from '../../../ui/controls/fields.tsx';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import { useLoaded } from '../../../ui/loading.tsx';
import { Dialog, showDialog } from '../../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../../ui/overlays/overlays.tsx';
import { resize } from '../draft.ts';
import { MOST_SIDE, type Size } from '../grid.ts';
import { makePuzzle, parseDraft, parsePuzzle, type Puzzle } from '../layout.ts';
import type { Position } from '../position.ts';
import { ownLevels, type OwnLevel } from '../records.ts';
import type { NoAnswer } from '../solver/search.ts';
import './Editor.css';
import {
  binBoard,
  editing,
  levelToEdit,
  newLevel,
  openLevel,
  useStoredLevel,
} from './own-levels.ts';
import { begin, type Props } from './starting.ts';
import { proportionOf } from './Tray.tsx';
import { t } from './words.ts';
import { Palette, useBrush, Workbench } from './Workbench.tsx';
import { askSolver, cancelSearch, reportFailure, searched, SearchProgress } from './workers.tsx';

/** Most answers come sooner than this, and "Thinking…" would only flicker. */
const PATIENCE_MILLIS = 150;

type Verdict = number | NoAnswer | 'edit.thinking' | 'edit.needsGoal' | 'edit.unchecked';

/** Solves the draft as it changes. A search that a newer draft has overtaken is cancelled. */
function useVerdict(puzzle: Puzzle): { verdict: Verdict; isFresh: boolean } {
  const [answer, setAnswer] = useState<{ verdict: Verdict; puzzle?: Puzzle }>({
    verdict: 'edit.thinking',
  });
  useLayoutEffect(() => {
    if (puzzle.goal === '') return setAnswer({ verdict: 'edit.needsGoal', puzzle });
    let isWanted = true;
    const settle = (verdict: Verdict): void => void (isWanted && setAnswer({ verdict, puzzle }));
    const timer = setTimeout(() => settle('edit.thinking'), PATIENCE_MILLIS);
    void askSolver('fewest', puzzle)
      .then(settle, (error: unknown) => {
        settle('edit.unchecked');
        reportFailure(error);
      })
      .finally(() => clearTimeout(timer));
    return () => {
      isWanted = false;
      cancelSearch();
    };
  }, [puzzle]);
  return { verdict: answer.verdict, isFresh: answer.puzzle === puzzle };
}

function verdictText(verdict: Verdict): string {
  if (typeof verdict === 'string') return t(verdict);
  return verdict === 0 ? t('edit.atGoal') : t('edit.solvable', { count: verdict });
}

function askSize(first: Size): Promise<Size | undefined> {
  return openDialog<Size>(function Sizes(close) {
    const [size, setSize] = useState<Size>({ width: first.width, height: first.height });
    const use = (
      <Button kind="primary" onClick={() => close(size)}>
        {t('edit.useSize')}
      </Button>
    );
    return (
      <Dialog title={t('edit.size')} onClose={() => close()} actions={use}>
        {(['width', 'height'] as const).map((side) => (
          <Slider
            label={t(`edit.${side}`)}
            min={1}
            max={MOST_SIDE}
            value={size[side]}
            text={formatNumber(size[side])}
            onChange={(cells) => setSize({ ...size, [side]: cells })}
          />
        ))}
      </Dialog>
    );
  });
}

/** Lets the player type or paste a layout, and says what is wrong with it as they go. */
function askLayout(first: Puzzle): Promise<Position | undefined> {
  return showDialog<Position>(t('edit.type'), function Typing(close) {
    const [layout, setLayout] = useState(first.layout);
    const [goal, setGoal] = useState(first.goal ?? '');
    // A one-line box turns pasted line breaks into spaces.
    const rows = layout
      .trim()
      .split(/[\s/]+/)
      .join('/');
    const classic = parsePuzzle({ layout: rows });
    const position =
      !goal.trim() && classic.ok ? classic : parseDraft({ layout: rows, goal: goal.trim() });
    return (
      <Form onSubmit={() => position.ok && close(position.value)}>
        <TextField
          label={t('edit.layout')}
          value={layout}
          onChange={setLayout}
          maxLength={2000}
          autofocus
        />
        <TextField label={t('edit.goal')} value={goal} onChange={setGoal} maxLength={500} />
        <p role="status">{!position.ok && explain(position.problem)}</p>
        <Button type="submit" kind="primary" disabled={!position.ok}>
          {t('edit.use')}
        </Button>
      </Form>
    );
  });
}

export function Editor(props: Props): JSX.Element | null {
  const [player, id] = [currentPlayerId.value, editing.value.openLevel];
  const read = useLoaded(() => levelToEdit(player, id), [player, id]);
  // A new level becomes the open one at its first change, and stays on screen meanwhile.
  const shown = useRef(read);
  const level = (shown.current = read ?? (shown.current?.id === id ? shown.current : undefined));
  return level ? <LevelEditor {...props} key={level.id} level={level} /> : null;
}

function isSame(one: Position, other: Position): boolean {
  return JSON.stringify(makePuzzle(one)) === JSON.stringify(makePuzzle(other));
}

function LevelEditor({ level, ...props }: Props & { readonly level: OwnLevel }): JSX.Element {
  const { host } = props;
  const [history, setHistory] = useState(() => [unwrap(parseDraft(level.puzzle))]);
  const [name, setName] = useState(level.name);
  const draft = history.at(-1) as Position;
  const puzzle = useMemo(() => makePuzzle(draft), [draft]);
  const { verdict, isFresh } = useVerdict(puzzle);
  const brush = useBrush(draft, change);
  useStoredLevel(level, (stored) => {
    const board = unwrap(parseDraft(stored.puzzle));
    setHistory((steps) => (isSame(steps.at(-1) as Position, board) ? steps : [...steps, board]));
    setName(stored.name);
  });
  const disabled = verdict === 0 || verdict === 'unsolvable' || puzzle.goal === '';
  const setup = {
    ...puzzle,
    ...(isFresh && typeof verdict === 'number' && { fewest: verdict }),
    ...(name.trim() && { name: name.trim() }),
  };

  /** Stores only what has changed, so that another tab's change to the rest is kept. */
  function store(changes: Partial<OwnLevel>): void {
    ownLevels.update([level.player, level.id], (stored) => ({ ...(stored ?? level), ...changes }));
    if (editing.value.openLevel !== level.id) editing.update({ openLevel: level.id });
  }

  function show(next: Position[]): void {
    setHistory(next);
    store({ puzzle: makePuzzle(next.at(-1) as Position) });
  }

  /** A stroke's later cells join its first in one step of the history. */
  function change(next: Position | undefined, joins = false): void {
    if (next) show([...(joins ? history.slice(0, -1) : history), next]);
  }

  /** Undo lasts only while the editor is open, so a board that the player has worked on is kept. */
  function replace(next: Position | undefined): void {
    const isWork = draft.pieces.length > 1;
    if (next && isWork && !isSame(next, draft)) binBoard(name, puzzle);
    change(next);
  }

  function rename(text: string): void {
    setName(text);
    store({ name: text });
  }

  const { board } = draft;
  const cleared = {
    board: { ...board, walls: new Set<number>(), gates: new Set<number>(), goals: [] },
    pieces: [],
  };
  return (
    <GameFrame
      class="klotski klotski-editor"
      shape={proportionOf(board)}
      controls={
        <>
          <div class="klotski-naming">
            <input
              class="input"
              dir="auto"
              aria-label={t('edit.name')}
              placeholder={t('edit.name')}
              maxLength={60}
              value={name}
              onInput={(event) => rename(event.currentTarget.value)}
            />
            <IconButton icon={squares} label={t('edit.levels')} onClick={() => host.go('levels')} />
          </div>
          <Palette brush={brush} />
        </>
      }
      note={
        searched.value > 0 ? (
          <SearchProgress />
        ) : (
          <>
            <strong role="status">{verdictText(verdict)}</strong>
            <small>{brush.how}</small>
          </>
        )
      }
      actions={[
        {
          label: t('undo'),
          icon: undo,
          keys: ['u', '$mod+z'],
          disabled: history.length < 2,
          run: () => show(history.slice(0, -1)),
        },
        {
          label: t('edit.size'),
          icon: arrows,
          run: () => void askSize(board).then((size) => change(size && resize(draft, size))),
        },
        { label: t('edit.share'), icon: link, disabled, run: () => host.shareSetup(setup) },
        { label: t('play'), icon: play, primary: true, disabled, run: () => begin(props, setup) },
      ]}
      menu={[
        { label: t('edit.new'), icon: plus, run: () => openLevel(host, newLevel()) },
        { label: t('edit.levels'), icon: squares, run: () => host.go('levels') },
        { label: t('edit.type'), icon: keyboard, run: () => void askLayout(puzzle).then(replace) },
        { label: t('edit.clear'), icon: eraser, run: () => replace(cleared) },
        { label: t('mainMenu'), icon: back, run: () => host.go('menu') },
      ]}
    >
      <Workbench draft={draft} brush={brush} />
    </GameFrame>
  );
}
