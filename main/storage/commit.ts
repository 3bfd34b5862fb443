import fs from 'node:fs';
import path from 'node:path';
import type { Family } from '../../core/family/family';
import { MAX_JSON_BYTES } from '../../core/file-limits';
import type { Notice } from '../../preload/payloads/notice';
import {
  DOCUMENT_NAME,
  recordingsNamedIn,
  writeDocument,
  type FamilyDocument,
} from '../formats/json/document';
import type { DataFiles } from './data-files';
import {
  causeOf,
  discard,
  flushFolder,
  moveInto,
  readBytes,
  stage,
  strayFilesIn,
  systemError,
} from './disk';
import { SETTINGS_NAME } from './settings-file';
import type { StagedText, TextFile } from './text-file';

/** Somebody has edited a file while the commit was being prepared, so it must start again. */
export class Overtaken extends Error {}
/** A file would be too large to read again. */
export class TooLarge extends Error {}

export function noticeOfFault(file: string, error: unknown): Notice {
  return error instanceof TooLarge
    ? { kind: 'full', file }
    : { kind: 'unsaved', file, cause: causeOf(error) };
}

export function documentFor(files: DataFiles, family: Family, time: Date): FamilyDocument {
  const { lineage = time.toISOString(), commit = 0 } = files.document.committed ?? {};
  const { codePages } = files;
  return { lineage, commit, saved: time.toISOString(), owed: {}, converted: [], codePages, family };
}

export function bytesOf(document: FamilyDocument): Buffer {
  const bytes = writeDocument(document);
  if (!bytes) throw new TooLarge();
  return bytes;
}

/** A text file that cannot be replaced stays owed, and does not hold up the others' results. */
async function stageText(
  file: TextFile,
  files: DataFiles,
  { family, commit }: FamilyDocument,
  isAllOrNothing: boolean,
): Promise<StagedText | undefined> {
  try {
    const staged = await file.stage(family, commit, files.history);
    if (!staged) throw new TooLarge();
    return staged;
  } catch (error) {
    if (isAllOrNothing || causeOf(error) === 'disk-full') throw error;
    file.fault = noticeOfFault(file.name, error);
    return undefined;
  }
}

const checkUntouched = (...files: { hasChanged(): boolean }[]): void => {
  if (files.some((file) => file.hasChanged())) throw new Overtaken();
};

async function finishText(file: TextFile, files: DataFiles, staged: StagedText): Promise<void> {
  try {
    await moveInto(file.path, staged.path, () => checkUntouched(file));
    file.replacedBy(staged);
    files.news.push(...staged.news);
  } catch (error) {
    // The staged file stays, as the mark of an unpaid debt, until the next commit.
    if (error instanceof Overtaken) return;
    file.fault = noticeOfFault(file.name, error);
  }
}

/**
 * Stores the family at one moment: the rename of the document. If this throws, nothing has
 * changed. Gives the document's bytes.
 */
export async function commit(
  files: DataFiles,
  family: Family,
  time: Date,
  isAllOrNothing: boolean,
): Promise<Buffer> {
  const { document: target, history } = files;
  const document = { ...documentFor(files, family, time), converted: files.converted };
  document.commit++;
  const texts = new Map<TextFile, StagedText>();
  const made: string[] = [];
  let keptAs = '';
  let bytes;
  try {
    for (const file of files.texts) {
      file.fault = undefined;
      if (!file.isBehind(family)) continue;
      if (file.obstacle && isAllOrNothing) throw systemError('EBUSY', file.path);
      const staged = !file.obstacle && (await stageText(file, files, document, isAllOrNothing));
      if (staged) texts.set(file, staged);
      document.owed[file.kind] = { held: file.held, isStaged: Boolean(staged) };
    }
    bytes = bytesOf(document);
    await files.recordings.writeFor(bytes, made);
    if (target.damage) keptAs = await history.keepFile(DOCUMENT_NAME, 'damaged', target.damage);
    const temporary = await stage(target.path, bytes);
    made.push(temporary);
    // After a power cut, a staged file that was never there would pass for one that was renamed.
    if (texts.size > 0) await flushFolder(files.folder);
    await moveInto(target.path, temporary, () => checkUntouched(target, ...texts.keys()));
  } catch (error) {
    for (const file of [...made, ...[...texts.values()].map((one) => one.path)])
      await discard(file);
    throw error;
  }

  const restored = target.committed !== undefined;
  if (keptAs) files.news.push({ kind: 'set-aside', file: DOCUMENT_NAME, keptAs, restored });
  target.replacedBy(document);
  files.recordings.forgetAdded();
  await flushFolder(files.folder);
  for (const [file, staged] of texts) await finishText(file, files, staged);
  if (texts.size > 0) await flushFolder(files.folder);
  return bytes;
}

async function moveAside(files: DataFiles, name: string): Promise<void> {
  const file = path.join(files.folder, name);
  const bytes = readBytes(file, MAX_JSON_BYTES);
  const isSettings = name === SETTINGS_NAME;
  if (!Buffer.isBuffer(bytes) || (isSettings && !files.settings.isReleased())) return;
  await files.history.keepFile(name, 'released', bytes);
  if (isSettings) await files.settings.forgetPlayers();
  else await fs.promises.rm(file);
}

/** What need not happen at the commit's moment, and is made up for if it never does. */
export async function tidyUp(files: DataFiles, bytes: Buffer, isThorough: boolean): Promise<void> {
  const { folder, history, recordings } = files;
  const { saved = '', commit: last = 0 } = files.document.committed ?? {};
  await history.keepDay(bytes, new Date(saved));
  for (const name of files.converted) await moveAside(files, name);
  // The document must stop naming them, or files of those names that came later would be passed over.
  if (files.converted.length > 0) files.document.isBehind = true;
  files.converted = [];
  for (const file of strayFilesIn(folder, last)) await discard(file);
  if (!isThorough) return;
  for (const file of strayFilesIn(history.folder, last)) await discard(file);
  await history.thin();
  const named = [
    ...recordingsNamedIn(bytes.toString('latin1')),
    ...(await history.recordingsNamed()),
  ];
  await recordings.sweep(new Set(named));
}
