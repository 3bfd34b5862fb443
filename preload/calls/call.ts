/** One row of the contract. It holds no data; it carries a call's argument and answer types. */
export interface Call<Argument, Answer> {
  readonly types?: { argument: Argument; result: Answer };
}

export function call<Argument = undefined, Answer = undefined>(): Call<Argument, Answer> {
  return {};
}
