/** Something about the player's files that they should be told. */
export type Notice = { kind: 'unreadable'; file: string };
