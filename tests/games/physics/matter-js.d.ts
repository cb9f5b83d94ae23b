declare module 'matter-js';
