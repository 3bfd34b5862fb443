import type { DataFolder } from '../storage/data-folder';
import type { Files } from './files';

/**
 * A game that was under way when the data folder was swapped or deleted still reports its moves.
 * Gives the test for its players: known to the folder that left, and not to the present one.
 */
export function watchForStrangers(folder: DataFolder, files: Files): (name: string) => boolean {
  const left = new Set<string>();
  folder.on('leaving', () => {
    for (const { record } of files.players.held.items.values()) if (record) left.add(record.name);
  });
  // Reading comes first, as it is what notices the swap.
  return (name) => !files.players.read().items.has(name) && left.has(name);
}
