/** Keep the screen on, until the function that this returns is called. Plain HTTP has no way to. */
export function keepAwake(): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  let lock: WakeLockSentinel | undefined;
  let asking = false;

  async function take() {
    if (!("wakeLock" in navigator) || asking || document.hidden || lock?.released === false) return;
    asking = true;
    // It may be refused, as when the battery is low. The screen then locks as usual.
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    asking = false;
    if (signal.aborted) void lock?.release();
  }

  void take();
  // A hidden page loses its lock, and Safari grants the first one only after a touch.
  document.addEventListener("visibilitychange", take, { signal });
  addEventListener("pointerup", take, { signal });
  return () => {
    stopped.abort();
    void lock?.release();
  };
}
