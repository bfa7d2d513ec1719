// Stand-ins for the little of a browser that logic with no page in it needs.

/** Gives the test an empty localStorage, and returns the Map behind it. `refuses` names methods that throw. */
export function useStorage({ refuses = [] } = {}) {
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  for (const method of refuses) {
    storage[method] = () => {
      throw new Error("The browser refuses.");
    };
  }
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  return items;
}

export const BLOCKED = { refuses: ["getItem", "setItem", "removeItem"] };
export const FULL = { refuses: ["setItem"] };

/** Lets every promise that can settle do so. */
export const settle = () => new Promise(setImmediate);

/** Stops `setTimeout`, and returns a function that moves time on. */
export function useTimers(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  return async (milliseconds) => {
    await settle();
    t.mock.timers.tick(milliseconds);
    await settle();
  };
}
