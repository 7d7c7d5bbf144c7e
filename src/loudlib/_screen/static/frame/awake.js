// Nobody touches the laptop during a game, so it would dim, lock and sleep within a few minutes.
let wanted = false;
let lock = null; // a promise, so that two are never asked for

export function stayAwake(now) {
  if (now === wanted) return;
  wanted = now;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  // A browser may lack the lock or refuse it, as some do to save the battery.
  lock =
    wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

// The browser takes the lock away whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
// Safari grants it only inside a tap, on each load of the page.
document.addEventListener("pointerup", renew);
