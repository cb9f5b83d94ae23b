import { expect, test } from 'vitest';
import { Exchange } from './exchange.ts';

const letter = (data, to, rest = {}) => ({ data, to, from: '', addresses: [], chain: 1, ...rest });

function delivered(exchange, nowMs = 0) {
  const all = [];
  for (let next = exchange.take(nowMs); next; next = exchange.take(nowMs)) {
    all.push(`${next.letter.data} ${next.letter.isReturned ? 'back to' : 'to'} "${next.realm}"`);
  }
  return all;
}

function exchangeWithWorker() {
  const exchange = new Exchange();
  exchange.locate('worker', '/1');
  return exchange;
}

test('letters wait for a port that is on its way, and keep their order', () => {
  const exchange = exchangeWithWorker();
  exchange.locate('port', '');
  exchange.send(letter('first', 'port'), 0);
  exchange.send(letter('the port', 'worker', { addresses: ['port'] }), 0);
  expect(delivered(exchange)).toEqual(['the port to "/1"']);
  exchange.send(letter('second', 'port'), 0);
  exchange.locate('port', '/1');
  expect(delivered(exchange)).toEqual(['first to "/1"', 'second to "/1"']);
});

test('a letter for a port that is out of reach goes back to its sender', () => {
  const exchange = new Exchange();
  exchange.expect('port');
  exchange.send(letter('held', 'port', { from: '/2' }), 0);
  expect(delivered(exchange)).toEqual([]);
  exchange.locate('port', undefined);
  expect(delivered(exchange)).toEqual(['held back to "/2"']);
});

test('the end of a long chain takes time, and is not overtaken', () => {
  const exchange = exchangeWithWorker();
  exchange.send(letter('chained', 'worker', { chain: 101 }), 5);
  exchange.send(letter('fresh', 'worker'), 5);
  expect([delivered(exchange, 5), exchange.dueMs]).toEqual([[], 6]);
  expect(delivered(exchange, 6)).toEqual(['chained to "/1"', 'fresh to "/1"']);
});

test('a worker that is charged for its work answers when that ends, and holds nobody up', () => {
  const exchange = exchangeWithWorker();
  exchange.locate('page', '');
  exchange.send(letter('first answer', 'page', { from: '/1' }), 0);
  exchange.delay('/1', 100);
  exchange.send(letter('question', 'worker'), 16);
  expect(delivered(exchange, 16)).toEqual(['question to "/1"']);
  exchange.send(letter('second answer', 'page', { from: '/1' }), 16);
  exchange.delay('/1', 200);
  expect([delivered(exchange, 99), exchange.dueMs]).toEqual([[], 100]);
  expect(delivered(exchange, 100)).toEqual(['first answer to ""']);
  expect(delivered(exchange, 200)).toEqual(['second answer to ""']);
});
