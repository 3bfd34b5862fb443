import path from 'node:path';
import english from '../assets/locales/en.json';
import { FORMATS, kindFromName } from '../main/formats/kinds';
import { readBytes } from '../main/storage/disk';
import type { FileKind, ImportedRecord } from '../preload/payloads/transfer';

interface Report {
  kind: FileKind | null;
  records: ImportedRecord[];
  /** Line 0 means the whole file. */
  problems: { line: number; message: string }[];
}

function inspect(file: string): Report {
  const kind = kindFromName(path.basename(file)) ?? null;
  const refuse = (message: string): Report => ({
    kind,
    records: [],
    problems: [{ line: 0, message: `${file}: ${message}` }],
  });
  if (!kind) return refuse('The name must tell the kind: scores.txt, players.ini or saves.ini');

  const format = FORMATS[kind];
  let bytes;
  try {
    bytes = readBytes(file, format.maxBytes);
  } catch (error) {
    return refuse(`The file could not be opened (${(error as Error).message})`);
  }
  if (bytes === 'too-large') return refuse('The file is over 5 MB, and was not read');
  if (!bytes) console.error(`${file} does not exist. The app takes that for an empty file.`);

  const { state, problems } = format.read(bytes ?? Buffer.of());
  return {
    kind,
    records: [...state.items.values()].flatMap((item) =>
      'kept' in item ? (item.record ?? []) : item,
    ),
    problems: problems.map(({ line, code, text }) => ({
      line,
      code,
      message: [english[`data.problem.${code}`], text].filter(Boolean).join('. Found: '),
    })),
  };
}

const USAGE = `Usage: npm run -s inspect -- FILE...
Prints, as one line of JSON a file, what the app reads from scores.txt, players.ini or saves.ini.`;

const files = process.argv.slice(2);
if (files.includes('--help')) {
  console.log(USAGE);
} else if (files.length === 0) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  for (const report of files.map(inspect)) {
    console.log(JSON.stringify(report));
    if (report.problems.length > 0) process.exitCode = 1;
  }
}
