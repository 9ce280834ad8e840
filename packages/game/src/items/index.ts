export * from './components.ts';
export * from './items.ts';
export * from './stack.ts';
