import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeCode, parseCode } from '../engine/link.ts';
import { Playthrough, replay } from '../engine/playthrough.ts';
import { randomFor } from '../engine/random.ts';
import { unwrap } from '../engine/result.ts';
import { makeSaveFile, parseSaveFile } from '../engine/save-file.ts';
import { parseSave } from '../engine/save.ts';
import type { Contract } from './contract.test-support.ts';

const contracts = import.meta.glob<Contract>('./*/contract.ts', {
  import: 'contract',
  eager: true,
});
const RUNS = { numRuns: 60 };
const ATTEMPTS = 120;

/** A rule that changes what it was given then throws. */
function frozen(value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe.each(Object.values(contracts))('$rules.id', (contract) => {
  const { rules } = contract;

  /** Plays a random game, through the bare rules and through a log side by side. */
  function* randomGame(input, seed) {
    const random = randomFor(seed);
    const setup = frozen(unwrap(rules.parseSetup(input)));
    const log = new Playthrough(rules, setup);
    let state = frozen(rules.start(setup));
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const move = contract.anyMove(state, random);
      const before = { view: log.view, moves: [...log.moves], status: log.status };
      const played = log.play(move);
      if (played.ok) state = frozen(unwrap(rules.play(state, unwrap(rules.parseMove(move)))).state);
      yield { log, state, played, before, random };
    }
  }

  const finished = (input, seed) => [...randomGame(input, seed)].at(-1).log;
  const saveOf = ({ setup, moves }) => ({ format: 1, game: rules.id, setup, moves: [...moves] });
  const forAllGames = (check) => fc.assert(fc.property(contract.setups, fc.integer(), check), RUNS);

  test('a save replays to the same state, from a file and from a link', () => {
    forAllGames((input, seed) => {
      const log = finished(input, seed);
      const file = new TextEncoder().encode(unwrap(makeSaveFile(saveOf(log))));
      const link = unwrap(parseCode(unwrap(makeCode(saveOf(log)))));
      for (const save of [parseSaveFile(file), parseSave(link)]) {
        const again = unwrap(replay(rules, unwrap(save)));
        expect(again.setup).toEqual(log.setup);
        expect([again.view, again.status, again.summary]).toEqual([
          log.view,
          log.status,
          log.summary,
        ]);
      }
    });
  });

  test('a refused move changes nothing, and has a reason in the catalogue', () => {
    const reasons = new Set<string>();
    forAllGames((input, seed) => {
      for (const { log, played, before } of randomGame(input, seed)) {
        if (before.status !== 'playing') expect(played.ok).toBe(false);
        if (played.ok) continue;
        reasons.add(played.problem.code);
        expect({ view: log.view, moves: log.moves, status: log.status }).toEqual(before);
      }
    });
    expect(reasons.size).toBeGreaterThan(0);
    for (const reason of reasons) {
      const [namespace, ...key] = reason.split('.');
      const folder = namespace === 'engine' ? '../platform' : `./${namespace}`;
      const messages = readFileSync(new URL(`${folder}/messages/en.json`, import.meta.url), 'utf8');
      expect(Object.keys(JSON.parse(messages)[namespace])).toContain(key.join('.'));
    }
  });

  // Klotski has no secrets: all of its state is on the board.
  if (contract.withOtherSecrets) {
    test('a view is the same whatever the secrets are', () => {
      let changed = 0;
      forAllGames((input, seed) => {
        for (const { state, random } of randomGame(input, seed)) {
          const other = contract.withOtherSecrets(state, random);
          if (JSON.stringify(other) !== JSON.stringify(state)) changed++;
          expect(rules.view(other)).toEqual(rules.view(state));
        }
      });
      expect(changed).toBeGreaterThan(0);
    });
  }

  test('undo and redo retrace the game exactly, where the game allows them', () => {
    forAllGames((input, seed) => {
      const log = finished(input, seed);
      const views = [...log.views()];
      const back = [log.view];
      while (log.undo() !== undefined) back.unshift(log.view);
      expect(back).toEqual(rules.undoable ? views : views.slice(-1));
      while (log.redo());
      expect([...log.views()]).toEqual(views);
    });
  });

  test('any JSON as a setup, and any text as a move, gets an answer and no exception', () => {
    const damaged = fc
      .tuple(contract.setups, fc.nat(), fc.jsonValue())
      .map(([setup, place, junk]) => {
        const keys = Object.keys(setup);
        return { ...setup, [keys[place % keys.length]]: junk };
      });
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), damaged), fc.string(), (setup, move) => {
        const log = replay(rules, { setup, moves: [move] }, (step) => [step.view, step.summary]);
        expect(log.ok || log.problem.code).toBeTruthy();
      }),
      { numRuns: 500 },
    );
  });

  test('recorded games replay as they always have', async () => {
    const folder = `${import.meta.dirname}/${rules.id}/fixtures`;
    const saves = readdirSync(folder).filter((name) => name.endsWith('.json'));
    expect(saves.length).toBeGreaterThan(0);
    for (const name of saves) {
      let lines = '';
      const save = unwrap(parseSaveFile(readFileSync(`${folder}/${name}`)));
      unwrap(
        replay(rules, save, ({ status, view }) => (lines += `${status} ${JSON.stringify(view)}\n`)),
      );
      await expect(lines).toMatchFileSnapshot(`${folder}/${name.replace('.json', '.views.txt')}`);
    }
  });
});
