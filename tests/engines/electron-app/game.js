/** The frame rate, from the median of some intervals, which a busy machine does not upset. */
globalThis.measureFps = async (request = globalThis.nextFrame) => {
  const timesMs = [];
  while (timesMs.length < 12) timesMs.push(await new Promise((resolve) => request(resolve)));
  const intervalsMs = timesMs.slice(1).map((timeMs, index) => timeMs - timesMs[index]);
  return Math.round(1000 / intervalsMs.sort((a, b) => a - b)[5]);
};
