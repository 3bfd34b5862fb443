const MEGABYTE = 1024 * 1024;
const TEXT_MEGABYTES = 5;
const JSON_MEGABYTES = 64;

/** A larger file is refused unread, whether it is in the data folder, chosen or dropped. */
export const MAX_TEXT_BYTES = TEXT_MEGABYTES * MEGABYTE;
export const MAX_JSON_BYTES = JSON_MEGABYTES * MEGABYTE;

export const isJsonName = (name: string): boolean => /\.json$/i.test(name);

export const maxMegabytesFor = (name: string): number =>
  isJsonName(name) ? JSON_MEGABYTES : TEXT_MEGABYTES;

export const maxBytesFor = (name: string): number => maxMegabytesFor(name) * MEGABYTE;
