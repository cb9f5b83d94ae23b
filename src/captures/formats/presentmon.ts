import type { Collector, StreamDraft } from '../collector.ts';
import type { Reading, TableFormat } from '../format.ts';
import { GENERATED_FRAMES_WARNING } from '../frame-generation.ts';
import type { Header } from '../table/header.ts';
import type { TextLine } from '../table/lines.ts';
import type { Row } from '../table/row.ts';
import type { Table } from '../table/table.ts';
import { oncePerPresent, type Present } from './presents.ts';

/** The frame types that do not come from frame generation. */
const RENDERED = /^(application|notset|unspecified|unknown|repeated|n\/?a|)$/i;

/** Every layout of PresentMon, and the tools built on it: OCAT, FrameView and CapFrameX. */
export const presentMon: TableFormat = {
  recognises: (header) =>
    header.has('msbetweenpresents') ||
    header.has('cpubusy', 'cpuwait') ||
    header.has('frametime', 'cpubusy') ||
    header.has('frametime', 'application'),

  read(table: Table, collector: Collector, above: TextLine[]): Reading {
    const { header } = table;
    const frameTime = header.column('msbetweenpresents', 'frametime');
    const cpuBusy = header.column('mscpubusy', 'cpubusy', 'cpuactive');
    const cpuWait = header.column('cpuwait');
    const gpuBusy = header.column('msgpubusy', 'gpubusy', 'msgpuactive', 'gpuactive');
    const frameType = header.column('frametype');
    const multiplier = header.column('framegenmultiplier');
    const streamOf = streamFinder(header, collector);

    function* rows(): Generator<Present, void> {
      // OCAT describes the PC in the first row alone, from Motherboard on.
      for (const row of table.rows(collector, header.column('motherboard'))) {
        const stream = streamOf(row);
        const isGenerated = !RENDERED.test(row.cell(frameType));
        if (stream) yield { stream, row, frameMs: frameMsOf(row), isGenerated };
        else collector.skip('the row has no process ID', row.line.number);
      }
    }
    // Version 2.0 has no column for the whole frame.
    const frameMsOf = (row: Row): number =>
      frameTime < 0
        ? table.number(row, cpuBusy) + table.number(row, cpuWait)
        : table.number(row, frameTime);

    for (const { stream, row, frameMs } of oncePerPresent(header, rows())) {
      if (!collector.addFrame(stream, frameMs, row.line.number)) continue;
      if (cpuBusy >= 0) stream.cpuBusyMs.push(table.number(row, cpuBusy));
      if (gpuBusy >= 0) stream.gpuBusyMs.push(table.number(row, gpuBusy));
      if (table.number(row, multiplier) > 1) stream.warnings.add(GENERATED_FRAMES_WARNING);
    }
    return toolOf(header, above);
  },
};

/** Rows of all processes are interleaved. Finds each row's stream; none for a row of totals. */
function streamFinder(header: Header, collector: Collector): (row: Row) => StreamDraft | undefined {
  const application = header.column('application');
  const processId = header.column('processid');
  const swapChain = header.column('swapchainaddress');
  const streams = new Map<string, StreamDraft>();

  const find = (name: string, id: string, address: string): StreamDraft | undefined => {
    if (processId >= 0 && !/\d/.test(id)) return undefined;
    const key = `${name}\n${id}\n${address}`.toLowerCase();
    const stream = streams.get(key) ?? collector.addStream(name || null, detailOf(id, address));
    streams.set(key, stream);
    return stream;
  };

  // Most rows continue the stream of the row before, which spares building a key.
  let last:
    | { name: string; id: string; address: string; stream: StreamDraft | undefined }
    | undefined;
  return (row) => {
    const name = row.cell(application);
    const id = row.cell(processId);
    const address = row.cell(swapChain);
    if (last?.name !== name || last.id !== id || last.address !== address) {
      last = { name, id, address, stream: find(name, id, address) };
    }
    return last.stream;
  };
}

function detailOf(processId: string, address: string): string {
  const process = processId && `process ${processId}`;
  const swapChain = address && `swap chain ${address.replace(/^0x0+(?=.)/i, '0x')}`;
  return [process, swapChain].filter(Boolean).join(', ');
}

function toolOf(header: Header, above: TextLine[]): Reading {
  if (header.has('gpu0clk(mhz)')) return { format: 'frameview', formatName: 'FrameView' };
  if (above.some(({ text }) => /^"?\/\/\w+=/.test(text))) {
    return { format: 'capframex-csv', formatName: 'CapFrameX CSV' };
  }
  if (header.has('motherboard')) return { format: 'ocat', formatName: 'OCAT' };
  return { format: 'presentmon', formatName: 'PresentMon' };
}
