import { checkNewName, MAX_NAME_LENGTH } from '../../core/names';
import { fail, ok, type Result } from '../../core/result';
import type { Leftovers, RemoveProblem, RenameProblem } from '../../preload/payloads/files';
import { pairIn } from '../formats/saves';
import type { DataFolder } from '../storage/data-folder';
import type { Files } from './files';
import { findRenames, withRename, type HandRename } from './hand-renames';
import { movePlayer, moveSaves, moveScores, type Move } from './moves';
import { defaultAvatar } from './players';
import type { ProgressService } from './progress';

export interface Renaming {
  /**
   * Gives the new name as it is stored. Unless `leftovers` says what to do, a name that has a
   * score or a save is taken, and one that has only progress has it set aside.
   */
  rename(from: string, typed: string, leftovers?: Leftovers): Result<string, RenameProblem>;
  remove(name: string): Result<undefined, RemoveProblem>;
  /** Where the results under a name that is nobody's would be set aside, if there are any. */
  asideFor(name: string): string | null;
  /** Carries on with a change that a crash or a fault cut short, or that a hand edit began. */
  settle(): void;
}

export function createRenaming(
  folder: DataFolder,
  { journal, players, saves, scores, settings }: Files,
  progress: ProgressService,
): Renaming {
  let applied = false;
  let byHand: HandRename[] = [];
  let following = false;

  function moveSettings({ from, to }: Move): void {
    settings.update((stored) => {
      const own = stored.avatars.find(({ name }) => name === from);
      const avatars = stored.avatars.filter(({ name }) => name !== from && (!own || name !== to));
      if (to !== null && !avatars.some(({ name }) => name === to)) {
        avatars.push({ avatar: defaultAvatar(from), ...own, name: to });
      }
      const activePlayer = stored.activePlayer === from ? (to ?? undefined) : stored.activePlayer;
      return { ...stored, avatars, activePlayer };
    });
  }

  function moveResults(move: Move): void {
    progress.rename(move.from, move.to);
    scores.update((sheet) => moveScores(sheet, move));
    saves.update((sheet) => moveSaves(sheet, move));
  }

  function finishMove(): void {
    const move = journal.read().renaming;
    if (!move) return;
    if (!applied) {
      applied = true;
      moveResults(move);
      moveSettings(move);
      players.update((sheet) => movePlayer(sheet, move));
      folder.changed();
    }
    if (folder.files.some((file) => file.unsaved)) return;
    journal.update((state) => ({ ...state, renaming: undefined }));
    applied = false;
  }

  /** `prepare` cannot be repeated after a crash, so it is on disk before the journal has the move. */
  function start(move: Move, prepare?: () => void): Result<undefined, 'blocked'> {
    if (!folder.inOrder()) return fail('blocked');
    prepare?.();
    if (prepare && !folder.inOrder()) return fail('blocked');
    journal.update((state) => ({ ...state, renaming: move }));
    finishMove();
    return ok(undefined);
  }

  const isPlayer = (name: string): boolean => players.read().items.get(name)?.record !== undefined;

  const hasRows = (name: string): boolean =>
    [...scores.read().items.values()].some((row) => row.name === name) ||
    [...saves.read().items.values()].some((save) => pairIn(save.name)?.includes(name));

  const hasResults = (name: string): boolean => hasRows(name) || progress.has(name);

  /** A name that can be typed, so that what is kept under it can be had back. */
  function spareName(name: string, number = 2): string {
    const suffix = ` (${number})`;
    const spare =
      [...name]
        .slice(0, MAX_NAME_LENGTH - suffix.length)
        .join('')
        .trim() + suffix;
    const isUsed = players.read().items.has(spare) || hasResults(spare);
    return isUsed ? spareName(name, number + 1) : spare;
  }

  function forgetProfile(name: string): void {
    settings.update((stored) => {
      const avatars = stored.avatars.filter((entry) => entry.name !== name);
      return avatars.length < stored.avatars.length ? { ...stored, avatars } : stored;
    });
  }

  /** Rows under the new name stay: whoever renamed the player may have renamed them too. */
  function follow({ from, to }: HandRename): boolean {
    // Somebody has been given the old name since.
    if (players.read().items.has(from)) return true;
    const setAsideAs = progress.has(to) ? spareName(to) : undefined;
    const started = start({ from, to }, () => setAsideAs && progress.rename(to, setAsideAs));
    if (started.ok) players.announce({ kind: 'renamed', file: players.name, from, to, setAsideAs });
    return started.ok;
  }

  function settle(): void {
    finishMove();
    // Following one flushes the folder, which calls this again.
    if (following) return;
    following = true;
    try {
      for (const rename of byHand) {
        if (!follow(rename)) break;
        byHand = byHand.filter((other) => other !== rename);
      }
    } finally {
      following = false;
    }
  }

  /** A crash between players.ini and its last good copy makes the app's own move look like an edit. */
  function isOwnMove({ from, to }: HandRename): boolean {
    const move = journal.read().renaming;
    return move !== undefined && [move.from, move.to].every((name) => name === from || name === to);
  }

  folder.on('leaving', () => (byHand = []));
  players.onEdit((before, after) => {
    for (const rename of findRenames(before, after)) {
      if (isOwnMove(rename)) continue;
      // The active player must be known at once, but at launch the games' stores are not yet open.
      forgetProfile(rename.to);
      moveSettings(rename);
      byHand = withRename(byHand, rename);
    }
  });

  return {
    settle,
    remove: (name) => (isPlayer(name) ? start({ from: name, to: null }) : fail('unknown')),
    asideFor: (name) =>
      !players.read().items.has(name) && hasResults(name) ? spareName(name) : null,
    rename(from, typed, leftovers) {
      const checked = checkNewName(typed);
      if (!checked.ok || checked.value === from) return checked;
      const to = checked.value;
      if (players.read().items.has(to) || (!leftovers && hasRows(to))) return fail('taken');
      if (!isPlayer(from)) return fail('unknown');
      const started = start({ from, to }, () => {
        if (leftovers === 'reclaim') return progress.rename(to, from);
        moveResults({ from: to, to: hasResults(to) ? spareName(to) : null });
        forgetProfile(to);
      });
      return started.ok ? checked : started;
    },
  };
}
