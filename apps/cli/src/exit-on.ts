/** A rejection handler. A user's mistake is shown as its message alone; anything else is a bug, and keeps its stack. */
export function exitOn(Mistake: new (message: string) => Error): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Mistake)) throw error;
    console.error(error.message);
    process.exit(1);
  };
}
