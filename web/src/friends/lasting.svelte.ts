/** What `read` gives, once it has stayed the same for so long. Until then, undefined. */
export function lasting<T>(
  read: () => T | undefined,
  milliseconds: number,
): { readonly value: T | undefined } {
  const now = $derived(read());
  let settled = $state.raw<T>();
  $effect(() => {
    const value = now;
    const timer = setTimeout(() => (settled = value), milliseconds);
    return () => {
      clearTimeout(timer);
      settled = undefined;
    };
  });
  return {
    get value() {
      return settled === now ? settled : undefined;
    },
  };
}
