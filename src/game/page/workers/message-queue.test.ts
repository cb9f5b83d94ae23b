import { expect, test } from 'vitest';
import { MessageQueue } from './message-queue.ts';

const message = (data, to, rest = {}) => ({ data, to, from: '', addresses: [], chain: 1, ...rest });

function delivered(queue, nowMs = 0) {
  const all = [];
  for (let next = queue.take(nowMs); next; next = queue.take(nowMs)) {
    all.push(`${next.message.data} ${next.message.isReturned ? 'back to' : 'to'} "${next.realm}"`);
  }
  return all;
}

function exchangeWithWorker() {
  const queue = new MessageQueue();
  queue.locate('worker', '/1');
  return queue;
}

test('messages wait for a port that is on its way, and keep their command', () => {
  const queue = exchangeWithWorker();
  queue.locate('port', '');
  queue.send(message('first', 'port'), 0);
  queue.send(message('the port', 'worker', { addresses: ['port'] }), 0);
  expect(delivered(queue)).toEqual(['the port to "/1"']);
  queue.send(message('second', 'port'), 0);
  queue.locate('port', '/1');
  expect(delivered(queue)).toEqual(['first to "/1"', 'second to "/1"']);
});

test('a message for a port that is out of reach goes back to its sender', () => {
  const queue = new MessageQueue();
  queue.expect('port');
  queue.send(message('held', 'port', { from: '/2' }), 0);
  expect(delivered(queue)).toEqual([]);
  queue.locate('port', undefined);
  expect(delivered(queue)).toEqual(['held back to "/2"']);
});

test('the end of a long chain takes time, and is not overtaken', () => {
  const queue = exchangeWithWorker();
  queue.send(message('chained', 'worker', { chain: 101 }), 5);
  queue.send(message('fresh', 'worker'), 5);
  expect([delivered(queue, 5), queue.dueMs]).toEqual([[], 6]);
  expect(delivered(queue, 6)).toEqual(['chained to "/1"', 'fresh to "/1"']);
});

test('a worker whose work takes time answers when that ends, and holds nobody up', () => {
  const queue = exchangeWithWorker();
  queue.locate('page', '');
  queue.send(message('first answer', 'page', { from: '/1' }), 0);
  queue.delay('/1', 100);
  queue.send(message('question', 'worker'), 16);
  expect(delivered(queue, 16)).toEqual(['question to "/1"']);
  queue.send(message('second answer', 'page', { from: '/1' }), 16);
  queue.delay('/1', 200);
  expect([delivered(queue, 99), queue.dueMs]).toEqual([[], 100]);
  expect(delivered(queue, 100)).toEqual(['first answer to ""']);
  expect(delivered(queue, 200)).toEqual(['second answer to ""']);
});
