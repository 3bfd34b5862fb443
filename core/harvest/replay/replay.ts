import { seedFromText } from '../../random';
import { fail, ok, type Result } from '../../result';
import { headingOf, HEADINGS, type Command } from '../sim/command';
import { LAST_PURCHASE, MAX_CLOCK } from '../sim/endless';
import { fieldOf } from '../codes/field';
import { LONGEST_CODE } from '../codes/layout-code';
import { fieldUnderRules3 } from '../codes/rules-3';
import { isPlayable } from '../content/format/faults';
import { keysInFile } from '../content/format/field-file';
import { layoutIn, plainLayout } from '../content/format/read-layout';
import { reading } from '../content/format/refusal';
import type { Field, Layout } from '../sim/layout';
import { hasHop } from '../sim/hop';
import { isKnownRules } from '../sim/rules';
import { endRun, startRun, step } from '../sim/run';
import type { Run } from '../sim/state';
import { LONGEST_RUN, isSolo, readSetup, SOLO, type Setup } from '../sim/setup';
import { holdsIn, writeTrack } from './inputs';

export const REPLAY_FORMAT = 'harvest-replay';

/** No solo run of rules 1 or 2 can outlast this, and no tick takes more than one letter to write. */
export const MAX_TICKS = LAST_PURCHASE + MAX_CLOCK;
export const MAX_FILE_BYTES = 64 * 1024;
/** The same for a run with a setup, which may have four seats and no clock. */
export const MAX_PARTY_FILE_BYTES = 512 * 1024;

export interface Replay {
  /** The version of the rules that recorded it, and that play it. */
  rules: number;
  /** The field's code, which is its seed. */
  code: string;
  /** From rules 3 on, what it was played on. */
  layout?: Layout;
  /** Played at the slower speed. The simulation is the same. */
  assisted: boolean;
  /** Unset for one player without help. */
  setup?: Setup;
  inputs: string;
}

export type ReplayProblem = 'not-a-replay' | 'damaged' | 'too-large' | 'other-rules';

const BETWEEN_SEATS = '|';

/** Follows the last command of a run that its player ended. */
const END_MARK = '.';

export function replayOf(
  { code, rules, layout }: Field,
  tracks: readonly Command[][],
  assisted: boolean,
  setup = SOLO,
): Replay {
  const inputs = tracks
    .map((track) => writeTrack(hasHop({ rules }) ? track : track.map(headingOf)))
    .join(BETWEEN_SEATS);
  const carried = rules >= 3 && { layout: plainLayout(layout) };
  return { rules, code, ...carried, assisted, ...(!isSolo(setup) && { setup }), inputs };
}

function decode(inputs: string, replay: Replay): Result<Command[], ReplayProblem> {
  const commands: Command[] = [];
  for (const [command, ticks] of holdsIn(inputs)) {
    if (command < 0 || (command > HEADINGS && !hasHop(replay))) return fail('damaged');
    if (commands.length + ticks > (replay.setup || replay.layout ? LONGEST_RUN : MAX_TICKS))
      return fail('too-large');
    for (let tick = 0; tick < ticks; tick++) commands.push(command);
  }
  return ok(commands);
}

/** A replay that has been played through: `run` is how it really ends. */
export interface Recording {
  replay: Replay;
  /** Each seat's commands. */
  tracks: Command[][];
  run: Run;
}

/** Writes down a run as far as it has got. */
export function recordingOf(run: Run, tracks: Command[][], assisted: boolean): Recording {
  const replay = replayOf(run.field, tracks, assisted, run.setup);
  if (run.outcome === 'ended') replay.inputs += END_MARK;
  return { replay, tracks, run };
}

/** What a replay was played on, unless that has been tampered with. */
export function fieldIn({ rules, code, layout }: Replay): Field | undefined {
  if (rules < 3) return fieldOf(code, rules);
  const field = layout && isPlayable(layout) ? fieldUnderRules3(code, layout) : undefined;
  return field?.code === code ? field : undefined;
}

/** Plays all of a replay's inputs, none of which may come after its run's end. */
function playThrough(replay: Replay): Result<Recording, ReplayProblem> {
  if (!isKnownRules(replay.rules)) return fail('other-rules');
  const isEnded = replay.inputs.endsWith(END_MARK);
  const written = (isEnded ? replay.inputs.slice(0, -1) : replay.inputs).split(BETWEEN_SEATS);
  const field = fieldIn(replay);
  if (!field) return fail('damaged');
  const run = startRun(field, replay.setup);
  if (written.length !== run.heroes.length) return fail('damaged');
  const tracks: Command[][] = [];
  for (const inputs of written) {
    const track = decode(inputs, replay);
    if (!track.ok) return track;
    tracks.push(track.value);
  }
  tracks[0]!.forEach((_, tick) =>
    step(
      run,
      tracks.map((track) => track[tick]!),
    ),
  );
  if (isEnded) endRun(run);
  if (isEnded !== (run.outcome === 'ended') || tracks.some(({ length }) => length !== run.tick)) {
    return fail('damaged');
  }
  return ok({ replay, tracks, run });
}

/** Accepts a replay only if its run ends exactly on its last input. */
export function verify(replay: Replay): Result<Recording, ReplayProblem> {
  const played = playThrough(replay);
  return played.ok && !played.value.run.outcome ? fail('damaged') : played;
}

/** Brings a run that was left midway back to where it stood. */
export function resume(replay: Replay): Result<Recording, ReplayProblem> {
  const played = playThrough(replay);
  return played.ok && played.value.run.outcome ? fail('damaged') : played;
}

/** Catches accidents that would still play to an end. It is no signature, and needs to be none. */
function checksum({ code, assisted, setup, inputs }: Replay): number {
  const party = setup ? ` ${setup.helped.join()} ${setup.ease} ${setup.phase}` : '';
  return seedFromText(`${code} ${assisted} ${inputs}${party}`);
}

export function writeReplayFile(replay: Replay): string {
  const file = { format: REPLAY_FORMAT, ...replay, check: checksum(replay) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function readReplayFile(text: string): Result<Recording, ReplayProblem> {
  if (text.length > MAX_PARTY_FILE_BYTES) return fail('too-large');
  const { format, rules, code, layout, assisted, setup: written, inputs, check } = keysInFile(text);
  if (written === undefined && layout === undefined && text.length > MAX_FILE_BYTES)
    return fail('too-large');
  if (format !== REPLAY_FORMAT)
    return fail(text.includes(REPLAY_FORMAT) ? 'damaged' : 'not-a-replay');
  if (typeof rules !== 'number') return fail('damaged');
  if (!isKnownRules(rules)) return fail('other-rules');
  if (typeof code !== 'string' || code.length > LONGEST_CODE) return fail('damaged');
  if (typeof assisted !== 'boolean' || typeof inputs !== 'string') return fail('damaged');
  const setup = readSetup(written);
  if (written !== undefined && !setup) return fail('damaged');
  const carried = rules >= 3 ? reading(() => layoutIn(layout)) : undefined;
  const replay = {
    rules,
    code,
    ...(carried?.ok && { layout: carried.value }),
    assisted,
    ...(setup && { setup }),
    inputs,
  };
  const verified = verify(replay);
  if (!verified.ok) return verified;
  return check === checksum(replay) ? verified : fail('damaged');
}
