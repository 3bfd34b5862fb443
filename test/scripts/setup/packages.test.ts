import { describe, expect, it } from 'vitest';
import { arePackagesCurrent, isSupportedNode } from '../../../scripts/setup/packages.js';

describe('whether to install packages', () => {
  const wanted = {
    '': { version: '1.0.0' },
    'node_modules/ini': { version: '6.0.0' },
    'node_modules/fsevents': { version: '2.3.3', optional: true },
  };
  const ini = { 'node_modules/ini': { version: '6.0.0' } };

  it("leaves an install alone that lacks only another system's binaries", () => {
    expect(arePackagesCurrent(wanted, ini)).toBe(true);
  });

  it.each([
    ['in a fresh clone', {}],
    ['after an upgrade', { 'node_modules/ini': { version: '5.0.0' } }],
    ['after an optional upgrade', { ...ini, 'node_modules/fsevents': { version: '2.0.0' } }],
  ])('installs %s', (_, installed) => {
    expect(arePackagesCurrent(wanted, installed)).toBe(false);
  });
});

it.each([
  ['18.20.4', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['24.0.0', true],
])('Node %s is supported: %s', (version, supported) => {
  expect(isSupportedNode(version)).toBe(supported);
});
