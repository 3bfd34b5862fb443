import type { RunResult } from '../../core/harvest/progress';
import type { ReplayProblem } from '../../core/harvest/replay';

export interface TableRow {
  name: string;
  result: RunResult;
}

export type OpenProblem = ReplayProblem | 'unreadable';
