// Keeps the screen lit. The browser lets go when the page is out of sight, and may refuse: on a low
// battery, before a first touch, or over plain HTTP. So it is asked again at each drawing.

/** @type {WakeLockSentinel | undefined} */
let lock;
let isWanted = false;
let isAsking = false;

async function request() {
  isAsking = true;
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  isAsking = false;
  if (!isWanted) release();
}

function release() {
  lock?.release();
  lock = undefined;
}

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  isWanted = wanted;
  const isHeld = lock && !lock.released;
  if (!wanted) release();
  else if (!isHeld && !isAsking && !document.hidden) request();
}
