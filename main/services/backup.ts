import * as v from 'valibot';
import { wardrobeOf } from '../../core/awards/awards';
import type { Family, Tables } from '../../core/family/family';
import { playersOf } from '../../core/family/players';
import { progressOf } from '../../core/family/progress';
import { settled } from '../../core/family/settled';
import { countStars } from '../../core/harvest/progress/earned';
import type { Replay } from '../../core/harvest/replay/replay';
import { fail, ok, type Result } from '../../core/result';
import { bestOfBoth, starTotal } from '../../core/rps/stars';
import type { Settings } from '../../core/settings';
import { starsOf } from '../../core/tictactoe/progress';
import type { ResultOf } from '../../preload/contract';
import type { BackupProblem, BackupSource, BackupSummary } from '../../preload/payloads/transfer';
import { readBackup, writeBackup, type Backup } from '../formats/json/backup';
import {
  DOCUMENT_NAME,
  readDocument,
  recordingsNamedIn,
  writeDocument,
} from '../formats/json/document';
import { readStore } from '../formats/json/store';
import { replaySchema } from '../formats/schemas/harvest';
import { encodingChoices } from '../formats/text/code-pages';
import { UNKNOWN_LETTER } from '../formats/text/encoding';
import { FILE_KINDS, readTables, TEXT_FILES } from '../formats/text/tables';
import { documentFor } from '../storage/commit';
import type { FamilyStore } from '../storage/family-store';
import { familyOf, readAsReleased, withTexts, withDebtsPaid } from '../storage/released/assemble';
import { readReleasedStore, type ReleasedStore } from '../storage/released/second-release';
import { computerSettingsIn, SETTINGS_NAME } from '../storage/settings-file';
import { excerpt } from './import-plan';
import { saveFile } from './save-file';

const RECORDINGS_NAME = 'recordings.json';
const recordingsSchema = v.object({ replays: v.array(replaySchema) });

interface OpenBackup {
  created: string;
  family: Family;
  replays: Replay[];
  /** The computer's, which an earlier day does not hold. */
  settings?: Partial<Settings>;
}

type Opening = Result<OpenBackup, BackupProblem>;

function openDocument(bytes: Buffer, replays: Replay[]): Opening {
  const read = readDocument(bytes);
  return read.ok ? ok({ created: read.value.saved, family: read.value.family, replays }) : read;
}

function openPresent(document: Buffer, { files }: Backup): Opening {
  const recordings = readStore(files.get(RECORDINGS_NAME) ?? Buffer.of(), 1, (stored) =>
    v.parse(recordingsSchema, stored, { abortEarly: true }),
  );
  return recordings.ok ? openDocument(document, recordings.value.replays) : recordings;
}

async function openReleased({ created, files }: Backup): Promise<Opening> {
  const stores: ReleasedStore[] = [];
  for (const [name, bytes] of [...files].sort(([a], [b]) => a.length - b.length)) {
    const read = name.endsWith('.json') ? readReleasedStore(name, bytes) : ok({});
    if (!read.ok) return read;
    stores.push(read.value);
  }
  const texts: Partial<Tables> = {};
  for (const kind of FILE_KINDS) {
    const bytes = files.get(TEXT_FILES[kind].name) ?? Buffer.of();
    const reading = readAsReleased(kind, bytes, familyOf(stores));
    if (reading.health === 'too-large') return fail(reading.health);
    // Names that no store knows take the likeliest page. The preview shows them before it counts.
    const isInQuestion = reading.order.some((key) => key.includes(UNKNOWN_LETTER));
    const [likeliest] = isInQuestion ? await encodingChoices(kind, bytes) : [];
    Object.assign(texts, (likeliest ? readTables(kind, bytes, likeliest) : reading).tables);
  }
  const family = settled(withDebtsPaid(withTexts(familyOf(stores), texts), stores));
  return ok({ created, family, replays: stores.flatMap(({ replays = [] }) => replays) });
}

async function open(store: FamilyStore, source: BackupSource): Promise<Opening> {
  if (typeof source === 'string') {
    const bytes = store.files.history.read(source);
    return bytes ? openDocument(bytes, []) : fail('unreadable');
  }
  if (typeof source.content === 'string') return fail(source.content);
  const backup = readBackup(source.content);
  if (!backup.ok) {
    // A family.json, or a copy from the history, is as good as a backup.
    const bare = backup.code === 'not-a-backup' && openDocument(Buffer.from(source.content), []);
    return bare && bare.ok ? bare : backup;
  }
  const { files } = backup.value;
  const document = files.get(DOCUMENT_NAME);
  const opened = document ? openPresent(document, backup.value) : await openReleased(backup.value);
  const settings = readStore(files.get(SETTINGS_NAME) ?? Buffer.of(), 2, computerSettingsIn);
  if (!opened.ok || !settings.ok) return opened;
  return ok({ ...opened.value, settings: settings.value.settings });
}

function summaryOf({ created, family }: OpenBackup): BackupSummary {
  const { first, total } = excerpt(playersOf(family));
  const players = first.map(({ name, avatar, wins }) => {
    const { stars, gentleStars } = progressOf(family, 'rps', name);
    const { hats, worn } = wardrobeOf(family, name);
    const earned =
      countStars(progressOf(family, 'harvest', name)) +
      starTotal(bestOfBoth(stars, gentleStars)) +
      starsOf(progressOf(family, 'tictactoe', name), wins);
    return { name, avatar, stars: earned, hats, worn };
  });
  return {
    created,
    players: { first: players, total },
    things: family.things.length,
    cupsWon: family.cupRecords.reduce((sum, { won }) => sum + won, 0),
    isCupUnderWay: family.cups.length > 0,
  };
}

export async function previewBackup(
  store: FamilyStore,
  source: BackupSource,
): Promise<ResultOf<'previewBackup'>> {
  const backup = await open(store, source);
  return backup.ok ? ok(summaryOf(backup.value)) : backup;
}

export async function restoreBackup(
  store: FamilyStore,
  source: BackupSource,
): Promise<ResultOf<'restoreBackup'>> {
  const backup = await open(store, source);
  if (!backup.ok) return backup;
  const { family, replays, settings } = backup.value;
  const restored = await store.decide(() => {
    for (const replay of replays) store.files.recordings.add(replay);
    return { type: 'restored', family };
  });
  if (!restored.ok) return restored;
  const { settings: file } = store.files;
  if (settings) await file.patch({ ...settings, sunsetCode: file.settings.sunsetCode ?? null });
  return ok(undefined);
}

/** Changes that could not be saved are in it too. The sunset's code stays with its computer. */
export async function saveBackup(
  store: FamilyStore,
  target: string,
): Promise<ResultOf<'saveBackup'>> {
  const time = new Date();
  const document = await store.read((family) =>
    writeDocument(documentFor(store.files, family, time)),
  );
  if (!document) return fail('too-large');
  const replays: Replay[] = [];
  for (const name of new Set(recordingsNamedIn(document.toString('latin1')))) {
    const replay = await store.files.recordings.read(name);
    if (replay) replays.push(replay);
  }
  const settings = { ...store.files.settings.settings, sunsetCode: undefined };
  const files = new Map([
    [DOCUMENT_NAME, document],
    [RECORDINGS_NAME, Buffer.from(JSON.stringify({ version: 1, replays }))],
    [SETTINGS_NAME, Buffer.from(JSON.stringify({ version: 2, settings }))],
  ]);
  const bytes = writeBackup({ created: time.toISOString(), files });
  return bytes ? saveFile(target, bytes) : fail('too-large');
}
