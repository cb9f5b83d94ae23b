import { useStore, useThree } from '@react-three/fiber';
import {
  createContext,
  createElement,
  type PropsWithChildren,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import { DEFAULT_SETTINGS, type SettingsChange } from '../../loop/index.ts';
import { CanvasTicker, type Ticker } from './canvas-ticker.ts';

const TickerContext = /* @__PURE__ */ createContext<CanvasTicker | undefined>(undefined);

/** Runs the `<Canvas frameloop="never">` that it is in. Its props are the loop's settings. */
export function Ticks({ children, ...settings }: PropsWithChildren<SettingsChange>): ReactNode {
  if (useThree(({ frameloop }) => frameloop) !== 'never') {
    throw new Error('looplab: <Ticks> needs <Canvas frameloop="never">, or each frame draws twice');
  }
  const store = useStore();
  const ticker = useMemo(() => new CanvasTicker(store), [store]);

  // A new object comes with every render, and must not undo a `loop.configure` made since.
  const settingsKey = JSON.stringify(settings);
  useLayoutEffect(() => {
    ticker.loop.configure({ ...DEFAULT_SETTINGS, ...settings });
  }, [ticker, settingsKey]);

  useLayoutEffect(() => {
    ticker.loop.start();
    return () => ticker.loop.stop();
  }, [ticker]);
  return createElement(TickerContext.Provider, { value: ticker }, children);
}

/** As `useFrame`, but for each tick. `dt` is in seconds. */
export function useTick(update: (dt: number) => void): void {
  const { listeners } = useCanvasTicker();
  const latest = useRef(update);
  useLayoutEffect(() => {
    latest.current = update;
  });
  useLayoutEffect(() => {
    const listener = (dt: number): void => latest.current(dt);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners]);
}

export function useTicker(): Ticker {
  return useCanvasTicker();
}

function useCanvasTicker(): CanvasTicker {
  const ticker = useContext(TickerContext);
  if (!ticker) throw new Error('looplab: useTick and useTicker work only inside <Ticks>');
  return ticker;
}
