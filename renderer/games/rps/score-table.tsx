import type { VNode } from 'preact';
import type { RankedScore } from '../../../preload/payloads/rps';
import { t } from './text/strings';

interface ScoreTableProps {
  rows: readonly RankedScore[];
  isOwn: (row: RankedScore) => boolean;
}

export function ScoreTable({ rows, isOwn }: ScoreTableProps): VNode {
  return (
    <table class="rps-table" aria-label={t.scores}>
      <thead>
        <tr>
          {Object.values(t.columns).map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} aria-current={isOwn(row)}>
            <td>
              <span class="rps-place">{index + 1}</span>
            </td>
            <th scope="row" class="name">
              {row.name}
            </th>
            <td>{t.modes[row.mode]}</td>
            <td>
              <b>{row.score}</b>
            </td>
            <td>{row.best}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
