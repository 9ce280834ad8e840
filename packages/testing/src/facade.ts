/**
 * A plain object with the methods and getters of an instance's classes. A test runner copies an object to show how it
 * differs from what was expected, and a copy of the instance itself would throw, having no private fields.
 */
export function facadeOf<T extends object>(instance: T): T {
  const facade = {};
  for (let from = Object.getPrototypeOf(instance); from !== Object.prototype; from = Object.getPrototypeOf(from)) {
    for (const key of Reflect.ownKeys(from)) {
      if (key === 'constructor' || Object.hasOwn(facade, key)) continue;
      const { get, value } = Object.getOwnPropertyDescriptor(from, key) as PropertyDescriptor;
      // Node 24's `await using` refuses a bound function.
      const method = (...args: unknown[]): unknown => value.apply(instance, args);
      Object.defineProperty(facade, key, get ? { get: get.bind(instance), enumerable: true } : { value: method });
    }
  }
  return facade as T;
}
