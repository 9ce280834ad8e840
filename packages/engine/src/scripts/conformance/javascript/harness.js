export const overworld = world.getDimension('overworld');
export const scriptEvents = system.afterEvents.scriptEventReceive;

let firstTick = 0;
let wake;
const cleanups = [];

/** Prints a label and compact JSON, in which `undefined` is `null`. */
export function say(label, ...values) {
  console.log(`${label} ${JSON.stringify(values).slice(1, -1)}`.trimEnd());
}

/** Says it with the ticks since the case began. */
export const stamp = (label) => say(`${label} @${system.currentTick - firstTick}`);

/** The class name of what a call throws. */
export function failure(call) {
  try {
    call();
  } catch (error) {
    return error.constructor.name;
  }
  return null;
}

export const at = (x, y, z) => ({ x, y, z });
export const playerNamed = (name) => world.getPlayers({ name })[0];

/** Subscribes until the case ends. */
export function on(signal, handler, ...options) {
  cleanups.push(() => signal.unsubscribe(handler));
  return signal.subscribe(handler, ...options);
}

/** Lets the test do the case's next act. What that causes has been heard by the time this resolves. */
export function act() {
  console.log('(act)');
  return new Promise((resolve) => {
    wake = resolve;
  });
}

export const resume = () => wake();

export async function play(body) {
  firstTick = system.currentTick;
  try {
    await body();
  } catch (error) {
    console.error(error);
  } finally {
    for (const cleanup of cleanups.splice(0)) cleanup();
    console.log('(end)');
  }
}
