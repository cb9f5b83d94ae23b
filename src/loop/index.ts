export * from './blend.ts';
