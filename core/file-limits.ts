const MEGABYTE = 1024 * 1024;

/** A larger file is refused unread, whether it is in the data folder, chosen or dropped. */
export const MAX_TEXT_BYTES = 5 * MEGABYTE;
export const MAX_JSON_BYTES = 32 * MEGABYTE;

export const isJsonName = (name: string): boolean => /\.json$/i.test(name);

export const maxBytesFor = (name: string): number =>
  isJsonName(name) ? MAX_JSON_BYTES : MAX_TEXT_BYTES;
