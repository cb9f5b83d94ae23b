import type { NotReplayable } from './capture.ts';
import type { Collector } from './collector.ts';
import type { Header } from './table/header.ts';
import type { TextLine } from './table/lines.ts';
import type { Table } from './table/table.ts';

/** What a reader learnt about the file as a whole. The frames go to the collector. */
export interface Reading {
  format: string;
  formatName: string;
  notReplayable?: NotReplayable;
}

/** A format that is text in rows. */
export interface TableFormat {
  /** Whether this line is the format's header, given the lines above it. */
  recognises(header: Header, above: TextLine[]): boolean;
  read(table: Table, collector: Collector, above: TextLine[]): Reading;
}

/** A format that is one JSON text. */
export interface JsonFormat {
  recognises(text: string): boolean;
  read(text: string, collector: Collector): Reading;
}
