/** One row of the contract. It holds no data; it carries a call's argument and result types. */
export interface Call<Argument, Result> {
  readonly types?: { argument: Argument; result: Result };
}

export function call<Argument = undefined, Result = undefined>(): Call<Argument, Result> {
  return {};
}
